//! Exercise 4: read a text of up to 30,000 bytes over a 100×100 board. The budget is 1,550 bytes.
//!
//! The first line is row 0, the next row 1, and so on. Each line ends with `\n`. In it, `1` is
//! a live cell and `0` a dead one, and there may be any number of spaces.
//!
//! - A line replaces its whole row. If it is short, the rest of the row is dead.
//! - A line does not fit if it has more than 100 cells, or comes after the 100th line. Refuse
//!   it: leave the board as it was, and go on with the next line, which is the next row.
//! - A row that has no line stays as it was.
//!
//! This program is right, but too large. Change it, and delete what you no longer need, until
//! this command says "Passed":
//!
//!     life-nostd/firmware/exercises/check.sh stream

#![no_std]
#![no_main]

use life_exercises::*;

const ROWS: usize = 100;
const COLS: usize = 100;

type Row = [u8; COLS.div_ceil(8)];

const DEAD: Row = [0; COLS.div_ceil(8)];

struct Life {
    rows: [Row; ROWS],
}

impl Loader for Life {
    const EMPTY: Self = Self { rows: [DEAD; ROWS] };

    fn get(&self, row: usize, col: usize) -> bool {
        (self.rows[row][col / 8] >> (col % 8)) & 1 == 1
    }

    /// Returns the number of lines that it refused.
    fn load(&mut self, text: &mut Text) -> usize {
        let mut bytes = [0; 30_000];
        let mut length = 0;
        // In C: while ((byte = getchar()) != EOF)
        while let Some(byte) = text.getchar() {
            bytes[length] = byte;
            length += 1;
        }

        let mut row = 0;
        let mut start = 0;
        let mut refused = 0;
        for end in 0..length {
            if bytes[end] == b'\n' {
                // The bytes from `start` up to, but not including, `end`.
                let line = &bytes[start..end];
                if row < ROWS && count_cells(line) <= COLS {
                    self.rows[row] = to_row(line);
                } else {
                    refused += 1;
                }
                row += 1;
                start = end + 1;
            }
        }
        refused
    }
}

fn count_cells(line: &[u8]) -> usize {
    let mut cells = 0;
    for at in 0..line.len() {
        if line[at] != b' ' {
            cells += 1;
        }
    }
    cells
}

fn to_row(line: &[u8]) -> Row {
    let mut new = DEAD;
    let mut col = 0;
    for at in 0..line.len() {
        if line[at] == b'1' {
            new[col / 8] |= 1 << (col % 8);
        }
        if line[at] != b' ' {
            col += 1;
        }
    }
    new
}

#[cortex_m_rt::entry]
fn main() -> ! {
    check_loader::<Life>()
}
