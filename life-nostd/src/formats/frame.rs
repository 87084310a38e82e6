//! The frame: a board as stars inside a border, for people to look at.
//!
//! ```text
//!   _____    line 0
//!   | * |    line 1 is row 0
//!   |***|
//!   _____    the last line
//! ```

// This `Write` takes characters, and this `Result` says only whether they were taken.
use core::fmt::{Result, Write};

use crate::game::{Board, Size};

/// Writes the frame. [`write()`](super::write()) calls this for `Format::Frame`. A program
/// that calls it directly is smaller, as it needs no code for the other formats.
pub fn write_frame(out: &mut impl Write, board: &Board) -> Result {
    let cell = |row, col| star(board.get(row, col));
    frame(out, board.size(), &cell)
}

pub fn star(alive: bool) -> char {
    if alive { '*' } else { ' ' }
}

/// `cell` is a function that gives the character for a row and a column.
pub fn frame(out: &mut impl Write, size: Size, cell: &dyn Fn(usize, usize) -> char) -> Result {
    for line in 0..size.rows() + 2 {
        frame_line(out, size, line, cell)?;
        out.write_char('\n')?;
    }
    Ok(())
}

/// One line of the frame, without its line end.
pub fn frame_line(
    out: &mut impl Write,
    size: Size,
    line: usize,
    cell: &dyn Fn(usize, usize) -> char,
) -> Result {
    if line == 0 || line > size.rows() {
        for _ in 0..size.cols() + 2 {
            out.write_char('_')?;
        }
        return Ok(());
    }
    out.write_char('|')?;
    for col in 0..size.cols() {
        out.write_char(cell(line - 1, col))?;
    }
    out.write_char('|')
}
