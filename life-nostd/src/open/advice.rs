//! What a refusal offers. Each choice is tried first, so that none leads nowhere.

use super::hints::Choice;
use super::outcome::{Cause, MOST_SKIPPED, OpenError};
use super::reader;
use super::settings;
use super::source::Source;
use crate::game::{Board, Size};

/// The error with only the choices that work. `board` is used for the trials.
pub fn add(error: OpenError, source: Source<'_>, board: &mut Board) -> OpenError {
    let mut error = with_working_choices(error, source, board);
    // That text is no setting: it holds a row.
    if error.cause != Cause::RowInText
        && let Some(count) = lines_to_skip(source, board)
    {
        let rest = source.with(Choice::Skip(count));
        error.offer_to_skip(count, rest.skipped());
    }
    error
}

/// Keeps the choices that open the text or lead to another question.
fn with_working_choices(mut error: OpenError, source: Source<'_>, board: &mut Board) -> OpenError {
    let mut dead_end = None;
    error.choices.retain(|&choice| {
        match reader::read_on(source.with(choice), board, Some(Size::MAX)) {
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

/// The fewest first lines without which the text opens, if they hold no part of its game.
fn lines_to_skip(source: Source<'_>, board: &mut Board) -> Option<usize> {
    (source.hints.skip.saturating_add(1)..=MOST_SKIPPED).find(|&count| {
        let rest = source.with(Choice::Skip(count));
        // The first test is quick, and spares a large pattern three more readings.
        settings::may_be(rest)
            && reader::read(rest, board).is_ok_and(|reading| settings::are_above(rest, &reading))
    })
}
