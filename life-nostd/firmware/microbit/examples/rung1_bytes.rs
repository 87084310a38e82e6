//! Rung 1: Life as it is written in C, with a byte for each cell and two boards.
//!
//! `s` steps. Any other key prints the board again.

#![no_std]
#![no_main]
// The loops are written as they would be in C.
#![allow(clippy::needless_range_loop)]

use life_firmware::polled::{getchar, putchar, puts};

const SIDE: usize = 100;
const LAST: usize = SIDE - 1;

/// In C, `uint8_t row[100]` and `uint8_t board[100][100]`.
type Row = [u8; SIDE];
type Board = [Row; SIDE];

const DEAD: Row = [0; SIDE];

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

/// 1 for a live cell, and 0 for a dead one.
fn get(row: &Row, col: usize) -> u8 {
    row[col]
}

fn set(row: &mut Row, col: usize, cell: u8) {
    row[col] = cell;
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
