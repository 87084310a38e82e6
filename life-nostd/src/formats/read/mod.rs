//! Reads a board in any format, as a stream.
//!
//! `detect` finds the format. That format's reader draws the cells on a `canvas`,
//! and notes all else in `settings`. `docs/formats.md` is the spec.

mod board_file;
mod canvas;
mod detect;
mod fault;
mod picture;
mod quote;
mod rle;
mod scanner;
mod settings;

use embedded_io::Read;

use crate::game::{Board, Size};
use canvas::{Canvas, Point};
use detect::{Above, Start};
pub(crate) use fault::{Counted, Expected, Fault, Unsupported};
pub use fault::{ReadError, SyntaxError};
use picture::Habits;
pub(crate) use quote::{hex, printable};
use scanner::{Failed, Parsed, Scanner};
use settings::Settings;

/// Something that the user should know about a file that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// A board file had no size line, and its rows gave this size.
    InferredSize(Size),
    /// An RLE file had no closing `!`.
    Unfinished,
    /// A title gave a rule, which was not applied.
    RuleInTitle,
    /// Plaintext had a comment between two rows, so it may be two patterns.
    CommentAmongRows,
}

/// Reads a board file, RLE, plaintext, Life 1.05 or Life 1.06 into `board`.
///
/// `size` overrides the size in the file. A pattern with neither goes on a
/// 100×100 board.
///
/// This blocks until the end of the input or the first fault. It asks for one
/// byte at a time, so give it a buffered port where calls are slow. After an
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

/// What [`inspect`] found out about a file, besides its game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Details {
    /// What [`read()`] would return, but for its notes on titles and comments.
    pub note: Option<Note>,
    /// Where the game starts, counted from 1. All above it is comments and titles.
    pub first_line: u32,
    /// The size of the rows, of the picture or in the RLE header, if a board can have it.
    pub extent: Option<Size>,
}

/// [`read()`], for a program that has the whole text and does more with it.
///
/// With `any_rule`, a rule or a grid that is not supported is passed over. After
/// an error `board` holds rubbish.
pub fn inspect(
    text: &[u8],
    board: &mut Board,
    size: Option<Size>,
    any_rule: bool,
) -> Result<Details, SyntaxError> {
    let mut bytes = text.iter().copied();
    let mut settings = Settings::new(size);
    settings.on_other_rule = any_rule.then_some(Settings::pass_over_rule);
    let (note, first_line) = scan(&mut || bytes.next(), board, &mut settings)?;
    let as_size = |[rows, cols]: Point| Size::new(rows.try_into().ok()?, cols.try_into().ok()?);
    Ok(Details {
        note,
        first_line,
        extent: settings.extent.and_then(as_size),
    })
}

/// [`read()`], from any source of bytes. After an error `board` holds rubbish.
pub(crate) fn read_bytes(
    source: &mut dyn FnMut() -> Option<u8>,
    board: &mut Board,
    size: Option<Size>,
) -> Result<Option<Note>, SyntaxError> {
    let mut settings = Settings::new(size);
    let (note, _) = scan(source, board, &mut settings)?;
    Ok(settings.doubt.or(note))
}

/// Returns the note, and the line on which the game starts.
fn scan(
    source: &mut dyn FnMut() -> Option<u8>,
    board: &mut Board,
    settings: &mut Settings,
) -> Result<(Option<Note>, u32), SyntaxError> {
    let mut text = Scanner::new(source);
    let mut parsed = parse(&mut text, board, settings);
    if text.is_too_long() {
        parsed = Err(text.fail(text.place, Fault::FileTooLarge));
    }
    parsed.map_err(|Failed| text.error)
}

fn parse(
    text: &mut Scanner<'_>,
    board: &mut Board,
    settings: &mut Settings,
) -> Parsed<(Option<Note>, u32)> {
    let mut above = Above::Comments;
    loop {
        let mut canvas = Canvas::new(board);
        let start = detect::find_start(text, settings, above)?;
        let (place, mut note) = (text.place, None);
        match start {
            Start::Rle { has_header } => note = rle::read(text, &mut canvas, settings, has_header)?,
            Start::Word(cells) => rle::draw_word(&mut canvas, cells),
            Start::Plaintext { blank_rows } => {
                let mut habits = Habits::default();
                match picture::read_plaintext(text, &mut canvas, blank_rows, &mut habits) {
                    Ok(extent) => {
                        settings.extent = Some(extent);
                        settings.doubt = habits.is_parted.then_some(Note::CommentAmongRows);
                    }
                    Err(Failed) if habits.is_mixed => return Err(Failed),
                    // One symbol alone may have been a banner above the game.
                    Err(Failed) => {
                        above = detect::leave_banner(text, &habits);
                        continue;
                    }
                }
            }
            Start::Life => picture::read_life(text, &mut canvas, settings)?,
            Start::BoardFile { has_size } => {
                let own = board_file::read(text, canvas.board, has_size)?;
                note = (!has_size).then_some(Note::InferredSize(own));
                settings.use_board_file(own);
                // On a board of their own size, the cells are in place already.
                if settings.size.is_some() {
                    canvas.measure(own);
                }
            }
        }
        return match settings.apply(&mut canvas) {
            Ok(()) => Ok((note, place.line)),
            Err(fault) => Err(text.fail(place, fault)),
        };
    }
}
