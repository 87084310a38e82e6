//! Saves games. `docs/saving.md` says what the player can count on.
//!
//! A [`Saver`] decides where a game goes, and [`atomic`] puts it there.

pub mod atomic;
mod comments;
mod contents;
#[cfg(unix)]
mod descriptor;
mod disk;
mod draft;
mod names;
mod saver;

use std::io;
use std::path::{Path, PathBuf};

use embedded_io_adapters::std::FromStd;
use life_nostd::{Board, Format, Loss};

pub use comments::Comments;
pub use contents::Contents;
pub use names::{extension, format_for, is_not_for_text, is_picture, is_same_file, is_save};
pub use saver::Saver;

pub fn encode(board: &Board, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    life_nostd::write(FromStd::new(&mut bytes), board, format).expect("a Vec takes every byte");
    bytes
}

/// A board file, unless that would lose the rule or the edges.
pub fn lossless_format(board: &Board) -> Format {
    match Format::Board.loss(board) {
        Some(_) => Format::Rle,
        None => Format::Board,
    }
}

/// A game that has been saved.
#[derive(Debug)]
pub struct Saved {
    pub path: PathBuf,
    pub loss: Option<Loss>,
    /// The file that the game was meant for, if someone else had changed it.
    pub instead_of: Option<PathBuf>,
    /// Whether the path is a pipe or a device, which cannot be opened again.
    pub is_stream: bool,
}

/// A save that did not happen.
#[derive(Debug)]
pub struct Failure {
    pub path: PathBuf,
    pub cause: Cause,
}

impl Failure {
    pub fn new(path: &Path, cause: impl Into<Cause>) -> Self {
        Self {
            path: path.into(),
            cause: cause.into(),
        }
    }
}

#[derive(Debug)]
pub enum Cause {
    System(io::Error),
    /// The file would not open again with its comments in it.
    CommentsDoNotFit,
    /// The game would be printed on a full screen that is about to be wiped.
    FullScreen,
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}
