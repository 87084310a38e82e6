//! Life on the micro:bit's serial console.

#![no_std]
#![no_main]

use life_nostd::flash::Slots;
use life_nostd::{Board, Pattern, Size, play};

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns each of these into a safe `&'static mut Board`.
    static mut BOARD: Board = Board::new(Size::ZERO);
    static mut SPARE: Board = Board::new(Size::ZERO);

    let (serial, flash) = life_firmware::start();
    let mut slots = Slots::new(flash);
    if slots.load(BOARD) != Ok(true) {
        let loaded = Pattern::glider_gun().load(BOARD, None);
        assert!(loaded.is_ok(), "a pattern fits its own board");
    }
    let _ = play(serial, &mut slots, BOARD, SPARE);
    unreachable!("a serial line neither ends nor fails")
}
