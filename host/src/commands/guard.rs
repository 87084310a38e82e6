//! Ends a game in good order, whatever the terminal does.
//!
//! A game can be stuck in a read or a write for ever. So it runs on a thread of
//! its own, and the main thread stands by to hear a signal.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::signals::{self, Signal};
use crate::files::save::atomic::is_stream;
use crate::files::save::earlier::{Journal, Unsaved};
use crate::files::save::is_same_file;
use crate::report::{language_flag, quoted, say, shown, tr, window};

/// How long after a signal the terminal has to take the last words.
const LAST_WORDS: Duration = Duration::from_secs(2);

/// A game's journal, which its guard reads at the end.
#[derive(Clone, Default)]
pub struct SharedJournal(Arc<Mutex<Journal>>);

impl SharedJournal {
    /// The guard waits for this lock, so never hold it while using the terminal.
    pub fn lock(&self) -> MutexGuard<'_, Journal> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Runs the game until it returns, panics or a signal comes. Then `leave` is called,
/// with where any unsaved edits are.
pub fn guard<T: Send + 'static>(
    journal: &SharedJournal,
    game: impl FnOnce() -> T + Send + 'static,
    leave: impl FnOnce(Option<Unsaved>),
) -> io::Result<Result<T, Signal>> {
    let (sender, endings) = mpsc::channel();
    let other = sender.clone();
    signals::listen(signals::ENDING, move |signal| {
        let is_playing = other.send(Err(signal)).is_ok();
        // A window of the program's own stays until it is closed, or until another Ctrl-C.
        if is_playing && window::is_own() {
            return;
        }
        signal.obey_after(LAST_WORDS);
    })?;
    let play = move || _ = sender.send(Ok(catch_unwind(AssertUnwindSafe(game))));
    thread::Builder::new().spawn(play)?;
    let ending = endings.recv().expect("the game always sends its ending");

    // The lock is never given back, so a game that is still running begins no other file.
    let mut journal = ManuallyDrop::new(journal.lock());
    leave(journal.unsaved());
    Ok(ending.map(|played| played.unwrap_or_else(|panic| resume_unwind(panic))))
}

/// Asks a player at a terminal whether `-o` may replace a file that the game is not from.
/// A refusal says how to open that file with the same `command`.
pub fn confirm_output(command: &str, source: Option<&Path>, output: Option<&Path>) -> Result<()> {
    let is_other = |output: &&Path| !source.is_some_and(|source| is_same_file(source, output));
    let at_risk = output.filter(|output| output.is_file() && !is_stream(output));
    let Some(output) = at_risk.filter(is_other) else {
        return Ok(());
    };
    if !io::stdin().is_terminal() {
        return Ok(());
    }
    let name = shown(output);
    let argument = quoted(output);
    let resume = format!("{command} {argument} -o {argument}{}", language_flag());
    say(tr!(
        "{name} already exists, and saving this game will replace it. Play anyway? (y/n)",
        "{name} já existe, e será substituído ao salvar este jogo. Jogar mesmo assim? (y = sim, n = não)"
    ));
    let mut answer = String::new();
    let _ = io::stdin().read_line(&mut answer);
    // Not `s`, in any language: that is the line that a player types most.
    ensure!(
        ["y", "yes"].contains(&answer.trim().to_lowercase().as_str()),
        tr!(
            "{name} is left as it is. To go on with its game: {resume}",
            "{name} ficou como estava. Para continuar o jogo dele: {resume}"
        )
    );
    Ok(())
}
