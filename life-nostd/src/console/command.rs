//! What a typed line means.

use super::reply::Mistake;
use super::spelling::same_word;
use super::word::{Verb, Word};
use crate::formats::decimal::append_digit;
use crate::formats::patterns::{Pattern, find};
use crate::game::{Edges, Rule, Size};

#[derive(Clone, Copy)]
pub enum Command {
    Step(u64),
    Save,
    New(Size),
    Flip(Cell),
    Random {
        percent: u8,
        seed: Option<u64>,
    },
    Rule(Rule),
    Edges(Edges),
    /// `None` lists them.
    Pattern(Option<&'static Pattern>),
    Load,
    Open,
    Export,
    ExportRle,
    Explain(Option<Cell>),
    /// The size of the window, if one is given.
    Watch(Option<Size>),
    Memory,
    Help,
    Quit,
}

/// A row and a column, counted from 0. It may be off the board.
pub type Cell = (usize, usize);

/// Whether the line starts with a command's word. A program that asks a
/// question of its own can use this to tell an answer from the next command.
pub fn is_command(line: &str) -> bool {
    Verb::named(split(line.as_bytes()).0).is_some()
}

/// The first word, and the rest.
pub fn split(line: &[u8]) -> (&[u8], &[u8]) {
    split_at_gap(line.trim_ascii(), b" ")
}

/// What is before the first of the bytes in `gap`, and after the run that it starts.
#[inline(never)] // One copy saves flash.
fn split_at_gap<'a>(text: &'a [u8], gap: &[u8]) -> (&'a [u8], &'a [u8]) {
    let is_gap = |byte: &&u8| gap.iter().any(|one| one == *byte);
    let length = text.iter().take_while(|byte| !is_gap(byte)).count();
    let (first, rest) = text.split_at_checked(length).unwrap_or_default();
    let skipped = rest.iter().take_while(is_gap).count();
    (first, rest.get(skipped..).unwrap_or_default())
}

impl Command {
    pub fn parse(verb: Verb, rest: &[u8], patterns: &'static [Pattern]) -> Result<Self, Mistake> {
        let is_bare = rest.is_empty();
        let command = match verb {
            Verb::Step if is_bare => Some(Self::Step(1)),
            Verb::Step => number(rest).map(Self::Step),
            Verb::Save => is_bare.then_some(Self::Save),
            Verb::New => size(rest).map(Self::New),
            Verb::Flip => cell(rest).map(Self::Flip),
            Verb::Random => random(rest),
            Verb::Rule if is_bare => None,
            Verb::Rule => Some(Self::Rule(Rule::parse(rest).map_err(Mistake::Rule)?)),
            Verb::Edges if Word::Dead.is(rest) => Some(Self::Edges(Edges::Dead)),
            Verb::Edges => Word::Wrap.is(rest).then_some(Self::Edges(Edges::Wrap)),
            Verb::Pattern if is_bare => Some(Self::Pattern(None)),
            Verb::Pattern => find(patterns, rest).map(|found| Self::Pattern(Some(found))),
            Verb::Load => is_bare.then_some(Self::Load),
            Verb::Open => (!is_bare).then_some(Self::Open),
            Verb::Export if is_bare => Some(Self::Export),
            Verb::Export => same_word(rest, b"rle").then_some(Self::ExportRle),
            Verb::Explain if is_bare => Some(Self::Explain(None)),
            Verb::Explain => cell(rest).map(|cell| Self::Explain(Some(cell))),
            Verb::Watch if is_bare => Some(Self::Watch(None)),
            Verb::Watch => size(rest).map(|size| Self::Watch(Some(size))),
            Verb::Memory => is_bare.then_some(Self::Memory),
            Verb::Help => is_bare.then_some(Self::Help),
            Verb::Quit => is_bare.then_some(Self::Quit),
        };
        command.ok_or(Mistake::Arguments(verb))
    }
}

#[inline(never)]
fn number(word: &[u8]) -> Option<u64> {
    word.first()?;
    word.iter().copied().try_fold(0, append_digit)
}

/// Two numbers, with only these bytes between them.
fn pair(text: &[u8], between: &[u8]) -> Option<(usize, usize)> {
    let (first, second) = split_at_gap(text, between);
    let small = |word| usize::try_from(number(word)?).ok();
    small(first).zip(small(second))
}

fn size(text: &[u8]) -> Option<Size> {
    let (rows, cols) = pair(text, " xX×".as_bytes())?;
    Size::new(rows, cols)
}

fn cell(text: &[u8]) -> Option<Cell> {
    let (row, col) = pair(text, b" ,")?;
    Some((row.wrapping_sub(1), col.wrapping_sub(1)))
}

fn random(text: &[u8]) -> Option<Command> {
    let (percent, seed) = split_at_gap(text, b" ");
    let percent = number(percent.strip_suffix(b"%").unwrap_or(percent))?;
    let percent = u8::try_from(percent)
        .ok()
        .filter(|&percent| percent <= 100)?;
    let seed = if seed.is_empty() {
        None
    } else {
        Some(number(seed)?)
    };
    Some(Command::Random { percent, seed })
}
