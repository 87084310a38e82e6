//! Turns cells into pixels.

use std::ops::Range;

use life_nostd::{Board, Bounds};

use super::colour::{self, Colour};

/// Smaller cells would drown in a grid.
const SMALLEST_SCALE_WITH_GRID: usize = 8;

/// The colour of each cell of a picture, row by row.
pub type Cells = Vec<Vec<Colour>>;

/// Paints the same part of each board. Its sides must be from 1 to 65,535 pixels.
pub struct Painter {
    pub window: Bounds,
    pub scale: usize,
    pub explains: bool,
}

impl Painter {
    pub fn width(&self) -> usize {
        self.window.size.cols() * self.scale
    }

    pub fn height(&self) -> usize {
        self.window.size.rows() * self.scale
    }

    pub fn cells(&self, board: &Board) -> Cells {
        let Bounds { top, left, size } = self.window;
        let colour = |row, col| match self.explains {
            true => colour::explained(board, top + row, left + col),
            false => colour::plain(board, top + row, left + col),
        };
        let line = |row| (0..size.cols()).map(|col| colour(row, col)).collect();
        (0..size.rows()).map(line).collect()
    }

    /// A [`Colour`] for each pixel of a part of the picture, row by row.
    pub fn paint(&self, cells: &Cells, xs: Range<usize>, ys: Range<usize>) -> Vec<u8> {
        let cell_at = |side, at: usize| {
            // The grid takes each cell's first pixels, and the picture's last ones.
            let is_line = at.is_multiple_of(self.scale) || at == side - 1;
            let is_grid = is_line && self.scale >= SMALLEST_SCALE_WITH_GRID;
            (!is_grid).then_some(at / self.scale)
        };
        let cols: Vec<_> = xs.map(|x| cell_at(self.width(), x)).collect();
        let rows: Vec<_> = ys.map(|y| cell_at(self.height(), y)).collect();
        let mut pixels = Vec::with_capacity(rows.len() * cols.len());
        for band in rows.chunk_by(PartialEq::eq) {
            let colour = |&col| band[0].zip(col).map_or(Colour::Grid, |(r, c)| cells[r][c]) as u8;
            let line: Vec<_> = cols.iter().map(colour).collect();
            for _ in band {
                pixels.extend_from_slice(&line);
            }
        }
        pixels
    }
}
