//! What can be done to all of a board's cells at once.

use super::{Board, Edges, Size};

/// The smallest box round a board's live cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Bounds {
    /// The first row with a live cell.
    pub top: usize,
    /// The first column with a live cell.
    pub left: usize,
    /// The rows and columns of the box.
    pub size: Size,
}

impl Board {
    /// Kills every cell. The size, rule, edges and generation stay.
    pub fn clear(&mut self) {
        self.grid.clear();
    }

    /// Changes the size. The cells that are still on the board stay where they are.
    pub(crate) fn resize(&mut self, size: Size) {
        for row in 0..self.size.rows() {
            let first_outside = if row < size.rows() { size.cols() } else { 0 };
            for col in first_outside..self.size.cols() {
                self.set(row, col, false);
            }
        }
        self.size = size;
    }

    /// Counts the live cells, many at a time.
    pub fn population(&self) -> usize {
        self.grid.population()
    }

    /// Whether the same cells are alive, whatever else differs.
    #[inline]
    pub fn same_cells(&self, other: &Self) -> bool {
        self.grid == other.grid
    }

    /// The row and column of each live cell, in no promised order.
    /// Empty stretches are passed over, so a sparse board is quick.
    pub fn live_cells(&self) -> impl Iterator<Item = (usize, usize)> {
        self.grid.live_cells()
    }

    /// The box round the live cells, if there are any.
    pub fn bounds(&self) -> Option<Bounds> {
        let (mut top, mut left) = self.live_cells().next()?;
        let (mut bottom, mut right) = (top, left);
        for (row, col) in self.live_cells() {
            (top, bottom) = (top.min(row), bottom.max(row));
            (left, right) = (left.min(col), right.max(col));
        }
        let size = Size::new(bottom - top + 1, right - left + 1)?;
        Some(Bounds { top, left, size })
    }

    /// Adds the live cells of `other`, moved `down` and `right`. With wrapped
    /// edges they go round. Returns `false` if any fell off a dead edge.
    ///
    /// A board of the same size that is not moved is added many cells at a time.
    pub fn place(&mut self, other: &Self, down: isize, right: isize) -> bool {
        if (other.size, down, right) == (self.size, 0, 0) {
            self.grid.add(&other.grid);
            return true;
        }
        let mut whole = true;
        for cell in other.live_cells() {
            match self.moved(cell, down, right) {
                Some((row, col)) => self.set(row, col, true),
                None => whole = false,
            }
        }
        whole
    }

    /// [`place`](Self::place), with the middle cell of `other` on this board's.
    /// Of two middle cells, the later counts.
    pub fn place_in_middle(&mut self, other: &Self) -> bool {
        let shift = |side: fn(Size) -> usize| {
            (side(self.size) / 2) as isize - (side(other.size) / 2) as isize
        };
        self.place(other, shift(Size::rows), shift(Size::cols))
    }

    /// Becomes the game of `other` on a board of another size, with the same cell
    /// in the middle. Returns `false` if any live cell was cut off.
    pub fn resize_from(&mut self, other: &Self, size: Size) -> bool {
        // The edges are dead for now, so no cell goes round them.
        self.reset(size);
        let whole = self.place_in_middle(other);
        self.rule = other.rule;
        self.edges = other.edges;
        self.generation = other.generation;
        whole
    }

    /// Where a move from this cell ends, unless that is beyond a dead edge.
    fn moved(
        &self,
        (row, col): (usize, usize),
        down: isize,
        right: isize,
    ) -> Option<(usize, usize)> {
        let along = |from: usize, by: isize, side: usize| {
            let to = by.checked_add_unsigned(from)?;
            if (0..side as isize).contains(&to) {
                Some(to as usize)
            } else if self.edges == Edges::Wrap {
                Some(to.checked_rem_euclid(side as isize)? as usize)
            } else {
                None
            }
        };
        along(row, down, self.size.rows()).zip(along(col, right, self.size.cols()))
    }

    /// Makes each cell alive with probability `density`, and otherwise dead.
    ///
    /// The same size, density and seed give the same soup on every platform:
    /// each cell, row by row, takes one draw from PCG32.
    pub fn randomize(&mut self, density: f64, seed: u64) {
        self.fill((density * (1_u64 << 32) as f64) as u64, seed);
    }

    /// [`randomize`](Self::randomize) for a whole percentage. It makes the same
    /// soup, and spares a microcontroller the code for floating point.
    pub fn randomize_percent(&mut self, percent: u8, seed: u64) {
        // This is percent × 2³² / 100, with no division of 64 bits: 2³² is 42,949,672 × 100 + 96.
        let rest = u32::from(percent) * 96 / 100;
        self.fill(u64::from(percent) * 42_949_672 + u64::from(rest), seed);
    }

    /// A cell is alive if its 32-bit draw is below `threshold`.
    fn fill(&mut self, threshold: u64, seed: u64) {
        let mut random = oorandom::Rand32::new(seed);
        for row in 0..self.size.rows() {
            for col in 0..self.size.cols() {
                self.set(row, col, u64::from(random.rand_u32()) < threshold);
            }
        }
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self {
            grid: self.grid.clone(),
            ..*self
        }
    }

    /// Copies in place. The default would go through a board on the stack.
    fn clone_from(&mut self, source: &Self) {
        self.grid.copy_from(&source.grid);
        self.generation = source.generation;
        self.rule = source.rule;
        self.size = source.size;
        self.edges = source.edges;
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let settings = |board: &Self| (board.size, board.rule, board.edges, board.generation);
        settings(self) == settings(other) && self.same_cells(other)
    }
}

impl Eq for Board {}
