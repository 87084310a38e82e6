//! Tells keys from text, on a terminal that does not mark a paste.
//!
//! Characters that come close together are a burst, and are held until it ends.
//! If a script could have sent them, as it would `sss` or `wother.txt`, they are
//! then run. Otherwise they become one paste. A wrong guess loses no work.

use std::mem;
use std::path::Path;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};
use life_nostd::{Rule, Size};

use super::MAX_PASTE;
use crate::commands::watch::editor::{KEYS, Picker};
use crate::files::save::extension;

/// The silence that ends a burst of keys.
const SHORT_GAP: Duration = Duration::from_millis(20);

/// The same for text, which comes in pieces on a slow line.
const LONG_GAP: Duration = Duration::from_millis(400);

/// A key that is held down is run this often, though its burst goes on.
const MAX_HOLD: Duration = Duration::from_millis(100);

enum Reading {
    Keys,
    /// A line for a prompt that the player opened before the burst.
    Line,
    /// The line so far, for a prompt that the burst opened with this key.
    Answer(char, String),
    Text,
}

pub struct Burst {
    reading: Reading,
    held: Vec<Event>,
    held_since: Instant,
    /// What is held, as text.
    text: String,
    last_key: Instant,
    takes_work_away: bool,
}

impl Burst {
    pub fn new(now: Instant, in_prompt: bool) -> Self {
        Self {
            reading: if in_prompt {
                Reading::Line
            } else {
                Reading::Keys
            },
            held: Vec::new(),
            held_since: now,
            text: String::new(),
            last_key: now,
            takes_work_away: false,
        }
    }

    /// Whether this event could be the start of some text.
    pub fn starts_with(event: &Event) -> bool {
        character(event).is_some()
    }

    /// One character alone is a person's slip.
    fn is_paste(&self) -> bool {
        matches!(self.reading, Reading::Text) && self.text.chars().nth(1).is_some()
    }

    /// When the burst is over, unless another key comes.
    pub fn end(&self) -> Instant {
        self.last_key + if self.is_paste() { LONG_GAP } else { SHORT_GAP }
    }

    /// Returns any events that should wait no longer.
    pub fn push(&mut self, event: Event, now: Instant) -> Vec<Event> {
        if let Some(character) = character(&event) {
            self.reading = self.read(character);
            self.last_key = now;
            if self.text.len() < MAX_PASTE {
                self.text.push(character);
            }
        } else if event == Event::Key(KeyCode::Esc.into()) && !self.is_paste() {
            self.reading = Reading::Keys;
        }
        if !self.is_paste() {
            self.held.push(event);
        }
        if matches!(self.reading, Reading::Text) || now < self.held_since + MAX_HOLD {
            return Vec::new();
        }
        self.held_since = now;
        self.text.clear();
        mem::take(&mut self.held)
    }

    fn read(&mut self, next: char) -> Reading {
        let follows_letter = self.text.ends_with(char::is_alphabetic);
        match (mem::replace(&mut self.reading, Reading::Text), next) {
            (Reading::Line, '\r') => Reading::Keys,
            (Reading::Line, _) => Reading::Line,
            (Reading::Answer(key, line), '\r') if is_answer(key, &line) => Reading::Keys,
            (Reading::Answer(key, mut line), _) if may_follow(key, &line, next) => {
                line.push(next);
                Reading::Answer(key, line)
            }
            (Reading::Answer(..) | Reading::Text, _) => Reading::Text,

            // Many words have only keys in them, but an `o` or an `i` gives most away.
            (_, 'o') if follows_letter => Reading::Text,
            _ if self.text.ends_with('i') && next.is_alphabetic() => Reading::Text,
            // `q` and `y` is the one way out that rescues nothing.
            (_, 'y' | 'Y') if self.takes_work_away => Reading::Text,
            _ if "/woLDg".contains(next) => Reading::Answer(next, String::new()),
            _ if KEYS.contains(next) => {
                self.takes_work_away |= "bcRX".contains(next);
                Reading::Keys
            }
            _ => Reading::Text,
        }
    }

    /// The keys to run, or else one paste.
    pub fn finish(self) -> Vec<Event> {
        match self.is_paste() {
            true => vec![Event::Paste(self.text)],
            false => self.held,
        }
    }
}

/// A script's answer is one word.
fn may_follow(key: char, line: &str, next: char) -> bool {
    match (key, next) {
        ('g', _) => next.is_ascii_digit(),
        // RLE such as `o$3o!` starts with the key `o`.
        ('o', '$') => !line.chars().all(|run| "0123456789bo".contains(run)),
        _ => !next.is_whitespace(),
    }
}

/// `wother.txt` and Enter is a save. `www.conwaylife.com` and Enter is not.
fn is_answer(key: char, line: &str) -> bool {
    let extension = extension(Path::new(line));
    match key {
        'w' => ["txt", "rle", "cells"].contains(&extension.as_str()),
        'o' => !extension.is_empty(),
        'L' => line.parse::<Rule>().is_ok(),
        'D' => line.parse::<Size>().is_ok(),
        'g' => !line.is_empty(),
        _ => !line.is_empty() && !Picker::matches(line).is_empty(),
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
