//! Tells the rows of a picture from the titles, comments and bars round them.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::files::open::cells::Row;
use crate::files::open::lines::{Kind, Line};
use crate::files::open::outcome::{Cause, Refusal, UNLIKE};
use crate::files::open::page::Page;
use crate::files::open::symbols::{fields, is_light, is_usual, stranger, symbols_in};

/// From the first row to the last. Below a size, blank lines at the top count too.
pub fn find(page: Page<'_>, size_line: Option<usize>) -> Result<Vec<Row>, Refusal> {
    // A size says which lines are rows, so then no title has a say.
    let is_title = |line: &&Line<'_>| !line.is_drawn() && size_line.is_none();
    let titles = page.others(&[]).filter(is_title).collect_vec();
    let below = page.below(size_line.or(boxed_title(page)).unwrap_or(0));
    let drawn = without_bars(below.drawn(), &titles);
    let symbols = symbols_of(&drawn);
    let mut own = drawn.clone();
    own.retain(|line| stranger(&line.row(), &symbols).is_none());
    let (first, last) = own.first().zip(own.last()).ok_or(UNLIKE)?;

    // Unusual letters and marks are cells only in whole rows, and other digits never.
    let is_whole = symbols.len() > 1 && own.len() > 1 && are_as_wide(&own);
    let is_plain = |c: char| is_usual(c) || !(c.is_ascii() || c.is_alphabetic());
    let is_cell = |&c: &char| is_plain(c) || (is_whole && !c.is_numeric());
    let is_prose = !symbols.iter().all(is_cell) && page.options.alive.is_none();
    if is_prose || page.lines.iter().any(Line::is_of_pattern) {
        return Err(UNLIKE);
    }
    if let Some(title) = titles.iter().rfind(|title| title.number < first.number)
        && first.is_bar()
        && first.text.starts_with(['*', '#'])
        && (title.width() == first.width() || (first.text == "#" && last.width() > 1))
    {
        return Err(Cause::RowOrBar(first.number).into());
    }

    let mut rows = Vec::new();
    for line in below.lines {
        let (is_above, is_below) = (line.number < first.number, line.number > last.number);
        let Some(found) = stranger(&line.row(), &symbols) else {
            let is_row = !is_below && (!is_above || size_line.is_some());
            rows.extend(is_row.then(|| (line.number, line.row())));
            continue;
        };
        let is_kept = drawn
            .binary_search_by_key(&line.number, |it| it.number)
            .is_ok();
        let is_row = match (line.is_drawn(), line.is_marked()) {
            (true, true) => !line.is_bar() && is_whole && line.width() == first.width(),
            (true, false) => is_kept && line.text.contains(is_usual),
            _ => is_damaged(line, &symbols),
        };
        if is_row {
            let column = line.text.chars().take_while(|&it| it != found).count() + 1;
            return Err(Cause::NotCell(found.into(), symbols).at(line.number, column));
        } else if !(is_above || is_below || line.is_marked()) {
            return Err(Cause::SeveralBoards.into());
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
        (line.is_marked(), line.is_bar(), Reverse(rarest))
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

/// Whether a line of text may be a row with a few bad cells, such as `NaN NaN 1` or `.XY`.
fn is_damaged(line: &Line<'_>, symbols: &[char]) -> bool {
    let has_digits = symbols.iter().any(char::is_ascii_digit);
    let is_good = |c: char| symbols.contains(&c) || (has_digits && c.is_ascii_digit());
    let is_cell = |field: &&&str| field.trim_end_matches(".0").parse().is_ok_and(is_good);
    let fields = fields(&line.text).collect_vec();
    let is_mostly_cells = 2 * fields.iter().filter(is_cell).count() > fields.len()
        || 2 * line.text.matches(is_good).count() > fields.concat().chars().count();
    let is_missing = |field: &&str| ["nan", "null", "none"].contains(&&*field.to_lowercase());
    (is_mostly_cells && !line.is_prose()) || fields.first().is_some_and(is_missing)
}

/// Takes the bars that cannot be rows, such as a title's underline, off both ends.
fn without_bars<'a>(mut drawn: Vec<&'a Line<'a>>, titles: &[&Line<'_>]) -> Vec<&'a Line<'a>> {
    if drawn.iter().any(|line| line.width() > 1) {
        drawn.retain(|line| line.text != "!");
    }
    for _end in 0..2 {
        let is_bar = |line: &&&Line<'_>| line.is_bar() && is_no_row(line, &drawn, titles);
        // More bars than this are rows.
        let bars = drawn.iter().take(8).take_while(is_bar).count();
        drawn.drain(..bars);
        drawn.reverse();
    }
    drawn
}

fn is_no_row(bar: &Line<'_>, drawn: &[&Line<'_>], titles: &[&Line<'_>]) -> bool {
    let mut rows = drawn.to_vec();
    rows.retain(|row| row.text != bar.text);
    let Some(room) = rows.iter().map(|row| row.text.chars().count()).max() else {
        return false;
    };
    let is_foreign = stranger(&bar.text, &symbols_in(rows.iter().map(|it| it.row()))).is_some();
    let has_title = !titles.is_empty();
    // Rows that keep their last dead cells are all as wide as the picture.
    let is_whole = |row: &&Line<'_>| row.text.trim().ends_with(|c| is_light(c) || c == '1');
    let are_whole = rows.len() > 1 && are_as_wide(&rows) && rows.iter().any(is_whole);
    let is_odd = bar.width() != rows[0].width();
    if is_foreign && rows.iter().any(|row| symbols_in([row.row()]).len() > 1) {
        is_odd || has_title || bar.text.contains('*')
    } else if are_whole {
        is_odd && (is_foreign || has_title || bar.text == "#")
    } else {
        let is_underline = |title: &&Line<'_>| is_foreign || title.width() == bar.width();
        let is_rule = is_foreign && !bar.text.contains(is_usual);
        bar.width() > room + 1 && (is_rule || titles.iter().any(is_underline))
    }
}

fn are_as_wide(lines: &[&Line<'_>]) -> bool {
    lines.iter().map(|line| line.width()).all_equal()
}
