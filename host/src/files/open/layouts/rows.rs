//! Tells the rows of a picture from the titles, comments and bars round them.

use std::cmp::Reverse;

use itertools::Itertools;

use super::bars::without_bars;
use crate::files::open::cells::Row;
use crate::files::open::lines::{Kind, Line};
use crate::files::open::outcome::{Cause, Refusal, UNLIKE};
use crate::files::open::page::Page;
use crate::files::open::symbols::{fields, is_separator, is_usual, stranger, symbols_in};

/// From the first row to the last. Below a size, blank lines at the top count too.
pub fn find(page: Page<'_>, size_line: Option<usize>) -> Result<Vec<Row>, Refusal> {
    let top = size_line.or(boxed_title(page)).unwrap_or(0);
    let drawn = without_bars(page, top, size_line.is_some())?;
    let symbols = symbols_of(&drawn);
    let mut own = drawn.clone();
    own.retain(|line| stranger(&line.row(), &symbols).is_none());
    let (first, last) = own.first().zip(own.last()).ok_or(UNLIKE)?;

    // Unusual letters and marks are cells only in whole rows, and other digits never.
    let is_squared = own.len() > 1 && own.iter().map(|line| line.width()).all_equal();
    let is_whole = is_squared && symbols.len() > 1;
    let is_plain = |c: char| is_usual(c) || !(c.is_ascii() || c.is_alphabetic());
    let is_cell = |&c: &char| is_plain(c) || (is_whole && !c.is_numeric());
    let is_prose = !symbols.iter().all(is_cell) && page.options.alive.is_none();
    if is_prose || page.lines.iter().any(Line::is_of_pattern) {
        return Err(UNLIKE);
    }

    let (width, cell_count) = (first.width(), first.text.matches(&symbols[..]).count());
    let mut rows = Vec::new();
    for line in page.below(top).lines {
        let (is_above, is_below) = (line.number < first.number, line.number > last.number);
        let Some(found) = stranger(&line.row(), &symbols) else {
            let is_uneven = line.kind == Kind::Text && symbols_in([&line.text]).len() == 2;
            let is_row = is_uneven || (!is_below && (!is_above || size_line.is_some()));
            rows.extend(is_row.then(|| (line.number, line.row())));
            continue;
        };
        let is_kept = drawn
            .binary_search_by_key(&line.number, |it| it.number)
            .is_ok();
        let is_as_wide = is_squared && line.width() == width;
        let is_row = match (line.is_drawn(), line.is_marked()) {
            _ if starts_as_row(line, cell_count, &symbols) => true,
            (_, true) if !(is_above || is_below) && line.text.starts_with(&symbols[..]) => true,
            (true, true) => !line.is_bar() && is_as_wide,
            (false, true) if is_as_wide => is_mostly_cells(line, &symbols),
            (true, false) => is_kept && line.text.contains(|c| is_usual(c) || symbols.contains(&c)),
            _ => is_damaged(line, &symbols),
        };
        if is_row {
            let column = line.text.chars().take_while(|&it| it != found).count() + 1;
            return Err(Cause::NotCell(found.into(), symbols).at(line.number, column));
        } else if !(is_above || is_below || line.is_marked()) {
            // Text between two lines alone is in a box.
            let is_boxed = own.len() == 2 && first.text == last.text;
            return Err(if is_boxed {
                UNLIKE
            } else {
                Cause::SeveralBoards.into()
            });
        }
    }
    Ok(rows)
}

/// The last line of a title between two bars, at the top of the page.
fn boxed_title(page: Page<'_>) -> Option<usize> {
    let (above, below) = page.drawn().into_iter().next_tuple()?;
    let has_title = (above.number + 1..below.number).any(|it| page.line(it).kind != Kind::Blank);
    (above.is_bar() && above.text == below.text && has_title).then_some(below.number)
}

/// The two commonest symbols. A bar, or a line that starts as a comment does, has the last say.
fn symbols_of(drawn: &[&Line<'_>]) -> Vec<char> {
    let counts = drawn.iter().flat_map(|line| line.text.chars()).counts();
    let rank = |line: &&&Line<'_>| {
        let rarest = symbols_in([&line.text]).iter().map(|it| counts[it]).min();
        let is_unusual = line.text.contains(|c| !is_usual(c) && !is_separator(c));
        let is_doubtful = line.is_marked() || (line.is_bar() && is_unusual);
        (is_doubtful, line.is_bar(), Reverse(rarest), is_unusual)
    };
    let mut symbols = Vec::new();
    for line in drawn.iter().sorted_by_cached_key(rank) {
        let more = symbols_in([String::from_iter(&symbols), line.row()]);
        if more.len() <= 2 {
            symbols = more;
        }
    }
    symbols
}

/// Whether the line is a row of this many cells, with words after it. A bar may start a title.
fn starts_as_row(line: &Line<'_>, cell_count: usize, symbols: &[char]) -> bool {
    let mut parts = line
        .text
        .split(|c| !is_separator(c) && !symbols.contains(&c));
    let start = parts.next().unwrap_or_default();
    let is_mixed = symbols_in([start]).len() == 2;
    let has_gaps = line.is_marked() && fields(start).count() > 1;
    (is_mixed || has_gaps) && start.matches(symbols).count() == cell_count
}

/// Whether a line of text may be a row with a few bad cells, such as `NaN NaN 1` or `.XY`.
pub fn is_damaged(line: &Line<'_>, symbols: &[char]) -> bool {
    let is_missing = |field: &str| ["nan", "null", "none"].contains(&&*field.to_lowercase());
    (is_mostly_cells(line, symbols) && !line.is_prose())
        || fields(&line.text).next().is_some_and(is_missing)
}

fn is_mostly_cells(line: &Line<'_>, symbols: &[char]) -> bool {
    let has_digits = symbols.iter().any(char::is_ascii_digit);
    let is_good = |c: char| symbols.contains(&c) || (has_digits && c.is_ascii_digit());
    let is_cell = |field: &&&str| field.trim_end_matches(".0").parse().is_ok_and(is_good);
    let fields = fields(&line.text).collect_vec();
    2 * fields.iter().filter(is_cell).count() > fields.len()
        || 2 * line.text.matches(is_good).count() > fields.concat().chars().count()
}
