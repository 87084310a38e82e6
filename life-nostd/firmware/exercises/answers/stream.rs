//! An answer to exercise 4: a line is gathered in one spare row, and kept only if it fits.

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
        let mut row = 0;
        let mut col = 0;
        let mut refused = 0;
        let mut new = DEAD;
        while let Some(byte) = text.getchar() {
            if byte == b'\n' {
                if row < ROWS && col <= COLS {
                    self.rows[row] = new;
                } else {
                    refused += 1;
                }
                row += 1;
                col = 0;
                new = DEAD;
            } else if byte != b' ' {
                // Once the buffer is full, cells are still counted, but not stored.
                if col < COLS && byte == b'1' {
                    new[col / 8] |= 1 << (col % 8);
                }
                col += 1;
            }
        }
        refused
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    check_loader::<Life>()
}
