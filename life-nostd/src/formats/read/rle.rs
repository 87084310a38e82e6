//! Reads run-length encoding, with Golly's extensions.

use super::Note;
use super::canvas::Canvas;
use super::fault::{Expected, Fault};
use super::line::has_only_runs;
use super::scanner::{Parsed, Scanner, is_blank};
use super::settings::{Settings, is_header_over};
use crate::formats::notation::States;

/// Reads to the end of the input.
pub(super) fn read(
    text: &mut Scanner<'_>,
    canvas: &mut Canvas<'_>,
    settings: &mut Settings,
    has_header: bool,
) -> Parsed<Option<Note>> {
    if has_header {
        header(text, settings)?;
    }
    let mut y = 0;
    let mut x = 0;
    let mut previous = b'\n';
    let mut count: Option<u32> = None;
    loop {
        let run = count.unwrap_or(1);
        let byte = match text.peek() {
            Some(b'!') if count.is_none() => break,
            None if count.is_none() && (y, x) != (0, 0) => return Ok(Some(Note::Unfinished)),
            None => return Err(text.expected(Expected::Run)),
            Some(byte) => byte,
        };
        match byte {
            // A line can break anywhere, even inside a count.
            _ if byte == b'\n' || is_blank(byte) => {}
            b'#' if starts_comment(text, previous) => {
                // Here `#R` is a position, which Golly ignores.
                if !text.ahead().starts_with(b"#R") {
                    settings.read_comment(text)?;
                }
                text.skip_line();
                continue;
            }
            b'0'..=b'9' => {
                let tens = count.unwrap_or(0).checked_mul(10);
                count = tens.and_then(|tens| tens.checked_add((byte - b'0').into()));
                if count.is_none() {
                    return Err(text.fail(text.place, Fault::NumberTooLarge));
                }
            }
            _ if run == 0 => return Err(text.expected(Expected::CountAboveZero)),
            b'$' => {
                y += i64::from(run);
                x = 0;
                count = None;
            }
            letter => {
                if is_alive(text, letter, settings.states)? {
                    canvas.draw([y, x], run);
                }
                x += i64::from(run);
                count = None;
            }
        }
        previous = byte;
        text.bump();
    }

    text.skip_while(|_| true);
    Ok(None)
}

/// A `#` that more runs follow at once may be a damaged letter.
fn starts_comment(text: &mut Scanner<'_>, previous: u8) -> bool {
    let rest = text.ahead().get(1..).unwrap_or_default();
    previous == b'\n' || is_blank(previous) || (previous == b'$' && !has_only_runs(rest))
}

/// Reads `x = 3, y = 3, rule = B3/S23`.
fn header(text: &mut Scanner<'_>, settings: &mut Settings) -> Parsed {
    let mut side = |key| {
        text.symbol(key)?;
        text.symbol(b'=')?;
        let side = text.number(Expected::Size)?;
        text.skip_while(|byte| byte == b',' || is_blank(byte));
        Ok(side.min(u32::MAX.into()) as i64)
    };
    let cols = side(b'x')?;
    let rows = side(b'y')?;
    if !is_header_over(text) {
        // Golly allows other keys before the rule, and no `=` after `rule`.
        let no_rule = text.expected(Expected::RuleOrEndOfLine);
        text.skip_while(|byte| !b"rR$\n".contains(&byte));
        if !text.eat(b"rule") {
            return Err(no_rule);
        }
        text.skip_while(|byte| byte == b'=' || is_blank(byte));
        settings.read_rule(text)?;
    }
    settings.extent = Some([rows, cols]);
    Ok(())
}

/// The letters `A` to `X` are states 1 to 24, and the odd states are alive.
fn is_alive(text: &mut Scanner<'_>, letter: u8, states: States) -> Parsed<bool> {
    match (letter, states) {
        (b'b' | b'.', _) => Ok(false),
        (b'o' | b'x' | b'y' | b'A', _) => Ok(true),
        (b'F', States::History | States::Super) => Err(text.fail(text.place, Fault::BoundaryCell)),
        (b'B'..=b'E', States::History) | (b'B'..=b'X', States::Super) => Ok(letter % 2 == 1),
        // State 25.
        (b'p', States::Super) if text.ahead().starts_with(b"pA") => {
            text.bump();
            Ok(true)
        }
        // Before a capital, these would start a higher state.
        (b'p'..=b'w', _) if !matches!(text.ahead(), [_, b'A'..=b'X', ..]) => Ok(true),
        _ => Err(text.expected(Expected::Run)),
    }
}
