//! No chip runs this layer, and the lesson does not need it. The assignment's reader is
//! `formats/plain_file.rs`.
//!
//! It opens a whole text in any form that people save a board in, with no heap. The lines
//! are gone over as often as it takes. `docs/formats.md` has the five rules.
//!
//! ```text
//!   reader ─┬─► pattern ─────────────────────────────────► stream
//!           └─► body ─┬─► list
//!                     └─► heading, table ─┬─► standard ──► stream
//!                                         └─► grid, measure, picture
//! ```
//!
//! Then `remarks` adds to a game, or `advice` to a refusal, and `words` words them.
//!
//! A condition's comment shows a file that needs it, with ` / ` between the lines.
//! `tests/conditions.rs` opens those files.

mod advice;
mod body;
mod brackets;
mod foreign;
mod grid;
mod heading;
mod hints;
mod list;
mod measure;
mod misfit;
mod outcome;
mod pattern;
mod picture;
mod reader;
mod remarks;
mod settings;
mod source;
mod standard;
mod stream;
mod symbols;
mod table;
mod text;
mod words;

pub use hints::{Choice, Hints, Order, Room};
pub use outcome::{Layout, OpenError, Opened, Remark};

use crate::game::{Board, Size};
use source::Source;

/// Opens a board file, a pattern file, a picture in two symbols, a list of rows or
/// a list of live cells, with any text above and below it.
///
/// A text with two readings is an error whose [choices](OpenError::choices) settle
/// it. After an error `board` is empty. Time grows in line with the text, and more
/// than 16 MiB is an error.
///
/// ```
/// use life_nostd::{Board, Choice, Hints, Size, open};
///
/// let text = "OXO\nOOX\nXXX\n";
/// let mut board = Board::new(Size::ZERO);
/// let error = open(text, &mut board, Hints::default()).unwrap_err();
/// assert_eq!(error.choices(), [Choice::Alive('O'), Choice::Alive('X')]);
///
/// open(text, &mut board, Hints::default().with(Choice::Alive('X'))).unwrap();
/// assert_eq!(board.population(), 5);
/// ```
pub fn open(text: &str, board: &mut Board, hints: Hints) -> Result<Opened, OpenError> {
    let source = Source::new(text, hints);
    let mut reading = match reader::read(source, board) {
        Ok(reading) => reading,
        Err(error) => {
            let error = advice::add(error, source, board);
            board.reset(Size::ZERO);
            return Err(error);
        }
    };
    board.set_rule(hints.rule.unwrap_or(board.rule()));
    remarks::add(source, board, &mut reading);
    Ok(Opened {
        layout: reading.layout,
        body: source.range_of(reading.body),
        has_text_inside: reading.has_text_inside,
        remarks: reading.remarks,
    })
}
