//! Computes the generations that are to be written, one at a time.

use life_nostd::{Board, Size};

use super::plan::Plan;
use crate::report::progress::Progress;

/// The first board, and the plan's later frames. Frames that go to a terminal are
/// their own progress, and a bar would be in their way.
pub fn frames(
    first: &Board,
    plan: &Plan,
    skip: bool,
    on_terminal: bool,
) -> impl Iterator<Item = Board> {
    let mut board = first.clone();
    let every = plan.every.map_or(0, u64::from);
    let mut progress = Progress::new(Some(plan.later_frames * every));
    let later = (1..=plan.later_frames).map(move |frame| {
        advance(&mut board, every, skip, &mut progress);
        if on_terminal {
            progress.hide();
        }
        progress.reach(frame * every);
        board.clone()
    });
    std::iter::once(first.clone()).chain(later)
}

pub fn advance(board: &mut Board, generations: u64, skip: bool, progress: &mut Progress) {
    if skip {
        let spare = &mut Board::new(Size::ZERO);
        life_nostd::advance(board, generations, spare, |board| progress.step(board));
    } else {
        (0..generations).for_each(|_| progress.step(board));
    }
}
