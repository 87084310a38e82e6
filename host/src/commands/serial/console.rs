//! Joins this terminal to the chip's own console.

use std::io::{self, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use anyhow::Result;
use crossterm::terminal::{self, EnableLineWrap};
use crossterm::{cursor, execute};

use super::ending::Ending;
use super::wire::Wire;
use crate::report;

/// Ctrl-X means nothing to a chip, and is in the same place on every keyboard.
const LEAVE: u8 = 0x18;

/// Passes every other key to the chip, until the player leaves or a signal comes.
pub fn play(wire: &mut Wire, ending: &Ending) -> Result<()> {
    let _raw = RawMode::start()?;
    let keyboard = keyboard();
    while !ending.has_come() {
        match keyboard.try_recv() {
            Ok(keys) => wire.send(&keys)?,
            Err(TryRecvError::Empty) => {}
            Err(TryRecvError::Disconnected) => break,
        }
        let text = wire.hear()?;
        if report::print(text.as_bytes()).is_err() {
            break;
        }
    }
    Ok(())
}

/// The bytes that are typed, up to [`LEAVE`] or the closing of the terminal.
fn keyboard() -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = io::stdin().read(&mut buffer) {
            let keys = &buffer[..count];
            let leave = keys.iter().position(|&key| key == LEAVE);
            let _ = sender.send(keys[..leave.unwrap_or(count)].to_vec());
            if leave.is_some() {
                break;
            }
        }
    });
    receiver
}

/// While this lives, Ctrl-C is a key like any other.
struct RawMode;

impl RawMode {
    fn start() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        Ok(Self)
    }
}

impl Drop for RawMode {
    /// Errors are ignored: the terminal may be gone.
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
    }
}

/// Lends the screen to the chip's `watch`, which hides the cursor and turns wrapping off.
pub struct Screen;

impl Screen {
    pub fn lend() -> Option<Self> {
        // To ask for escape sequences turns them on.
        #[cfg(windows)]
        crossterm::ansi_support::supports_ansi();
        match io::stdout().is_terminal() {
            true => Some(Self),
            false => None,
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), cursor::Show, EnableLineWrap);
        let _ = report::print(b"\n");
    }
}
