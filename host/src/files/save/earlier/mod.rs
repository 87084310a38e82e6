//! The earlier games: one folder of the user's, with each drawing and each file that a
//! save has replaced. Nothing has to guess which of them will matter.
//!
//! An entry is named after a checksum of its game. So to find out whether a game is
//! there takes one look, however many entries there are.

mod folder;
mod journal;
mod list;
#[cfg(test)]
pub mod tests;

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use life_nostd::{Board, Format};

use super::names::{directory, is_same_file, text_extension};
use super::{Contents, Failure, atomic, disk, encode, format_for};
use crate::files::open;
use folder::Folder;
pub use journal::{Journal, Trouble, Unsaved};
pub use list::newest_first;

/// A game that is among the earlier games.
#[derive(Debug)]
pub struct Kept {
    pub path: PathBuf,
    pub detour: Option<Detour>,
    /// The file's time, if it was made just now and was not there already.
    made: Option<SystemTime>,
}

/// The temporary folder has served, since the usual one could not be written.
#[derive(Debug)]
pub struct Detour {
    pub to: PathBuf,
    pub failure: Failure,
}

/// Puts the whole game among the earlier games, unless its board is empty.
pub fn keep(board: &Board) -> Result<Option<Kept>, Failure> {
    if board.population() == 0 {
        return Ok(None);
    }
    let rle = encode(board, Format::Rle);
    let entry = Entry {
        bytes: &rle,
        format: Format::Rle,
        identity: &rle,
        original: None,
    };
    entry.put().map(Some)
}

/// Copies the `bytes` of a file that is about to be replaced, unless they hold nothing.
pub(super) fn keep_file(path: &Path, bytes: &[u8]) -> Result<Option<Kept>, Failure> {
    if bytes.is_empty() || bare_game(bytes).is_some_and(|board| board.population() == 0) {
        return Ok(None);
    }
    let entry = Entry {
        bytes,
        format: format_for(path),
        identity: &identity(bytes),
        original: Some(path),
    };
    let kept = entry.put()?;
    // The copy must be on the disk before the file is gone from it.
    let folder = directory(&kept.path);
    disk::sync_directory(folder).map_err(|error| Failure::new(folder, error))?;
    Ok(Some(kept))
}

/// Whether this file is one of the earlier games.
pub(super) fn is_entry(path: &Path) -> bool {
    let parent = directory(path);
    Folder::all().any(|folder| is_same_file(&folder.path, parent))
}

/// The game in a file that is just what we would write, with no comment or other layout.
fn bare_game(bytes: &[u8]) -> Option<Board> {
    let board = open::text(bytes, Default::default()).ok()?.board;
    let is_in = |format| encode(&board, format) == bytes;
    (is_in(Format::Rle) || is_in(Format::Board)).then_some(board)
}

/// What two files have in common if one of them is enough.
fn identity(bytes: &[u8]) -> Vec<u8> {
    match bare_game(bytes) {
        Some(board) => encode(&board, Format::Rle),
        None => bytes.into(),
    }
}

/// A file on its way to the folder.
struct Entry<'a> {
    bytes: &'a [u8],
    format: Format,
    identity: &'a [u8],
    /// The file that is about to be replaced. It may be an entry, but is no copy of itself.
    original: Option<&'a Path>,
}

impl Entry<'_> {
    /// If no folder takes it, the error is that of the usual one.
    fn put(&self) -> Result<Kept, Failure> {
        let mut first_failure = None;
        for folder in Folder::all() {
            match folder.prepare().and_then(|()| self.put_in(&folder.path)) {
                Ok(kept) => {
                    let to = folder.path;
                    let detour = first_failure.map(|failure| Detour { to, failure });
                    return Ok(Kept { detour, ..kept });
                }
                Err(error) => first_failure.get_or_insert(Failure::new(&folder.path, error)),
            };
        }
        Err(first_failure.expect("there is a temporary folder"))
    }

    fn put_in(&self, folder: &Path) -> io::Result<Kept> {
        let _lock = atomic::lock(folder);
        // Two games can have one checksum, and the player may have changed an entry.
        // So what is under a name is read, and a name that is taken leads to the next.
        let mut number = crc32fast::hash(self.identity);
        loop {
            let named = |format| folder.join(format!("{number:08x}.{}", text_extension(format)));
            let names = [Format::Rle, Format::Board].map(named);
            if let Some(path) = names.into_iter().find(|path| self.is_in(path)) {
                return Ok(Kept::again(path));
            }
            let path = named(self.format);
            match atomic::create_unlisted(&path, self.bytes) {
                Ok(()) => return Ok(Kept::new(path)),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(error),
            }
            number = number.wrapping_add(1);
        }
    }

    fn is_in(&self, path: &Path) -> bool {
        let there = Contents::of(path);
        let is_same_game = |bytes| identity(bytes) == self.identity;
        let is_original = |original| is_same_file(original, path);
        there.bytes().is_some_and(is_same_game) && !self.original.is_some_and(is_original)
    }
}

impl Kept {
    fn new(path: PathBuf) -> Self {
        Self {
            made: modified(&path),
            detour: None,
            path,
        }
    }

    /// An entry that is wanted again becomes the newest. Its new time also tells the
    /// game that made it not to take it back.
    fn again(path: PathBuf) -> Self {
        let file = OpenOptions::new().write(true).open(&path);
        let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        Self {
            made: None,
            detour: None,
            path,
        }
    }

    /// Removes the entry, unless anything else has wanted it, before or since.
    fn take_back(self) {
        let _lock = atomic::lock(directory(&self.path));
        if self.made.is_some() && self.made == modified(&self.path) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}
