//! The serial console, as the core's dialogue sees it.

use embedded_io::{ErrorKind, ErrorType, Read, Write};
use life_nostd::{Inbox, Memory, Platform};

use crate::timer::Timer;
use crate::{ram, uart};

/// The USB serial port.
pub struct Serial {
    pub(crate) timer: Timer,
}

/// Sleeps until `poll` has an answer.
fn sleep_until<T>(mut poll: impl FnMut(&mut uart::Queue) -> Option<T>) -> T {
    loop {
        // Interrupts are off from the poll to the sleep, so none can slip in
        // between. A pending one still ends the sleep, and runs just after.
        let answer = uart::with_inbox(|inbox| {
            let answer = poll(inbox);
            if answer.is_none() {
                cortex_m::asm::wfi();
            }
            answer
        });
        if let Some(answer) = answer {
            return answer;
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
        *first = sleep_until(Inbox::pop)?;
        Ok(1)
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
        let has_input = sleep_until(|inbox| {
            let has_input = !inbox.is_empty();
            (has_input || self.timer.has_expired()).then_some(has_input)
        });
        self.timer.stop();
        has_input
    }

    fn memory(&mut self) -> Option<Memory> {
        Some(ram::measure())
    }
}
