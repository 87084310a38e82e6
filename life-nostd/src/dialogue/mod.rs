//! The s/n game: the same conversation on a desktop and on a serial line.

mod command;
mod console;
mod line;
mod paste;
mod platform;
mod watch;

use core::fmt;

use crate::decimal::decimal;
use crate::{Board, Format, Pattern, PortError, Store, explain};
use command::{Command, UNKNOWN};
use console::{Console, Outcome};
use line::Line;
pub use platform::{Memory, Platform};

/// Why a game ended without being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayError<P, S> {
    /// The console failed.
    Port(PortError<P>),
    /// The last save failed.
    Save(S),
}

impl<P, S> From<PortError<P>> for PlayError<P, S> {
    fn from(error: PortError<P>) -> Self {
        Self::Port(error)
    }
}

impl<P: fmt::Display, S: fmt::Display> fmt::Display for PlayError<P, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Port(error) => error.fmt(f),
            Self::Save(error) => error.fmt(f),
        }
    }
}

impl<P: core::error::Error, S: core::error::Error> core::error::Error for PlayError<P, S> {}

/// Prints the board and takes commands, until `n` saves the game.
///
/// The end of the input counts as `n`. On a [serial](Platform::SERIAL) console
/// `n` does not end the game, and a failed save is reported there.
///
/// `spare` is overwritten. A paste is read into it, so that a bad one cannot
/// harm the game.
pub fn play<P: Platform, S: Store>(
    platform: P,
    store: &mut S,
    board: &mut Board,
    spare: &mut Board,
) -> Result<(), PlayError<P::Error, S::Error>> {
    let console = Console::new(platform);
    let mut game = Game {
        console,
        board,
        spare,
    };
    game.show()?;
    loop {
        let command = game.ask()?;
        match command {
            None | Some(Command::Save) => {
                let last = command.is_none() || !P::SERIAL;
                match store.save(game.board) {
                    Ok(place) => writeln!(game.console, "Saved {place}")?,
                    Err(error) if last => return Err(PlayError::Save(error)),
                    Err(error) => writeln!(game.console, "error: not saved: {error}")?,
                }
                if last {
                    return Ok(game.console.flush()?);
                }
            }
            Some(command) => game.obey(command)?,
        }
    }
}

const HELP: &str = "\
s                the next generation (also sim, y, yes)
s N              advance N generations
n                save (also no, nao)
load             read a pasted board or pattern file
dump             print the board file
pattern [NAME]   load a built-in pattern, or list them
explain          show the rule that decides each cell
explain ROW COL  explain one cell, counted from 1
help             this list";

const SERIAL_HELP: &str = "\
watch            animate until a key is pressed
mem              report RAM use
Ctrl-C           stop a long run, or abandon a paste";

struct Game<'a, P> {
    console: Console<P>,
    board: &'a mut Board,
    spare: &'a mut Board,
}

impl<P: Platform> Game<'_, P> {
    /// Prompts for a command. `None` is the end of the input.
    #[inline(never)] // The line's buffer is then off the stack while the command runs.
    fn ask(&mut self) -> Outcome<Option<Command>, P> {
        // A whole line, so that the answer starts on a new one even from a pipe.
        let quit = if P::SERIAL { "" } else { " and quit" };
        writeln!(
            self.console,
            "Type s for the next generation, n to save{quit}, or help."
        )?;
        self.console.flush()?;
        let line = Line::read(&mut self.console)?;
        Ok(line.map(|line| line.text().map_or(UNKNOWN, Command::parse)))
    }

    fn obey(&mut self, command: Command) -> Outcome<(), P> {
        let Self {
            console,
            board,
            spare,
        } = self;
        match command {
            Command::Nothing | Command::Save => Ok(()),
            Command::Mistake(message) => writeln!(console, "{message}"),
            Command::Step(generations) => {
                if !console.platform.advance(board, generations, spare) {
                    writeln!(console, "Stopped.")?;
                }
                self.show()
            }
            Command::Load if paste::load(console, spare)? => {
                board.clone_from(spare);
                self.show()
            }
            Command::Load => Ok(()),
            Command::Dump => {
                write!(console, "{}", Format::Board.display(board))?;
                let warn = |loss| writeln!(console, "warning: a board file loses {loss}");
                Format::Board.loss(board).map_or(Ok(()), warn)
            }
            Command::ListPatterns => {
                (Pattern::all().iter()).try_for_each(|pattern| writeln!(console, "{pattern}"))
            }
            Command::Pattern(pattern) => match pattern.load(board, None) {
                Ok(()) => self.show(),
                Err(error) => writeln!(console, "error: {error}"),
            },
            Command::Explain => write!(console, "{}", fmt::from_fn(|f| explain::board(f, board))),
            Command::ExplainCell(row, col) => {
                let [row, col] =
                    [row, col].map(|n| usize::try_from(n).unwrap_or(0).wrapping_sub(1));
                if !board.size().contains(row, col) {
                    let size = board.size();
                    return writeln!(
                        console,
                        "error: no such cell on this {size} board; count from 1"
                    );
                }
                write!(
                    console,
                    "{}",
                    fmt::from_fn(|f| explain::cell(f, board, row, col))
                )
            }
            Command::Help if P::SERIAL => writeln!(console, "{HELP}\n{SERIAL_HELP}"),
            Command::Help => writeln!(console, "{HELP}"),
            Command::Watch if P::SERIAL => {
                watch::watch(console, board, spare)?;
                self.status()
            }
            Command::Watch => writeln!(
                console,
                "That is for serial consoles. Save, then run: life watch FILE"
            ),
            Command::Memory => match console.platform.memory() {
                Some(Memory {
                    statics,
                    stack_peak,
                    stack_size,
                }) => writeln!(
                    console,
                    "static RAM: {} bytes\nstack peak: {} of {} bytes",
                    decimal(statics),
                    decimal(stack_peak),
                    decimal(stack_size)
                ),
                None => writeln!(console, "Memory is measured only on a microcontroller."),
            },
        }
    }

    fn show(&mut self) -> Outcome<(), P> {
        write!(self.console, "{}", Format::Frame.display(self.board))?;
        self.status()
    }

    fn status(&mut self) -> Outcome<(), P> {
        self.spare.clone_from(self.board);
        self.spare.step();
        let population = self.board.population();
        let remark = match population {
            0 => ": died out",
            _ if self.spare.same_cells(self.board) => ": still life",
            _ => "",
        };
        let (generation, population) = (decimal(self.board.generation()), decimal(population));
        writeln!(
            self.console,
            "Generation {generation}, population {population}{remark}"
        )
    }
}
