//! Finds the first fault in what a program printed and saved.

use std::ffi::{OsStr, OsString};
use std::process::ExitStatus;

use life_nostd::{Board, Format, Size};

use super::cases::STEPS;
use super::program::{Ending, Run};
use crate::analysis::cpu;
use crate::analysis::mistake::{cells, look_alike};
use crate::files::open;
use crate::files::save::encode;

/// How far to look for the generation that a wrong board really is.
const GENERATIONS_TRIED: u64 = 100;

pub enum Fault {
    Crash(ExitStatus),
    Hang,
    EndlessOutput,
    NoBoard,
    /// It printed this many, and not one for each `s` and one more.
    FrameCount(usize),
    IgnoredKeys,
    Frame(Box<Difference>),
    NoSave,
    /// The file, and its first line that is not as in a board file.
    SaveForm(OsString, Mismatch),
    Save(OsString, Box<Difference>),
}

pub struct Difference {
    /// The right board one generation earlier. Generation 0 has none.
    pub before: Option<Board>,
    pub expected: Board,
    pub found: Board,
    /// The generation that `found` is right for, if there is one.
    pub other_generation: Option<u64>,
}

pub struct Mismatch {
    /// From 1.
    pub line: usize,
    pub expected: String,
    pub found: String,
}

impl Fault {
    pub fn difference(&self) -> Option<&Difference> {
        match self {
            Self::Frame(difference) | Self::Save(_, difference) => Some(difference),
            _ => None,
        }
    }
}

impl Difference {
    fn new(start: &Board, before: Option<Board>, expected: Board, found: Board) -> Box<Self> {
        let mut board = start.clone();
        while board.generation() < GENERATIONS_TRIED && !look_alike(&board, &found) {
            board.step();
        }
        let is_right = look_alike(&board, &found) && found.population() > 0;
        Box::new(Self {
            other_generation: is_right.then_some(board.generation()),
            before,
            expected,
            found,
        })
    }

    /// The cells that differ, in reading order. There are none if it is the size that does.
    pub fn cells(&self) -> Vec<(usize, usize)> {
        let (expected, found) = (&self.expected, &self.found);
        if expected.size() != found.size() {
            return Vec::new();
        }
        let differs = |&(row, col): &(usize, usize)| expected.get(row, col) != found.get(row, col);
        cells(expected.size()).filter(differs).collect()
    }
}

/// Each frame has the number of the generation that it should be.
pub fn output(start: &Board, frames: &[Board]) -> Result<(), Fault> {
    if frames.is_empty() {
        return Err(Fault::NoBoard);
    }
    first_difference(start, frames).map_or(Ok(()), |wrong| Err(Fault::Frame(wrong)))
}

pub fn run(start: &Board, frames: &[Board], run: &Run) -> Result<(), Fault> {
    match run.ending {
        Ending::OutOfTime => return Err(Fault::Hang),
        Ending::TooMuchOutput => return Err(Fault::EndlessOutput),
        Ending::Exited(status) if is_crash(status, run) => return Err(Fault::Crash(status)),
        Ending::Exited(_) => {}
    }
    // Drawn with no border, a board with no cells leaves no trace.
    if start.size() != Size::ZERO {
        // It may show the last generation twice. With more frames, none is where it belongs.
        let due = STEPS as usize + 1;
        if frames.len() <= due + 1 {
            output(start, frames)?;
        }
        if !(due..=due + 1).contains(&frames.len()) {
            return Err(Fault::FrameCount(frames.len()));
        }
    }
    if !run.read_keys {
        return Err(Fault::IgnoredKeys);
    }
    // A program may write other files too, so the one that comes closest counts.
    let saves = run
        .files
        .iter()
        .map(|(name, bytes)| save(start, name, bytes));
    let closest = saves.min_by_key(|judged| match judged {
        Ok(()) => 0,
        Err(Fault::Save(..)) => 1,
        Err(_) => 2,
    });
    closest.unwrap_or(Err(Fault::NoSave))
}

/// On Unix a crash has no code, and on Windows a large negative one. Python and Java
/// fail with a message. A failure alone means nothing, since `void main` returns any code.
fn is_crash(status: ExitStatus, run: &Run) -> bool {
    status
        .code()
        .is_none_or(|code| code < -0xFFFF || (code != 0 && !run.stderr.is_empty()))
}

fn first_difference(start: &Board, frames: &[Board]) -> Option<Box<Difference>> {
    let (mut expected, mut before) = (start.clone(), None);
    let mut spare = Board::new(Size::ZERO);
    for found in frames {
        if let Some(jump) = found.generation().checked_sub(expected.generation() + 1) {
            life_nostd::advance(&mut expected, jump, &mut spare, cpu::step());
            before = Some(expected.clone());
            expected.step();
        }
        if !look_alike(&expected, found) {
            return Some(Difference::new(start, before, expected, found.clone()));
        }
    }
    None
}

fn save(start: &Board, name: &OsStr, bytes: &[u8]) -> Result<(), Fault> {
    let mut expected = start.clone();
    (0..STEPS).for_each(|_| expected.step());
    let Some(mismatch) = mismatch(&expected, bytes) else {
        return Ok(());
    };
    let opened = open::text(bytes, open::Options::default()).map(|opened| opened.board);
    match opened {
        Ok(found) if self::mismatch(&found, bytes).is_none() => {
            let difference = Difference::new(start, None, expected, found);
            Err(Fault::Save(name.into(), difference))
        }
        _ => Err(Fault::SaveForm(name.into(), mismatch)),
    }
}

/// Where the bytes are not that board's file. The amount of space in a line is free.
fn mismatch(board: &Board, bytes: &[u8]) -> Option<Mismatch> {
    let lines = |bytes: &[u8]| -> Vec<String> {
        let tidy = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
        let text = String::from_utf8_lossy(bytes);
        text.trim_end().lines().map(tidy).collect()
    };
    let (expected, found) = (lines(&encode(board, Format::Board)), lines(bytes));
    let index = (0..=expected.len()).find(|&index| expected.get(index) != found.get(index))?;
    Some(Mismatch {
        line: index + 1,
        expected: expected.get(index).cloned().unwrap_or_default(),
        found: found.get(index).cloned().unwrap_or_default(),
    })
}
