//! A program's output, as the characters that a person would have seen.

use std::borrow::Cow;
use std::iter::repeat_n;
use std::ops::Range;

use unicode_width::UnicodeWidthChar;

/// A character for each column, with no colours and no spaces at the ends of lines.
pub struct Screen {
    characters: Vec<char>,
    /// Where each line starts, and where the last one ends.
    starts: Vec<u32>,
}

/// Some lines of the output, to show in the report.
pub struct Excerpt {
    /// The number of the first, from 1.
    pub line: usize,
    pub lines: Vec<String>,
}

impl Screen {
    pub fn of(output: &[u8]) -> Self {
        let text = match encoding_rs::UTF_8.decode(output) {
            (text, _, false) => text,
            // It does not matter which code page this is, if its bytes stay apart.
            _ => Cow::from_iter(output.iter().map(|&byte| apart(byte))),
        };
        let mut characters = Vec::new();
        let mut starts = vec![0];
        for line in text.lines() {
            let line = console::strip_ansi_codes(line).replace(['\r', '\x0C'], "");
            for character in line.replace('\t', " ").trim_end_matches(' ').chars() {
                // This one makes an emoji of the character before it, two columns wide.
                let narrow = characters
                    .last()
                    .filter(|last: &&char| last.width() == Some(1));
                match (character, narrow) {
                    ('\u{FE0F}', Some(&last)) => characters.push(last),
                    _ => characters.extend(repeat_n(character, character.width().unwrap_or(1))),
                }
            }
            starts.push(characters.len() as u32);
        }
        Self { characters, starts }
    }

    /// With one digit of each line's first number, so that row 10 lines up with row 9.
    pub fn with_short_numbers(&self) -> Self {
        let mut characters = Vec::new();
        let mut starts = vec![0];
        for line in (0..self.height()).filter_map(|index| self.line(index)) {
            let (before, rest) =
                line.split_at(line.iter().position(char::is_ascii_digit).unwrap_or(0));
            let digits = rest.iter().take_while(|it| it.is_ascii_digit()).count();
            characters.extend(before.iter().chain(&rest[digits.saturating_sub(1)..]));
            starts.push(characters.len() as u32);
        }
        Self { characters, starts }
    }

    pub fn excerpt(&self, lines: Range<usize>) -> Excerpt {
        let text = |line: &[char]| {
            let mut text = String::new();
            let mut column = 0;
            while let Some(&character) = line.get(column) {
                text.push(character);
                column += character.width().unwrap_or(1).max(1);
            }
            text
        };
        Excerpt {
            line: lines.start + 1,
            lines: lines.map_while(|line| self.line(line)).map(text).collect(),
        }
    }

    /// A few lines, from the next that is not blank.
    pub fn excerpt_from(&self, line: usize) -> Excerpt {
        const LINES: usize = 8;
        let start = (line..self.height()).find(|&line| self.line(line) != Some(&[]));
        let start = start.unwrap_or(self.height());
        self.excerpt(start..start + LINES)
    }

    pub fn height(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn line(&self, index: usize) -> Option<&[char]> {
        let &start = self.starts.get(index)?;
        let &end = self.starts.get(index + 1)?;
        Some(&self.characters[start as usize..end as usize])
    }
}

/// Above ASCII, a letter that is one column wide.
fn apart(byte: u8) -> char {
    let code = u32::from(byte) + if byte.is_ascii() { 0 } else { 0x80 };
    char::from_u32(code).expect("it is below the surrogates")
}

/// The line, and then what follows each prompt that it may start with. The Enter
/// that ended the prompt's line on the screen is not in the output.
pub fn after_prompts(
    line: &[char],
    is_cell: impl Fn(char) -> bool,
) -> impl Iterator<Item = &[char]> {
    const LONGEST_PROMPT: usize = 200;
    let ends = (0..line.len().min(LONGEST_PROMPT))
        .filter(move |&at| line[at].is_ascii_punctuation() && !is_cell(line[at]));
    let rests = ends.flat_map(|at| [line[at + 1..].strip_prefix(&[' ']), Some(&line[at + 1..])]);
    [line].into_iter().chain(rests.flatten())
}
