//! The line editor, for a command and for a line of a paste alike.

use super::keys::{BACKSPACE, CTRL_C, CTRL_D, DELETE, is_continuation};

/// A line of up to `N` bytes that is being typed.
#[derive(Default)]
pub struct Line<const N: usize> {
    bytes: heapless::Vec<u8, N>,
    /// How many keys did not fit. Backspace takes these back first.
    excess: usize,
}

/// What a key did to a line, or asks its owner to do.
#[derive(Clone, Copy)]
pub enum Edit<'key> {
    Added(&'key [u8]),
    RubbedOut,
    NothingToRubOut,
    Enter,
    CtrlC,
    CtrlD,
}

impl<const N: usize> Line<N> {
    /// Takes one key: a character in UTF-8, or a byte of a paste just as it came.
    #[inline(always)] // A paste calls this for every byte.
    pub fn edit<'key>(&mut self, key: &'key [u8]) -> Edit<'key> {
        match key {
            b"\n" => Edit::Enter,
            [CTRL_C] => Edit::CtrlC,
            [CTRL_D] => Edit::CtrlD,
            [BACKSPACE | DELETE] if self.is_empty() => Edit::NothingToRubOut,
            [BACKSPACE | DELETE] => {
                self.rub_out();
                Edit::RubbedOut
            }
            _ => {
                self.add(key);
                Edit::Added(key)
            }
        }
    }

    #[inline(always)]
    pub fn add(&mut self, key: &[u8]) {
        let has_fitted = match key {
            _ if self.is_too_long() => false,
            // The same as the last case, but much quicker.
            &[byte] => self.bytes.push(byte).is_ok(),
            _ => self.bytes.extend_from_slice(key).is_ok(),
        };
        if !has_fitted {
            self.excess = self.excess.saturating_add(1);
        }
    }

    fn rub_out(&mut self) {
        if self.is_too_long() {
            self.excess -= 1;
        } else {
            while self.bytes.pop().is_some_and(is_continuation) {}
        }
    }

    /// As much of the line as fits.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    pub fn is_too_long(&self) -> bool {
        self.excess > 0
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.excess = 0;
    }

    /// Makes room by forgetting the first `count` bytes.
    pub fn forget_start(&mut self, count: usize) {
        match self.bytes.get(count..) {
            None | Some([]) => self.bytes.clear(),
            Some(rest) => self.bytes = heapless::Vec::from_slice(rest).unwrap_or_default(),
        }
    }

    /// What to send to the screen to show the line again, a piece at a time.
    pub fn echoes(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.bytes.len()).filter_map(|at| self.bytes.get(at..).map(echo_of))
    }
}

impl<'key> Edit<'key> {
    /// What to send to the screen, so that it shows the same as the line.
    pub fn echo(self) -> &'key [u8] {
        match self {
            Self::Added(key) => echo_of(key),
            // Left, a space over the last character, and left again.
            Self::RubbedOut => b"\x08 \x08",
            Self::NothingToRubOut | Self::Enter | Self::CtrlC | Self::CtrlD => b"",
        }
    }
}

/// How the character at the start of `text` is shown. It is always one column wide,
/// so that Backspace rubs it out.
fn echo_of(text: &[u8]) -> &[u8] {
    match text {
        [b' '..=b'~', ..] => &text[..1],
        // `À` to `ÿ`.
        [0xC3, _, ..] => &text[..2],
        [first, ..] if is_continuation(*first) => b"",
        _ => b"?",
    }
}
