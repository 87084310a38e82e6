//! Tells a script's answer to a prompt from text that happens to open one.
//!
//! `wother.txt` and Enter is a save. `www.conwaylife.com` and Enter is not.

use std::path::Path;

use life_nostd::{Rule, Size};

use crate::commands::watch::editor::{MAX_LINE, Picker, generation};
use crate::files::save::extension;

/// What a burst has typed into a prompt that it opened itself.
pub struct Answer {
    /// The key that opened the prompt.
    key: char,
    line: String,
}

impl Answer {
    pub fn new(key: char) -> Self {
        let line = String::new();
        Self { key, line }
    }

    pub fn is_begun(&self) -> bool {
        !self.line.is_empty()
    }

    /// Takes a character, or Enter. Returns `false` if no script would have sent it.
    pub fn push(&mut self, character: char) -> bool {
        if character == '\r' {
            return self.is_whole();
        }
        // RLE such as `o$3o!` starts with the key `o`.
        let is_run = |byte: u8| byte.is_ascii_digit() || b"bo".contains(&byte);
        let is_rle = self.key == 'o' && character == '$' && self.line.bytes().all(is_run);
        let is_word = self.key == 'g' && !character.is_ascii_digit();
        self.line.push(character);
        !is_rle && !is_word && !character.is_whitespace() && self.line.len() <= MAX_LINE
    }

    fn is_whole(&self) -> bool {
        let (line, extension) = (&self.line, extension(Path::new(&self.line)));
        match self.key {
            'w' => ["txt", "rle", "cells"].contains(&extension.as_str()),
            'o' => !extension.is_empty(),
            'L' => line.parse::<Rule>().is_ok(),
            'D' => line.parse::<Size>().is_ok(),
            'g' => generation(line).is_some(),
            _ => self.is_begun() && !Picker::matches(line).is_empty(),
        }
    }
}
