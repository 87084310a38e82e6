//! The commands. Each takes a plain struct of settings, and none uses another.
//! They share only the [`source`] of a board, [`signals`], and the games' [`guard`].

pub mod check;
pub mod earlier;
mod guard;
pub mod info;
pub mod patterns;
pub mod play;
pub mod run;
pub mod search;
pub mod serial;
mod signals;
pub mod source;
pub mod watch;

use std::fmt;

/// How a command ended, unless it failed.
pub enum Outcome {
    Done,
    /// It checked a program, and the program is wrong.
    Wrong,
    /// It could not read what the program printed.
    NotJudged,
    /// It was stopped by the signal with this number.
    Signal(i32),
}

/// An error in how the command was called, and not in what it read.
#[derive(Debug)]
pub struct BadUsage(pub String);

impl fmt::Display for BadUsage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadUsage {}
