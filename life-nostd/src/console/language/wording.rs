//! The form that each language fills in, and what they share.

use core::fmt::{self, Display, Formatter, Write};

use crate::console::Window;
use crate::console::reply::{Explanation, Reply};
use crate::formats::decimal::decimal;
use crate::formats::patterns::Kind;
use crate::formats::read::Fault;
use crate::formats::{Loss, Note, RuleError, SizeError};
use crate::game::{Law, Rule};

/// A function that puts a `T` into one language's words.
pub type Phrasing<T> = fn(&mut Formatter<'_>, T) -> fmt::Result;

/// One language. The parts are separate so that a program can leave some out.
pub struct Wording {
    pub reply: fn(&mut Formatter<'_>, Reply<'_>) -> fmt::Result,
    pub explanation: Phrasing<Explanation>,
    pub about: fn(Kind) -> &'static str,
    pub fault: fn(&mut Formatter<'_>, &Fault) -> fmt::Result,
    pub note: Phrasing<Note>,
    pub loss: Phrasing<Loss>,
    pub rule_error: Phrasing<RuleError>,
    pub size_error: Phrasing<SizeError>,
}

/// The value in those words, ready to go inside a longer message.
pub fn worded<T: Copy>(words: Phrasing<T>, value: T) -> impl Display {
    fmt::from_fn(move |f| words(f, value))
}

/// The first of a word's spellings, which is the one to suggest.
pub fn first(spellings: &'static str) -> &'static str {
    let end = spellings.bytes().position(|byte| byte == b' ');
    end.and_then(|end| spellings.get(..end))
        .unwrap_or(spellings)
}

/// The first and last row, then column, of a window, counted from 1.
pub fn rows_and_columns(window: Window) -> [impl Display; 4] {
    let (top, left) = window.corner();
    let size = window.size();
    [top + 1, top + size.rows(), left + 1, left + size.cols()].map(decimal)
}

/// What the languages need to word a law.
impl Law {
    pub(in crate::console) fn digit(self) -> char {
        char::from(b'0' + self as u8)
    }

    /// The counts of neighbours that it covers, as `1, 3 or 5`, if there are any.
    pub(super) fn counts(self, rule: Rule, or: &'static str) -> Option<impl Display> {
        let covers = move |&count: &u8| rule.law(self != Self::Birth, count) == Some(self);
        let last = (0..9).rfind(covers)?;
        Some(fmt::from_fn(move |f| {
            for (index, count) in (0..9).filter(covers).enumerate() {
                if index > 0 {
                    f.write_str(if count == last { or } else { ", " })?;
                }
                f.write_char(char::from(b'0' + count))?;
            }
            Ok(())
        }))
    }

    /// Whether it covers one neighbour and no other count, for the singular.
    pub(super) fn covers_only_one(self, rule: Rule) -> bool {
        (0..9).all(|count| (rule.law(self != Self::Birth, count) == Some(self)) == (count == 1))
    }
}
