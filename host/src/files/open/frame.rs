//! Reads the frame that the game prints.

use super::guess::Drawing;
use super::prose::{has_word, is_blank};
use super::{Assumed, Cause, Refusal, Seems};

/// Words may stand round the frame, such as the game's status and its prompt.
pub fn read(lines: &[String]) -> Result<Option<Drawing>, Refusal> {
    let lines: Vec<_> = lines.iter().map(|line| line.trim()).collect();
    let is_border = |line: &str| line.len() >= 2 && line.bytes().all(|byte| byte == b'_');
    let mut tops =
        (1..lines.len()).filter(|&row| is_border(lines[row - 1]) && lines[row].starts_with('|'));
    let has_no_rows = matches!(lines[..], [top, bottom] if is_border(top) && top == bottom);
    let Some(first_row) = tops.next().or(has_no_rows.then_some(1)) else {
        return Ok(None);
    };
    if tops.next().is_some() {
        return Err(Seems::SeveralBoards.into());
    }

    let border = lines[first_row - 1];
    let cols = border.len() - 2;
    let is_row = |line: &str| {
        let cells = line
            .strip_prefix('|')
            .and_then(|rest| rest.strip_suffix('|'));
        cells.is_some_and(|cells| {
            cells.len() == cols && cells.bytes().all(|cell| b" *".contains(&cell))
        })
    };
    let bottom = first_row
        + lines[first_row..]
            .iter()
            .take_while(|line| is_row(line))
            .count();
    if lines.get(bottom) != Some(&border) {
        return Err(Refusal::at(bottom + 1, 1, Cause::BrokenFrame));
    }
    let mut outside = lines[..first_row - 1].iter().chain(&lines[bottom + 1..]);
    if !outside.all(|line| is_blank(line) || has_word(line) || line.starts_with(['>', '$'])) {
        return Ok(None);
    }
    let cells = |line: &&str| line[1..=cols].bytes().map(|cell| cell == b'*').collect();
    Ok(Some(Drawing {
        rows: lines[first_row..bottom].iter().map(cells).collect(),
        cols: Some(cols),
        assumed: vec![Assumed::Frame],
        spacing: None,
    }))
}
