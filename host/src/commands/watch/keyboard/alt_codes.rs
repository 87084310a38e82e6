//! Windows tells when each key goes down and when it comes up. A character that is typed
//! as an Alt code only comes up, and the old console pastes some characters that way.

use crossterm::event::{KeyCode, KeyEvent};

/// The character keys that are down, the oldest first.
#[derive(Default)]
pub struct HeldKeys(Vec<char>);

impl HeldKeys {
    /// The key that this event types, if it types one.
    pub fn typed(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        let KeyCode::Char(character) = key.code else {
            return Some(key).filter(|key| !key.is_release());
        };
        let place = self.0.iter().position(|&held| held == character);
        if !key.is_release() {
            self.0.extend(place.is_none().then_some(character));
            return Some(key);
        }
        if self.0.is_empty() {
            return may_be_alt_code(character).then_some(key.code.into());
        }
        // A key comes up as another character if Shift has come up before it.
        self.0.remove(place.unwrap_or(0));
        None
    }
}

/// Other keys can also only come up: an accent that waits for its letter, or the V of a
/// Ctrl-V that the terminal took for itself. No keyboard needs an Alt code for a plain letter.
fn may_be_alt_code(character: char) -> bool {
    !character.is_ascii_alphanumeric() && !"´`^~¨".contains(character)
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEventKind, KeyModifiers};

    use super::*;

    /// In `events`, `+a` is a key going down and `-a` is one coming up.
    fn typed(events: &str) -> String {
        let mut held = HeldKeys::default();
        let keys = events.split(' ').filter_map(|event| {
            let kind = match event.starts_with('+') {
                true => KeyEventKind::Press,
                false => KeyEventKind::Release,
            };
            let code = KeyCode::Char(event.chars().last().unwrap());
            held.typed(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
        });
        keys.map(|key| key.code.as_char().unwrap()).collect()
    }

    #[test]
    fn an_alt_code_is_typed_and_no_other_key_is_typed_twice() {
        for (events, expected) in [
            ("+a -a -ç -ã +o -o", "ação"),
            ("+s +s +s -s -█", "sss█"),
            ("+a +b -a -b", "ab"),
            ("+? -/ -/", "?/"),
            ("-~ +ã -a", "ã"),
            ("+o -o -v", "o"),
        ] {
            assert_eq!(typed(events), expected, "{events}");
        }
    }
}
