//! Do a picture's rows agree with its size line?

use super::scale::Scale;
use crate::game::Size;
use crate::open::grid::{Cell, Grid};
use crate::open::heading::Heading;
use crate::open::hints::Choice;
use crate::open::outcome::{Cause, OpenError};
use crate::open::symbols::are_alike;
use crate::open::text::symbols;

impl<'a> Grid<'a> {
    /// The board's size, if the rows agree with the one that is given.
    pub fn agreed(
        &self,
        size: Size,
        rows: impl Iterator<Item = &'a str> + Clone,
        scale: Scale,
    ) -> Result<Size, OpenError> {
        let height = rows.clone().count();
        let width = scale.cols;
        let found = Size::new(height, width);
        let agrees = match self.cell {
            // The width may come first, as in `3 2 / .X. / XXX`.
            Cell::Symbol(_) if (height, width) == (size.cols(), size.rows()) => {
                return Ok(found.unwrap_or(size));
            }
            Cell::Symbol(_) if are_alike(self.widths()) => found == Some(size),
            // Ragged rows may all stop short: `2 5 / .X / XXX`.
            Cell::Symbol(_) => height == size.rows() && width <= size.cols(),
            // Blanks at the right and at the bottom may be missing, or be too many.
            Cell::Character | Cell::Field(_) => {
                (height == size.rows() || !self.may_have_lost_a_row())
                    && !self.overflows_frame(size, scale)
                    && self.has_live_cells_within(size, rows, scale)
            }
        };
        if agrees {
            return Ok(size);
        }

        let table = self.table;
        // Any other new size would cut the board down, or add to it.
        let square = found.filter(|_| is_side_and_generations(size, height, width));
        let cause = match square {
            Some(square) => Cause::MayBeGenerations(size, square),
            None => Cause::OtherSize(size, height, width),
        };
        let error = table.source.refuse(table.body(), cause);
        Err(error.offering(square.map(Choice::SizeLine)))
    }

    /// It may have passed for text, as in `3 3 / ** / ** middle / *`, or for the size, as
    /// in `11 11 / 1 / 11`.
    fn may_have_lost_a_row(&self) -> bool {
        let is_row = |it: Heading<'_>| symbols(it.text).all(|symbol| symbol == self.alive);
        self.table.texts().next().is_some() || self.table.heading.is_some_and(is_row)
    }

    /// A frame is as wide as its board, even where the cells are dead: `2 2 / |**  | / |**  |`.
    fn overflows_frame(&self, size: Size, scale: Scale) -> bool {
        self.cell == Cell::Character && scale.cols > size.cols()
    }

    /// In `2 2 / X,X / X,,X`, one is not.
    fn has_live_cells_within(
        &self,
        size: Size,
        rows: impl Iterator<Item = &'a str>,
        scale: Scale,
    ) -> bool {
        let is_within = |(y, row)| {
            self.live(row)
                .all(|x| size.contains(y, x / scale.cell_width))
        };
        rows.enumerate().all(is_within)
    }
}

/// Many courses give a square's side, and then how long to play: `2 10 / .X / XX`.
fn is_side_and_generations(given: Size, height: usize, width: usize) -> bool {
    height == given.rows() && width == given.rows() && given.cols() != given.rows()
}
