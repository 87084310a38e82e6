//! A line that the player types: a path, a rule, a size or a generation.

use crossterm::event::KeyCode;

use super::line::MAX_LINE;
use super::{Editor, Mode, Request};
use crate::report::{language, tr};

/// It leaves room to count the steps that follow.
const MAX_GENERATION: u64 = 10_u64.pow(18);

#[derive(Clone, Copy)]
pub enum Topic {
    SavePath,
    StampPath,
    Rule,
    Size,
    Generation,
}

impl Editor {
    /// Enter has been pressed.
    pub(super) fn answer(&mut self, topic: Topic, line: String) -> Option<Request> {
        self.mode = Mode::Normal;
        let changed = match topic {
            Topic::SavePath => return Some(Request::SaveAndQuit(Some(line))),
            Topic::StampPath => return Some(Request::ReadFile(line)),
            Topic::Rule => (line.trim().parse())
                .map(|rule| _ = self.game.draw(|board| board.set_rule(rule)))
                .map_err(|error| language().rule_error(error).to_string()),
            Topic::Size => (line.parse())
                .map(|size| self.ask_to_resize(size))
                .map_err(|error| language().size_error(error).to_string()),
            Topic::Generation => (line.trim().parse().ok())
                .filter(|&generation| generation <= MAX_GENERATION)
                .map(|generation| self.go_to_generation(generation))
                .ok_or(tr!(
                    "expected a generation in digits, from 0 to 10^18",
                    "esperava uma geração em algarismos, de 0 a 10^18"
                )),
        };
        if let Err(cause) = changed {
            self.say(tr!("Not changed: {cause}.", "Nada mudou: {cause}."));
        }
        None
    }

    /// A prompt takes the first line, and still waits for Enter. Anywhere else,
    /// the text should be a pattern.
    pub(super) fn paste(&mut self, text: String) -> Option<Request> {
        self.message = None;
        let first_line = text.trim().split(['\r', '\n']).next().unwrap_or_default();
        let keys = first_line
            .chars()
            .take(MAX_LINE)
            .map(|key| KeyCode::Char(key).into());
        match &mut self.mode {
            Mode::Typing(_, line) => keys.for_each(|key| _ = line.edit(key)),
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
