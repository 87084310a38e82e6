//! The frame: a board as stars inside a border, for people to look at.

use core::fmt::{Result, Write};

use crate::game::{Board, Size};

/// Writes the frame. Unlike [`write()`](super::write()), it brings no other
/// format into a program.
pub fn write_frame(out: &mut impl Write, board: &Board) -> Result {
    frame(out, board.size(), &|row, col| star(board.get(row, col)))
}

pub fn star(alive: bool) -> char {
    if alive { '*' } else { ' ' }
}

/// Gives the character for a row and a column.
pub type Cells<'a> = &'a dyn Fn(usize, usize) -> char;

pub fn frame(out: &mut impl Write, size: Size, cell: Cells<'_>) -> Result {
    for line in 0..size.rows() + 2 {
        frame_line(out, size, line, cell)?;
        out.write_char('\n')?;
    }
    Ok(())
}

/// Line 0 is the top border.
pub fn frame_line(out: &mut impl Write, size: Size, line: usize, cell: Cells<'_>) -> Result {
    if line == 0 || line > size.rows() {
        return (0..size.cols() + 2).try_for_each(|_| out.write_char('_'));
    }
    out.write_char('|')?;
    (0..size.cols()).try_for_each(|col| out.write_char(cell(line - 1, col)))?;
    out.write_char('|')
}
