//! From the keyboard's events to what the player meant.
//!
//! Characters that come close together are a burst. A script sends its keys like
//! that, and so does a terminal that does not mark a paste. A burst is a paste if
//! it opens as a board or has several lines. A wrong guess loses no work.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use itertools::Itertools;

use super::keyboard::{Heard, Keyboard, is_ctrl_c};
use crate::files::open;

/// The silence that ends a burst.
const GAP: Duration = Duration::from_millis(20);

/// The same after several lines, as a paste comes in pieces on a slow line.
const LONG_GAP: Duration = Duration::from_millis(400);

/// A key that is held down is run this often, though its burst goes on.
const LONGEST_READ: Duration = Duration::from_millis(100);

#[derive(Debug, PartialEq)]
pub enum Input {
    Burst(String),
    Event(Event),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-Z.
    Suspend,
    #[cfg(unix)]
    StalledPaste,
}

/// Waits at most this long for input, and returns what came together.
pub fn read(keyboard: &Keyboard, wait: Duration) -> io::Result<Vec<Input>> {
    let mut inputs = Vec::new();
    let mut next = keyboard.next(wait)?;
    let start = Instant::now();
    while let Some(heard) = next {
        match heard {
            Heard::Event(event) => gather(&mut inputs, event),
            #[cfg(unix)]
            Heard::StalledPaste => inputs.push(Input::StalledPaste),
        }
        let has_time = start.elapsed() < LONGEST_READ;
        let gap = match inputs.last() {
            Some(Input::Burst(text)) if has_several_lines(text) => LONG_GAP,
            _ if !has_time => break,
            Some(Input::Burst(_)) => GAP,
            _ => Duration::ZERO,
        };
        next = keyboard.next(gap)?;
    }
    Ok(inputs)
}

/// Adds an event to those that came with it.
pub fn gather(inputs: &mut Vec<Input>, event: Event) {
    const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
    let Event::Key(key) = event else {
        return inputs.push(Input::Event(event));
    };
    let character = match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        _ if is_ctrl_c(key) => return inputs.push(Input::Interrupt),
        (KeyCode::Char('z' | 'Z'), KeyModifiers::CONTROL) => return inputs.push(Input::Suspend),
        (KeyCode::Char('h'), KeyModifiers::CONTROL) => {
            return inputs.push(Input::Event(Event::Key(KeyCode::Backspace.into())));
        }
        (KeyCode::Char('j'), KeyModifiers::CONTROL) => '\n',
        (KeyCode::Enter, KeyModifiers::NONE) => '\r',
        (KeyCode::Tab, KeyModifiers::NONE) => '\t',
        (KeyCode::Char(character), KeyModifiers::NONE) => character,
        // Where AltGr and a key type no character, Windows reports the key's own.
        (KeyCode::Char(character), ALT_GR) if !character.is_ascii_alphanumeric() => character,
        (KeyCode::Char(_), ALT_GR) => return,
        _ => {
            return inputs.push(Input::Event(Event::Key(KeyEvent::new(
                key.code,
                key.modifiers,
            ))));
        }
    };
    match inputs.last_mut() {
        Some(Input::Burst(text)) => text.push(character),
        // The keypad's Enter is a line feed in tmux. Within a burst, one only ends a line.
        _ if character == '\n' => inputs.push(Input::Burst('\r'.into())),
        _ => inputs.push(Input::Burst(character.into())),
    }
}

fn has_several_lines(text: &str) -> bool {
    text.trim().contains(['\r', '\n'])
}

fn is_paste(text: &str, in_prompt: bool) -> bool {
    let is_board = || {
        let opened = open::text(text.as_bytes(), Default::default());
        opened.is_ok_and(|opened| opened.board.population() > 0)
    };
    // Any two keys can pass for a row of live and dead cells, as `+++ ` does.
    let symbols = text.chars().filter(|it| !it.is_whitespace()).unique();
    has_several_lines(text) || (!in_prompt && symbols.count() > 2 && is_board())
}

/// The input that has arrived, and has not been run yet.
#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<Input>,
    /// What is left of the burst that is being run.
    keys: VecDeque<char>,
}

impl Queue {
    pub fn push(&mut self, input: Input) {
        self.waiting.push_back(input);
    }

    pub fn pop(&mut self, in_prompt: bool) -> Option<Event> {
        while self.keys.is_empty() {
            match self.waiting.pop_front()? {
                Input::Burst(text) if is_paste(&text, in_prompt) => {
                    return Some(Event::Paste(text));
                }
                Input::Burst(text) => {
                    self.keys = text.chars().filter(|&key| key != '\n').collect();
                }
                Input::Event(event) => return Some(event),
                _ => {}
            }
        }
        Some(Event::Key(match self.keys.pop_front()? {
            '\r' => KeyCode::Enter.into(),
            character => KeyCode::Char(character).into(),
        }))
    }
}
