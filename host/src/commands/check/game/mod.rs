//! Judges one run of a program: its frames, its save, and how it ended.

mod ending;
mod save;
mod terminal;

use life_nostd::Board;

use super::dialogue::Progress;
use super::drawing::Style;
use super::frames::{End, Reading, is_still, later};
use super::judge::Output;
use super::program::{File, Program, Run};
use super::verdict::{Mark, Parts, gravest};
use super::witness::{Doubt, Finding};

/// What a run is held to.
#[derive(Clone, Copy)]
pub struct Referee<'a> {
    pub program: &'a Program,
    /// How many generations it should show, if that is known.
    pub steps: Option<u64>,
    /// How it draws, once it has been seen to draw some board.
    pub style: Option<Style>,
}

pub struct Start {
    pub board: Board,
    pub file: File,
    /// What an earlier run has left in the folder.
    pub other_files: Vec<File>,
}

pub struct Game {
    pub run: Run,
    pub reading: Option<Reading>,
    pub parts: Parts,
    /// Whether there is one generation for each `s`, and no more.
    pub is_in_step: bool,
    /// Where a resumed game starts, if the save is right.
    pub saved: Option<Start>,
    pub finding: Option<Finding>,
}

/// A run, with what could be read of its output.
struct Played<'a> {
    referee: &'a Referee<'a>,
    start: &'a Start,
    run: &'a Run,
    reading: Option<&'a Reading>,
}

impl Game {
    pub fn is_wrong(&self) -> bool {
        self.finding.as_ref().is_some_and(Finding::is_wrong)
    }
}

impl Referee<'_> {
    pub fn last(&self, start: &Board) -> Option<Board> {
        self.steps.map(|steps| later(start, steps))
    }

    pub fn judge(&self, start: &Start, run: Run) -> Game {
        let board = &start.board;
        let last = self.last(board);
        let mut output = Output::new(&run.output, board, last.as_ref(), self.style);
        // How far it gets beyond that may depend on the clock, or on our answers.
        if let (Some(reading), Some(last)) = (&mut output.reading, &last) {
            reading.overlook_after(last.generation());
        }
        let shape = output.shape();
        let steps = self.steps(board, &output, &run);
        let reading = output.reading;
        let mut parts = match self.leaves_no_trace(board) {
            true => Parts::default(),
            false => Parts::of_output(&steps, &shape, reading.as_ref()),
        };

        let played = Played {
            referee: self,
            start,
            run: &run,
            reading: reading.as_ref(),
        };
        let mut pace = Ok(());
        let mut save = save::Save::default();
        if let Some(last) = last.as_ref().filter(|_| self.program.takes_keys()) {
            pace = played.pace(last);
            save = played.save(last, parts.steps);
            parts.save = save.mark;
        } else if shape.is_ok() {
            parts.drawing = Mark::NotDue;
        }
        let is_in_step = steps.is_ok() && pace.is_ok();
        let ending = played.ending(is_in_step && save.finding.is_none());
        let finding = gravest([shape.err(), ending, steps.err(), pace.err(), save.finding]);
        Game {
            finding: finding.map(|finding| played.unless_terminal(finding)),
            saved: save.resumable,
            run,
            reading,
            parts,
            is_in_step,
        }
    }

    /// A board with no cells need not be drawn, by a program that draws the others.
    fn leaves_no_trace(&self, board: &Board) -> bool {
        let size = board.size();
        size.rows() * size.cols() == 0 && self.style.is_some()
    }

    fn steps(&self, start: &Board, output: &Output, run: &Run) -> Result<(), Finding> {
        let end = output.reading.as_ref().map(|reading| &reading.end);
        // A program may draw the board again each time that it does not understand us.
        let has_understood = match self.program.takes_keys() {
            true => run.has_taken_quit(),
            false => run.progress() != Progress::Everything,
        };
        match end {
            Some(End::Stalled) if !(has_understood && run.has_exited()) => {
                Err(Doubt::Question.into())
            }
            _ if self.leaves_no_trace(start) => Ok(()),
            None if !self.program.takes_keys() && run.has_exited() => output.steps_or_file(),
            _ => output.steps(),
        }
    }
}

impl Played<'_> {
    /// The frames must stop at `last` and wait for `n`, unless the game is over.
    fn pace(&self, last: &Board) -> Result<(), Finding> {
        let reached = self.reading.map_or(0, |it| it.shown.generation());
        if self.reading.is_some() && self.run.progress() < Progress::Quit && !self.is_over() {
            Err(Doubt::IgnoredKeys.into())
        } else if reached > last.generation() && !is_still(last) {
            Err(Doubt::FrameCount(reached, last.generation()).into())
        } else {
            Ok(())
        }
    }

    fn steps_shown(&self) -> u64 {
        self.reading.map_or(0, |it| it.steps(&self.start.board))
    }

    /// A program may end by itself once it has nothing new to show.
    fn is_over(&self) -> bool {
        let has_shown_all = |it: &Reading| matches!(it.end, End::Whole) && it.has_come_round();
        // With no cells to show, only a key that it has read tells that it played at all.
        let has_played_unseen = self.referee.leaves_no_trace(&self.start.board)
            && self.run.progress() > Progress::NoKey;
        self.run.has_exited() && (self.reading.is_some_and(has_shown_all) || has_played_unseen)
    }
}
