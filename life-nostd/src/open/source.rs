//! The text that is being opened. Each line, row and cell is a slice of it, and so
//! needs no number: its place is worked out only for a message. An empty slice, such as
//! `&line[..0]`, marks a position. A part that is not a slice of the text is a bug, and panics.

use core::ops::Range;

use super::hints::{Choice, Hints};
use super::outcome::{Cause, OpenError};
use super::text::{has_symbols, is_text, lines, without_line_end, without_lines};
use crate::formats::read::Place;

#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// As the caller gave it.
    whole: &'a str,
    /// With no byte-order mark, and without the lines to skip.
    pub text: &'a str,
    pub hints: Hints,
}

impl<'a> Source<'a> {
    pub fn new(whole: &'a str, hints: Hints) -> Self {
        let text = without_lines(without_mark(whole), hints.skip);
        Self { whole, text, hints }
    }

    /// The same text, with one more hint.
    pub fn with(self, choice: Choice) -> Self {
        Self::new(self.whole, self.hints.with(choice))
    }

    /// The lines that the hints leave out.
    pub fn skipped(self) -> &'a str {
        self.span(without_mark(self.whole), &self.text[..0])
    }

    pub fn range_of(self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.whole.as_ptr().addr();
        start..start + part.len()
    }

    pub fn above(self, part: &str) -> &'a str {
        &self.whole[self.range_of(self.text).start..self.range_of(part).start]
    }

    pub fn below(self, part: &str) -> &'a str {
        &self.whole[self.range_of(part).end..]
    }

    /// From the start of one part to the end of another.
    pub fn span(self, first: &str, last: &str) -> &'a str {
        &self.whole[self.range_of(first).start..self.range_of(last).end]
    }

    /// The nearest line above `part` that is not blank.
    pub fn line_above(self, part: &str) -> &'a str {
        let above = lines(self.above(part)).filter(|line| has_symbols(line));
        above.last().unwrap_or("")
    }

    /// The line, and its line end.
    pub fn whole_line(self, line: &str) -> &'a str {
        self.span(line, &without_line_end(self.below(line))[..0])
    }

    /// What `part` holds below this line of it.
    pub fn rest_of(self, part: &str, line: &str) -> &'a str {
        self.span(self.below(self.whole_line(line)), part)
    }

    pub fn is_text(self, line: &str) -> bool {
        is_text(line, self.hints.alive)
    }

    /// Whether the line is neither text nor blank.
    pub fn is_drawn(self, line: &str) -> bool {
        has_symbols(line) && !self.is_text(line)
    }

    pub fn drawn(self, part: &'a str) -> impl Iterator<Item = &'a str> + Clone {
        lines(part).filter(move |line| self.is_drawn(line))
    }

    pub fn place_of(self, part: &str) -> Place {
        let above = self.span(self.skipped(), &part[..0]);
        let (full_lines, before) = above.split_at(above.rfind(['\r', '\n']).map_or(0, |at| at + 1));
        Place {
            line: lines(full_lines).count() as u32 + 1,
            column: before.chars().count() as u32 + 1,
        }
    }

    pub fn line_of(self, part: &str) -> u32 {
        self.place_of(part).line
    }

    pub fn refuse(self, at: &str, cause: Cause) -> OpenError {
        OpenError::new(Some(self.place_of(at)), cause)
    }
}

fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{FEFF}')
}
