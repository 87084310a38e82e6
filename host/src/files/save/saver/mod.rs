//! Decides which file a game is saved in, and never writes over someone else's work.

use std::env;
use std::ffi::OsStr;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use life_nostd::{Board, Format};

use super::atomic::{self, Output};
use super::names::{game_name, numbered};
use super::{
    Cause, Comments, Contents, Failure, Saved, encode, format_for, is_same_file, is_save,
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
        Self {
            source: source.into(),
            folder: PathBuf::new(),
            file,
            comments: comments.unwrap_or_default(),
        }
    }

    /// Like `new`, but new files go beside the source and not in the current folder.
    pub fn beside(source: &Path) -> Self {
        Self {
            folder: source.parent().unwrap_or(Path::new("")).into(),
            ..Self::new(source, None)
        }
    }

    /// Saves to the game's own file. Where that would lose someone's change, or
    /// the rule or the edges, the game moves to a new file and stays there.
    pub fn save(&mut self, board: &Board) -> Result<Saved, Failure> {
        let first_folder = &self.folder.clone();
        let Some(file) = &mut self.file else {
            let name = game_name(&self.source).to_owned();
            return self.save_new(board, first_folder, &name, Format::Board);
        };
        let path = file.path.clone();
        let (name, format) = (game_name(&path), format_for(&path));
        let folder = path.parent().unwrap_or(Path::new(""));
        if !file.is_chosen && format.loss(board).is_some() {
            // A game stays in the folder where it last saved.
            let folder = if file.is_written {
                folder
            } else {
                first_folder
            };
            return self.save_new(board, folder, name, Format::Rle);
        }
        match file.replace(board, &self.comments) {
            Ok(true) => Ok(file.saved(board)),
            Ok(false) => {
                let mut saved = self.save_new(board, folder, name, format)?;
                saved.instead_of = Some(path);
                Ok(saved)
            }
            Err(cause) => Err(Failure::new(&path, cause)),
        }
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
        let file = self.file.insert(OwnFile::written(path, bytes));
        file.is_chosen = true;
        Ok(file.saved(board))
    }

    /// Keeps the whole of a game that the player had no chance to save, in a new
    /// file. That goes in the current folder, or else the home or temporary one.
    pub fn rescue(source: &Path, board: &Board) -> Result<Saved, Failure> {
        let others = env::home_dir().into_iter().chain([env::temp_dir()]);
        rescue_in(Path::new(""), others, source, board)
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
        let path = create_first_free(folder, numbered(name, "saved", format), &bytes)?;
        Ok(self.file.insert(OwnFile::written(path, bytes)).saved(board))
    }

    /// Comments that do not fit can be left out, since the old file still has them.
    fn new_file(&self, board: &Board, format: Format) -> Vec<u8> {
        let commented = self.comments.file_for(board, format);
        commented.unwrap_or_else(|| encode(board, format))
    }
}

impl OwnFile {
    fn written(path: PathBuf, bytes: Vec<u8>) -> Self {
        Self {
            path,
            contents: Contents::Bytes(bytes),
            is_chosen: false,
            is_written: true,
        }
    }

    /// Returns `false`, and writes nothing, if someone else has changed the file.
    fn replace(&mut self, board: &Board, comments: &Comments) -> Result<bool, Cause> {
        let commented = comments.file_for(board, format_for(&self.path));
        let bytes = commented.ok_or(Cause::CommentsDoNotFit)?;
        let loses_nothing = || {
            let now = Contents::of(&self.path);
            now == self.contents || now == Contents::Nothing || now.bytes() == Some(&bytes)
        };
        // What has come in the file's place may be impossible to open.
        if !loses_nothing() {
            return Ok(false);
        }

        let mut output = Output::open(&self.path)?;
        if output.is_terminal() && crossterm::terminal::is_raw_mode_enabled().unwrap_or(false) {
            return Err(Cause::FullScreen);
        }
        let is_stream = matches!(output, Output::Stream(_));
        output.write_all(&bytes)?;
        let replaced = output.finish_if(loses_nothing)?;
        if replaced && !is_stream {
            (self.contents, self.is_written) = (Contents::Bytes(bytes), true);
        }
        Ok(replaced)
    }

    fn saved(&self, board: &Board) -> Saved {
        Saved {
            path: self.path.clone(),
            loss: format_for(&self.path).loss(board),
            instead_of: None,
            is_stream: self.contents == Contents::Stream,
        }
    }
}

/// If no folder will do, the error is that of the `first`.
fn rescue_in(
    first: &Path,
    others: impl IntoIterator<Item = PathBuf>,
    source: &Path,
    board: &Board,
) -> Result<Saved, Failure> {
    let bytes = encode(board, Format::Rle);
    let create_in = |folder: &Path| {
        let named =
            |name| create_first_free(folder, numbered(name, "rescued", Format::Rle), &bytes);
        // The game's own name may be too long to add to.
        named(game_name(source)).or_else(|error| named(OsStr::new("life")).or(Err(error)))
    };
    let path = create_in(first).or_else(|error| {
        let created = others
            .into_iter()
            .find_map(|folder| create_in(&folder).ok());
        created.ok_or(error)
    })?;
    Ok(OwnFile::written(path, bytes).saved(board))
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

#[cfg(test)]
mod tests;
