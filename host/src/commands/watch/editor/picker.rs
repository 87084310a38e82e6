//! Chooses a built-in pattern, from a list that shrinks as one types.

use crossterm::event::KeyCode;
use life_nostd::Pattern;

use super::prompt::edit_line;
use crate::commands::watch::ascii;
use crate::commands::watch::stamp::Stamp;
use crate::report::language;

#[derive(Default)]
pub struct Picker {
    pub filter: String,
    /// A place among the `matches`.
    pub chosen: usize,
}

impl Picker {
    /// Places in the list of patterns. Names that start with the filter come
    /// first, then other names that have it, then descriptions that have it.
    pub fn matches(&self) -> Vec<usize> {
        let simplified = |text: &str| ascii::fold(text).to_lowercase().replace('-', " ");
        let filter = simplified(self.filter.trim());
        let rank = |pattern: &Pattern| match simplified(pattern.name()).find(&filter) {
            Some(0) => Some(0),
            Some(_) => Some(1),
            None => {
                let about = simplified(&language().about(pattern).to_string());
                about.contains(&filter).then_some(2)
            }
        };
        let mut ranked: Vec<(u8, usize)> = (Pattern::all().iter().enumerate())
            .filter_map(|(index, pattern)| Some((rank(pattern)?, index)))
            .collect();
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, index)| index).collect()
    }

    pub fn stamp(&self) -> Option<Stamp> {
        let index = *self.matches().get(self.chosen)?;
        Some(Stamp::built_in(index as isize))
    }

    pub fn key(&mut self, code: KeyCode) {
        match code {
            KeyCode::Up => self.chosen = self.chosen.saturating_sub(1),
            KeyCode::Down if self.chosen + 1 < self.matches().len() => self.chosen += 1,
            KeyCode::Char(_) | KeyCode::Backspace => {
                edit_line(&mut self.filter, code);
                self.chosen = 0;
            }
            _ => {}
        }
    }
}
