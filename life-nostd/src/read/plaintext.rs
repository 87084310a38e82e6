//! Reads plaintext (`.cells`): a picture in `.` and `O`.

use super::canvas::{Canvas, Point, centred};
use super::error::SyntaxError;
use super::scanner::Scanner;

pub(super) const CELL: &str = "'.', 'O' or '*'";

pub(super) fn is_cell(byte: u8) -> bool {
    matches!(byte, b'.' | b'O' | b'*')
}

/// Reads to the end of the input, below the `blank_rows` already passed.
pub(super) fn read(
    text: &mut Scanner<'_>,
    canvas: &mut Canvas<'_>,
    blank_rows: u32,
) -> Result<(), SyntaxError> {
    let mut y = i64::from(blank_rows);
    let mut extent = [0, 0];
    while text.peek().is_some() {
        text.skip_blanks();
        if text.peek() == Some(b'!') {
            text.skip_line();
            continue;
        }
        let length = row(text, canvas, [y, 0])?;
        y += 1;
        // Blank lines at the end of the file are not part of the picture.
        if length > 0 {
            extent = [y, extent[1].max(length)];
        }
    }
    canvas.place(None, Some(centred(extent)), false)
}

/// Reads one line of a picture, and returns its length. After a fault, a line
/// that has no cells is left unread, as it may start a board file.
pub(super) fn row(
    text: &mut Scanner<'_>,
    canvas: &mut Canvas<'_>,
    start: Point,
) -> Result<i64, SyntaxError> {
    let mut length = 0;
    while let Some(cell) = text.peek().filter(|&byte| is_cell(byte)) {
        if cell != b'.' {
            canvas.draw([start[0], start[1] + length], 1);
        }
        text.bump();
        length += 1;
    }
    // A space inside a row is the fault, and not the cell after it.
    let fault = text.expected(CELL);
    if text.end_line(CELL).is_ok() {
        return Ok(length);
    }
    if length > 0 {
        text.skip_line();
    }
    Err(fault)
}
