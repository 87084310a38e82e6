//! Cuts a settled board into regions that are too far apart to interact.
//!
//! Lay every phase on top of the others. Cells that are more than two rows or
//! columns apart share no neighbour, so a chain of shorter hops is a region.

use life_nostd::{Board, Edges, Size};

use super::Cell;
use crate::analysis::cpu::Step;

/// A bit for each cell of a board.
type Rows = [u128; Size::MAX.rows()];

/// A cell in two bytes, so that a list of them is quick to sort and to hash.
pub type Packed = u16;

fn pack((row, col): Cell) -> Packed {
    (row << 8 | col) as Packed
}

pub fn unpack(cell: Packed) -> Cell {
    (usize::from(cell >> 8), usize::from(cell & 0xff))
}

pub struct Regions {
    size: Size,
    wraps: bool,
    /// For each row, the rows within one hop.
    near_rows: Vec<[usize; 5]>,
    /// For each column, a bit for each column within one hop.
    near_cols: Vec<u128>,
}

impl Regions {
    pub fn new(size: Size, edges: Edges) -> Self {
        let wraps = edges == Edges::Wrap;
        let near = |at: usize, side: usize| {
            [-2, -1, 0, 1, 2].map(|hop| match wraps {
                true => (at as isize + hop).rem_euclid(side as isize) as usize,
                false => at.saturating_add_signed(hop).min(side - 1),
            })
        };
        let bits = |cols: [usize; 5]| cols.iter().fold(0, |bits, col| bits | 1 << col);
        let (rows, cols) = (size.rows(), size.cols());
        Self {
            size,
            wraps,
            near_rows: (0..rows).map(|row| near(row, rows)).collect(),
            near_cols: (0..cols).map(|col| bits(near(col, cols))).collect(),
        }
    }

    /// Gives `found` the cells that each region has now, in order. They are
    /// moved to a standard place, so that equal regions give equal lists.
    pub fn each(&self, settled: &Board, period: u64, step: Step, mut found: impl FnMut(&[Packed])) {
        let mut ever = settled.clone();
        let mut board = settled.clone();
        for _ in 1..period {
            step(&mut board);
            ever.place(&board, 0, 0);
        }
        let mut ever = rows_of(&ever);

        let mut region = Vec::with_capacity(64);
        let mut cells = Vec::with_capacity(64);
        for row in 0..self.size.rows() {
            while ever[row] != 0 {
                let first = (row, ever[row].trailing_zeros() as usize);
                self.take_region(&mut ever, first, &mut region);
                let (top, left) = self.corner(&region);
                let alive = (region.iter()).filter(|&&(row, col)| settled.get(row, col));
                cells.clear();
                cells.extend(alive.map(|&(row, col)| {
                    let back = |at, by, side| if at < by { at + side - by } else { at - by };
                    let size = self.size;
                    pack((back(row, top, size.rows()), back(col, left, size.cols())))
                }));
                cells.sort_unstable();
                found(&cells);
            }
        }
    }

    /// Moves the region that holds `first` out of `rows` and into `region`.
    fn take_region(&self, rows: &mut Rows, first: Cell, region: &mut Vec<Cell>) {
        region.clear();
        region.push(first);
        rows[first.0] ^= 1 << first.1;
        let mut visited = 0;
        while let Some(&(row, col)) = region.get(visited) {
            visited += 1;
            for near in self.near_rows[row] {
                let mut reached = rows[near] & self.near_cols[col];
                rows[near] ^= reached;
                while reached != 0 {
                    region.push((near, reached.trailing_zeros() as usize));
                    reached &= reached - 1;
                }
            }
        }
    }

    /// How far up and left the region can move with no change in what it does.
    /// One that is clear of a dead edge stays clear, and one that is not stays on it.
    fn corner(&self, region: &[Cell]) -> Cell {
        if self.wraps {
            return region[0];
        }
        let ((mut top, mut left), (mut bottom, mut right)) = (region[0], region[0]);
        for &(row, col) in region {
            (top, bottom) = (top.min(row), bottom.max(row));
            (left, right) = (left.min(col), right.max(col));
        }
        let room = |first: usize, last: usize, side: usize| match last + 1 == side {
            true => 0,
            false => first.saturating_sub(1),
        };
        let size = self.size;
        (
            room(top, bottom, size.rows()),
            room(left, right, size.cols()),
        )
    }
}

fn rows_of(board: &Board) -> Rows {
    let mut rows = [0; _];
    for (row, col) in board.live_cells() {
        rows[row] |= 1 << col;
    }
    rows
}
