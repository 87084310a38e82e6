//! Rung 2: a bit for each cell. From rung 1, only `Row`, `get` and `set` have changed.
//!
//! `s` steps. Any other key prints the board again.

#![no_std]
#![no_main]
// The loops are written as they would be in C.
#![allow(clippy::needless_range_loop)]

use life_firmware::polled::{getchar, putchar, puts};

const SIDE: usize = 100;
const LAST: usize = SIDE - 1;

/// 100 cells need 12.5 bytes, so a row has 13. The last 4 bits are not used.
const ROW_BYTES: usize = SIDE.div_ceil(8);

/// ```text
///             byte 0                  byte 1
///   bit       7 6 5 4 3 2 1 0     7  6  5  4  3  2 1 0    ...
///   column    7 6 5 4 3 2 1 0    15 14 13 12 11 10 9 8    ...
/// ```
type Row = [u8; ROW_BYTES];
type Board = [Row; SIDE];

const DEAD: Row = [0; ROW_BYTES];

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut BOARD: Board = [DEAD; SIDE];
    static mut NEXT: Board = [DEAD; SIDE];

    // Turns on the serial port.
    life_firmware::start();
    for (row, col) in [(94, 11), (94, 12), (95, 10), (95, 11), (96, 11)] {
        set(&mut BOARD[row], col, 1);
    }
    loop {
        print(BOARD);
        if getchar() == b's' {
            step(BOARD, NEXT);
            BOARD.copy_from_slice(NEXT);
        }
    }
}

/// 1 for a live cell, and 0 for a dead one. Find the byte, shift, and keep one bit.
fn get(row: &Row, col: usize) -> u8 {
    (row[col / 8] >> (col % 8)) & 1
}

/// Changes one bit, and leaves the byte's other seven. `!` is C's `~`.
fn set(row: &mut Row, col: usize, cell: u8) {
    let mask = 1 << (col % 8);
    if cell == 1 {
        row[col / 8] |= mask;
    } else {
        row[col / 8] &= !mask;
    }
}

fn step(board: &Board, next: &mut Board) {
    for row in 0..SIDE {
        let above = if row > 0 { &board[row - 1] } else { &DEAD };
        let below = if row < LAST { &board[row + 1] } else { &DEAD };
        for col in 0..SIDE {
            let cell = next_cell(above, &board[row], below, col);
            set(&mut next[row], col, cell);
        }
    }
}

/// Conway's rule. Beyond the edges, all cells are dead.
fn next_cell(above: &Row, here: &Row, below: &Row, col: usize) -> u8 {
    let mut neighbours = get(above, col) + get(below, col);
    if col > 0 {
        neighbours += get(above, col - 1) + get(here, col - 1) + get(below, col - 1);
    }
    if col < LAST {
        neighbours += get(above, col + 1) + get(here, col + 1) + get(below, col + 1);
    }
    match neighbours {
        3 => 1,
        2 => get(here, col),
        _ => 0,
    }
}

fn print(board: &Board) {
    print_border();
    for row in 0..SIDE {
        putchar(b'|');
        for col in 0..SIDE {
            let alive = get(&board[row], col) == 1;
            putchar(if alive { b'*' } else { b' ' });
        }
        puts("|");
    }
    print_border();
    puts("Press s.");
}

fn print_border() {
    for _ in 0..SIDE + 2 {
        putchar(b'_');
    }
    puts("");
}
