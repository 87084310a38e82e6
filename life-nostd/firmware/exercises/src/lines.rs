//! Checks exercise 4: it gives the student's reader one text after another, on the same board.

use crate::output::{exit, first_wrong_row};
use crate::ram;
use crate::runaway::allow;
use crate::tasks::{PATIENCE, by_chance};
use crate::texts::{CASES, Case, LONGEST_TEXT, OWN_STATICS, Text, line, show_line};

const SIDE: usize = 100;
const BUDGET: usize = 1550;

/// What exercise 4 must supply. Rows and columns count from 0.
pub trait Loader {
    /// A board with no live cell.
    const EMPTY: Self;

    /// Whether the cell is alive.
    fn get(&self, row: usize, col: usize) -> bool;

    /// Reads the whole text over the board. Returns the number of lines that it refused.
    fn load(&mut self, text: &mut Text) -> usize;
}

/// Prints the verdict on the reader, and ends QEMU.
pub fn check_loader<L: Loader>() -> ! {
    let mut loader = L::EMPTY;
    let mut board = [[false; SIDE]; SIDE];
    let mut stack = 0;
    for (
        case,
        Case {
            name, lines, cells, ..
        },
    ) in CASES.into_iter().enumerate()
    {
        say!("Trying {name}.");
        let fits = |row: &usize| *row < SIDE && cells(*row) <= SIDE;
        for row in (0..lines).filter(fits) {
            board[row] = core::array::from_fn(|col| col < cells(row) && by_chance(case, row, col));
        }
        let mut bytes = [0; LONGEST_TEXT];
        let mut length = 0;
        for byte in (0..lines).flat_map(|row| line(case, row)) {
            bytes[length] = byte;
            length += 1;
        }

        let mut text = Text::new(case, &bytes[..length]);
        let mut refused = 0;
        allow(PATIENCE);
        stack = stack.max(ram::stack_used_by(&mut || refused = loader.load(&mut text)));

        let found = |row, col| loader.get(row, col);
        if let Some(row) = first_wrong_row((SIDE, SIDE), found, |row, col| board[row][col]) {
            show_line(case, row);
            say!("A line that fits replaces its whole row. Any other row stays as it was.");
            exit(false);
        }
        let mut too_large = (0..lines).filter(|row| !fits(row));
        let count = too_large.clone().count();
        if refused != count {
            let wrong = format_args!("Wrong: `load` returned {refused}, but should refuse");
            match too_large.next() {
                None => say!("{wrong} none of these lines."),
                Some(row) => {
                    say!("{wrong} {count} of these lines. The first is for row {row}.");
                    show_line(case, row);
                }
            }
            exit(false);
        }
    }
    ram::judge::<L>(stack, BUDGET, OWN_STATICS)
}
