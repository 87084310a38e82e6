//! How a game can end badly.

use core::error::Error;
use core::fmt::{self, Display, Formatter};

use crate::formats::PortError;

/// Why a game ended without being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum PlayError<P, S> {
    /// The console failed.
    Port(PortError<P>),
    /// The last save failed.
    Save(S),
}

impl<P, S> From<PortError<P>> for PlayError<P, S> {
    fn from(error: PortError<P>) -> Self {
        Self::Port(error)
    }
}

impl<P: Display, S: Display> Display for PlayError<P, S> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Port(error) => error.fmt(f),
            Self::Save(error) => error.fmt(f),
        }
    }
}

impl<P: Error, S: Error> Error for PlayError<P, S> {}
