//! No chip runs this layer, and the lesson does not need it. The assignment's reader is
//! `formats/plain_file.rs`.
//!
//! It opens a whole text in any form that people save a board in, with no heap.
//! The lines are gone over as often as it takes. What the body is made of picks one
//! reader, whose answer is final. `docs/formats.md` has the five rules.

mod body;
mod brackets;
mod foreign;
mod grid;
mod heading;
mod hints;
mod list;
mod measure;
mod outcome;
mod picture;
mod remarks;
mod source;
mod standard;
mod symbols;
mod table;
mod text;
mod words;

pub use hints::{Choice, Hints, Order, Room};
pub use outcome::{Layout, OpenError, Opened, Remark};

use crate::formats::read::{Fault, MAX_FILE};
use crate::game::{Board, Size};
use body::Body;
use foreign::Foreign;
use heading::Heading;
use outcome::{Cause, Reading};
use source::Source;
use table::Table;
use text::lines;

/// No home-made board needs more, even with a line for each cell. It keeps the many
/// passes over a wrong file short.
const MAX_HOME_MADE: u64 = 1 << 20;
const MAX_HOME_MADE_LINES: usize = 30_000;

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
/// let (text, mut board) = ("OXO\nOOX\nXXX\n", Board::new(Size::ZERO));
/// let error = open(text, &mut board, Hints::default()).unwrap_err();
/// assert_eq!(error.choices(), [Choice::Alive('O'), Choice::Alive('X')]);
///
/// open(text, &mut board, Hints::default().with(Choice::Alive('X'))).unwrap();
/// assert_eq!(board.population(), 5);
/// ```
pub fn open(text: &str, board: &mut Board, hints: Hints) -> Result<Opened, OpenError> {
    let source = Source::new(text, hints);
    let reading = match hints.room {
        None => read(source, board, None),
        Some(Room::Exactly(size)) => read(source, board, Some(size)),
        Some(Room::Fit) => read(source, board, Some(Size::MAX))
            .and_then(|reading| read(source, board, Some(fitting(&reading, board)))),
    };
    let reading = reading.map_err(|error| with_working_choices(error, source, board));
    let mut reading = reading.inspect_err(|_| board.reset(Size::ZERO))?;
    board.set_rule(hints.rule.unwrap_or(board.rule()));
    remarks::add(source, board, &mut reading);
    Ok(Opened {
        layout: reading.layout,
        body: source.range_of(reading.body),
        has_text_inside: reading.has_text_inside,
        remarks: reading.remarks,
    })
}

/// Tries each choice, and keeps those that open the text or lead to another question.
fn with_working_choices(mut error: OpenError, source: Source<'_>, board: &mut Board) -> OpenError {
    let mut dead_end = None;
    error.choices.retain(|&choice| {
        match read(
            Source::new(source.text, source.hints.with(choice)),
            board,
            Some(Size::MAX),
        ) {
            Err(next) if next.choices.is_empty() => {
                dead_end = Some(next);
                false
            }
            _ => true,
        }
    });
    // If no symbol will do, the question was not the fault.
    dead_end
        .filter(|_| error.cause == Cause::WhichIsAlive && error.choices.is_empty())
        .unwrap_or(error)
}

/// The size of the picture, or else that of the live cells.
fn fitting(reading: &Reading<'_>, board: &Board) -> Size {
    let live = board.bounds().map_or(Size::ZERO, |bounds| bounds.size);
    let holds = |size: &Size| size.rows() >= live.rows() && size.cols() >= live.cols();
    reading.extent.filter(holds).unwrap_or(live)
}

/// Picks the reader. `room` overrides the board's size.
fn read<'a>(
    source: Source<'a>,
    board: &mut Board,
    room: Option<Size>,
) -> Result<Reading<'a>, OpenError> {
    let (text, hints) = (source.text, source.hints);
    if let Some(kind) = Foreign::of(text) {
        return Err(source.refuse_whole(Cause::Foreign(kind)));
    }
    if text.len() as u64 > MAX_FILE.into() {
        return Err(source.refuse_whole(Cause::Fault(Fault::FileTooLarge)));
    }
    let is_told = hints.alive.is_some() || hints.order.is_some();
    if !is_told && let Some(signature) = standard::signature(text) {
        return standard::read_pattern(source, signature, board, room);
    }
    let is_small =
        text.len() as u64 <= MAX_HOME_MADE && lines(text).nth(MAX_HOME_MADE_LINES).is_none();
    let Some(body) = is_small.then(|| Body::find(source)).flatten() else {
        // The streaming reader takes any length, and says what it expected.
        return standard::read(source, text, board, room);
    };

    let is_bracketed = brackets::is_used_in(source, body.text);
    if is_bracketed {
        brackets::check(source, body.text)?;
    }
    if hints.alive.is_none() && list::is_one(source, body.text, is_bracketed) {
        return list::read(source, body.text, is_bracketed, board, room);
    }
    if is_bracketed {
        return picture::read(Table::in_brackets(source, body.text)?, board, room);
    }

    let heading = Heading::find(source, body.text);
    let table = Table::in_lines(source, body.text, heading);
    if table.size.is_none()
        && let Some(line) = body.row_in_text(source)
    {
        return Err(source.refuse(line, Cause::RowInText));
    }
    if let Some(part) = standard::part_to_read(&table) {
        return standard::read(source, part, board, room);
    }
    if let Some(bar) = body
        .doubtful_bar
        .filter(|_| table.size.is_none() && !is_told)
    {
        let as_drawn = table.alive().ok().map(Choice::AsDrawn);
        let choices = as_drawn.into_iter().chain([Choice::NoBars]);
        return Err(source.refuse(bar, Cause::RowOrBar).offering(choices));
    }
    picture::read(table, board, room)
}
