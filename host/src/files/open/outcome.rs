//! What opening a file can have to say.

use std::io;

use life_nostd::{Note, Size, SyntaxError};

/// How a file was read. Lines count from 1.
pub enum Assumed {
    Core(Note),
    Fence {
        line: usize,
    },
    Picture {
        dead: char,
        alive: char,
        spaced: bool,
    },
    Frame,
    List,
    /// So many lines, starting at `first`, are text and not cells.
    Text {
        first: usize,
        count: usize,
    },
    SizeOnTwoLines,
    CellsAfterHeader,
    Rle,
    Life105,
    SpacesAreDead,
    /// The file's rule, safe to print, which `--rule` replaces.
    RuleReplaced(String),
    Spacing(Spacing),
}

impl From<Spacing> for Assumed {
    fn from(spacing: Spacing) -> Self {
        Self::Spacing(spacing)
    }
}

/// What was assumed about the columns of a picture.
pub enum Spacing {
    TwoWide,
    /// It was read with one character to a cell.
    MayBeTwoWide,
    IndentsIgnored,
}

/// Why a file did not open. It has at least one of the three reasons.
#[derive(Debug, Default)]
pub struct Refusal {
    /// The line and the column.
    pub place: Option<(usize, usize)>,
    pub cause: Option<Cause>,
    pub seems: Option<Seems>,
    pub doubt: Option<Doubt>,
}

/// What else the line may be. Its wording says how to make that clear.
#[derive(Clone, Copy, Debug)]
pub enum Doubt {
    Title,
    RowOrTitle,
    RowOrUnderline,
}

#[derive(Debug)]
pub enum Cause {
    CannotOpen(io::Error),
    CannotRead(io::Error),
    TooLarge,
    Core(SyntaxError),
    WhichIsAlive(char, char),
    /// A picture's rows and columns are not those of its size line.
    PictureSize {
        rows: usize,
        cols: usize,
    },
    BrokenFrame,
    /// What a list has in place of a cell, safe to print.
    ListCell(String),
    ListRow {
        expected: usize,
        found: usize,
    },
    ListBrackets,
}

/// A kind of file that does not open as it is. Its wording says what to do.
#[derive(Clone, Copy, Debug)]
pub enum Seems {
    Gzip,
    /// A zip archive, which an `.xlsx`, `.ods` or `.docx` file also is.
    Zip,
    Image,
    Binary,
    Macrocell,
    MCell,
    Coordinates,
    SeveralBoards,
    /// The first line is not the size of the rows, which is this.
    SizeAndGenerations(Size),
    ColumnsFirst(Size),
    OtherRule,
}

impl Refusal {
    pub fn at(line: usize, column: usize, cause: Cause) -> Self {
        Self {
            place: Some((line, column)),
            ..cause.into()
        }
    }

    pub fn in_doubt(line: usize, doubt: Doubt) -> Self {
        Self {
            place: Some((line, 1)),
            doubt: Some(doubt),
            ..Self::default()
        }
    }
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self {
            cause: Some(cause),
            ..Self::default()
        }
    }
}

impl From<Seems> for Refusal {
    fn from(seems: Seems) -> Self {
        Self {
            seems: Some(seems),
            ..Self::default()
        }
    }
}

impl From<SyntaxError> for Refusal {
    fn from(error: SyntaxError) -> Self {
        Self::at(
            error.line() as usize,
            error.column() as usize,
            Cause::Core(error),
        )
    }
}

/// Text from a file, cut short and with no control codes.
pub fn printable(text: &str) -> String {
    let shown = text.chars().take(40);
    shown
        .map(|c| {
            if c == ' ' || c.is_ascii_graphic() {
                c
            } else {
                '?'
            }
        })
        .collect()
}
