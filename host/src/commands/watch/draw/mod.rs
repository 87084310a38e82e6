//! Draws the player. Nothing here changes it.

mod board;
mod lines;
mod plot;
mod popups;
mod typed;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Color;

use super::editor::{Editor, Mode};
use crate::report::ascii;

/// What the terminal can show.
#[derive(Clone, Copy)]
pub struct Look {
    pub colour: bool,
    pub ascii: bool,
}

/// Returns where the terminal's own cursor should be, if it is to be seen.
pub fn draw(buffer: &mut Buffer, editor: &Editor, look: Look) -> Option<Position> {
    let panels = editor.view.panels();
    board::border(buffer, editor, panels.stage);
    let cursor = board::cells(buffer, editor, look.colour);
    plot::plot(buffer, editor, panels.plot);
    match &editor.mode {
        &Mode::Help(page) => popups::help(buffer, page, panels.above_status()),
        Mode::Picking(picker) => popups::picker(buffer, picker, panels.above_status()),
        _ => {}
    }
    let top = lines::bottom(buffer, editor, &panels);

    for cell in &mut buffer.content {
        if !look.colour {
            cell.fg = Color::Reset;
        }
        if look.ascii && !cell.symbol().is_ascii() {
            let first = cell.symbol().chars().next();
            cell.set_char(first.map_or('?', ascii::nearest));
        }
    }
    cursor.filter(|cursor| cursor.y < top)
}
