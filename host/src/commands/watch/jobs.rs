//! Slow work, on other threads. A pipe or a slow disk can block for ever, and
//! Ctrl-C must still be heard.

use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use life_nostd::Board;

use super::history::Moment;
use crate::files::open::{self, Note, Opened, Refusal};
use crate::files::save::{Saved, Saver};
use crate::files::typed_path;
use crate::report::{Words, opening, shown, tr};

/// If it is dropped, the thread goes on by itself.
pub type Job = JoinHandle<Done>;

/// What came of a job. Each `String` is ready to show.
pub enum Done {
    Saved(Saved, Moment),
    NotSaved(String),
    /// A name, the board, and the notes on it.
    Opened(String, Box<Board>, String),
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
    let name = tr!("paste", "colagem");
    thread::spawn(move || stamp(name, open::text(text.as_bytes(), Default::default())))
}

pub fn read_file(typed: &str) -> Job {
    let path = typed_path(typed);
    thread::spawn(move || {
        let name = shown(&path);
        // A reader of a terminal would take the player's keys, and one that was
        // left waiting at a pipe could swallow a save.
        if is_stream(&path) {
            return Done::Said(tr!(
                "{name}: this is a pipe or a device, not a file",
                "{name}: não é um arquivo comum"
            ));
        }
        stamp(name, open::file(&path, Default::default()))
    })
}

/// A stamp has no board of its own, so nothing is said of its size.
fn stamp(name: String, opened: Result<Opened, Refusal>) -> Done {
    let words = |note: &Note| match note {
        Note::NoSize(_) => None,
        Note::ReadAs(layout, _) => {
            let layout = layout.words();
            Some(tr!("read as {layout}", "lido como {layout}"))
        }
        note => Some(note.words()),
    };
    match opened {
        Ok(Opened { board, notes, .. }) => {
            let notes = Vec::from_iter(notes.iter().filter_map(words)).join("; ");
            Done::Opened(name, board.into(), explain_flags(notes))
        }
        Err(refusal) => {
            let error = opening::refuse(&name, refusal);
            Done::Said(explain_flags(tr!(
                "Not a pattern that can be stamped. {error}",
                "Não é um padrão que se possa carimbar. {error}"
            )))
        }
    }
}

fn explain_flags(advice: String) -> String {
    match advice.contains(" --") {
        true => tr!(
            "{advice} (after `life watch FILE`)",
            "{advice} (depois de `life watch ARQUIVO`)"
        ),
        false => advice,
    }
}

/// Whether this is a pipe or a device, where a save may never end.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir())
}
