//! The words for what comes of opening a text, in each language. None names a flag or a command.

mod english;
mod portuguese;

use core::error::Error;
use core::fmt::{self, Display, Formatter};

use super::hints::Choice;
use super::outcome::{OpenError, Remark};
use crate::console::Language;

impl Language {
    /// Why a text did not [`open`](crate::open()), without the place or the choices. It
    /// quotes the lines that a [`Choice::Skip`] would leave out.
    pub fn refusal(self, error: &OpenError) -> impl Display {
        fmt::from_fn(move |f| match self {
            Self::English => english::refusal(f, error),
            Self::Portuguese => portuguese::refusal(f, error),
        })
    }

    /// A remark on a text that opened, without its choice.
    pub fn remark(self, remark: &Remark) -> impl Display {
        fmt::from_fn(move |f| match self {
            Self::English => english::remark(f, &remark.0),
            Self::Portuguese => portuguese::remark(f, &remark.0),
        })
    }

    /// A choice, as a statement that can follow "if" or stand on a button.
    pub fn choice(self, choice: Choice) -> impl Display {
        fmt::from_fn(move |f| match self {
            Self::English => english::choice(f, choice),
            Self::Portuguese => portuguese::choice(f, choice),
        })
    }
}

impl Display for OpenError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place() {
            write!(f, "{line}:{column}: ")?;
        }
        Language::English.refusal(self).fmt(f)
    }
}

impl Error for OpenError {}
