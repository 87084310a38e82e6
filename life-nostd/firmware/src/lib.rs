//! The micro:bit's wiring: a serial console and some flash.

#![no_std]
#![deny(missing_docs)]

mod chip;
mod fault;
mod flash;
mod ram;
mod serial;
mod timer;
mod uart;

pub use flash::Flash;
pub use serial::Serial;

/// Starts the hardware. Panics if it is called twice.
pub fn start() -> (Serial, Flash) {
    let chip = chip::pac::Peripherals::take().expect("started once");
    uart::start(&chip);
    let timer = timer::Timer::new(chip.TIMER0);
    (Serial { timer }, Flash(chip.NVMC))
}
