//! Turns a terminal's bytes into keys, mouse events and pastes.
//!
//! The Down key is `ESC [ B`, and `B` alone is a command. So nothing in a sequence
//! may come out as a letter, even if it is unknown or arrives in pieces. crossterm
//! starts again at each pause, which is why this decoder is written by hand.

use std::mem;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

use super::paste::Paste;
use super::{ESCAPE_WAIT, Input, sequence};

/// Alt-[ and Alt-] look like the start of a sequence, which would take the keys
/// that follow. So any sequence is given up this long after its ESC.
const SEQUENCE_WAIT: Duration = Duration::from_millis(400);

const MAX_PARAMETERS: usize = 64;

/// The start of a sequence that means nothing here, however it goes on.
const UNKNOWN: &str = "[?";

#[derive(Default)]
enum State {
    #[default]
    Ground,
    /// After ESC.
    Escape,
    /// After an ESC that was taken for the Esc key. A sequence may still follow.
    LateEscape,
    /// After `ESC [` or `ESC O`, with the parameters so far.
    Sequence(String),
    /// Inside a string, such as OSC or DCS.
    String,
    /// After `ESC [ M`, which three raw bytes follow.
    OldMouse(Vec<u8>),
    Paste(Paste),
}

pub struct Decoder {
    state: State,
    /// The start of a UTF-8 character.
    partial: Vec<u8>,
    /// When the last ESC came, or the last byte of a paste.
    since: Instant,
    decoded: Vec<Input>,
}

impl Decoder {
    pub fn new(now: Instant) -> Self {
        Self {
            state: State::Ground,
            partial: Vec::new(),
            since: now,
            decoded: Vec::new(),
        }
    }

    /// When to call `feed` again, even with no bytes.
    pub fn deadline(&self) -> Option<Instant> {
        match &self.state {
            State::Ground => None,
            State::Escape => Some(self.since + ESCAPE_WAIT),
            State::Paste(paste) => paste.deadline(self.since),
            _ => Some(self.since + SEQUENCE_WAIT),
        }
    }

    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        for &byte in bytes {
            self.byte(byte, now);
        }
        while self.deadline().is_some_and(|deadline| deadline <= now) {
            match &mut self.state {
                State::Paste(paste) if !paste.is_escaped() => self.decoded.push(paste.time_out()),
                State::Escape | State::Paste(_) => {
                    self.key(KeyCode::Esc);
                    self.state = State::LateEscape;
                }
                _ => self.state = State::Ground,
            }
        }
        mem::take(&mut self.decoded)
    }

    fn byte(&mut self, byte: u8, now: Instant) {
        match &mut self.state {
            State::Paste(paste) => {
                self.since = now;
                if let Some(text) = paste.push(byte, now) {
                    self.decoded.push(Input::Event(Event::Paste(text)));
                    self.state = State::Ground;
                }
            }
            State::OldMouse(bytes) if byte >= b' ' || byte == 0 => {
                bytes.push(byte);
                if let [button, column, row] = bytes[..] {
                    self.event(sequence::old_mouse(button, column, row));
                    self.state = State::Ground;
                }
            }
            _ => self.text_byte(byte, now),
        }
    }

    /// Bytes that are not UTF-8 are taken for Latin-1.
    fn text_byte(&mut self, byte: u8, now: Instant) {
        self.partial.push(byte);
        match str::from_utf8(&self.partial) {
            Ok(text) => {
                let character = text.chars().next().unwrap_or_default();
                self.partial.clear();
                self.character(character, now);
            }
            Err(error) if error.error_len().is_none() => {}
            Err(_) => {
                let bytes = mem::take(&mut self.partial);
                self.character(bytes[0].into(), now);
                bytes[1..].iter().for_each(|&byte| self.byte(byte, now));
            }
        }
    }

    fn character(&mut self, character: char, now: Instant) {
        if matches!(character, '\x1b' | '\u{80}'..='\u{9f}') {
            self.since = now;
        }
        self.state = match (mem::take(&mut self.state), character) {
            (_, '\x03') => {
                self.decoded.push(Input::Interrupt);
                State::Ground
            }
            (state, '\x1a') => {
                self.decoded.push(Input::Suspend);
                state
            }

            (State::Escape, '\x1b') => {
                self.key(KeyCode::Esc);
                State::Escape
            }
            (_, '\x1b') => State::Escape,
            (State::Escape, _)
            | (State::LateEscape, '[' | 'O' | ']' | '(' | '\\' | 'P' | 'X' | '^' | '_' | 'N') => {
                after_escape(character)
            }

            (State::String, '\x07' | '\u{9c}') => State::Ground,
            (State::String, _) => State::String,
            (State::Sequence(parameters), _) => self.in_sequence(parameters, character),

            // The one-byte forms of `ESC [` and its like.
            (_, '\u{80}'..='\u{9f}') => after_escape(char::from(character as u8 - 0x40)),
            (_, '\0') => State::Ground,
            _ => {
                self.key(match character {
                    '\r' => KeyCode::Enter,
                    '\t' => KeyCode::Tab,
                    '\x7f' | '\x08' => KeyCode::Backspace,
                    _ => KeyCode::Char(character),
                });
                State::Ground
            }
        };
    }

    fn in_sequence(&mut self, mut parameters: String, character: char) -> State {
        match (parameters.as_str(), character) {
            ("[", 'M') => State::OldMouse(Vec::new()),
            // The Linux console's F2 is `ESC [ [ B`.
            ("[", '[') => State::Sequence(UNKNOWN.into()),
            ("[200", '~') => State::Paste(Paste::default()),
            // rxvt's Shift-Delete is `ESC [ 3 $`. In any other sequence, more follows `$`.
            (_, '$') if parameters[1..].parse::<u8>().is_ok() => State::Ground,
            (_, '@'..='~') => {
                self.event(sequence::event(&parameters[1..], character));
                State::Ground
            }
            _ => {
                if parameters.len() < MAX_PARAMETERS {
                    parameters.push(character);
                }
                State::Sequence(parameters)
            }
        }
    }

    fn key(&mut self, code: KeyCode) {
        self.event(Some(Event::Key(code.into())));
    }

    fn event(&mut self, event: Option<Event>) {
        self.decoded.extend(event.map(Input::Event));
    }
}

fn after_escape(character: char) -> State {
    match character {
        '[' | 'O' => State::Sequence(character.into()),
        ']' | 'P' | 'X' | '^' | '_' => State::String,
        ' '..='/' | 'N' => State::Sequence(UNKNOWN.into()),
        // Alt and a key.
        _ => State::Ground,
    }
}
