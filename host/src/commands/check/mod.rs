//! `life check`: says where someone else's Life program goes wrong.
//!
//! A [`course`] runs the [`program`] on the [`cases`], with the [`dialogue`] that a [`search`] finds.
//! Its output becomes a [`screen`], on which its [`drawing`] is learnt and its [`frames`] are
//! followed. Each [`game`] is then judged, and is wrong only if there is a [`witness`].

mod cases;
mod course;
mod dialogue;
mod difference;
mod drawing;
mod frames;
mod game;
mod json;
mod judge;
mod player;
mod program;
mod screen;
mod search;
#[cfg(test)]
mod tests;
mod text;
mod verdict;
mod witness;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, anyhow};
use life_nostd::{Board, Edges, Hints};

use super::Outcome;
use crate::files::open;
use crate::report::{self, Words, opening, shown, tr};
use cases::Case;
pub use dialogue::PLACEHOLDER;
use dialogue::STEPS;
use game::Referee;
use judge::Output;
use player::Player;
use program::File;
pub use program::Program;
use text::Subject;
use verdict::{Parts, Trial, Verdict, gravest};
pub use witness::SHORT_GAME;

pub struct Settings {
    pub task: Task,
    /// How to open the boards. Their rule and edges apply to our own boards too.
    pub hints: Hints,
    pub edges: Option<Edges>,
    /// The generation that the output should reach.
    pub generation: Option<u64>,
    pub json: bool,
}

pub enum Task {
    Compare {
        board: PathBuf,
        output: PathBuf,
    },
    /// With no boards, ours are used.
    Run(Program, Vec<PathBuf>),
    WriteCases(PathBuf),
}

/// Signals are caught only while there are programs that must be stopped first.
pub fn check(
    settings: &Settings,
    catch_signals: fn() -> Result<Arc<AtomicUsize>>,
) -> Result<Outcome> {
    let mut subject = Subject::Output;
    let trials = match &settings.task {
        Task::Compare { board, output } => {
            let start = settings.case(board)?.board;
            vec![compare(&start, &bytes_of(output)?, settings.generation)]
        }
        Task::Run(program, boards) => {
            let cases = settings.cases(boards)?;
            let caught = catch_signals()?;
            let signal = || caught.load(Ordering::Relaxed) as i32;
            subject = match program.takes_keys() {
                true => Subject::Assignment,
                false => Subject::OtherProgram,
            };
            let player = Player {
                referee: Referee {
                    program,
                    steps: settings
                        .generation
                        .or(program.takes_keys().then_some(STEPS)),
                    style: None,
                },
                launch: &|setup| program.run(setup, &|| signal() != 0),
            };
            let trials = course::try_each(player, &cases);
            if signal() != 0 {
                return Ok(Outcome::Signal(signal()));
            }
            trials.map_err(|error| {
                let name = shown(&program.words[0]);
                let cause = error.words();
                anyhow!(tr!(
                    "cannot run {name}: {cause}",
                    "não foi possível executar {name}: {cause}"
                ))
            })?
        }
        Task::WriteCases(folder) => {
            report::print(cases::write(folder)?.as_bytes())?;
            return Ok(Outcome::Done);
        }
    };

    let verdict = Verdict::of(trials);
    let printed = match settings.json {
        true => report::print(json::object(&verdict).as_bytes()),
        false => report::print(text::report(&verdict, subject).as_bytes()),
    };
    // A reader that leaves early must not turn a wrong program into a right one.
    match verdict.worst().agrees() {
        Some(true) => printed.map(|()| Outcome::Done),
        Some(false) => Ok(Outcome::Wrong),
        None => Ok(Outcome::NotJudged),
    }
}

impl Settings {
    fn cases(&self, boards: &[PathBuf]) -> Result<Vec<Case>> {
        match boards {
            [] => Ok(cases::all()
                .into_iter()
                .map(|case| self.adjusted(case))
                .collect()),
            _ => boards.iter().map(|path| self.case(path)).collect(),
        }
    }

    fn case(&self, path: &Path) -> Result<Case> {
        let name = opening::name(path);
        let bytes = bytes_of(path)?;
        let (board, notes) = opening::worded(&name, open::whole(&bytes, self.hints))?;
        notes.iter().for_each(report::say);
        let path = path.file_name().unwrap_or_default().into();
        Ok(self.adjusted(Case {
            name,
            board,
            file: File { path, bytes },
        }))
    }

    fn adjusted(&self, mut case: Case) -> Case {
        let board = &mut case.board;
        board.set_rule(self.hints.rule.unwrap_or(board.rule()));
        board.set_edges(self.edges.unwrap_or(board.edges()));
        board.set_generation(0);
        case
    }
}

fn bytes_of(path: &Path) -> Result<Vec<u8>> {
    open::bytes(path).map_err(|failure| opening::refuse(&opening::name(path), failure))
}

fn compare(start: &Board, output: &[u8], generation: Option<u64>) -> Trial {
    let last = generation.map(|generation| frames::later(start, generation));
    let output = Output::new(output, start, last.as_ref(), None);
    let steps = output.steps_or_file();
    let shape = output.shape();
    let parts = Parts::of_output(&steps, &shape, output.reading.as_ref());
    Trial::new(
        start,
        output.reading,
        parts,
        gravest([shape.err(), steps.err()]),
    )
}
