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
    /// How a home-made file was read, and the size of the board that this made.
    ReadAs(Layout, Size),
    /// The file has no size, and this is the one that `--size fit` gives.
    NoSize(Size),
    CodeBlock(usize),
    /// The lines that are text and not cells.
    LeftOut(Vec<usize>),
    TextAmongRows(usize),
    SecondPattern(usize),
    RuleNotApplied(usize, String),
    /// Why the file's own rule is not supported.
    RuleReplaced(SyntaxError),
    SizeOnTwoLines,
    WidthFirst,
    FirstPairIsSize,
    Gaps,
    TwoWide,
    MayBeTwoWide,
    IndentsIgnored,
}

#[derive(Clone, Copy)]
pub enum Layout {
    AmongText,
    /// The dead symbol, and the live one.
    Picture(char, char),
    Frame {
        alive: char,
    },
    Rows,
    LiveCells(Order),
    Blocks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    RowFirst,
    ColumnFirst,
}

/// Why a file did not open.
#[derive(Debug)]
pub struct Refusal {
    /// The line and the column.
    pub place: Option<(usize, usize)>,
    pub cause: Cause,
    /// The line that the layout had come to, which may be past the one to blame.
    pub(super) reach: usize,
}

/// The reach of a layout that the file is certainly in. No other is tried.
pub const SETTLED: usize = usize::MAX;

/// Nothing in the file looks like this layout.
pub const UNLIKE: Refusal = Refusal {
    place: None,
    cause: Cause::Unlike,
    reach: 0,
};

#[derive(Debug)]
pub enum Cause {
    CannotOpen(io::Error),
    CannotRead(io::Error),
    TooLarge,
    TooLargeForFlag,
    Foreign(Foreign),
    Core(SyntaxError),
    /// The file would open with another rule.
    Rule(SyntaxError),
    Unlike,
    SeveralBoards,
    WhichIsAlive(char, char),
    NotInPicture(char),
    /// The symbol that was found, and the picture's own.
    Symbol(char, Vec<char>),
    /// The same, on a line above or below the picture.
    SymbolOrTitle(char, Vec<char>),
    /// A symbol among digits, and the one that is alive if it is no slip.
    SlipOrSymbol(char, char),

    /// The cells that were expected, and those found.
    RowLength(usize, usize),
    /// The rows and columns that were found, which are not those of the size line.
    OtherSize(usize, usize),
    /// The same, where the size line seems to have a number too many.
    Generations(usize, usize),
    /// The rows and columns of the cells, and the board that is too small for them.
    DoesNotFit(i64, i64, Size),
    RowOrBar,
    GapsOrCells,
    UnevenGaps,
    UnevenIndent,
    OpenFrame,
    Brackets,
    NotCell(String),
    NotPair,
    OutsideSize,
    /// How many cells are listed, which is not what the list says.
    CellCount(usize),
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
    pub(super) fn at(self, line: usize, column: usize) -> Refusal {
        Refusal {
            place: Some((line, column)),
            cause: self,
            reach: line,
        }
    }
}

impl Refusal {
    pub(super) fn found_at(self, reach: usize) -> Self {
        Self { reach, ..self }
    }
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self { cause, ..UNLIKE }.found_at(SETTLED)
    }
}
