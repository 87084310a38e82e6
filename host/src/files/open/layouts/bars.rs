//! Tells a bar, such as a title's underline, from the first or last row of a picture.

use crate::files::open::cells::all_equal;
use crate::files::open::lines::{Kind, Line, symbols_in};
use crate::files::open::page::Page;
use crate::files::open::symbols::{is_dead_alone, is_light};

/// More bars than this at one end are rows.
const MAX_BARS: usize = 8;

enum Verdict {
    Row,
    Decoration,
    Unclear,
}

/// Takes the decoration off both ends of the `drawn` lines. Returns the line of a
/// bar that could be a row or the underline of a title.
pub fn strip(page: Page<'_>, drawn: &mut Vec<&Line<'_>>) -> Option<usize> {
    let is_text = |line: &&Line<'_>| matches!(line.kind, Kind::Text | Kind::Comment);
    let text = Vec::from_iter(page.lines.iter().filter(is_text));
    let (mut underline, mut unclear) = (None, None);
    for is_top in [true, false] {
        for _ in 0..MAX_BARS {
            let Some(&bar) = drawn.first() else { break };
            let (above, below) = text.split_at(text.partition_point(|it| it.number < bar.number));
            let title = match underline {
                _ if is_top => above.last(),
                // It closes what the underline has opened.
                Some((marks, title)) if marks == &bar.text => title,
                _ => below.first(),
            };
            let rows = Vec::from_iter(drawn.iter().copied().filter(|row| row.text != bar.text));
            match judge(bar, title.copied(), &rows) {
                Verdict::Decoration => underline = Some((&drawn.remove(0).text, title)),
                Verdict::Unclear if is_top || bar.width() != widest(&rows) => {
                    unclear = unclear.or(Some(bar.number));
                    break;
                }
                _ => break,
            }
        }
        drawn.reverse();
    }
    unclear
}

pub fn widest(rows: &[&Line<'_>]) -> usize {
    rows.iter().map(|row| row.width()).max().unwrap_or(0)
}

fn judge(bar: &Line<'_>, title: Option<&Line<'_>>, rows: &[&Line<'_>]) -> Verdict {
    let has_cells = bar.text.contains([',', ';', '\t']) || bar.text.trim().contains("  ");
    let room = rows.iter().map(|row| row.text.chars().count()).max();
    let (Some(mark), Some(room), false) = (bar.bar(), room, has_cells) else {
        return Verdict::Row;
    };
    let (length, widest, symbols) = (bar.width(), widest(rows), symbols_in(rows));
    let is_foreign = !symbols.contains(&mark);
    let is_third = is_foreign && symbols.len() > 1;
    let is_odd = length != widest && (is_third || are_whole(rows));
    let (is_decoration, is_unclear) = match title {
        None => {
            let is_banner = is_third && mark == '*';
            (
                is_banner || (is_odd && (is_foreign || bar.text == "#")),
                is_odd,
            )
        }
        Some(title) => {
            let fits = length == title.width() || (length == 1 && title.text.starts_with(mark));
            let is_long = length > room + 1 && (is_foreign || fits);
            let sticks_out = length > (widest + 2).min(widest.max(title.width()));
            (
                is_odd || is_long || (is_third && !mark.is_alphabetic()),
                fits || sticks_out,
            )
        }
    };
    match (is_decoration, is_unclear) {
        (true, _) => Verdict::Decoration,
        (_, true) if !is_light(mark) && !mark.is_alphabetic() => Verdict::Unclear,
        _ => Verdict::Row,
    }
}

/// Rows that keep their last dead cells are all as wide as the picture.
fn are_whole(rows: &[&Line<'_>]) -> bool {
    let ends_dead = |row: &Line<'_>| row.text.trim_end().ends_with(is_dead_alone);
    rows.len() > 1
        && all_equal(rows.iter().map(|row| row.width()))
        && (rows.iter()).any(|row| row.kind == Kind::Numbers || ends_dead(row))
}
