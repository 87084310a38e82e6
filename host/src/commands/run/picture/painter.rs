//! Turns cells into pixels.

use life_nostd::{Board, Bounds};

use super::colour::{self, Colour};

/// Smaller cells would drown in a grid.
const SMALLEST_SCALE_WITH_GRID: usize = 8;

/// Paints the same part of each board that it is given, in one buffer.
pub struct Painter {
    window: Bounds,
    scale: usize,
    pub explains: bool,
    pixels: Vec<u8>,
}

impl Painter {
    /// The picture's sides must be from 1 to 65,535 pixels.
    pub fn new(window: Bounds, scale: usize, explains: bool) -> Self {
        let cells = window.size.rows() * window.size.cols();
        Self {
            window,
            scale,
            explains,
            pixels: vec![0; cells * scale * scale],
        }
    }

    pub fn width(&self) -> u16 {
        (self.window.size.cols() * self.scale) as u16
    }

    pub fn height(&self) -> u16 {
        (self.window.size.rows() * self.scale) as u16
    }

    /// A [`Colour`] for each pixel, row by row.
    pub fn paint(&mut self, board: &Board) -> &[u8] {
        let (width, scale) = (usize::from(self.width()), self.scale);
        let colour = if self.explains {
            colour::explained
        } else {
            colour::plain
        };
        for (row, band) in (self.window.top..).zip(self.pixels.chunks_mut(width * scale)) {
            let (first_line, other_lines) = band.split_at_mut(width);
            for (col, cell) in (self.window.left..).zip(first_line.chunks_mut(scale)) {
                cell.fill(colour(board, row, col) as u8);
            }
            for line in other_lines.chunks_mut(width) {
                line.copy_from_slice(first_line);
            }
        }
        if scale >= SMALLEST_SCALE_WITH_GRID {
            self.draw_grid();
        }
        &self.pixels
    }

    /// The lines take each cell's first pixels, and the picture's last ones.
    fn draw_grid(&mut self) {
        const GRID: u8 = Colour::Grid as u8;
        let (width, height) = (usize::from(self.width()), usize::from(self.height()));
        for (y, line) in self.pixels.chunks_mut(width).enumerate() {
            if y.is_multiple_of(self.scale) || y == height - 1 {
                line.fill(GRID);
            } else {
                line.iter_mut()
                    .step_by(self.scale)
                    .for_each(|pixel| *pixel = GRID);
                line[width - 1] = GRID;
            }
        }
    }
}
