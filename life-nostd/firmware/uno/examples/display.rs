//! The porting guide's display, on an Uno. The terminal stands in for 8×8 LEDs, and each
//! key shows the next picture. Build it with `LIFE_MAX_SIDE=8`.

#![no_std]
#![no_main]
#![feature(abi_avr_interrupt, asm_experimental_arch)]

#[path = "../src/serial.rs"]
mod serial;

use embedded_io::{Read, Write};
use life_nostd::{Board, Edges, Repeats, Size};

/// `show` draws the board, and waits for the next frame.
fn animate(size: Size, mut seed: u64, mut show: impl FnMut(&Board)) -> ! {
    let mut board = Board::new(size);
    board.set_edges(Edges::Wrap);
    let mut repeats = Repeats::new();
    loop {
        board.randomize_percent(35, seed);
        seed = seed.wrapping_add(1);
        while !repeats.has_seen(&board) {
            show(&board);
            board.step();
        }
    }
}

const LEDS: Size = Size::new(8, 8).unwrap();

// SAFETY: nothing else in the program has this name.
#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let (mut input, mut output) = serial::start();
    animate(LEDS, 1, |board| {
        for row in 0..LEDS.rows() {
            for col in 0..LEDS.cols() {
                let Ok(()) = output.write_all(if board.get(row, col) { b"*" } else { b"." });
            }
            let Ok(()) = output.write_all(b"\r\n");
        }
        let Ok(()) = output.write_all(b"\r\n");
        let _ = input.read(&mut [0]);
    })
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
