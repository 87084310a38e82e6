//! A board's size, checked once so that nothing else has to.

/// The most rows, and the most columns, that a board can have. Lower it to save RAM.
///
/// It is a macro, like a `#define`, so that `concat!` can put it into messages.
macro_rules! max_side {
    () => {
        100
    };
}
pub(crate) use max_side;

pub(crate) const MAX_SIDE: usize = max_side!();

const _: () = assert!(
    MAX_SIDE <= 100,
    "max_side is above 100, but a save in flash has room for only 100x100 cells"
);
const _: () = assert!(
    MAX_SIDE >= 8,
    "max_side is below 8, which is less than one byte of cells"
);

/// Rows and columns, each from 0 to 100. Written and parsed as `20x40`, rows first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    /// No rows and no columns.
    pub const ZERO: Self = Self { rows: 0, cols: 0 };

    /// The largest size: 100 rows by 100 columns, unless the build has a lower limit.
    pub const MAX: Self = Self {
        rows: MAX_SIDE as u8,
        cols: MAX_SIDE as u8,
    };

    /// Returns `None` if either side is above that of [`MAX`](Self::MAX).
    pub const fn new(rows: usize, cols: usize) -> Option<Self> {
        if rows > MAX_SIDE || cols > MAX_SIDE {
            return None;
        }
        Some(Self {
            rows: rows as u8,
            cols: cols as u8,
        })
    }

    /// Each side is cut down to that of [`MAX`](Self::MAX).
    pub(crate) const fn clamped(rows: usize, cols: usize) -> Self {
        Self {
            rows: if rows < MAX_SIDE { rows } else { MAX_SIDE } as u8,
            cols: if cols < MAX_SIDE { cols } else { MAX_SIDE } as u8,
        }
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// Whether the cell, counted from 0, is on a board of this size.
    pub const fn contains(self, row: usize, col: usize) -> bool {
        row < self.rows() && col < self.cols()
    }

    pub(crate) const fn is_empty(self) -> bool {
        !self.contains(0, 0)
    }
}
