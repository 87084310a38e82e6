//! How the dialogue prints the board and the prompt.

use super::{Dialogue, State};
use crate::console::Platform;
use crate::console::port::PortResult;
use crate::console::reply::Reply;
use crate::formats::write_frame;

impl<P: Platform, const LINE: usize> Dialogue<'_, P, LINE> {
    /// Prints the board, and asks for a command.
    pub fn show(&mut self) -> PortResult<P> {
        self.print_board()?;
        self.prompt()
    }

    pub(super) fn print_board(&mut self) -> PortResult<P> {
        self.changed = true;
        if self.port.options.frames {
            self.port.print(&|f| write_frame(f, self.board))?;
        }
        self.print_status()
    }

    pub(super) fn print_board_and_settings(&mut self) -> PortResult<P> {
        self.print_board()?;
        self.port
            .say(Reply::Settings(self.board.rule(), self.board.edges()))
    }

    pub(super) fn print_status(&mut self) -> PortResult<P> {
        let still = self.is_still();
        self.port.say(Reply::Status {
            generation: self.board.generation(),
            population: self.board.population(),
            still,
        })
    }

    /// Whether a step would change nothing.
    fn is_still(&mut self) -> bool {
        if self.is_paste_in_doubt() {
            // This is slower, but leaves the old game in `spare`.
            let board = &*self.board;
            let size = self.board.size();
            let stays = |row, col| {
                let alive = board.get(row, col);
                board.rule().next(alive, board.neighbours(row, col)) == alive
            };
            return (0..size.rows()).all(|row| (0..size.cols()).all(|col| stays(row, col)));
        }
        self.spare_has_old_game = false;
        self.spare.clone_from(self.board);
        self.port.platform.step_board(self.spare);
        self.spare.same_cells(self.board)
    }

    /// Asks for the next command, giving up whatever was needed.
    pub fn prompt(&mut self) -> PortResult<P> {
        self.state = State::Prompt;
        self.input_ended = false;
        if self.port.platform.take_dropped() {
            self.port.say(Reply::Dropped)?;
        }
        let save_quits = self.port.options.save_quits;
        self.port.say(Reply::Prompt { save_quits })?;
        for piece in self.line.echoes() {
            self.port.echo(piece)?;
        }
        self.port.flush()
    }
}
