//! The serial console, as the core's dialogue sees it.

use embedded_io::{ErrorKind, ErrorType, Read, Write};
use life_nostd::{Inbox, Memory, Platform};

use crate::timer::Timer;
use crate::{ram, uart};

/// The USB serial port.
pub struct Serial {
    pub(crate) timer: Timer,
}

/// Sleeps until there is input, or `give_up`. Returns whether there is input.
fn sleep_until_input(give_up: impl Fn() -> bool) -> bool {
    loop {
        // Interrupts are off from the test to the sleep, so none can slip in
        // between. A pending one still ends the sleep, and runs just after.
        let woken = uart::with_inbox(|inbox| {
            if !inbox.is_empty() || give_up() {
                return Some(!inbox.is_empty());
            }
            cortex_m::asm::wfi();
            None
        });
        if let Some(has_input) = woken {
            return has_input;
        }
    }
}

impl ErrorType for Serial {
    type Error = ErrorKind;
}

impl Read for Serial {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        let Some(first) = buffer.first_mut() else {
            return Ok(0);
        };
        loop {
            if let Some(received) = uart::with_inbox(Inbox::pop) {
                *first = received?;
                return Ok(1);
            }
            sleep_until_input(|| false);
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
        uart::with_inbox(Inbox::take_ctrl_c)
    }

    fn wait_for_input(&mut self, millis: u32) -> bool {
        self.timer.start(millis);
        let has_input = sleep_until_input(|| self.timer.has_expired());
        self.timer.stop();
        has_input
    }

    fn memory(&mut self) -> Option<Memory> {
        Some(ram::measure())
    }
}
