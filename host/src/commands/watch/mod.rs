//! `life watch`: the full-screen player and editor. `docs/watch.md` is its manual.
//!
//! ```text
//!   terminal ──► keyboard ──► input ──► session ──► editor ──► draw ──► terminal
//! ```

mod draw;
mod editor;
mod event_loop;
mod game;
mod help;
mod history;
mod identify;
mod input;
mod keyboard;
mod reading;
mod region;
mod session;
mod stamp;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::{env, mem};

use anyhow::{Context, Result, bail, ensure};

use super::Outcome;
use super::guard::{SharedJournal, confirm_output, guard};
use super::signals::Signal;
use super::source::Source;
use crate::files::save::atomic::is_stream;
use crate::files::save::earlier::Unsaved;
use crate::files::save::{Saved, Saver};
use crate::report::{Words, ascii, print, say, shown, tr};
use draw::Look;
use editor::Editor;
use game::Game;
use keyboard::Keyboard;
use session::{Ending, Session};
use terminal::Screen;

pub struct Settings {
    pub source: Source,
    /// Where `n` saves.
    pub output: Option<PathBuf>,
    pub ascii: bool,
}

pub fn watch(settings: &Settings) -> Result<Outcome> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        tr!(
            "life watch needs a terminal; use `life run` with pipes and files",
            "life watch precisa de um terminal; com arquivos e redirecionamentos, use `life run`"
        )
    );
    let source = &settings.source;
    let output = settings.output.as_deref();
    // A save there could wait for ever, or go to a screen that is about to be wiped.
    if let Some(output) = output.filter(|output| is_stream(output)) {
        bail!(reading::not_a_file(&shown(output)));
    }
    let saver = Saver::new(source.name(), output);
    let (board, notes) = source.open_with_notes()?;
    confirm_output("life watch", source.file(), output)?;

    let look = Look {
        colour: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        ascii: settings.ascii || ascii::suits_locale(),
    };
    let failed = || tr!("the terminal failed", "o terminal falhou");
    let journal = SharedJournal::default();
    let area = terminal::area().with_context(failed)?;
    let mut editor = Editor::new(Game::new(board, journal.clone()), area);
    editor.message = (!notes.is_empty()).then(|| notes.join("\n"));
    let mut session = Session::new(editor, saver);

    let play = move || -> io::Result<_> {
        let mut screen = Screen::open()?;
        let keyboard = Keyboard::start()?;
        let ending = event_loop::run(&mut screen, &keyboard, &mut session, look);
        let ending = ending.unwrap_or(Ending::Stopped(Signal::HANG_UP));
        Ok((ending, session.to_repeat))
    };
    let (ending, to_repeat) = match guard(&journal, play, |unsaved| leave(unsaved, look))? {
        Ok(played) => played.with_context(failed)?,
        Err(signal) => return Ok(signal.into()),
    };

    if let Some(detour) = to_repeat.detour {
        say(for_terminal(detour.words() + ".", &detour.to, look));
    }
    let where_saved = |saved: &Saved| for_terminal(saved.words(), &saved.path, look);
    to_repeat.saves.iter().map(where_saved).for_each(say);
    match ending {
        Ending::Quit => {}
        Ending::Stopped(signal) => return Ok(signal.into()),
        Ending::Saved(saved) => {
            if let Some(loss) = saved.loss {
                say(for_terminal(loss.words(), &saved.path, look));
            }
            print((where_saved(&saved) + "\n").as_bytes())?;
        }
    }
    Ok(Outcome::Done)
}

fn leave(unsaved: Option<Unsaved>, look: Look) {
    // After a signal the game may still be running, and must draw no more.
    mem::forget(io::stdout().lock());
    terminal::give_back();
    if let Some(unsaved) = unsaved {
        let path = match unsaved {
            Unsaved::In(path) => path,
            Unsaved::OnlyInMemory(_) => Path::new(""),
        };
        say(for_terminal(unsaved.words(), path, look));
    }
}

/// Text about a file keeps its accents if the name has any, or the name would be wrong.
fn for_terminal(text: String, path: &Path, look: Look) -> String {
    if look.ascii && path.as_os_str().is_ascii() {
        ascii::fold(&text)
    } else {
        text
    }
}
