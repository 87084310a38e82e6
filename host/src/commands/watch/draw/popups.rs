//! Draws what covers the board: the keys and the pattern picker.

use life_nostd::Board;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Text;
use ratatui::widgets::{
    Block, Clear, List, ListState, Padding, Paragraph, StatefulWidget, Widget, Wrap,
};
use unicode_width::UnicodeWidthStr;

use super::typed;
use crate::analysis::catalogue::{self, NotFound};
use crate::analysis::excerpt;
use crate::commands::watch::editor::Picker;
use crate::commands::watch::help;
use crate::commands::watch::view::Zoom;
use crate::report::catalogue::about;
use crate::report::{Words, glyphs, tr};

/// Draws an empty box in the middle of `area`, and returns its inside.
fn popup(buffer: &mut Buffer, area: Rect, title: String, width: usize, height: usize) -> Rect {
    let length = |inside: usize, frame| Constraint::Length(inside.min(1000) as u16 + frame);
    let area = area.centered(length(width, 4), length(height, 2));
    let block = Block::bordered()
        .title(typed::with_cursor(title))
        .padding(Padding::horizontal(1));
    let inside = block.inner(area);
    Clear.render(area, buffer);
    block.render(area, buffer);
    inside
}

pub fn help(buffer: &mut Buffer, page: usize, area: Rect) {
    let pages = help::pages(area);
    // The box is the same for every page.
    let width = pages.iter().flatten().map(|line| line.width()).max();
    let title = tr!(" Keys ", " Teclas ");
    let inside = popup(buffer, area, title, width.unwrap_or(0), pages[0].len());
    let lines = &pages[page.min(pages.len() - 1)];
    Text::from_iter(lines.iter().map(String::as_str)).render(inside, buffer);
}

pub fn picker(buffer: &mut Buffer, picker: &Picker, area: Rect) {
    let filter = typed::marked(&picker.filter);
    let title = tr!(" Pattern: {filter} ", " Padrão: {filter} ");
    let inside = popup(buffer, area, title, 72, 17);
    let matches = Picker::matches(picker.filter.text());
    let Some(entry) = matches.get(picker.chosen) else {
        return paragraph(no_match(picker.filter.text())).render(inside, buffer);
    };
    let [left, right] =
        Layout::horizontal([Constraint::Length(22), Constraint::Fill(1)]).areas(inside);
    let [caption, picture] =
        Layout::vertical([Constraint::Length(3), Constraint::Fill(1)]).areas(right);

    let names = matches.iter().map(|entry| entry.name.as_str());
    let list = List::new(names)
        .highlight_symbol("> ")
        .highlight_style(Style::new().bold());
    let mut state = ListState::default().with_selected(Some(picker.chosen));
    StatefulWidget::render(list, left, buffer, &mut state);

    let cells = entry.board(None).map(|board| {
        let bounds = board.bounds().expect("a pattern has live cells");
        excerpt::cut(&board, bounds)
    });
    match cells {
        Ok(cells) => {
            paragraph(format!("{}, {}", cells.size(), about(entry))).render(caption, buffer);
            preview(&cells, picture).render(picture, buffer);
        }
        Err(too_large) => paragraph(too_large.words()).render(right, buffer),
    }
}

fn paragraph(text: String) -> Paragraph<'static> {
    Paragraph::new(text).wrap(Wrap { trim: true })
}

fn no_match(filter: &str) -> String {
    match catalogue::find(filter) {
        Err(NotFound::Malformed(malformed)) => malformed.words(),
        Err(NotFound::Unknown(Some(near))) => tr!(
            "No pattern matches. Did you mean '{near}'?",
            "Nenhum padrão corresponde. Você quis dizer '{near}'?"
        ),
        _ => tr!("No pattern matches.", "Nenhum padrão corresponde."),
    }
}

/// The cells, as large as the area allows.
fn preview(cells: &Board, area: Rect) -> Text<'static> {
    let zoom = Zoom::fitting(cells.size(), area.width, area.height);
    Text::from_iter(glyphs::lines(cells, zoom)).yellow()
}
