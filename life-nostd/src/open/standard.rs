//! Which rows are a board file or plaintext. Those go to the streaming reader, so that every
//! machine says the same of them. Any others are a picture.

use super::symbols::are_alike;
use super::table::{Border, Table};
use super::text::{
    MARKS, is_comment, is_digits, is_empty_record, is_plaintext_comment, kind, lines, symbols,
};
use crate::formats::read::line::Kind;
use crate::game::Size;

/// The lines to give to the streaming reader, if it is their reader.
pub fn part_to_read<'a>(table: &Table<'a>) -> Option<&'a str> {
    if is_known_as_picture(table) {
        return None;
    }
    match table.size {
        Some(size) => is_board_file(table, size).then(|| table.body()),
        None if are_bare_rows(table) || has_more_than_cells(table) => Some(table.text),
        None => plaintext(table),
    }
}

/// The streaming reader knows no frame, and takes no live symbol or size from the user.
fn is_known_as_picture(table: &Table<'_>) -> bool {
    table.border != Border::None || table.named.is_some() || table.source.hints.size_line.is_some()
}

fn is_board_file(table: &Table<'_>, size: Size) -> bool {
    if !has_plain_heading(table) || is_sheet_with_empty_rows(table, size) {
        return false;
    }
    // A size alone is a board with no cells, or one whose rows are missing.
    table.text.is_empty()
        || are_rows_for(table, size)
        || has_hash_comment(table, size)
        || has_more_than_cells(table)
}

/// A chip takes neither `2 / 3 / 010 / 111` nor `2 3 / Cells: / 010 / 111`.
fn has_plain_heading(table: &Table<'_>) -> bool {
    table.heading.is_some_and(|it| it.is_one_line) && table.texts().all(is_comment)
}

/// A spreadsheet whose dead cells are empty: `3,3, / ,, / 1,1,1 / ,,`. It leaves out empty rows
/// at its end, but still shows itself by the mark that pads the size: `3,3, / 1,1,1`.
fn is_sheet_with_empty_rows(table: &Table<'_>, size: Size) -> bool {
    let Some(heading) = table.heading else {
        return false;
    };
    let source = table.source;
    let is_padded = lines(heading.text).any(|line| line.ends_with(MARKS));
    let mut below = lines(source.below(heading.text)).take_while(|line| !source.is_text(line));
    let is_sheet = below.any(is_empty_record) || (is_padded && !table.text.is_empty());
    is_sheet
        && table.symbols().are_among("1")
        && table.drawn().count() < size.rows()
        && table.rows().all(|row| row.contains(MARKS))
}

/// Rows of `0` and `1`, which may have a fault. If all have another width, the size is turned
/// or wrong: `3 2 / 010 / 111`. Ragged ones with no `0` are a picture: `2 3 / 1 / 111`.
fn are_rows_for(table: &Table<'_>, size: Size) -> bool {
    let symbols = table.symbols();
    let fits = match even_width(table) {
        Some(width) => width == size.cols(),
        None => symbols.contains(&'0'),
    };
    fits && symbols.are_among("01") && table.drawn().any(is_digits)
}

/// In `1 2 / 1 1 ####` the hashes are a comment. They are cells only if the size says so,
/// as in `2 2 / 00 / #0`.
fn has_hash_comment(table: &Table<'_>, size: Size) -> bool {
    let are_cells = table.drawn().count() == size.rows() && even_width(table) == Some(size.cols());
    table.symbols().contains(&'#') && !are_cells && table.drawn().any(is_digits)
}

/// Digits with a fault or a remark among them, as in `2 2 / 0 1 / 1 7`, or a whole board on
/// one line, as in `2 2 0 0 0 0`.
fn has_more_than_cells(table: &Table<'_>) -> bool {
    let symbols = table.symbols();
    let has_numbers = symbols.are_among("0123456789") && !symbols.are_among("01");
    (symbols.len() > 2 || has_numbers) && table.drawn().any(is_digits)
}

/// Rows of `0` and `1` with no size, as a chip takes them: `010 / 001 / 111`.
fn are_bare_rows(table: &Table<'_>) -> bool {
    let symbols = table.symbols();
    let is_plain = match table.drawn().next().map(kind) {
        Some(Kind::Row) => is_unbroken(table),
        Some(Kind::Size) => !is_first_row_like_the_rest(table),
        _ => false,
    };
    is_plain && symbols.contains(&'0') && symbols.are_among("01")
}

/// With no size, a chip refuses a blank line among the rows: `010 /  / 001 / 111`.
fn is_unbroken(table: &Table<'_>) -> bool {
    table.drawn().count() == lines(table.text).count()
}

/// A chip would take the first line of `1 0 / 0 1 / 1 1` for the size.
fn is_first_row_like_the_rest(table: &Table<'_>) -> bool {
    table.drawn().count() > 1 && even_width(table).is_some()
}

/// How many symbols every row has, if that is one number.
fn even_width(table: &Table<'_>) -> Option<usize> {
    let mut widths = table.drawn().map(|row| symbols(row).count());
    are_alike(widths.clone()).then(|| widths.next())?
}

/// With the comment above it, if there is one. With none, it must have no other reading.
fn plaintext<'a>(table: &Table<'a>) -> Option<&'a str> {
    if !is_tight(table) {
        return None;
    }
    let source = table.source;
    let above = source.line_above(table.text);
    if is_plaintext_comment(above) {
        return Some(source.span(above, table.text));
    }
    // In `** / **`, the dead cells may be spaces.
    (table.text.contains('.') && !has_doubtful_gaps(table)).then_some(table.text)
}

/// Only plaintext's cells and comments, with one indent and no spaces: not `. O / O O`.
fn is_tight(table: &Table<'_>) -> bool {
    let is_cells = |row: &str| row.trim().chars().all(|it| ".O*".contains(it));
    let indent = |row: &str| row.len() - row.trim_start().len();
    table.drawn().all(is_cells)
        && are_alike(table.drawn().map(indent))
        && table.texts().all(is_plaintext_comment)
}

/// `.O. /  / ..O /  / OOO` may be only double-spaced. With both `O` and `*` it is no picture.
fn has_doubtful_gaps(table: &Table<'_>) -> bool {
    table.drawn().count() != table.rows().count() && table.symbols().len() < 3
}
