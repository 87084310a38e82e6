//! Where `run` writes: to stdout, or to a file as safely as a save.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::files::save::Failure;
use crate::files::save::atomic::Output;
use crate::report::{self, stdout_failed};

pub enum Destination<'a> {
    Stdout,
    File(&'a Path, Output),
}

impl<'a> Destination<'a> {
    /// Opening comes before the work, so that a bad path wastes no time.
    pub fn open(path: Option<&'a Path>) -> Result<Self> {
        let Some(path) = path else {
            return Ok(Self::Stdout);
        };
        let output =
            Output::open(path).map_err(|error| report::error(Failure::new(path, error)))?;
        Ok(Self::File(path, output))
    }

    pub fn is_terminal(&self) -> bool {
        match self {
            Self::Stdout => io::stdout().is_terminal(),
            Self::File(_, output) => output.is_terminal(),
        }
    }

    /// A file takes the place of the old one only if all was `written`.
    pub fn finish(self, written: io::Result<()>) -> Result<()> {
        match self {
            Self::Stdout => {
                (written.and_then(|()| io::stdout().flush())).with_context(stdout_failed)
            }
            Self::File(path, output) => (written.and_then(|()| output.finish()))
                .map_err(|error| report::error(Failure::new(path, error))),
        }
    }
}

impl Write for Destination<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stdout => io::stdout().write(bytes),
            Self::File(_, output) => output.write(bytes),
        }
    }

    /// [`finish`](Self::finish) does it.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
