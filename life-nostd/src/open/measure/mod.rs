//! Settles how many rows and columns a picture has, or asks.

use super::grid::{Cell, Grid};
use super::heading::Heading;
use super::hints::Choice;
use super::outcome::{Cause, OpenError};
use super::symbols::{are_alike, is_light};
use super::table::Border;
use super::text::{glyphs, is_separator, symbols};
use crate::formats::read::{Counted, Fault};
use crate::game::Size;

impl<'a> Grid<'a> {
    /// Rows may be ragged only as in plaintext. Where the spaces vary too, they may be cells.
    pub fn check_widths(&self) -> Result<(), OpenError> {
        let (Cell::Symbol(dead), table) = (self.cell, self.table) else {
            return Ok(());
        };
        let indent = |row: &str| row.chars().take_while(|&it| is_separator(it)).count();
        let gaps = table.drawn().flat_map(|row| {
            let places = glyphs(row)
                .zip(0..)
                .filter(|((glyph, _), _)| !is_separator(*glyph));
            let places = places.map(|(_, at): (_, usize)| at);
            places
                .clone()
                .zip(places.skip(1))
                .map(|(at, next)| next - at)
        });
        let may_be_ragged = is_light(dead)
            && table.border == Border::None
            && (table.size.is_none() || !self.is_written_in_full())
            && are_alike(table.drawn().map(indent))
            && are_alike(gaps);
        if may_be_ragged || are_alike(self.widths()) {
            return Ok(());
        }
        let expected = table
            .size
            .map(Size::cols)
            .or(self.widths().next())
            .unwrap_or(0);
        let odd = table
            .rows()
            .find(|row| !self.is_gap(row) && self.width(row) != expected);
        let odd = odd.unwrap_or(table.text);
        let fault = Fault::Count(Counted::CellsInRow, expected as u32, self.width(odd) as u32);
        Err(table.source.refuse(odd, Cause::Fault(fault)))
    }

    /// Whether a blank line is a dead row, and not only space.
    pub fn gaps_are_rows(&self) -> Result<bool, OpenError> {
        let (table, rows) = (self.table, self.table.rows());
        let Some(gap) = rows.clone().find(|row| self.is_gap(row)) else {
            return Ok(false);
        };
        let (lines, drawn) = (rows.clone().count(), self.widths().count());
        let has_zeros =
            self.cell == Cell::Symbol('0') || (self.alive, self.cell) == ('0', Cell::Symbol('1'));
        if let Some(size) = table.size {
            let fits =
                lines == size.rows() || (self.cell == Cell::Character && drawn < size.rows());
            return Ok(fits && !has_zeros);
        }

        let gaps = rows.map(|row| self.is_gap(row));
        let is_double_spaced = drawn > 2
            && gaps
                .clone()
                .zip(0..)
                .all(|(is_gap, at)| is_gap == (at % 2 == 1));
        let heights = gaps.chain([true]).scan(0, |height, is_gap| {
            let ended = if is_gap { *height } else { 0 };
            *height = if is_gap { 0 } else { *height + 1 };
            Some(ended)
        });
        let heights = heights.filter(|&height| height > 0);
        let is_two_boards = are_alike(heights.clone()) && heights.max() > Some(1);
        let is_plaintext = self.cell == Cell::Character || table.symbols().are_among(".O*");
        let is_full = self.is_written_in_full() && are_alike(self.widths());
        // A spreadsheet's empty row may have been left so to spare typing its zeros.
        let has_empty_row = table
            .rows()
            .any(|row| self.is_gap(row) && row.contains([',', ';', '\t']));
        if has_zeros && !is_two_boards && !has_empty_row || is_double_spaced && is_full {
            return Ok(false);
        }
        if is_plaintext && (!is_double_spaced || table.named.is_some()) {
            return Ok(true);
        }
        let heights = [Some(drawn), Some(lines).filter(|_| !has_zeros)];
        let sizes = heights
            .into_iter()
            .filter_map(|height| Size::new(height?, self.widths().max()?));
        Err(table
            .source
            .refuse(gap, Cause::BlankLine)
            .offering(sizes.map(Choice::SizeLine)))
    }

    /// How many columns make a cell, and how many cells a row. A cell may have a gap
    /// of one space or two, as in `* * *`, or be drawn twice, as in `██`.
    pub fn scale(&self, height: usize) -> Result<(usize, usize), OpenError> {
        let (table, cols) = (self.table, self.table.size.map(Size::cols));
        let live = || table.rows().flat_map(|row| self.live(row));
        let is_padded =
            table.border != Border::None || (cols.is_none() && are_alike(self.widths()));
        let width = match self.cell {
            Cell::Character if !is_padded => live().max().map_or(0, |col| col + 1),
            _ => self.widths().max().unwrap_or(0),
        };
        let is_wide = |scale: usize| {
            cols.is_some_and(|cols| cols > 1 && self.widths().min() > Some(scale * (cols - 1)))
        };
        let has_gaps = |scale: usize| {
            self.cell == Cell::Character
                && are_alike(live().map(|col| col % scale))
                && (is_wide(scale) || !are_alike(live()))
        };
        let is_paired = |row| {
            let halves = self.live(row).filter(|col| col % 2 == 0);
            halves.flat_map(|col| [col, col + 1]).eq(self.live(row))
        };
        let is_doubled = self.alive == '█'
            && !matches!(self.cell, Cell::Field(_))
            && table.rows().all(is_paired);
        let is_told = table.source.hints.alive.is_some()
            || table.border == Border::Brackets
            || (table.border == Border::OurFrame && cols.is_none());
        let shrunk = |scale: usize| {
            (
                scale,
                (width - live().next().unwrap_or(0) % scale).div_ceil(scale),
            )
        };
        let scales = [3, 2]
            .into_iter()
            .filter(|&scale| has_gaps(scale) || (scale == 2 && is_doubled));
        let readings = scales.map(shrunk);
        let count = readings.clone().count();
        if is_told || count == 0 {
            return Ok((1, width));
        }
        if let Some(cols) = cols {
            let fits = |&(scale, cells): &(_, _)| {
                is_wide(scale) || (width > cols && (cells == cols || count == 1))
            };
            let is_as_drawn = self.widths().all(|width| width == cols);
            if let Some(reading) = readings
                .clone()
                .find(fits)
                .or(is_as_drawn.then_some((1, width)))
            {
                return Ok(reading);
            }
        }
        let sizes =
            readings.filter_map(|(_, cells)| Size::new(height, cells).filter(|_| cols.is_none()));
        let choices = [Choice::AsDrawn(self.alive)]
            .into_iter()
            .chain(sizes.map(Choice::SizeLine));
        Err(table
            .source
            .refuse(table.text, Cause::CellWidth)
            .offering(choices))
    }

    /// The board's size, if the rows agree with the one that is given.
    pub fn agreed(
        &self,
        size: Size,
        rows: impl Iterator<Item = &'a str> + Clone,
        (scale, width): (usize, usize),
    ) -> Result<Size, OpenError> {
        let height = rows.clone().count();
        let table = self.table;
        let found = Size::new(height, width);
        let agrees = match self.cell {
            // The width comes first.
            Cell::Symbol(_) if (height, width) == (size.cols(), size.rows()) => {
                return Ok(found.unwrap_or(size));
            }
            Cell::Symbol(_) if are_alike(self.widths()) => found == Some(size),
            Cell::Symbol(_) => height == size.rows() && width <= size.cols(),
            // Blanks at the right and at the bottom may be missing, or be too many.
            cell => {
                // A missing row may have passed for text, or for the size `11 11`.
                let is_row = |it: Heading<'_>| symbols(it.text).all(|symbol| symbol == self.alive);
                let is_doubtful =
                    table.texts().next().is_some() || table.heading.is_some_and(is_row);
                let is_whole = height == size.rows() || !is_doubtful;
                let holds = |(y, row)| self.live(row).all(|x| size.contains(y, x / scale));
                let is_narrow = cell != Cell::Character || width <= size.cols();
                is_whole && is_narrow && rows.enumerate().all(holds)
            }
        };
        match agrees {
            true => Ok(size),
            false => {
                let error = table
                    .source
                    .refuse(table.body(), Cause::OtherSize(size, height, width));
                Err(error.offering(found.filter(|&found| found != size).map(Choice::SizeLine)))
            }
        }
    }
}
