//! Runs the streaming reader, `formats::read`, on a part of the text.

use super::hints::Choice;
use super::outcome::{Cause, Layout, OpenError, Reading, Said};
use super::source::Source;
use super::text::{is_comment, lines};
use crate::formats::read::canvas::as_size;
use crate::formats::read::{Details, Fault, Start, SyntaxError, Unsupported, inspect};
use crate::game::{Board, Rule, Size};

/// Reads whole lines of the text as they stand.
pub fn read<'a>(
    source: Source<'a>,
    part: &'a str,
    board: &mut Board,
    room: Option<Size>,
) -> Result<Reading<'a>, OpenError> {
    let first_line = source.line_of(part);
    let mut reading = scan(source, part, first_line, part.bytes(), board, room)?;
    if let Some(comment) = lines(part).next().filter(|line| is_comment(line)) {
        reading.body = source.rest_of(part, comment);
    }
    reading.has_text_inside = reading.body.contains(['#', '!', '/']);
    if reading.layout == Layout::Plaintext {
        reading.note_missing_size(source);
        let first_row = source.drawn(part).next().unwrap_or(part);
        let among = lines(source.span(first_row, part)).find(|line| source.is_text(line));
        reading.remark(among.map(|line| Said::CommentAmongRows(source.line_of(line))));
    }
    Ok(reading)
}

/// Reads bytes that start on this line of the text.
pub fn scan<'a>(
    source: Source<'a>,
    body: &'a str,
    first_line: u32,
    bytes: impl Iterator<Item = u8> + Clone,
    board: &mut Board,
    room: Option<Size>,
) -> Result<Reading<'a>, OpenError> {
    let mut run = |any_rule| {
        let mut bytes = bytes.clone();
        inspect(&mut || bytes.next(), board, room, any_rule)
    };
    let refuse = |SyntaxError { mut place, fault }| {
        place.line += first_line - 1;
        OpenError::new(Some(place), Cause::Fault(fault))
    };
    let bad_rule = match run(false) {
        Ok(details) => return Ok(reading(details, body, None)),
        Err(error) if is_replaceable(&error.fault) => error,
        Err(error) => return Err(refuse(error)),
    };

    let with_any_rule = run(true);
    if source.hints.rule.is_none() {
        let choice = with_any_rule.ok().map(|_| Choice::Rule(Rule::CONWAY));
        return Err(refuse(bad_rule).offering(choice));
    }
    let details = with_any_rule.map_err(refuse)?;
    Ok(reading(details, body, Some(bad_rule.fault)))
}

/// A rule of the user's can replace `rule = B03/S23`. A grid that is too large needs a size.
fn is_replaceable(fault: &Fault) -> bool {
    matches!(fault, Fault::Rule(_, why) if *why != Unsupported::LargeGrid)
}

fn reading(details: Details, body: &str, replaced_rule: Option<Fault>) -> Reading<'_> {
    let layout = match details.start {
        Start::BoardFile { .. } => Layout::BoardFile,
        Start::Rle { .. } => Layout::Rle,
        Start::Plaintext { .. } => Layout::Plaintext,
        Start::Life { .. } => Layout::Life,
    };
    let mut reading = Reading::new(layout, body);
    reading.extent = details.extent.and_then(as_size);
    reading.is_counted = matches!(details.start, Start::BoardFile { has_size: true });
    reading.remark(replaced_rule.map(Said::RuleReplaced));
    reading.remark(details.note.map(Said::Read));
    reading
}
