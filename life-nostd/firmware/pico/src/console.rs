//! The dialogue's console: one terminal at a time, over USB.
//!
//! Nobody is there at boot: a terminal opens later, and may close at any time. So `main`
//! plays once for each, and a half-typed line or paste is forgotten with its terminal.
//!
//! Every method that waits keeps polling USB, or the computer would give up on the board.

use embedded_io::{ErrorKind, ErrorType, Read, Write};
use life_nostd::{Inbox, Language, Memory, Options, Platform};

use crate::clock::Clock;
use crate::ram;
use crate::usb::Usb;

/// USB would lose nothing with a small queue. With this one, Ctrl-C stops a run even
/// from behind a whole pasted board, which is 20 KB.
pub type Queue = Inbox<{ 32 << 10 }>;

/// Just after it opens a port, a terminal may throw input away, or echo it back.
const SETTLING_MILLIS: u32 = 50;

const ESCAPE: u8 = 0x1B;

/// Shows the cursor and wraps lines again. It also ends a sequence that was cut short.
const UNDO_WATCH: &[u8] = b"\x1b[?25h\x1b[?7h";

pub struct Console<'a> {
    usb: Usb<'a>,
    inbox: &'a mut Queue,
    clock: Clock,
    /// The last terminal may have closed with its window still set up for `watch`.
    has_sent_escape: bool,
}

impl<'a> Console<'a> {
    pub fn new(usb: Usb<'a>, inbox: &'a mut Queue, clock: Clock) -> Self {
        Self {
            usb,
            inbox,
            clock,
            has_sent_escape: false,
        }
    }

    pub fn wait_for_terminal(&mut self) {
        self.wait_for(|console| console.usb.has_newcomer().then_some(()));
        self.wait_up_to(SETTLING_MILLIS, |_| false);
        self.usb.admit_newcomer();
        if self.has_sent_escape {
            let _ = self.write_all(UNDO_WATCH);
            self.has_sent_escape = false;
        }
        // The hardware may still hold a piece of a line for the last terminal.
        let _ = self.write_all(b"\r\n");
    }

    fn poll(&mut self) {
        self.usb.poll();
        self.inbox.fill(&mut self.usb);
    }

    fn wait_for<T>(&mut self, mut attempt: impl FnMut(&mut Self) -> Option<T>) -> T {
        loop {
            self.poll();
            if let Some(result) = attempt(self) {
                return result;
            }
            self.clock.nap();
        }
    }

    /// Says whether it became true in time.
    fn wait_up_to(&mut self, millis: u32, is_true: fn(&Self) -> bool) -> bool {
        let end = self.clock.micros() + u64::from(millis) * 1000;
        self.wait_for(|console| (is_true(console) || console.clock.micros() >= end).then_some(()));
        is_true(self)
    }
}

impl ErrorType for Console<'_> {
    type Error = ErrorKind;
}

impl Read for Console<'_> {
    /// Fails once the terminal has gone, and all that it sent has been read. It does not
    /// return 0, as the end of the input would accept half a paste, and save it.
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        let Some(first) = buffer.first_mut() else {
            return Ok(0);
        };
        *first = self.wait_for(|console| match console.inbox.pop() {
            None if console.usb.has_hung_up() => Some(Err(ErrorKind::NotConnected)),
            received => received,
        })?;
        Ok(1)
    }
}

impl Write for Console<'_> {
    /// Never fails, so what a terminal sent before it closed is still obeyed.
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        self.has_sent_escape |= bytes.contains(&ESCAPE);
        Ok(self.wait_for(|console| console.usb.send(bytes)))
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

impl Platform for Console<'_> {
    const SERIAL: bool = true;

    const OPTIONS: Options = Options::serial(if cfg!(feature = "pt") {
        Language::Portuguese
    } else {
        Language::English
    });

    /// A run outlives its terminal. The next one stops it, as Ctrl-C would.
    fn interrupted(&mut self) -> bool {
        self.poll();
        if self.usb.has_newcomer() {
            self.inbox.clear();
            return true;
        }
        self.inbox.take_ctrl_c()
    }

    /// The news is kept for a terminal that can show it.
    fn take_dropped(&mut self) -> bool {
        !self.usb.has_hung_up() && (self.inbox.take_dropped() | self.usb.take_dropped())
    }

    fn wait_for_input(&mut self, millis: u32) -> bool {
        self.wait_up_to(millis, |console| {
            !console.inbox.is_empty() || console.usb.has_hung_up()
        })
    }

    fn noise(&mut self) -> u32 {
        self.clock.noise()
    }

    fn memory(&mut self) -> Option<Memory> {
        Some(ram::measure())
    }
}
