//! A test of the core's general reader where `usize` has 16 bits. It reads a row of 2
//! cells and then one of 65,538, and prints `y` for a board and `n` for an error.

#![no_std]
#![no_main]
#![feature(abi_avr_interrupt, asm_experimental_arch)]

#[path = "../src/serial.rs"]
mod serial;

use core::convert::Infallible;

use embedded_io::{ErrorType, Read, Write};
use life_nostd::{Board, Size};

/// A file that declares 1×2 cells, and then has this many.
struct File(&'static [u8], u32);

impl ErrorType for File {
    type Error = Infallible;
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Infallible> {
        if self.0.is_empty() && self.1 > 0 {
            *self = Self(b"0 ", self.1 - 1);
        }
        self.0.read(buffer)
    }
}

// SAFETY: nothing else in the program has this name.
#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let (mut input, mut output) = serial::start();
    let mut board = Board::new(Size::ZERO);
    for cells in [2, 65_538] {
        let is_board = life_nostd::read(File(b"1 2\n", cells), &mut board, None).is_ok();
        let Ok(()) = output.write_all(if is_board { b"y" } else { b"n" });
    }
    loop {
        let _ = input.read(&mut [0]);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
