//! One row of cells: find the byte, shift, and keep one bit.

use crate::game::MAX_SIDE;

/// The cells of a row, eight to a byte: 13 bytes for 100 cells.
pub type Row = [u8; MAX_SIDE.div_ceil(8)];

pub const DEAD: Row = [0; _];

/// Which byte of its row holds the cell in this column, and which bit of that byte.
pub const fn byte_and_bit(col: usize) -> (usize, usize) {
    (col / 8, col % 8)
}

/// A column beyond the row is dead.
pub fn get(row: &Row, col: usize) -> bool {
    let (byte, bit) = byte_and_bit(col);
    byte < row.len() && (row[byte] >> bit) & 1 == 1
}

/// A column beyond the row is ignored.
pub fn set(row: &mut Row, col: usize, alive: bool) {
    let (byte, bit) = byte_and_bit(col);
    if byte >= row.len() {
        return;
    }
    if alive {
        row[byte] |= 1 << bit;
    } else {
        row[byte] &= !(1 << bit);
    }
}
