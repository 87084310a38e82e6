//! Rung 6: a word of cells at a time. This is the full image's step.
//!
//! `s` steps. Any other key prints the board again.

#![no_std]
#![no_main]

use life_firmware::polled::{getchar, putchar, puts};
use life_nostd::{Board, Size};

const SIDE: usize = Size::MAX.rows();

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut BOARD: Board = Board::new(Size::ZERO);

    // Turns on the serial port.
    life_firmware::start();
    BOARD.reset(Size::MAX);
    for (row, col) in [(94, 11), (94, 12), (95, 10), (95, 11), (96, 11)] {
        BOARD.set(row, col, true);
    }
    loop {
        print(BOARD);
        if getchar() == b's' {
            life_step::step(BOARD);
        }
    }
}

fn print(board: &Board) {
    print_border();
    for row in 0..SIDE {
        putchar(b'|');
        for col in 0..SIDE {
            putchar(if board.get(row, col) { b'*' } else { b' ' });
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
