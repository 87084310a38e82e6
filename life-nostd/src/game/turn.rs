//! Turns and mirrors a board in place, by swapping pairs of cells.

use super::{Board, Size};

impl Board {
    /// Swaps left and right.
    pub fn flip(&mut self) {
        let cols = self.size.cols();
        for row in 0..self.size.rows() {
            for col in 0..cols / 2 {
                self.swap((row, col), (row, cols - 1 - col));
            }
        }
    }

    /// A quarter turn clockwise: a board of 2×5 becomes one of 5×2.
    ///
    /// ```text
    ///   a b c     rows become     a d     flip     d a
    ///   d e f     columns         b e              e b
    ///                             c f              f c
    /// ```
    pub fn turn(&mut self) {
        let turned = Size::clamped(self.size.cols(), self.size.rows());
        // For now the board is a square that holds both its old shape and its new one.
        let side = turned.rows().max(turned.cols());
        self.size = Size::clamped(side, side);
        for row in 0..side {
            for col in 0..row {
                self.swap((row, col), (col, row));
            }
        }
        self.size = turned;
        self.flip();
    }

    fn swap(&mut self, one: (usize, usize), other: (usize, usize)) {
        let one_is_alive = self.get(one.0, one.1);
        let other_is_alive = self.get(other.0, other.1);
        self.set(one.0, one.1, other_is_alive);
        self.set(other.0, other.1, one_is_alive);
    }
}
