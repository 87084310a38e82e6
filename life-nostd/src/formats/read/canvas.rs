//! Places a pattern whose size is not known until its last cell has been read.
//!
//! The cells cannot be kept in a list, so they are drawn straight onto the
//! 100×100 board, *wrapping round at its edges*. A pattern that fits never
//! meets itself, wherever it starts. At the end the board is rolled to bring
//! the pattern to its place.
//!
//! ```text
//!    as drawn        rolled
//!    |*      |      |       |
//!    | *     |      |   *   |
//!    |**    *|      |    *  |
//!    |       |      |  ***  |
//!    |       |      |       |
//! ```

use super::fault::Fault;
use crate::game::{Board, MAX_SIDE, Size};

const SIDE: i64 = MAX_SIDE as i64;

/// A row, then a column, in a file's own coordinates.
pub(crate) type Point = [i64; 2];

/// These rows and columns, if a board can have them.
pub(crate) fn as_size([rows, cols]: Point) -> Option<Size> {
    Size::new(rows.try_into().ok()?, cols.try_into().ok()?)
}

/// Where the live cells are, along the rows or along the columns.
#[derive(Clone, Copy, Default)]
struct Axis {
    /// The coordinate that is drawn at the board's top, or left.
    anchor: i64,
    first: i64,
    /// From the first live cell to the last; 0 until there is one.
    span: i64,
}

impl Axis {
    fn include(&mut self, start: i64, length: i64) {
        if self.span == 0 {
            // Cells that are on the board already are drawn where they are.
            self.anchor = if (0..SIDE).contains(&start) { 0 } else { start };
            self.first = start;
        }
        let end = (self.first + self.span).max(start + length);
        self.first = self.first.min(start);
        self.span = end - self.first;
    }

    fn drawn_at(&self, coordinate: i64) -> usize {
        wrap(coordinate - self.anchor)
    }

    /// Where the first live cell goes if coordinate 0 goes to `origin`, unless
    /// some would then be off a board that is `room` across.
    fn placed(&self, origin: i64, room: usize) -> Option<usize> {
        let at = (room / 2) as i64 + origin + self.first;
        (at >= 0 && at + self.span <= room as i64).then_some(at as usize)
    }

    fn centred(&self, room: usize) -> usize {
        room / 2 - self.span as usize / 2
    }

    /// How far to roll to bring the first live cell to `target`.
    fn distance(&self, target: usize) -> usize {
        match self.span {
            0 => 0,
            _ => wrap(target as i64 - self.drawn_at(self.first) as i64),
        }
    }
}

pub(crate) struct Canvas<'a> {
    pub board: &'a mut Board,
    rows: Axis,
    cols: Axis,
}

impl<'a> Canvas<'a> {
    pub fn new(board: &'a mut Board) -> Self {
        board.reset(Size::MAX);
        Self {
            board,
            rows: Axis::default(),
            cols: Axis::default(),
        }
    }

    pub fn fits(&self, size: Size) -> bool {
        self.rows.span <= size.rows() as i64 && self.cols.span <= size.cols() as i64
    }

    /// Draws `length` live cells, from a point rightwards. Cells too far away
    /// to fit are only measured, so that the error can give the pattern's size.
    pub fn draw(&mut self, [y, x]: Point, length: u32) {
        self.rows.include(y, 1);
        self.cols.include(x, length.into());
        if self.fits(Size::MAX) {
            let row = self.rows.drawn_at(y);
            let mut col = self.cols.drawn_at(x);
            for _ in 0..length {
                self.board.set(row, col, true);
                col = if col + 1 == MAX_SIDE { 0 } else { col + 1 };
            }
        }
    }

    /// Measures cells that were set straight on the board, which is quicker.
    pub fn measure(&mut self, size: Size) {
        for row in 0..size.rows() {
            for col in (0..size.cols()).filter(|&col| self.board.get(row, col)) {
                self.rows.include(row as i64, 1);
                self.cols.include(col as i64, 1);
            }
        }
    }

    /// Puts the middle of a picture with these rows and columns in the middle of the board.
    pub fn centre(&mut self, [rows, cols]: Point, size: Size) -> Result<(), Fault> {
        self.place(size, Some([-(rows / 2), -(cols / 2)])).map(drop)
    }

    /// Puts the file's (0, 0) at `origin`, counted from the middle of a board of
    /// this size. If there is none, or live cells would then be off the board,
    /// it centres them and returns `false`.
    pub fn place(&mut self, size: Size, origin: Option<Point>) -> Result<bool, Fault> {
        let (rows, cols) = (&self.rows, &self.cols);
        if !self.fits(size) {
            return Err(Fault::DoesNotFit(rows.span as u64, cols.span as u64, size));
        }
        let placed = |[y, x]: Point| rows.placed(y, size.rows()).zip(cols.placed(x, size.cols()));
        let asked = origin.and_then(placed);
        let (top, left) = asked.unwrap_or((rows.centred(size.rows()), cols.centred(size.cols())));
        roll(self.board, rows.distance(top), |col, row| (row, col));
        roll(self.board, cols.distance(left), |row, col| (row, col));
        self.board.resize(size);
        Ok(asked.is_some() || rows.span == 0)
    }
}

/// `offset` modulo 100, from -100 to 199. A Cortex-M0 cannot divide.
fn wrap(offset: i64) -> usize {
    let offset = offset as isize;
    let side = MAX_SIDE as isize;
    match offset {
        ..0 => (offset + side) as usize,
        _ if offset >= side => (offset - side) as usize,
        _ => offset as usize,
    }
}

/// Moves every cell along its line, round the edge. The lines are rows or
/// columns: `cell` turns a line and a distance along it into a row and a column.
#[inline(never)] // Its buffer would otherwise stay on the stack for the whole read.
fn roll(board: &mut Board, by: usize, cell: fn(usize, usize) -> (usize, usize)) {
    if by == 0 {
        return;
    }
    for line in 0..MAX_SIDE {
        let mut cells = [false; MAX_SIDE];
        for (along, alive) in cells.iter_mut().enumerate() {
            let (row, col) = cell(line, along);
            *alive = board.get(row, col);
        }
        for (along, &alive) in cells.iter().enumerate() {
            let (row, col) = cell(line, wrap((along + by) as i64));
            board.set(row, col, alive);
        }
    }
}
