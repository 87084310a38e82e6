//! Reads a board in any format, as a stream.
//!
//! This file passes over comments and titles until a line shows the format,
//! then hands over to that format's reader. `docs/formats.md` is the spec.

mod board_file;
mod canvas;
mod detect;
mod error;
mod lif;
mod plaintext;
mod rle;
mod rule_field;
mod scanner;

use core::fmt;

use embedded_io::Read;

use crate::{Board, Size};
use canvas::Canvas;
use detect::Line;
use error::Problem;
pub use error::{ReadError, SyntaxError};
use rule_field::RuleField;
use scanner::Scanner;

/// Something that the user should know about a file that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// A board file had no size line, and its rows gave this size.
    InferredSize(Size),
    /// An RLE file had no closing `!`.
    Unfinished,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InferredSize(size) => write!(f, "no size line; read as {size} (rows x columns)"),
            Self::Unfinished => f.write_str("no '!' ends the pattern; it may have been cut short"),
        }
    }
}

/// Reads a board file, RLE, plaintext, Life 1.05 or Life 1.06 into `board`.
///
/// `size` overrides the size in the file. A pattern with neither goes on a
/// 100×100 board.
///
/// This blocks until the end of the input or the first fault. It asks for one
/// byte at a time, so give it a buffered port where calls are dear. After an
/// error `board` is empty: read into a spare one to keep a game safe. More than
/// 16 MiB of input is an error.
pub fn read<R: Read>(
    mut port: R,
    board: &mut Board,
    size: Option<Size>,
) -> Result<Option<Note>, ReadError<R::Error>> {
    let mut failure = None;
    let mut next_byte = || {
        let mut byte = [0];
        let count = port.read(&mut byte).map_err(|error| failure = Some(error));
        count.is_ok_and(|count| count > 0).then_some(byte[0])
    };
    let parsed = read_bytes(&mut next_byte, board, size);
    // To the parser, a failure looked like the end of the file.
    let result = match failure {
        Some(error) => Err(ReadError::Port(error)),
        None => parsed.map_err(ReadError::Syntax),
    };
    if result.is_err() {
        board.reset(Size::ZERO);
    }
    result
}

/// [`read()`], from any source of bytes. After an error `board` holds rubbish.
pub(crate) fn read_bytes(
    source: &mut dyn FnMut() -> Option<u8>,
    board: &mut Board,
    size: Option<Size>,
) -> Result<Option<Note>, SyntaxError> {
    let mut text = Scanner::new(source);
    let parsed = parse(&mut text, &mut Canvas::new(board, size));
    if text.is_too_long() {
        return Err(text
            .place
            .error(Problem::Other("the file is larger than 16 MiB")));
    }
    parsed
}

/// A line that was passed over as a title, but may have been meant as cells.
///
/// A header after it settles the doubt. Without one, dropping the line could
/// silently lose a row, so it becomes the error.
struct Doubt {
    error: SyntaxError,
    /// Whether it looks like cells. A board file with no size forgives any other title.
    damaged: bool,
}

const ANYTHING: &str = "a board's size, a row of cells or a pattern";

impl Doubt {
    /// Points at the first character that made this line a title.
    fn about_title(text: &mut Scanner<'_>, damaged: bool) -> Self {
        let error = if text.peek().is_some_and(plaintext::is_cell) {
            text.skip_while(plaintext::is_cell);
            text.expected(plaintext::CELL)
        } else if damaged {
            text.skip_while(|byte| byte.is_ascii_digit() || board_file::is_separator(byte));
            text.expected("a size from 0 to 100, or cells of 0 or 1")
        } else {
            text.expected(ANYTHING)
        };
        Self { error, damaged }
    }
}

fn parse(text: &mut Scanner<'_>, canvas: &mut Canvas<'_>) -> Result<Option<Note>, SyntaxError> {
    if text.eat("\u{FEFF}".as_bytes()) {
        text.place.column = 1;
    }
    let mut settings = rle::Settings::default();
    let mut doubt: Option<Doubt> = None;
    let mut old_rule = None;
    let mut first_line = true;
    let mut blank_rows = 0;

    while text.peek().is_some() {
        text.skip_blanks();
        canvas.start = text.place;
        // Golly, too, looks for `#CXRLE` only at the top.
        if first_line && text.eat(b"#CXRLE") {
            settings.read_extension(text)?;
            continue;
        }
        if text.eat(b"#Life 1.05") || text.eat(b"#Life 1.06") {
            text.skip_line();
            return lif::read(text, canvas).map(|()| None);
        }
        // `#r 23/3` is how old pattern files give a rule.
        if text.ahead().contains(&b'/') && lif::keyword(text, b'r') {
            old_rule = Some(RuleField::read(text));
            text.bump();
            first_line = false;
            continue;
        }

        let line = detect::classify(text.ahead());
        if let (Line::RleHeader | Line::Runs | Line::Picture, Some(field)) = (&line, &old_rule) {
            canvas.board.set_rule(field.rule_alone()?);
        }
        match (&line, &doubt) {
            (Line::Blank, _) => {
                blank_rows += 1;
                text.bump();
                continue;
            }
            (Line::Comment, _) => text.skip_line(),

            (Line::Row | Line::Size { could_be_row: true }, Some(doubt)) if doubt.damaged => break,
            (Line::Row | Line::Size { .. }, _) => {
                let header = !matches!(line, Line::Row);
                let size = board_file::read(text, canvas, header)?;
                return Ok((!header).then_some(Note::InferredSize(size)));
            }

            (Line::RleHeader, _) | (Line::Runs, None) => {
                if matches!(line, Line::RleHeader) {
                    settings.read_header(text, canvas)?;
                }
                let finished = rle::read(text, canvas, &settings)?;
                text.skip_while(|_| true);
                return Ok((!finished).then_some(Note::Unfinished));
            }

            (Line::Picture, None) => {
                // Stars alone may be a banner above a board file.
                let damaged = text.ahead().iter().any(|byte| b".O".contains(byte));
                match plaintext::read(text, canvas, blank_rows) {
                    Ok(()) => return Ok(None),
                    Err(error) => doubt = Some(Doubt { error, damaged }),
                }
                canvas.clear();
            }

            (Line::Title { .. } | Line::Runs | Line::Picture, _) => {
                let damaged = matches!(line, Line::Title { damaged: true });
                if doubt.as_ref().is_none_or(|doubt| damaged && !doubt.damaged) {
                    doubt = Some(Doubt::about_title(text, damaged));
                }
                text.skip_line();
            }
        }
        (first_line, blank_rows) = (false, 0);
    }
    Err(doubt.map_or_else(|| text.expected(ANYTHING), |doubt| doubt.error))
}
