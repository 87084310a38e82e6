//! Opens a file, or pasted text, in any form that the desktop reads.
//!
//! The core's strict reader goes first. What it refuses goes to [`guess`], which
//! rewrites the text into a form that the core reads, and says what it assumed.

mod bars;
mod doubt;
mod encoding;
mod fence;
mod frame;
mod guess;
mod list;
mod ones;
mod outcome;
mod picture;
mod prose;
mod repair;
mod rule;
mod seems;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use life_nostd::{Board, Rule, Size};

use crate::files::is_dash;
pub use encoding::narrowed;
use guess::Opener;
pub use outcome::{Assumed, Cause, Doubt, Refusal, Seems, Spacing};

/// The core has the same limit, but sees UTF-16 only after it has been halved.
pub const MAX_FILE: usize = 16 << 20;

pub struct Opened {
    pub board: Board,
    pub notes: Vec<Assumed>,
}

/// Opens a file, or stdin for `-`. `size` and `rule` override the file's own.
pub fn file(path: &Path, size: Option<Size>, rule: Option<Rule>) -> Result<Opened, Refusal> {
    if is_dash(path) {
        return text(io::stdin(), size, rule);
    }
    text(File::open(path).map_err(Cause::CannotOpen)?, size, rule)
}

/// Like [`file()`], for any text.
pub fn text(text: impl Read, size: Option<Size>, rule: Option<Rule>) -> Result<Opened, Refusal> {
    let (mut board, notes) = Opener { size, rule }.open(&narrowed(read_all(text)?))?;
    board.set_rule(rule.unwrap_or(board.rule()));
    Ok(Opened { board, notes })
}

fn read_all(text: impl Read) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    match text.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes) {
        Ok(..=MAX_FILE) => Ok(bytes),
        Ok(_) => Err(Cause::TooLarge.into()),
        Err(error) => Err(Cause::CannotRead(error).into()),
    }
}
