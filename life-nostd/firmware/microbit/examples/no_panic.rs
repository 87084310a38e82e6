//! Links only if the core's steps, readers, writers, dialogue and save slots
//! cannot panic.
//!
//! The panic handler calls a function that does not exist. The optimiser drops
//! the handler if nothing can reach it; otherwise the linker reports the name.
//! Every input goes through `black_box`, so nothing is assumed about it.

#![no_std]
#![no_main]

use core::hint::black_box;

use embedded_io::{ErrorKind, ErrorType, Read, Write};
use embedded_storage::nor_flash::{self, NorFlash, NorFlashErrorKind, ReadNorFlash};
use life_nostd::flash::Slots;
use life_nostd::{
    Board, Dialogue, Format, Input, Language, Options, Platform, Size, play, read, write,
};
#[cfg(v1)]
use nrf51_pac as _;
#[cfg(v2)]
use nrf52833_pac as _;

/// A port, or a flash chip, that may return anything, even a count that makes no sense.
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

impl Platform for Opaque {
    const SERIAL: bool = true;

    fn interrupted(&mut self) -> bool {
        black_box(false)
    }

    fn wait_for_input(&mut self, _: u32) -> bool {
        black_box(false)
    }

    fn memory(&mut self) -> Option<life_nostd::Memory> {
        black_box(None)
    }
}

impl nor_flash::ErrorType for Opaque {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Opaque {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        black_box((offset, bytes));
        black_box(Ok(()))
    }

    fn capacity(&self) -> usize {
        black_box(0)
    }
}

impl NorFlash for Opaque {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = 1024;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        black_box((from, to));
        black_box(Ok(()))
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        black_box((offset, bytes));
        black_box(Ok(()))
    }
}

/// Every command, in every language, and the reader of plain board files.
const OPTIONS: [Options; 3] = [
    Options::serial(Language::English),
    Options::serial(Language::Portuguese),
    Options::new(Language::English),
];

/// Makes each call in an unknown state, whatever the dialogue needs.
fn talk(dialogue: &mut Dialogue<'_, Opaque>, slots: &mut Slots<Opaque>) {
    let _ = black_box(black_box(&mut *dialogue).feed(black_box(Input::End)));
    let _ = black_box(black_box(&mut *dialogue).tick(black_box(0)));
    let _ = black_box(black_box(&mut *dialogue).obey(black_box("")));
    let _ = black_box(black_box(&mut *dialogue).paste());
    let _ = black_box(black_box(&mut *dialogue).save_to_flash(slots));
    let _ = black_box(black_box(&mut *dialogue).opened(black_box(None)));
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
        if let Ok(mut slots) = Slots::in_range(Opaque, black_box(0..0)) {
            let _ = black_box(slots.load(black_box(&mut *BOARD)));
            let _ = black_box(play(Opaque, &mut slots, black_box(&mut *BOARD), NEXT));
            let options = &black_box(&OPTIONS)[0];
            talk(&mut Dialogue::new(Opaque, options, BOARD, NEXT), &mut slots);
        }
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
