//! Finds what lies between the text above and the text below.

use core::iter;

use super::source::Source;
use super::symbols::{Symbols, are_alike, is_light, is_usual};
use super::text::{fields, is_comment, is_digits, lines, repeated, symbols};

pub struct Body<'a> {
    /// Whole lines, from the first that is drawn to the last.
    pub text: &'a str,
    /// A line of the body that may be only a decoration.
    pub doubtful_bar: Option<&'a str>,
}

#[derive(PartialEq)]
enum Role {
    Row,
    Decoration,
    Doubtful,
}

impl<'a> Body<'a> {
    pub fn find(source: Source<'a>) -> Option<Self> {
        let drawing = Drawing::of(source);
        let mut ends = None;
        let mut doubtful_bar = None;
        for (line, touches_title) in drawn(source) {
            match drawing.role(line, touches_title) {
                Role::Decoration => continue,
                Role::Doubtful if source.hints.has_no_bars => continue,
                Role::Doubtful => doubtful_bar = Some(line),
                Role::Row => {}
            }
            ends = Some((ends.map_or(line, |(first, _)| first), line));
        }
        let (first, last) = ends?;
        let text = source.span(first, source.whole_line(last));
        Some(Self { text, doubtful_bar })
    }

    /// A line of text next to the body that has a row at one end, as in `Ana: .O.`.
    pub fn row_in_text(&self, source: Source<'a>) -> Option<&'a str> {
        let used = Symbols::from_iter(source.drawn(self.text).flat_map(symbols));
        let is_cells = |field: &&str| field.chars().all(|it| used.contains(&it));
        let hides_a_row = |(text, row): (Option<&'a str>, Option<&str>)| {
            let text = text.filter(|text| !is_comment(text))?;
            let width = symbols(row?).count();
            let start = fields(text)
                .take_while(is_cells)
                .flat_map(str::chars)
                .count();
            let end = fields(text)
                .rev()
                .take_while(is_cells)
                .flat_map(str::chars)
                .count();
            (source.is_text(text) && width > 2 && start.min(end) == 0 && start + end == width)
                .then_some(text)
        };
        let top = (
            lines(source.above(self.text)).last(),
            lines(self.text).next(),
        );
        let bottom = (
            lines(source.below(self.text)).next(),
            lines(self.text).last(),
        );
        hides_a_row(top).or(hides_a_row(bottom))
    }
}

/// Each line that is drawn, and whether it is a bar along a title.
fn drawn<'a>(source: Source<'a>) -> impl Iterator<Item = (&'a str, bool)> + Clone {
    let all = lines(source.text);
    let neighbours = iter::once("")
        .chain(all.clone())
        .zip(all.clone().skip(1).chain([""]));
    let drawn = all
        .zip(neighbours)
        .filter(move |(line, _)| source.is_drawn(line));
    drawn.map(move |(line, (above, below))| {
        let is_title = |symbol: char, text: &str| {
            let is_no_cell = !is_usual(symbol) && !symbol.is_alphabetic();
            // In plaintext, a row of dots often follows a comment.
            (is_no_cell || width(text) <= width(line))
                && !text.starts_with('!')
                && source.is_text(text)
        };
        (
            line,
            repeated(line).is_some_and(|it| is_title(it, above) || is_title(it, below)),
        )
    })
}

fn width(line: &str) -> usize {
    line.trim_end().chars().count()
}

/// What the lines are like that cannot be bars.
struct Drawing {
    symbols: Symbols,
    /// Their width, if they all have one.
    width: Option<usize>,
    /// The widest row in two symbols, if the dead cells that end a row are written out.
    full_width: Option<usize>,
    is_empty: bool,
}

impl Drawing {
    fn of(source: Source<'_>) -> Self {
        let others =
            drawn(source).filter_map(|(line, touches_title)| (!touches_title).then_some(line));
        // `0X0` is digits too, as `X` may stand between two sides.
        let is_size = |line: &&str| {
            is_digits(line)
                && line.contains(|it| matches!(it, '1'..='9'))
                && !Symbols::from_iter(symbols(line)).are_among("01")
        };
        let rows = others.filter(move |line| !is_size(line));
        let mixed = rows.clone().filter(|row| !are_alike(symbols(row)));
        let is_full = mixed.clone().any(|row| row.trim_end().ends_with(is_light));
        let first = rows.clone().next();
        Self {
            symbols: rows.clone().flat_map(symbols).collect(),
            width: first.map(width).filter(|_| are_alike(rows.map(width))),
            full_width: mixed.map(width).max().filter(|_| is_full),
            is_empty: first.is_none(),
        }
    }

    fn role(&self, line: &str, touches_title: bool) -> Role {
        let Some(symbol) = repeated(line) else {
            return Role::Row;
        };
        if !touches_title {
            let is_overlong = self.full_width.is_some_and(|full| width(line) > full + 1);
            return if is_overlong {
                Role::Doubtful
            } else {
                Role::Row
            };
        }
        let is_cell = self.symbols.contains(&symbol);
        let is_our_border = symbol == '_' && self.symbols.contains(&'|');
        let is_as_wide = self.is_empty || self.width == Some(width(line));
        match self.symbols.len() {
            // `.....` between a title and `..X..`
            count if is_as_wide && (is_cell || count == 0 || is_our_border) => Role::Row,
            // `-----` above `*****`, or `*****` above ` *`
            1 if is_as_wide => Role::Doubtful,
            count if is_cell && (self.width.is_none() || count < 2) => Role::Doubtful,
            _ => Role::Decoration,
        }
    }
}
