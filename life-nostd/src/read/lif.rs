//! Reads Life 1.05 (blocks of pictures) and Life 1.06 (a list of coordinates).

use super::canvas::{Canvas, Point};
use super::error::SyntaxError;
use super::plaintext;
use super::rule_field::RuleField;
use super::scanner::Scanner;

/// Reads from the line after `#Life 1.0x` to the end of the input.
///
/// The two versions' lines cannot be confused, so one loop takes both.
pub(super) fn read(text: &mut Scanner<'_>, canvas: &mut Canvas<'_>) -> Result<(), SyntaxError> {
    let mut next_row = [0, 0];
    loop {
        text.skip_blanks();
        match text.peek() {
            None => return canvas.place(None, None, false),
            Some(b'\n') => text.bump(),
            Some(b'#') if keyword(text, b'P') => {
                // With no coordinates, the picture carries on where it was.
                if !text.ahead().is_empty() {
                    next_row = point(text)?;
                }
            }
            Some(b'#') if keyword(text, b'R') => {
                canvas.board.set_rule(RuleField::read(text).rule_alone()?);
            }
            // `#N` asks for Conway's rule, which is the default.
            Some(b'#') => text.skip_line(),
            Some(b'-' | b'+' | b'0'..=b'9') => canvas.draw(point(text)?, 1),
            Some(_) => {
                plaintext::row(text, canvas, next_row)?;
                next_row[0] += 1;
            }
        }
    }
}

/// Moves past `#` and the letter, and any blanks, unless a word starts there.
pub(super) fn keyword(text: &mut Scanner<'_>, letter: u8) -> bool {
    let word = text.ahead().get(2).is_some_and(u8::is_ascii_alphabetic);
    let found = !word && text.eat(&[b'#', letter]);
    text.skip_blanks();
    found
}

/// Reads `x y`, and the end of the line.
fn point(text: &mut Scanner<'_>) -> Result<Point, SyntaxError> {
    let x = text.coordinate()?;
    let y = text.coordinate()?;
    text.end_line("the end of the line")?;
    Ok([y, x])
}
