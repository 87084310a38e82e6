//! Draws the board: its border, its cells and the cursor.

use life_nostd::Board;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

use crate::commands::watch::editor::{Editor, Mode};
use crate::commands::watch::view::Zoom;
use crate::report::glyphs::glyph;
use crate::report::tr;

pub fn border(buffer: &mut Buffer, editor: &Editor, stage: Rect) {
    let view = &editor.view;
    let size = editor.game.board().size();
    let (top, left) = view.corner();
    let (rows, cols) = view.span();
    let mut part = String::new();
    if rows < size.rows() {
        let (first, last) = (top + 1, top + rows);
        let all = size.rows();
        part += &tr!(
            " rows {first}-{last} of {all} ",
            " linhas {first}-{last} de {all} "
        );
    }
    if cols < size.cols() {
        let (first, last) = (left + 1, left + cols);
        let all = size.cols();
        part += &tr!(
            " cols {first}-{last} of {all} ",
            " colunas {first}-{last} de {all} "
        );
    }
    let cursor = format!(" {},{} ", view.cursor().0 + 1, view.cursor().1 + 1);
    let block = Block::bordered().border_style(Color::DarkGray).title(part);
    let block = block.title_bottom(Line::from(cursor).right_aligned());
    let area = view.window().outer(Margin::new(1, 1)).intersection(stage);
    block.render(area, buffer);
}

/// Returns where the terminal's own cursor should be, if it is to be seen.
pub fn cells(buffer: &mut Buffer, editor: &Editor, show_deaths: bool) -> Option<Position> {
    let Editor { game, view, .. } = editor;
    let window = view.window().intersection(buffer.area);
    let zoom = view.zoom();
    let mut shown = game.board().clone();
    let mut held = game.board().clone();
    held.clear();
    if let Some(stamp) = editor.stamp() {
        stamp.draw(&mut shown, view.cursor());
        stamp.draw(&mut held, view.cursor());
    }
    let selection = editor.selection();

    let has_cursor = matches!(editor.mode, Mode::Normal | Mode::Selecting(_)) && !editor.playing;
    let mut cursor = None;
    let (rows, cols) = zoom.cells();
    for (y, top) in (window.top()..window.bottom()).zip((view.corner().0..).step_by(rows)) {
        let xs = (window.left()..window.right()).step_by(zoom.glyph_width());
        for (x, left) in xs.zip((view.corner().1..).step_by(cols)) {
            let inside = || zoom.glyph_cells((top, left));
            let gained =
                |new: &Board, old: &Board| inside().any(|(r, c)| new.get(r, c) && !old.get(r, c));
            let selected = selection.is_some_and(|region| inside().any(|c| region.contains(c)));
            let (text, colour) = match glyph(&shown, zoom, (top, left)) {
                Some(text) if selected => (text, Color::Cyan),
                None if selected => ('░', Color::Blue),
                Some(text) if inside().any(|(r, c)| held.get(r, c)) => (text, Color::Yellow),
                Some(text) if gained(game.board(), game.before()) => (text, Color::Green),
                Some(text) => (text, Color::Reset),
                None if show_deaths && gained(game.before(), game.board()) => ('·', Color::Red),
                None => (' ', Color::Reset),
            };
            let text = text.to_string().repeat(zoom.glyph_width());
            buffer.set_string(x, y, &text, colour);

            if has_cursor && inside().any(|cell| cell == view.cursor()) {
                cursor = mark_cursor(buffer, zoom, Position::new(x, y), shown.get(top, left));
            }
        }
    }
    cursor
}

fn mark_cursor(buffer: &mut Buffer, zoom: Zoom, at: Position, alive: bool) -> Option<Position> {
    if zoom != Zoom::Square {
        // A mark would hide the glyph's other cells; the terminal's cursor does not.
        return Some(at);
    }
    let style = Style::new().yellow();
    let style = if alive { style.reversed() } else { style };
    buffer.set_string(at.x, at.y, "[]", style);
    None
}
