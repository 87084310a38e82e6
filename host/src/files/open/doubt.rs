//! Files that fit a format of the core, but may well mean another game.

use life_nostd::{Board, Note};

use super::bars::is_bar;
use super::picture::is_symbol;
use super::prose::{before_comment, fields, has_shape_of, has_word, is_blank, is_numeric};
use super::{Cause, Doubt, Refusal};

/// Refuses what the core has read, with this note, if it has a second meaning.
pub fn check(lines: &[String], note: Option<Note>) -> Result<(), Refusal> {
    if let Some(Note::InferredSize(_)) = note
        && let Some(index) = title_like_row(lines)
    {
        return Err(Refusal::in_doubt(index + 1, Doubt::RowOrTitle));
    }
    // Plaintext has two symbols for a live cell, but a picture in just those has dead ones.
    let is_row = |line: &&String| !line.trim_start().starts_with(['!', '#', '/']);
    let symbols = || {
        lines
            .iter()
            .filter(is_row)
            .flat_map(|line| line.trim().chars())
    };
    let uses = |symbol| symbols().any(|other| other == symbol);
    if symbols().all(|symbol| "O*".contains(symbol)) && uses('O') && uses('*') {
        let first = lines
            .iter()
            .position(|line| is_row(&line) && !is_blank(line));
        let cause = Cause::WhichIsAlive('*', 'O');
        return Err(Refusal::at(first.unwrap_or(0) + 1, 1, cause));
    }
    Ok(())
}

/// The line above the first row, if it has a cell's look-alike for each cell of that row.
pub fn title_like_row(lines: &[String]) -> Option<usize> {
    let row = lines.iter().position(|line| is_numeric(line))?;
    let index = lines[..row].iter().rposition(|line| !is_blank(line))?;
    let (line, row) = (lines[index].trim(), before_comment(&lines[row]).trim());
    let is_cell = |symbol| is_symbol(symbol) || "Il|?".contains(symbol);
    let is_underline = index > 0
        && has_word(&lines[index - 1])
        && is_bar(line)
        && !line.contains(char::is_alphabetic);
    let is_alike = has_shape_of(line, row) && fields(line).flat_map(str::chars).all(is_cell);
    (is_alike && !is_underline && !line.starts_with('#')).then_some(index)
}

/// Whether plaintext with no live cell has rows of `!` or `/`, which the core took for comments.
pub fn hides_cells(lines: &[String], board: &Board) -> bool {
    let rows = || {
        lines
            .iter()
            .filter(|line| !is_blank(line) && !has_word(line))
    };
    let width = rows().next().map(String::len);
    let is_drawn_in = |mark| {
        rows().any(|row| row.contains(mark))
            && rows()
                .all(|row| Some(row.len()) == width && row.trim_matches(['.', mark]).is_empty())
    };
    board.population() == 0 && width > Some(1) && (is_drawn_in('!') || is_drawn_in('/'))
}
