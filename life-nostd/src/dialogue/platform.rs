//! What the dialogue needs from the machine that it runs on.

use embedded_io::{Read, Write};

use crate::Board;

/// A console, and the few things that differ from one machine to the next.
///
/// Reads block until there is a byte, and return 0 at the end of the input.
pub trait Platform: Read + Write {
    /// Whether this is a raw serial line, with no terminal driver to help.
    ///
    /// The dialogue then echoes, ends lines with CRLF, offers `watch` and
    /// carries on after `n`. A read error of the kind
    /// [`InvalidData`](embedded_io::ErrorKind::InvalidData) means that bytes
    /// were lost at that point, and is survived.
    const SERIAL: bool;

    /// Whether Ctrl-C has been pressed, without waiting. Asked between the
    /// generations of `s N`.
    fn interrupted(&mut self) -> bool {
        false
    }

    /// Waits until there is input to read, but no longer than `millis`, and
    /// says whether there is. It sets the pace of `watch`, and finds the end
    /// of a burst in which bytes were lost.
    fn wait_for_input(&mut self, millis: u32) -> bool {
        let _ = millis;
        true
    }

    /// The figures for `mem`, on a machine that can measure them.
    fn memory(&mut self) -> Option<Memory> {
        None
    }

    /// Carries out `s N`, and returns `false` if it was interrupted. Override
    /// it to go faster or to show progress. `spare` is free to use.
    fn advance(&mut self, board: &mut Board, generations: u64, spare: &mut Board) -> bool {
        let _ = spare;
        for left in (0..generations).rev() {
            board.step();
            if left > 0 && self.interrupted() {
                return false;
            }
        }
        true
    }
}

/// RAM use, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Memory {
    /// All `static` data.
    pub statics: usize,
    /// The most stack used since the last reset.
    pub stack_peak: usize,
    /// The room that the stack has.
    pub stack_size: usize,
}
