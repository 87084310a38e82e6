//! Reads a board in any format, as a stream.
//!
//! `detect` finds the format. That format's reader draws the cells on a `canvas`,
//! and notes all else in `settings`. `docs/formats.md` is the spec.

mod board_file;
pub(crate) mod canvas;
mod detect;
mod fault;
pub(crate) mod line;
mod picture;
mod quote;
mod rle;
mod scanner;
mod settings;

use embedded_io::Read;

use crate::game::{Board, Edges, Size};
use canvas::{Canvas, Point};
pub(crate) use detect::Start;
pub(crate) use fault::{Counted, Expected, Fault, Place, Unsupported};
pub use fault::{ReadError, SyntaxError};
pub(crate) use quote::{hex, printable};
pub use scanner::MAX_FILE;
use scanner::{Failed, Parsed, Scanner};
use settings::Settings;

/// Something that the user should know about a file that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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

/// What a file was, besides its game.
pub(crate) struct Details {
    pub start: Start,
    /// What [`read()`] would return, but for its notes on titles and comments.
    pub note: Option<Note>,
    /// The size of the rows, of the picture or in the RLE header.
    pub extent: Option<Point>,
}

/// [`read_bytes`], for [`open`](crate::open()). With `any_rule`, a rule or a grid
/// that is not supported is passed over.
pub(crate) fn inspect(
    source: &mut dyn FnMut() -> Option<u8>,
    board: &mut Board,
    size: Option<Size>,
    any_rule: bool,
) -> Result<Details, SyntaxError> {
    let mut settings = Settings::new(size);
    settings.on_other_rule = any_rule.then_some(Settings::pass_over_rule);
    let (start, note) = scan(source, board, &mut settings)?;
    let extent = settings.extent;
    Ok(Details {
        start,
        note,
        extent,
    })
}

/// [`read()`], from any source of bytes. After an error `board` holds rubbish.
pub(crate) fn read_bytes(
    source: &mut dyn FnMut() -> Option<u8>,
    board: &mut Board,
    size: Option<Size>,
) -> Result<Option<Note>, SyntaxError> {
    read_onto(source, board, size, None)
}

/// [`read_bytes`]. A pattern with no size of its own gets that of `home`, and its edges, if it fits.
pub(crate) fn read_onto(
    source: &mut dyn FnMut() -> Option<u8>,
    board: &mut Board,
    size: Option<Size>,
    home: Option<(Size, Edges)>,
) -> Result<Option<Note>, SyntaxError> {
    let mut settings = Settings::new(size);
    settings.home = home;
    let (_, note) = scan(source, board, &mut settings)?;
    Ok(settings.doubt.or(note))
}

fn scan(
    source: &mut dyn FnMut() -> Option<u8>,
    board: &mut Board,
    settings: &mut Settings,
) -> Result<(Start, Option<Note>), SyntaxError> {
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
) -> Parsed<(Start, Option<Note>)> {
    let mut canvas = Canvas::new(board);
    let (start, above) = detect::find_start(text, settings)?;
    let is_below_text = above > detect::Above::Nothing;
    let place = text.place;
    let mut note = None;
    match start {
        Start::Rle { has_header } => note = rle::read(text, &mut canvas, settings, has_header)?,
        Start::Plaintext { blank_rows } => {
            picture::read_plaintext(text, &mut canvas, settings, blank_rows, is_below_text)?;
        }
        Start::Life { corner } => picture::read_life(text, &mut canvas, settings, corner)?,
        Start::BoardFile { has_size } => {
            let own = board_file::read(text, canvas.board, has_size)?;
            // No rows prove that `0 1` is a size, and not a row below a damaged one.
            // `find_start` left the fault of that line in `text.error`.
            if own.is_empty() && is_below_text {
                return Err(Failed);
            }
            note = (!has_size).then_some(Note::InferredSize(own));
            settings.use_board_file(own);
            // On a board of their own size, the cells are in place already.
            if settings.size.is_some() {
                canvas.measure(own);
            }
        }
    }
    match settings.apply(&mut canvas) {
        Ok(()) => Ok((start, note)),
        Err(fault) => Err(text.fail(place, fault)),
    }
}
