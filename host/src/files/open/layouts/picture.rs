//! Rows in any two symbols, with no size above them.

use super::rows::Picture;
use crate::files::open::cells::{Row, all_equal};
use crate::files::open::drawing::{Ground, pair};
use crate::files::open::lines::{Kind, Line};
use crate::files::open::outcome::{Cause, Fit, UNLIKE};
use crate::files::open::page::Page;

pub fn read(page: Page<'_>) -> Fit {
    if page.lines.iter().any(is_no_row) && !matches!(page.options.alive, Some('2'..='9')) {
        return Err(UNLIKE);
    }
    let mut picture = Picture::read(page, None)?;
    let Picture { rows, cells } = &mut picture;
    let lengths = cells.lengths();
    // A gap may stand where a cell was lost, and a short row of digits may be a size.
    let has_digits = cells.dead == '0' || cells.alive.is_ascii_digit();
    if cells.dead != ' '
        && (cells.has_gaps || has_digits)
        && let Some(row) = lengths.iter().position(|&length| length != lengths[0])
    {
        return Err(Cause::RowLength(lengths[0], lengths[row]).at(rows[row].line, 1));
    }

    let height = lengths.iter().rposition(|&length| length > 0);
    let seen = (height.map_or(0, |last| last + 1), cells.seen_width());
    let mut ground = Ground::Picture(pair(seen), pair((rows.len(), cells.width())));
    if page.options.alive.is_none() {
        let first = page.line(rows[0].line);
        let solid = solid_width(rows).filter(|_| cells.are_ones());
        if let Some(width) = solid {
            (cells.rows, cells.notes) = (vec![vec!['1'; width]; rows.len()], Vec::new());
        }
        let is_text = |line: &Line<'_>| line.kind == Kind::Text && line.number > first.number;
        let is_doubtful = if cells.are_bits() || solid.is_some() {
            ground = Ground::Board(pair((rows.len(), cells.seen_width())));
            may_be_size(first)
        } else {
            let is_divider = cells.live().is_empty() || page.lines.iter().any(is_text);
            (rows.len() == 1 && is_divider) || cells.may_lack_a_cell(rows.len() * seen.1)
        };
        if is_doubtful {
            return Err(UNLIKE);
        }
    }
    let game = Vec::from_iter(rows.iter().map(|row| row.line));
    cells.notes.extend(page.text_among(&game));
    picture.open(page, Vec::new(), ground)
}

/// No picture has a row such as `3 4` or `10 10`.
fn is_no_row(line: &Line<'_>) -> bool {
    let numbers = line.numbers().unwrap_or_default();
    let has_tens = numbers.len() > 1 && numbers.iter().any(|&number| number > 1);
    (has_tens && line.text.contains('0')) || (!numbers.is_empty() && line.has_high_digit())
}

/// As in a board file, a first line that could be a size or a row is the size.
fn may_be_size(line: &Line<'_>) -> bool {
    let has_leading_zero = matches!(line.text.trim().as_bytes(), [b'0', b'0' | b'1', ..]);
    matches!(line.numbers().as_deref(), Some([..=100] | [..=100, _])) && !has_leading_zero
}

/// The width of a block of ones that is laid out so evenly that no blank can be a dead cell.
fn solid_width(rows: &[Row]) -> Option<usize> {
    let parts = Vec::from_iter(rows[0].text.trim_end().split('1'));
    let [margin, gaps @ .., end] = &parts[..] else {
        return None;
    };
    let marks = |part: &str| part.matches([',', ';', '\t']).count();
    let is_even = all_equal(rows.iter().map(|row| row.text.trim_end())) && all_equal(gaps);
    let has_empty_cell = gaps.iter().any(|gap| marks(gap) > 1) || marks(margin).min(marks(end)) > 0;
    (is_even && !has_empty_cell).then_some(gaps.len() + 1)
}
