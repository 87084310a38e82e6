//! `watch`: animates over a slow line by sending only the cells that changed.

use core::fmt::{self, Formatter, Write};

use super::Platform;
use super::console::{Console, Input, Outcome};
use super::line::recover;
use crate::Board;
use crate::decimal::decimal;
use crate::write::{frame_line, star};

const PAUSE_MILLIS: u32 = 100;

/// Plays until a key is pressed, and leaves the cursor below the frame.
///
/// Every line is placed by number, with wrapping off, so that a terminal too
/// small for the board shows its top left and does not scroll.
pub(super) fn watch<P: Platform>(
    console: &mut Console<P>,
    board: &mut Board,
    shown: &mut Board,
) -> Outcome<(), P> {
    const CLEAR_SCREEN_HIDE_CURSOR_NO_WRAP: &str = "\x1b[2J\x1b[?25l\x1b[?7l";
    const SHOW_CURSOR_WRAP: &str = "\x1b[?25h\x1b[?7h";
    let size = board.size();
    write!(console, "{CLEAR_SCREEN_HIDE_CURSOR_NO_WRAP}")?;
    for line in 0..size.rows() + 2 {
        let cell = |row, col| star(board.get(row, col));
        let text = fmt::from_fn(|f| frame_line(f, size, line, &cell));
        write!(console, "\x1b[{}H{text}", decimal(line + 1))?;
    }

    let below = decimal(size.rows() + 3);
    loop {
        let generation = decimal(board.generation());
        write!(
            console,
            "\x1b[{below}HGeneration {generation}. Any key stops.\x1b[K"
        )?;
        console.flush()?;
        if let Some(key) = pause(console)? {
            write!(console, "\r\x1b[K{SHOW_CURSOR_WRAP}")?;
            return if key == Input::Lost {
                recover(console)
            } else {
                Ok(())
            };
        }
        shown.clone_from(board);
        board.step();
        write!(console, "{}", fmt::from_fn(|f| changes(f, shown, board)))?;
    }
}

/// Waits between two generations, and returns any key pressed meanwhile.
fn pause<P: Platform>(console: &mut Console<P>) -> Outcome<Option<Input>, P> {
    while console.platform.wait_for_input(PAUSE_MILLIS) {
        if let Some(key) = console.key()? {
            return Ok(Some(key));
        }
    }
    Ok(None)
}

fn changes(f: &mut Formatter<'_>, old: &Board, new: &Board) -> fmt::Result {
    for row in 0..new.size().rows() {
        // The column that the cursor is in, once it is on this row.
        let mut cursor = None;
        for col in (0..new.size().cols()).filter(|&col| old.get(row, col) != new.get(row, col)) {
            let from = match cursor {
                // A move costs at least four bytes, so a short gap is retyped.
                Some(at) if col - at < 4 => at,
                Some(at) => write!(f, "\x1b[{}C", decimal(col - at)).map(|()| col)?,
                None => {
                    write!(f, "\x1b[{};{}H", decimal(row + 2), decimal(col + 2)).map(|()| col)?
                }
            };
            (from..=col).try_for_each(|col| f.write_char(star(new.get(row, col))))?;
            cursor = Some(col + 1);
        }
    }
    Ok(())
}
