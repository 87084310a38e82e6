//! The size above the rows.

use super::source::Source;
use super::text::{fields, is_digits, kind, symbols};
use crate::formats::read::line::Kind;
use crate::game::Size;

#[derive(Clone, Copy)]
pub struct Heading<'a> {
    /// One whole line, or two. What stands above it is a title.
    pub text: &'a str,
    pub size: Size,
    pub is_one_line: bool,
}

impl<'a> Heading<'a> {
    /// Only the first line of digits can be the size.
    pub fn find(source: Source<'a>, body: &'a str) -> Option<Self> {
        let first = source.drawn(body).find(|line| is_digits(line))?;
        let (rows, beside) = sides(first)?;
        let below = match beside {
            None => columns_below(source.drawn(source.rest_of(body, first)), rows),
            Some(_) => None,
        };
        let last = below.map_or(first, |(line, _)| line);
        let given = beside.or(below.map(|(_, cols)| cols));
        let cols = given.unwrap_or(rows);

        // Numbers of only 0 and 1 could be cells, so the rows must bear them out.
        let drawn = source.drawn(source.rest_of(body, last));
        let found = (
            drawn.clone().count(),
            drawn.clone().last().map_or(0, |row| symbols(row).count()),
        );
        let has_digits = drawn.clone().any(|row| row.contains(['0', '1']));
        let is_size = has_high_digit(source.span(first, last))
            || [(rows, cols), (cols, rows)].contains(&found)
            || (rows.min(cols) >= 10 && (given.is_some() || !has_digits));
        // With no rows below it, a size proves nothing about what is above it.
        let is_proven = found.0 > 0 || source.drawn(body).count() == 1;
        (is_size && is_proven).then_some(Self {
            text: source.span(first, source.whole_line(last)),
            size: Size::new(rows, cols)?,
            is_one_line: below.is_none(),
        })
    }
}

/// The second line of a size, and its number. `10` is a row unless it is one too many, or too short.
fn columns_below<'a>(
    mut lines: impl Iterator<Item = &'a str> + Clone,
    rows: usize,
) -> Option<(&'a str, usize)> {
    let line = lines.next()?;
    let (cols, None) = sides(line)? else {
        return None;
    };
    let is_extra = lines.clone().count() == rows;
    let is_short = lines
        .last()
        .is_some_and(|row| row.trim_end().len() > line.trim().len() + 1);
    (has_high_digit(line) || (rows > 1 && (is_extra || is_short))).then_some((line, cols))
}

fn without_remark(line: &str) -> &str {
    line.split(['#', '!', '/']).next().unwrap_or(line)
}

fn has_high_digit(line: &str) -> bool {
    without_remark(line).contains(|digit| matches!(digit, '2'..='9'))
}

/// The one or two numbers of `3`, `3 4` or `3x4`.
pub fn sides(line: &str) -> Option<(usize, Option<usize>)> {
    let parts = fields(without_remark(line)).flat_map(|field| field.split(['x', 'X', '×']));
    let mut numbers = parts
        .filter(|part| !part.is_empty())
        .map(|part| part.parse().ok());
    match (kind(line), numbers.next()??, numbers.next(), numbers.next()) {
        (Kind::Size, rows, None, _) => Some((rows, None)),
        (Kind::Size, rows, Some(cols), None) => Some((rows, Some(cols?))),
        _ => None,
    }
}
