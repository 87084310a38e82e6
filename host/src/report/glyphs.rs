//! Draws cells as characters, at several sizes.

use std::iter::repeat_n;

use life_nostd::{Board, Size};

/// A row and a column of the board.
pub type Cell = (usize, usize);

/// How cells are drawn, from the largest to the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    Square,
    HalfBlock,
    Braille,
    /// Each braille dot stands for 2×2 cells. `watch` never chooses it unasked.
    Overview,
}

impl Zoom {
    /// The largest at which a whole board fits in this many characters, or else braille.
    pub fn fitting(size: Size, width: u16, height: u16) -> Self {
        let fits = |zoom: &Self| zoom.fits(size, width, height);
        let largest = [Self::Square, Self::HalfBlock].into_iter().find(fits);
        largest.unwrap_or(Self::Braille)
    }

    /// Whether a whole board fits in this many characters.
    pub fn fits(self, size: Size, width: u16, height: u16) -> bool {
        let needs = self.needs(size);
        needs.0 <= width.into() && needs.1 <= height.into()
    }

    /// The rows and columns of cells in one glyph.
    pub fn cells(self) -> (usize, usize) {
        match self {
            Self::Square => (1, 1),
            Self::HalfBlock => (2, 1),
            Self::Braille => (4, 2),
            Self::Overview => (8, 4),
        }
    }

    /// Each cell of the glyph that starts at this one.
    pub fn glyph_cells(self, (top, left): Cell) -> impl Iterator<Item = Cell> {
        let (rows, cols) = self.cells();
        (top..top + rows).flat_map(move |row| (left..left + cols).map(move |col| (row, col)))
    }

    /// A character is about half as wide as it is tall, so a square takes two.
    pub fn glyph_width(self) -> usize {
        if self == Self::Square { 2 } else { 1 }
    }

    /// The width and height, in characters, of a whole board.
    pub fn needs(self, size: Size) -> (usize, usize) {
        let (rows, cols) = self.cells();
        (
            size.cols().div_ceil(cols) * self.glyph_width(),
            size.rows().div_ceil(rows),
        )
    }
}

/// The character for the cells from this one on, unless they are all dead.
pub fn glyph(board: &Board, zoom: Zoom, (top, left): Cell) -> Option<char> {
    /// Unicode's bit for each dot of a braille character.
    const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
    match (zoom, board.get(top, left), board.get(top + 1, left)) {
        (Zoom::Square, true, _) | (Zoom::HalfBlock, true, true) => Some('█'),
        (Zoom::HalfBlock, true, false) => Some('▀'),
        (Zoom::HalfBlock, false, true) => Some('▄'),
        (Zoom::Square | Zoom::HalfBlock, ..) => None,
        (Zoom::Braille | Zoom::Overview, ..) => {
            let (rows, cols) = zoom.cells();
            let mut dots = 0;
            for (row, col) in zoom.glyph_cells((0, 0)) {
                if board.get(top + row, left + col) {
                    dots |= DOTS[row * 4 / rows][col * 2 / cols];
                }
            }
            char::from_u32(0x2800 + dots).filter(|_| dots != 0)
        }
    }
}

/// The whole board, a line of text at a time.
pub fn lines(board: &Board, zoom: Zoom) -> Vec<String> {
    let (rows, cols) = zoom.cells();
    let line = |top| -> String {
        let lefts = (0..board.size().cols()).step_by(cols);
        let glyphs = lefts.map(|left| glyph(board, zoom, (top, left)).unwrap_or(' '));
        (glyphs.flat_map(|glyph| repeat_n(glyph, zoom.glyph_width()))).collect()
    };
    (0..board.size().rows()).step_by(rows).map(line).collect()
}
