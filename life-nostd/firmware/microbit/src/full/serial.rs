//! The serial console: received by interrupt into a queue, and sent by polling.

use core::cell::RefCell;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use cortex_m::interrupt::{self as critical, Mutex};
use embedded_io::{ErrorKind, ErrorType, Read, Write};
use life_firmware::chip::pac::interrupt;
use life_firmware::uart::{self, Fifo};
use life_nostd::{Board, Inbox, Input, Memory, Platform};

use crate::{panel, ram};

/// 44 ms of a paste at full rate, or many commands typed ahead.
type Queue = Inbox<512>;

static INBOX: Mutex<RefCell<Queue>> = Mutex::new(RefCell::new(Inbox::new()));

/// Whether the inbox has anything. Asking this is much quicker than asking the inbox.
static HAS_INPUT: AtomicBool = AtomicBool::new(false);

/// Uses the inbox, then listens for bytes only if it has room for them.
fn with_inbox<T>(action: impl FnOnce(&mut Queue) -> T) -> T {
    critical::free(|token| {
        let mut inbox = INBOX.borrow(token).borrow_mut();
        let result = action(&mut inbox);
        HAS_INPUT.store(!inbox.is_empty(), Relaxed);
        uart::listen(inbox.has_room());
        result
    })
}

#[cfg(v1)]
#[interrupt]
fn UART0() {
    with_inbox(|inbox| inbox.fill(&mut Fifo));
}

#[cfg(v2)]
#[interrupt]
fn UARTE0_UART0() {
    with_inbox(|inbox| inbox.fill(&mut Fifo));
}

/// The next input, without waiting.
pub fn take_input() -> Option<Input> {
    with_inbox(Inbox::pop).map(|received| received.map_or(Input::Lost, Input::Byte))
}

/// The USB serial port.
pub struct Serial;

impl ErrorType for Serial {
    type Error = ErrorKind;
}

impl Read for Serial {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        let Some(first) = buffer.first_mut() else {
            return Ok(0);
        };
        loop {
            if HAS_INPUT.load(Relaxed)
                && let Some(received) = with_inbox(Inbox::pop)
            {
                *first = received?;
                return Ok(1);
            }
            // If a byte slips in just before this, the timer still ends the sleep.
            cortex_m::asm::wfi();
        }
    }
}

impl Write for Serial {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        bytes.iter().copied().for_each(uart::send);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

impl Platform for Serial {
    const SERIAL: bool = true;

    fn interrupted(&mut self) -> bool {
        with_inbox(Inbox::take_ctrl_c_or_overrun)
    }

    fn take_dropped(&mut self) -> bool {
        with_inbox(Inbox::take_dropped)
    }

    fn wait_for_input(&mut self, millis: u32) -> bool {
        let start = panel::millis();
        while !HAS_INPUT.load(Relaxed) {
            if panel::millis().wrapping_sub(start) >= millis {
                return false;
            }
            cortex_m::asm::wfi();
        }
        true
    }

    fn step_board(&mut self, board: &mut Board) {
        life_step::step(board);
    }

    fn memory(&mut self) -> Option<Memory> {
        Some(ram::measure())
    }
}
