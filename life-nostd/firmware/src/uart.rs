//! The UART: 115200 8N1, received by interrupt and sent by polling.

use core::cell::RefCell;

use cortex_m::interrupt::{self as critical, Mutex};
use cortex_m::peripheral::NVIC;
use life_nostd::{Inbox, Receiver};

use crate::chip::pac::{self, interrupt};
use crate::chip::{UART_INTERRUPT, connect_uart};

/// 44 ms of a paste at full rate, or many commands typed ahead.
pub type Queue = Inbox<512>;

static INBOX: Mutex<RefCell<Queue>> = Mutex::new(RefCell::new(Inbox::new()));

fn registers() -> &'static pac::uart0::RegisterBlock {
    // SAFETY: the block is always mapped. The interrupt and the main program
    // share only the receiving registers, and use them in critical sections.
    unsafe { &*pac::UART0::ptr() }
}

pub fn start(chip: &pac::Peripherals) {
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
pub fn is_started() -> bool {
    NVIC::is_enabled(UART_INTERRUPT)
}

/// Uses the inbox, then listens for bytes only if it has room for them.
pub fn with_inbox<T>(action: impl FnOnce(&mut Queue) -> T) -> T {
    critical::free(|token| {
        let mut inbox = INBOX.borrow(token).borrow_mut();
        let result = action(&mut inbox);
        if inbox.has_room() {
            registers().intenset.write(|w| w.rxdrdy().set());
        } else {
            registers().intenclr.write(|w| w.rxdrdy().clear());
        }
        result
    })
}

struct Fifo;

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

#[cfg(feature = "v1")]
#[interrupt]
fn UART0() {
    with_inbox(|inbox| inbox.fill(&mut Fifo));
}

#[cfg(feature = "v2")]
#[interrupt]
fn UARTE0_UART0() {
    with_inbox(|inbox| inbox.fill(&mut Fifo));
}
