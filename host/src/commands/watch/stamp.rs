//! A pattern held at the cursor, ready to put down.

use life_nostd::{Board, Pattern, Rule, Size};

use super::region::Region;
use super::view::Cell;
use crate::analysis::excerpt;

/// Where a stamp came from.
#[derive(Clone)]
pub enum Origin {
    /// The pattern at this place in the list.
    BuiltIn(usize),
    Pasted,
    /// The file's name, fit to be shown.
    File(String),
    Copied,
    /// These cells of the board. They stay there until the stamp is put down.
    Lifted(Region),
}

#[derive(Clone)]
pub struct Stamp {
    pub origin: Origin,
    /// The live cells, on a board that just holds them.
    cells: Box<Board>,
    /// The cell that is under the cursor.
    handle: Cell,
}

impl Stamp {
    /// The live cells of a board, if it has any.
    pub fn new(origin: Origin, board: &Board) -> Option<Self> {
        let bounds = board.bounds()?;
        Some(Self {
            origin,
            cells: Box::new(excerpt::cut(board, bounds)),
            handle: (bounds.size.rows() / 2, bounds.size.cols() / 2),
        })
    }

    /// The pattern at this place in the list, which wraps round.
    pub fn built_in(index: isize) -> Self {
        let index = index.rem_euclid(Pattern::all().len() as isize) as usize;
        let mut board = Board::new(Size::ZERO);
        let loaded = Pattern::all()[index].load(&mut board, None);
        loaded.expect("a pattern fits its own board");
        Self::new(Origin::BuiltIn(index), &board).expect("a pattern has live cells")
    }

    pub fn cells(&self) -> &Board {
        &self.cells
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn rule(&self) -> Rule {
        self.cells.rule()
    }

    /// A quarter turn clockwise.
    pub fn rotate(&mut self) {
        let (rows, cols) = (self.size().rows(), self.size().cols());
        let turned = Size::new(cols, rows).expect("rows and columns have the same limit");
        self.rearrange(turned, |(row, col)| (col, rows - 1 - row));
    }

    /// Swaps left and right.
    pub fn flip(&mut self) {
        let size = self.size();
        self.rearrange(size, |(row, col)| (row, size.cols() - 1 - col));
    }

    fn rearrange(&mut self, size: Size, moved: impl Fn(Cell) -> Cell) {
        let mut cells = Board::new(size);
        cells.set_rule(self.rule());
        for (row, col) in self.cells.live_cells().map(&moved) {
            cells.set(row, col, true);
        }
        *self.cells = cells;
        self.handle = moved(self.handle);
    }

    /// Whether there is room for it anywhere on a board of this size.
    pub fn fits(&self, size: Size) -> bool {
        excerpt::fits(self.size(), size)
    }

    /// Draws on the board. Returns `false` if part of it fell off a dead edge,
    /// or went round a wrapped one and met itself.
    pub fn draw(&self, board: &mut Board, cursor: Cell) -> bool {
        if let Origin::Lifted(region) = self.origin {
            region.clear(board);
        }
        let down = cursor.0 as isize - self.handle.0 as isize;
        let right = cursor.1 as isize - self.handle.1 as isize;
        board.place(&self.cells, down, right) && self.fits(board.size())
    }
}
