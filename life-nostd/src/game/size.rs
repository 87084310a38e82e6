//! A board's size, checked once so that nothing else has to.

/// The most rows, and the most columns, that a board can have: 100, or the build's
/// `LIFE_MAX_SIDE`. `build.rs` checks the number, and writes it to this file.
///
/// It is a macro, like a `#define`, so that `concat!` can put it into messages.
macro_rules! max_side {
    () => {
        include!(concat!(env!("OUT_DIR"), "/max_side.rs"))
    };
}
pub(crate) use max_side;

pub(crate) const MAX_SIDE: usize = max_side!();

/// Rows and columns, each from 0 to 100. Written and parsed as `20x40`, rows first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    /// No rows and no columns.
    pub const ZERO: Self = Self { rows: 0, cols: 0 };

    /// The largest size: 100 rows by 100 columns.
    ///
    /// To save RAM, set `LIFE_MAX_SIDE` to a side from 8 to 100, in the environment of the
    /// build or under `[env]` in your `.cargo/config.toml`. Every board then shrinks.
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
