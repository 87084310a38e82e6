//! Tells a bar, such as a title's underline, from the first or last row of a picture.

use std::ops::Range;

use super::picture::{DEAD, size_line};
use super::prose::{is_blank, is_text};
use super::{Doubt, Refusal};

/// A line of one repeated mark, such as `*****` or a bare `#`.
pub fn is_bar(line: &str) -> bool {
    let line = line.trim();
    let mark = line.chars().next().filter(|mark| !mark.is_ascii_digit());
    mark.is_some_and(|mark| line.chars().all(|other| other == mark))
}

/// More bars than this at one end are rows.
const MAX_BARS: usize = 8;

#[derive(PartialEq)]
enum Verdict {
    Row,
    Decoration,
    Unclear,
}

/// The lines at the ends of `body` that are decoration, or else the first that is unclear.
pub fn find(lines: &[String], body: Range<usize>) -> (Vec<usize>, Option<Refusal>) {
    let mut rows: Vec<_> = body
        .filter(|&index| !is_blank(&lines[index]) && !is_text(&lines[index]))
        .collect();
    let mut bars = Vec::new();
    // A bar above a title goes with the one below it.
    if let [above, below, ..] = rows[..]
        && is_bar(&lines[above])
        && lines[above] == lines[below]
        && (above + 1..below).any(|index| is_text(&lines[index]))
    {
        bars.extend(rows.drain(..2));
    }
    for is_top in [true, false] {
        for _ in 0..MAX_BARS {
            let [index, ref rest @ ..] = rows[..] else {
                break;
            };
            if !is_bar(&lines[index]) || rest.is_empty() {
                break;
            }
            let is_said = |line: &&String| !is_blank(line) && !is_bar(line);
            let title = match is_top {
                true => lines[..index].iter().rfind(is_said),
                false => lines[index..].iter().find(is_said),
            };
            let is_twin = |&other: &usize| lines[other] == lines[index];
            // The picture is measured without bars like this one at its ends.
            let repeats = rest
                .iter()
                .take(MAX_BARS)
                .take_while(|row| is_twin(row))
                .count();
            let closed = rest.len() > 2 && rest.last().is_some_and(is_twin);
            let rest: Vec<_> = rest.iter().map(|&row| lines[row].trim_end()).collect();
            let inner = rest.get(repeats..rest.len() - usize::from(closed));
            let inner = inner.filter(|inner| inner.len() > 1).unwrap_or(&rest);
            let bar = lines[index].trim_end();
            let title = title.map(|title| title.trim());
            let verdict = match judge(bar, title, inner) {
                _ if is_top && size_line(rest[0]).is_some() && !rest[0].contains('1') => {
                    Verdict::Decoration
                }
                // Above, the same bar was decoration.
                _ if bars.iter().any(is_twin) && width(bar) > widest(&rest) => Verdict::Decoration,
                Verdict::Unclear if !is_top && width(bar) == widest(&rest) => Verdict::Row,
                Verdict::Row if bars.iter().any(is_twin) => Verdict::Unclear,
                Verdict::Decoration | Verdict::Unclear if closed && title.is_none() => Verdict::Row,
                verdict => verdict,
            };
            match verdict {
                Verdict::Row => break,
                Verdict::Decoration => bars.push(rows.remove(0)),
                Verdict::Unclear => {
                    return (
                        bars,
                        Some(Refusal::in_doubt(index + 1, Doubt::RowOrUnderline)),
                    );
                }
            }
        }
        rows.reverse();
    }
    // Among whole rows, a bare `#` is no more likely to be a row than a comment.
    let (bare, others): (Vec<&usize>, Vec<_>) = rows.iter().partition(|&&row| lines[row] == "#");
    let others: Vec<_> = others.iter().map(|&&row| lines[row].trim_end()).collect();
    let unclear = bare
        .first()
        .filter(|_| are_whole(&others) && widest(&others) > 1);
    (
        bars,
        unclear.map(|&index| Refusal::in_doubt(index + 1, Doubt::RowOrUnderline)),
    )
}

fn width(line: &str) -> usize {
    line.chars().count()
}

fn widest(rows: &[&str]) -> usize {
    rows.iter().map(|row| width(row)).max().unwrap_or(0)
}

/// Rows that keep their last dead cells are all as wide as the picture.
fn are_whole(rows: &[&str]) -> bool {
    let widest = widest(rows);
    rows.len() > 1
        && rows.iter().all(|row| width(row) == widest)
        && rows
            .iter()
            .any(|row| row.ends_with(|cell| DEAD.contains(cell)))
}

fn judge(bar: &str, title: Option<&str>, rows: &[&str]) -> Verdict {
    let mark = bar.chars().next_back().unwrap_or(' ');
    let (length, widest) = (width(bar), widest(rows));
    let are_whole = are_whole(rows);
    let is_foreign = !rows.iter().any(|row| row.contains(mark));
    let Some(title) = title else {
        return match (are_whole && length != widest, bar) {
            (true, "#") => Verdict::Decoration,
            (true, _) if !DEAD.contains(mark) => Verdict::Unclear,
            _ => Verdict::Row,
        };
    };
    let fits_title = length == width(title) || (length == 1 && title.starts_with(mark));
    if (are_whole && length != widest) || (length > widest + 1 && (fits_title || is_foreign)) {
        Verdict::Decoration
    } else if DEAD.contains(mark) || mark.is_alphabetic() {
        Verdict::Row
    } else if fits_title || length > widest + 2 || (length > widest && length > width(title)) {
        Verdict::Unclear
    } else {
        Verdict::Row
    }
}
