//! Bytes to and from the player, with line ends and escape sequences tamed.

use core::fmt;

use embedded_io::{Error, ErrorKind};

use super::Platform;
use crate::output::{PortError, print};

pub(super) type Outcome<T, P> = Result<T, PortError<<P as embedded_io::ErrorType>::Error>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Input {
    /// CR, LF and CRLF all arrive as one `\n`.
    Byte(u8),
    /// Some bytes went missing here.
    Lost,
    End,
}

/// How far into an escape sequence, such as an arrow key's, the input is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Escape {
    Outside,
    Started,
    Parameters,
}

pub(super) struct Console<P> {
    pub platform: P,
    after_cr: bool,
    escape: Escape,
}

impl<P: Platform> Console<P> {
    pub fn new(platform: P) -> Self {
        Self {
            platform,
            after_cr: false,
            escape: Escape::Outside,
        }
    }

    /// Lets `write!` and `writeln!` print here.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> Outcome<(), P> {
        print(&mut self.platform, P::SERIAL, text)
    }

    pub fn flush(&mut self) -> Outcome<(), P> {
        self.platform.flush().map_err(PortError::Failed)
    }

    /// Reads one byte. `None` is the LF of a CRLF, which is not input.
    pub fn receive(&mut self) -> Outcome<Option<Input>, P> {
        let mut byte = [0];
        let input = match self.platform.read(&mut byte) {
            Ok(0) => Input::End,
            Ok(_) => Input::Byte(byte[0]),
            Err(error) if P::SERIAL && error.kind() == ErrorKind::InvalidData => Input::Lost,
            Err(error) => return Err(PortError::Failed(error)),
        };
        let after_cr = core::mem::replace(&mut self.after_cr, input == Input::Byte(b'\r'));
        Ok(match input {
            Input::Byte(b'\n') if after_cr => None,
            Input::Byte(b'\r') => Some(Input::Byte(b'\n')),
            _ => Some(input),
        })
    }

    /// Like `receive`, but an escape sequence is just the ESC that starts it.
    pub fn key(&mut self) -> Outcome<Option<Input>, P> {
        let input = self.receive()?;
        let swallowed;
        (self.escape, swallowed) = match (self.escape, input) {
            (_, Some(Input::Byte(0x1B))) => (Escape::Started, false),
            (Escape::Started, Some(Input::Byte(b'[' | b'O')))
            | (Escape::Parameters, Some(Input::Byte(b' '..=b'?' | b'['))) => {
                (Escape::Parameters, true)
            }
            (Escape::Parameters, Some(Input::Byte(b'@'..=b'~'))) => (Escape::Outside, true),
            _ => (Escape::Outside, false),
        };
        Ok(input.filter(|_| !swallowed))
    }
}
