//! The tiny image: the assignment, and nothing else. It has one board.

#![no_std]
#![no_main]

use core::fmt::{self, Write};

use life_firmware::{Flash, Polled};
use life_nostd::flash::Slots;
use life_nostd::{BadPlace, Board, Size, read_plain_file, write_frame};

const GLIDER: &str = "5 5\n01000\n00100\n11100\n00000\n00000";
const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns this into a `&mut Board`. As a static, it is not on the stack.
    static mut BOARD: Board = Board::new(Size::ZERO);

    let mut slots = Slots::new(Flash(life_firmware::start().NVMC));
    let _ = play(&mut Polled::default(), &mut slots, BOARD);
    unreachable!("writing to the serial port never fails")
}

fn play(port: &mut Polled, slots: &mut Slots<Flash>, board: &mut Board) -> fmt::Result {
    resume(slots, board);
    write_frame(port, board)?;
    loop {
        port.write_str("Type s for the next generation, n to save, or load.\n")?;
        match read_line(port)?.trim_ascii() {
            b"s" => {
                board.step_small();
                write_frame(port, board)?;
            }
            b"n" => match slots.write(board) {
                Ok(_) => port.write_str("Saved to flash.\n")?,
                Err(_) => port.write_str("error: not saved\n")?,
            },
            b"load" => {
                load(port, slots, board)?;
                write_frame(port, board)?;
            }
            b"" => write_frame(port, board)?,
            _ => port.write_str("Unknown command.\n")?,
        }
    }
}

/// Loads the saved game, or else a glider.
fn resume(slots: &mut Slots<Flash>, board: &mut Board) {
    if slots.load(board) != Ok(true) {
        let mut text = GLIDER.bytes();
        let _ = read_plain_file(&mut || text.next(), board);
    }
}

fn load(port: &mut Polled, slots: &mut Slots<Flash>, board: &mut Board) -> fmt::Result {
    port.write_str("Paste a board file, then Ctrl-D.\n")?;
    let (mut has_ended, mut has_digits) = (false, false);
    let mut next = || {
        let byte = if has_ended { CTRL_D } else { port.read() };
        has_ended = byte == CTRL_C || byte == CTRL_D;
        has_digits |= byte.is_ascii_digit();
        (byte != CTRL_D).then_some(byte)
    };
    let Err(BadPlace { line, column }) = read_plain_file(&mut next, board) else {
        return Ok(());
    };
    // Skip the rest, so that no row is taken for a command.
    while next().is_some() {}
    if has_digits {
        // The only board may be half overwritten.
        resume(slots, board);
    }
    writeln!(port, "error: paste:{line}:{column}: not a board file")
}

/// Echoes and returns a line. An unknown key, or an eighth, spoils it with a `?`.
fn read_line(port: &mut Polled) -> Result<heapless::Vec<u8, 8>, fmt::Error> {
    let mut line = heapless::Vec::new();
    loop {
        match port.read() {
            b'\n' => break,
            0x08 | 0x7F if line.pop().is_some() => port.write_str("\x08 \x08")?,
            0x08 | 0x7F | CTRL_D => {}
            byte => {
                let is_known = matches!(byte, b' '..=b'~') && line.len() < 7;
                let shown = if is_known { byte } else { b'?' };
                if line.push(shown.to_ascii_lowercase()).is_ok() {
                    port.write_char(shown.into())?;
                }
            }
        }
    }
    port.write_str("\n")?;
    Ok(line)
}
