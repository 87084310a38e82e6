//! The core in a browser, as one more board: a fixed memory, and a serial port.
//!
//! The script calls the functions that are exported here. Numbers go as arguments and
//! results. Text goes through the port, but for a file, which has a buffer.

#![no_std]

mod console;
mod file;
mod game;
mod memory;
mod port;
mod stamp;
mod text;

use core::cell::RefCell;

use life_nostd::{Board, Language, Size};

static BOARD: Global<Board> = Global::new(Board::new(Size::ZERO));

/// The last file or pattern that was read. The script makes it the game, or a stamp.
static OPENED: Global<Board> = Global::new(Board::new(Size::ZERO));

/// Room to work in, for the length of one call.
static SPARE: Global<Board> = Global::new(Board::new(Size::ZERO));

static LANGUAGE: Global<Language> = Global::new(Language::English);

/// A variable that lasts from one call to the next.
struct Global<T>(RefCell<T>);

// SAFETY: this target has no threads.
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    const fn new(value: T) -> Self {
        Self(RefCell::new(value))
    }
}

impl<T> core::ops::Deref for Global<T> {
    type Target = RefCell<T>;

    fn deref(&self) -> &RefCell<T> {
        &self.0
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
