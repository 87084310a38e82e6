//! `Display` for the crate's own values, which is always English.

use core::error::Error;
use core::fmt::{Display, Formatter, Result};

use super::english;
use crate::formats::decimal::decimal;
use crate::formats::patterns::listed;
use crate::formats::{
    Loss, Note, Pattern, PortError, ReadError, RuleError, SizeError, SyntaxError,
};

impl Display for SyntaxError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "{}:{}: ", decimal(self.line()), decimal(self.column()))?;
        english::fault(f, &self.fault)
    }
}

impl<E: Display> Display for ReadError<E> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Port(error) => error.fmt(f),
            Self::Syntax(error) => error.fmt(f),
        }
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        english::note(f, *self)
    }
}

impl Display for RuleError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        english::rule_error(f, *self)
    }
}

impl Display for SizeError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        english::size_error(f, *self)
    }
}

impl Error for SyntaxError {}
impl<E: Error> Error for ReadError<E> {}
impl Error for RuleError {}
impl Error for SizeError {}

impl Display for Loss {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        english::loss(f, *self)
    }
}

/// One line of a list: the name, and what the pattern does.
impl Display for Pattern {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        listed(self, english::about(self.kind)).fmt(f)
    }
}

impl<E: Display> Display for PortError<E> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Failed(error) => error.fmt(f),
            Self::Stalled => f.write_str(english::STALLED),
        }
    }
}

impl<E: Error> Error for PortError<E> {}

#[cfg(feature = "flash")]
mod flash {
    use embedded_storage::nor_flash::NorFlashError;

    use super::{Display, Error, Formatter, Result, english};
    use crate::storage::flash::{SaveError, Written};

    /// The rest of the sentence `Saved ...`.
    impl Display for Written {
        fn fmt(&self, f: &mut Formatter<'_>) -> Result {
            f.write_str(english::written(*self))
        }
    }

    impl<E: NorFlashError> Display for SaveError<E> {
        fn fmt(&self, f: &mut Formatter<'_>) -> Result {
            english::save_error(f, self.kind())
        }
    }

    impl<E: NorFlashError> Error for SaveError<E> {}
}
