//! Reads rows in two symbols, one of which may be a blank.

use super::grid::{Cell, Grid};
use super::hints::Room;
use super::outcome::{Cause, Layout, OpenError, Reading, Said};
use super::table::{Border, Table};
use super::text::has_symbols;
use crate::formats::read::Note;
use crate::formats::read::canvas::Canvas;
use crate::game::{Board, Size};

pub fn read<'a>(
    table: Table<'a>,
    board: &mut Board,
    room: Option<Size>,
) -> Result<Reading<'a>, OpenError> {
    let grid = Grid::new(table)?;
    let table = grid.table;
    let source = table.source;
    grid.check_widths()?;
    let gaps_are_rows = grid.gaps_are_rows()?;
    let rows = table
        .rows()
        .filter(|row| gaps_are_rows || !grid.is_gap(row));
    let height = rows.clone().count();
    let scale = grid.scale(height)?;
    let width = scale.cols;

    let mut reading = Reading::new(Layout::Picture, table.body());
    let found = Size::new(height, width);
    let symbols = table.symbols();
    let is_binary = !symbols.is_empty() && symbols.are_among("01");
    let own = match table.size {
        Some(size) => Some(grid.agreed(size, rows.clone(), scale)?),
        None if is_binary || matches!(table.border, Border::Frame | Border::OurFrame) => {
            let too_large =
                || source.refuse(table.text, Cause::too_large(height as i64, width as i64));
            Some(found.ok_or_else(too_large)?)
        }
        None => None,
    };
    match (table.size, own) {
        (Some(given), Some(own)) if given != own => reading.remark(Said::WidthFirst(own)),
        (None, Some(own)) if is_binary => reading.remark(Said::Read(Note::InferredSize(own))),
        _ => {}
    }

    // A stray line of spaces must not move a picture that has room round it.
    let is_loose =
        own.is_none() && grid.cell == Cell::Character && source.hints.room != Some(Room::Fit);
    let rows = rows.skip_while(|row| is_loose && !has_symbols(row));
    let mut canvas = Canvas::new(board);
    let mut bottom = 0;
    for (y, row) in rows.enumerate() {
        for x in grid.live(row) {
            canvas.draw([y as i64, (x / scale.cell_width) as i64], 1);
            bottom = y + 1;
        }
    }
    let height = if is_loose { bottom } else { height };
    let extent = own.map_or([height, width], |own| [own.rows(), own.cols()]);
    canvas
        .centre(
            extent.map(|side| side as i64),
            room.or(own).unwrap_or(Size::MAX),
        )
        .map_err(|fault| source.refuse(table.text, Cause::Fault(fault)))?;
    reading.extent = own.or(found);
    reading.is_counted = table.size.is_some();
    reading.has_text_inside = table.border == Border::Brackets || table.texts().next().is_some();
    if own.is_none() {
        reading.note_missing_size(source);
    }
    Ok(reading)
}
