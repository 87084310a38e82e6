//! Tells keys from text, on a terminal that does not mark a paste.
//!
//! Characters that come close together are a burst, and are held until it ends.
//! If all are keys, as when a script sends `sss`, they are then run. If one is
//! not, the burst is text: none of it is run, and it becomes a paste. So is a
//! burst that opens a prompt, and gives it an unlikely [`Answer`].

use std::mem;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

use super::MAX_PASTE;
use super::answer::Answer;
use crate::commands::watch::editor::Role;

/// The silence that ends a burst of harmless keys.
const SHORT_GAP: Duration = Duration::from_millis(20);

/// The same, after one character that erases cells or is no key, and within an answer.
const CAREFUL_GAP: Duration = Duration::from_millis(80);

/// The same, if it had company. Text on a slow line comes in pieces.
const LONG_GAP: Duration = Duration::from_millis(400);

/// A key that is held down is run this often, though its burst goes on.
const MAX_HOLD: Duration = Duration::from_millis(100);

pub struct Burst {
    held: Vec<Event>,
    held_since: Instant,
    /// What is held, as text.
    text: String,
    last_key: Instant,
    characters: usize,
    /// Whether the next character would go into a prompt.
    in_prompt: bool,
    /// What is in that prompt, if the burst opened it.
    answer: Option<Answer>,
    erases: bool,
    undoes: bool,
    is_text: bool,
}

impl Burst {
    /// `in_prompt` says whether a line is being typed as it starts.
    pub fn new(now: Instant, in_prompt: bool) -> Self {
        Self {
            held: Vec::new(),
            held_since: now,
            text: String::new(),
            last_key: now,
            characters: 0,
            in_prompt,
            answer: None,
            erases: false,
            undoes: false,
            is_text: false,
        }
    }

    /// Whether this event could be the start of some text.
    pub fn starts_with(event: &Event) -> bool {
        character(event).is_some()
    }

    /// When the burst is over, unless another key comes.
    pub fn end(&self) -> Instant {
        let gap = match (self.erases || self.is_text, self.characters) {
            (false, _) if self.answer.as_ref().is_some_and(Answer::is_begun) => CAREFUL_GAP,
            (false, _) => SHORT_GAP,
            (true, 1) => CAREFUL_GAP,
            (true, _) => LONG_GAP,
        };
        self.last_key + gap
    }

    /// Returns any events that should wait no longer.
    pub fn push(&mut self, event: Event, now: Instant) -> Vec<Event> {
        if let Some(character) = character(&event) {
            self.note(character);
            self.last_key = now;
        } else if event == Event::Key(KeyCode::Esc.into()) {
            (self.in_prompt, self.answer) = (false, None);
        }
        if self.is_text && self.characters > 1 {
            return Vec::new();
        }
        self.held.push(event);
        if self.is_text || now < self.held_since + MAX_HOLD {
            return Vec::new();
        }
        self.held_since = now;
        self.text.clear();
        mem::take(&mut self.held)
    }

    fn note(&mut self, character: char) {
        let previous = self.text.chars().next_back().unwrap_or(' ');
        self.characters += 1;
        if self.text.len() < MAX_PASTE {
            self.text.push(character);
        }
        if self.is_text {
            return;
        }
        if self.in_prompt {
            self.is_text = (self.answer.as_mut()).is_some_and(|answer| !answer.push(character));
            if character == '\r' {
                (self.in_prompt, self.answer) = (false, None);
            }
            return;
        }
        // Many words have only keys in them, but `o` or `i` gives most of those away.
        let is_word = (character == 'o' && previous.is_alphabetic())
            || (previous == 'i' && character.is_alphabetic());
        // This is the one way out that rescues nothing.
        let gives_up_work = matches!(character, 'y' | 'Y') && (self.erases || self.undoes);
        match Role::of(character) {
            _ if is_word || gives_up_work => self.is_text = true,
            Role::Command => self.undoes |= character == 'b',
            Role::Erases => self.erases = true,
            Role::OpensPrompt => {
                (self.in_prompt, self.answer) = (true, Some(Answer::new(character)))
            }
            Role::None => self.is_text = true,
        }
    }

    /// The keys to run, or else one paste.
    pub fn finish(self) -> Vec<Event> {
        if self.is_text && self.characters > 1 {
            vec![Event::Paste(self.text)]
        } else {
            self.held
        }
    }
}

fn character(event: &Event) -> Option<char> {
    match event.as_key_event()?.code {
        KeyCode::Char(character) => Some(character),
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}
