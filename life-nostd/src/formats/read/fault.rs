//! What can go wrong in reading. The console layer puts it into words.

use crate::formats::RuleError;
use crate::game::Size;

/// Why a board could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum ReadError<E> {
    /// The port's own error.
    Port(E),
    /// The text is not a board that can be played.
    Syntax(SyntaxError),
}

/// A fault in the text, and its place.
///
/// It displays as `4:7: expected 0 or 1, found '2'`, always in printable ASCII.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct SyntaxError {
    pub(crate) place: Place,
    pub(crate) fault: Fault,
}

impl SyntaxError {
    /// The line, counted from 1.
    pub const fn line(&self) -> u32 {
        self.place.line
    }

    /// The character in that line, counted from 1.
    pub const fn column(&self) -> u32 {
        self.place.column
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Place {
    pub line: u32,
    pub column: u32,
}

pub(super) const LONGEST_RULE: usize = 39;

/// As much of a rule's text as fits in a message.
pub(super) type RuleName = heapless::Vec<u8, LONGEST_RULE, u8>;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Fault {
    /// What was expected, and the byte found instead.
    Expected(Expected, Option<u8>),
    /// How many were expected, and how many found.
    Count(Counted, u32, u32),
    /// This many were found, and the limit is `MAX_SIDE`.
    TooMany(Counted, u64),
    /// The pattern's rows and columns, and the board's.
    DoesNotFit(u64, u64, Size),
    Rule(RuleName, Unsupported),
    EmptyCell,
    /// Without a size, the text would have another reading.
    NeedsSize,
    /// Spaces or blank lines in a picture may be dead cells, or may not.
    DoubtfulBlanks,
    BoundaryCell,
    OutsideGrid,
    NumberTooLarge,
    FileTooLarge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Expected {
    AnyFormat,
    Size,
    EndOfSize,
    ZeroOrOne,
    SameSeparator,
    NoRowBeyondSize,
    NoRowBeyondLimit,
    PictureCell,
    Run,
    CountAboveZero,
    Generation,
    Number,
    RuleOrEndOfLine,
    EndOfLine,
    Symbol(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Counted {
    Rows,
    Columns,
    CellsInRow,
}

/// Why a file's rule, or the grid after it, is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Unsupported {
    Rule(RuleError),
    UnknownGrid,
    LargeGrid,
    EndlessPlane,
    EndlessTorus,
    ShiftedTorus,
    KleinBottle,
    CrossSurface,
    Sphere,
}
