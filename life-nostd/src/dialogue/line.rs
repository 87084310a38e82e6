//! Collects one typed line, with echo and backspace on a serial console.

use super::Platform;
use super::console::{Console, Input, Outcome};
use crate::inbox::CTRL_C;

/// Stands for `ã` in a line. It cannot be typed as itself.
pub(super) const A_TILDE: u8 = 0x01;

/// A line in lower-case ASCII, with `?` for any other character but `ã`.
#[derive(Default)]
pub(super) struct Line {
    text: heapless::Vec<u8, 40, u8>,
    /// Characters that did not fit. Backspace takes these back first.
    excess: usize,
}

impl Line {
    /// The line, unless it is longer than any command.
    pub fn text(&self) -> Option<&[u8]> {
        (self.excess == 0).then_some(&self.text)
    }

    /// Reads a line, or `None` at the end of the input. Ctrl-C or lost bytes
    /// make it an empty one.
    pub fn read<P: Platform>(console: &mut Console<P>) -> Outcome<Option<Self>, P> {
        let mut line = Self::default();
        let mut after_c3 = false;
        loop {
            let byte = match console.key()? {
                None => continue,
                Some(Input::Byte(byte)) => byte,
                Some(Input::End) if line.text.is_empty() => return Ok(None),
                Some(Input::End) => b'\n',
                Some(Input::Lost) => return recover(console).map(|()| Some(Self::default())),
            };
            // `ã` and `Ã` are C3 A3 and C3 83 in UTF-8, or E3 and C3 in Latin-1.
            if core::mem::replace(&mut after_c3, byte == 0xC3) {
                let tilde = matches!(byte, 0xA3 | 0x83 | b'o' | b'O');
                line.push(console, if tilde { A_TILDE } else { b'?' })?;
            }
            match byte {
                b'\n' => return echo(console, "\n").map(|()| Some(line)),
                CTRL_C => return echo(console, "^C\n").map(|()| Some(Self::default())),
                0x08 | 0x7F => line.erase(console)?,
                b'\t' => line.push(console, b' ')?,
                b' '..=b'~' => line.push(console, byte)?,
                0xE3 => line.push(console, A_TILDE)?,
                0xC4..=0xF7 => line.push(console, b'?')?,
                // Control codes, the tails of UTF-8 characters, and line noise.
                _ => {}
            }
        }
    }

    fn push<P: Platform>(&mut self, console: &mut Console<P>, byte: u8) -> Outcome<(), P> {
        if self.text.push(byte.to_ascii_lowercase()).is_err() {
            self.excess = self.excess.saturating_add(1);
        }
        let shown = if byte == A_TILDE {
            'ã'
        } else {
            char::from(byte)
        };
        echo(console, shown.encode_utf8(&mut [0; 4]))
    }

    fn erase<P: Platform>(&mut self, console: &mut Console<P>) -> Outcome<(), P> {
        if self.excess > 0 {
            self.excess -= 1;
        } else if self.text.pop().is_none() {
            return Ok(());
        }
        echo(console, "\x08 \x08")
    }
}

/// Drops input after a loss, until a line ends and nothing more follows. The
/// gap may have held a `load`, and then the lines after it are not commands.
pub(super) fn recover<P: Platform>(console: &mut Console<P>) -> Outcome<(), P> {
    const QUIET_MILLIS: u32 = 250;
    writeln!(
        console,
        "\nerror: input was lost; press Enter, then type it again"
    )?;
    console.flush()?;
    let mut line_ended = false;
    while !line_ended || console.platform.wait_for_input(QUIET_MILLIS) {
        match console.key()? {
            Some(Input::End | Input::Byte(CTRL_C)) => break,
            Some(input) => line_ended = input == Input::Byte(b'\n'),
            None => {}
        }
    }
    Ok(())
}

/// On a desktop the terminal driver has echoed already.
fn echo<P: Platform>(console: &mut Console<P>, text: &str) -> Outcome<(), P> {
    if P::SERIAL {
        write!(console, "{text}")?;
        console.flush()?;
    }
    Ok(())
}
