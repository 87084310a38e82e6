//! Gathers a bracketed paste: the text between `ESC [ 200 ~` and `ESC [ 201 ~`.
//!
//! Pasted text is never keys, so a paste does not end by itself. If its end is
//! lost, the player is told and can press Esc. Ctrl-C works throughout.

use std::time::{Duration, Instant};

use super::{ESCAPE_WAIT, Input, MAX_PASTE};

const END: &[u8] = b"\x1b[201~";

/// The player is told of a paste that has been silent for this long.
const STALL: Duration = Duration::from_secs(1);

/// Ctrl-C or Ctrl-Z was part of the text if the paste ends this soon after it.
const CONTROL_WAIT: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Paste {
    text: Vec<u8>,
    /// How many bytes of `END` have just come.
    matched: usize,
    /// Ctrl-C or Ctrl-Z, and when it will count as a key.
    control: Option<(Input, Instant)>,
    /// Whether the player has been told that it is stuck.
    stalled: bool,
    /// Whether the last byte was an ESC that came after that.
    escaped: bool,
}

impl Paste {
    /// Returns the text once it has ended.
    pub fn push(&mut self, byte: u8, now: Instant) -> Option<String> {
        self.escaped = self.stalled && byte == END[0];
        if byte != END[self.matched] {
            let room = MAX_PASTE.saturating_sub(self.text.len());
            self.text.extend(END[..self.matched].iter().take(room));
            self.matched = 0;
        }
        if byte == END[self.matched] {
            self.matched += 1;
            let has_ended = self.matched == END.len();
            return has_ended.then(|| String::from_utf8_lossy(&self.text).into_owned());
        }
        match (byte, &self.control) {
            (0x03, None | Some((Input::Suspend, _))) => {
                self.control = Some((Input::Interrupt, now + CONTROL_WAIT));
            }
            (0x1a, None) => self.control = Some((Input::Suspend, now + CONTROL_WAIT)),
            _ if self.text.len() < MAX_PASTE => self.text.push(byte),
            _ => {}
        }
        None
    }

    pub fn deadline(&self, last_byte: Instant) -> Option<Instant> {
        match &self.control {
            Some((_, due)) => Some(*due),
            None if self.escaped => Some(last_byte + ESCAPE_WAIT),
            None if self.stalled => None,
            None => Some(last_byte + STALL),
        }
    }

    /// At the deadline: whether the player has pressed Esc to give the paste up.
    pub fn is_cancelled(&self) -> bool {
        self.escaped && self.control.is_none()
    }

    /// At the deadline, if it is not cancelled: what to report.
    pub fn time_out(&mut self) -> Input {
        if let Some((control, _)) = self.control.take() {
            return control;
        }
        self.stalled = true;
        Input::PasteStalled
    }

    pub fn overdue_control(&mut self, now: Instant) -> Option<Input> {
        let overdue = self.control.take_if(|(_, due)| *due <= now);
        overdue.map(|(control, _)| control)
    }
}
