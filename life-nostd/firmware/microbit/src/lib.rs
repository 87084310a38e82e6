//! The micro:bit's drivers, which every program here shares.

#![no_std]
#![deny(missing_docs)]

pub mod chip;
mod fault;
mod flash;
pub mod polled;
pub mod uart;

pub use flash::Flash;

/// Starts the UART, and hands over the hardware. Interrupts are off until the
/// program turns them on. Panics if it is called twice.
pub fn start() -> chip::pac::Peripherals {
    cortex_m::interrupt::disable();
    let Some(chip) = chip::pac::Peripherals::take() else {
        panic!("started twice");
    };
    #[cfg(v2)]
    chip::open_debug_port(&chip);
    uart::start(&chip);
    chip
}
