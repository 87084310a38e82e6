//! Rung 5: a word of cells at a time. This is the full image's step.
//!
//! `s` steps. Any other key prints the board again.

#![no_std]
#![no_main]

use core::fmt::Write;

use life_firmware::Polled;
use life_nostd::{Board, Size, write_frame};

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut BOARD: Board = Board::new(Size::ZERO);

    life_firmware::start();
    let mut port = Polled::default();
    BOARD.reset(Size::MAX);
    for (row, col) in [(94, 11), (94, 12), (95, 10), (95, 11), (96, 11)] {
        BOARD.set(row, col, true);
    }
    loop {
        let _ = write_frame(&mut port, BOARD);
        let _ = port.write_str("Press s.\n");
        if port.read() == b's' {
            life_step::step(BOARD);
        }
    }
}
