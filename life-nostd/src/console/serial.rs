//! A console on any UART.

use core::mem;

use embedded_io::{Error, ErrorKind, ErrorType, Read, ReadReady, Write};

use super::inbox::{Inbox, Receiver};
use super::language::Language;
use super::options::Options;
use super::platform::Platform;

/// An error that comes this soon after a read begins was already there.
const AT_ONCE_MICROS: u32 = 1000;

/// After a pause this long, a UART has sent all that it was given.
const DRAINED_MICROS: u32 = 20_000;

/// A [`Platform`] on any UART. It takes about 290 bytes, most of them for what is typed ahead.
///
/// It polls the driver, and allows for those that bend the rules of `embedded-io`:
///
/// - Drivers have no standard error for an overrun, so every read error counts as lost
///   bytes: the line or the paste is refused, and the game goes on. It cannot know of a
///   loss that the driver never reports.
/// - A read of 0 bytes means that none has come yet. A UART has no end of input.
/// - A write of 0 bytes means that the UART is busy, and is tried again.
/// - A driver's `flush` may wait for the last bit to leave, and nothing is received
///   meanwhile. So it is put off until the console listens, 20 ms or more after its last write.
pub struct Serial<U, C, const PORTUGUESE: bool = false> {
    wire: Wire<U>,
    inbox: Inbox<256>,
    micros: C,
}

struct Wire<U> {
    uart: U,
    has_failed: bool,
    /// Some drivers show an error only to a read that finds them empty. Bytes have
    /// been taken since the last such read.
    may_hide_loss: bool,
    /// The time of the last write, until it has been flushed.
    written_at: Option<u32>,
}

impl<U: Read + ReadReady + Write, C: FnMut() -> u32> Serial<U, C> {
    /// `micros` reads a timer that counts microseconds, and wraps round after `u32::MAX`.
    pub const fn new(uart: U, micros: C) -> Self {
        Self {
            wire: Wire {
                uart,
                has_failed: false,
                may_hide_loss: false,
                written_at: None,
            },
            inbox: Inbox::new(),
            micros,
        }
    }

    /// Has [`play`](super::play()) speak Portuguese in place of English.
    pub fn in_portuguese(self) -> Serial<U, C, true> {
        Serial {
            wire: self.wire,
            inbox: self.inbox,
            micros: self.micros,
        }
    }
}

impl<U: Read + ReadReady> Receiver for Wire<U> {
    /// The place of a loss is not known, so `poll` deals with it.
    fn take_error(&mut self) -> bool {
        false
    }

    fn take_byte(&mut self) -> Option<u8> {
        let mut byte = [0];
        let count = match self.uart.read_ready() {
            Ok(false) => return None,
            ready => ready.and_then(|_| self.uart.read(&mut byte)),
        };
        self.has_failed = count.is_err();
        let has_byte = matches!(count, Ok(1));
        self.may_hide_loss = has_byte;
        has_byte.then_some(byte[0])
    }
}

impl<U: Read + ReadReady + Write, C: FnMut() -> u32, const PORTUGUESE: bool>
    Serial<U, C, PORTUGUESE>
{
    /// Empties the driver into the inbox.
    fn poll(&mut self) {
        self.inbox.fill(&mut self.wire);
        if mem::take(&mut self.wire.has_failed) {
            // A driver may report a loss only after the bytes that followed it.
            self.inbox.lose_all();
        }
    }

    /// Polls while there is nothing to write, which is the time to flush.
    fn listen(&mut self) {
        self.poll();
        if let Some(time) = self.wire.written_at
            && self.micros_since(time) >= DRAINED_MICROS
        {
            self.wire.written_at = None;
            // If the UART has failed, the next write says so.
            let _ = self.wire.uart.flush();
        }
    }

    /// Waits in the driver, and not by polling: it may be deaf until it has shown an error.
    fn wait_in_driver(&mut self) -> Option<Result<u8, ErrorKind>> {
        let mut byte = [0];
        let start = (self.micros)();
        let count = self.wire.uart.read(&mut byte);
        self.wire.may_hide_loss &= count.is_err() && self.micros_since(start) < AT_ONCE_MICROS;
        match count {
            Ok(0) => None,
            Ok(_) => Some(Ok(byte[0])),
            Err(_) => Some(Err(ErrorKind::InvalidData)),
        }
    }

    fn micros_since(&mut self, start: u32) -> u32 {
        (self.micros)().wrapping_sub(start)
    }
}

impl<U, C, const PORTUGUESE: bool> ErrorType for Serial<U, C, PORTUGUESE> {
    type Error = ErrorKind;
}

impl<U: Read + ReadReady + Write, C: FnMut() -> u32, const PORTUGUESE: bool> Read
    for Serial<U, C, PORTUGUESE>
{
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        let Some(first) = buffer.first_mut() else {
            return Ok(0);
        };
        loop {
            self.listen();
            let mut received = self.inbox.pop();
            // The player may not answer until the output has been flushed.
            if received.is_none() && self.wire.written_at.is_none() {
                received = self.wait_in_driver();
            }
            if let Some(received) = received {
                *first = received?;
                return Ok(1);
            }
        }
    }
}

impl<U: Read + ReadReady + Write, C: FnMut() -> u32, const PORTUGUESE: bool> Write
    for Serial<U, C, PORTUGUESE>
{
    /// Sends one byte only, as another may arrive in the time that this takes.
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        let Some(first) = bytes.get(..1) else {
            return Ok(0);
        };
        loop {
            self.poll();
            let count = self.wire.uart.write(first).map_err(|error| error.kind())?;
            if count > 0 {
                self.wire.written_at = Some((self.micros)());
                return Ok(count);
            }
        }
    }

    /// Returns at once. The driver is flushed later, when that cannot lose a byte.
    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

impl<U: Read + ReadReady + Write, C: FnMut() -> u32, const PORTUGUESE: bool> Platform
    for Serial<U, C, PORTUGUESE>
{
    const SERIAL: bool = true;

    const OPTIONS: Options = Options::serial(if PORTUGUESE {
        Language::Portuguese
    } else {
        Language::English
    });

    fn interrupted(&mut self) -> bool {
        self.listen();
        self.inbox.take_ctrl_c_or_overrun()
    }

    fn take_dropped(&mut self) -> bool {
        self.inbox.take_dropped()
    }

    fn may_hide_loss(&mut self) -> bool {
        self.wire.may_hide_loss
    }

    fn wait_for_input(&mut self, millis: u32) -> bool {
        let start = (self.micros)();
        loop {
            self.listen();
            let has_input = !self.inbox.is_empty();
            if has_input || self.micros_since(start) / 1000 >= millis {
                return has_input;
            }
        }
    }

    fn noise(&mut self) -> u32 {
        (self.micros)()
    }
}
