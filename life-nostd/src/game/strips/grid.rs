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
//! Each row is one *line* of four words, with a spare line above and below them
//! all: the halo. That is all on a microcontroller, where `BANDS` is 1. A desktop
//! cuts the rows into 16 bands, for the sake of the fast step; `step.rs` draws them.

use crate::game::MAX_SIDE;

pub(super) const STRIPS: usize = 4;

/// One row of every band.
pub(super) type Line<const BANDS: usize> = [[u32; BANDS]; STRIPS];

/// Between steps, every bit that is neither a cell nor in the halo is 0.
#[derive(Clone)]
#[cfg_attr(target_pointer_width = "64", repr(align(64)))] // For the vectors.
pub struct Grid<const BANDS: usize, const LINES: usize> {
    pub(super) lines: [Line<BANDS>; LINES],
}

/// One band on a microcontroller, in 1,632 bytes. Sixteen on a 64-bit CPU, in 2,304.
pub type Native = Grid<NATIVE_BANDS, { lines(NATIVE_BANDS) }>;
const NATIVE_BANDS: usize = if usize::BITS == 64 { 16 } else { 1 };

/// The lines in a grid of this many bands, with the halo. A step also uses the two
/// rows just past the last. With one band they are the halo, and otherwise they need room.
pub(super) const fn lines(bands: usize) -> usize {
    let rows = if bands == 1 { MAX_SIDE } else { MAX_SIDE + 2 };
    rows.div_ceil(bands) + 2
}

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

    pub fn copy_from(&mut self, source: &Self) {
        self.lines.copy_from_slice(&source.lines);
    }

    pub fn add(&mut self, other: &Self) {
        let lines = self.lines[1..=Self::HEIGHT].as_flattened_mut();
        for (word, more) in lines.as_flattened_mut().iter_mut().zip(other.words()) {
            *word |= more;
        }
    }

    pub fn population(&self) -> usize {
        let words = self.words().iter();
        words.map(|word| word.count_ones() as usize).sum()
    }

    /// Every word but the halo's.
    #[inline]
    pub(super) fn words(&self) -> &[u32] {
        self.lines[1..=Self::HEIGHT].as_flattened().as_flattened()
    }

    pub fn live_cells(&self) -> impl Iterator<Item = (usize, usize)> {
        let mut words = self.words().iter().copied().enumerate();
        let mut index = 0;
        let mut bits = 0;
        core::iter::from_fn(move || {
            if bits == 0 {
                (index, bits) = words.find(|&(_, word)| word != 0)?;
            }
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            let line = index / BANDS / STRIPS;
            let strip = index / BANDS % STRIPS;
            let band = index % BANDS;
            Some((band * Self::HEIGHT + line, bit * STRIPS + strip - 1))
        })
    }
}

impl<const BANDS: usize, const LINES: usize> PartialEq for Grid<BANDS, LINES> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.words() == other.words()
    }
}
