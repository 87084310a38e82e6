//! What a typed line means.

use super::line::A_TILDE;
use crate::Pattern;
use crate::decimal::append_digit;

pub(super) enum Command {
    Nothing,
    Step(u64),
    Save,
    Load,
    Dump,
    ListPatterns,
    Pattern(&'static Pattern),
    Explain,
    /// A row and a column, counted from 1.
    ExplainCell(u64, u64),
    Help,
    Watch,
    Memory,
    /// Nothing is done but to print this.
    Mistake(&'static str),
}

pub(super) const UNKNOWN: Command = Command::Mistake("Unknown command.");

impl Command {
    /// `line` is in lower case.
    pub fn parse(line: &[u8]) -> Self {
        let mut words = line
            .split(|&byte| byte == b' ')
            .filter(|word| !word.is_empty());
        let (Some(first), second, third) = (words.next(), words.next(), words.next()) else {
            return Self::Nothing;
        };
        if words.next().is_some() {
            return UNKNOWN;
        }
        match (first, second, third) {
            (b"s" | b"sim" | b"y" | b"yes", count, None) => match count.map_or(Some(1), number) {
                Some(count) => Self::Step(count),
                None => Self::Mistake("error: expected a number of generations, as in: s 100"),
            },
            (b"n" | b"no" | b"nao" | [b'n', A_TILDE, b'o'], None, _) => Self::Save,
            (b"load", None, _) => Self::Load,
            (b"dump", None, _) => Self::Dump,
            (b"pattern", None, _) => Self::ListPatterns,
            (b"pattern", Some(name), None) => match Pattern::find(name) {
                Some(pattern) => Self::Pattern(pattern),
                None => Self::Mistake("error: no such pattern; 'pattern' alone lists them"),
            },
            (b"explain", None, _) => Self::Explain,
            (b"explain", Some(row), col) => match (number(row), col.and_then(number)) {
                (Some(row), Some(col)) => Self::ExplainCell(row, col),
                _ => Self::Mistake("error: expected a row and a column, as in: explain 3 2"),
            },
            (b"help", None, _) => Self::Help,
            (b"watch", None, _) => Self::Watch,
            (b"mem", None, _) => Self::Memory,
            _ => UNKNOWN,
        }
    }
}

fn number(word: &[u8]) -> Option<u64> {
    word.iter().copied().try_fold(0, append_digit)
}
