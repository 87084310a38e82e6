//! `watch` with no terminal. This file has what the tests share.

mod earlier;
mod editing;
mod input;
mod no_loss;
mod playing;
mod screen;

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};
use life_nostd::{Board, Pattern, Size};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::draw::{Look, draw};
use super::editor::{Editor, Request};
use super::game::Game;
use super::input::{Input, gather};
use super::session::Session;
use crate::commands::guard::SharedJournal;
use crate::files::save::{Saved, Saver};

fn editor_of(board: Board, screen: Rect) -> Editor {
    Editor::new(Game::new(board, SharedJournal::default()), screen)
}

/// As if the board had been opened from the file `game`.
fn session_of(editor: Editor) -> Session {
    Session::new(editor, Saver::new("game".as_ref(), None))
}

fn save(editor: &mut Editor, file: &str) {
    let saved = Saved {
        path: file.into(),
        loss: None,
        spared: None,
        is_stream: false,
    };
    editor.game.save(|_| Ok(saved)).unwrap();
}

fn empty(rows: usize, cols: usize, width: u16, height: u16) -> Editor {
    let board = Board::new(Size::new(rows, cols).unwrap());
    editor_of(board, Rect::new(0, 0, width, height))
}

fn playing(pattern: &str) -> Editor {
    let mut board = Board::new(Size::ZERO);
    Pattern::find(pattern)
        .unwrap()
        .load(&mut board, None)
        .unwrap();
    editor_of(board, Rect::new(0, 0, 80, 24))
}

fn event(key: char) -> Event {
    Event::Key(KeyEvent::from(match key {
        '\n' | '\r' => KeyCode::Enter,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '⇟' => KeyCode::PageDown,
        '⇱' => KeyCode::Home,
        '⌦' => KeyCode::Delete,
        '⎋' => KeyCode::Esc,
        _ => KeyCode::Char(key),
    }))
}

fn press(editor: &mut Editor, keys: &str) -> Option<Request> {
    (keys.chars()).fold(None, |_, key| editor.handle(event(key)))
}

/// Sends the keys all at once, and waits until they have been run.
fn send(session: &mut Session, keys: &str) {
    let mut inputs = Vec::new();
    keys.chars().for_each(|key| gather(&mut inputs, event(key)));
    inputs.into_iter().for_each(|input| session.receive(input));
    session.work_for(Duration::MAX);
}

fn mouse(editor: &mut Editor, kind: MouseEventKind, column: u16, row: u16) {
    editor.handle(Event::Mouse(MouseEvent {
        kind,
        column,
        row,
        modifiers: KeyModifiers::NONE,
    }));
}

fn picture(editor: &Editor) -> String {
    picture_of(editor.game.board())
}

fn picture_of(board: &Board) -> String {
    let cells = crate::files::save::encode(board, life_nostd::Format::Cells);
    String::from_utf8(cells).unwrap().trim().replace('\n', " ")
}

const COLOUR: Look = Look {
    colour: true,
    ascii: false,
};

fn render(editor: &mut Editor, width: u16, height: u16, look: Look) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    editor.view.resize(buffer.area);
    editor.game.look_ahead();
    draw(&mut buffer, editor, look);
    buffer
}

fn text(buffer: &Buffer) -> String {
    buffer.content.iter().map(|cell| cell.symbol()).collect()
}

fn screen(editor: &mut Editor) -> String {
    text(&render(editor, 80, 24, COLOUR))
}

/// A player whose board is drawn as `picture` draws it, with the cursor at the top left.
fn drawn(picture: &str) -> Editor {
    let rows: Vec<&str> = picture.split(' ').collect();
    let mut board = Board::new(Size::new(rows.len(), rows[0].len()).unwrap());
    for (row, cells) in rows.iter().enumerate() {
        (cells.match_indices('O')).for_each(|(col, _)| board.set(row, col, true));
    }
    let mut editor = editor_of(board, Rect::new(0, 0, 80, 24));
    editor.view.point_at((0, 0));
    editor
}
