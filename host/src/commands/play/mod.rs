//! The s/n game: drives the core's dialogue with stdin, stdout and files.

mod console;

use std::io::{self, ErrorKind, IsTerminal};
use std::mem;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use embedded_io::Write;
use life_nostd::{Board, Dialogue, Need, Options, PortError, Size, is_command};

use super::Outcome;
use super::guard::{SharedJournal, confirm_output, guard};
use super::signals::Signal;
use super::source::Source;
use crate::files::save::earlier::Unsaved;
use crate::files::save::{self, Failure, Saved, Saver};
use crate::files::{dropped_path, open};
use crate::report::{Words, language, opening, print, say, stdout_failed, tr, window};
use console::Console;

/// Room for `open` and the longest path that Linux takes.
const LINE: usize = 4200;

pub struct Settings {
    pub source: Source,
    /// Where `n` saves.
    pub output: Option<PathBuf>,
}

struct Game<'a> {
    dialogue: Dialogue<'a, Console, LINE>,
    saver: Saver,
    journal: SharedJournal,
    /// The board as the player last saw it.
    shown: Board,
    is_over: bool,
}

pub fn play(settings: &Settings) -> Result<Outcome> {
    let output = settings.output.as_deref();
    let saver = match settings.source.file() {
        // It was dropped on the program, so the player has not chosen the current folder.
        Some(file) if output.is_none() && window::is_own() => Saver::beside(file),
        _ => Saver::new(settings.source.name(), output),
    };
    let board = settings.source.open()?;
    confirm_output("life", settings.source.file(), output)?;
    let journal = SharedJournal::default();
    if !io::stdin().is_terminal() {
        return converse(board, saver, journal);
    }
    let shared = journal.clone();
    let game = move || converse(board, saver, shared);
    guard(&journal, game, leave)?.unwrap_or_else(|signal| Ok(signal.into()))
}

fn leave(unsaved: Option<Unsaved>) {
    if let Some(unsaved) = unsaved {
        // The cursor may stand after `^C`, or in a line that was being typed.
        say(format!("\n{}", unsaved.words()));
    }
}

fn converse(mut board: Board, saver: Saver, journal: SharedJournal) -> Result<Outcome> {
    let mut options = Options::terminal(language());
    options.open_and_quit = true;
    options.more_help = tr!(
        "To see a game move, and to draw on it, save it and run: life watch FILE\n",
        "Para ver o jogo animado e desenhar nele, salve e execute: life watch ARQUIVO\n"
    )
    .leak();
    // A run that is given whole can jump over the board's cycle.
    options.slice = u64::MAX;
    let shown = board.clone();
    let spare = &mut Board::new(Size::ZERO);
    let mut dialogue = Dialogue::new(Console::new(), &options, &mut board, spare);
    dialogue.stir(fastrand::u32(..));
    let mut game = Game {
        dialogue,
        saver,
        journal,
        shown,
        is_over: false,
    };

    let Err(error) = game.run() else {
        return game.check_output().map(|()| Outcome::Done);
    };
    let is_terminal = game.dialogue.platform().is_terminal;
    match error.downcast_ref::<PortError<io::Error>>() {
        Some(PortError::Failed(_)) if is_terminal => Ok(Signal::HANG_UP.into()),
        Some(PortError::Failed(cause)) => Err(game.give_up(cause)),
        _ => Err(error),
    }
}

impl Game<'_> {
    fn run(&mut self) -> Result<()> {
        self.dialogue.show()?;
        while !self.is_over {
            self.dialogue.platform().send();
            let need = self.dialogue.need();
            self.dialogue.platform().is_pasting = need == Need::Paste;
            match need {
                Need::Work => self.dialogue.tick(0)?,
                Need::Paste => self.dialogue.paste()?,
                Need::Save => self.save()?,
                Need::Open => self.open()?,
                Need::End => self.is_over = true,
                _ => self.dialogue.read()?,
            }
            // A script is its own record.
            if self.dialogue.take_change() && self.dialogue.platform().is_terminal {
                self.write_edit(need);
                self.tell_trouble();
            }
        }
        Ok(())
    }

    /// Writes what has changed in meeting `need`, if it is an edit. A paste is one.
    /// A file, a pattern, a soup or a later generation can be had again.
    fn write_edit(&mut self, need: Need) {
        let is_replaced = mem::take(&mut self.dialogue.platform().is_replaced);
        let board = self.dialogue.board();
        let mut journal = self.journal.lock();
        match need {
            Need::Paste => journal.keep(board),
            Need::Work | Need::Open => journal.lift_pen(),
            _ if is_replaced => journal.lift_pen(),
            _ if *board != self.shown => journal.draw(board),
            _ => {}
        }
        journal.write();
        self.shown.clone_from(board);
    }

    fn tell_trouble(&mut self) {
        let trouble = self.journal.lock().take_trouble();
        if let Some(trouble) = trouble {
            self.dialogue.platform().send();
            say(trouble.words());
        }
    }

    /// A closed pipe is no error: its reader has had enough.
    fn check_output(&mut self) -> Result<()> {
        match self.dialogue.platform().output_error.take() {
            Some(error) if error.kind() != ErrorKind::BrokenPipe => bail!(cannot_write(&error)),
            _ => Ok(()),
        }
    }

    fn save(&mut self) -> Result<()> {
        let mut result = self.save_to(None);
        loop {
            let error = match result {
                Ok(saved) => return self.finish(&saved),
                Err(error) => error,
            };
            // The next line of a script was not written as a file's name.
            if !self.dialogue.platform().has_typist() {
                return Err(self.print_instead(&error));
            }
            say(error.words());
            say(tr!(
                "Type another path to save to, or press Enter to play on:",
                "Digite outro caminho para salvar, ou tecle Enter para continuar jogando:"
            ));
            result = match self.dialogue.platform().typed_line() {
                None => Err(error),
                Some(line) if line.is_empty() || is_command(&line) => {
                    return Ok(self.dialogue.obey(&line)?);
                }
                Some(line) => self.save_to(Some(&line)),
            };
        }
    }

    /// Saves to a path that was `typed`, or else to the game's own file.
    fn save_to(&mut self, typed: Option<&str>) -> Result<Saved, Failure> {
        let save = |board: &Board| match typed {
            Some(path) => self.saver.save_as(board, path),
            None => self.saver.save(board),
        };
        let saved = self.journal.lock().save(self.dialogue.board(), save);
        self.tell_trouble();
        saved
    }

    fn finish(&mut self, saved: &Saved) -> Result<()> {
        self.is_over = true;
        saved.loss.iter().for_each(|loss| say(loss.words()));
        self.tell(&saved.words())?;
        let console = self.dialogue.platform();
        console.send();
        if console.output_error.is_some() && saved.spared.is_some() {
            say(saved.words());
        }
        Ok(())
    }

    /// Puts a game that could not be saved on stdout. It is among the earlier games too.
    fn print_instead(&mut self, failure: &Failure) -> anyhow::Error {
        let board = self.dialogue.board();
        let mut message = failure.words();
        if print(&save::encode(board, save::lossless_format(board))).is_ok() {
            message += &tr!(
                "\nThe game is not saved, so its file went to stdout.",
                "\nO jogo não foi salvo. Para você não perdê-lo, o tabuleiro foi escrito na tela \
                 (ou no lugar para onde você mandou o resultado)."
            );
        }
        self.last_words(message)
    }

    /// No more commands can be taken, and one of them may have been `n`.
    fn give_up(&mut self, cause: &io::Error) -> anyhow::Error {
        let message = match &self.dialogue.platform().output_error {
            Some(error) => cannot_write(error),
            None => {
                let cause = cause.words();
                tr!(
                    "cannot read stdin: {cause}",
                    "não foi possível ler os comandos: {cause}"
                )
            }
        };
        self.journal.lock().keep(self.dialogue.board());
        self.tell_trouble();
        self.last_words(message)
    }

    /// Adds where the game is kept. At a terminal, the guard says that.
    fn last_words(&mut self, message: String) -> anyhow::Error {
        let is_guarded = self.dialogue.platform().is_terminal;
        match self.journal.lock().unsaved() {
            Some(unsaved) if !is_guarded => anyhow!("{message}\n{}", unsaved.words()),
            _ => anyhow!(message),
        }
    }

    fn open(&mut self) -> Result<()> {
        let path = dropped_path(self.dialogue.file_name());
        let saver = Saver::beside(&path);
        let opened = open::file(&path, Default::default());
        match opening::worded(&opening::name(&path), opened) {
            Ok((board, notes)) => {
                notes.iter().try_for_each(|note| self.tell(note))?;
                self.saver = saver;
                Ok(self.dialogue.opened(Some(&board))?)
            }
            Err(error) => {
                self.tell(&tr!("error: {error}", "erro: {error}"))?;
                Ok(self.dialogue.opened(None)?)
            }
        }
    }

    /// Prints a line among the dialogue's own.
    fn tell(&mut self, line: &str) -> io::Result<()> {
        self.dialogue
            .platform()
            .write_all(format!("{line}\n").as_bytes())
    }
}

fn cannot_write(cause: &io::Error) -> String {
    format!("{}: {}", stdout_failed(), cause.words())
}
