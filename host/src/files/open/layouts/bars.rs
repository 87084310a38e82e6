//! Tells a bar, such as a title's underline, from the first or last row of a picture.

use itertools::Itertools;

use crate::files::open::lines::{Kind, Line};
use crate::files::open::outcome::{Cause, Refusal};
use crate::files::open::page::Page;
use crate::files::open::symbols::{fields, is_alive_beside, is_light, is_live, symbols_in};

/// More bars than this at one end are rows.
const MAX_BARS: usize = 8;

/// The drawn lines below line `top`, less the bars at both ends that are no rows.
/// If that line is a size, it settles any doubt.
pub fn without_bars(page: Page<'_>, top: usize, has_size: bool) -> Result<Vec<&Line<'_>>, Refusal> {
    let below = page.below(top);
    let mut drawn = below.drawn();
    if drawn.iter().any(|line| line.width() > 1) {
        drawn.retain(|line| line.text != "!");
    }
    let symbols = main_symbols(&drawn);
    let mut bars = page.drawn();
    bars.retain(|line| line.number <= top && line.is_bar());
    let titles = below.others(&[]).filter(|line| !line.is_drawn());
    let titles = titles.collect_vec();
    let is_bare = page.options.alive.is_none() && page.others(&[]).all(Line::is_drawn);

    for is_top in [true, false] {
        for dropped in 0..MAX_BARS {
            let Some(&bar) = drawn.first().filter(|line| line.is_bar()) else {
                break;
            };
            let mut rows = drawn.clone();
            rows.retain(|row| row.text != bar.text);
            rows.retain(|row| !row.is_bar() || symbols.contains(&mark(row)));
            let title = match is_top {
                _ if dropped > 0 => None,
                true => titles.iter().rfind(|title| title.number < bar.number),
                false => titles.iter().find(|title| title.number > bar.number),
            };
            // A bar that closes one above has that one for its title.
            let twin = bars.iter().find(|above| above.text == bar.text);
            rows.extend(rows.is_empty().then_some(bar));
            if has_symbol_of(bar, &rows) {
                match is_row(bar, &rows, twin.or(title).copied()) {
                    Ok(false) => {}
                    Err(doubt) if !has_size => return Err(doubt.into()),
                    _ => break,
                }
            } else if is_bare && may_be_lost_cells(bar, &rows) {
                return Err(Cause::LostCellsOrBar.at(bar.number, 1));
            }
            bars.push(drawn.remove(0));
        }
        drawn.reverse();
    }

    // Among whole rows, a lone `#` is no more likely to be a row than a comment.
    let (lone, rows): (Vec<&Line<'_>>, Vec<_>) = drawn.iter().partition(|line| line.text == "#");
    match lone.first() {
        Some(line) if !has_size && are_whole(&rows) && rows[0].width() > 1 => {
            Err(Cause::RowOrBar(line.number).into())
        }
        _ => Ok(drawn),
    }
}

fn mark(bar: &Line<'_>) -> char {
    symbols_in([&bar.text]).first().copied().unwrap_or(' ')
}

/// The symbols of the lines that are no bars. If all are, the one that most lines in a row have.
fn main_symbols(drawn: &[&Line<'_>]) -> Vec<char> {
    let mixed = drawn.iter().filter(|line| !line.is_bar());
    let symbols = symbols_in(mixed.map(|line| line.row()));
    let runs = drawn
        .iter()
        .dedup_by_with_count(|one, next| mark(one) == mark(next));
    let longest = runs.max_by_key(|&(run, line)| (run, is_live(mark(line)), !line.is_marked()));
    match longest {
        Some((_, line)) if symbols.is_empty() => vec![mark(line)],
        _ => symbols,
    }
}

/// Whether the bar is one more of these rows. `title` is the nearest text on its other side.
fn is_row(bar: &Line<'_>, rows: &[&Line<'_>], title: Option<&Line<'_>>) -> Result<bool, Cause> {
    let (mark, width) = (mark(bar), bar.width());
    let widest = rows.iter().map(|row| row.width()).max().unwrap_or(0);
    let is_foreign = !rows.iter().any(|row| row.text.contains(mark));
    let is_odd = are_whole(rows) && width != widest;
    let is_unclear = match title {
        None if is_odd && (bar.text == "#" || (is_foreign && !is_light(mark))) => return Ok(false),
        None => is_odd || padded_width(rows).is_some_and(|padded| width > padded + 2),
        Some(_) if is_odd => return Ok(false),
        Some(_) if fields(&bar.text).count() > 1 => false,
        Some(twin) if twin.text == bar.text => return Ok(width <= widest),
        Some(title) => {
            let length = |line: &Line<'_>| line.text.trim().chars().count();
            let is_of_comment = width == 1 && title.is_marked() && title.text.starts_with(mark);
            let is_underline = length(title) == length(bar) || is_of_comment;
            // Rows that need no second symbol are a board without it.
            let is_spare = is_of_comment || (rows[0].kind == Kind::Numbers && !is_live(mark));
            let is_long = width > widest + 1;
            if (is_long && (is_underline || is_foreign)) || (is_underline && is_foreign && is_spare)
            {
                return Ok(false);
            }
            let stands_out = width > title.width().clamp(widest, widest + 2);
            stands_out || (is_underline && title.number < bar.number)
        }
    };
    match is_unclear && !is_light(mark) && !mark.is_alphanumeric() {
        true => Err(Cause::RowOrBar(bar.number)),
        false => Ok(true),
    }
}

/// Whether the bar's mark is in the rows, or is the second symbol that they lack.
fn has_symbol_of(bar: &Line<'_>, rows: &[&Line<'_>]) -> bool {
    let (mark, symbols) = (mark(bar), symbols_in(rows.iter().map(|row| row.row())));
    // Beside a second symbol, a space can be no dead cell.
    let indent = |line: &Line<'_>| line.text.len() - line.text.trim_start().len();
    let is_tight = |row: &&Line<'_>| {
        row.kind == Kind::Symbols && indent(row) == indent(bar) && fields(&row.text).count() == 1
    };
    match symbols[..] {
        _ if symbols.contains(&mark) => true,
        [only] if is_alive_beside(mark, only) || is_alive_beside(only, mark) => {
            is_laid_out_as(bar, rows) || (is_tight(&bar) && rows.iter().all(is_tight))
        }
        [_] => is_laid_out_as(bar, rows) && bar.text != "#" && mark != '=',
        _ => false,
    }
}

/// Whether it may stand for a row of missing cells, as `- - -` may.
fn may_be_lost_cells(bar: &Line<'_>, rows: &[&Line<'_>]) -> bool {
    is_laid_out_as(bar, rows) && !bar.is_marked() && !"*=".contains(mark(bar))
}

fn is_laid_out_as(bar: &Line<'_>, rows: &[&Line<'_>]) -> bool {
    let shape = |line: &Line<'_>| (line.width(), fields(&line.text).count());
    rows.iter().all(|row| shape(row) == shape(bar))
}

/// Rows that keep their last dead cells are all as wide as the picture.
fn are_whole(rows: &[&Line<'_>]) -> bool {
    let is_whole = |row: &&Line<'_>| row.text.trim().ends_with(is_light);
    rows.len() > 1 && rows.iter().map(|row| row.width()).all_equal() && rows.iter().any(is_whole)
}

/// The width of rows that keep their last spaces. That is less sure, as nobody sees them.
fn padded_width(rows: &[&Line<'_>]) -> Option<usize> {
    let mut lengths = rows.iter().map(|row| row.text.chars().count());
    let are_padded = rows.len() > 1 && rows.iter().any(|row| row.text.ends_with(' '));
    lengths.all_equal_value().ok().filter(|_| are_padded)
}
