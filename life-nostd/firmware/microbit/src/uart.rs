//! The UART: 115200 baud, 8N1.

use cortex_m::peripheral::NVIC;
use life_nostd::Receiver;

use crate::chip::{UART_INTERRUPT, connect_uart, pac};

fn registers() -> &'static pac::uart0::RegisterBlock {
    // SAFETY: the block is always mapped. The interrupt and the main program
    // share only the receiving registers, and use them in critical sections.
    unsafe { &*pac::UART0::ptr() }
}

pub(crate) fn start(chip: &pac::Peripherals) {
    // The internal oscillator is too inexact for a UART, so start the crystal.
    // SAFETY: writing 1 starts a task.
    chip.CLOCK.tasks_hfclkstart.write(|w| unsafe { w.bits(1) });
    while chip.CLOCK.events_hfclkstarted.read().bits() == 0 {}

    connect_uart(chip);
    let uart = &chip.UART0;
    uart.baudrate.write(|w| w.baudrate().baud115200());
    // QEMU ignores the registers below until the UART is enabled.
    uart.enable.write(|w| w.enable().enabled());
    uart.intenset.write(|w| w.rxdrdy().set().error().set());
    // SAFETY: writing 1 starts a task. No critical section relies on the
    // interrupt's own mask.
    unsafe {
        uart.tasks_starttx.write(|w| w.bits(1));
        uart.tasks_startrx.write(|w| w.bits(1));
        NVIC::unmask(UART_INTERRUPT);
    }
}

/// Blocks until the byte has left.
pub fn send(byte: u8) {
    let uart = registers();
    uart.events_txdrdy.reset();
    // SAFETY: any byte can be sent.
    uart.txd.write(|w| unsafe { w.bits(byte.into()) });
    while uart.events_txdrdy.read().bits() == 0 {}
}

/// Whether [`start`] has run, so that [`send`] would return.
pub(crate) fn is_started() -> bool {
    NVIC::is_enabled(UART_INTERRUPT)
}

/// Whether a received byte raises the interrupt. An error always does.
pub fn listen(on: bool) {
    if on {
        registers().intenset.write(|w| w.rxdrdy().set());
    } else {
        registers().intenclr.write(|w| w.rxdrdy().clear());
    }
}

/// The six received bytes that the UART itself can hold.
pub struct Fifo;

impl Receiver for Fifo {
    fn take_error(&mut self) -> bool {
        let uart = registers();
        let error = uart.events_error.read().bits() != 0;
        if error {
            uart.events_error.reset();
            // SAFETY: writing a cause's bit back clears it.
            uart.errorsrc.modify(|r, w| unsafe { w.bits(r.bits()) });
        }
        error
    }

    fn take_byte(&mut self) -> Option<u8> {
        let uart = registers();
        (uart.events_rxdrdy.read().bits() != 0).then(|| {
            // Clear first: reading raises the event again if more bytes wait.
            uart.events_rxdrdy.reset();
            uart.rxd.read().bits() as u8
        })
    }
}
