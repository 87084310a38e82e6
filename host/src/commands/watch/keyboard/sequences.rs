//! From a terminal's bytes to events. `terminput` knows what each sequence means, and
//! this file only decides when to stop waiting for the rest of one.
//!
//! A slow line can tear a sequence anywhere, and some never end: Alt-[ is the start of
//! one. So what is unfinished is held for as long as it takes, and the next bytes decide.
//! They finish it, or else it is dropped. None of it is ever run as keys.

use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use super::Heard;

const ESC: u8 = 0x1B;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// ESC and a letter are Alt and that letter if they come closer than this.
const ALT_GAP: Duration = Duration::from_millis(50);

/// After this silence an ESC is the Esc key, a paste has stalled, and what comes next
/// may be a new key.
const PAUSE: Duration = Duration::from_millis(350);

/// The same for a character after the start of a paste, where any character could belong.
const LONG_PAUSE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Parser {
    unfinished: Vec<u8>,
    /// What the game is to hear if nothing more comes.
    owed: Option<Heard>,
}

impl Parser {
    /// How long to wait for more bytes before calling [`stop_waiting`](Self::stop_waiting).
    pub fn patience(&self) -> Option<Duration> {
        self.owed.is_some().then_some(PAUSE)
    }

    /// What is unfinished stays held, in case the rest is only very late.
    pub fn stop_waiting(&mut self) -> Option<Heard> {
        self.owed.take()
    }

    /// Takes bytes that came together, after this `pause`.
    pub fn hear(&mut self, bytes: &[u8], pause: Duration) -> Vec<Heard> {
        let mut events = Vec::new();
        if !self.goes_on_with(bytes, pause) {
            events.extend(self.start_anew());
        }
        for &byte in bytes {
            if [ESC, CTRL_C].contains(&byte) && !self.is_in_paste() {
                events.extend(self.start_anew());
            }
            events.extend(self.add(byte));
        }
        // In a paste, a Ctrl-C with nothing after it was typed.
        if self.is_in_paste() && bytes.ends_with(&[CTRL_C]) {
            self.unfinished.clear();
            events.extend(self.add(CTRL_C));
        }
        events
    }

    fn is_in_paste(&self) -> bool {
        self.unfinished.starts_with(PASTE_START)
    }

    fn goes_on_with(&self, bytes: &[u8], pause: Duration) -> bool {
        match (&self.unfinished[..], bytes) {
            ([ESC], [b'[' | b'O', ..]) => true,
            ([ESC], _) => pause < ALT_GAP,
            _ if pause < PAUSE => true,
            _ if self.is_in_paste() => !is_key_after_paste(bytes, pause),
            (start, [next, ..]) => {
                terminput::Event::parse_from(&[start, &[*next]].concat()).is_ok()
            }
            (_, []) => true,
        }
    }

    fn start_anew(&mut self) -> Option<Heard> {
        self.unfinished.clear();
        self.stop_waiting()
    }

    /// A sequence that means nothing here becomes a key that does nothing.
    fn add(&mut self, byte: u8) -> Option<Heard> {
        self.unfinished.push(byte);
        if self.unfinished == [ESC] {
            self.owed = Some(Heard::Event(key(KeyCode::Esc)));
            return None;
        }
        let event = match terminput::Event::parse_from(&self.unfinished) {
            Ok(Some(event)) => terminput_crossterm::to_crossterm(event).ok(),
            parsed if needs_more(&self.unfinished, parsed.is_ok()) => {
                self.owed = self.is_in_paste().then_some(Heard::StalledPaste);
                return None;
            }
            _ => None,
        };
        self.unfinished.clear();
        self.owed = None;
        Some(Heard::Event(event.unwrap_or(key(KeyCode::Null))))
    }
}

fn key(code: KeyCode) -> Event {
    Event::Key(code.into())
}

/// Where a sequence ends, by the standard. The library gives up on an unknown one too
/// soon or too late.
fn needs_more(bytes: &[u8], library_needs_more: bool) -> bool {
    match bytes {
        _ if bytes.starts_with(PASTE_START) => true,
        // An old kind of mouse report, and the Linux console's F1 to F5, go on past their end.
        [ESC, b'[', b'M' | b'[', ..] => library_needs_more,
        [ESC, b'[' | b'O', .., last] => (b' '..=b'?').contains(last),
        _ => library_needs_more,
    }
}

/// Whether these bytes are a key, and not more of a paste that has stalled.
fn is_key_after_paste(bytes: &[u8], pause: Duration) -> bool {
    let is_one_character = str::from_utf8(bytes).is_ok_and(|text| text.chars().count() == 1);
    match bytes {
        [ESC] => true,
        [ESC, ..] => !bytes.starts_with(PASTE_END) && !PASTE_END.starts_with(bytes),
        _ => is_one_character && pause >= LONG_PAUSE,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    /// The events of these pieces, each of which comes after a pause of so many milliseconds.
    fn heard<'a>(pieces: impl IntoIterator<Item = &'a [u8]>, millis: u64) -> Vec<Event> {
        let pause = Duration::from_millis(millis);
        let mut parser = Parser::default();
        let mut events = Vec::new();
        for piece in pieces {
            if parser.patience().is_some_and(|patience| patience <= pause) {
                events.extend(parser.stop_waiting());
            }
            events.extend(parser.hear(piece, pause));
        }
        let event = |heard| match heard {
            Heard::Event(event) => Some(event),
            Heard::StalledPaste => None,
        };
        events.into_iter().filter_map(event).collect()
    }

    fn letter(letter: char) -> Event {
        key(KeyCode::Char(letter))
    }

    fn chord(letter: char, modifiers: KeyModifiers) -> Event {
        Event::Key(KeyEvent::new(KeyCode::Char(letter), modifiers))
    }

    fn samples() -> [(&'static [u8], Event); 12] {
        let click = crossterm::event::MouseEvent {
            kind: crossterm::event::MouseEventKind::Down(crossterm::event::MouseButton::Left),
            column: 26,
            row: 3,
            modifiers: KeyModifiers::NONE,
        };
        let nothing = || key(KeyCode::Null);
        [
            (b"\x1b[B", key(KeyCode::Down)),
            (b"\x1bOB", key(KeyCode::Down)),
            (b"\x1b[6~", key(KeyCode::PageDown)),
            (b"\x1b[[E", key(KeyCode::F(5))),
            (b"\x1b[<0;27;4M", Event::Mouse(click)),
            (b"\x1b[M ;$", Event::Mouse(click)),
            ("ç".as_bytes(), letter('ç')),
            (b"\x1b[200~bo$2bo\x1b[201~", Event::Paste("bo$2bo".into())),
            // Keypad 5, keypad Enter, and two answers to questions that we did not ask.
            (b"\x1b[E", nothing()),
            (b"\x1bOM", nothing()),
            (b"\x1b[>0;95;0c", nothing()),
            (b"\x1b[?2026;0$y", nothing()),
        ]
    }

    #[test]
    fn a_sequence_is_one_event_wherever_it_is_torn() {
        for (bytes, event) in samples() {
            let expected = [event, letter('s')];
            for millis in [0, 30, 300] {
                for place in 1..bytes.len() {
                    let (start, rest) = bytes.split_at(place);
                    assert_eq!(heard([start, rest, b"s"], millis), expected, "{start:?}");
                }
                let one_by_one = bytes.chunks(1).chain([&b"s"[..]]);
                assert_eq!(heard(one_by_one, millis), expected);
            }
        }
    }

    #[test]
    fn the_rest_of_a_sequence_is_no_keys_however_late_it_is() {
        for (bytes, event) in samples().into_iter().filter(|it| it.0[0] == ESC) {
            let (start, rest) = bytes.split_at(1);
            assert_eq!(heard([start, rest], 9000), [key(KeyCode::Esc), event]);
        }
        assert_eq!(heard([&b"\x1b["[..], b"B"], 9000), [key(KeyCode::Down)]);
        let paste = [PASTE_START, b"bo$", b"2bo", PASTE_END];
        assert_eq!(heard(paste, 9000), [Event::Paste("bo$2bo".into())]);
        let paste = [PASTE_START, b"c", b"n", PASTE_END];
        assert_eq!(heard(paste, 1500), [Event::Paste("cn".into())]);
    }

    #[test]
    fn after_any_unfinished_sequence_ctrl_c_is_heard_at_once() {
        for (bytes, _) in samples() {
            for place in 1..bytes.len() {
                let events = heard([&bytes[..place], &[CTRL_C]], 0);
                assert_eq!(events.last(), Some(&chord('c', KeyModifiers::CONTROL)));
            }
        }
    }

    #[test]
    fn a_key_after_a_pause_ends_what_never_ended() {
        for start in [&b"\x1b["[..], b"\x1bO", b"\x1b[1;", b"\x1b[200~cn", b"\xE7"] {
            assert_eq!(heard([start, b"s"], 2000), [letter('s')], "{start:?}");
            assert_eq!(heard([start, b"\x1b[B"], 600), [key(KeyCode::Down)]);
        }
    }

    #[test]
    fn esc_and_a_letter_are_two_keys_unless_they_come_together() {
        let pieces = [&b"\x1b"[..], b"c"];
        assert_eq!(heard(pieces, 5), [chord('c', KeyModifiers::ALT)]);
        for millis in [100, 1000] {
            assert_eq!(heard(pieces, millis), [key(KeyCode::Esc), letter('c')]);
        }
    }
}
