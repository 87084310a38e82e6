//! Tells the rows of a picture from the titles, comments and bars round them.

use crate::files::open::cells::{Row, all_equal, is_dead_alone};
use crate::files::open::lines::{Kind, Line, bit, symbols_in};
use crate::files::open::outcome::{Cause, Refusal, UNLIKE};
use crate::files::open::page::Page;
use crate::files::open::symbols::{by_frequency, fields, is_light, is_separator, is_usual};

/// More bars than this at one end are rows.
const MAX_BARS: usize = 8;

/// Reads from the first row to the last. Below a `size_line`, blank lines at the top count too.
pub fn find(page: Page<'_>, size_line: Option<usize>) -> Result<Vec<Row>, Refusal> {
    let mut lines = &page.lines[page
        .lines
        .partition_point(|line| Some(line.number) <= size_line)..];
    let is_drawn = |line: &&Line<'_>| matches!(line.kind, Kind::Symbols | Kind::Numbers);
    let mut drawn = Vec::from_iter(lines.iter().filter(is_drawn));
    if widest(&drawn) > 1 {
        drawn.retain(|line| line.text != "!");
    }
    // A title in a box.
    if let [above, below, ..] = drawn[..]
        && above.bar().is_some()
        && above.text == below.text
        && lines[above.number - lines[0].number..below.number - lines[0].number]
            .iter()
            .any(Line::has_word)
        && size_line.is_none()
    {
        lines = &lines[below.number + 1 - lines[0].number..];
        drawn.drain(..2);
    }
    let unclear = strip_bars(lines, &mut drawn, size_line.is_some());
    let symbols = symbols_of(&drawn);
    let foreign = |text: &str| {
        text.chars()
            .find(|c| !symbols.contains(c) && !is_separator(*c))
    };
    let own = Vec::from_iter(
        drawn
            .iter()
            .copied()
            .filter(|line| foreign(&line.row()).is_none()),
    );
    let is_whole =
        own.len() > 1 && symbols.len() > 1 && all_equal(own.iter().map(|line| line.width()));
    let is_known =
        |&symbol: &char| is_usual(symbol) || !(symbol.is_ascii() || symbol.is_alphabetic());
    let widest = own
        .iter()
        .max_by_key(|line| line.width())
        .ok_or(UNLIKE)?
        .row();
    if !(is_whole || symbols.iter().all(is_known) || page.options.alive.is_some()) {
        return Err(UNLIKE);
    }

    let last = own[own.len() - 1].number;
    let body = size_line.map_or(own[0].number, |line| line + 1)..=last;
    let size = page
        .lines
        .iter()
        .find(|line| Some(line.number) == size_line);
    let mut rows = Vec::new();
    for line in lines {
        let is_inside = body.contains(&line.number);
        let is_drawn = drawn
            .binary_search_by_key(&line.number, |line| line.number)
            .is_ok();
        let is_like_row = match line.kind {
            Kind::Symbols if line.is_marked() => line.bar().is_none() && line.has_shape_of(&widest),
            Kind::Symbols | Kind::Numbers => {
                is_drawn
                    && (is_inside || line.text.contains(is_usual) || line.has_shape_of(&widest))
            }
            _ => is_damaged(line, &widest, &symbols),
        };
        let (line, text, is_marked) = (line.number, line.row(), line.is_marked());
        let row = Row { line, text };
        match foreign(&row.text) {
            None if is_inside => rows.push(row),
            Some(_) if size.is_some_and(|size| size.text == row.text) => {
                return Err(Cause::SeveralBoards.at(line, 1).found_at(last));
            }
            Some(found) if is_like_row => {
                let cause = if is_inside || is_marked {
                    Cause::Symbol
                } else {
                    Cause::SymbolOrTitle
                };
                let reach = if line < *body.start() { last } else { line };
                return Err(row.blame(found, cause(found, symbols)).found_at(reach));
            }
            Some(_) if is_inside && !is_marked => {
                return Err(Cause::SeveralBoards.at(line, 1).found_at(last));
            }
            _ => {}
        }
    }
    match unclear {
        Some(line) => Err(Cause::RowOrBar.at(line, 1).found_at(last + 1)),
        None => Ok(rows),
    }
}

/// The picture's two symbols. A line that starts as a comment does adds one only if one is lacking.
fn symbols_of(drawn: &[&Line<'_>]) -> Vec<char> {
    let (marked, plain): (Vec<&Line<'_>>, Vec<_>) = drawn.iter().partition(|line| line.is_marked());
    let mut symbols = symbols_in(&plain);
    for line in marked {
        let mut new = by_frequency([&*line.text]);
        new.retain(|symbol| !symbols.contains(symbol));
        if symbols.len() + new.len() <= 2 {
            symbols.extend(new);
        }
    }
    symbols.truncate(2);
    symbols
}

/// Whether the line may be a row like this one, in these symbols, with a few bad cells.
fn is_damaged(line: &Line<'_>, row: &str, symbols: &[char]) -> bool {
    let is_missing_value = |field: &str| {
        let values = ["nan", "null", "none", "true", "false", "#n/a", "#n/d"];
        values.contains(&&*field.to_lowercase())
            || (field.starts_with('#') && field.ends_with(['!', '?']))
    };
    let is_cell = |field: &&str| {
        field
            .parse()
            .map_or(bit(field).is_some(), |symbol| symbols.contains(&symbol))
    };
    let own = Vec::from_iter(fields(&line.text));
    let cells = own.iter().copied().filter(is_cell).count();
    let is_as_wide = fields(row).take(own.len() + 1).count() == own.len();
    if line.is_marked() || (is_as_wide && own.iter().copied().any(is_missing_value)) {
        return is_as_wide && is_missing_value(own[0]) || !line.is_marked();
    }
    let is_in_columns = line.text.contains([',', ';', '\t']) && is_as_wide && cells > 0;
    // `Class 1 1` is a title, but `abc 1 1` has lost a cell.
    let is_sentence = line.text.starts_with(char::is_uppercase) && line.has_word();
    let (good, all) = (
        line.text
            .matches(|c: char| {
                symbols.contains(&c)
                    || (c.is_ascii_digit() && symbols.iter().any(char::is_ascii_digit))
            })
            .count(),
        own.concat().chars().count(),
    );
    is_in_columns
        || (cells > 1 && 3 * cells >= 2 * own.len() && !is_sentence)
        || 2 * good + usize::from(is_as_wide && own.len() == 1) > all
}

/// Takes decoration, such as a title's underline, off both ends. Returns the line of
/// a bar that could be either. Below a size, only a bar that no row could be is decoration.
fn strip_bars(lines: &[Line<'_>], drawn: &mut Vec<&Line<'_>>, has_size: bool) -> Option<usize> {
    let text = || {
        lines
            .iter()
            .filter(|line| matches!(line.kind, Kind::Text | Kind::Comment))
    };
    let mut underline = None;
    for is_top in [true, false] {
        for _ in 0..MAX_BARS {
            let bar = *drawn.first()?;
            let rows = Vec::from_iter(drawn.iter().copied().filter(|row| row.text != bar.text));
            let title = match is_top {
                true => {
                    text().rfind(|title| title.number < rows.first().map_or(0, |row| row.number))
                }
                false => text().find(|title| title.number > bar.number).or(underline
                    .filter(|&(text, _)| text == &bar.text)
                    .map(|(_, title)| title)),
            };
            match is_decoration(bar, title.filter(|_| !has_size), &rows) {
                Some(true) if !(has_size && is_top) => {
                    underline = title.map(|title| (&bar.text, title))
                }
                None if !has_size && (is_top || bar.width() != widest(&rows)) => {
                    return Some(bar.number);
                }
                _ => break,
            }
            drawn.remove(0);
        }
        drawn.reverse();
    }
    None
}

fn widest(rows: &[&Line<'_>]) -> usize {
    rows.iter().map(|row| row.width()).max().unwrap_or(0)
}

/// `None` if it cannot be told from a row.
fn is_decoration(bar: &Line<'_>, title: Option<&Line<'_>>, rows: &[&Line<'_>]) -> Option<bool> {
    let Some(mark) = bar.bar().filter(|_| {
        !rows.is_empty() && !bar.text.contains([',', ';', '\t']) && !bar.text.trim().contains("  ")
    }) else {
        return Some(false);
    };
    let (length, widest) = (bar.width(), widest(rows));
    let room = rows.iter().map(|row| row.text.chars().count()).max()?;
    let symbols = by_frequency(rows.iter().map(|row| &*row.text));
    let is_foreign = !symbols.contains(&mark);
    // Rows that keep their last dead cells are all as wide as the picture.
    let is_whole =
        |row: &&Line<'_>| row.kind == Kind::Numbers || row.text.trim_end().ends_with(is_dead_alone);
    let are_whole = rows.len() > 1
        && all_equal(rows.iter().map(|row| row.width()))
        && rows.iter().any(is_whole);
    let is_odd = length != widest && (are_whole || (is_foreign && symbols.len() > 1));
    let fits =
        |title: &Line<'_>| length == title.width() || (length == 1 && title.text.starts_with(mark));
    let (is_decoration, is_unclear) = match title {
        None => (
            (is_odd && (is_foreign || bar.text == "#"))
                || (mark == '*' && symbols.len() > 1 && is_foreign),
            is_odd,
        ),
        Some(title) => (
            is_odd
                || (is_foreign && symbols.len() > 1 && !mark.is_alphabetic())
                || (length > room + 1 && (is_foreign || fits(title))),
            fits(title) || length > (widest + 2).min(widest.max(title.width())),
        ),
    };
    let could_underline = !is_light(mark) && !mark.is_alphabetic();
    (is_decoration || !is_unclear || !could_underline).then_some(is_decoration)
}
