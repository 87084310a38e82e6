//! Gathers a bracketed paste: the text between `ESC [ 200 ~` and `ESC [ 201 ~`.
//!
//! Pasted text is never keys, so a paste does not end by itself. If its end is
//! lost, the player is told and can press Esc. Ctrl-C works throughout.

use std::time::{Duration, Instant};

use super::{ESCAPE_WAIT, Input, MAX_PASTE};

const END: &[u8] = b"\x1b[201~";

/// The player is told of a paste that has been silent for this long.
const STALL: Duration = Duration::from_secs(1);

/// Ctrl-C was part of the text if the paste ends this soon after it.
const INTERRUPT_WAIT: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Paste {
    text: Vec<u8>,
    /// When a Ctrl-C will count as a key.
    interrupt: Option<Instant>,
    /// Whether the player has been told that it is stuck.
    is_stalled: bool,
    /// Whether the last byte was an ESC that came after that.
    has_escape: bool,
}

impl Paste {
    /// Returns the text once it has ended.
    pub fn push(&mut self, byte: u8, now: Instant) -> Option<String> {
        self.has_escape = self.is_stalled && byte == 0x1b;
        match byte {
            0x03 => _ = self.interrupt.get_or_insert(now + INTERRUPT_WAIT),
            _ => self.text.push(byte),
        }
        // Past the limit, only enough is kept to see the end.
        if self.text.len() > MAX_PASTE + END.len() {
            self.text.remove(MAX_PASTE);
        }
        Some(String::from_utf8_lossy(self.text.strip_suffix(END)?).into())
    }

    pub fn is_escaped(&self) -> bool {
        self.has_escape && self.interrupt.is_none()
    }

    pub fn deadline(&self, last_byte: Instant) -> Option<Instant> {
        let stall = (!self.is_stalled).then_some(last_byte + STALL);
        let escape = self.is_escaped().then_some(last_byte + ESCAPE_WAIT);
        self.interrupt.or(escape).or(stall)
    }

    /// What to report at the deadline, unless it is escaped.
    pub fn time_out(&mut self) -> Input {
        if self.interrupt.take().is_some() {
            return Input::Interrupt;
        }
        self.is_stalled = true;
        Input::PasteStalled
    }
}
