//! Life on an STM32F405. `docs/porting.md` is its guide.

#![no_std]
#![no_main]

mod queued;

use life_nostd::{Board, Pattern, Serial, Size, play};
use panic_halt as _;
use stm32f4xx_hal::{pac, prelude::*};

use queued::Queued;

#[cortex_m_rt::entry]
fn main() -> ! {
    // Your chip's part: a UART, and a timer that counts microseconds in all 32 bits.
    let chip = pac::Peripherals::take().expect("taken only here");
    let mut rcc = chip.RCC.constrain();
    let pins = chip.GPIOA.split(&mut rcc);
    // With no adapter, the pull-up keeps the line idle.
    let rx = pins.pa10.into_alternate().internal_pull_up(true);
    let uart = chip
        .USART1
        .serial((pins.pa9, rx), 115200.bps(), &mut rcc)
        .expect("the clock can make this rate");
    let uart = Queued::new(uart);
    let mut timer = chip.TIM2.counter_us(&mut rcc);
    timer.start(u32::MAX.micros()).expect("TIM2 has 32 bits");
    let micros = || timer.now().ticks();

    // The game's part, which is the same on any chip.
    let mut board = Board::new(Size::ZERO);
    let mut spare = Board::new(Size::ZERO);
    let _ = Pattern::glider_gun().load(&mut board, None);
    let console = Serial::from_nb(uart, micros);
    #[cfg(feature = "pt")]
    let console = console.in_portuguese();
    let _ = play(console, &mut (), &mut board, &mut spare);
    unreachable!("a serial line neither ends nor fails")
}
