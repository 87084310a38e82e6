//! A line of text that the player is typing. `tui_input` edits it.

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::backend::crossterm::EventHandler;

/// In bytes. No path is longer.
pub const MAX_LINE: usize = 4096;

#[derive(Default)]
pub struct Line(tui_input::Input);

impl Line {
    /// The cursor is at its end.
    pub fn new(text: String) -> Self {
        Self(text.into())
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// The text before the cursor, and the rest.
    pub fn halves(&self) -> (&str, &str) {
        let text = self.text();
        let place = text.char_indices().nth(self.0.cursor());
        text.split_at(place.map_or(text.len(), |(place, _)| place))
    }

    /// Says whether the key has changed the text.
    pub fn edit(&mut self, key: KeyEvent) -> bool {
        if let KeyCode::Char(character) = key.code
            && key.modifiers.is_empty()
            && (character.is_control() || self.text().len() >= MAX_LINE)
        {
            return false;
        }
        let change = self.0.handle_event(&Event::Key(key));
        change.is_some_and(|change| change.value)
    }
}
