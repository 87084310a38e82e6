//! All that the dialogue can say, as values. Each language puts them into words.

use core::fmt::Display;

#[cfg(feature = "flash")]
use embedded_storage::nor_flash::NorFlashErrorKind;

use super::word::Verb;
use super::{Memory, Window};
use crate::formats::{Loss, RuleError};
use crate::game::{Edges, Law, Rule, Size};
#[cfg(feature = "flash")]
use crate::storage::flash::{SaveError, Written};

#[derive(Clone, Copy)]
pub enum Reply<'a> {
    Prompt {
        save_quits: bool,
    },
    Status {
        generation: u64,
        population: usize,
        still: bool,
    },
    Settings(Rule, Edges),
    Seed(u64),
    Stopped,
    /// What was typed ahead of a stop.
    Dropped,
    /// The window is given if it hides part of the board.
    Watching(u64, Option<Window>),
    Memory(Option<Memory>),
    Help(Verb),
    HelpWithCtrlC,
    ExportLoses(Loss),
    /// A [`Store`](crate::storage::Store)'s own words.
    Saved(&'a dyn Display),
    NotSaved(&'a dyn Display),
    #[cfg(feature = "flash")]
    Flash(Result<Written, SaveError<NorFlashErrorKind>>),

    Mistake(Mistake),
    /// This program does not have the command.
    NotHere(Verb),
    /// A built-in pattern is too large for this build.
    Refused(&'a dyn Display),
    NoSuchCell(Size),
    InputLost,

    PasteNow,
    PasteNote(&'a dyn Display),
    /// The line, the column and the fault.
    PasteFault(u32, u32, &'a dyn Display),
    /// The fault, where only the plain board file is read.
    NotPlainFile,
    PasteLost,
    PasteSkipping,
    PasteAbandoned,
}

/// What few programs ever say. These are apart from [`Reply`], so the others do not hold them.
#[derive(Clone, Copy)]
pub enum Notice {
    NowhereToSave,
    /// The save in flash is too large for this build.
    #[cfg(feature = "flash")]
    LargerGame,
}

/// Why a line is not a command.
#[derive(Clone, Copy)]
pub enum Mistake {
    /// With what was probably meant.
    Unknown(Option<Verb>),
    Arguments(Verb),
    Rule(RuleError),
}

/// A line of `explain`.
#[derive(Clone, Copy)]
pub enum Explanation {
    /// A law, and how many cells it decides.
    Legend(Law, Rule, usize),
    /// A cell, counted from 1.
    Cell {
        row: usize,
        col: usize,
        alive: bool,
        neighbours: u8,
    },
    Decided(Law, Rule),
    StaysDead(Rule),
}
