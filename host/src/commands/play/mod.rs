//! The s/n game: drives the core's dialogue with stdin, stdout and files.

mod console;

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use embedded_io::Write;
use life_nostd::{Board, Dialogue, Need, Options, PortError, Size, is_command};

use super::source::Source;
use crate::files::save::{self, Failure, Saved, Saver};
use crate::files::{open, typed_path};
use crate::report::{Words, language, opening, print, say, stdout_failed, tr};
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
    /// The file that the game came from, or else a name for it.
    source: PathBuf,
    saver: Saver,
    is_over: bool,
}

pub fn play(settings: &Settings) -> Result<()> {
    let source = settings.source.name().to_owned();
    let saver = Saver::new(&source, settings.output.as_deref());
    let (board, spare) = (&mut settings.source.open()?, &mut Board::new(Size::ZERO));

    let mut options = Options::terminal(language());
    options.open_and_quit = true;
    options.more_help = tr!(
        "To see a game move, and to draw on it, save it and run: life watch FILE\n",
        "Para ver o jogo animado e desenhar nele, salve e execute: life watch ARQUIVO\n"
    )
    .leak();
    // A run that is given whole can jump over the board's cycle.
    options.slice = u64::MAX;
    let mut dialogue = Dialogue::new(Console::new(), &options, board, spare);
    dialogue.stir(fastrand::u32(..));
    let mut game = Game {
        dialogue,
        source,
        saver,
        is_over: false,
    };

    if let Err(error) = game.run() {
        return Err(match error.downcast::<PortError<io::Error>>() {
            Ok(PortError::Failed(cause)) => game.give_up(&cause),
            Ok(stalled) => stalled.into(),
            Err(error) => error,
        });
    }
    match game.dialogue.platform().output_error.take() {
        Some(error) if error.kind() != ErrorKind::BrokenPipe => {
            bail!(cannot_write(&error))
        }
        _ => Ok(()),
    }
}

impl Game<'_> {
    fn run(&mut self) -> Result<()> {
        self.dialogue.show()?;
        while !self.is_over {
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
        }
        Ok(())
    }

    fn save(&mut self) -> Result<()> {
        let mut result = self.saver.save(self.dialogue.board());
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
                Some(line) => self.saver.save_as(self.dialogue.board(), &line),
            };
        }
    }

    fn finish(&mut self, saved: &Saved) -> Result<()> {
        self.is_over = true;
        saved.loss.iter().for_each(|loss| say(loss.words()));
        self.tell(&saved.words())?;
        let console = self.dialogue.platform();
        console.flush()?;
        if console.output_error.is_some() && saved.instead_of.is_some() {
            say(saved.words());
        }
        Ok(())
    }

    /// Puts a game that could not be saved on stdout, or else in a rescue file.
    fn print_instead(&self, failure: &Failure) -> anyhow::Error {
        let board = self.dialogue.board();
        let whereabouts = match print(&save::encode(board, save::lossless_format(board))) {
            Ok(()) => tr!(
                "The game is not saved, so its file went to stdout.",
                "O jogo não foi salvo. Para você não perdê-lo, o tabuleiro foi escrito na tela \
                 (ou no lugar para onde você mandou o resultado)."
            ),
            Err(_) => self.rescue(),
        };
        anyhow!("{}\n{whereabouts}", failure.words())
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
        anyhow!("{message}\n{}", self.rescue())
    }

    /// Says where the game went, or why it could not go there.
    fn rescue(&self) -> String {
        match Saver::rescue(&self.source, self.dialogue.board()) {
            Ok(saved) => saved.words(),
            Err(error) => error.words(),
        }
    }

    fn open(&mut self) -> Result<()> {
        let path = path_to_open(self.dialogue.file_name());
        let saver = Saver::beside(&path);
        let opened = open::file(&path, Default::default());
        match opening::worded(&opening::name(&path), opened) {
            Ok((board, notes)) => {
                notes.iter().try_for_each(|note| self.tell(note))?;
                (self.source, self.saver) = (path, saver);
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

/// A terminal quotes or escapes the name of a file that is dropped on it.
fn path_to_open(typed: &str) -> PathBuf {
    let path = typed_path(typed);
    if path.exists() {
        return path;
    }
    let inside = |quote| typed.strip_prefix(quote)?.strip_suffix(quote);
    match inside('\'').or(inside('"')) {
        Some(name) => path_to_open(name),
        None => typed_path(&typed.replace("\\ ", " ")),
    }
}
