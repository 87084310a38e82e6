//! Reads the board file: a size, then rows of `0` and `1`.

use super::canvas::Canvas;
use super::error::{Problem, SyntaxError};
use super::scanner::{Scanner, is_blank};
use crate::size::MAX_SIDE;
use crate::{Board, Size};

/// Blanks, and the quotes that a spreadsheet may put round a cell.
fn is_padding(byte: u8) -> bool {
    is_blank(byte) || byte == b'"'
}

pub(super) fn is_separator(byte: u8) -> bool {
    is_padding(byte) || matches!(byte, b',' | b';')
}

/// The `x` of `4x4`, or a byte of `×` in UTF-8 or Latin-1.
pub(super) fn is_times(byte: u8) -> bool {
    matches!(byte, b'x' | b'X' | 0xC3 | 0x97 | 0xD7)
}

/// A spreadsheet's error value is a bad cell, though it looks like a comment.
pub(super) fn is_failed_formula(text: &[u8]) -> bool {
    let errors = [
        "#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
    ];
    let start = text.iter().take_while(|&&byte| is_separator(byte)).count();
    let text = text.get(start..).unwrap_or_default();
    errors
        .iter()
        .any(|error| text.starts_with(error.as_bytes()))
}

/// Whether only a comment, if anything, is left on this line.
fn at_line_end(text: &mut Scanner<'_>) -> bool {
    match text.peek() {
        None | Some(b'\n' | b'!') => true,
        Some(b'#') => !is_failed_formula(text.ahead()),
        Some(b'/') => text.ahead().starts_with(b"//"),
        Some(_) => false,
    }
}

/// Reads to the end of the input. Without a `header`, the rows give the size.
pub(super) fn read(
    text: &mut Scanner<'_>,
    canvas: &mut Canvas<'_>,
    header: bool,
) -> Result<Size, SyntaxError> {
    let declared = if header { Some(size(text)?) } else { None };
    let mut width = declared.map(Size::cols);
    let mut margin = None;
    let mut rows = 0;
    while text.peek().is_some() {
        let (empty_cells, _) = gap(text);
        if !at_line_end(text) {
            if declared.is_some_and(|size| size.is_empty() || rows == size.rows()) {
                return Err(text.expected("the end of the file, as the size allows no more rows"));
            }
            if rows == MAX_SIDE {
                return Err(text.expected("the end of the file after 100 rows"));
            }
            // A table may start in any column of a spreadsheet, but not move.
            if *margin.get_or_insert(empty_cells) != empty_cells {
                return Err(text.place.error(Problem::Other(EMPTY_CELL)));
            }
            width = Some(row(text, canvas.board, rows, width)?);
            rows += 1;
        }
        text.skip_line();
    }

    let found = Size::new(rows, width.unwrap_or(0)).unwrap_or(Size::MAX);
    let size = declared.unwrap_or(found);
    // Rows of no cells are blank lines, which are not counted.
    if size != found && !size.is_empty() {
        return Err(text.place.error(Problem::Count {
            expected: size.rows() as u32,
            things: "rows",
            found: rows as u32,
        }));
    }
    canvas.adopt(size)?;
    Ok(size)
}

const EMPTY_CELL: &str = "expected 0 or 1, found an empty cell";

/// Reads `rows cols`, or one number for a square.
fn size(text: &mut Scanner<'_>) -> Result<Size, SyntaxError> {
    let side = |text: &mut Scanner<'_>, things| {
        let start = text.place;
        let found = text.number("a size")?;
        text.skip_while(is_separator);
        if found > MAX_SIDE as u64 {
            return Err(start.error(Problem::AboveLimit { things, found }));
        }
        Ok(found as usize)
    };
    text.skip_while(is_separator);
    let rows = side(text, "rows")?;
    let mut cols = rows;
    if !at_line_end(text) {
        text.skip_while(|byte| is_times(byte) || is_separator(byte));
        cols = side(text, "columns")?;
    }
    if !at_line_end(text) {
        return Err(text.expected("the end of the line after the size"));
    }
    text.skip_line();
    Ok(Size::new(rows, cols).unwrap_or(Size::MAX))
}

/// Skips what lies between two cells. Returns how many commas and semicolons
/// were in it, and the last of them, or else a space if it had any padding.
fn gap(text: &mut Scanner<'_>) -> (u32, Option<u8>) {
    let (mut marks, mut kind) = (0, None);
    while let Some(byte) = text.peek().filter(|&byte| is_separator(byte)) {
        if is_padding(byte) {
            kind = kind.or(Some(b' '));
        } else {
            (marks, kind) = (marks + 1, Some(byte));
        }
        text.bump();
    }
    (marks, kind)
}

/// Reads one row, which must be `width` long if that is known, and returns its length.
fn row(
    text: &mut Scanner<'_>,
    board: &mut Board,
    row: usize,
    width: Option<usize>,
) -> Result<usize, SyntaxError> {
    let mut cols = 0;
    let mut first_gap = None;
    let mut fault = text.place;
    loop {
        match text.peek() {
            Some(b'0') => {}
            Some(b'1') => board.set(row, cols, true),
            _ => return Err(text.expected("0 or 1")),
        }
        text.bump();
        // Numeric tools write 1 as `1.0` or `1.000e+00`.
        if matches!(text.peek(), Some(b'.' | b'e' | b'E')) {
            for start in [b".0".as_slice(), b"e+0"] {
                if text.eat(start) {
                    text.skip_while(|byte| byte == b'0');
                }
            }
        }
        cols += 1;
        let (marks, kind) = gap(text);
        if cols <= width.unwrap_or(MAX_SIDE) {
            // Where the row ends too soon, or where its first extra cell is.
            fault = text.place;
        }
        if at_line_end(text) {
            break;
        }
        if marks > 1 {
            return Err(text.place.error(Problem::Other(EMPTY_CELL)));
        }
        // Otherwise the value 10, or 1,0 among semicolons, would be two cells.
        if *first_gap.get_or_insert(kind) != kind && matches!(text.peek(), Some(b'0' | b'1')) {
            return Err(text.expected("one digit in each cell, all separated alike"));
        }
    }
    let things = "cells in a row";
    match width {
        Some(width) if cols != width => Err(fault.error(Problem::Count {
            expected: width as u32,
            things,
            found: cols as u32,
        })),
        None if cols > MAX_SIDE => {
            let found = cols as u64;
            Err(fault.error(Problem::AboveLimit { things, found }))
        }
        _ => Ok(cols),
    }
}
