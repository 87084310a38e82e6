//! `load`: reads a pasted file, up to a line `end` or Ctrl-D.

use super::Platform;
use super::console::{Console, Input, Outcome};
use crate::Board;
use crate::inbox::CTRL_C;
use crate::output::PortError;
use crate::read::read_bytes;

const CTRL_D: u8 = 0x04;

/// Reads a paste into `board`, and says whether it was a good one.
pub(super) fn load<P: Platform>(console: &mut Console<P>, board: &mut Board) -> Outcome<bool, P> {
    writeln!(
        console,
        "Paste a file, then 'end' on a line of its own, or Ctrl-D."
    )?;
    console.flush()?;
    let mut paste = Paste {
        console,
        held: heapless::Deque::new(),
        line_start: true,
        stop: None,
    };
    let parsed = read_bytes(&mut || paste.next(), board, None);
    let Paste { console, stop, .. } = &mut paste;
    // The error comes at once: the player may be typing, or `end` may be lost.
    match (&stop, parsed) {
        (Some(Stop::Cancelled | Stop::Failed(_)), _) => {}
        (Some(Stop::Lost), _) => {
            writeln!(console, "error: bytes were lost, so the paste is refused")?
        }
        (_, Err(error)) => writeln!(console, "error: paste:{error}")?,
        (_, Ok(note)) => {
            note.map_or(Ok(()), |note| writeln!(console, "note: {note}"))?;
            return Ok(true);
        }
    }
    if matches!(stop, None | Some(Stop::Lost)) {
        writeln!(console, "Skipping the rest, up to 'end' or Ctrl-D.")?;
        console.flush()?;
    }
    paste.skip_rest().map(|()| false)
}

enum Stop<E> {
    End,
    Cancelled,
    Lost,
    Failed(PortError<E>),
}

struct Paste<'a, P: Platform> {
    console: &'a mut Console<P>,
    /// The start of a line that turned out not to be `end`.
    held: heapless::Deque<u8, 5>,
    /// Whether this line has had only spaces so far.
    line_start: bool,
    stop: Option<Stop<P::Error>>,
}

impl<P: Platform> Paste<'_, P> {
    /// The next byte of the file, or `None` with the reason in `stop`.
    fn next(&mut self) -> Option<u8> {
        if self.held.is_empty() {
            let line_start = self.line_start;
            let byte = self.receive()?;
            if !line_start || !byte.eq_ignore_ascii_case(&b'e') {
                return Some(byte);
            }
            if self.is_end(byte) {
                self.held.clear();
                self.stop.get_or_insert(Stop::End);
            }
        }
        self.held.pop_front()
    }

    /// Reads on until the line is known to be `end` or not, holding what it read.
    fn is_end(&mut self, first: u8) -> bool {
        let _ = self.held.push_back(first);
        loop {
            let byte = self.receive().unwrap_or(b'\n');
            let spelt = self.held.len() >= 3;
            match byte {
                b'\n' if spelt => return true,
                b' ' | b'\t' if self.held.len() > 3 => continue,
                _ => _ = self.held.push_back(byte),
            }
            match (self.held.len(), byte) {
                (2, b'n' | b'N') | (3, b'd' | b'D') | (4, b' ' | b'\t') => {}
                _ => return false,
            }
        }
    }

    fn receive(&mut self) -> Option<u8> {
        while self.stop.is_none() {
            match self.console.receive() {
                Ok(Some(Input::End | Input::Byte(CTRL_D))) => self.stop = Some(Stop::End),
                Ok(Some(Input::Byte(CTRL_C))) => self.stop = Some(Stop::Cancelled),
                Ok(Some(Input::Lost)) => self.stop = Some(Stop::Lost),
                Err(error) => self.stop = Some(Stop::Failed(error)),
                Ok(None) => {}
                Ok(Some(Input::Byte(byte))) => {
                    self.line_start =
                        byte == b'\n' || self.line_start && matches!(byte, b' ' | b'\t');
                    return Some(byte);
                }
            }
        }
        None
    }

    /// Drops what is left of a refused paste, so that none of it is run.
    fn skip_rest(mut self) -> Outcome<(), P> {
        loop {
            while self.next().is_some() {}
            match self.stop.take() {
                // The gap may have cut a longer line down to `end`.
                Some(Stop::Lost) => self.line_start = false,
                Some(Stop::Failed(error)) => return Err(error),
                Some(Stop::Cancelled) => return writeln!(self.console, "Paste abandoned."),
                Some(Stop::End) | None => return Ok(()),
            }
        }
    }
}
