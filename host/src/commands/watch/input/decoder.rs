//! Turns a terminal's bytes into keys, mouse events and pastes.
//!
//! The Down key is `ESC [ B`, and `B` alone is a command. So once a sequence
//! has begun, nothing in it may come out as a letter, however it is cut up in
//! time and whether or not it is known. The libraries that decode keys start
//! again at each pause, which is why this one is written by hand.

use std::mem;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

use super::paste::Paste;
use super::{ESCAPE_WAIT, Input, sequence};

/// Alt-] looks like the start of a string, which would take every key after it.
/// So a string is given up after this much silence.
const STRING_WAIT: Duration = Duration::from_secs(2);

const MAX_PARAMETERS: usize = 64;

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
    /// Inside a sequence that means nothing here, and ends at its next letter.
    Skipping,
    /// Inside a string, such as OSC or DCS.
    String,
    /// After ESC in a string.
    StringEscape,
    /// After `ESC [ M`, which three raw bytes follow.
    OldMouse(Vec<u8>),
    Paste(Paste),
}

pub struct Decoder {
    state: State,
    /// The start of a UTF-8 character.
    partial: Vec<u8>,
    last_byte: Instant,
    decoded: Vec<Input>,
}

impl Decoder {
    pub fn new(now: Instant) -> Self {
        Self {
            state: State::Ground,
            partial: Vec::new(),
            last_byte: now,
            decoded: Vec::new(),
        }
    }

    /// When to call `silence`, if no byte has come by then.
    pub fn deadline(&self) -> Option<Instant> {
        match &self.state {
            State::Escape | State::StringEscape => Some(self.last_byte + ESCAPE_WAIT),
            State::String | State::Skipping => Some(self.last_byte + STRING_WAIT),
            State::Paste(paste) => paste.deadline(self.last_byte),
            _ => None,
        }
    }

    /// Tells the decoder that nothing has come until `now`.
    pub fn silence(&mut self, now: Instant) -> Vec<Input> {
        while self.deadline().is_some_and(|deadline| deadline <= now) {
            self.state = match mem::take(&mut self.state) {
                State::Escape | State::StringEscape => {
                    self.key(KeyCode::Esc);
                    State::LateEscape
                }
                State::Paste(paste) if paste.is_cancelled() => {
                    self.key(KeyCode::Esc);
                    State::LateEscape
                }
                State::Paste(mut paste) => {
                    self.decoded.push(paste.time_out());
                    State::Paste(paste)
                }
                _ => State::Ground,
            };
        }
        mem::take(&mut self.decoded)
    }

    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        for &byte in bytes {
            self.byte(byte, now);
            self.last_byte = now;
        }
        if let State::Paste(paste) = &mut self.state {
            // A paste that never stops must not hide Ctrl-C either.
            self.decoded.extend(paste.overdue_control(now));
        }
        mem::take(&mut self.decoded)
    }

    fn byte(&mut self, byte: u8, now: Instant) {
        match &mut self.state {
            State::Paste(paste) => {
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
        let is_recent = now < self.last_byte + STRING_WAIT;
        self.state = match (mem::take(&mut self.state), character) {
            (_, '\x03') => {
                self.decoded.push(Input::Interrupt);
                State::Ground
            }
            (state, '\x1a') => {
                self.decoded.push(Input::Suspend);
                state
            }

            (State::String, '\x1b') => State::StringEscape,
            (State::String, '\x07' | '\u{9c}') | (State::StringEscape, '\\') => State::Ground,
            (State::String, _) => State::String,

            (State::Escape, '\x1b') => {
                self.key(KeyCode::Esc);
                State::Escape
            }
            (_, '\x1b') => State::Escape,
            (State::Escape | State::StringEscape, _) => after_escape(character),
            // None of these is a key, so they can be waited for without end.
            (State::LateEscape, '[' | 'O' | ']' | '(' | '\\') => after_escape(character),
            (State::LateEscape, 'P' | 'X' | '^' | '_' | 'N') if is_recent => {
                after_escape(character)
            }

            (State::Sequence(parameters), _) => self.in_sequence(parameters, character),
            (State::Skipping, ' '..='/') => State::Skipping,
            (State::Skipping, _) => State::Ground,

            // The one-byte forms of `ESC [` and its like.
            (_, '\u{80}'..='\u{9f}') => after_escape(char::from(character as u8 - 0x40)),
            _ => {
                self.plain(character);
                State::Ground
            }
        };
    }

    fn in_sequence(&mut self, mut parameters: String, character: char) -> State {
        match (parameters.as_str(), character) {
            ("[", 'M') => State::OldMouse(Vec::new()),
            // The Linux console's F2 is `ESC [ [ B`.
            ("[", '[') => State::Skipping,
            ("[200", '~') => State::Paste(Paste::default()),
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

    fn plain(&mut self, character: char) {
        match character {
            '\r' => self.key(KeyCode::Enter),
            '\t' => self.key(KeyCode::Tab),
            '\x7f' | '\x08' => self.key(KeyCode::Backspace),
            // A line feed is no key, but it parts the lines of an unmarked paste.
            '\n' => self.key(KeyCode::Char('\n')),
            _ if character.is_control() => {}
            _ => self.key(KeyCode::Char(character)),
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
        ' '..='/' | 'N' => State::Skipping,
        // Alt and a key.
        _ => State::Ground,
    }
}
