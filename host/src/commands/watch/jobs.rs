//! Slow work, on other threads. A pipe or a slow disk can block for ever, and
//! Ctrl-C must still be heard.

use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use life_nostd::Board;

use super::history::Moment;
use crate::files::save::{Saved, Saver};
use crate::files::{open, typed_path};
use crate::report::{Words, opening, shown, tr};

/// If it is dropped, the thread goes on by itself.
pub type Job = JoinHandle<Done>;

/// What came of a job. Each `String` is ready to show.
pub enum Done {
    Saved(Saved, Moment),
    NotSaved(String),
    /// A name, the board, and the notes on it.
    Opened(String, Box<Board>, Vec<String>),
    Said(String),
}

/// Saves to the game's own file, or else to one that was `typed`.
pub fn save(saver: Arc<Mutex<Saver>>, board: Board, moment: Moment, typed: Option<String>) -> Job {
    thread::spawn(move || {
        let saved = match (saver.try_lock(), typed) {
            (Ok(mut saver), None) => saver.save(&board),
            (Ok(mut saver), Some(path)) => saver.save_as(&board, &path),
            // A typed name is a new file, so it need not wait for a save that is stuck.
            (Err(_), Some(path)) => Saver::new(path.as_ref(), None).save_as(&board, &path),
            (Err(_), None) => {
                return Done::NotSaved(tr!(
                    "The last save has not ended",
                    "A última gravação não terminou"
                ));
            }
        };
        match saved {
            Ok(saved) => Done::Saved(saved, moment),
            Err(failure) => Done::NotSaved(failure.words()),
        }
    })
}

pub fn read_paste(text: String) -> Job {
    thread::spawn(move || {
        let name = tr!("paste", "colagem");
        match opening::worded(&name, open::text(text.as_bytes(), Default::default())) {
            Ok((board, notes)) => Done::Opened(name, board.into(), notes),
            Err(error) => Done::Said(tr!(
                "Not a pattern that can be stamped. {error:#}",
                "Não é um padrão que se possa carimbar. {error:#}"
            )),
        }
    })
}

pub fn read_file(typed: &str) -> Job {
    let path = typed_path(typed);
    thread::spawn(move || {
        let name = shown(&path);
        let short_name = shown(path.file_name().unwrap_or_default());
        // A reader of a terminal would take the player's keys, and one that was
        // left waiting at a pipe could swallow a save.
        if is_stream(&path) {
            return Done::Said(tr!(
                "{name}: this is a pipe or a device, not a file",
                "{name}: não é um arquivo comum"
            ));
        }
        match opening::worded(&name, open::file(&path, Default::default())) {
            Ok((board, notes)) => Done::Opened(short_name, board.into(), notes),
            Err(error) => Done::Said(format!("{error:#}")),
        }
    })
}

/// Whether this is a pipe or a device, where a save may never end.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir())
}
