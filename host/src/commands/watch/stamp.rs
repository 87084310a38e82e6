//! A pattern held at the cursor, ready to put down.

use life_nostd::{Board, Size};

use super::region::Region;
use super::view::Cell;
use crate::analysis::{catalogue, excerpt};

#[derive(Clone)]
pub struct Stamp {
    /// Fit to be shown.
    pub name: String,
    /// These cells of the board stay there until the stamp is put down.
    pub lifted_from: Option<Region>,
    /// The live cells, on a board that just holds them.
    cells: Box<Board>,
    /// The cell that is under the cursor.
    handle: Cell,
}

impl Stamp {
    /// The live cells of a board, if it has any.
    pub fn new(name: String, board: &Board) -> Option<Self> {
        let bounds = board.bounds()?;
        Some(Self {
            name,
            lifted_from: None,
            cells: Box::new(excerpt::cut(board, bounds)),
            handle: (bounds.size.rows() / 2, bounds.size.cols() / 2),
        })
    }

    pub fn place_in_catalogue(&self) -> Option<usize> {
        (catalogue::all().iter()).position(|entry| entry.name == self.name)
    }

    pub fn cells(&self) -> &Board {
        &self.cells
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// A quarter turn clockwise.
    pub fn rotate(&mut self) {
        let (row, col) = self.handle;
        self.handle = (col, self.size().rows() - 1 - row);
        self.cells.turn();
    }

    /// Swaps left and right.
    pub fn flip(&mut self) {
        let (row, col) = self.handle;
        self.handle = (row, self.size().cols() - 1 - col);
        self.cells.flip();
    }

    /// Whether there is room for it anywhere on a board of this size.
    pub fn fits(&self, size: Size) -> bool {
        excerpt::fits(self.size(), size)
    }

    /// Draws on the board. Returns `false` if part of it fell off a dead edge,
    /// or went round a wrapped one and met itself.
    pub fn draw(&self, board: &mut Board, cursor: Cell) -> bool {
        if let Some(region) = self.lifted_from {
            region.copy(&Board::new(board.size()), board);
        }
        let down = cursor.0 as isize - self.handle.0 as isize;
        let right = cursor.1 as isize - self.handle.1 as isize;
        board.place(&self.cells, down, right) && self.fits(board.size())
    }
}
