//! The size above the rows.

use super::source::Source;
use super::text::{fields, has_high_digit, is_digits, kind, symbols, without_remark};
use crate::formats::read::line::Kind;
use crate::game::Size;

#[derive(Clone, Copy)]
pub struct Heading<'a> {
    /// One whole line, or two. What stands above it is a title.
    pub text: &'a str,
    pub size: Size,
    pub is_one_line: bool,
}

impl<'a> Heading<'a> {
    /// Only the first line of digits can be the size.
    pub fn find(source: Source<'a>, body: &'a str) -> Option<Self> {
        let first = source.drawn(body).find(|line| is_digits(line))?;
        let (rows, mut cols) = sides(first)?;
        let mut last = first;
        let below = source.drawn(source.rest_of(body, first));
        if cols.is_none()
            && let Some((line, number)) = columns_below(below, rows)
        {
            last = line;
            cols = Some(number);
        }
        let heading = Self {
            text: source.span(first, source.whole_line(last)),
            size: Size::new(rows, cols.unwrap_or(rows))?,
            is_one_line: last.as_ptr() == first.as_ptr(),
        };

        let below = source.drawn(source.rest_of(body, last));
        if heading.ends_a_picture(source, body) {
            return None;
        }
        let is_size = has_high_digit(source.span(first, last))
            || heading.is_borne_out_by(below.clone())
            || heading.is_too_large_for_cells(cols.is_some(), below);
        is_size.then_some(heading)
    }

    /// With no rows below it, a size proves nothing of what is above it: `.O. / OOO / 0 0`.
    fn ends_a_picture(&self, source: Source<'a>, body: &'a str) -> bool {
        let below = source.span(source.below(self.text), body);
        source.drawn(below).next().is_none() && source.drawn(body).count() > 1
    }

    /// Numbers of only 0 and 1 could be cells, but not if the rows have that size: `1 1 / 0`.
    fn is_borne_out_by(&self, rows: impl Iterator<Item = &'a str> + Clone) -> bool {
        let height = rows.clone().count();
        let width = rows.last().map_or(0, |row| symbols(row).count());
        let (rows, cols) = (self.size.rows(), self.size.cols());
        (height, width) == (rows, cols) || (height, width) == (cols, rows)
    }

    /// `10 10` is no row, and nor is `10` above a picture with no digits. So a board of that
    /// size may have a fault, or blanks for its dead cells: `10 10 / ** / **`.
    fn is_too_large_for_cells(
        &self,
        has_two_numbers: bool,
        mut rows: impl Iterator<Item = &'a str>,
    ) -> bool {
        let has_two_digits = self.size.rows().min(self.size.cols()) >= 10;
        has_two_digits && (has_two_numbers || !rows.any(|row| row.contains(['0', '1'])))
    }
}

/// The second line of a size, and its number: `2 / 3 / 010 / 111`. A number such as `10` may
/// also be the first row of a square, and `1 / 0 / 1` is one column.
fn columns_below<'a>(
    mut lines: impl Iterator<Item = &'a str> + Clone,
    rows: usize,
) -> Option<(&'a str, usize)> {
    let line = lines.next()?;
    let (cols, None) = sides(line)? else {
        return None;
    };
    let is_no_row = is_one_too_many(lines.clone(), rows) || is_too_short(line, lines);
    (has_high_digit(line) || (rows > 1 && is_no_row)).then_some((line, cols))
}

/// All the rows are there without it: `2 / 1 / 0 / 1`.
fn is_one_too_many<'a>(below: impl Iterator<Item = &'a str>, rows: usize) -> bool {
    below.count() == rows
}

/// The last row is far longer, so this is a size even if a row is blank: `3 / 10 / ****`.
fn is_too_short<'a>(line: &str, below: impl Iterator<Item = &'a str>) -> bool {
    let last = below.last().unwrap_or("");
    last.trim_end().len() > line.trim().len() + 1
}

/// The one or two numbers of `3`, `3 4` or `3x4`.
pub fn sides(line: &str) -> Option<(usize, Option<usize>)> {
    let parts = fields(without_remark(line)).flat_map(|field| field.split(['x', 'X', '×']));
    let mut numbers = parts
        .filter(|part| !part.is_empty())
        .map(|part| part.parse().ok());
    match (kind(line), numbers.next()??, numbers.next(), numbers.next()) {
        (Kind::Size, rows, None, _) => Some((rows, None)),
        (Kind::Size, rows, Some(cols), None) => Some((rows, Some(cols?))),
        _ => None,
    }
}
