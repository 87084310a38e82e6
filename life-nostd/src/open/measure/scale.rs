//! How wide is a cell? It may have a gap of one space or two, as in `* * *`, or be drawn
//! twice, as in `██`.

use crate::game::Size;
use crate::open::grid::{Cell, Grid};
use crate::open::hints::Choice;
use crate::open::outcome::{Cause, OpenError};
use crate::open::symbols::are_alike;
use crate::open::table::Border;

/// One way to read a picture's columns.
#[derive(Clone, Copy)]
pub struct Scale {
    /// How many columns of the picture make one cell.
    pub cell_width: usize,
    /// How many cells a row then has.
    pub cols: usize,
}

impl Grid<'_> {
    /// The one scale that fits. If there are more, this asks.
    pub fn scale(&self, height: usize) -> Result<Scale, OpenError> {
        let as_drawn = Scale {
            cell_width: 1,
            cols: self.drawn_width(),
        };
        let cell_widths = [3, 2].into_iter().filter(|&it| self.may_have_cells_of(it));
        let wider = cell_widths.map(|cell_width| self.scaled(cell_width));
        if self.is_known_to_be_as_drawn() || wider.clone().next().is_none() {
            return Ok(as_drawn);
        }

        let error = self.table.source.refuse(self.table.text, Cause::CellWidth);
        let by_character = Choice::AsDrawn(self.alive);
        let Some(cols) = self.table.size.map(Size::cols) else {
            let sizes = wider.filter_map(|scale| Size::new(height, scale.cols));
            let by_size = sizes.map(Choice::SizeLine);
            return Err(error.offering([by_character].into_iter().chain(by_size)));
        };
        // Rows that are too wide for their size must have wider cells: `2 3 / * * * /   *`.
        let is_only_one = wider.clone().count() == 1;
        let fits = |scale: &Scale| {
            self.every_row_spans(cols, scale.cell_width)
                || (as_drawn.cols > cols && (scale.cols == cols || is_only_one))
        };
        match wider.clone().find(fits) {
            Some(scale) => Ok(scale),
            None if self.widths().all(|width| width == cols) => Ok(as_drawn),
            None => Err(error.offering([by_character])),
        }
    }

    /// The width in characters, or in symbols if the dead cells have one.
    fn drawn_width(&self) -> usize {
        match self.cell {
            Cell::Character if !self.is_padded() => self.all_live().max().map_or(0, |col| col + 1),
            _ => self.widths().max().unwrap_or(0),
        }
    }

    /// Whether the spaces that end the rows are cells. They are in a frame, and where they
    /// make all rows as long, as in `**  /  ** `. With a size, they may be too many.
    fn is_padded(&self) -> bool {
        let are_even = self.table.size.is_none() && are_alike(self.widths());
        self.table.border != Border::None || are_even
    }

    /// The user has said so, or `life` drew it, as in `_____ / |* *| / _____`, or each row is
    /// in brackets: `[* *] / [  *]`.
    fn is_known_to_be_as_drawn(&self) -> bool {
        let table = self.table;
        table.source.hints.alive.is_some()
            || table.border == Border::Brackets
            || (table.border == Border::OurFrame && table.size.is_none())
    }

    fn may_have_cells_of(&self, cell_width: usize) -> bool {
        self.may_have_gaps(cell_width) || (cell_width == 2 && self.is_doubled())
    }

    /// The live cells are a whole number of cells apart: `*   * /   * / *   *`. Live cells in
    /// just one column show no gap, unless the rows are too wide for their size: `1 2 /   *`.
    fn may_have_gaps(&self, cell_width: usize) -> bool {
        let is_too_wide = |size: Size| self.every_row_spans(size.cols(), cell_width);
        self.cell == Cell::Character
            && are_alike(self.all_live().map(|col| col % cell_width))
            && (!are_alike(self.all_live()) || self.table.size.is_some_and(is_too_wide))
    }

    /// Every block is one of a pair, which looks square: `  ██ / ████`.
    fn is_doubled(&self) -> bool {
        let is_paired = |row| {
            let halves = self.live(row).filter(|col| col % 2 == 0);
            halves.flat_map(|col| [col, col + 1]).eq(self.live(row))
        };
        self.alive == '█'
            && !matches!(self.cell, Cell::Field(_))
            && self.table.rows().all(is_paired)
    }

    /// Whether each row, with its spaces, reaches the last of so many cells of this width.
    fn every_row_spans(&self, cols: usize, cell_width: usize) -> bool {
        cols > 1 && self.widths().min() > Some(cell_width * (cols - 1))
    }

    fn scaled(&self, cell_width: usize) -> Scale {
        let margin = self.all_live().next().unwrap_or(0) % cell_width;
        let cols = (self.drawn_width() - margin).div_ceil(cell_width);
        Scale { cell_width, cols }
    }

    /// The column of each live cell.
    fn all_live(&self) -> impl Iterator<Item = usize> {
        self.table.rows().flat_map(|row| self.live(row))
    }
}
