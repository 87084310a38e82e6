//! What goes on between commands: a long run, or the animation.

use super::animation::{STOP, status_line};
use super::dialogue::{Dialogue, State};
use super::port::Outcome;
use super::reply::Reply;
use super::{Platform, Window};

impl<P: Platform, const LINE: usize> Dialogue<'_, P, LINE> {
    pub(super) fn run_slice(&mut self, left: u64) -> Outcome<P> {
        self.changed = true;
        let slice = left.min(self.port.options.slice.max(1));
        let (platform, left) = (&mut self.port.platform, left - slice);
        if !platform.advance(self.board, slice, self.spare) || (left > 0 && platform.interrupted())
        {
            self.stop()?;
            self.prompt()
        } else if left == 0 {
            self.show()
        } else {
            self.state = State::Running { left };
            Ok(())
        }
    }

    /// Ends a run or the animation, if there is one, and says where it got to.
    pub(super) fn stop(&mut self) -> Outcome<P> {
        match core::mem::replace(&mut self.state, State::Prompt) {
            State::Running { .. } => {
                self.port.say(Reply::Stopped)?;
                self.frame()
            }
            State::Watching(_) => {
                self.port.print(&|f| f.write_str(STOP))?;
                self.status()
            }
            State::Prompt | State::Waiting(_) => Ok(()),
        }
    }

    pub(super) fn animate(&mut self, old: Window) -> Outcome<P> {
        self.spare.clone_from(self.board);
        self.port.platform.step_board(self.board);
        self.changed = true;
        let mut window = old;
        window.follow(self.board);
        self.draw(Some(old), window)
    }

    /// `old` is the window on `spare` that the screen shows now.
    pub(super) fn draw(&mut self, old: Option<Window>, window: Window) -> Outcome<P> {
        self.state = State::Watching(window);
        let (options, board) = (self.port.options, &*self.board);
        if let Some(draw) = options.watch {
            let old = old.map(|old| (&*self.spare, old));
            self.port.print(&|f| draw(f, old, board, window))?;
        }
        let part = Some(window).filter(|window| window.size() != board.size());
        let status = Reply::Watching(board.generation(), part);
        self.port
            .print(&|f| status_line(f, window, &|f| (options.reply)(f, status)))?;
        self.port.flush()
    }
}
