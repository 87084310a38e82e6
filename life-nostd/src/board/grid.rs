//! Where each cell's bit is kept.
//!
//! The layout has one aim: a cell's neighbours sit at the *same bit* of other
//! words, so that the step rarely has to move bits about.
//!
//! Columns are dealt out to four words like cards. A spare column on each side
//! of the board (`g`, for ghost) is dead, except while a step wraps the edges.
//!
//! ```text
//!            bit 0   1   2  ...  24   25
//!   strip 0      g   3   7       95   99
//!   strip 1      0   4   8       96    g
//!   strip 2      1   5   9       97
//!   strip 3      2   6  10       98
//! ```
//!
//! Rows are cut into bands that lie side by side in memory, so that one vector
//! instruction serves a row of every band. A microcontroller has one band of
//! 100 rows, and a desktop has 16 bands of 7. The first and last lines are a
//! halo, where the step puts the rows that border each band.
//!
//! ```text
//!            band 0   1   2  ...  14   15
//!   line 0       (g) (6) (13)                  halo
//!   line 1        0   7  14       98    -
//!   line 2        1   8  15       99    -
//!   ...
//!   line 7        6  13  20        -    -
//!   line 8       (7) (14)                      halo
//! ```

use crate::size::{MAX_SIDE, Size};

pub(super) const STRIPS: usize = 4;

/// One row of every band.
pub(super) type Line<const BANDS: usize> = [[u32; BANDS]; STRIPS];

/// Between steps, every bit that is neither a cell nor in the halo is 0.
#[derive(Clone)]
pub(super) struct Grid<const BANDS: usize, const LINES: usize> {
    pub lines: [Line<BANDS>; LINES],
}

/// The smallest layout: 1,632 bytes.
#[cfg(any(test, not(target_pointer_width = "64")))]
pub(super) type Narrow = Grid<1, { MAX_SIDE + 2 }>;

/// The layout for CPUs with vectors, up to 512 bits: 2,304 bytes.
#[cfg(any(test, target_pointer_width = "64"))]
pub(super) type Wide = Grid<16, { MAX_SIDE.div_ceil(16) + 2 }>;

#[cfg(not(target_pointer_width = "64"))]
pub(super) type Native = Narrow;
#[cfg(target_pointer_width = "64")]
pub(super) type Native = Wide;

/// The strip and the bit at a position, which counts the left ghost as 0.
pub(super) const fn strip_and_bit(position: usize) -> (usize, usize) {
    (position % STRIPS, position / STRIPS % 32)
}

impl<const BANDS: usize, const LINES: usize> Grid<BANDS, LINES> {
    /// Rows in a band.
    pub const HEIGHT: usize = LINES - 2;

    pub const EMPTY: Self = Self {
        lines: [[[0; BANDS]; STRIPS]; LINES],
    };

    /// The line and the band of a row, or of one of the two just past the last.
    ///
    /// `min` and `%` change nothing for a row of the board. They show the compiler
    /// that both indexes are in range, so that it leaves no panic behind.
    #[inline(always)]
    pub fn line_and_band(row: usize) -> (usize, usize) {
        if BANDS == 1 {
            (row.min(Self::HEIGHT) + 1, 0)
        } else {
            (row % Self::HEIGHT + 1, row / Self::HEIGHT % BANDS)
        }
    }

    pub fn get(&self, row: usize, col: usize) -> bool {
        let (line, band) = Self::line_and_band(row);
        let (strip, bit) = strip_and_bit(col + 1);
        self.lines[line][strip][band] >> bit & 1 == 1
    }

    pub fn set(&mut self, row: usize, col: usize, alive: bool) {
        let (line, band) = Self::line_and_band(row);
        let (strip, bit) = strip_and_bit(col + 1);
        let word = &mut self.lines[line][strip][band];
        *word = *word & !(1 << bit) | u32::from(alive) << bit;
    }

    pub fn clear(&mut self) {
        self.lines.as_flattened_mut().fill([0; BANDS]);
    }

    /// Every word but the halo's.
    #[inline]
    pub fn words(&self) -> &[u32] {
        self.lines[1..=Self::HEIGHT].as_flattened().as_flattened()
    }

    /// For each strip, the bits that are columns of the board.
    #[inline(always)]
    pub fn column_masks(size: Size) -> [u32; STRIPS] {
        let up_to_last =
            |strip: usize| (1_u32 << ((size.cols() + STRIPS - strip) / STRIPS % 32)) - 1;
        let ghost = 1;
        [
            up_to_last(0) & !ghost,
            up_to_last(1),
            up_to_last(2),
            up_to_last(3),
        ]
    }
}
