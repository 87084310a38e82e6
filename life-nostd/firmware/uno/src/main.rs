//! The tiny game on an Arduino Uno: an ATmega328P, with 2,048 bytes of RAM.
//!
//! Its `usize` has 16 bits, so the core takes the plain layout by itself.
//! avr-libc's start-up code sets the statics and the stack, and calls `main`.

#![no_std]
#![no_main]
// Rust has no stable way yet to write an AVR's interrupts or its assembly.
#![feature(abi_avr_interrupt, asm_experimental_arch)]

mod saves;
mod serial;

use life_nostd::{Board, Size};

// avr-libc's `memcpy` and `memset` are 400 bytes smaller than Rust's own.
#[link(name = "c")]
unsafe extern "C" {}

// SAFETY: nothing else in the program has this name.
#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    static mut BOARD: Board = Board::new(Size::ZERO);

    let board = &raw mut BOARD;
    // SAFETY: `main` runs once, and no other function can name the board.
    let board = unsafe { &mut *board };
    let (input, output) = serial::start();
    life_tiny::play(input, output, &mut saves::InEeprom, board)
}

/// Nothing in the program can panic, and a build with the feature `no-panic` proves it.
/// If something could, it would need a function that does not exist, and would not link.
///
/// The proof rests on how much the optimiser can see, so the usual build does without it.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable();
    }
    if cfg!(feature = "no-panic") {
        a_panic_is_reachable();
    }
    loop {}
}
