//! A board in few bits: the *gaps* of dead cells between the live ones.
//! Books on compression call this a Rice code.
//!
//! The cells are taken row by row. With 2 bits in a count:
//!
//! ```text
//!   0        four dead cells
//!   1 c c    0 to 3 dead cells, as the count says (low bit first), and then a live one
//!
//!   cells    . . . .   . *     *       . . . .   . . . .   . . *
//!   bits     0         1 1 0   1 0 0   0         0         1 0 1
//! ```
//!
//! One more bit in a count makes a `0` worth twice as many cells, and makes each live
//! cell cost a bit more. With no bits in a count, it is simply one bit for each cell.
//! A live cell just past the end of the board closes the last gap.

use life_nostd::Board;

/// A board that fits with longer counts than these fits with these too.
const MOST_COUNT_BITS: u8 = 4;

/// The fewest bits in a count with which the board takes no more than `room` bits.
pub fn count_bits_to_fit(board: &Board, room: u16) -> Option<u8> {
    for count_bits in 0..MOST_COUNT_BITS + 1 {
        let mut length: u16 = 0;
        encode(board, count_bits, &mut |_| length += 1);
        if length <= room {
            return Some(count_bits);
        }
    }
    None
}

/// Calls `put` with each bit in turn.
pub fn encode(board: &Board, count_bits: u8, put: &mut dyn FnMut(bool)) {
    let mut gap: u8 = 0;
    let mut put_cell = |alive: bool| {
        if alive {
            put(true);
            for bit in 0..count_bits {
                put((gap >> bit) & 1 == 1);
            }
            gap = 0;
        } else {
            gap += 1;
            if gap == 1 << count_bits {
                put(false);
                gap = 0;
            }
        }
    };
    for row in 0..board.size().rows() {
        for col in 0..board.size().cols() {
            put_cell(board.get(row, col));
        }
    }
    put_cell(true);
}

/// Fills an empty board from the bits that `take` gives.
pub fn decode(board: &mut Board, count_bits: u8, mut take: impl FnMut() -> bool) {
    let count_bits = count_bits.min(MOST_COUNT_BITS);
    // The cells that are left of the last code, and whether it ends with a live one.
    let mut left = 0_u8;
    let mut ends_alive = false;
    for row in 0..board.size().rows() {
        for col in 0..board.size().cols() {
            if left == 0 {
                ends_alive = take();
                if ends_alive {
                    for bit in 0..count_bits {
                        left |= u8::from(take()) << bit;
                    }
                    left += 1;
                } else {
                    left = 1 << count_bits;
                }
            }
            left -= 1;
            board.set(row, col, left == 0 && ends_alive);
        }
    }
}
