//! Computes the generations that are to be written, one at a time.

use std::convert::Infallible;

use life_nostd::{Board, Size};

use super::Settings;
use super::plan::Plan;
use crate::report::progress::Progress;

/// They can be gone through more than once, and are computed anew each time.
pub struct Frames {
    pub first: Board,
    later: u64,
    every: u64,
    skip: bool,
    /// Frames on a terminal are their own progress, and a bar would be in their way.
    on_terminal: bool,
}

impl Frames {
    /// Where only the last generation is wanted, this computes it.
    pub fn new(mut board: Board, plan: &Plan, settings: &Settings, on_terminal: bool) -> Self {
        let (generations, skip) = (settings.generations, settings.skip);
        if plan.every.is_none() {
            advance(
                &mut board,
                generations,
                skip,
                &mut Progress::new(Some(generations)),
            );
        }
        Self {
            first: board,
            later: plan.later_frames,
            every: plan.every.map_or(0, u64::from),
            skip,
            on_terminal,
        }
    }

    pub fn try_for_each<E>(&self, mut take: impl FnMut(&Board) -> Result<(), E>) -> Result<(), E> {
        let mut board = self.first.clone();
        let mut progress = Progress::new(Some(self.later * self.every));
        take(&board)?;
        for frame in 1..=self.later {
            advance(&mut board, self.every, self.skip, &mut progress);
            if self.on_terminal {
                progress.hide();
            }
            progress.reach(frame * self.every);
            take(&board)?;
        }
        Ok(())
    }

    /// The cells that are alive in any frame, and perhaps those about to be born.
    pub fn ever_alive(&self, with_births: bool) -> Board {
        let mut ever_alive = Board::new(self.first.size());
        let Ok(()) = self.try_for_each(|board| {
            ever_alive.place(board, 0, 0);
            if with_births {
                let mut next = board.clone();
                next.step();
                ever_alive.place(&next, 0, 0);
            }
            Ok::<_, Infallible>(())
        });
        ever_alive
    }
}

fn advance(board: &mut Board, generations: u64, skip: bool, progress: &mut Progress) {
    if skip {
        let spare = &mut Board::new(Size::ZERO);
        life_nostd::advance(board, generations, spare, |board| progress.step(board));
    } else {
        (0..generations).for_each(|_| progress.step(board));
    }
}
