//! A selected rectangle of cells.

use life_nostd::Board;

use super::view::Cell;

#[derive(Clone, Copy)]
pub struct Region {
    first: Cell,
    last: Cell,
}

impl Region {
    /// The rectangle with these two opposite corners.
    pub fn between(one: Cell, other: Cell) -> Self {
        Self {
            first: (one.0.min(other.0), one.1.min(other.1)),
            last: (one.0.max(other.0), one.1.max(other.1)),
        }
    }

    /// Its rows and columns.
    pub fn extent(self) -> (usize, usize) {
        (
            self.last.0 - self.first.0 + 1,
            self.last.1 - self.first.1 + 1,
        )
    }

    pub fn contains(self, (row, col): Cell) -> bool {
        (self.first.0..=self.last.0).contains(&row) && (self.first.1..=self.last.1).contains(&col)
    }

    /// Gives the cells of `to` that are in this rectangle the states that they have in `from`.
    pub fn copy(self, from: &Board, to: &mut Board) {
        for row in self.first.0..=self.last.0 {
            for col in self.first.1..=self.last.1 {
                to.set(row, col, from.get(row, col));
            }
        }
    }
}
