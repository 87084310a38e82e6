//! The languages. Each is one file, which words every value with a `match`, so
//! a missing translation does not compile.

mod display;
mod english;
mod portuguese;
mod wording;

use core::fmt::Display;

use super::reply::{Notice, Reply};
use super::word::Word;
use crate::formats::read::Fault;
use crate::formats::{Loss, Note, Pattern, RuleError, SizeError, SyntaxError};
use crate::game::Board;
use wording::Wording;
pub use wording::{Phrasing, worded};

/// A language. The `Display` of every type in this crate is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Brazilian Portuguese.
    Portuguese,
}

/// Every language's command words work in all of them.
pub const SPELLINGS: [fn(Word) -> &'static str; 2] = [english::spellings, portuguese::spellings];

impl Language {
    pub(super) const fn wording(self) -> Wording {
        match self {
            Self::English => english::WORDING,
            Self::Portuguese => portuguese::WORDING,
        }
    }

    pub(super) fn notice(self, notice: Notice) -> &'static str {
        match self {
            Self::English => english::notice(notice),
            Self::Portuguese => portuguese::notice(notice),
        }
    }

    /// What is wrong with a file, without the place.
    pub fn fault(self, error: &SyntaxError) -> impl Display {
        self.bare_fault(&error.fault)
    }

    pub(crate) fn bare_fault(self, fault: &Fault) -> impl Display {
        worded(self.wording().fault, fault)
    }

    /// A note about a file that was read.
    pub fn note(self, note: Note) -> impl Display {
        worded(self.wording().note, note)
    }

    /// Why some text is not a rule.
    pub fn rule_error(self, error: RuleError) -> impl Display {
        worded(self.wording().rule_error, error)
    }

    /// Why some text is not a size.
    pub fn size_error(self, error: SizeError) -> impl Display {
        worded(self.wording().size_error, error)
    }

    /// What a format loses, as a phrase.
    pub fn loss(self, loss: Loss) -> impl Display {
        worded(self.wording().loss, loss)
    }

    /// What a built-in pattern does.
    pub fn about(self, pattern: &Pattern) -> impl Display {
        (self.wording().about)(pattern.kind)
    }

    /// The line under the frame. `still` says whether a step would change nothing.
    pub fn status(self, board: &Board, still: bool) -> impl Display {
        let status = Reply::Status {
            generation: board.generation(),
            population: board.population(),
            still,
        };
        worded(self.wording().reply, status)
    }
}
