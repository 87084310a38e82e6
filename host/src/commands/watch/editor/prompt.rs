//! A line that the player types: a path, a rule or a size.

use crossterm::event::KeyCode;

use super::{Editor, Mode, Request};
use crate::commands::watch::message::Message;

/// In bytes. No path is longer.
pub const MAX_LINE: usize = 4096;

#[derive(Clone, Copy)]
pub enum Topic {
    SavePath,
    StampPath,
    Rule,
    Size,
}

pub struct Prompt {
    pub topic: Topic,
    pub line: String,
}

impl Prompt {
    pub fn new(topic: Topic) -> Self {
        let line = String::new();
        Self { topic, line }
    }

    pub fn key(&mut self, code: KeyCode) {
        edit_line(&mut self.line, code);
    }
}

pub(super) fn edit_line(line: &mut String, code: KeyCode) {
    match code {
        KeyCode::Char(c) if !c.is_control() && line.len() < MAX_LINE => line.push(c),
        KeyCode::Backspace => _ = line.pop(),
        _ => {}
    }
}

impl Editor {
    /// Enter has been pressed.
    pub(super) fn answer(&mut self) -> Option<Request> {
        let (topic, line) = match &self.mode {
            Mode::Typing(Prompt { topic, line }) if !line.is_empty() => (*topic, line.clone()),
            _ => return None,
        };
        self.mode = Mode::Normal;
        match topic {
            Topic::SavePath => return Some(Request::SaveAs(line)),
            Topic::StampPath => return Some(Request::ReadFile(line)),
            Topic::Rule => match line.trim().parse() {
                Ok(rule) => _ = self.game.edit(false, |board| board.set_rule(rule)),
                Err(error) => self.message = Some(Message::BadRule(error)),
            },
            Topic::Size => match line.parse() {
                Ok(size) => self.ask_to_resize(size),
                Err(error) => self.message = Some(Message::BadSize(error)),
            },
        }
        None
    }

    /// A prompt takes the first line, and still waits for Enter. Anywhere else,
    /// the text should be a pattern.
    pub(super) fn paste(&mut self, text: String) -> Option<Request> {
        self.message = None;
        let first_line = text.trim().split(['\r', '\n']).next().unwrap_or_default();
        let keys = first_line.chars().take(MAX_LINE).map(KeyCode::Char);
        match &mut self.mode {
            Mode::Typing(prompt) => keys.for_each(|key| prompt.key(key)),
            Mode::Picking(picker) => keys.for_each(|key| picker.key(key)),
            Mode::Asking(_) | Mode::Help(_) => {
                self.mode = Mode::Normal;
                return Some(Request::ReadPaste(text));
            }
            _ => return Some(Request::ReadPaste(text)),
        }
        None
    }
}
