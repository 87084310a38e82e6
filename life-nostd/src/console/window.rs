//! A window on the board that goes where the life is.

use crate::game::{Board, Size};

/// The part of a board that a small display shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Window {
    display: Size,
    size: Size,
    top: u8,
    left: u8,
}

impl Window {
    /// A window for a display of this size. It shows nothing until it follows a board.
    pub const fn new(display: Size) -> Self {
        Self {
            display,
            size: Size::ZERO,
            top: 0,
            left: 0,
        }
    }

    /// The display's size, or the board's where that is smaller.
    pub fn size(self) -> Size {
        self.size
    }

    /// The row and column of the board that are at the window's top left.
    pub fn corner(self) -> (usize, usize) {
        (self.top.into(), self.left.into())
    }

    /// Whether the cell at this row and column of the window is alive.
    pub fn get(self, board: &Board, row: usize, col: usize) -> bool {
        let (top, left) = self.corner();
        self.size.contains(row, col) && board.get(top + row, left + col)
    }

    /// Moves to the live cells, but only when it must, as a moving picture is hard to read.
    ///
    /// If they all fit, it shows them all. Otherwise it stays while it has its
    /// share of them, and then goes to the most crowded place.
    pub fn follow(&mut self, board: &Board) {
        let (rows, cols) = (board.size().rows(), board.size().cols());
        let (height, width) = (self.display.rows().min(rows), self.display.cols().min(cols));
        self.size = Size::new(height, width).unwrap_or(Size::ZERO);
        *self = self.moved(board, self.top.into(), self.left.into());

        let shown = self.count(board);
        let population = board.population();
        // A window that shows every live cell has no reason to move.
        let Some(life) = board.bounds().filter(|_| shown < population) else {
            return;
        };
        if life.size.rows() <= height && life.size.cols() <= width {
            let top = life.top.saturating_sub((height - life.size.rows()) / 2);
            let left = life.left.saturating_sub((width - life.size.cols()) / 2);
            *self = self.moved(board, top, left);
        } else if shown * rows * cols < population * height * width {
            // The window is emptier than the board as a whole.
            self.seek(board);
        }
    }

    /// Tries places half a window apart.
    fn seek(&mut self, board: &Board) {
        let mut most = self.count(board);
        for top in (0..board.size().rows()).step_by(self.size.rows() / 2 + 1) {
            for left in (0..board.size().cols()).step_by(self.size.cols() / 2 + 1) {
                let there = self.moved(board, top, left);
                let count = there.count(board);
                if count > most {
                    *self = there;
                    most = count;
                }
            }
        }
    }

    /// As near to this corner as the board allows.
    fn moved(self, board: &Board, top: usize, left: usize) -> Self {
        let top = top.min(board.size().rows() - self.size.rows()) as u8;
        let left = left.min(board.size().cols() - self.size.cols()) as u8;
        Self { top, left, ..self }
    }

    #[inline(never)] // One copy saves flash.
    fn count(self, board: &Board) -> usize {
        let mut count = 0;
        for row in 0..self.size.rows() {
            for col in 0..self.size.cols() {
                count += usize::from(self.get(board, row, col));
            }
        }
        count
    }
}
