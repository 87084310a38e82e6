//! Reads the formats that draw cells as `.` and `O` or `*`: plaintext, and
//! Life 1.05. Life 1.06, a list of coordinates, shares the loop of 1.05.

use super::canvas::{Canvas, Point};
use super::fault::{Expected, Fault};
use super::scanner::{Parsed, Scanner};
use super::settings::Settings;

pub(super) fn is_cell(byte: u8) -> bool {
    matches!(byte, b'.' | b'O' | b'*')
}

/// What the rows so far have been like.
#[derive(Default)]
pub(super) struct Habits {
    indent: Option<u32>,
    pub first_cell: Option<u8>,
    /// Whether any cell was unlike the first.
    pub is_mixed: bool,
    /// Whether the latest line started with a cell.
    pub is_in_row: bool,
    /// Whether a comment stood between two rows.
    pub is_parted: bool,
}

/// Reads the rest of the input, and returns the picture's rows and columns.
pub(super) fn read_plaintext(
    text: &mut Scanner<'_>,
    canvas: &mut Canvas<'_>,
    blank_rows: u32,
    habits: &mut Habits,
) -> Parsed<Point> {
    let (mut y, mut extent) = (i64::from(blank_rows), [0, 0]);
    let mut is_below_comment = false;
    loop {
        text.skip_blanks();
        match text.peek() {
            None => return Ok(extent),
            Some(b'!') => {
                is_below_comment = extent[0] > 0;
                text.skip_line();
            }
            // A dead row, unless it is at the end of the file.
            Some(b'\n') => {
                y += 1;
                text.bump();
            }
            Some(_) => {
                habits.is_parted |= is_below_comment;
                let length = row(text, canvas, [y, 0], habits)?;
                y += 1;
                extent = [y, extent[1].max(length)];
            }
        }
    }
}

/// Reads to the end of the input. The line `#Life 1.0x` passes as a comment.
pub(super) fn read_life(
    text: &mut Scanner<'_>,
    canvas: &mut Canvas<'_>,
    settings: &mut Settings,
) -> Parsed {
    let (mut next_row, mut habits) = ([0, 0], Habits::default());
    loop {
        text.skip_blanks();
        match text.peek() {
            None => return Ok(()),
            Some(b'\n') => text.bump(),
            Some(b'-' | b'+' | b'0'..=b'9') => canvas.draw(point(text)?, 1),
            Some(b'#') => match text.ahead() {
                [_, b'N', ..] => {
                    settings.use_conways_rule();
                    text.skip_line();
                }
                // With no coordinates, the picture carries on where it was.
                [_, b'P' | b'p', rest @ ..]
                    if !rest.first().is_some_and(u8::is_ascii_alphabetic) =>
                {
                    text.eat(b"#P");
                    text.skip_blanks();
                    if !text.ahead().is_empty() {
                        next_row = point(text)?;
                    }
                }
                _ => settings.read_comment(text)?,
            },
            Some(_) => {
                row(text, canvas, next_row, &mut habits)?;
                next_row[0] += 1;
            }
        }
    }
}

/// Reads `x y`, and the end of the line.
fn point(text: &mut Scanner<'_>) -> Parsed<Point> {
    let x = text.coordinate()?;
    let y = text.coordinate()?;
    text.end_line(Expected::EndOfLine)?;
    Ok([y, x])
}

/// Reads one line of a picture, and returns its length.
fn row(
    text: &mut Scanner<'_>,
    canvas: &mut Canvas<'_>,
    [y, x]: Point,
    habits: &mut Habits,
) -> Parsed<i64> {
    // If the indent changes, the spaces may be meant as dead cells.
    let column = text.place.column;
    habits.is_in_row = text.peek().is_some_and(is_cell);
    if *habits.indent.get_or_insert(column) != column && habits.is_in_row {
        return Err(text.fail(text.place, Fault::UnevenIndent));
    }
    let mut length = 0;
    while let Some(cell) = text.peek().filter(|&byte| is_cell(byte)) {
        habits.is_mixed |= *habits.first_cell.get_or_insert(cell) != cell;
        // A run at a time, so that a chip keeps up with the serial line.
        let mut run = 0;
        while text.peek() == Some(cell) {
            text.bump();
            run += 1;
        }
        if cell != b'.' {
            canvas.draw([y, x + length], run);
        }
        length += i64::from(run);
    }
    // A space inside a row is the fault, and not the cell after it.
    let (place, found) = (text.place, text.peek());
    let ended = text.end_line(Expected::PictureCell).map(|()| length);
    ended.map_err(|_| text.fail(place, Fault::Expected(Expected::PictureCell, found)))
}
