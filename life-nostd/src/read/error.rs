//! What can go wrong in reading, and how it is worded.

use core::fmt;

use crate::Size;
use crate::decimal::decimal;

/// Why a board could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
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
pub struct SyntaxError {
    pub(super) place: Place,
    pub(super) problem: Problem,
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

    /// What is wrong, without the place.
    pub fn message(&self) -> impl fmt::Display {
        &self.problem
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: u32,
    pub column: u32,
}

impl Place {
    pub fn error(self, problem: Problem) -> SyntaxError {
        SyntaxError {
            place: self,
            problem,
        }
    }
}

/// As much of a rule's text as fits in a message.
pub(super) type RuleName = heapless::Vec<u8, 31, u8>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    /// What was expected, and the byte found instead.
    Expected(&'static str, Option<u8>),
    Count {
        expected: u32,
        things: &'static str,
        found: u32,
    },
    AboveLimit {
        things: &'static str,
        found: u64,
    },
    DoesNotFit {
        rows: u64,
        cols: u64,
        limit: Size,
    },
    Rule(RuleName, &'static str),
    Other(&'static str),
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}:{}: {}",
            decimal(self.line()),
            decimal(self.column()),
            self.problem
        )
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Problem::Expected(what, found) => {
                write!(f, "expected {what}, found ")?;
                match *found {
                    None => f.write_str("the end of the file"),
                    Some(b'\n') => f.write_str("the end of the line"),
                    Some(byte @ b' '..=b'~') => write!(f, "'{}'", char::from(byte)),
                    Some(byte) => {
                        let hex = |digit: u8| char::from(b"0123456789abcdef"[usize::from(digit)]);
                        write!(f, "byte 0x{}{}", hex(byte >> 4), hex(byte & 15))
                    }
                }
            }
            Problem::Count {
                expected,
                things,
                found,
            } => {
                write!(
                    f,
                    "expected {} {things}, found {}",
                    decimal(*expected),
                    decimal(*found)
                )
            }
            Problem::AboveLimit { things, found } => {
                write!(
                    f,
                    "expected at most 100 {things}, found {}",
                    decimal(*found)
                )
            }
            Problem::DoesNotFit { rows, cols, limit } => write!(
                f,
                "the pattern is {}x{} (rows x columns) and does not fit in {limit}",
                decimal(*rows),
                decimal(*cols)
            ),
            Problem::Rule(name, reason) => {
                f.write_str("rule '")?;
                for &byte in name {
                    let shown = if byte.is_ascii_graphic() { byte } else { b'?' };
                    write!(f, "{}", char::from(shown))?;
                }
                let more = if name.is_full() { "..." } else { "" };
                write!(f, "{more}': {reason}")
            }
            Problem::Other(text) => f.write_str(text),
        }
    }
}

impl core::error::Error for SyntaxError {}

impl<E: fmt::Display> fmt::Display for ReadError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Port(error) => error.fmt(f),
            Self::Syntax(error) => error.fmt(f),
        }
    }
}

impl<E: core::error::Error> core::error::Error for ReadError<E> {}
