//! Finds the boards in what a program has printed, among its prompts and other text.

use life_nostd::{Board, Size};

use super::border::{Frame, frames};
use super::cells::{Cells, Row, all_equal};
use super::lines::{Kind, Line, lines, symbols_in};
use super::symbols::{fields, is_drawn_in, is_usual, live_one};

pub struct Found {
    pub board: Board,
    /// Its first line, counted from 1. That is its top border, if it has one.
    pub line: usize,
    /// Whether it is drawn in `*` and spaces, inside a border.
    pub is_as_assigned: bool,
}

/// A program may leave this many blank lines above a board, and between two.
const MAX_BLANKS: usize = 2;

/// Every board of this size or of its transpose, in order. One of another size
/// is given too, if a frame or its dead cells show that size.
///
/// A program draws all its boards alike, so only the clearest kind counts: an
/// echo of the input is not among the frames.
pub fn boards_in(text: &str, size: Size) -> Vec<Found> {
    let lines = Vec::from_iter(lines(text.as_bytes()));
    let frames = frames(&lines, &[size.rows(), size.cols()]);
    let framed = Vec::from_iter(frames.iter().filter_map(|frame| framed(frame, size)));
    if !framed.is_empty() {
        return framed;
    }
    if !size.contains(0, 0) {
        return sizes_alone(&lines, size);
    }

    let is_usual_row = |line: &&Line<'_>| fields(&line.row()).flat_map(str::chars).all(is_usual);
    let symbols = symbols_in(&Vec::from_iter(lines.iter().filter(is_usual_row)));
    let in_two = in_two_symbols(&lines, &symbols[..symbols.len().min(2)], size);
    let shows_size = |found: &Found| found.board.population() < area(found.board.size());
    if in_two.iter().any(shows_size) {
        return in_two;
    }
    let alive = symbols
        .into_iter()
        .find(|&symbol| live_one(symbol, ' ').is_some());
    let among_spaces = |size| among_spaces(&lines, alive.unwrap_or('*'), size);
    let found = among_spaces(size).or_else(|| among_spaces(transposed(size)));
    found.unwrap_or(in_two)
}

fn area(size: Size) -> usize {
    size.rows() * size.cols()
}

fn transposed(size: Size) -> Size {
    Size::new(size.cols(), size.rows()).unwrap_or(size)
}

fn found(rows: &[Vec<char>], cols: usize, alive: char, line: usize) -> Found {
    // Too large a drawing is still a wrong one.
    let size = Size::new(rows.len(), cols);
    let mut board = Board::new(size.unwrap_or(Size::ZERO));
    for (row, cells) in rows.iter().enumerate() {
        for (col, &cell) in cells.iter().enumerate() {
            board.set(row, col, cell == alive);
        }
    }
    Found {
        board,
        line,
        is_as_assigned: false,
    }
}

fn framed(frame: &Frame<'_>, size: Size) -> Option<Found> {
    let height = frame.rows.len();
    let is_transposed = height != size.rows() && height == size.cols();
    let expected = if is_transposed {
        transposed(size)
    } else {
        size
    };
    let (cells, cols) = frame.cells(Some(expected.cols()), None).ok()?;
    let line = frame.lines().next()?.number;
    let mut found = found(&cells.rows, cols, cells.alive, line);
    let has_border = frame.top.is_some() && frame.bottom.is_some();
    found.is_as_assigned = has_border && (cells.dead, cells.alive) == (' ', '*');
    let is_frame = frame.has_walls() || frame.stands_out() || found.board.size() == expected;
    (is_frame && is_usual(cells.alive)).then_some(found)
}

/// A board of no cells with no border shows only as its size, as in a board file.
fn sizes_alone(lines: &[Line<'_>], size: Size) -> Vec<Found> {
    let is_size = |line: &&Line<'_>| line.numbers() == Some(vec![size.rows(), size.cols()]);
    let rows = vec![Vec::new(); size.rows()];
    let board = |line: &Line<'_>| found(&rows, size.cols(), '*', line.number);
    lines.iter().filter(is_size).map(board).collect()
}

/// The line if it is drawn in these symbols, or else what is so drawn after its prompt.
fn row_in(line: &Line<'_>, symbols: &[char]) -> Option<Row> {
    let after_prompt = line
        .text
        .rsplit_once([':', '?', '>', ')'])
        .map(|(_, rest)| rest);
    let text = after_prompt.map_or(&*line.text, |rest| rest.strip_prefix(' ').unwrap_or(rest));
    is_drawn_in(text, symbols).then(|| Row::new(line.number, text))
}

/// Dead cells have a symbol, so a board is so many lines with as many cells each.
fn in_two_symbols(lines: &[Line<'_>], symbols: &[char], size: Size) -> Vec<Found> {
    let length = |row: &Row| row.text.matches(symbols).count();
    let rows = lines.iter().filter_map(|line| row_in(line, symbols));
    let rows = Vec::from_iter(rows.filter(|row| length(row) > 0));
    let mut boards = Vec::new();
    for block in rows.chunk_by(|one, next| next.line == one.line + 1 && length(one) == length(next))
    {
        let width = length(&block[0]);
        let fits = |size: &Size| {
            block.len() % size.rows() == 0 && [size.cols(), 2 * size.cols()].contains(&width)
        };
        let own = [size, transposed(size)].into_iter().find(fits);
        let Ok(cells) = Cells::read(block, Some(own.map_or(width, Size::cols)), None) else {
            continue;
        };
        if own.is_some() || (block.len() > 1 && cells.dead != ' ') {
            let height = own.map_or(block.len(), Size::rows);
            let cols = cells.lengths()[0];
            for (rows, lines) in cells.rows.chunks(height).zip(block.chunks(height)) {
                boards.push(found(rows, cols, cells.alive, lines[0].line));
            }
        }
    }
    boards
}

/// Spaces are the dead cells, so a blank line may be a row.
fn among_spaces(lines: &[Line<'_>], alive: char, size: Size) -> Option<Vec<Found>> {
    let mut blocks: Vec<Vec<Row>> = vec![Vec::new()];
    for line in lines {
        let row =
            row_in(line, &[alive]).filter(|row| row.text.chars().count() <= 2 * size.cols() + 1);
        let has_prompt = matches!(line.kind, Kind::Text | Kind::Comment) || line.text.contains('>');
        if row.is_none() || has_prompt {
            blocks.push(Vec::new());
        }
        // After a prompt, a dead row can be seen only if it is not trimmed.
        let row = row.filter(|row| !has_prompt || !row.text.is_empty());
        blocks.last_mut()?.extend(row);
    }

    let said = || blocks.iter().flatten().filter(|row| !row.text.is_empty());
    let is_whole = said().any(|row| row.text.ends_with(' '))
        && all_equal(said().map(|row| row.text.chars().count()));
    if is_whole {
        for block in &mut blocks {
            block.retain(|row| !row.text.is_empty());
        }
    }
    let spacings =
        (0..=MAX_BLANKS).flat_map(|above| [1, 0, MAX_BLANKS].map(|between| (above, between)));
    let cuts = spacings.filter_map(|(above, between)| cut(&blocks, size.rows(), above, between));
    let (rows, _) = cuts.min_by_key(|&(_, left_over)| left_over)?;

    // Were there no gaps, so many cells would seldom keep to every other column.
    let is_sparse = rows.iter().any(|row| row.text.trim().contains(' '))
        && rows
            .iter()
            .map(|row| row.text.matches(alive).count())
            .sum::<usize>()
            > 4;
    let has_pairs = rows
        .iter()
        .any(|row| row.text.contains(&String::from_iter([alive; 2])));
    let cols = if is_sparse && !has_pairs && !is_whole {
        1
    } else {
        size.cols()
    };
    let cells = Cells::read(&rows, Some(cols), Some(alive)).ok()?;
    let boards = cells.rows.chunks(size.rows()).zip(rows.chunks(size.rows()));
    let boards = boards.map(|(cells, rows)| found(cells, size.cols(), alive, rows[0].line));
    let fits = cells.lengths().iter().all(|&length| length <= size.cols());
    // Blank lines alone show no board.
    let is_drawn = rows.iter().any(|row| row.text.contains(alive));
    (fits && is_drawn).then(|| boards.collect())
}

/// The rows of all the boards in the blocks, and how many lines this does not explain.
/// It fails if it would leave out a live cell.
fn cut(
    blocks: &[Vec<Row>],
    height: usize,
    above: usize,
    between: usize,
) -> Option<(Vec<Row>, usize)> {
    let (mut rows, mut left_over) = (Vec::new(), 0);
    for block in blocks {
        let (period, length) = (height + between, block.len().saturating_sub(above));
        let count = (length + between) / period;
        for (index, row) in block.iter().enumerate() {
            let place = index.checked_sub(above);
            if place.is_some_and(|place| place / period < count && place % period < height) {
                rows.push(row.clone());
            } else if !row.is_blank() {
                return None;
            }
        }
        left_over += block.len().saturating_sub(count * period);
    }
    Some((rows, left_over))
}
