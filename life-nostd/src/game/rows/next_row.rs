//! A row's next generation, from three old rows.
//!
//! One AND or XOR of two bytes works on all eight of their bits. So Conway's rule,
//! written with only such operations, decides eight cells at once. Any other rule
//! goes one cell at a time.

use super::row::{DEAD, Row, get, set};
use crate::game::{Board, Edges, Rule};

/// `board` gives the rule, the edges and the number of columns.
pub fn next_row(board: &Board, above: &Row, here: &Row, below: &Row) -> Row {
    let cols = board.size.cols();
    let mut new = DEAD;
    let one_cell = |new: &mut Row, col| set(new, col, next_cell(board, [above, here, below], col));
    if board.rule != Rule::CONWAY {
        (0..cols).for_each(|col| one_cell(&mut new, col));
        return new;
    }

    for (byte, cells) in new.iter_mut().enumerate() {
        *cells = next_eight_cells(above, here, below, byte);
    }
    // Those bytes know nothing of the board's sides.
    if board.edges == Edges::Wrap && cols > 0 {
        one_cell(&mut new, 0);
        one_cell(&mut new, cols - 1);
    }
    set(&mut new, cols, false);
    new
}

fn next_cell(board: &Board, rows: [&Row; 3], col: usize) -> bool {
    let (wraps, last) = (board.edges == Edges::Wrap, board.size.cols() - 1);
    // One before 0 is `usize::MAX`. Like any column off the board, it is dead.
    let left = if wraps && col == 0 {
        last
    } else {
        col.wrapping_sub(1)
    };
    let right = if wraps && col == last { 0 } else { col + 1 };

    let mut block = 0;
    for row in rows {
        block += u8::from(get(row, left)) + u8::from(get(row, col)) + u8::from(get(row, right));
    }
    let alive = get(rows[1], col);
    board.rule.next(alive, block - u8::from(alive))
}

/// Counts the neighbours of eight cells, in binary, as you would on paper.
#[inline(always)]
fn next_eight_cells(above: &Row, here: &Row, below: &Row, byte: usize) -> u8 {
    // Each row has 0 to 3 neighbours: some ones and some twos.
    let (ones_a, twos_a) = add(left(above, byte), above[byte], right(above, byte));
    let (ones_b, twos_b) = add(left(here, byte), 0, right(here, byte));
    let (ones_c, twos_c) = add(left(below, byte), below[byte], right(below, byte));

    let (ones, carried_two) = add(ones_a, ones_b, ones_c);
    let (twos, fours) = add(twos_a, twos_b, twos_c);

    // 2 and 3 are the counts with exactly one two in them. Of those, 3 is odd.
    let two_or_three = (twos ^ carried_two) & !fours;
    two_or_three & (ones | here[byte])
}

/// Adds three bits, in each of a byte's eight places. Returns the sum's two digits.
///
/// ```text
///   a     0 1 1 1 ...
///   b     0 0 1 1
///   c     0 0 0 1
///         -------
///   ones  0 1 0 1
///   twos  0 0 1 1
/// ```
#[inline(always)]
fn add(a: u8, b: u8, c: u8) -> (u8, u8) {
    let ones = a ^ b ^ c;
    let twos = (a & b) | ((a ^ b) & c);
    (ones, twos)
}

/// Puts in each cell's bit its neighbour to the left. The first is in the byte before.
#[inline(always)]
fn left(row: &Row, byte: usize) -> u8 {
    let before = if byte > 0 { row[byte - 1] } else { 0 };
    (row[byte] << 1) | (before >> 7)
}

/// Puts in each cell's bit its neighbour to the right. The last is in the byte after.
#[inline(always)]
fn right(row: &Row, byte: usize) -> u8 {
    let after = *row.get(byte + 1).unwrap_or(&0);
    (row[byte] >> 1) | (after << 7)
}
