//! Finds when the edge starts to matter. Until then, a board does what the open plane does.

use life_nostd::Board;

/// The generations until a live cell is on the border, if that is at most `limit`.
pub fn first_touch(start: &Board, limit: u64, mut step: impl FnMut(&mut Board)) -> Option<u64> {
    let mut board = start.clone();
    let mut generations = 0;
    loop {
        let bounds = board.bounds()?;
        let size = board.size();
        let below = size.rows() - bounds.top - bounds.size.rows();
        let right = size.cols() - bounds.left - bounds.size.cols();
        let margin = bounds.top.min(bounds.left).min(below).min(right) as u64;
        if margin == 0 {
            return Some(generations);
        }
        // Nothing spreads by more than one cell a generation.
        generations += margin;
        if generations > limit {
            return None;
        }
        (0..margin).for_each(|_| step(&mut board));
    }
}
