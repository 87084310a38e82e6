//! Reads the board file: a size, then rows of `0` and `1`.

use super::fault::{Counted, Expected, Fault};
use super::scanner::{Parsed, Scanner, is_blank};
use crate::game::{Board, MAX_SIDE, Size};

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

/// Whether the text starts with what programs write in a cell that has no value.
/// Some of these look like a comment, and others like a title.
pub(super) fn is_missing_value(text: &[u8]) -> bool {
    let values = b"#N/A #N/D #DIV/0! #NAME? #NOME? #NULL! #NULO! #NUM! #REF! #VALUE! #VALOR! \
                   NaN nan NULL null None";
    let mut values = values.split(|&byte| byte == b' ');
    values.any(|value| text.starts_with(value))
}

/// Whether only a comment, if anything, is left on this line.
fn at_line_end(text: &mut Scanner<'_>) -> bool {
    match text.peek() {
        None | Some(b'\n' | b'!') => true,
        Some(b'#') => !is_missing_value(text.ahead()),
        Some(b'/') => text.ahead().starts_with(b"//"),
        Some(_) => false,
    }
}

/// Reads to the end of the input. Where there is no size line, the rows give the size.
pub(super) fn read(text: &mut Scanner<'_>, board: &mut Board, has_size: bool) -> Parsed<Size> {
    let top = text.place;
    // Whether there are more blanks or empty cells than it takes to part the cells.
    let mut loose = top.column > 1 || (has_size && text.ahead().len() > 3);
    let declared = if has_size { Some(size(text)?) } else { None };
    let (mut rows, mut width, mut margin) = (0, declared.map(Size::cols), None);
    while text.peek().is_some() {
        let (empty_cells, _) = gap(text);
        loose |= text.place.column > 1;
        if !at_line_end(text) {
            if declared.is_some_and(|size| size.is_empty() || rows == size.rows()) {
                return Err(text.expected(Expected::NoRowBeyondSize));
            }
            if rows == MAX_SIDE {
                return Err(text.expected(Expected::NoRowBeyondLimit));
            }
            // A table may start in any column of a spreadsheet, but not move.
            if *margin.get_or_insert(empty_cells) != empty_cells {
                return Err(text.fail(text.place, Fault::EmptyCell));
            }
            width = Some(row(text, board, rows, width)?);
            rows += 1;
        }
        let (line, column) = (text.place.line, text.place.column);
        loose |= (!has_size && line != rows as u32) || column > 2 * width.unwrap_or(0) as u32;
        if !has_size {
            text.watch_for_cells();
        }
        text.skip_line();
    }

    let found = Size::new(rows, width.unwrap_or(0)).unwrap_or(Size::MAX);
    let size = declared.unwrap_or(found);
    // Rows of no cells are blank lines, which are not counted.
    if size != found && !size.is_empty() {
        let fault = Fault::Count(Counted::Rows, size.rows() as u32, rows as u32);
        return Err(text.fail(text.place, fault));
    }
    // With no 0 anywhere, not even in a size such as `1 1`, those may be the dead cells.
    let cells = rows * found.cols();
    let population = board.population();
    if loose && (!has_size || cells == 1) && population == cells {
        return Err(text.fail(top, Fault::EmptyCell));
    }
    // With no 1 anywhere, and no size to count the rows, the live cells may have been passed over.
    if let Some((place, symbol)) = text.drawn_text
        && population == 0
        && (!has_size || cells == 0)
    {
        return Err(text.fail(place, Fault::Expected(Expected::ZeroOrOne, Some(symbol))));
    }
    Ok(size)
}

/// Reads `rows cols`, or one number for a square.
fn size(text: &mut Scanner<'_>) -> Parsed<Size> {
    let side = |text: &mut Scanner<'_>, things| {
        let start = text.place;
        let found = text.number(Expected::Size)?;
        text.skip_while(is_separator);
        if found > MAX_SIDE as u64 {
            return Err(text.fail(start, Fault::TooMany(things, found)));
        }
        Ok(found as usize)
    };
    text.skip_while(is_separator);
    let rows = side(text, Counted::Rows)?;
    let mut cols = rows;
    if !at_line_end(text) {
        text.skip_while(|byte| is_times(byte) || is_separator(byte));
        cols = side(text, Counted::Columns)?;
    }
    if !at_line_end(text) {
        return Err(text.expected(Expected::EndOfSize));
    }
    // A size clears what is above it.
    text.drawn_text = None;
    text.watch_for_cells();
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
) -> Parsed<usize> {
    // A row may have more cells than a 16-bit `usize` can count.
    let (mut cols, mut first_gap, mut end) = (0_u32, None, text.place);
    let width = width.map(|width| width as u32);
    const MOST: u32 = MAX_SIDE as u32;
    loop {
        match text.peek() {
            Some(b'0') => {}
            Some(b'1') => board.set(row, cols.min(MOST) as usize, true),
            _ => return Err(text.expected(Expected::ZeroOrOne)),
        }
        text.bump();
        if matches!(text.peek(), Some(b'.' | b'e' | b'E')) {
            skip_fraction(text)?;
        }
        cols += 1;
        let (marks, kind) = gap(text);
        if cols <= width.unwrap_or(MOST) {
            // Where the row ends too soon, or where its first extra cell is.
            end = text.place;
        }
        if at_line_end(text) {
            break;
        }
        if marks > 1 {
            return Err(text.fail(text.place, Fault::EmptyCell));
        }
        // Otherwise the value 10, or 1,0 among semicolons, would be two cells.
        if *first_gap.get_or_insert(kind) != kind && matches!(text.peek(), Some(b'0' | b'1')) {
            return Err(text.expected(Expected::SameSeparator));
        }
    }
    let fault = match width {
        Some(width) if cols != width => Fault::Count(Counted::CellsInRow, width, cols),
        None if cols > MOST => Fault::TooMany(Counted::CellsInRow, cols.into()),
        _ => return Ok(cols as usize),
    };
    Err(text.fail(end, fault))
}

/// Numeric tools write 1 as `1.0` or `1.000e+00`. But `1.01` is not two cells.
fn skip_fraction(text: &mut Scanner<'_>) -> Parsed {
    for start in [b".0".as_slice(), b"e+0"] {
        if text.eat(start) {
            text.skip_while(|byte| byte == b'0');
        }
    }
    match text.peek() {
        Some(b'1') => Err(text.expected(Expected::SameSeparator)),
        _ => Ok(()),
    }
}
