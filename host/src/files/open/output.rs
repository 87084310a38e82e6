//! Finds the boards in what a program has printed, among its prompts and other text.

use itertools::Itertools;
use life_nostd::{Board, Size};

use super::border::{Frame, frames};
use super::cells::{Cells, Row};
use super::lines::{Line, lines};
use super::symbols::{is_light, is_separator, is_usual, stranger, symbols_in};

pub struct Found {
    pub board: Board,
    /// Its first line, counted from 1. That is its top border, if it has one.
    pub line: usize,
    /// Whether it is drawn in `*` and spaces, inside a border.
    pub is_as_assigned: bool,
}

/// Every board of this size or of its transpose, in order. One of another size
/// is given too, if a frame or its dead cells show that size.
///
/// A program draws all its boards alike, so only the clearest kind counts: an
/// echo of the input is not among the frames.
pub fn boards_in(text: &str, size: Size) -> Vec<Found> {
    let lines = lines(text.as_bytes()).collect_vec();
    let (rows, cols) = (size.rows(), size.cols());
    let frames = frames(&lines, &[rows, cols]);
    let framed = frames
        .iter()
        .filter_map(|it| framed(it, rows, cols))
        .collect_vec();
    if !framed.is_empty() || rows * cols == 0 {
        return framed;
    }

    // A bar may be no more than a line between two boards.
    let texts = lines.iter().sorted_by_key(|line| line.is_bar());
    let texts = texts.map(|line| line.text.trim_matches('|'));
    let mut symbols =
        symbols_in(texts.filter(|it| it.chars().all(|c| is_usual(c) || is_separator(c))));
    symbols.truncate(2);
    let dotted = dotted(&lines, &symbols, rows, cols);
    if symbols.iter().copied().any(is_light) && !dotted.is_empty() {
        return dotted;
    }
    let alive = symbols.into_iter().find(|&symbol| !is_light(symbol));
    let read = |rows, cols| among_spaces(&lines, alive.unwrap_or('*'), rows, cols);
    read(rows, cols)
        .or_else(|| read(cols, rows))
        .unwrap_or_default()
}

fn found(rows: &[Vec<char>], cols: usize, alive: char, line: usize) -> Found {
    // Too large a drawing is still a wrong one.
    let mut board = Board::new(Size::new(rows.len(), cols).unwrap_or(Size::ZERO));
    for (row, cells) in rows.iter().enumerate() {
        for col in cells.iter().positions(|&cell| cell == alive) {
            board.set(row, col, true);
        }
    }
    Found {
        board,
        line,
        is_as_assigned: false,
    }
}

fn framed(frame: &Frame<'_>, rows: usize, cols: usize) -> Option<Found> {
    let height = frame.rows.len();
    let is_transposed = height != rows && height == cols;
    let expected = if is_transposed { rows } else { cols };
    let (cells, width) = frame.cells(Some(expected), None).ok()?;
    let mut found = found(&cells.rows, width, cells.alive, frame.top.number);
    found.is_as_assigned = frame.bottom.is_some() && (cells.dead, cells.alive) == (' ', '*');
    let is_expected = width == expected && (height == rows || is_transposed);
    (is_usual(cells.alive) && (is_expected || frame.stands_out())).then_some(found)
}

/// Lines drawn in these symbols that follow one another. The first may come after a prompt.
fn blocks(lines: &[Line<'_>], symbols: &[char]) -> Vec<Vec<Row>> {
    let mut blocks = vec![Vec::new()];
    for line in lines {
        let prompt = line.text.rfind([':', '?', '>', ')']);
        let text = prompt.map_or(&*line.text, |end| &line.text[end + 1..]);
        let text = text
            .strip_prefix(' ')
            .filter(|_| prompt.is_some())
            .unwrap_or(text);
        // Sides with no border above them make no frame.
        let text = text.trim_matches('|');
        let is_row = stranger(text, symbols).is_none() && !(prompt.is_some() && text.is_empty());
        if prompt.is_some() || !is_row {
            blocks.push(Vec::new());
        }
        let last = blocks.len() - 1;
        blocks[last].extend(is_row.then(|| (line.number, text.into())));
    }
    blocks
}

/// Dead cells have a symbol, so a board is so many lines with as many cells each.
fn dotted(lines: &[Line<'_>], symbols: &[char], rows: usize, cols: usize) -> Vec<Found> {
    let length = |(_, text): &Row| text.matches(symbols).count();
    let (blocks, mut boards) = (blocks(lines, symbols), Vec::new());
    for block in blocks
        .iter()
        .flat_map(|it| it.chunk_by(|one, next| length(one) == length(next)))
    {
        let width = length(&block[0]);
        let fits = |&(rows, cols): &(usize, usize)| block.len() % rows == 0 && width == cols;
        let own = [(rows, cols), (cols, rows)].into_iter().find(fits);
        if let Ok(cells) = Cells::read(block, Some(width), None)
            && (own.is_some() || (block.len() > 1 && cells.dead != ' '))
        {
            let height = own.map_or(block.len(), |(rows, _)| rows);
            for (cells_of_one, rows) in cells.rows.chunks(height).zip(block.chunks(height)) {
                boards.push(found(cells_of_one, width, cells.alive, rows[0].0));
            }
        }
    }
    boards
}

/// Spaces are the dead cells. If rows are trimmed a blank line may be one, so boards
/// start right below the text, and one blank line may follow each.
fn among_spaces(lines: &[Line<'_>], alive: char, rows: usize, cols: usize) -> Option<Vec<Found>> {
    let blocks = blocks(lines, &[alive]);
    let texts = || {
        blocks
            .iter()
            .flatten()
            .map(|(_, text)| text)
            .filter(|it| !it.is_empty())
    };
    let is_whole = texts().any(|text| text.ends_with(' ')) && texts().map(String::len).all_equal();
    let mut all = Vec::new();
    for block in &blocks {
        let block = block
            .iter()
            .filter(|(_, text)| !(is_whole && text.is_empty()));
        let block = block.cloned().collect_vec();
        let has_blanks = block.len() % rows != 0 || block.len() == rows + 1;
        for part in block.chunks(rows + usize::from(has_blanks)) {
            let (board, rest) = part.split_at(if part.len() < rows { 0 } else { rows });
            rest.iter()
                .all(|(_, text)| text.trim().is_empty())
                .then_some(())?;
            all.extend_from_slice(board);
        }
    }
    let cells = Cells::read(&all, Some(cols), Some(alive)).ok()?;
    let boards = cells.rows.chunks(rows).zip(all.chunks(rows));
    let boards = boards.map(|(cells, rows)| found(cells, cols, alive, rows[0].0));
    // Blank lines alone show no board.
    (1..=cols)
        .contains(&cells.seen_width())
        .then(|| boards.collect())
}
