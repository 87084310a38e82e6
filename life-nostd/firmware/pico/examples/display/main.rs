//! The game runs on an SSD1306 display while a console on a UART answers.
//! `docs/porting.md` is its guide, and `docs/pico.md` has the wiring.

#![no_std]
#![no_main]

#[path = "../../src/flash.rs"]
mod flash;
mod game;

use embedded_graphics::{geometry, pixelcolor::BinaryColor, prelude::*, primitives::Rectangle};
use life_nostd::flash::Slots;
use life_nostd::{Board, Dialogue, Language, Options, Serial, Size, Window};
use panic_halt as _;
use rp2040_hal::fugit::RateExtU32;
use rp2040_hal::gpio::{Pins, PullUp};
use rp2040_hal::rosc::RingOscillator;
use rp2040_hal::uart::{UartConfig, UartPeripheral};
use rp2040_hal::{Clock, I2C, Sio, Timer, Watchdog, clocks::init_clocks_and_plls, pac};
use ssd1306::{I2CDisplayInterface, Ssd1306, prelude::*};

use flash::{Flash, SAVES};
use game::Soups;

/// The boot ROM runs this first. It sets up the flash chip, so that code can run from it.
#[unsafe(link_section = ".boot2")]
#[used]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

const CRYSTAL_HZ: u32 = 12_000_000;

/// The pixels along a cell's side, and the cells that then fill the display.
const SCALE: usize = 2;
const SCREEN: Size = Size::new(64 / SCALE, 128 / SCALE).unwrap();

const OPTIONS: Options = {
    let mut options = Options::serial(if cfg!(feature = "pt") {
        Language::Portuguese
    } else {
        Language::English
    });
    options.frames = false;
    options.keeps_size = true;
    // Each slice of a long run is drawn, which takes as long as this many generations.
    options.slice = 128;
    options
};

#[rp2040_hal::entry]
fn main() -> ! {
    // `entry` turns each of these into a safe `&'static mut Board`.
    static mut BOARD: Board = Board::new(Size::ZERO);
    static mut SPARE: Board = Board::new(Size::ZERO);

    let mut chip = pac::Peripherals::take().expect("taken only here");
    let resets = &mut chip.RESETS;
    let clocks = init_clocks_and_plls(
        CRYSTAL_HZ,
        chip.XOSC,
        chip.CLOCKS,
        chip.PLL_SYS,
        chip.PLL_USB,
        resets,
        &mut Watchdog::new(chip.WATCHDOG),
    )
    .expect("the Pico's own frequencies");
    let timer = Timer::new(chip.TIMER, resets, &clocks);
    let bank = Sio::new(chip.SIO).gpio_bank0;
    let pins = Pins::new(chip.IO_BANK0, chip.PADS_BANK0, bank, resets);

    let tx = pins.gpio0.into_function();
    // With no adapter, the pull-up keeps the line idle.
    let rx = pins.gpio1.into_function().into_pull_type::<PullUp>();
    let uart = UartPeripheral::new(chip.UART0, (tx, rx), resets)
        .enable(UartConfig::default(), clocks.peripheral_clock.freq())
        .expect("115200 baud is possible");
    let console = Serial::from_nb(uart, || timer.get_counter_low());

    let sda = pins.gpio4.reconfigure();
    let scl = pins.gpio5.reconfigure();
    let i2c = I2C::i2c0(chip.I2C0, sda, scl, 400.kHz(), resets, &clocks.system_clock);
    let bus = I2CDisplayInterface::new(i2c);
    let mut display = Ssd1306::new(bus, DisplaySize128x64, DisplayRotation::Rotate0)
        .into_buffered_graphics_mode();
    // The console still works if the display is missing.
    let _ = display.init();
    let mut window = Window::new(SCREEN);
    let show = |board: &Board| {
        window.follow(board);
        let _ = draw(board, window, &mut display).and_then(|()| display.flush());
    };

    let mut slots = Slots::in_range(Flash, SAVES).expect("whole sectors, for two slots");
    let has_game = slots.load(BOARD) == Ok(true) && BOARD.population() > 0;
    // This oscillator keeps no exact time, so each boot has another seed.
    let oscillator = RingOscillator::new(chip.ROSC).initialize();
    let seed = (0..32).fold(0, |bits, _| {
        bits << 1 | u64::from(oscillator.get_random_bit())
    });
    let soups = (!has_game).then(|| Soups::start(BOARD, SCREEN, seed));

    let mut dialogue = Dialogue::new(console, &OPTIONS, BOARD, SPARE);
    let _ = dialogue.mention_larger_game(&mut slots);
    let save = |dialogue: &mut Dialogue<'_, _>| dialogue.save_to_flash(&mut slots).map(drop);
    let millis = || (timer.get_counter().ticks() / 1000) as u32;
    let _ = game::run(dialogue, soups, show, save, millis);
    unreachable!("a serial line neither ends nor fails")
}

fn draw<D>(board: &Board, window: Window, display: &mut D) -> Result<(), D::Error>
where
    D: DrawTarget<Color = BinaryColor>,
{
    let point = |(row, col): (usize, usize)| Point::new(col as i32, row as i32) * SCALE as i32;
    let square = geometry::Size::new_equal(SCALE as u32);
    display.clear(BinaryColor::Off)?;
    // The display ignores what falls outside it.
    board.live_cells().try_for_each(|cell| {
        let corner = point(cell) - point(window.corner());
        display.fill_solid(&Rectangle::new(corner, square), BinaryColor::On)
    })
}
