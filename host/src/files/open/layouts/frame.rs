//! A board in a frame, as this game or a student's prints it.

use crate::files::open::border::{Frame, frames};
use crate::files::open::drawing::{Drawing, Ground, pair};
use crate::files::open::lines::Line;
use crate::files::open::outcome::{Cause, Fit, Layout, SETTLED, UNLIKE};
use crate::files::open::page::Page;
use crate::files::open::symbols::is_usual;

pub fn read(page: Page<'_>) -> Fit {
    // Two borders are a frame of no rows only if they stand alone.
    let no_rows = Vec::from_iter((page.others(&[]).count() == 2).then_some(0));
    let mut frames = frames(page.lines, &no_rows)
        .into_iter()
        .filter(is_no_picture);
    let frame = frames.next().ok_or(UNLIKE)?;
    if let Some(second) = frames.next().and_then(|frame| frame.top) {
        return Err(Cause::SeveralBoards.at(second.number, 1).found_at(SETTLED));
    }
    let game = Vec::from_iter(frame.lines().map(|line| line.number));
    let end = game[game.len() - 1];
    let length = |row: &Line<'_>| row.text.trim().chars().count() - 2;
    if let Some(row) = frame
        .rows
        .iter()
        .find(|row| length(row) != length(&frame.rows[0]))
    {
        return Err(Cause::RowLength(length(&frame.rows[0]), length(row)).at(row.number, 1));
    }
    let bottom = frame.bottom.ok_or(Cause::OpenFrame.at(end + 1, 1))?;

    // Each character is a cell in our own frames, and in any that shows no gaps.
    let read = |cols| frame.cells(cols, page.options.alive);
    let (cells, cols) = match read(None) {
        Ok(found) if bottom.bar() != Some('_') => found,
        _ => read(Some(frame.width())).map_err(|refusal| refusal.found_at(end))?,
    };
    let drawing = Drawing {
        layout: Layout::Frame { alive: cells.alive },
        live: cells.live(),
        ground: Ground::Board(pair((frame.rows.len(), cols))),
        notes: cells.notes,
        game,
    };
    drawing.open(page)
}

/// Whether it is neither a picture in two symbols nor a title in a box.
fn is_no_picture(frame: &Frame<'_>) -> bool {
    let has_cell = |line: &Line<'_>| line.text.contains(|mark| mark != '_' && is_usual(mark));
    let is_bare = (frame.rows.is_empty() || frame.width() == 0) && !frame.lines().any(has_cell);
    let is_cut_short = frame.has_walls() && frame.bottom.is_none();
    let is_title = frame.rows.iter().any(Line::has_word);
    frame.top.is_some() && !is_title && (frame.stands_out() || is_bare || is_cut_short)
}
