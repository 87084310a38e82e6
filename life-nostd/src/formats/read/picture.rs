//! Reads the formats that draw cells as `.` and `O` or `*`: plaintext, and
//! Life 1.05. Life 1.06, a list of coordinates, shares the loop of 1.05.

use super::Note;
use super::canvas::{Canvas, Point};
use super::fault::{Expected, Fault};
use super::line::is_cell;
use super::scanner::{Parsed, Scanner};
use super::settings::Settings;

/// What the rows so far have been like.
#[derive(Default)]
struct Habits {
    indent: Option<u32>,
    /// Whether a space has stood for a dead cell, as it may in a block with no dots.
    has_spaces: bool,
    /// Whether a space would be something else.
    has_dots: bool,
}

/// Reads to the end of the input.
pub(super) fn read_plaintext(
    text: &mut Scanner<'_>,
    canvas: &mut Canvas<'_>,
    settings: &mut Settings,
    blank_rows: u32,
    has_comment: bool,
) -> Parsed {
    let mut habits = Habits {
        has_dots: true,
        ..Habits::default()
    };
    let top = text.place;
    let mut y = blank_rows;
    let mut extent = [0, 0];
    let mut rows = 0;
    let mut is_double_spaced = !has_comment;
    let mut is_below_comment = false;
    loop {
        text.skip_blanks();
        match text.peek() {
            None => break,
            Some(b'!') => is_below_comment = true,
            // A dead row, unless it is at the end of the file.
            Some(b'\n') => y += 1,
            Some(_) => {
                if is_below_comment {
                    settings.doubt = Some(Note::CommentAmongRows);
                }
                is_double_spaced &= y == blank_rows + 2 * rows;
                let length = row(text, canvas, [y.into(), 0], &mut habits)?;
                y += 1;
                rows += 1;
                extent = [y, extent[1].max(length)];
            }
        }
        text.skip_line();
    }
    if is_double_spaced && rows > 2 {
        return Err(text.fail(top, Fault::DoubtfulBlanks));
    }
    settings.extent = Some(extent.map(i64::from));
    Ok(())
}

/// Reads to the end of the input. The line `#Life 1.0x` passes as a comment.
pub(super) fn read_life(
    text: &mut Scanner<'_>,
    canvas: &mut Canvas<'_>,
    settings: &mut Settings,
    mut next_row: Point,
) -> Parsed {
    let mut habits = Habits::default();
    // The line of a block's next row. Its first row may be on any.
    let mut expected_line = u32::MAX;
    // With no `#Life` line there are only blocks. Numbers would be a board file's size and rows.
    let takes_points = text.peek() == Some(b'#');
    loop {
        text.skip_blanks();
        match text.peek() {
            None => return Ok(()),
            Some(b'\n') => {}
            // Looking ahead on every line would leave a chip behind the serial line.
            Some(b'#') => match text.ahead() {
                [_, b'N', ..] => settings.use_conways_rule(),
                [_, b'P' | b'p', rest @ ..]
                    if !rest.first().is_some_and(u8::is_ascii_alphabetic) =>
                {
                    text.eat(b"#P");
                    text.skip_blanks();
                    // With no coordinates, the picture carries on where it was.
                    if !text.ahead().is_empty() {
                        next_row = point(text)?;
                        expected_line = u32::MAX;
                    }
                }
                _ => settings.read_comment(text)?,
            },
            Some(byte) if takes_points && matches!(byte, b'-' | b'+' | b'0'..=b'9') => {
                canvas.draw(point(text)?, 1)
            }
            Some(_) => {
                // A blank line does not count, but where spaces are cells it would be a row.
                let line = text.place.line;
                habits.has_dots |= line > expected_line;
                expected_line = line + 1;
                row(text, canvas, next_row, &mut habits)?;
                next_row[0] += 1;
            }
        }
        text.skip_line();
    }
}

/// Reads `x y`, to the end of the line.
pub(super) fn point(text: &mut Scanner<'_>) -> Parsed<Point> {
    let x = text.coordinate()?;
    let y = text.coordinate()?;
    text.end_line(Expected::EndOfLine)?;
    Ok([y, x])
}

/// Reads a row of a picture, to the end of the line, and returns its length.
fn row(
    text: &mut Scanner<'_>,
    canvas: &mut Canvas<'_>,
    [y, x]: Point,
    habits: &mut Habits,
) -> Parsed<u32> {
    let indent = *habits.indent.get_or_insert(text.place.column);
    let mut end = indent;
    while let Some(cell) = text.peek().filter(|&byte| is_cell(byte)) {
        let start = text.place;
        habits.has_spaces |= start.column != end;
        habits.has_dots |= cell == b'.';
        if habits.has_spaces && habits.has_dots {
            return Err(text.fail(start, Fault::DoubtfulBlanks));
        }
        // A run at a time, so that a chip keeps up with the serial line.
        while text.peek() == Some(cell) {
            text.bump();
        }
        end = text.place.column;
        if cell != b'.' {
            let offset = i64::from(start.column) - i64::from(indent);
            canvas.draw([y, x + offset], end - start.column);
        }
        text.skip_while(|byte| byte == b' ');
    }
    text.end_line(Expected::PictureCell)?;
    Ok(end.saturating_sub(indent))
}
