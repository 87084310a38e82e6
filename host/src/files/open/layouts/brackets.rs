//! A list of rows, as programs write it: `[[0, 1], [1, 0]]`.

use std::ops::Range;

use crate::files::open::cells::Row;
use crate::files::open::drawing::{Ground, draw, pair};
use crate::files::open::outcome::{Cause, Fit, Layout, Refusal, UNLIKE};
use crate::files::open::page::Page;
use crate::files::open::symbols::{bit, fields};

const OPENING: [char; 3] = ['[', '{', '('];

pub fn read(page: Page<'_>) -> Fit {
    let (rows, lines) = list(page)?;
    let (mut live, cols) = (Vec::new(), fields(&rows[0].1).count());
    for (row, (line, text)) in rows.iter().enumerate() {
        let whole = &page.line(*line).text;
        let column = |part| {
            whole
                .rfind(part)
                .map_or(1, |at| whole[..at].chars().count() + 1)
        };
        for (col, field) in fields(text).enumerate() {
            let not_cell = || Cause::NotCell(field.into(), vec!['0', '1']).at(*line, column(field));
            let is_alive = bit(field.trim_matches('\'')).ok_or_else(not_cell)?;
            live.extend(is_alive.then_some(pair((row, col))));
        }
        if fields(text).count() != cols {
            return Err(Cause::RowLength(cols, fields(text).count()).at(*line, column(text)));
        }
    }
    let ground = Ground::Board(pair((rows.len(), cols)));
    draw(page, Layout::Rows, live, ground, lines.collect())
}

/// What is in each inner pair of brackets, and the lines of the whole list. Code may
/// stand round it, as in `board = np.array([[0, 1]])`, and the outer brackets may be missing.
pub fn list(page: Page<'_>) -> Result<(Vec<Row>, Range<usize>), Refusal> {
    let is_value = |field: &str| bit(field).is_some() || field.parse::<f64>().is_ok();
    let is_row = |(_, text): &Row| fields(&text.replace('\'', "")).any(is_value);
    let (mut rows, mut open, mut depth) = (Vec::new(), None::<Row>, 0);
    let (mut lines, mut has_ended) = (0..0, false);
    for line in page.lines {
        // `int board[3][3] = ` has no cells.
        let value = line.data().split_once('=').map(|(_, value)| value);
        let code = value.filter(|it| it.contains(OPENING) || it.trim().is_empty());
        for symbol in code.unwrap_or(line.data()).chars().chain([' ']) {
            match (symbol, &mut open) {
                ('[' | '{' | '(', _) => {
                    (open, depth) = (Some((line.number, String::new())), depth + 1)
                }
                (']' | '}' | ')', _) => {
                    depth -= 1;
                    match open.take() {
                        Some(row) if !is_row(&row) => continue,
                        Some(_) if has_ended => return Err(Cause::SeveralBoards.into()),
                        Some(row) => rows.push(row),
                        None => has_ended = !rows.is_empty(),
                    }
                    lines.end = line.number + 1;
                }
                (_, Some((_, text))) => text.push(symbol),
                _ => {}
            }
        }
    }
    lines.start = rows.first().ok_or(UNLIKE)?.0;
    // In prose, `(0, 1)` or `[1]` is seldom a board.
    let is_alone = page.others(&[]).filter(|line| !line.is_marked()).count() == 1;
    let is_square = page.line(lines.start).text.contains(['[', '{']);
    match depth {
        _ if rows.len() == 1 && !(is_square && (is_alone || has_ended)) => Err(UNLIKE),
        ..=0 => Ok((rows, lines)),
        _ => Err(Cause::NotClosed.at(lines.end, 1)),
    }
}
