//! What opening a file can have to say. Lines and columns count from 1.

use std::io;

use life_nostd::{Board, Size, SyntaxError};

/// What a layout makes of a file.
pub type Fit = Result<Opened, Refusal>;

pub struct Opened {
    pub board: Board,
    pub notes: Vec<Note>,
    /// The lines that hold the game, in order. Every other line is text.
    pub game: Vec<usize>,
}

/// A number on its own is a line.
pub enum Note {
    Core(life_nostd::Note),
    ReadAs(Layout, Size),
    /// The file has no size, and this is the one that `--size fit` gives.
    NoSize(Size),
    CodeBlock(usize),
    LeftOut(Vec<usize>),
    TextAmongRows(usize),
    RuleNotApplied(usize, String),
    RuleReplaced(SyntaxError),
    FirstPairIsSize,
    /// It would be the size if its numbers changed places.
    FirstPairIsCell,
    SecondPattern(usize),
    /// Two characters were read as one cell, or as a cell and a gap.
    TwoWide,
}

#[derive(Clone, Copy)]
pub enum Layout {
    AmongText,
    /// With its live symbol.
    Picture(char),
    Frame,
    Rows,
    LiveCells(Order),
    Blocks,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    RowFirst,
    ColumnFirst,
}

/// Why a file did not open.
#[derive(Debug)]
pub struct Refusal {
    /// The line and the column. A fault of the whole file has none.
    pub place: Option<(usize, usize)>,
    pub cause: Cause,
}

/// Nothing in the file looks like this layout.
pub const UNLIKE: Refusal = Refusal {
    place: None,
    cause: Cause::Unlike,
};

#[derive(Debug)]
pub enum Cause {
    CannotOpen(io::Error),
    CannotRead(io::Error),
    TooLarge,
    Foreign(Foreign),
    Core(SyntaxError),
    /// The file would open with another rule.
    Rule(SyntaxError),
    Unlike,
    SeveralBoards,
    WhichIsAlive(char, char),
    GapsOrCells,
    /// This line may be the underline of a title.
    RowOrBar(usize),
    /// A line is laid out as the rows are, in a mark that is no cell.
    LostCellsOrBar,
    /// What was found in place of a cell, and the symbols that cells have.
    NotCell(String, Vec<char>),
    /// The cells that were expected, and those found.
    RowLength(usize, usize),
    /// The rows and columns that were found, which are not those of the size line.
    OtherSize(usize, usize),
    /// The rows and columns of the cells, and the board that is too small for them.
    DoesNotFit(i64, i64, Size),
    /// A frame or a bracket.
    NotClosed,
    /// A line of a list of cells.
    NotPair(usize),
    /// A list's cells are not as many as it says, or not inside its size.
    OtherCells,
}

/// A kind of file that does not open as it is.
#[derive(Clone, Copy, Debug)]
pub enum Foreign {
    Gzip,
    /// A zip archive, which an `.xlsx`, `.ods` or `.docx` file also is.
    Zip,
    Image,
    Binary,
    Macrocell,
    MCell,
}

impl Cause {
    pub fn at(self, line: usize, column: usize) -> Refusal {
        let place = Some((line, column));
        Refusal { place, cause: self }
    }
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self { place: None, cause }
    }
}
