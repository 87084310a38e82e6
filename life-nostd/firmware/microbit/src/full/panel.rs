//! The LEDs, the buttons and the clock, on one timer. The nRF51 has no SysTick.
//!
//! Only one row of LEDs can be lit at a time, so the rows take quick turns. An
//! interrupt does that, and reads the buttons, because the main loop can spend a
//! second printing a frame or reading a paste.

use core::cell::RefCell;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use cortex_m::interrupt::{self as critical, Mutex};
use cortex_m::peripheral::NVIC;
use life_firmware::chip::pac::{self, interrupt};
use life_firmware::chip::{BUTTONS, LED_COLUMNS, LED_ROWS, LED_WIRING, port};

use crate::buttons::{Buttons, Press};
use crate::display::Picture;

const TICK_MILLIS: u16 = 2;

struct Panel {
    /// For each wired row, a bit for each column that is lit.
    lit: [u16; LED_ROWS.len()],
    row: u8,
    buttons: Buttons,
    presses: heapless::Deque<Press, 8>,
}

static PANEL: Mutex<RefCell<Panel>> = Mutex::new(RefCell::new(Panel {
    lit: [0; _],
    row: 0,
    buttons: Buttons::new(),
    presses: heapless::Deque::new(),
}));

static MILLIS: AtomicU32 = AtomicU32::new(0);

fn with_panel<T>(action: impl FnOnce(&mut Panel) -> T) -> T {
    critical::free(|token| action(&mut PANEL.borrow(token).borrow_mut()))
}

pub fn start(timer: pac::TIMER0) {
    for &pin in LED_ROWS.iter().chain(&LED_COLUMNS) {
        port(pin).pin_cnf[pin % 32].write(|w| w.dir().output());
    }
    for pin in BUTTONS {
        port(pin).pin_cnf[pin % 32].write(|w| w.input().connect().pull().pullup());
    }
    timer.bitmode.write(|w| w.bitmode()._32bit());
    timer.shorts.write(|w| w.compare0_clear().enabled());
    timer.intenset.write(|w| w.compare0().set());
    // SAFETY: the prescaler takes 0 to 9, any count is valid, and writing 1 starts
    // a task. No critical section relies on the interrupt's own mask.
    unsafe {
        // 16 MHz / 2⁴ counts microseconds. The chip resets to this; QEMU does not.
        timer.prescaler.write(|w| w.prescaler().bits(4));
        timer.cc[0].write(|w| w.bits(u32::from(TICK_MILLIS) * 1000));
        timer.tasks_start.write(|w| w.bits(1));
        NVIC::unmask(pac::Interrupt::TIMER0);
    }
}

/// Milliseconds since the start. It wraps round after 49 days.
pub fn millis() -> u32 {
    MILLIS.load(Relaxed)
}

pub fn take_press() -> Option<Press> {
    with_panel(|panel| panel.presses.pop_front())
}

pub fn show(picture: Picture) {
    let mut lit = [0; LED_ROWS.len()];
    for (bits, wiring) in picture.iter().zip(&LED_WIRING) {
        for (col, &(row, column)) in wiring.iter().enumerate() {
            if bits << col & 0b10000 != 0 {
                lit[usize::from(row)] |= 1 << column;
            }
        }
    }
    with_panel(|panel| panel.lit = lit);
}

fn set(pin: usize, high: bool) {
    // SAFETY: each bit is a pin, and the bits that are 0 change nothing.
    unsafe {
        if high {
            port(pin).outset.write(|w| w.bits(1 << (pin % 32)));
        } else {
            port(pin).outclr.write(|w| w.bits(1 << (pin % 32)));
        }
    }
}

/// A pressed button joins its pin to ground.
fn is_down(pin: usize) -> bool {
    port(pin).in_.read().bits() & 1 << pin == 0
}

#[interrupt]
fn TIMER0() {
    // SAFETY: the block is always mapped, and after `start` only this uses it.
    unsafe { &*pac::TIMER0::ptr() }.events_compare[0].reset();
    MILLIS.store(millis().wrapping_add(TICK_MILLIS.into()), Relaxed);
    with_panel(|panel| {
        // An LED is lit while its row is high and its column is low.
        let old = usize::from(panel.row);
        let row = if old + 1 < LED_ROWS.len() { old + 1 } else { 0 };
        set(LED_ROWS[old], false);
        for (column, &pin) in LED_COLUMNS.iter().enumerate() {
            set(pin, panel.lit[row] >> column & 1 == 0);
        }
        set(LED_ROWS[row], true);
        panel.row = row as u8;

        let a = is_down(BUTTONS[0]);
        let b = is_down(BUTTONS[1]);
        if let Some(press) = panel.buttons.sample(a, b, TICK_MILLIS) {
            // With eight presses waiting, one more is dropped.
            let _ = panel.presses.push_back(press);
        }
    });
}
