//! Tells the settings at the top of another program's file from a part of the game.
//!
//! A text may also open without its first lines because those hold its size, its rule or
//! a damaged row. Advice to skip them would give another game.

use super::heading::sides;
use super::outcome::{Layout, Reading};
use super::source::Source;
use super::symbols::Symbols;
use super::text::{fields, has_symbols, kind, lines, symbols};
use crate::formats::read::line::Kind;
use crate::game::Size;

/// Whether the skipped lines are only numbers and words, and no part of a pattern file.
pub fn may_be(rest: Source<'_>) -> bool {
    let is_of_pattern = |line: &str| {
        matches!(
            kind(line),
            Kind::Life | Kind::Block | Kind::RleHeader | Kind::Runs
        ) || ["#CXRLE", "#r ", "#R "]
            .iter()
            .any(|mark| line.starts_with(mark))
            || line.contains('$')
    };
    let mut skipped = lines(rest.skipped()).filter(|line| has_symbols(line));
    skipped.all(|line| !is_of_pattern(line) && (has_digit(line) || rest.is_text(line)))
}

/// Whether the game that was read below the skipped lines lacks nothing that they hold.
pub fn are_above(rest: Source<'_>, reading: &Reading<'_>) -> bool {
    let mut skipped = lines(rest.skipped()).filter(|line| has_symbols(line));
    let Some(row) = rest.drawn(reading.body).last() else {
        return false;
    };
    // In `10 10` above `500`, the first line is the size and the second a setting.
    let size_line = skipped.clone().position(|line| is_size_of(reading, line));
    let is_counted = reading.is_counted || size_line.is_some();
    let cells = Symbols::from_iter(rest.drawn(reading.body).flat_map(symbols));
    let is_lost = |line: &str| {
        is_other_size(reading, line, is_counted)
            || is_as_wide(line, row)
            || (!is_counted && reading.layout != Layout::List && is_damaged_row(line, &cells))
    };
    let mut others = skipped
        .by_ref()
        .enumerate()
        .filter(|&(at, _)| Some(at) != size_line);
    !others.any(|(_, line)| is_lost(line))
}

fn has_digit(line: &str) -> bool {
    line.contains(|it: char| it.is_ascii_digit())
}

/// Whether the line gives the size that the rows have.
fn is_size_of(reading: &Reading<'_>, line: &str) -> bool {
    let size = sides(line).and_then(|(rows, cols)| Size::new(rows, cols.unwrap_or(rows)));
    size.is_some() && size == reading.extent
}

/// Two numbers are a size. One is the side of a square, above rows that have no other size.
fn is_other_size(reading: &Reading<'_>, line: &str, is_counted: bool) -> bool {
    match sides(line) {
        Some((_, Some(_))) => true,
        Some((side, None)) => {
            let is_square = Size::new(side, side).is_some() || reading.extent.is_none();
            is_square && !is_counted && reading.layout != Layout::List
        }
        None => false,
    }
}

/// Whether the line has as many cells as this row, or as many numbers as this pair.
fn is_as_wide(line: &str, row: &str) -> bool {
    match fields(row).count() {
        1 => symbols(line).count() == symbols(row).count(),
        count => fields(line).count() == count,
    }
}

/// Cells with one slip among them, as in `0 1 7`, or after a word, as in `Board: 010`.
fn is_damaged_row(line: &str, cells: &Symbols) -> bool {
    let is_cells = |field: &str| symbols(field).all(|it| cells.contains(&it));
    let slips = symbols(line).filter(|it| !cells.contains(it)).count();
    slips <= 1
        || fields(line)
            .next_back()
            .is_some_and(|last| last.len() > 2 && is_cells(last))
}
