//! The rows of a picture: lines, the insides of a frame, or groups in brackets.

use super::brackets;
use super::foreign::Foreign;
use super::heading::Heading;
use super::hints::{Choice, Order};
use super::misfit;
use super::outcome::{Cause, OpenError};
use super::source::Source;
use super::symbols::{Symbols, is_light};
use super::text::{fields, has_symbols, lines, symbols};
use crate::game::Size;

const SIDES: [char; 4] = ['|', '│', '┃', '║'];

#[derive(Clone, Copy, PartialEq)]
pub enum Border {
    None,
    Frame,
    /// As `life` draws it, with a cell for each character.
    OurFrame,
    Brackets,
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub source: Source<'a>,
    pub heading: Option<Heading<'a>>,
    /// Whole lines, below the heading.
    pub text: &'a str,
    pub border: Border,
    pub size: Option<Size>,
    /// The live symbol, if the user or the file names it.
    pub named: Option<char>,
}

impl<'a> Table<'a> {
    fn new(source: Source<'a>, text: &'a str, border: Border) -> Self {
        Self {
            source,
            heading: None,
            text,
            border,
            size: source.hints.size_line,
            named: source.hints.alive,
        }
    }

    pub fn in_brackets(source: Source<'a>, body: &'a str) -> Result<Self, OpenError> {
        let table = Self::new(source, body, Border::Brackets);
        let mut rows = table.rows();
        let first = rows.next().unwrap_or(body);
        // In `[0][1][0]`, the brackets are round the cells.
        let is_row = |row: &str| row.contains(',') || symbols(row).nth(1).is_some();
        if rows.next().is_none() || !table.rows().any(is_row) {
            return Err(source.refuse(first, Cause::Brackets));
        }
        let are_numbers = table
            .rows()
            .flat_map(fields)
            .all(|it| matches!(it, "0" | "1"));
        if table.named.is_none() && fields(first).count() == 2 && are_numbers {
            let as_cells = [Order::RowFirst, Order::ColumnFirst].map(Choice::Cells);
            let choices = [Choice::AsDrawn('1')].into_iter().chain(as_cells);
            return Err(source.refuse(first, Cause::RowsOrCells).offering(choices));
        }
        Ok(table)
    }

    pub fn in_lines(source: Source<'a>, body: &'a str, heading: Option<Heading<'a>>) -> Self {
        let text = heading.map_or(body, |heading| {
            source.span(source.below(heading.text), body)
        });
        let mut table = Self::new(source, text, border_of(source, text));
        table.heading = heading;
        table.size = table.size.or(heading.map(|it| it.size));
        if let Some((line, symbol)) = heading.and_then(|it| symbol_line(source, text, it.size)) {
            table.text = source.rest_of(text, line);
            table.named = table.named.or(Some(symbol));
        }
        table
    }

    /// The heading and the rows.
    pub fn body(&self) -> &'a str {
        self.source
            .span(self.heading.map_or(self.text, |it| it.text), self.text)
    }

    /// Takes in the lines at each end that have no symbol, but have this space or mark.
    pub fn widen(&mut self, mark: char) {
        let source = self.source;
        let is_dead_row = |line: &str| line.contains(mark) && !has_symbols(line);
        let extend = |top: Option<&'a str>, line| is_dead_row(line).then(|| top.unwrap_or(line));
        let top = lines(source.above(self.text)).fold(None, extend);
        let bottom = lines(source.below(self.text))
            .take_while(|line| is_dead_row(line))
            .last();
        let bottom = bottom.map(|line| source.whole_line(line));
        self.text = source.span(top.unwrap_or(self.text), bottom.unwrap_or(self.text));
    }

    /// Blank ones too, but no text.
    pub fn rows(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let Self {
            source,
            border,
            text,
            ..
        } = *self;
        // One of the two is empty, as in `list::items`.
        let (in_brackets, in_lines) = if border == Border::Brackets {
            (text, "")
        } else {
            ("", text)
        };
        let lines = lines(in_lines).filter_map(move |line| match border {
            Border::None => Some(line).filter(|line| !source.is_text(line)),
            _ => inside(line),
        });
        brackets::groups(source, in_brackets).chain(lines)
    }

    /// The rows that are not blank.
    pub fn drawn(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.rows().filter(|row| has_symbols(row))
    }

    pub fn symbols(&self) -> Symbols {
        self.rows().flat_map(symbols).collect()
    }

    pub fn texts(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let source = self.source;
        lines(self.text).filter(move |line| source.is_text(line))
    }

    /// The live symbol, if there are at most two. Any will do where all cells are dead.
    pub fn alive(&self) -> Result<char, OpenError> {
        let symbols = self.symbols();
        let source = self.source;
        // Two bytes that are not UTF-8 would look alike.
        if symbols.contains(&char::REPLACEMENT_CHARACTER) {
            let mut lost = self
                .rows()
                .flat_map(|row| row.matches(char::REPLACEMENT_CHARACTER));
            let at = lost.next().unwrap_or(self.text);
            return Err(source.refuse(at, Cause::Foreign(Foreign::Binary)));
        }
        let choices = symbols.iter().copied().map(Choice::Alive);
        match (&*symbols, &*symbols.may_be_alive(), self.named) {
            ([_, _, _], ..) => Err(misfit::refuse(source, self.drawn())),
            (_, _, Some(named)) if symbols.contains(&named) => Ok(named),
            ([] | [_], [], named) => Ok(named.unwrap_or('*')),
            (.., Some(named)) => Err(source.refuse(self.text, Cause::NoSuchSymbol(named))),
            // A row that started with one of these would have passed for a comment.
            (_, &[alive], None) if !matches!(alive, '!' | '/') && !alive.is_control() => Ok(alive),
            _ => Err(source
                .refuse(self.text, Cause::WhichIsAlive)
                .offering(choices)),
        }
    }
}

/// A course's format names the live symbol on a line below the size. That line is no row if
/// all the rows are there without it, as in `2 3 / v / .v. / vvv`. Nor is it if rows are written
/// out to their last dead cell, so that in `3 3 / v / .v. / vvv` a row is missing.
fn symbol_line<'a>(source: Source<'a>, text: &'a str, size: Size) -> Option<(&'a str, char)> {
    let mut rows = source.drawn(text);
    let line = rows.next()?;
    let symbol = line.trim_end().parse::<char>().ok()?;
    let is_written_in_full = |row: &str| {
        let last = symbols(row).last();
        !is_light(symbol) && row.contains(symbol) && last != Some(symbol)
    };
    let is_no_row = rows.clone().count() == size.rows() || rows.any(is_written_in_full);
    (is_no_row && !symbol.is_ascii_digit() && size.cols() > 1).then_some((line, symbol))
}

fn inside(line: &str) -> Option<&str> {
    line.trim().strip_prefix(SIDES)?.strip_suffix(SIDES)
}

/// A frame has sides on every line, but for a border at the top and at the bottom.
fn border_of(source: Source<'_>, text: &str) -> Border {
    let all = lines(text).filter(|line| has_symbols(line));
    let last = all.clone().count().saturating_sub(1);
    let fits = |(index, line): (usize, &str)| {
        let is_border =
            (index == 0 || index == last) && !line.contains(SIDES) && !source.is_text(line);
        is_border || inside(line).is_some()
    };
    match all.clone().any(|line| inside(line).is_some()) && all.enumerate().all(fits) {
        true if text.trim_start().starts_with('_') => Border::OurFrame,
        true => Border::Frame,
        false => Border::None,
    }
}
