//! The obvious step, one cell at a time. Read this before the fast ones, which
//! are tested against it.

use super::{Board, Edges};

impl Board {
    /// How many of the eight cells around this one are alive; 0 off the board.
    ///
    /// On a wrapped board under three cells across, one cell can be a
    /// neighbour in several directions, and counts once for each.
    pub fn neighbours(&self, row: usize, col: usize) -> u8 {
        if !self.size().contains(row, col) {
            return 0;
        }
        let mut count = 0;
        for down in [-1, 0, 1] {
            for right in [-1, 0, 1] {
                if (down, right) != (0, 0) && self.get_beside(row, col, down, right) {
                    count += 1;
                }
            }
        }
        count
    }

    /// Writes the next generation into `next`, cell by cell.
    ///
    /// It needs a second board, and is far slower than
    /// [`step`](Self::step).
    pub fn step_plain(&self, next: &mut Self) {
        next.clone_from(self);
        next.count_generation();
        for row in 0..self.size().rows() {
            for col in 0..self.size().cols() {
                let neighbours = self.neighbours(row, col);
                let alive = self.get(row, col);
                // The rule is in rule.rs. Conway's is `neighbours == 3 || (neighbours == 2 && alive)`.
                next.set(row, col, self.rule().next(alive, neighbours));
            }
        }
    }

    /// The cell up to one place away from a cell of the board.
    pub(crate) fn get_beside(&self, row: usize, col: usize, down: isize, right: isize) -> bool {
        let wraps = self.edges == Edges::Wrap;
        // As with C's unsigned numbers, one before 0 is `usize::MAX`. Like any place off the
        // board it is dead, unless the edges wrap: then it is the far side.
        let moved = |from: usize, by: isize, side: usize| match from.wrapping_add_signed(by) {
            usize::MAX if wraps => side - 1,
            to if to == side && wraps => 0,
            to => to,
        };
        self.get(
            moved(row, down, self.size.rows()),
            moved(col, right, self.size.cols()),
        )
    }
}
