//! May a picture's rows differ in length?

use crate::formats::read::{Counted, Fault};
use crate::game::Size;
use crate::open::grid::{Cell, Grid};
use crate::open::outcome::{Cause, OpenError};
use crate::open::symbols::{are_alike, is_light};
use crate::open::table::Border;
use crate::open::text::{glyphs, is_separator};

impl Grid<'_> {
    /// Refuses the first row of another length, unless the rows may be ragged.
    pub fn check_widths(&self) -> Result<(), OpenError> {
        if are_alike(self.widths()) || self.may_be_ragged() {
            return Ok(());
        }
        let table = self.table;
        let given = table.size.map(Size::cols);
        let expected = given.or(self.widths().next()).unwrap_or(0);
        let is_odd = |row: &&str| !self.is_gap(row) && self.width(row) != expected;
        let odd = table.rows().find(is_odd).unwrap_or(table.text);
        let fault = Fault::Count(Counted::CellsInRow, expected as u32, self.width(odd) as u32);
        Err(table.source.refuse(odd, Cause::Fault(fault)))
    }

    /// As in plaintext, a row may stop at its last live cell: `.X / ..X / XXX`. Nobody leaves
    /// out a `0`, or a cell inside a frame or brackets.
    fn may_be_ragged(&self) -> bool {
        let Cell::Symbol(dead) = self.cell else {
            // Editors drop the blanks that end a line.
            return true;
        };
        is_light(dead)
            && self.table.border == Border::None
            && !self.promises_full_rows()
            && self.has_one_indent()
            && self.has_even_spacing()
    }

    /// A size, and a row that ends in a dead cell. So `3 3 / .X. / ..X / XX` lacks a cell.
    fn promises_full_rows(&self) -> bool {
        self.table.size.is_some() && self.is_written_in_full()
    }

    /// In `.X. /   X / XXX`, the spaces before a row may be cells.
    fn has_one_indent(&self) -> bool {
        let indent = |row: &str| row.chars().take_while(|&it| is_separator(it)).count();
        are_alike(self.table.drawn().map(indent))
    }

    /// In `.X. / . X / XXX`, the space inside a row may be a cell.
    fn has_even_spacing(&self) -> bool {
        are_alike(self.table.drawn().flat_map(distances))
    }
}

/// How far each symbol of the row is from the next.
fn distances(row: &str) -> impl Iterator<Item = usize> {
    let places = glyphs(row)
        .enumerate()
        .filter(|(_, (glyph, _))| !is_separator(*glyph))
        .map(|(at, _)| at);
    let next_places = places.clone().skip(1);
    places.zip(next_places).map(|(at, next)| next - at)
}
