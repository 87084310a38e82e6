//! Is a blank line among a picture's rows a dead row, or only space?

use crate::game::Size;
use crate::open::grid::{Cell, Grid};
use crate::open::hints::Choice;
use crate::open::outcome::{Cause, OpenError};
use crate::open::symbols::are_alike;
use crate::open::text::is_empty_record;

impl Grid<'_> {
    /// Whether a blank line is a dead row. If it may be either, this asks for a size.
    pub fn gaps_are_rows(&self) -> Result<bool, OpenError> {
        let table = self.table;
        let Some(gap) = table.rows().find(|row| self.is_gap(row)) else {
            return Ok(false);
        };
        if let Some(size) = table.size {
            return Ok(self.needs_gaps_to_fill(size));
        }
        if self.is_one_board_of_digits() || self.is_spaced_out() {
            return Ok(false);
        }
        if self.is_like_plaintext() {
            return Ok(true);
        }

        let width = self.widths().max().unwrap_or(0);
        let without_gaps = Size::new(self.widths().count(), width);
        let with_gaps = Size::new(table.rows().count(), width).filter(|_| !self.has_zeros());
        let sizes = without_gaps.into_iter().chain(with_gaps);
        let error = table.source.refuse(gap, Cause::BlankLine);
        Err(error.offering(sizes.map(Choice::SizeLine)))
    }

    /// With a size, the count decides: `3 3 / .X. /  / XXX`. A picture in spaces may also
    /// have lost blank rows at its end: `4 3 / ** /  / ***`.
    fn needs_gaps_to_fill(&self, size: Size) -> bool {
        let are_exact = self.table.rows().count() == size.rows();
        let are_too_few = self.cell == Cell::Character && self.widths().count() < size.rows();
        (are_exact || are_too_few) && !self.has_zeros()
    }

    /// Whoever writes `0` for a dead cell writes a dead row out: `010 /  / 001 / 111`.
    fn is_one_board_of_digits(&self) -> bool {
        self.has_zeros() && !self.may_be_several_boards() && !self.has_empty_record()
    }

    fn has_zeros(&self) -> bool {
        self.cell == Cell::Symbol('0') || (self.alive, self.cell) == ('0', Cell::Symbol('1'))
    }

    /// Blocks of one height may be generations: `010 / 010 /  / 000 / 111`.
    fn may_be_several_boards(&self) -> bool {
        // A gap at the end closes the last block.
        let blocks = self.gaps().chain([true]).scan(0, |height, is_gap| {
            let ended = if is_gap { *height } else { 0 };
            *height = if is_gap { 0 } else { *height + 1 };
            Some(ended)
        });
        let heights = blocks.filter(|&height| height > 0);
        are_alike(heights.clone()) && heights.max() > Some(1)
    }

    /// A spreadsheet's row may be empty to spare typing its zeros: `0,1,0 / ,, / 1,1,1`.
    fn has_empty_record(&self) -> bool {
        self.table.rows().any(is_empty_record)
    }

    /// Whole rows, with a blank line after each: `.O. /  / ..O /  / OOO`.
    fn is_spaced_out(&self) -> bool {
        self.is_double_spaced() && self.is_written_in_full() && are_alike(self.widths())
    }

    /// Every second line is blank. With only two rows, that is as likely by chance.
    fn is_double_spaced(&self) -> bool {
        let mut gaps = self.gaps().enumerate();
        self.widths().count() > 2 && gaps.all(|(at, is_gap)| is_gap == (at % 2 == 1))
    }

    /// Plaintext and pictures in spaces leave a dead row blank: `.O /  / OOO`. Double spacing
    /// leaves that in doubt, unless the user has said that each character is a cell.
    fn is_like_plaintext(&self) -> bool {
        let has_its_symbols = self.cell == Cell::Character || self.table.symbols().are_among(".O*");
        has_its_symbols && (!self.is_double_spaced() || self.table.named.is_some())
    }

    /// For each line, whether it is blank.
    fn gaps(&self) -> impl Iterator<Item = bool> + Clone {
        self.table.rows().map(|row| self.is_gap(row))
    }
}
