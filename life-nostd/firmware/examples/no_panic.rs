//! Links only if the core's steps, readers and writers cannot panic.
//!
//! The panic handler calls a function that does not exist. The optimiser drops
//! the handler if nothing can reach it; otherwise the linker reports the name.
//! Every input goes through `black_box`, so nothing is assumed about it.

#![no_std]
#![no_main]

use core::hint::black_box;

use embedded_io::{ErrorKind, ErrorType, Read, Write};
use life_nostd::{Board, Format, Size, read, write};
#[cfg(feature = "v1")]
use nrf51_pac as _;
#[cfg(feature = "v2")]
use nrf52833_pac as _;

/// A port that may return anything, even a count that makes no sense.
struct Opaque;

impl ErrorType for Opaque {
    type Error = ErrorKind;
}

impl Read for Opaque {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        black_box(buffer);
        black_box(Ok(0))
    }
}

impl Write for Opaque {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        black_box(bytes);
        black_box(Ok(0))
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        black_box(Ok(()))
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut BOARD: Board = Board::new(Size::ZERO);
    static mut NEXT: Board = Board::new(Size::ZERO);
    loop {
        let _ = black_box(read(Opaque, black_box(&mut *BOARD), black_box(None)));
        black_box(&mut *BOARD).step();
        black_box(&*BOARD).step_plain(black_box(&mut *NEXT));
        let _ = black_box(write(Opaque, black_box(&*BOARD), black_box(Format::Board)));
        #[cfg(feature = "planted-panic")]
        black_box([0_u8; 4][BOARD.population()]);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
