//! What makes a program wrong, and what only leaves a doubt.
//!
//! Each [`Fault`] holds its witness: a fact that the report can show, and that would be the
//! same on another day. A witness has private fields, and is made only if that fact holds.

use std::ffi::OsString;
use std::time::Duration;

use itertools::Itertools;
use life_nostd::{Board, Format, Size};

use super::dialogue::Progress;
use super::difference::Difference;
use super::frames::{Reading, is_still};
use super::program::{Ending, Run};
use super::screen::Excerpt;
use crate::files::save::encode;

/// A game of more steps is long, whatever its board.
pub const SHORT_GAME: u64 = 100;
/// No program with a fixed number of generations is likely to show this many.
const WITHOUT_END: u64 = 1000;
/// One of these is in what a language, or a shell, says of a program that it has had to end.
const LAST_WORDS: [&str; 7] = [
    "abort",
    "assertion",
    "error",
    "exception",
    "panic",
    "segmentation",
    "traceback",
];

/// In no language does a step on such a board take long.
pub fn is_small(size: Size) -> bool {
    size.rows() * size.cols() <= 400
}

pub enum Finding {
    Wrong(Fault),
    NotJudged(Doubt),
}

pub enum Fault {
    Frame(Box<Difference>),
    Shape(Misshapen),
    /// With the file's name.
    Save(OsString, Box<Difference>),
    SaveForm(OsString, Mismatch),
    NoSave(Unsaved),
    Crash(Crash),
    Hang(Spin),
    Endless(Flood),
}

pub enum Doubt {
    /// With the start of the output.
    NoBoard(Excerpt),
    /// The first board does not show how a live cell is drawn.
    NoLiveCell,
    /// With what follows the board.
    NoStep(Excerpt),
    /// The only other frame is this generation.
    Jump(u64),
    Unread(Excerpt),
    /// The frame has more cells on one side, which may be a margin.
    Margin(Excerpt),
    /// The frames end at the first of these generations, and not at the second.
    FrameCount(u64, u64),
    IgnoredKeys,
    /// It left no right save, but had not read `n` either.
    EndedEarly,
    /// It may have asked something that was not foreseen.
    Question,
    NoTerminal,
    OutOfTime(Duration),
    TooMuchOutput,
    /// With the name of the signal.
    Killed(String),
    /// The save is not due as a board file, and does not open.
    Save,
}

impl Finding {
    pub fn is_wrong(&self) -> bool {
        matches!(self, Self::Wrong(_))
    }

    pub fn difference(&self) -> Option<&Difference> {
        match self {
            Self::Wrong(Fault::Frame(cells) | Fault::Save(_, cells)) => Some(cells),
            _ => None,
        }
    }
}

impl From<Fault> for Finding {
    fn from(fault: Fault) -> Self {
        Self::Wrong(fault)
    }
}

impl From<Doubt> for Finding {
    fn from(doubt: Doubt) -> Self {
        Self::NotJudged(doubt)
    }
}

/// A frame that has not the board's size.
pub struct Misshapen {
    generation: u64,
    /// Rows and columns. They may be more than a [`Size`] can hold.
    found: [usize; 2],
    expected: Size,
    printed: Excerpt,
}

impl Misshapen {
    pub fn new(
        generation: u64,
        found: [usize; 2],
        expected: Size,
        printed: Excerpt,
    ) -> Option<Self> {
        (found != [expected.rows(), expected.cols()]).then_some(Self {
            generation,
            found,
            expected,
            printed,
        })
    }

    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// The size that was found, and the board's.
    pub fn sizes(&self) -> ([usize; 2], Size) {
        (self.found, self.expected)
    }

    pub fn printed(&self) -> &Excerpt {
        &self.printed
    }
}

/// The first line of a file that is not as in a board's file.
pub struct Mismatch {
    line: usize,
    expected: String,
    found: String,
    /// How many lines the file has, and should have.
    lengths: [usize; 2],
}

impl Mismatch {
    /// Blank lines and the amount of space are free.
    pub fn new(board: &Board, bytes: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(bytes);
        let tidy = |line: &str| line.split_whitespace().join(" ");
        let numbered = (1..).zip(text.lines().map(tidy));
        let mut lines = numbered.filter(|(_, line)| !line.is_empty());
        let past_the_end = || (text.lines().count() + 1, String::new());

        let file = encode(board, Format::Board);
        let file = String::from_utf8_lossy(&file);
        let due = file.lines().filter(|line| !line.is_empty());
        let lengths = [lines.clone().count(), due.clone().count()];
        due.chain([""]).map(String::from).find_map(|expected| {
            let (line, found) = lines.next().unwrap_or_else(past_the_end);
            (found != expected).then_some(Self {
                line,
                expected,
                found,
                lengths,
            })
        })
    }

    /// From 1.
    pub fn line(&self) -> usize {
        self.line
    }

    pub fn lengths(&self) -> [usize; 2] {
        self.lengths
    }

    pub fn expected(&self) -> &str {
        &self.expected
    }

    pub fn found(&self) -> &str {
        &self.found
    }
}

/// The program read `n`, asked nothing more, and ended by itself with no file written.
pub struct Unsaved(());

impl Unsaved {
    pub fn of(run: &Run) -> Option<Self> {
        let has_finished = run.has_exited() && run.progress() == Progress::Quit;
        (has_finished && run.files.is_empty()).then_some(Self(()))
    }
}

/// The program broke down before its input ran out.
pub struct Crash {
    cause: String,
}

impl Crash {
    /// The system ended it.
    pub fn of(run: &Run) -> Option<Self> {
        let Ending::Crashed(cause) = &run.ending else {
            return None;
        };
        Self::unprovoked(run, cause.clone())
    }

    /// Python and Java crash with a code and a message. It takes both, since
    /// `void main` returns any code, and `system("cls")` may print a message.
    pub fn reported_by(run: &Run) -> Option<Self> {
        let Ending::Exited(code) = run.ending else {
            return None;
        };
        let said = String::from_utf8_lossy(&run.stderr).to_lowercase();
        let is_reported = code != 0 && LAST_WORDS.iter().any(|word| said.contains(word));
        Self::unprovoked(run, format!("status {code}")).filter(|_| is_reported)
    }

    fn unprovoked(run: &Run, cause: String) -> Option<Self> {
        (run.progress() != Progress::Everything).then_some(Self { cause })
    }

    pub fn cause(&self) -> &str {
        &self.cause
    }
}

/// The program spent over half its time limit computing a short game on a small board.
/// A busy machine gives it less CPU time, and never more.
pub struct Spin {
    cpu_time: Duration,
}

impl Spin {
    pub fn of(run: &Run, size: Size, steps: u64) -> Option<Self> {
        let Ending::OutOfTime { limit, cpu_time } = run.ending else {
            return None;
        };
        let is_little_work = is_small(size) && steps <= SHORT_GAME;
        let has_input = run.progress() != Progress::Everything;
        (is_little_work && has_input && cpu_time > limit / 2).then_some(Self { cpu_time })
    }

    pub fn cpu_time(&self) -> Duration {
        self.cpu_time
    }
}

/// The program showed one generation after another, without reading up to `n`, until it was stopped.
pub struct Flood {
    generations: u64,
}

impl Flood {
    pub fn of(run: &Run, start: &Board, reading: &Reading) -> Option<Self> {
        // On a still life, a menu that is drawn again and again would look the same.
        let generations = reading.steps(start);
        let runs_on = generations > WITHOUT_END && !is_still(start);
        (runs_on && run.was_stopped() && run.progress() < Progress::Quit)
            .then_some(Self { generations })
    }

    pub fn generations(&self) -> u64 {
        self.generations
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::check::dialogue::Dialogue;

    fn out_of_time(cpu_seconds: u64, lines_read: usize) -> Run {
        Run {
            ending: Ending::OutOfTime {
                limit: Duration::from_secs(10),
                cpu_time: Duration::from_secs(cpu_seconds),
            },
            script: Dialogue::PLAIN.script(false, &["go".into()], 4),
            lines_read,
            output: Vec::new(),
            stderr: Vec::new(),
            files: Vec::new(),
        }
    }

    #[test]
    fn only_its_own_cpu_time_on_little_work_with_input_left_is_a_witness() {
        let small = Size::new(20, 20).unwrap();
        assert!(Spin::of(&out_of_time(6, 0), small, 4).is_some());
        assert!(Spin::of(&out_of_time(5, 0), small, 4).is_none());
        assert!(Spin::of(&out_of_time(6, 1), small, 4).is_none());
        assert!(Spin::of(&out_of_time(6, 0), small, 101).is_none());
        assert!(Spin::of(&out_of_time(6, 0), Size::MAX, 4).is_none());
    }
}
