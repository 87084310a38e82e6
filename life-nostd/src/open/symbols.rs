//! The symbols that a picture is drawn in, and which of them is alive.

use core::ops::Deref;

const LIGHT: &str = ".-_~·∙□▢◻◽⬜☐▫○◯⚪░";
const HEAVY: &str = "*#Xx@1+&%■◼◾⬛☒▪●•⚫█▓★";

pub fn is_light(symbol: char) -> bool {
    LIGHT.contains(symbol)
}

/// Whether people draw cells with it.
pub fn is_usual(symbol: char) -> bool {
    is_light(symbol) || HEAVY.contains(symbol) || matches!(symbol, 'O' | 'o')
}

/// The first three different symbols. Three are one too many for a picture.
#[derive(Clone, Default)]
pub struct Symbols(heapless::Vec<char, 3>);

impl Symbols {
    pub fn are_among(&self, allowed: &str) -> bool {
        self.iter().all(|&symbol| allowed.contains(symbol))
    }

    /// A light symbol is dead, and so is `0` beside a heavy one.
    pub fn may_be_alive(&self) -> Self {
        let is_zero_dead = self
            .iter()
            .all(|&symbol| symbol == '0' || HEAVY.contains(symbol));
        let is_dead = |symbol| is_light(symbol) || (symbol == '0' && is_zero_dead);
        self.iter()
            .copied()
            .filter(|&symbol| !is_dead(symbol))
            .collect()
    }
}

impl Deref for Symbols {
    type Target = [char];

    fn deref(&self) -> &[char] {
        &self.0
    }
}

impl FromIterator<char> for Symbols {
    fn from_iter<I: IntoIterator<Item = char>>(symbols: I) -> Self {
        let mut found = heapless::Vec::new();
        for symbol in symbols {
            if !found.contains(&symbol) && found.push(symbol).is_err() {
                break;
            }
        }
        Self(found)
    }
}

/// Whether no two differ.
pub fn are_alike<T: PartialEq>(mut values: impl Iterator<Item = T>) -> bool {
    values
        .next()
        .is_none_or(|first| values.all(|value| value == first))
}
