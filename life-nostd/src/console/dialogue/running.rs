//! What goes on between commands: a long run, or the animation.

use super::{Dialogue, State};
use crate::console::animation::{STOP, status_line};
use crate::console::port::PortResult;
use crate::console::reply::Reply;
use crate::console::{Platform, Window};

impl<P: Platform, const LINE: usize> Dialogue<'_, P, LINE> {
    pub(super) fn run_slice(&mut self, generations: u64) -> PortResult<P> {
        self.changed = true;
        let slice = generations.min(self.port.options.slice.max(1));
        let generations_left = generations - slice;
        let platform = &mut self.port.platform;
        let is_whole = platform.advance(self.board, slice, self.spare);
        if !is_whole || (generations_left > 0 && platform.interrupted()) {
            self.stop()?;
            self.prompt()
        } else if generations_left == 0 {
            self.show()
        } else {
            self.state = State::Running { generations_left };
            Ok(())
        }
    }

    /// Tells a run that the board repeats every `period` generations from here on, so
    /// that it jumps over the whole turns that are left.
    pub fn skip_cycles(&mut self, period: u64) {
        if let State::Running { generations_left } = &mut self.state
            && let Some(rest) = generations_left.checked_rem(period)
        {
            let skipped = core::mem::replace(generations_left, rest) - rest;
            let generation = self.board.generation().saturating_add(skipped);
            self.board.set_generation(generation);
        }
    }

    /// Ends a run or the animation, if there is one, and says where it got to.
    pub(super) fn stop(&mut self) -> PortResult<P> {
        match core::mem::replace(&mut self.state, State::Prompt) {
            State::Running { .. } => {
                self.port.say(Reply::Stopped)?;
                self.print_board()
            }
            State::Watching { .. } => {
                self.port.print(&|f| f.write_str(STOP))?;
                self.print_status()
            }
            State::Prompt | State::Waiting(_) => Ok(()),
        }
    }

    pub(super) fn animate(&mut self, old: Window, is_drawn: bool) -> PortResult<P> {
        self.spare.clone_from(self.board);
        self.port.platform.step_board(self.board);
        self.changed = true;
        let mut window = old;
        window.follow(self.board);
        self.draw_animation(is_drawn.then_some(old), window)
    }

    /// `old` is the window on `spare` that the screen shows now.
    pub(super) fn draw_animation(&mut self, old: Option<Window>, window: Window) -> PortResult<P> {
        self.state = State::Watching {
            window,
            is_drawn: true,
        };
        let options = self.port.options;
        let board = &*self.board;
        let shown = options.frames.then_some(window);
        if let Some(draw) = options.watch.filter(|_| options.frames) {
            let old = old.map(|old| (&*self.spare, old));
            self.port.print(&|f| draw(f, old, board, window))?;
        }
        let part = shown.filter(|window| window.size() != board.size());
        let status = Reply::Watching(board.generation(), part);
        self.port
            .print(&|f| status_line(f, shown, &|f| (options.reply)(f, status)))?;
        self.port.flush()
    }
}
