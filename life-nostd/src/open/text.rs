//! Lines, their fields and their characters, and which lines are text.

use core::iter;

use super::hints::Order;
use super::symbols::{Symbols, is_usual};
use crate::formats::read::line::{self, Kind};

/// Ends as `read` takes them. Python on Windows writes CR CR LF.
const LINE_ENDS: [&str; 4] = ["\r\r\n", "\r\n", "\r", "\n"];

pub fn without_line_end(text: &str) -> &str {
    let rest = LINE_ENDS.iter().find_map(|end| text.strip_prefix(end));
    rest.unwrap_or(text)
}

pub fn without_lines(mut text: &str, count: usize) -> &str {
    for line in lines(text).take(count) {
        text = without_line_end(&text[line.len()..]);
    }
    text
}

pub fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    iter::from_fn(move || {
        let end = text.find(['\r', '\n']).unwrap_or(text.len());
        let (line, rest) = Some(text).filter(|text| !text.is_empty())?.split_at(end);
        text = without_line_end(rest);
        Some(line)
    })
}

/// A chip knows fewer: no other spaces, and not the quote of a Python string. Ctrl-Z ends a DOS file.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\'' | '\x1A')
}

/// What a spreadsheet puts between its cells.
pub const MARKS: [char; 3] = [',', ';', '\t'];

/// A spreadsheet's row with nothing in it, such as `,,`.
pub fn is_empty_record(line: &str) -> bool {
    line.contains(MARKS) && !has_symbols(line)
}

pub fn without_remark(line: &str) -> &str {
    line.split(['#', '!', '/']).next().unwrap_or(line)
}

/// No cell is written with one.
pub fn has_high_digit(line: &str) -> bool {
    without_remark(line).contains(|digit| matches!(digit, '2'..='9'))
}

pub fn has_symbols(line: &str) -> bool {
    !line.chars().all(is_separator)
}

pub fn fields(line: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    line.split(is_separator).filter(|field| !field.is_empty())
}

/// What a chip takes the line for.
pub fn kind(line: &str) -> Kind {
    line::classify(line.trim_start().as_bytes())
}

pub fn is_digits(line: &str) -> bool {
    matches!(kind(line), Kind::Row | Kind::Size)
}

/// The cell that a program writes as `True` or `1.0`. Alone, `0.0` may be a row of three.
fn value_of(field: &str, is_alone: bool) -> Option<char> {
    let number = field.trim_end_matches("e+00").trim_end_matches("E+00");
    match number.trim_end_matches('0') {
        "1." if !is_alone => Some('1'),
        "0." if !is_alone => Some('0'),
        _ if is_any(field, &["true", "verdadeiro"]) => Some('1'),
        _ if is_any(field, &["false", "falso"]) => Some('0'),
        _ => None,
    }
}

/// Numeric tools write 2 as `2.0` or `2.000e+00`.
pub fn whole(field: &str) -> Option<i32> {
    let number: f64 = field.parse().ok()?;
    Some(number as i32).filter(|&whole| f64::from(whole) == number)
}

/// Each character that is seen, with a slice that starts there. A value counts as its digit.
pub fn glyphs(line: &str) -> impl Iterator<Item = (char, &str)> + Clone {
    let is_alone = fields(line).nth(1).is_none();
    let glyphs = line.split_inclusive(is_separator).flat_map(move |piece| {
        let field = piece.trim_end_matches(is_separator);
        let value = value_of(field, is_alone).map(|digit| (digit, piece));
        let rest = if value.is_some() {
            &piece[field.len()..]
        } else {
            piece
        };
        let characters = rest.char_indices().map(|(at, it)| (it, &rest[at..]));
        value.into_iter().chain(characters)
    });
    // This one asks for the character before it to be drawn as an emoji.
    glyphs.filter(|&(glyph, _)| glyph != '\u{FE0F}')
}

/// The glyphs that are not separators.
pub fn symbols(line: &str) -> impl Iterator<Item = char> + Clone {
    glyphs(line)
        .map(|(glyph, _)| glyph)
        .filter(|&glyph| !is_separator(glyph))
}

/// The one symbol of a line such as `=====`, unless it is a digit.
pub fn repeated(line: &str) -> Option<char> {
    let line = line.trim_end();
    let first = line
        .chars()
        .next()
        .filter(|first| !first.is_ascii_digit())?;
    line.chars().all(|it| it == first).then_some(first)
}

pub fn is_any(word: &str, known: &[&str]) -> bool {
    known.iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// The order that the last two words give, as in `x,y` or `# cells (row, col)`.
pub fn order_named(line: &str) -> Option<Order> {
    let mut words = line
        .rsplit(|it: char| !it.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let rows = ["y", "row", "linha"];
    let cols = ["x", "col", "column", "coluna"];
    match (words.next()?, words.next()?) {
        (second, first) if is_any(first, &rows) && is_any(second, &cols) => Some(Order::RowFirst),
        (second, first) if is_any(first, &cols) && is_any(second, &rows) => {
            Some(Order::ColumnFirst)
        }
        _ => None,
    }
}

/// Whether the line names the two columns of a list, and nothing else.
pub fn is_header(line: &str) -> bool {
    fields(line).take(3).count() == 2 && order_named(line).is_some()
}

/// Markdown's, with at most the name of a language. In a chat, a row may follow at once.
pub fn is_fence(line: &str) -> bool {
    let name = line
        .trim()
        .strip_prefix("```")
        .map(|rest| rest.trim_start_matches('`'));
    name.is_some_and(|name| {
        name.chars().all(char::is_alphabetic) && repeated(name).is_none_or(|it| !is_usual(it))
    })
}

/// Whether a chip would pass over the line as a comment, or as blank.
pub fn is_comment(line: &str) -> bool {
    matches!(kind(line), Kind::Comment | Kind::Block)
}

pub fn is_plaintext_comment(line: &str) -> bool {
    line.trim_start().starts_with('!')
}

/// Whether the line is prose. That has several different letters in which no one draws
/// cells. A damaged row has one, or is mostly cells.
pub fn is_text(line: &str, alive: Option<char>) -> bool {
    let line = line.trim_start();
    let is_marked = ["!", "//", "/*"].iter().any(|mark| line.starts_with(mark)) || is_fence(line);
    if is_marked && !alive.is_some_and(|alive| line.starts_with(alive)) || is_header(line) {
        return true;
    }
    // This settles most rows, and quickly.
    if Symbols::from_iter(line.chars().filter(|&it| !is_separator(it))).len() <= 2 {
        return false;
    }
    let is_strange = |symbol: &char| symbol.is_alphabetic() && !is_usual(*symbol);
    let strange = || Symbols::from_iter(symbols(line).filter(is_strange)).len();
    let is_wordy = match line.starts_with('#') {
        true => strange() > 0,
        false => strange() > 1 && !is_data(line),
    };
    let is_cell = |field: &&str| matches!(*field, "0" | "1") || value_of(field, false).is_some();
    // As in `NaN,0`, which a spreadsheet has written.
    let is_record = line.contains(MARKS)
        && !line.trim_end().contains(' ')
        && fields(line).any(|field| whole(field).is_some());
    is_wordy
        && !is_record
        && Symbols::from_iter(symbols(line)).len() > 2
        && 2 * fields(line).filter(is_cell).count() <= fields(line).count()
}

/// Whether the line holds cells or opens a list, whatever words it has besides.
fn is_data(line: &str) -> bool {
    let is_item = |rest: &str| {
        let first = rest.trim_start().chars().next();
        first.is_none_or(|first| first.is_ascii_digit() || "[{(\"'-".contains(first))
    };
    let numbers = fields(line).take_while(|field| field.parse::<i64>().is_ok());
    line.starts_with(['[', '{'])
        || line.split(['[', '{']).skip(1).any(is_item)
        || line.strip_prefix('(').is_some_and(is_item)
        || numbers.count() > 1
        || is_digits(line)
}
