//! Lists in brackets, as programs write them: `[[0, 1], [1, 1]]` or `(0, 1)`.

use super::outcome::{Cause, OpenError};
use super::source::Source;
use super::text::{is_comment, is_digits};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

fn is_bracket(character: char) -> bool {
    OPENING.contains(&character) || CLOSING.contains(&character)
}

/// A title may have brackets too, so the last line decides.
pub fn is_used_in(source: Source<'_>, body: &str) -> bool {
    let last = source.drawn(body).filter(|line| !is_comment(line)).last();
    last.is_some_and(|line| line.contains(is_bracket) && !is_digits(line))
}

/// Each bracket, and each digit if they are wanted too.
fn marks<'a>(
    source: Source<'a>,
    body: &'a str,
    with_digits: bool,
) -> impl Iterator<Item = &'a str> + Clone {
    let is_mark = move |it: char| is_bracket(it) || (with_digits && it.is_ascii_digit());
    source
        .drawn(body)
        .flat_map(move |line| line.matches(is_mark))
}

/// What each pair of innermost brackets holds.
pub fn groups<'a>(source: Source<'a>, body: &'a str) -> impl Iterator<Item = &'a str> + Clone {
    let brackets = marks(source, body, false);
    let pairs = brackets.clone().zip(brackets.skip(1));
    pairs
        .filter(|(first, second)| first.starts_with(OPENING) && second.starts_with(CLOSING))
        .map(move |(first, second)| source.span(&first[1..], &second[..0]))
}

/// The groups must be the items of one list, which ends, and hold every number.
pub fn check(source: Source<'_>, body: &str) -> Result<(), OpenError> {
    let mut depth = 0;
    let mut group_depth = None;
    let mut has_ended = false;
    let mut is_inside = false;
    let mut digit = None;
    for mark in marks(source, body, true) {
        if !mark.starts_with(is_bracket) {
            digit = digit.or(Some(mark));
            continue;
        }
        let is_group = is_inside && mark.starts_with(CLOSING);
        if let Some(digit) = digit.take().filter(|_| !is_group) {
            return Err(source.refuse(digit, Cause::NumberOutside));
        }
        if is_group && (has_ended || *group_depth.get_or_insert(depth) != depth) {
            return Err(source.refuse(mark, Cause::Brackets));
        }
        is_inside = mark.starts_with(OPENING);
        has_ended |= !is_inside && !is_group;
        depth += if is_inside { 1 } else { -1 };
    }
    match (digit, depth) {
        (None, 0) if group_depth.is_some() => Ok(()),
        (Some(digit), 0) => Err(source.refuse(digit, Cause::NumberOutside)),
        _ => Err(source.refuse(&body[body.trim_end().len()..], Cause::Brackets)),
    }
}
