//! A list of cells, as an apgcode spells them.

use super::Cell;

/// Live cells in the smallest box that holds them.
#[derive(Clone, Debug)]
pub struct Shape {
    pub rows: usize,
    pub cols: usize,
    /// Counted from the box's corner.
    pub cells: Vec<Cell>,
}

impl Shape {
    pub fn new(mut cells: Vec<Cell>) -> Self {
        let top = cells.iter().map(|cell| cell.0).min().unwrap_or(0);
        let left = cells.iter().map(|cell| cell.1).min().unwrap_or(0);
        let (mut rows, mut cols) = (0, 0);
        for (row, col) in &mut cells {
            (*row, *col) = (*row - top, *col - left);
            (rows, cols) = (rows.max(*row + 1), cols.max(*col + 1));
        }
        Self { rows, cols, cells }
    }
}
