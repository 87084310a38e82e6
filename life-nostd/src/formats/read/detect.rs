//! Passes over comments and titles, until a line shows the format.
//!
//! A line is judged by its first 32 bytes, by the table in `docs/formats.md`.

use super::Note;
use super::board_file::{is_missing_value, is_separator, is_times};
use super::fault::Expected;
use super::picture::{Habits, is_cell};
use super::scanner::{Failed, Parsed, Scanner, is_blank};
use super::settings::{Settings, eat_rule_mark};
use crate::formats::notation::split_at_mark;

/// The format, and how its first line starts.
pub(super) enum Start {
    BoardFile {
        has_size: bool,
    },
    Rle {
        has_header: bool,
    },
    Plaintext {
        blank_rows: u32,
    },
    Life,
    /// The file was only a word such as `bo!`. A bit is set for each `o`, from bit 0.
    Word(u32),
}

/// The worst of the lines that have been passed over.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Above {
    Comments,
    Title,
    /// A title that may be a size or a row with a fault in it.
    DamagedRow,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Comment,
    RleHeader,
    Runs,
    Picture,
    Size,
    Row,
    Title,
}

pub(super) fn find_start(
    text: &mut Scanner<'_>,
    settings: &mut Settings,
    mut above: Above,
) -> Parsed<Start> {
    if text.eat("\u{FEFF}".as_bytes()) {
        text.place.column = 1;
    }
    // A title or a bad rule leaves its fault in `text.error` when it is met.
    // The format that follows decides whether to fail with it.
    let (mut bad_rule, mut word) = (false, None);
    let (mut at_top, mut blank_rows) = (above == Above::Comments, 0);
    loop {
        let (title, damaged_row) = (above >= Above::Title, above == Above::DamagedRow);
        text.skip_blanks();
        match text.peek() {
            None if bad_rule => return Err(Failed),
            None if title => {
                // The word is the first title, so its place is that of the fault.
                text.place = text.error.place;
                return word.map(Start::Word).ok_or(Failed);
            }
            None => return Err(text.expected(Expected::AnyFormat)),
            Some(b'\n') => {
                blank_rows += 1;
                text.bump();
                continue;
            }
            // Golly, too, looks for `#CXRLE` only at the top.
            _ if at_top && text.eat(b"#CXRLE") => {
                settings.read_extension(text)?;
                continue;
            }
            _ if text.is_at(b"#Life 1.05") || text.is_at(b"#Life 1.06") => return Ok(Start::Life),
            _ => {}
        }
        // `#R 5 -3` is a position, which Golly ignores.
        let line = text.ahead();
        if (line.starts_with(b"#r") || line.contains(&b'/')) && eat_rule_mark(text) {
            bad_rule |= settings.read_rule(text).is_err();
        }
        text.watch_for_cells();
        match classify(text.ahead()) {
            Kind::Size if damaged_row && may_be_two_cells(text.ahead()) => return Err(Failed),
            Kind::Size => return Ok(Start::BoardFile { has_size: true }),
            Kind::Row if !damaged_row => return Ok(Start::BoardFile { has_size: false }),
            Kind::RleHeader if !bad_rule => return Ok(Start::Rle { has_header: true }),
            Kind::Runs if !bad_rule && !title => return Ok(Start::Rle { has_header: false }),
            Kind::Picture if !bad_rule && !title => return Ok(Start::Plaintext { blank_rows }),
            // A title's underline.
            Kind::Picture if title && has_only(text.ahead(), b"* ") => word = None,
            Kind::Picture if title && has_only(text.ahead(), b". ") => {
                (above, word) = (Above::DamagedRow, None);
            }
            Kind::Row | Kind::RleHeader | Kind::Picture => return Err(Failed),
            Kind::Runs if bad_rule => return Err(Failed),
            kind @ (Kind::Title | Kind::Runs) => {
                if text.is_at(b"rule") || text.is_at(b"regra") {
                    settings.doubt = Some(Note::RuleInTitle);
                }
                let damaged = may_be_damaged_row(text.ahead());
                if !title {
                    word = cells_of_word(text.ahead());
                } else if damaged || kind == Kind::Runs {
                    word = None;
                }
                if !title || (damaged && !damaged_row) {
                    blame_title(text, damaged);
                    above = if damaged {
                        Above::DamagedRow
                    } else {
                        Above::Title
                    };
                }
            }
            Kind::Comment => {}
        }
        text.skip_line();
        (at_top, blank_rows) = (false, 0);
    }
}

/// Moves on from the fault in a picture of one symbol, to look for a game below it.
pub(super) fn leave_banner(text: &mut Scanner<'_>, habits: &Habits) -> Above {
    if habits.is_in_row {
        text.skip_line();
    } else if habits.first_cell == Some(b'*') {
        return Above::Title;
    }
    // A dot or an `O` may stand for a 0.
    Above::DamagedRow
}

/// `bo!` is a title above a board, and RLE when it stands alone.
pub(super) fn cells_of_word(line: &[u8]) -> Option<u32> {
    let (word, end) = split_at_mark(line, b'!');
    let add = |cells: u32, &letter: &u8| cells << 1 | u32::from(letter == b'o');
    (end.is_some() && !word.is_empty() && has_only(word, b"bo"))
        .then(|| word.iter().rev().fold(0, add))
}

/// `0 1` and `1 0` are sizes with no cells, so no rows will prove that they are sizes.
fn may_be_two_cells(size: &[u8]) -> bool {
    size.starts_with(b"0") || matches!(*size, [b'1', gap, b'0', ..] if is_separator(gap))
}

/// Notes the first character that made this line a title.
fn blame_title(text: &mut Scanner<'_>, damaged_row: bool) -> Failed {
    if text.peek().is_some_and(is_cell) {
        text.skip_while(is_cell);
        text.expected(Expected::PictureCell)
    } else if damaged_row {
        text.skip_while(|byte| byte.is_ascii_digit() || is_separator(byte));
        text.expected(Expected::SizeOrRow)
    } else {
        text.expected(Expected::AnyFormat)
    }
}

pub(super) fn classify(line: &[u8]) -> Kind {
    let mut visible = line.iter().filter(|&&byte| !is_blank(byte));
    let first_field = next_field(&mut &*line, is_separator);
    match (visible.next(), visible.next(), visible.next()) {
        // `##..` is a row of someone's picture.
        (Some(b'#'), Some(_), _) if has_only(line, b"#.O* ") || has_only(line, b"#0") => {
            Kind::Title
        }
        _ if first_field.is_some_and(is_missing_value) => Kind::Title,
        (Some(b'/'), Some(b'/' | b'*'), _) => Kind::Comment,
        _ if matches!(first_field, None | Some([b'#' | b'!', ..])) => Kind::Comment,
        (Some(b'x' | b'X'), Some(b'='), Some(b'-' | b'0'..=b'9')) => Kind::RleHeader,
        _ if line.iter().all(|&byte| is_cell(byte) || is_blank(byte)) => Kind::Picture,
        _ if is_runs(line) => Kind::Runs,
        _ => classify_numbers(line),
    }
}

// These three are called often, and a copy for each call would take more flash.
#[inline(never)]
fn has_only(text: &[u8], allowed: &[u8]) -> bool {
    text.iter().all(|byte| allowed.contains(byte))
}

#[inline(never)]
fn has_any(text: &[u8], wanted: &[u8]) -> bool {
    text.iter().any(|byte| wanted.contains(byte))
}

/// Takes the next cell, number or word off the line.
#[inline(never)]
fn next_field<'a>(line: &mut &'a [u8], ends: fn(u8) -> bool) -> Option<&'a [u8]> {
    let rest = line.get(line.iter().position(|&byte| !ends(byte))?..)?;
    let field = rest.split(|&byte| ends(byte)).next()?;
    *line = rest.get(field.len()..)?;
    Some(field)
}

/// RLE with no header. A word such as `bob` or `boo!` is not enough.
fn is_runs(line: &[u8]) -> bool {
    let (runs, after) = split_at_mark(line, b'!');
    let (runs, _) = split_at_mark(runs, b'#');
    let has = |wanted| has_any(runs, wanted);
    if has(b"$") {
        // One word is RLE even with a bad letter, so that the letter is named.
        let starts_well = matches!(runs, [b'0'..=b'9' | b'b' | b'o' | b'.' | b'$', ..]);
        return has_only(runs, b"0123456789boxy$.A \t") || (starts_well && !has(b" \t"));
    }
    let is_word = runs.starts_with(b"b") && has_only(runs, b"bo");
    let more_than_a_word = has(b"23456789") || runs.len() >= 32 || (after.is_some() && !is_word);
    has_only(runs, b"0123456789bo") && has(b"bo") && more_than_a_word
}

/// Where a line could be a size or a row, it is the size.
fn classify_numbers(line: &[u8]) -> Kind {
    let mut parts = line.split(|byte| b"#!/".contains(byte));
    let data = parts.next().unwrap_or(line);
    let is_date = matches!(line.get(data.len()..), Some([b'/', b'0'..=b'9', ..]));
    let symbols = || data.iter().filter(|&&byte| !is_separator(byte));
    let is_float = symbols().all(|byte| b"01.eE+".contains(byte));
    let is_whole = symbols().all(|&byte| byte.is_ascii_digit() || is_times(byte));
    let is_cells = |digits: &[u8]| digits.len() > 2 && digits != b"100" && has_only(digits, b"01");
    let mut rest = data;
    let mut number = || next_field(&mut rest, |byte| !byte.is_ascii_digit() && byte != b'.');
    match (number(), number(), number()) {
        (Some([b'0' | b'1', b'.', b'0', ..]), ..) if is_float => Kind::Row,
        (first, ..) if first.is_none() || is_date || !is_whole => Kind::Title,
        (_, _, Some(_)) | (Some([b'0', _, ..]), None, _) => Kind::Row,
        (Some(only), None, _) if is_cells(only) => Kind::Row,
        _ => Kind::Size,
    }
}

/// Whether a title may be a size or a row with a fault in it.
fn may_be_damaged_row(line: &[u8]) -> bool {
    let is_letter = |byte: u8| byte.is_ascii_alphabetic() || byte >= 0x80;
    // A formula such as `n = 5` counts as a word.
    let mut has_word = matches!(line, [b'A'..=b'z', b'=', ..] | [b'A'..=b'z', _, b'=', ..]);
    let (mut rest, mut numbers) = (line, 0);
    while let Some(field) = next_field(&mut rest, is_separator) {
        match *field {
            _ if is_missing_value(field) => numbers += 1,
            [b'0' | b'1'] | [b'0' | b'1', b'.', b'0', ..] => numbers += 1,
            [b'-'] if !has_word => numbers += 1,
            _ if !has_word && has_only(field, b"0123456789IOl") => numbers += 1,
            [.., b'0' | b'1', b'0' | b'1', b'0' | b'1'] => {}
            [first, second, ..] => {
                has_word |= is_letter(first) && is_letter(second) && first != second
            }
            _ => {}
        }
    }
    numbers >= 2 || (!has_word && (numbers > 0 || has_any(line, b"0123456789")))
}
