//! Chooses a pattern from the catalogue, in a list that shrinks as one types.

use crossterm::event::{KeyCode, KeyEvent};

use super::line::Line;
use crate::analysis::catalogue::{self, Entry, letters};
use crate::report::catalogue::about;

#[derive(Default)]
pub struct Picker {
    pub filter: Line,
    /// A place among the `matches`.
    pub chosen: usize,
}

impl Picker {
    /// What `--pattern` would take comes first. Then come the names that start
    /// with the filter, the names that have it, and the descriptions that have it.
    pub fn matches(filter: &str) -> Vec<Entry> {
        let exact = catalogue::find(filter).ok();
        let filter = letters(filter);
        let rank = |entry: &Entry| {
            let places = entry.names().filter_map(|name| letters(name).find(&filter));
            let in_name = places.min().map(|place| place.min(1));
            in_name.or_else(|| letters(&about(entry)).contains(&filter).then_some(2))
        };
        let is_exact = |entry: &Entry| exact.as_ref().is_some_and(|it| it.name == entry.name);
        let mut others = catalogue::all();
        others.retain(|entry| rank(entry).is_some() && !is_exact(entry));
        others.sort_by_cached_key(rank);
        exact.into_iter().chain(others).collect()
    }

    pub fn entry(&self) -> Option<Entry> {
        Self::matches(self.filter.text())
            .into_iter()
            .nth(self.chosen)
    }

    pub fn key(&mut self, key: KeyEvent) {
        match key.code {
            KeyCode::Up => self.chosen = self.chosen.saturating_sub(1),
            KeyCode::Down if self.chosen + 1 < Self::matches(self.filter.text()).len() => {
                self.chosen += 1;
            }
            _ if self.filter.edit(key) => self.chosen = 0,
            _ => {}
        }
    }
}
