//! Saves games. `docs/saving.md` says what the player can count on.
//!
//! A [`Saver`] decides where a game goes, and [`atomic`] puts it there. What a save
//! replaces, and each drawing, goes to the [`earlier`] games.

pub mod atomic;
mod comments;
mod contents;
#[cfg(unix)]
mod descriptor;
mod disk;
mod draft;
pub mod earlier;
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
    pub spared: Option<Spared>,
    /// Whether the path is a pipe or a device, which cannot be opened again.
    pub is_stream: bool,
}

/// A file that a save could have destroyed, and did not.
#[derive(Debug)]
pub enum Spared {
    /// The game was meant for this file, but someone else had changed it.
    Changed(PathBuf),
    /// The game was meant for this file, but could not keep its comments.
    Commented(PathBuf),
    /// The game was meant for this file, but no copy of it could be kept.
    NotCopied(PathBuf),
    /// The file was replaced, but its copy is not in the usual folder.
    Detoured(earlier::Detour),
}

/// A save that did not happen.
#[derive(Debug)]
pub struct Failure {
    pub path: PathBuf,
    pub cause: io::Error,
}

impl Failure {
    pub fn new(path: &Path, cause: io::Error) -> Self {
        let path = path.into();
        Self { path, cause }
    }
}
