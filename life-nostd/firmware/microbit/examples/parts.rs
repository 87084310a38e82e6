//! The game, one part at a time, for the table of sizes in `docs/memory.md`.
//!
//! `LIFE_PARTS`, from 1 to 6 when it is built, says how many parts it uses. No
//! feature is turned off: the linker drops what is never called.

#![no_std]
#![no_main]

use core::convert::Infallible;
use core::fmt;
use core::hint::black_box;

use embedded_io::{ErrorType, Read, Write};
use life_firmware::Flash;
use life_firmware::polled::{Input, Output, getchar};
use life_nostd::flash::Slots;
use life_nostd::{Board, Language, Options, Platform, Size, play, read_plain, write_frame};

const PARTS: u8 = match option_env!("LIFE_PARTS") {
    Some(digit) => digit.as_bytes()[0] - b'0',
    None => 6,
};

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut BOARD: Board = Board::new(Size::ZERO);
    static mut SPARE: Board = Board::new(Size::ZERO);

    let mut slots = Slots::new(Flash(life_firmware::start().NVMC));
    loop {
        if PARTS >= 3 {
            let _ = slots.load(BOARD);
        }
        if PARTS >= 4 {
            let _ = play(Console, &mut slots, BOARD, SPARE);
            continue;
        }
        if PARTS >= 2 {
            let _ = read_plain(Input, BOARD);
            let _ = write_frame(&mut Console, BOARD);
        }
        life_step::step(black_box(BOARD));
        if PARTS >= 3 {
            let _ = slots.write(BOARD);
        }
    }
}

struct Console;

impl fmt::Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let Ok(_) = Output.write(text.as_bytes());
        Ok(())
    }
}

impl Platform for Console {
    const SERIAL: bool = true;

    const OPTIONS: Options = {
        let mut options = Options::new(Language::English);
        options.echo = true;
        options.crlf = true;
        match PARTS {
            ..=4 => options,
            5 => options.with_formats(),
            _ => options.with_formats().with_explain(),
        }
    };

    fn step_board(&mut self, board: &mut Board) {
        life_step::step(board);
    }
}

impl ErrorType for Console {
    type Error = Infallible;
}

impl Read for Console {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Infallible> {
        let Some(first) = buffer.first_mut() else {
            return Ok(0);
        };
        *first = getchar();
        Ok(1)
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        Output.write(bytes)
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
