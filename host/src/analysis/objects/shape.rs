//! Cells on the open plane, where there is no edge to meet.

use life_nostd::Rule;

use super::Cell;

/// Live cells in the smallest box that holds them, and where that box is.
#[derive(Clone, Debug)]
pub struct Shape {
    /// The box's top row and left column.
    pub corner: (isize, isize),
    pub rows: usize,
    pub cols: usize,
    /// Counted from the corner, row by row.
    pub cells: Vec<Cell>,
}

impl Shape {
    pub fn new(mut cells: Vec<Cell>) -> Self {
        cells.sort_unstable();
        let top = cells.first().map_or(0, |cell| cell.0);
        let left = cells.iter().map(|cell| cell.1).min().unwrap_or(0);
        let (mut rows, mut cols) = (0, 0);
        for (row, col) in &mut cells {
            (*row, *col) = (*row - top, *col - left);
            (rows, cols) = (rows.max(*row + 1), cols.max(*col + 1));
        }
        Self {
            corner: (top as isize, left as isize),
            rows,
            cols,
            cells,
        }
    }

    /// Where each cell is on the plane.
    pub fn positions(&self) -> impl Iterator<Item = (isize, isize)> {
        let (top, left) = self.corner;
        (self.cells.iter()).map(move |&(row, col)| (top + row as isize, left + col as isize))
    }

    /// The next generation, worked out 64 cells at a time.
    pub fn next(&self, rule: Rule) -> Self {
        // The box can grow by one cell on each side, and the new top and
        // bottom rows need a row beyond them to look at.
        let mut grid = Grid::new(self.rows + 4, self.cols + 2);
        for &(row, col) in &self.cells {
            grid.set(row + 2, col + 1);
        }
        let mut cells = Vec::with_capacity(self.cells.len());
        for row in 0..self.rows + 2 {
            for word in 0..grid.width {
                let mut alive = decide([row, row + 1, row + 2].map(|r| grid.three(r, word)), rule);
                while alive != 0 {
                    cells.push((row, word * 64 + alive.trailing_zeros() as usize));
                    alive &= alive - 1;
                }
            }
        }
        let mut next = Self::new(cells);
        next.corner.0 += self.corner.0 - 1;
        next.corner.1 += self.corner.1 - 1;
        next
    }
}

/// A bit for each cell, in rows of `width` words.
struct Grid {
    words: Vec<u64>,
    width: usize,
}

impl Grid {
    fn new(rows: usize, cols: usize) -> Self {
        let width = cols.div_ceil(64);
        let words = vec![0; rows * width];
        Self { words, width }
    }

    fn set(&mut self, row: usize, col: usize) {
        self.words[row * self.width + col / 64] |= 1 << (col % 64);
    }

    /// A word of cells, between the words of their left and right neighbours.
    fn three(&self, row: usize, word: usize) -> [u64; 3] {
        let line = &self.words[row * self.width..][..self.width];
        let before = line[..word].last().unwrap_or(&0);
        let after = line.get(word + 1).unwrap_or(&0);
        let here = line[word];
        [here << 1 | before >> 63, here, here >> 1 | after << 63]
    }
}

/// For each bit, the future of the middle cell of a 3×3 block.
fn decide(block: [[u64; 3]; 3], rule: Rule) -> u64 {
    if block == [[0; 3]; 3] {
        return 0;
    }
    let [[a, b, c], [d, alive, e], [f, g, h]] = block;
    // `exactly[n]` marks the cells that have n of the neighbours seen so far.
    let mut exactly = [!0, 0, 0, 0, 0, 0, 0, 0, 0];
    for neighbour in [a, b, c, d, e, f, g, h] {
        for n in (1..=8).rev() {
            exactly[n] = exactly[n] & !neighbour | exactly[n - 1] & neighbour;
        }
        exactly[0] &= !neighbour;
    }
    let mut next = 0;
    for (n, cells) in (0..).zip(exactly) {
        if rule.next(false, n) {
            next |= cells & !alive;
        }
        if rule.next(true, n) {
            next |= cells & alive;
        }
    }
    next
}
