//! Conway's rule, for eight cells at once.
//!
//! One AND or XOR of two bytes works on all eight of their bits. So the neighbours are
//! added up with only such operations, in binary, as you would on paper.

use super::row::Row;

/// Eight counts from 0 to 3, side by side. The count in place n is bit n of `ones`,
/// plus twice bit n of `twos`.
#[derive(Clone, Copy)]
struct Counts {
    ones: u8,
    twos: u8,
}

const ZEROS: Counts = Counts { ones: 0, twos: 0 };

/// Fills `new` with the next generation of the row `here`.
pub fn conway(above: &Row, here: &Row, below: &Row, new: &mut Row) {
    // The live cells in each column of three: for this byte, and for the byte on each side.
    let mut before = ZEROS;
    let mut columns = add(above[0], here[0], below[0]);
    for byte in 0..new.len() {
        let mut after = ZEROS;
        if byte + 1 < new.len() {
            after = add(above[byte + 1], here[byte + 1], below[byte + 1]);
        }

        // A cell has three neighbours to its left, two in its own column, and three to its right.
        let left = from_the_left(before, columns);
        let middle = add(above[byte], 0, below[byte]);
        let right = from_the_right(columns, after);
        new[byte] = decide(here[byte], left, middle, right);

        before = columns;
        columns = after;
    }
}

/// Which of eight cells live, given the three parts of each one's count.
///
/// Follow one cell, which is one bit of each byte. Say that it has 1 neighbour to
/// its left, 0 in its own column, and 1 to its right:
///
/// ```text
///            twos  ones
///   left       0     1
///   middle     0     0
///   right      0     1
///              |     |
///              |     1 + 0 + 1 is binary 10:  carried_two = 1, odd = 0
///              0 + 0 + 0 is binary 00:        four = 0, two = 0
/// ```
///
/// The count is 2 or 3 when it has exactly one two in it, and no four. Here it has.
#[inline(always)]
fn decide(alive: u8, left: Counts, middle: Counts, right: Counts) -> u8 {
    let sum = add(left.ones, middle.ones, right.ones);
    let odd = sum.ones;
    let carried_two = sum.twos;
    // These are twos that are added, so the sum's digits are worth twice as much.
    let sum = add(left.twos, middle.twos, right.twos);
    let two = sum.ones;
    let four = sum.twos;

    // The count is odd + 2 × carried_two + 2 × two + 4 × four.
    let is_2_or_3 = (carried_two ^ two) & !four;
    // With 3 neighbours any cell lives. With 2, only a live one does.
    is_2_or_3 & (odd | alive)
}

/// Adds three bits, in each of a byte's eight places.
///
/// ```text
///   a      0 1 1 1 ...
///   b      0 0 1 1
///   c      0 0 0 1
///          -------
///   ones   0 1 0 1
///   twos   0 0 1 1
/// ```
#[inline(always)]
fn add(a: u8, b: u8, c: u8) -> Counts {
    Counts {
        ones: a ^ b ^ c,
        twos: (a & b) | ((a ^ b) & c),
    }
}

/// Gives each column the count of the column to its left. For the second byte of a row:
///
/// ```text
///   bit                          7  6  5  4  3  2  1  0
///   holds the count of column   15 14 13 12 11 10  9  8
///   and afterwards of column    14 13 12 11 10  9  8  7    7 is in the byte before
/// ```
#[inline(always)]
fn from_the_left(before: Counts, columns: Counts) -> Counts {
    Counts {
        ones: (columns.ones << 1) | (before.ones >> 7),
        twos: (columns.twos << 1) | (before.twos >> 7),
    }
}

/// Gives each column the count of the column to its right.
#[inline(always)]
fn from_the_right(columns: Counts, after: Counts) -> Counts {
    Counts {
        ones: (columns.ones >> 1) | (after.ones << 7),
        twos: (columns.twos >> 1) | (after.twos << 7),
    }
}
