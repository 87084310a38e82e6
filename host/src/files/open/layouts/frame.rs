//! A board in a frame, as this game or a student's prints it.

use itertools::Itertools;

use crate::files::open::border::{frames, inside};
use crate::files::open::drawing::{Ground, draw, pair};
use crate::files::open::outcome::{Cause, Fit, Layout, Note, UNLIKE};
use crate::files::open::page::Page;

pub fn read(page: Page<'_>) -> Fit {
    // Two of our own borders, alone, are a frame of no rows.
    let is_flat = page
        .others(&[])
        .map(|it| it.is_bar() && it.text.contains("__"))
        .eq([true; 2]);
    let mut frames = frames(page.lines, if is_flat { &[0] } else { &[] });
    frames.retain(|frame| is_flat || frame.stands_out());
    let frame = frames.pop().ok_or(UNLIKE)?;
    if !frames.is_empty() {
        return Err(Cause::SeveralBoards.into());
    }
    let mut game = frame.lines().map(|line| line.number).collect_vec();
    let mut lengths = frame
        .rows
        .iter()
        .map(|row| (row.number, inside(row).chars().count()));
    if let Some((line, length)) = lengths.find(|&(_, length)| length != frame.width()) {
        return Err(Cause::RowLength(frame.width(), length).at(line, 1));
    }
    let bottom = frame
        .bottom
        .ok_or(Cause::NotClosed.at(game[0] + game.len(), 1))?;

    let above = page.lines.iter().filter(|line| line.number < game[0]);
    let size = above.rev().find_map(|line| {
        let (rows, cols) = line.numbers().into_iter().collect_tuple()?;
        Some((line.number, rows, cols))
    });

    // Each character is a cell in our own frames, and in any that shows no gaps.
    let read = |cols| frame.cells(cols, page.options.alive);
    let (cells, cols) = match size {
        Some((_, _, cols)) => read(Some(cols))?,
        None if bottom.text.contains('_') => read(Some(frame.width()))?,
        None => read(None).or_else(|_| read(Some(frame.width())))?,
    };
    let found = (frame.rows.len(), cols);
    if let Some((line, rows, cols)) = size {
        if (rows, cols) != found {
            return Err(Cause::OtherSize(found.0, found.1).at(line, 1));
        }
        game.insert(0, line);
    }
    let live = cells.live().into_iter().map(pair).collect();
    let mut opened = draw(page, Layout::Frame, live, Ground::Board(pair(found)), game)?;
    let is_guess = cells.is_two_wide && size.is_none();
    opened.notes.extend(is_guess.then_some(Note::TwoWide));
    Ok(opened)
}
