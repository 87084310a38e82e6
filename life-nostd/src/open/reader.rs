//! Picks the reader for a text. Its answer is final.

use super::body::Body;
use super::foreign::Foreign;
use super::heading::Heading;
use super::hints::{Choice, Room};
use super::outcome::{Cause, OpenError, Reading};
use super::source::Source;
use super::table::Table;
use super::text::lines;
use super::{brackets, list, misfit, pattern, picture, standard, stream};
use crate::formats::read::{Fault, MAX_FILE};
use crate::game::{Board, Size};

/// No home-made board needs more, even with a line for each cell. It keeps the many
/// passes over a wrong file short.
const MAX_HOME_MADE: u64 = 1 << 20;
const MAX_HOME_MADE_LINES: usize = 30_000;

/// Reads the text onto a board of the size that the hints ask for.
pub fn read<'a>(source: Source<'a>, board: &mut Board) -> Result<Reading<'a>, OpenError> {
    let room = match source.hints.room {
        None => None,
        Some(Room::Exactly(size)) => Some(size),
        Some(Room::Fit) => {
            let reading = read_on(source, board, Some(Size::MAX))?;
            Some(fitting(&reading, board))
        }
    };
    read_on(source, board, room)
}

/// The size of the picture, or else that of the live cells.
fn fitting(reading: &Reading<'_>, board: &Board) -> Size {
    let live = board.bounds().map_or(Size::ZERO, |bounds| bounds.size);
    let holds = |size: &Size| size.rows() >= live.rows() && size.cols() >= live.cols();
    reading.extent.filter(holds).unwrap_or(live)
}

/// `room` overrides the board's size.
pub fn read_on<'a>(
    source: Source<'a>,
    board: &mut Board,
    room: Option<Size>,
) -> Result<Reading<'a>, OpenError> {
    let Source { text, hints, .. } = source;
    if let Some(kind) = Foreign::of(text) {
        return Err(OpenError::new(None, Cause::Foreign(kind)));
    }
    if text.len() as u64 > MAX_FILE.into() {
        return Err(OpenError::new(None, Cause::Fault(Fault::FileTooLarge)));
    }
    let is_told = hints.alive.is_some() || hints.order.is_some();
    if !is_told && let Some(signature) = pattern::signature(text) {
        return pattern::read(source, signature, board, room);
    }
    let is_small =
        text.len() as u64 <= MAX_HOME_MADE && lines(text).nth(MAX_HOME_MADE_LINES).is_none();
    let Some(body) = is_small.then(|| Body::find(source)).flatten() else {
        // The streaming reader takes any length, and says what it expected.
        return stream::read(source, text, board, room);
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
        return stream::read(source, part, board, room).map_err(|error| {
            match table.size.is_none() && misfit::is_table_of_numbers(table.drawn()) {
                true => misfit::unknown_layout(source, table.drawn()),
                false => error,
            }
        });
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
