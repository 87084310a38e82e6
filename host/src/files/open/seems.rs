//! Says what kind of file it seems to be, when it cannot be opened.

use life_nostd::{Board, Size};

use super::Seems;
use super::guess::Opener;
use super::prose::{fields, has_word, is_blank, is_numeric};

/// A format that shows itself in its first bytes.
pub fn other_format(bytes: &[u8]) -> Option<Seems> {
    let starts: [(&[u8], _); _] = [
        (b"\x1F\x8B", Seems::Gzip),
        (b"PK\x03\x04", Seems::Zip),
        (b"\x89PNG", Seems::Image),
        (b"GIF8", Seems::Image),
        (b"\xFF\xD8\xFF", Seems::Image),
        (b"[M2]", Seems::Macrocell),
        (b"#MCell", Seems::MCell),
    ];
    let known = starts.iter().find(|(start, _)| bytes.starts_with(start));
    // One stray zero is damage, which is better shown by its place.
    let zeros = bytes.iter().take(1024).filter(|&&byte| byte == 0).count();
    known
        .map(|&(_, seems)| seems)
        .or((zeros > 2).then_some(Seems::Binary))
}

/// A layout of numbers that is no board file. The core found a fault on `bad_line`.
pub fn other_layout(lines: &[String], bad_line: usize) -> Option<Seems> {
    if has_second_board(lines, bad_line - 1) {
        return Some(Seems::SeveralBoards);
    }
    let data: Vec<_> = lines
        .iter()
        .filter(|line| !is_blank(line) && !has_word(line))
        .cloned()
        .collect();
    let (first, rest) = data.split_first()?;
    let first = numbers(first);
    if let Ok((board, notes)) = Opener::PLAIN.read(rest)
        && !notes.is_empty()
    {
        return other_header(&first?, board.size());
    }

    let rest: Vec<_> = rest
        .iter()
        .map(|line| numbers(line))
        .collect::<Option<_>>()?;
    let are_pairs = rest.iter().all(|numbers| numbers.len() == 2);
    let are_cells = rest.iter().flatten().all(|number| matches!(number, 0 | 1));
    let is_size = first.as_deref() == Some(&[rest.len() as i64, 2]);
    (are_pairs && !are_cells && !is_size).then_some(Seems::Coordinates)
}

/// Whether the line is no numbers, and a board that has cells starts below it.
pub fn may_be_title(lines: &[String], bad_line: usize) -> bool {
    let Some((above, [line, below @ ..])) = lines.split_at_checked(bad_line - 1) else {
        return false;
    };
    let has_cells = |(board, _): (Board, _)| board.size().contains(0, 0);
    !above.iter().chain([line]).any(|line| is_numeric(line))
        && !line.trim_start().starts_with('#')
        && below.iter().any(|line| is_numeric(line))
        && Opener::PLAIN.read(below).is_ok_and(has_cells)
}

fn numbers(line: &str) -> Option<Vec<i64>> {
    let number = |field: &str| field.trim_matches(['(', ')', '[', ']']).parse().ok();
    fields(line).map(number).collect()
}

/// The first line holds these numbers, and the rows below it have this size.
fn other_header(numbers: &[i64], size: Size) -> Option<Seems> {
    let (rows, cols) = (size.rows() as i64, size.cols() as i64);
    match *numbers {
        [first, second] if (first, second) == (rows, cols) => None,
        [side, _] if (side, side) == (rows, cols) => Some(Seems::SizeAndGenerations(size)),
        [first, second, _] if (first, second) == (rows, cols) => {
            Some(Seems::SizeAndGenerations(size))
        }
        [first, second] if (first, second) == (cols, rows) => Some(Seems::ColumnsFirst(size)),
        _ => None,
    }
}

/// Whether a whole board ends before this line, and a title, a gap or a size starts another.
fn has_second_board(lines: &[String], index: usize) -> bool {
    let Some((above, below @ [start, ..])) = lines.split_at_checked(index) else {
        return false;
    };
    let first_line = above.iter().find(|line| is_numeric(line));
    let is_break = has_word(start)
        || first_line == Some(start)
        || above.last().is_some_and(|line| is_blank(line));
    let has_rows = below.iter().filter(|line| is_numeric(line)).count() > 1;
    is_break && has_rows && first_line.is_some() && Opener::PLAIN.read(above).is_ok()
}
