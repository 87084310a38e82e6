//! Tells the settings at the top of another program's file from a part of the game.
//!
//! A text may also open without its first lines because those hold its size, its rule or
//! a damaged row. Advice to skip them would give another game.

use super::heading::sides;
use super::outcome::{Layout, Reading};
use super::source::Source;
use super::symbols::Symbols;
use super::text::{MARKS, fields, has_symbols, is_separator, kind, lines, order_named, symbols};
use crate::formats::read::line::Kind;
use crate::game::Size;

/// Whether the skipped lines are numbers or words, and say nothing that we would read.
pub fn may_be(rest: Source<'_>) -> bool {
    let has_digit = |line: &str| line.contains(|it: char| it.is_ascii_digit());
    skipped(rest).all(|line| (has_digit(line) || rest.is_text(line)) && !is_understood(line))
}

/// Whether the game that was read below the skipped lines lacks nothing that they hold.
pub fn are_above(rest: Source<'_>, reading: &Reading<'_>) -> bool {
    let Some(row) = rest.drawn(reading.body).last() else {
        return false;
    };
    // A stray last line opens too, as in `0 1 0 / 1 1 1 / x`. A game is longer than its settings.
    if reading
        .extent
        .is_some_and(|size| size.rows() < skipped(rest).count().max(2))
    {
        return false;
    }
    // In `2 4 / 500 / .X.X / XXXX`, the first line is the size and the second a setting.
    let own_size = skipped(rest).position(|line| is_size_of(reading, line));
    if own_size.is_some_and(|at| at + 1 == skipped(rest).count()) {
        // The size is right, so the fault is below it.
        return false;
    }
    // Without a count of its rows, a picture does not show that it is whole.
    let is_open_ended = own_size.is_none() && !is_closed(rest, reading);
    let cells = Symbols::from_iter(rest.drawn(reading.body).flat_map(symbols));

    let is_of_game = |line: &str| {
        matches!(sides(line), Some((_, Some(_))))
            || starts_with_other_size(line, reading)
            || (!rest.is_text(line) && is_as_wide(line, row))
            || (is_open_ended && (is_side(line, reading) || is_damaged_row(line, row, &cells)))
    };
    let mut lines = skipped(rest).enumerate();
    lines.all(|(at, line)| Some(at) == own_size || !is_of_game(line))
}

/// Whether the rest is a list, or has a size of its own. One number will not do, as it may be
/// the second half of one: `2 / 3 / 010 / 001 / 111`.
fn is_closed(rest: Source<'_>, reading: &Reading<'_>) -> bool {
    let first = rest.drawn(reading.body).next().and_then(sides);
    reading.layout == Layout::List || (reading.is_counted && !matches!(first, Some((_, None))))
}

fn skipped(rest: Source<'_>) -> impl Iterator<Item = &str> {
    lines(rest.skipped()).filter(|line| has_symbols(line))
}

/// A part of a pattern file, as in `#r B03/S23 / x = 1, y = 2 / o$o!`, or the order of a list,
/// as in `x,y / 500 / 2,1 / 0,2 / 1,2`.
fn is_understood(line: &str) -> bool {
    let marks = ["#CXRLE", "#r", "#R", "x =", "x=", "$"];
    matches!(
        kind(line),
        Kind::Life | Kind::Block | Kind::RleHeader | Kind::Runs
    ) || marks.iter().any(|mark| line.contains(mark))
        || order_named(line).is_some()
}

/// Whether the line gives the size that the rows have.
fn is_size_of(reading: &Reading<'_>, line: &str) -> bool {
    let size = sides(line).and_then(|(rows, cols)| Size::new(rows, cols.unwrap_or(rows)));
    size.is_some() && size == reading.extent
}

/// Settings often start with the size, which the rest must then have: not `3 4 5 / 0100 / 1110`.
fn starts_with_other_size(line: &str, reading: &Reading<'_>) -> bool {
    let parts = fields(line).flat_map(|field| field.split(['x', 'X', '×', '|']));
    let mut numbers = parts
        .filter(|part| !part.is_empty())
        .map(str::parse::<usize>);
    let (Some(Ok(one)), Some(Ok(other))) = (numbers.next(), numbers.next()) else {
        return false;
    };
    let either_way = [Size::new(one, other), Size::new(other, one)];
    either_way[0].is_some() && !either_way.contains(&reading.extent)
}

/// One number is the side of a square, as in `50 / .X. / XXX`. But no board has the side
/// of `500 / 0100 / 1110`, and neither have its rows.
fn is_side(line: &str, reading: &Reading<'_>) -> bool {
    sides(line).is_some_and(|(side, _)| side <= Size::MAX.rows() || reading.extent.is_none())
}

/// As many cells as a row, or as many numbers as a pair: `1.5,2 / 2,3 / 3,4 / 4,2`.
fn is_as_wide(line: &str, row: &str) -> bool {
    if row.contains(MARKS) {
        // An empty cell counts, as in `,2 / 2,3 / 3,4 / 4,2`, but not the marks that pad a line.
        let cells = |line: &str| line.trim_end_matches(is_separator).split(MARKS).count();
        if cells(line) == cells(row) {
            return true;
        }
    }
    match fields(row).count() {
        1 => symbols(line).count() == symbols(row).count(),
        count => fields(line).count() == count,
    }
}

/// Cells alone, as in `01 / 001 / 111`, or with one slip, as in `0170 / 001 / 111`. But a
/// short number is a setting, whatever its digits: `500 / 0100 / 1110`.
fn is_damaged_row(line: &str, row: &str, cells: &Symbols) -> bool {
    let is_short_number = sides(line).is_some() && symbols(line).count() <= symbols(row).count();
    match symbols(line).filter(|it| !cells.contains(it)).count() {
        0 => true,
        1 => !is_short_number,
        _ => false,
    }
}
