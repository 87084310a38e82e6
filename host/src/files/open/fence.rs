//! Finds the code blocks of a Markdown page.

use super::Seems;

/// Each block is read in full, so a page with more is refused unread.
const MAX_BLOCKS: usize = 16;

/// The line on which each block starts, and its lines. Blank lines stand in for
/// all that is above it, so that an error has its true place.
pub fn blocks(lines: &[String]) -> Result<Vec<(usize, Vec<String>)>, Seems> {
    let is_fence = |line: &String, mark| line.trim_start().starts_with(mark);
    // Tildes can also be the cells of a picture.
    let tildes = lines.iter().filter(|line| line.contains('~'));
    let has_tilde_fence =
        tildes.clone().count() == 2 && tildes.clone().all(|line| is_fence(line, "~~~"));
    let mark = if has_tilde_fence { "~~~" } else { "```" };

    let fences: Vec<_> = (0..lines.len())
        .filter(|&index| is_fence(&lines[index], mark))
        .collect();
    if fences.len() > 2 * MAX_BLOCKS {
        return Err(Seems::SeveralBoards);
    }
    let block = |pair: &[usize]| {
        let (start, end) = (pair[0] + 1, *pair.get(1).unwrap_or(&lines.len()));
        let mut block = vec![String::new(); start];
        block.extend_from_slice(&lines[start..end]);
        (start, block)
    };
    // A lone fence below a board opens nothing.
    Ok(fences
        .chunks(2)
        .filter(|pair| pair[0] + 1 < lines.len())
        .map(block)
        .collect())
}
