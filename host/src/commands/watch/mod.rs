//! `life watch`: the full-screen player and editor. `docs/watch.md` is its manual.
//!
//! ```text
//!   terminal ──► input ──► session ──► editor ──► draw ──► terminal
//!                             └──► jobs
//! ```
//!
//! Whatever can block has a thread of its own: the keyboard, the screen and
//! each file. So the loop in `event_loop` can always answer Ctrl-C.

mod ascii;
mod draw;
mod editor;
mod event_loop;
mod game;
mod help;
mod history;
mod identify;
mod input;
mod jobs;
mod region;
mod session;
mod stamp;
mod terminal;
#[cfg(test)]
mod tests;
mod unsaved;
mod view;

use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use life_nostd::Board;

use super::Outcome;
use super::source::Source;
use crate::files::save::{Saved, Saver};
use crate::report::{Words, print, say, tr};
use draw::Look;
use editor::Editor;
use game::Game;
use session::{Ending, Session};
use terminal::Screen;

/// How long a signal waits for a save to an ordinary file. Windows gives a
/// program five seconds when its console is closed, and the rescue needs some.
const SAVE_PATIENCE: Duration = Duration::from_secs(3);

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
    let name = settings.source.name();
    let saver = Saver::new(name, settings.output.as_deref());
    let board = settings.source.open()?;
    // Opening can be slow, so signals are left alone until there is a game to lose.
    let mut screen = Screen::open().context(tr!("the terminal failed", "o terminal falhou"))?;

    let look = Look {
        colour: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        ascii: settings.ascii || ascii::suits_locale(),
    };
    let patience = match &settings.output {
        Some(path) if jobs::is_stream(path) => Duration::ZERO,
        _ => SAVE_PATIENCE,
    };

    let editor = Editor::new(Game::new(board, name), screen.area());
    let mut session = Session::new(editor, saver, Instant::now());
    let ending = event_loop::run(&mut screen, &mut session, look);
    if matches!(ending, Ending::Signal(_)) {
        session.interrupt(patience);
    }
    let where_saved = |saved: &Saved| for_terminal(saved.words(), &saved.path, look);
    let mut news = Vec::from_iter(session.conflicts.iter().map(where_saved));
    if !matches!(ending, Ending::GiveUp) {
        news.extend(rescue(&session.editor.game, name, look));
    }

    if let Ending::Signal(number) = ending {
        if let Some(Ending::Saved(saved)) = &session.ending {
            news.push(where_saved(saved));
        }
        screen.abandon(move || news.iter().for_each(say));
        return Ok(Outcome::Signal(number));
    }
    screen.close();
    news.iter().for_each(say);
    if let Ending::Saved(saved) = ending {
        if let Some(loss) = saved.loss {
            say(for_terminal(loss.words(), &saved.path, look));
        }
        print((where_saved(&saved) + "\n").as_bytes())?;
    }
    Ok(Outcome::Done)
}

/// Puts each unsaved board in a file, and returns what to tell the player.
fn rescue(game: &Game, name: &Path, look: Look) -> Vec<String> {
    let rescue = |board: &Board| match Saver::rescue(name, board) {
        Ok(saved) => {
            let rescued = match board == game.board() {
                true => tr!(
                    "The unsaved edits were rescued.",
                    "As edições não salvas foram resgatadas."
                ),
                false => tr!(
                    "An earlier drawing was rescued.",
                    "Um desenho anterior foi resgatado."
                ),
            };
            for_terminal(format!("{rescued} {}", saved.words()), &saved.path, look)
        }
        Err(failure) => {
            let failure = failure.words();
            let text = tr!(
                "The unsaved edits could not be rescued: {failure}",
                "Não foi possível resgatar as edições não salvas: {failure}"
            );
            for_terminal(text, name, look)
        }
    };
    // The first file is the one that the player will open.
    let mut boards = Vec::from_iter(game.unsaved_boards());
    boards.sort_by_key(|board| board.population() == 0);
    boards.into_iter().map(rescue).collect()
}

/// Text about a file keeps its accents if the name has any, or the name would be wrong.
fn for_terminal(text: String, path: &Path, look: Look) -> String {
    if look.ascii && path.as_os_str().is_ascii() {
        ascii::fold(&text)
    } else {
        text
    }
}
