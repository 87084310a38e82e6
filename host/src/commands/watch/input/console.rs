//! The keys of the Windows console, which gives events and not bytes.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::Input;

pub fn from_console(event: Event) -> Option<Input> {
    const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
    let Event::Key(key) = event else {
        return Some(Input::Event(event));
    };
    match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        _ if key.is_release() => None,
        (KeyCode::Char('c' | 'C'), KeyModifiers::CONTROL) => Some(Input::Interrupt),
        (KeyCode::Char(_), KeyModifiers::CONTROL | KeyModifiers::ALT) => None,
        // Where AltGr and a key type no character, the key's own is reported.
        (KeyCode::Char(character), ALT_GR) if character.is_ascii_alphanumeric() => None,
        _ => Some(Input::Event(Event::Key(KeyEvent::new(
            key.code,
            key.modifiers,
        )))),
    }
}
