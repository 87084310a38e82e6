//! Turns bytes into keys: line ends, escape sequences and accented letters.
//!
//! No byte is dropped in silence, or `nº` would be read as `n`.

use core::mem;

pub const CTRL_C: u8 = 0x03;
pub const CTRL_D: u8 = 0x04;
pub const BACKSPACE: u8 = 0x08;
pub const ESCAPE: u8 = 0x1B;
/// What most terminals send for the Backspace key.
pub const DELETE: u8 = 0x7F;

/// Stands for a key that has no meaning here, such as Alt-n.
pub const UNKNOWN: char = char::REPLACEMENT_CHARACTER;

/// Whether the byte is a later one of a UTF-8 character.
pub fn is_continuation(byte: u8) -> bool {
    matches!(byte, 0x80..=0xBF)
}

/// What came from the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Input {
    /// One byte.
    Byte(u8),
    /// Some bytes went missing here.
    Lost,
    /// The end of the input.
    End,
}

/// How far into an escape sequence, such as an arrow key's, the input is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Escape {
    #[default]
    Outside,
    Started,
    Parameters,
}

#[derive(Default)]
pub struct Keys {
    after_cr: bool,
    escape: Escape,
    /// How many more bytes the UTF-8 character needs, and its bits so far.
    bytes_missing: u8,
    code: u32,
    /// What that character is if it stops here: its one byte, as Latin-1.
    as_latin1: char,
}

impl Keys {
    /// Makes CR, LF, CR LF and CR NUL alike one LF. `None` is the second of a pair.
    #[inline(always)] // A paste calls this for every byte.
    pub fn unify_line_ends(&mut self, input: Input) -> Option<Input> {
        let after_cr = mem::replace(&mut self.after_cr, input == Input::Byte(b'\r'));
        match input {
            Input::Byte(b'\n' | 0) if after_cr => None,
            Input::Byte(b'\r') => Some(Input::Byte(b'\n')),
            _ => Some(input),
        }
    }

    /// The keys that this byte completes. A whole escape sequence is just its ESC.
    ///
    /// There are two if the byte cuts a UTF-8 character short: `ão` in Latin-1 starts
    /// like one, and only the `o` shows that it is not.
    pub fn decode(&mut self, byte: u8) -> [Option<char>; 2] {
        if self.bytes_missing > 0 && is_continuation(byte) {
            self.bytes_missing -= 1;
            self.code = self.code << 6 | u32::from(byte & 0x3F);
            self.as_latin1 = UNKNOWN;
            let key = char::from_u32(self.code).filter(|key| !key.is_ascii());
            return [
                None,
                (self.bytes_missing == 0).then(|| key.unwrap_or(UNKNOWN)),
            ];
        }
        let cut = (mem::take(&mut self.bytes_missing) > 0).then_some(self.as_latin1);
        [cut, self.first_byte(byte)]
    }

    fn first_byte(&mut self, byte: u8) -> Option<char> {
        match (mem::take(&mut self.escape), byte) {
            (_, ESCAPE) => {
                self.escape = Escape::Started;
                Some(byte.into())
            }
            (Escape::Started, b'[' | b'O') | (Escape::Parameters, b' '..=b'?' | b'[') => {
                self.escape = Escape::Parameters;
                None
            }
            (Escape::Parameters, b'@'..=b'~') => None,
            (Escape::Started, b' '..=b'~') => Some(UNKNOWN),
            (_, 0xC2..=0xF4) => {
                // The ones at the top of the first byte count the character's bytes.
                self.bytes_missing = 1 + u8::from(byte >= 0xE0) + u8::from(byte >= 0xF0);
                self.code = u32::from(byte & 0x3F >> self.bytes_missing);
                self.as_latin1 = byte.into();
                None
            }
            _ => Some(byte.into()),
        }
    }

    /// Whether the last byte was ESC, which may be a whole key or start one.
    pub fn is_after_escape(&self) -> bool {
        self.escape == Escape::Started
    }

    /// Takes that ESC to be a whole key.
    pub fn end_escape(&mut self) {
        self.escape = Escape::Outside;
    }
}
