//! Tells what kind of line comes next, from its first 32 bytes.

use super::board_file::{is_failed_formula, is_separator, is_times};
use super::plaintext;
use super::scanner::is_blank;
use crate::decimal::append_digit;

pub(super) enum Line {
    Blank,
    Comment,
    RleHeader,
    Runs,
    Picture,
    /// A board file's size. `1 1` and `10` are sizes that could be rows.
    Size {
        could_be_row: bool,
    },
    /// The first row of a board file that has no size.
    Row,
    /// None of those. `damaged` if it looks like a size or cells, with a fault.
    Title {
        damaged: bool,
    },
}

pub(super) fn classify(line: &[u8]) -> Line {
    let is_float = |&byte: &u8| b"01.eE+".contains(&byte) || is_separator(byte);
    let mut visible = line.iter().filter(|&&byte| !is_blank(byte));
    match (visible.next(), visible.next(), visible.next()) {
        (None, ..) => return Line::Blank,
        _ if is_failed_formula(line) => return Line::Title { damaged: true },
        (Some(b'0' | b'1'), Some(b'.'), Some(b'0')) if line.iter().all(is_float) => {
            return Line::Row;
        }
        (Some(b'#' | b'!'), ..) | (Some(b'/'), Some(b'/'), _) => return Line::Comment,
        (Some(b'x' | b'X'), Some(b'='), Some(b'-' | b'0'..=b'9')) => return Line::RleHeader,
        _ => {}
    }
    if line
        .iter()
        .all(|&byte| plaintext::is_cell(byte) || is_blank(byte))
    {
        return Line::Picture;
    }
    if is_runs(line) {
        return Line::Runs;
    }

    let data = before(line, b"#!/");
    let is_numeric = |&byte: &u8| byte.is_ascii_digit() || is_separator(byte) || is_times(byte);
    let digits = data.iter().filter(|byte| byte.is_ascii_digit()).count();
    let symbols = data.iter().filter(|&&byte| !is_separator(byte)).count();
    let is_date = matches!(line.get(data.len()..), Some([b'/', b'0'..=b'9', ..]));
    if symbols == 0 {
        Line::Comment
    } else if digits > 0 && data.iter().all(is_numeric) && !is_date {
        numbers(data, digits < symbols)
    } else {
        let mut fields = data
            .split(|&byte| is_separator(byte))
            .filter(|field| !field.is_empty());
        let mut number = || {
            fields
                .next()
                .is_some_and(|field| field.iter().all(u8::is_ascii_digit))
        };
        let cells = data.iter().filter(|byte| b".O".contains(byte)).count();
        let damaged = (digits + cells) * 2 >= symbols || (number() && number());
        Line::Title { damaged }
    }
}

/// The line up to the first of these bytes.
fn before<'a>(line: &'a [u8], ends: &[u8]) -> &'a [u8] {
    line.split(|byte| ends.contains(byte))
        .next()
        .unwrap_or(line)
}

/// RLE with no header. A word such as `bob` is not enough.
fn is_runs(line: &[u8]) -> bool {
    let runs = before(line, b"!");
    let has = |wanted: &[u8]| runs.iter().any(|byte| wanted.contains(byte));
    let only = |allowed: &[u8]| {
        runs.iter()
            .all(|byte| byte.is_ascii_digit() || allowed.contains(byte))
    };
    if has(b"$") {
        let starts_well = matches!(runs, [b'0'..=b'9' | b'b' | b'o' | b'.' | b'$', ..]);
        // One word is RLE even with a bad letter, so that the letter is named.
        return only(b"boxy$.A \t") || (starts_well && !has(b" \t"));
    }
    let more_than_a_word = has(b"23456789") || runs.len() < line.len() || runs.len() >= 32;
    only(b"bo") && has(b"bo") && more_than_a_word
}

/// Where a line could be a size or a row, it is the size.
fn numbers(line: &[u8], has_times: bool) -> Line {
    let mut fields = line
        .split(|byte| !byte.is_ascii_digit())
        .filter(|field| !field.is_empty());
    let is_binary = |field: &[u8]| field.iter().all(|digit| matches!(digit, b'0' | b'1'));
    match (fields.next(), fields.next(), fields.next()) {
        (_, _, Some(_)) | (Some([b'0', _, ..]), None, _) => Line::Row,
        (Some(only), None, _) if is_binary(only) => {
            match only.iter().copied().try_fold(0, append_digit) {
                Some(0..=100) => Line::Size { could_be_row: true },
                _ => Line::Row,
            }
        }
        (first, second, _) => Line::Size {
            could_be_row: !has_times
                && matches!((first, second), (Some(b"0" | b"1"), Some(b"0" | b"1"))),
        },
    }
}
