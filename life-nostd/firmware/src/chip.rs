//! All that differs between the two boards, apart from where the saves are.
//!
//! The v2's chip still has the v1's UART, timer and flash controller.

#[cfg(feature = "v1")]
pub use v1::*;
#[cfg(feature = "v2")]
pub use v2::*;

/// micro:bit v1: nRF51822.
#[cfg(feature = "v1")]
mod v1 {
    pub use nrf51_pac as pac;
    pub use pac::Interrupt::UART0 as UART_INTERRUPT;

    pub const FLASH_PAGE: usize = 1024;

    /// Connects the UART to the USB serial port: TX on P0.24, RX on P0.25.
    pub fn connect_uart(chip: &pac::Peripherals) {
        chip.GPIO.outset.write(|w| w.pin24().set());
        chip.GPIO.pin_cnf[24].write(|w| w.dir().output());
        chip.GPIO.pin_cnf[25].write(|w| w.input().connect());
        // SAFETY: these registers take a pin number, and nothing else uses the pins.
        unsafe {
            chip.UART0.pseltxd.write(|w| w.bits(24));
            chip.UART0.pselrxd.write(|w| w.bits(25));
        }
    }
}

/// micro:bit v2: nRF52833.
#[cfg(feature = "v2")]
mod v2 {
    pub use nrf52833_pac as pac;
    pub use pac::Interrupt::UARTE0_UART0 as UART_INTERRUPT;

    pub const FLASH_PAGE: usize = 4096;

    /// Connects the UART to the USB serial port: TX on P0.06, RX on P1.08.
    pub fn connect_uart(chip: &pac::Peripherals) {
        chip.P0.outset.write(|w| w.pin6().set());
        chip.P0.pin_cnf[6].write(|w| w.dir().output());
        chip.P1.pin_cnf[8].write(|w| w.input().connect());
        // SAFETY: these registers take 32 × port + pin, and nothing else uses the pins.
        unsafe {
            chip.UART0.psel.txd.write(|w| w.bits(6));
            chip.UART0.psel.rxd.write(|w| w.bits(32 + 8));
        }
    }
}
