//! The game being watched: its board, its past, and what is known of its future.

use std::collections::VecDeque;

use life_nostd::{Board, CycleFinder, Size};

use super::history::{History, Moment, Replay};
use crate::analysis::cpu::{self, Step};
use crate::commands::guard::SharedJournal;
use crate::files::save::earlier::Trouble;
use crate::files::save::{Failure, Saved};

/// How far to look ahead for a cycle: a few milliseconds' work at most.
const LOOKAHEAD: u64 = 20_000;

/// More than any plot is wide.
const MAX_SAMPLES: usize = 1024;

enum Cycle {
    /// The board has changed other than by a step since the last look.
    Stale,
    Searching(CycleFinder),
    Found {
        from: Moment,
        period: u64,
    },
}

pub struct Game {
    board: Board,
    /// The generation before, for marking births and deaths.
    before: Board,
    step: Step,
    history: History,
    replay: Option<Box<Replay>>,
    journal: SharedJournal,
    /// Whether the last change took the game to another edit.
    is_undoing: bool,
    last_save: Option<Moment>,
    cycle: Cycle,
    checkpoint: Board,
    /// Moments, each with its population.
    samples: VecDeque<(Moment, u64)>,
}

impl Game {
    pub fn new(board: Board, journal: SharedJournal) -> Self {
        let mut game = Self {
            before: board.clone(),
            step: cpu::step(),
            history: History::new(&board),
            replay: None,
            journal,
            is_undoing: false,
            last_save: None,
            cycle: Cycle::Stale,
            checkpoint: Board::new(Size::ZERO),
            samples: VecDeque::new(),
            board,
        };
        game.changed();
        game
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn before(&self) -> &Board {
        &self.before
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn now(&self) -> Moment {
        self.history.now()
    }

    /// Writes the edits that have been made, so that they may be shown.
    pub fn write_edits(&mut self) -> Option<Trouble> {
        let mut journal = self.journal.lock();
        journal.write();
        journal.take_trouble()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.journal.lock().is_edited()
    }

    /// Whether this very board is the one that was last saved.
    pub fn is_saved(&self) -> bool {
        self.last_save == Some(self.now())
    }

    pub fn save(
        &mut self,
        save: impl FnOnce(&Board) -> Result<Saved, Failure>,
    ) -> Result<Saved, Failure> {
        let saved = self.journal.lock().save(&self.board, save)?;
        self.last_save = Some(self.now());
        Ok(saved)
    }

    /// Whether steps have emptied the board. One that began empty has not died.
    pub fn has_died_out(&self) -> bool {
        self.board.population() == 0 && self.history.last_edit().board.population() > 0
    }

    pub fn populations(&self) -> Vec<u64> {
        self.samples.iter().map(|sample| sample.1).collect()
    }

    /// The period, if the board is now in its cycle.
    pub fn period(&self) -> Option<u64> {
        match self.cycle {
            Cycle::Found { from, period } if from <= self.now() => Some(period),
            _ => None,
        }
    }

    /// Brings `period` up to date after edits or going back.
    ///
    /// Looking ahead lets it show on the very generation where a cycle starts.
    /// A later cycle is noticed some time after it has begun.
    pub fn look_ahead(&mut self) {
        if matches!(self.cycle, Cycle::Stale) {
            let spare = &mut [const { Board::new(Size::ZERO) }; 2];
            let now = self.now();
            self.cycle = match life_nostd::fate(&self.board, LOOKAHEAD, spare, self.step) {
                Some(fate) => Cycle::Found {
                    from: now.with_steps(now.steps + fate.settles_after),
                    period: fate.period,
                },
                None => Cycle::Searching(CycleFinder::new(&self.board, &mut self.checkpoint)),
            };
        }
    }

    /// The steps from here until the board stops changing, if that is known.
    pub fn steps_until_still(&self) -> Option<u64> {
        match self.cycle {
            Cycle::Found { from, period: 1 } => Some(from.steps.saturating_sub(self.now().steps)),
            _ => None,
        }
    }

    /// Steps while `more` says so, and then once more.
    pub fn advance(&mut self, mut more: impl FnMut() -> bool) {
        self.journal.lock().lift_pen();
        self.look_ahead();
        while more() {
            self.step_once();
        }
        self.before.clone_from(&self.board);
        self.step_once();
        if self.board.same_cells(&self.before) {
            self.found(1);
        }
        self.changed();
    }

    fn step_once(&mut self) {
        (self.step)(&mut self.board);
        self.history.stepped(&self.board);
        if let Cycle::Searching(finder) = &mut self.cycle
            && let Some(period) = finder.observe(&self.board, &mut self.checkpoint)
        {
            self.found(period);
        }
    }

    fn found(&mut self, period: u64) {
        let from = self.now();
        self.cycle = Cycle::Found { from, period };
    }

    /// Goes to another moment. If that is far from any board that was kept, the
    /// game stays as it is until enough calls of `replay` have got there.
    pub fn go_to(&mut self, target: Moment) {
        self.replay = Some(Box::new(self.history.replay_to(target)));
        self.replay();
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    pub fn replay(&mut self) {
        let left = self.now();
        let arrived = (self.replay).take_if(|replay| self.history.replay(replay, self.step));
        if let Some(replay) = arrived {
            self.board = replay.board;
            self.before = replay.before;
            self.cycle = Cycle::Stale;
            self.write_journey(left);
            self.changed();
        }
    }

    /// An undo can bring back a drawing that the pen has since written over, so that is
    /// written anew. It begins an entry, which more undos and the next edits rewrite.
    fn write_journey(&mut self, left: Moment) {
        let now = self.now();
        let mut journal = self.journal.lock();
        if !self.is_undoing {
            journal.lift_pen();
        }
        self.is_undoing = now.edit != left.edit;
        if self.is_undoing {
            match now.edit {
                // The game as it was opened is no drawing.
                0 => journal.draw(&Board::new(Size::ZERO)),
                _ => journal.draw(&self.history.last_edit().board),
            }
        }
        if !self.is_undoing || now.steps > 0 {
            journal.lift_pen();
        }
    }

    pub fn stop_replaying(&mut self) {
        self.replay = None;
    }

    /// Changes the board with the pen, and says whether anything did change.
    pub fn draw(&mut self, change: impl FnOnce(&mut Board)) -> bool {
        let has_changed = self.edit(change);
        if has_changed {
            self.journal.lock().draw(&self.board);
        }
        has_changed
    }

    /// Changes many cells at once. What was drawn before stays among the earlier games.
    pub fn wipe(&mut self, change: impl FnOnce(&mut Board)) {
        if self.edit(change) {
            self.journal.lock().keep(&self.board);
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Board)) -> bool {
        let old = self.board.clone();
        change(&mut self.board);
        if self.board == old {
            return false;
        }
        self.is_undoing = false;
        self.history.edited(&self.board);
        self.before.clone_from(&self.board);
        self.cycle = Cycle::Stale;
        self.changed();
        true
    }

    /// Lets one undo take back the last two edits, which have just been made.
    pub fn join_edits(&mut self) {
        self.history.join_edits();
        self.samples.swap_remove_back(self.samples.len() - 2);
        self.changed();
    }

    /// Notes a new board, for the plot.
    fn changed(&mut self) {
        let now = self.now();
        while self.samples.back().is_some_and(|sample| sample.0 >= now) {
            self.samples.pop_back();
        }
        if self.samples.len() == MAX_SAMPLES {
            self.samples.pop_front();
        }
        self.samples
            .push_back((now, self.board.population() as u64));
    }
}
