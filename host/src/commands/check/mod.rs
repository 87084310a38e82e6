//! `life check`: says where someone else's Life program goes wrong.

mod cases;
mod difference;
mod frames;
mod json;
mod judge;
mod program;
mod text;
mod verdict;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::{Result, anyhow};
use life_nostd::{Board, Format};

use super::Outcome;
use super::source::Source;
use crate::analysis::mistake::Attempt;
use crate::files::open::{self, Options};
use crate::files::save::encode;
use crate::report::{self, Words, opening, shown, tr};
use cases::{Case, STEPS};
use frames::Frames;
pub use program::Program;
use program::{Ending, Run};
use verdict::{Trial, Verdict};

pub struct Settings {
    pub task: Task,
    pub json: bool,
}

pub enum Task {
    Compare {
        board: Source,
        output: PathBuf,
        /// What the output starts at. With this, it may be a board file too.
        generation: Option<u64>,
    },
    Run(Program),
    WriteCases(PathBuf),
}

/// Signals are caught only while there are programs that must be stopped first.
pub fn check(
    settings: &Settings,
    catch_interrupts: fn() -> Result<Arc<AtomicUsize>>,
) -> Result<Outcome> {
    let trials = match &settings.task {
        Task::Compare {
            board,
            output,
            generation,
        } => vec![compare(board.open()?, output, *generation)?],
        Task::Run(program) => {
            let caught = catch_interrupts()?;
            let signal = || caught.load(Ordering::Relaxed) as i32;
            let trials = try_each_case(program, &|| signal() != 0)?;
            if signal() != 0 {
                return Ok(Outcome::Signal(signal()));
            }
            trials
        }
        Task::WriteCases(folder) => {
            report::print(cases::write(folder)?.as_bytes())?;
            return Ok(Outcome::Done);
        }
    };

    let verdict = Verdict::of(trials);
    let printed = match settings.json {
        true => report::print(json::object(&verdict).as_bytes()),
        false => report::print(text::report(&verdict).as_bytes()),
    };
    // A reader that leaves early must not turn a wrong program into a right one.
    match verdict.first_fault() {
        Some(_) => Ok(Outcome::Wrong),
        None => printed.map(|()| Outcome::Done),
    }
}

fn compare(mut start: Board, path: &Path, generation: Option<u64>) -> Result<Trial> {
    start.set_generation(0);
    let output = open::reader(path).and_then(open::decode);
    let output = output.map_err(|cause| opening::refuse(&opening::name(path), cause.into()))?;
    let board_file = generation.zip(open::text(&*output, Options::default()).ok());
    let frames = match board_file {
        Some((generation, mut opened)) => {
            opened.board.set_generation(generation);
            Frames {
                boards: vec![opened.board],
                oddly_drawn: false,
            }
        }
        None => frames::find(&output, start.size(), generation.unwrap_or(0)),
    };
    Ok(Trial {
        case: None,
        fault: judge::output(&start, &frames.boards).err(),
        oddly_drawn: frames.oddly_drawn,
        attempt: Attempt {
            start,
            frames: frames.boards,
        },
        run: None,
    })
}

/// The boards are tried at once, so a program that hangs on them all costs one wait.
fn try_each_case(
    program: &Program,
    is_interrupted: &(dyn Fn() -> bool + Sync),
) -> Result<Vec<Trial>> {
    let try_case = |case: Case| {
        let run = program.run(&encode(&case.board, Format::Board), is_interrupted);
        run.map(|run| trial(case, run)).map_err(|error| {
            let (name, cause) = (shown(&program.words[0]), error.words());
            anyhow!(tr!(
                "cannot run {name}: {cause}",
                "não foi possível executar {name}: {cause}"
            ))
        })
    };
    thread::scope(|scope| {
        let start = |case| scope.spawn(|| try_case(case));
        let threads = Vec::from_iter(cases::all().into_iter().map(start));
        let ended = threads.into_iter().map(|thread| thread.join());
        ended
            .map(|trial| trial.expect("it does not panic"))
            .collect()
    })
}

fn trial(Case { name, board: start }: Case, run: Run) -> Trial {
    let mut frames = match run.ending {
        Ending::Exited(_) => frames::find(&run.stdout, start.size(), 0),
        _ => Frames::default(),
    };
    // After `n`, a program may show the last generation again.
    for (index, frame) in frames.boards.iter_mut().enumerate() {
        frame.set_generation(STEPS.min(index as u64));
    }
    Trial {
        case: Some(name),
        fault: judge::run(&start, &frames.boards, &run).err(),
        oddly_drawn: frames.oddly_drawn,
        attempt: Attempt {
            start,
            frames: frames.boards,
        },
        run: Some(run),
    }
}
