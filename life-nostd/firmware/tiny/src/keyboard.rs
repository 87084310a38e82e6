//! What the player types: single keys, and lines with an echo.

use core::convert::Infallible;

use embedded_io::{Read, Write};

use crate::screen::Screen;

pub const CTRL_C: u8 = 0x03;
pub const CTRL_D: u8 = 0x04;
const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7F;

/// Longer than any command, so a line that is cut short is never one.
const LINE: usize = 12;

pub struct Keyboard<R> {
    port: R,
    after_cr: bool,
}

impl<R: Read> Keyboard<R> {
    pub fn new(port: R) -> Self {
        Self {
            port,
            after_cr: false,
        }
    }

    /// Waits for a key. Returns it in lower case, or `None` where bytes were lost.
    ///
    /// Terminals send Enter as CR, LF, CR LF or CR NUL. Each is one `\n` here.
    pub fn key(&mut self) -> Option<u8> {
        loop {
            let mut buffer = [0];
            let byte = match self.port.read(&mut buffer) {
                Ok(1) => Some(buffer[0]),
                _ => None,
            };
            let after_cr = self.after_cr;
            self.after_cr = byte == Some(b'\r');
            match byte? {
                b'\n' | 0 if after_cr => {}
                b'\r' => return Some(b'\n'),
                byte => return Some(byte.to_ascii_lowercase()),
            }
        }
    }

    /// Echoes and returns a line. A `?` stands for an unknown key, for lost bytes,
    /// and for all that does not fit.
    pub fn line(
        &mut self,
        screen: &mut Screen<impl Write<Error = Infallible>>,
    ) -> heapless::Vec<u8, LINE, u8> {
        let mut line = heapless::Vec::new();
        loop {
            let key = match self.key() {
                Some(b'\n') => break,
                Some(CTRL_D) => continue,
                Some(BACKSPACE | DELETE) => {
                    if line.pop().is_some() {
                        screen.put(BACKSPACE);
                        screen.put(b' ');
                        screen.put(BACKSPACE);
                    }
                    continue;
                }
                Some(key @ b' '..=b'~') if line.len() < LINE - 1 => key,
                _ => b'?',
            };
            if line.push(key).is_ok() {
                screen.put(key);
            }
        }
        screen.end_line();
        line
    }
}
