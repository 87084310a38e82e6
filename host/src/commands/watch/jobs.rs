//! Saves and reads on other threads. A pipe or a slow disk can block for ever,
//! and Ctrl-C must still be heard.

use std::fs;
use std::panic::resume_unwind;
use std::path::Path;
use std::thread::{self, JoinHandle};

use anyhow::{Result, bail};
use life_nostd::Board;

use crate::files::save::{Failure, Saved, Saver};
use crate::files::{open, typed_path};
use crate::report::{opening, shown, tr};

/// Work on another thread. If it is dropped, the thread goes on by itself.
pub struct Job<T>(JoinHandle<T>);

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(thread::spawn(work))
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    pub fn result(self) -> T {
        self.0.join().unwrap_or_else(|panic| resume_unwind(panic))
    }
}

/// The saver goes with the job, so two saves can never write one file at once.
pub type Saving = Job<(Saver, Result<Saved, Failure>)>;

/// Gives a board and the notes on it, in words.
pub type Reading = Job<Result<(Board, Vec<String>)>>;

/// Saves to the game's own file, or else to one that was `typed`.
pub fn save(mut saver: Saver, board: Board, typed: Option<String>) -> Saving {
    Job::start(move || {
        let saved = match typed {
            Some(path) => saver.save_as(&board, &path),
            None => saver.save(&board),
        };
        (saver, saved)
    })
}

pub fn read_paste(text: String) -> Reading {
    Job::start(move || {
        opening::worded(
            &tr!("paste", "colagem"),
            open::text(text.as_bytes(), None, None),
        )
    })
}

/// Whether a paste was meant as a pattern: it has a header, or is nearly all cells.
pub fn looks_like_pattern(text: &str) -> bool {
    let lines = || text.split(['\r', '\n']).take(200).map(str::trim);
    let is_header = |line: &str| ["x =", "x=", "#Life"].iter().any(|h| line.starts_with(h));
    let body = lines().filter(|line| !line.starts_with(['#', '!']));
    let bytes: Vec<u8> = body.flat_map(str::bytes).take(10_000).collect();
    let is_cell = |byte: &&u8| byte.is_ascii_digit() || b".Oo*Xb$!-_|,[] \t".contains(byte);
    lines().any(is_header) || bytes.iter().filter(is_cell).count() * 10 > bytes.len() * 9
}

pub fn read_file(typed: &str) -> Reading {
    let path = typed_path(typed);
    Job::start(move || {
        let name = shown(&path);
        // A reader of a terminal would take the player's keys, and one that was
        // left waiting at a pipe could swallow a save.
        if is_stream(&path) {
            bail!(tr!(
                "{name}: this is a pipe or a device, not a file",
                "{name}: não é um arquivo comum"
            ));
        }
        opening::worded(&name, open::file(&path, None, None))
    })
}

/// Whether this is a pipe or a device, where a save may never end.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir())
}
