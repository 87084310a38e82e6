//! Changes the board: its cells, its edges and its size.

use life_nostd::{Board, Edges, Size};

use super::{Editor, Mode, Question};
use crate::commands::watch::region::Region;

const DENSITY: f64 = 0.3;

impl Editor {
    pub(super) fn toggle_cell(&mut self) {
        let (row, col) = self.view.cursor();
        self.game
            .draw(|board| board.set(row, col, !board.get(row, col)));
    }

    pub(super) fn toggle_edges(&mut self) {
        self.game.draw(|board| match board.edges() {
            Edges::Dead => board.set_edges(Edges::Wrap),
            _ => board.set_edges(Edges::Dead),
        });
    }

    pub(super) fn clear(&mut self) {
        self.fill(Board::clear);
    }

    pub(super) fn randomize(&mut self) {
        self.fill(|board| board.randomize(DENSITY, fastrand::u64(..)));
    }

    /// Replaces the cells of the selection. With none, it starts a new game.
    fn fill(&mut self, fill: impl FnOnce(&mut Board)) {
        let selection = self.selection();
        self.game.wipe(|board| {
            let mut filled = board.clone();
            fill(&mut filled);
            match selection {
                Some(region) => region.copy(&filled, board),
                None => {
                    *board = filled;
                    board.set_generation(0);
                }
            }
        });
    }

    pub fn selection(&self) -> Option<Region> {
        match self.mode {
            Mode::Selecting(anchor) => Some(Region::between(anchor, self.view.cursor())),
            _ => None,
        }
    }

    /// The board with nothing outside the selection, if there is one.
    pub(super) fn selected_cells(&self) -> Board {
        let mut cells = self.game.board().clone();
        if let Some(region) = self.selection() {
            cells.clear();
            region.copy(self.game.board(), &mut cells);
        }
        cells
    }

    /// Asks first, if live cells would be cut.
    pub(super) fn ask_to_resize(&mut self, size: Size) {
        let board = self.game.board();
        let resized = resized(board, size);
        match board.population() - resized.population() {
            0 => _ = self.game.draw(|board| *board = resized),
            cells => self.mode = Mode::Asking(Question::Shrink { size, cells }),
        }
    }

    pub(super) fn shrink(&mut self, size: Size) {
        self.game.wipe(|board| *board = resized(board, size));
        self.mode = Mode::Normal;
    }
}

/// The same game on a board of another size, with the same cell in the middle.
fn resized(board: &Board, size: Size) -> Board {
    let mut resized = Board::new(size);
    resized.resize_from(board, size);
    resized
}
