//! The step in place: down the board, a row at a time.
//!
//! A row's future depends on three old rows. Two of them are still on the board.
//! The one above has just been overwritten, so a copy of it is saved.
//!
//! ```text
//!   new
//!   new  <- what was here is the saved row
//!   old  <- the row to step
//!   old
//! ```

use super::next_row::next_row;
use super::row::{DEAD, Row};
use super::rows;
use crate::game::{Board, Edges};

pub fn step(board: &mut Board) {
    let mut sweep = Sweep::above(board);
    while sweep.step_row(board) {}
}

/// A step that can be watched, a row at a time.
///
/// ```
/// # use life_nostd::{Board, Size, layout::{Sweep, rows}};
/// let mut board = Board::new(Size::new(3, 3).unwrap());
/// (0..3).for_each(|row| board.set(row, 1, true));
///
/// let mut sweep = Sweep::start(&mut board);
/// sweep.step_row(&mut board);
/// assert_eq!((rows(&board)[0][0], sweep.saved_row()[0]), (0b000, 0b010));
///
/// while sweep.step_row(&mut board) {}
/// assert_eq!((rows(&board)[1][0], board.generation()), (0b111, 1));
/// ```
pub struct Sweep {
    row: usize,
    saved: Row,
    /// What lies below the last row.
    beyond: Row,
}

impl Sweep {
    /// Counts the new generation. The cells change in [`step_row`](Self::step_row).
    pub fn start(board: &mut Board) -> Self {
        board.count_generation();
        Self::above(board)
    }

    /// Beyond a dead edge is a dead row, and beyond a wrapped one is the opposite row.
    fn above(board: &Board) -> Self {
        let mut saved = &DEAD;
        let mut beyond = &DEAD;
        if board.edges == Edges::Wrap {
            saved = rows(board).last().unwrap_or(saved);
            beyond = rows(board).first().unwrap_or(beyond);
        }
        Self {
            row: 0,
            saved: *saved,
            beyond: *beyond,
        }
    }

    /// Overwrites one row with its next generation. Returns `false` if none was left.
    pub fn step_row(&mut self, board: &mut Board) -> bool {
        let Some(here) = rows(board).get(self.row) else {
            return false;
        };
        let below = rows(board).get(self.row + 1).unwrap_or(&self.beyond);
        let new = next_row(board, &self.saved, here, below);
        self.saved = *here;
        board.grid.rows[self.row] = new;
        self.row += 1;
        true
    }

    /// The row to be stepped next. All those above it are new.
    pub fn row(&self) -> usize {
        self.row
    }

    /// The row above that one, as it was before the step.
    pub fn saved_row(&self) -> &Row {
        &self.saved
    }

    /// What lies below the last row. With wrapped edges that is row 0, as it was before the step.
    pub fn row_beyond(&self) -> &Row {
        &self.beyond
    }
}
