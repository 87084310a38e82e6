//! Reads the board file: a size, then rows of `0` and `1`.

use super::fault::{Counted, Expected, Fault};
use super::line::{is_separator, is_times};
use super::scanner::{Failed, Parsed, Scanner};
use crate::game::{Board, MAX_SIDE, Size};

/// Whether only a comment, if anything, is left on this line. With no size to count
/// the cells, a `#` may be one of them, and so there are no comments.
fn at_line_end(text: &mut Scanner<'_>, has_size: bool) -> bool {
    match text.peek() {
        None | Some(b'\n') => true,
        Some(b'#' | b'!') => has_size,
        Some(b'/') => has_size && text.ahead().starts_with(b"//"),
        Some(_) => false,
    }
}

/// Reads to the end of the input. Where there is no size line, the rows give the size.
pub(super) fn read(text: &mut Scanner<'_>, board: &mut Board, has_size: bool) -> Parsed<Size> {
    let top = text.place;
    let declared = if has_size { Some(size(text)?) } else { None };
    // A serial monitor may send the whole file as one line.
    let is_joined = has_size && !at_line_end(text, true);
    let mut rows = 0;
    let mut width = declared.map(Size::cols);
    let mut margin = None;
    while text.peek().is_some() {
        let (empty_cells, _) = gap(text);
        if at_line_end(text, has_size) {
            if let Some(size) = declared.filter(|size| is_joined && rows < size.rows()) {
                return Err(too_few_rows(text, size, rows));
            }
            text.skip_line();
            continue;
        }
        if declared.is_some_and(|size| size.is_empty() || rows == size.rows()) {
            return Err(text.expected(Expected::NoRowBeyondSize));
        }
        if rows == MAX_SIDE {
            return Err(text.expected(Expected::NoRowBeyondLimit));
        }
        // A blank line may part two boards.
        if !has_size && text.place.line != top.line + rows as u32 {
            return Err(text.fail(text.place, Fault::NeedsSize));
        }
        // A table may start in any column of a spreadsheet, but not move.
        if *margin.get_or_insert(empty_cells) != empty_cells {
            return Err(text.fail(text.place, Fault::EmptyCell));
        }
        width = Some(row(text, board, rows, width, has_size, is_joined)?);
        rows += 1;
        // `1,1` above `1,` is as likely to be two rows with an empty cell.
        if declared == Size::new(1, 1) && board.get(0, 0) && !is_joined && text.place.column > 2 {
            return Err(text.fail(text.place, Fault::EmptyCell));
        }
    }

    let found = Size::new(rows, width.unwrap_or(0)).unwrap_or(Size::MAX);
    match declared {
        // Rows of no cells are blank lines, which are not counted.
        Some(size) if size == found || size.is_empty() => Ok(size),
        Some(size) => Err(too_few_rows(text, size, rows)),
        // With no 0 anywhere, the blanks may be the dead cells.
        None if board.population() == rows * found.cols() => Err(text.fail(top, Fault::NeedsSize)),
        None => Ok(found),
    }
}

fn too_few_rows(text: &mut Scanner<'_>, size: Size, rows: usize) -> Failed {
    let fault = Fault::Count(Counted::Rows, size.rows() as u32, rows as u32);
    text.fail(text.place, fault)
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
    if !at_line_end(text, true) {
        text.skip_while(|byte| is_times(byte) || is_separator(byte));
        cols = side(text, Counted::Columns)?;
    }
    if !at_line_end(text, true) && !matches!(text.peek(), Some(b'0' | b'1')) {
        return Err(text.expected(Expected::EndOfSize));
    }
    Ok(Size::new(rows, cols).unwrap_or(Size::MAX))
}

/// Skips what lies between two cells. Returns how many commas and semicolons
/// were in it, and a bit for each sort of separator that tells one gap from another.
fn gap(text: &mut Scanner<'_>) -> (u32, u8) {
    const BLANK: u8 = 1;
    let mut marks = 0;
    let mut sorts = 0;
    while let Some(byte) = text.peek().filter(|&byte| is_separator(byte)) {
        sorts |= match byte {
            b',' => 2,
            b';' => 4,
            b'"' => 8,
            _ => BLANK,
        };
        marks += u32::from(matches!(byte, b',' | b';'));
        text.bump();
    }
    // Beside a mark, blanks are only padding.
    (marks, if marks > 0 { sorts | BLANK } else { sorts })
}

/// Reads one row, which must be `width` long if that is known, and returns its length.
fn row(
    text: &mut Scanner<'_>,
    board: &mut Board,
    row: usize,
    width: Option<usize>,
    has_size: bool,
    is_joined: bool,
) -> Parsed<usize> {
    // A row may have more cells than a 16-bit `usize` can count.
    let mut cols = 0_u32;
    let mut first_gap = None;
    let mut end = text.place;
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
        if at_line_end(text, has_size) || (is_joined && width == Some(cols)) {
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
