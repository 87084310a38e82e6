//! How the dialogue prints the board and the prompt.

use core::fmt::Write;

use super::Platform;
use super::dialogue::{Dialogue, State};
use super::port::Outcome;
use super::reply::Reply;
use crate::formats::write_frame;

impl<P: Platform, const LINE: usize> Dialogue<'_, P, LINE> {
    /// Prints the board, and asks for a command.
    pub fn show(&mut self) -> Outcome<P> {
        self.frame()?;
        self.prompt()
    }

    pub(super) fn frame(&mut self) -> Outcome<P> {
        self.changed = true;
        self.port.print(&|f| write_frame(f, self.board))?;
        self.status()
    }

    pub(super) fn frame_and_settings(&mut self) -> Outcome<P> {
        self.frame()?;
        self.port
            .say(Reply::Settings(self.board.rule(), self.board.edges()))
    }

    pub(super) fn status(&mut self) -> Outcome<P> {
        self.spare.clone_from(self.board);
        self.port.platform.step_board(self.spare);
        self.port.say(Reply::Status {
            generation: self.board.generation(),
            population: self.board.population(),
            still: self.spare.same_cells(self.board),
        })
    }

    /// Asks for the next command, giving up whatever was needed.
    pub fn prompt(&mut self) -> Outcome<P> {
        (self.state, self.input_ended) = (State::Prompt, false);
        let save_quits = self.port.options.save_quits;
        self.port.say(Reply::Prompt { save_quits })?;
        if self.port.options.echo {
            self.port
                .print(&|f| self.line.shown().try_for_each(|key| f.write_char(key)))?;
        }
        self.port.flush()
    }
}
