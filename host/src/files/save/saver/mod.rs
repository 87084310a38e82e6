//! Decides which file a game is saved in, and never writes over someone else's work.

use std::ffi::OsStr;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use life_nostd::{Board, Format};

use super::atomic::{self, Output};
use super::earlier::{self, Detour};
use super::names::{directory_as_given, game_name, numbered};
use super::{
    Comments, Contents, Failure, Saved, Spared, encode, format_for, is_same_file, is_save,
    lossless_format,
};
use crate::files::typed_path;

/// Saves one game, as often as it is asked to.
pub struct Saver {
    source: PathBuf,
    /// Where a game with no file of its own is saved. Empty is the current folder.
    folder: PathBuf,
    /// A game with no file of its own gets one at its first save.
    file: Option<OwnFile>,
    comments: Comments,
}

/// The file that the next save goes to.
struct OwnFile {
    path: PathBuf,
    /// What was there when the game began, or what it has saved there since.
    contents: Contents,
    /// A name that the player chose is used even if its format loses something.
    is_chosen: bool,
    is_written: bool,
}

impl Saver {
    /// `source` is the file that the game comes from, or else a name for it.
    /// Call this before opening that file, so that a later change is noticed.
    pub fn new(source: &Path, output: Option<&Path>) -> Self {
        let path = output.or(is_save(source).then_some(source));
        let file = path.map(|path| OwnFile {
            path: path.into(),
            contents: Contents::of(path),
            is_chosen: output.is_some(),
            is_written: false,
        });
        // The comments in any other file are about some other game.
        let comments = (file.as_ref())
            .filter(|file| is_save(&file.path) || is_same_file(&file.path, source))
            .map(|file| Comments::of(&file.contents));
        // An earlier game's name says nothing, and its folder is no place for a save.
        let name = match earlier::is_entry(source) {
            true => Path::new("board"),
            false => source,
        };
        Self {
            source: name.into(),
            folder: PathBuf::new(),
            file,
            comments: comments.unwrap_or_default(),
        }
    }

    /// Like `new`, but new files go beside the source and not in the current folder.
    pub fn beside(source: &Path) -> Self {
        let mut saver = Self::new(source, None);
        saver.folder = directory_as_given(&saver.source).into();
        saver
    }

    /// Saves to the game's own file, whose old bytes go to the earlier games. Where that
    /// would lose them, someone's change, the comments, the rule or the edges, the game
    /// moves to a new file and stays there.
    pub fn save(&mut self, board: &Board) -> Result<Saved, Failure> {
        let first_folder = &self.folder.clone();
        let Some(file) = &mut self.file else {
            let name = game_name(&self.source).to_owned();
            return self.save_new(board, first_folder, &name, Format::Board);
        };
        let path = &file.path.clone();
        let folder = directory_as_given(path);
        let name = game_name(path);
        let format = format_for(path);
        if !file.is_chosen && format.loss(board).is_some() {
            // A game stays in the folder where it last saved.
            let folder = if file.is_written {
                folder
            } else {
                first_folder
            };
            return self.save_new(board, folder, name, Format::Rle);
        }
        let spared = match self.comments.file_for(board, format) {
            Some(bytes) => match file.replace(board, bytes)? {
                Ok(saved) => return Ok(saved),
                Err(spared) => spared,
            },
            None => Spared::Commented(path.clone()),
        };
        let mut saved = self.save_new(board, folder, name, format)?;
        saved.spared = Some(spared);
        Ok(saved)
    }

    /// Saves under a new name beside the source, whose comments cannot go in this format.
    pub fn save_beside(source: &Path, board: &Board, format: Format) -> Result<Saved, Failure> {
        let folder = directory_as_given(source);
        let mut saver = Self::new(source, None);
        let mut saved = saver.save_new(board, folder, game_name(source), format)?;
        saved.spared = Some(Spared::Commented(source.into()));
        Ok(saved)
    }

    /// Saves to a path that the player has typed, as later saves will too.
    /// It replaces no file but the one that this game saved last.
    pub fn save_as(&mut self, board: &Board, typed: &str) -> Result<Saved, Failure> {
        let path = typed_path(typed);
        if let Some(file) = &mut self.file
            && file.is_written
            && is_same_file(&file.path, &path)
        {
            file.is_chosen = true;
            return self.save(board);
        }
        let bytes = self.new_file(board, format_for(&path));
        atomic::create(&path, &bytes).map_err(|error| Failure::new(&path, error))?;
        let file = self.move_to(path, bytes);
        file.is_chosen = true;
        Ok(file.saved(board))
    }

    /// Saves under the first free name, as RLE if that is `wanted` or needed.
    fn save_new(
        &mut self,
        board: &Board,
        folder: &Path,
        name: &OsStr,
        wanted: Format,
    ) -> Result<Saved, Failure> {
        let format = match wanted {
            Format::Rle => Format::Rle,
            _ => lossless_format(board),
        };
        let bytes = self.new_file(board, format);
        let path = create_first_free(folder, numbered(name, format), &bytes)?;
        Ok(self.move_to(path, bytes).saved(board))
    }

    /// Comments that do not fit can be left out, since the old file still has them.
    fn new_file(&self, board: &Board, format: Format) -> Vec<u8> {
        let commented = self.comments.file_for(board, format);
        commented.unwrap_or_else(|| encode(board, format))
    }

    /// From now on the game saves to this file, which it has just made.
    fn move_to(&mut self, path: PathBuf, bytes: Vec<u8>) -> &mut OwnFile {
        let contents = Contents::Bytes(bytes);
        self.comments = Comments::of(&contents);
        self.file.insert(OwnFile {
            path,
            contents,
            is_chosen: false,
            is_written: true,
        })
    }
}

fn create_first_free(
    folder: &Path,
    names: impl Iterator<Item = PathBuf>,
    bytes: &[u8],
) -> Result<PathBuf, Failure> {
    for path in names.map(|name| folder.join(name)) {
        match atomic::create(&path, bytes) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(Failure::new(&path, error)),
        }
    }
    unreachable!("the names have no end")
}

impl OwnFile {
    /// The inner error says why the file was left as it is.
    fn replace(&mut self, board: &Board, bytes: Vec<u8>) -> Result<Result<Saved, Spared>, Failure> {
        let loses_nothing = || {
            let there = Contents::of(&self.path);
            there == self.contents || there == Contents::Nothing || there.bytes() == Some(&bytes)
        };
        // What has come in the file's place may be impossible to open.
        if !loses_nothing() {
            return Ok(Err(Spared::Changed(self.path.clone())));
        }

        let failure = |error| Failure::new(&self.path, error);
        let mut output = Output::open(&self.path).map_err(failure)?;
        let is_stream = matches!(output, Output::Stream(_));
        output.file().write_all(&bytes).map_err(failure)?;
        let spared = match self.keep_copy() {
            Ok(detour) => detour.map(Spared::Detoured),
            Err(spared) => return Ok(Err(spared)),
        };
        if !output.finish_if(loses_nothing).map_err(failure)? {
            return Ok(Err(Spared::Changed(self.path.clone())));
        }
        if !is_stream {
            self.contents = Contents::Bytes(bytes);
            self.is_written = true;
        }
        Ok(Ok(Saved {
            spared,
            ..self.saved(board)
        }))
    }

    /// Copies what is in the file to the earlier games.
    fn keep_copy(&self) -> Result<Option<Detour>, Spared> {
        let not_copied = || Spared::NotCopied(self.path.clone());
        match &self.contents {
            Contents::Nothing | Contents::Stream => Ok(None),
            Contents::Unread { .. } => Err(not_copied()),
            Contents::Bytes(old) => {
                let kept = earlier::keep_file(&self.path, old).map_err(|_| not_copied())?;
                Ok(kept.and_then(|kept| kept.detour))
            }
        }
    }

    fn saved(&self, board: &Board) -> Saved {
        Saved {
            path: self.path.clone(),
            loss: format_for(&self.path).loss(board),
            spared: None,
            is_stream: self.contents == Contents::Stream,
        }
    }
}

#[cfg(test)]
mod tests;
