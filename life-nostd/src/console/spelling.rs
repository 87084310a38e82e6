//! Recognises a typed word, in any language, and guesses at a mistyped one.

use super::language::SPELLINGS;
use super::word::{Verb, Word};

impl Verb {
    pub fn named(typed: &[u8]) -> Option<Self> {
        Self::find(Word::Verb, typed, same_word)
    }

    /// The verb that a line's unknown first word was probably meant to be.
    pub fn guess(typed: &[u8], line: &[u8]) -> Option<Self> {
        if let [b's' | b'S', b'0'..=b'9', ..] = typed {
            return Some(Self::Step);
        }
        Self::find(Word::NearMiss, typed, same_word)
            .or_else(|| Self::find(Word::Verb, typed, is_one_slip))
            .or(is_file_name(line).then_some(Self::Open))
    }

    #[inline(never)] // One copy saves flash.
    fn find(word: fn(Self) -> Word, typed: &[u8], matches: Comparison) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|&verb| word(verb).has_spelling(typed, matches))
    }
}

impl Word {
    pub fn is(self, typed: &[u8]) -> bool {
        self.has_spelling(typed, same_word)
    }

    /// Whether any of its spellings, in any language, matches what was typed.
    #[inline(never)]
    fn has_spelling(self, typed: &[u8], matches: Comparison) -> bool {
        SPELLINGS.iter().any(|spellings| {
            let mut spellings = spellings(self).as_bytes().split(|&byte| byte == b' ');
            spellings.any(|spelling| !spelling.is_empty() && matches(typed, spelling))
        })
    }
}

/// Compares what was typed with a spelling.
type Comparison = fn(&[u8], &[u8]) -> bool;

/// Whether it has a dot or a slash and then a letter, as `my game.txt` has.
fn is_file_name(line: &[u8]) -> bool {
    let mut pairs = line.iter().zip(line.iter().skip(1));
    pairs.any(|pair| matches!(pair, (b'.' | b'/', b'a'..=b'z')))
}

/// Compares in any letter case. A capital lacks one bit, in `Ã` as in `A`.
pub fn same_word(typed: &[u8], lower: &[u8]) -> bool {
    let mut pairs = typed.iter().zip(lower);
    typed.len() == lower.len() && pairs.all(|(&a, &b)| a == b || a | 0x20 == b)
}

/// Whether one letter is missing, extra or wrong, or two are swapped.
fn is_one_slip(mut typed: &[u8], mut right: &[u8]) -> bool {
    // Almost anything is one slip from a short word.
    if right.len() < 4 {
        return false;
    }
    while let ([a, typed_rest @ ..], [b, right_rest @ ..]) = (typed, right)
        && a | 0x20 == b | 0x20
    {
        typed = typed_rest;
        right = right_rest;
    }
    while let ([typed_rest @ .., a], [right_rest @ .., b]) = (typed, right)
        && a | 0x20 == b | 0x20
    {
        typed = typed_rest;
        right = right_rest;
    }
    match (typed, right) {
        ([] | [_], [] | [_]) => true,
        (&[a, b], _) => same_word(&[b, a], right),
        _ => false,
    }
}
