//! A pasted file, as a port that ends where the paste does.
//!
//! A serial line has no end of its own. The player marks one with Ctrl-D, or with the
//! word `end` and Enter, since the Arduino IDE's Serial Monitor has no control keys.

use embedded_io::{ErrorKind, ErrorType, Read};

use crate::keyboard::{CTRL_C, CTRL_D, Keyboard};

/// Stands for text that no board file has, so that the reader refuses it.
const WRONG: u8 = b'?';

pub struct Paste<'a, R> {
    keyboard: &'a mut Keyboard<R>,
    has_ended: bool,
    is_cancelled: bool,
}

impl<'a, R: Read> Paste<'a, R> {
    pub fn new(keyboard: &'a mut Keyboard<R>) -> Self {
        Self {
            keyboard,
            has_ended: false,
            is_cancelled: false,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled
    }

    pub fn skip_the_rest(&mut self) {
        while !self.has_ended {
            let _ = self.next();
        }
    }

    /// The next byte, or `None` at the end.
    fn next(&mut self) -> Result<Option<u8>, ErrorKind> {
        if self.has_ended {
            return Ok(None);
        }
        // A board file has no letters, so a word is either the end or a mistake.
        let is_end = match self.key()? {
            CTRL_D => true,
            b'e' => self.key()? == b'n' && self.key()? == b'd' && self.enter_follows()?,
            b'f' => self.key()? == b'i' && self.key()? == b'm' && self.enter_follows()?,
            byte => return Ok(Some(byte)),
        };
        self.has_ended |= is_end;
        Ok(if is_end { None } else { Some(WRONG) })
    }

    fn enter_follows(&mut self) -> Result<bool, ErrorKind> {
        loop {
            match self.key()? {
                b' ' => {}
                key => return Ok(key == b'\n'),
            }
        }
    }

    /// Ctrl-C ends the paste too. No board file has that byte, so the paste is refused.
    fn key(&mut self) -> Result<u8, ErrorKind> {
        let key = self.keyboard.key().ok_or(ErrorKind::InvalidData)?;
        self.is_cancelled = key == CTRL_C;
        self.has_ended = key == CTRL_C || key == CTRL_D;
        Ok(key)
    }
}

impl<R> ErrorType for Paste<'_, R> {
    type Error = ErrorKind;
}

impl<R: Read> Read for Paste<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        if let Some(first) = buffer.first_mut()
            && let Some(byte) = self.next()?
        {
            *first = byte;
            return Ok(1);
        }
        Ok(0)
    }
}
