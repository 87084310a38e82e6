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

use super::error::{Place, Problem, SyntaxError};
use crate::size::MAX_SIDE;
use crate::{Board, Size};

const SIDE: i64 = MAX_SIDE as i64;

/// A row, then a column, in a file's own coordinates.
pub(super) type Point = [i64; 2];

/// Where Golly puts the corner of a pattern of this many rows and columns.
/// Its coordinates have (0, 0) in the middle of the board.
pub(super) fn centred(extent: Point) -> Point {
    [-(extent[0] / 2), -(extent[1] / 2)]
}

pub(super) fn extent(size: Size) -> Point {
    [size.rows() as i64, size.cols() as i64]
}

/// Where the live cells are, along the rows or along the columns.
#[derive(Clone, Copy)]
struct Axis {
    /// The coordinate that is drawn at the board's top, or left.
    anchor: i64,
    first: i64,
    /// From the first live cell to the last; 0 until there is one.
    span: i64,
}

impl Axis {
    const BLANK: Self = Self {
        anchor: 0,
        first: 0,
        span: 0,
    };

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
        wrap(target as i64 - self.drawn_at(self.first) as i64)
    }
}

pub(super) struct Canvas<'a> {
    pub board: &'a mut Board,
    /// The size that the caller asked for, which beats the file's.
    size: Option<Size>,
    /// Where the pattern starts in the text.
    pub start: Place,
    rows: Axis,
    cols: Axis,
}

impl<'a> Canvas<'a> {
    pub fn new(board: &'a mut Board, size: Option<Size>) -> Self {
        board.reset(Size::MAX);
        Self {
            board,
            size,
            start: Place { line: 1, column: 1 },
            rows: Axis::BLANK,
            cols: Axis::BLANK,
        }
    }

    pub fn clear(&mut self) {
        self.board.reset(Size::MAX);
        (self.rows, self.cols) = (Axis::BLANK, Axis::BLANK);
    }

    pub fn has_size(&self) -> bool {
        self.size.is_some()
    }

    fn fits(&self, size: Size) -> bool {
        self.rows.span <= size.rows() as i64 && self.cols.span <= size.cols() as i64
    }

    /// Draws `length` live cells, from a point rightwards. Cells too far away
    /// to fit are only measured, so that the error can give the pattern's size.
    pub fn draw(&mut self, [y, x]: Point, length: u32) {
        self.rows.include(y, 1);
        self.cols.include(x, length.into());
        if self.fits(Size::MAX) {
            let (row, mut col) = (self.rows.drawn_at(y), self.cols.drawn_at(x));
            for _ in 0..length {
                self.board.set(row, col, true);
                col = if col + 1 == MAX_SIDE { 0 } else { col + 1 };
            }
        }
    }

    /// Like `place`, for a whole board whose cells were set directly.
    pub fn adopt(&mut self, own: Size) -> Result<(), SyntaxError> {
        // Only a new size needs to know where the live cells are.
        if self.has_size() {
            for row in 0..own.rows() {
                for col in 0..own.cols() {
                    if self.board.get(row, col) {
                        self.draw([row as i64, col as i64], 1);
                    }
                }
            }
        }
        self.place(Some(own), Some(centred(extent(own))), false)
    }

    /// Puts the pattern on a board of the file's `own` size, or else 100×100.
    ///
    /// The file's (0, 0) goes at `origin`, in Golly's coordinates. If there is
    /// none, or cells would then be off the board, the live cells are centred,
    /// unless the position is `fixed`.
    pub fn place(
        &mut self,
        own: Option<Size>,
        origin: Option<Point>,
        fixed: bool,
    ) -> Result<(), SyntaxError> {
        let limit = self.size.or(own).unwrap_or(Size::MAX);
        let (rows, cols) = (self.rows, self.cols);
        if !self.fits(limit) {
            let (rows, cols) = (rows.span as u64, cols.span as u64);
            return Err(self.start.error(Problem::DoesNotFit { rows, cols, limit }));
        }
        if rows.span > 0 {
            let placed = |[y, x]: Point| {
                rows.placed(y, limit.rows())
                    .zip(cols.placed(x, limit.cols()))
            };
            let (top, left) = match origin.and_then(placed) {
                Some(corner) => corner,
                None if fixed => {
                    let problem = Problem::Other("Pos puts live cells outside the file's own grid");
                    return Err(self.start.error(problem));
                }
                None => (rows.centred(limit.rows()), cols.centred(limit.cols())),
            };
            roll(self.board, true, rows.distance(top));
            roll(self.board, false, cols.distance(left));
        }
        self.board.trim(limit);
        Ok(())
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

/// Moves every cell down, or else right, round the edge.
fn roll(board: &mut Board, down: bool, by: usize) {
    if by == 0 {
        return;
    }
    for line in 0..MAX_SIDE {
        let cell = |along| if down { (along, line) } else { (line, along) };
        let mut cells = [false; MAX_SIDE];
        for (along, alive) in cells.iter_mut().enumerate() {
            let (row, col) = cell(along);
            *alive = board.get(row, col);
        }
        for (along, &alive) in cells.iter().enumerate() {
            let (row, col) = cell(wrap((along + by) as i64));
            board.set(row, col, alive);
        }
    }
}
