//! The game being watched: its board, its past, and what is known of its future.

use std::collections::VecDeque;

use life_nostd::{Board, CycleFinder, Size};

use super::history::History;
use crate::cpu::{self, Step};

/// How far to look ahead for a cycle: a few milliseconds' work at most.
const LOOKAHEAD: u64 = 20_000;

/// More than any plot is wide.
const MAX_SAMPLES: usize = 1024;

enum Cycle {
    /// The board has changed other than by a step since the last look.
    Stale,
    Searching(CycleFinder),
    Found {
        from_tick: u64,
        period: u64,
    },
}

pub struct Game {
    board: Board,
    /// The generation before, for marking births and deaths.
    before: Board,
    step: Step,
    history: History,
    cycle: Cycle,
    checkpoint: Board,
    /// Ticks, each with its population.
    samples: VecDeque<(u64, u64)>,
}

impl Game {
    pub fn new(board: Board) -> Self {
        let mut game = Self {
            before: board.clone(),
            step: cpu::step(),
            history: History::new(&board),
            cycle: Cycle::Stale,
            checkpoint: Board::new(Size::ZERO),
            samples: VecDeque::new(),
            board,
        };
        game.sample();
        game
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn before(&self) -> &Board {
        &self.before
    }

    pub fn has_edits(&self) -> bool {
        self.history.has_edits()
    }

    pub fn populations(&self) -> Vec<u64> {
        self.samples.iter().map(|sample| sample.1).collect()
    }

    /// The period, if the board is now in its cycle.
    pub fn period(&self) -> Option<u64> {
        match self.cycle {
            Cycle::Found { from_tick, period } if from_tick <= self.history.now() => Some(period),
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
            self.cycle = match life_nostd::fate(&self.board, LOOKAHEAD, spare, self.step) {
                Some(fate) => Cycle::Found {
                    from_tick: self.history.now() + fate.settles_after,
                    period: fate.period,
                },
                None => Cycle::Searching(CycleFinder::new(&self.board, &mut self.checkpoint)),
            };
        }
    }

    /// Steps while `more` says so, and then once more.
    pub fn advance(&mut self, mut more: impl FnMut() -> bool) {
        self.look_ahead();
        while more() {
            self.step_once();
        }
        self.before.clone_from(&self.board);
        self.step_once();
        self.sample();
    }

    fn step_once(&mut self) {
        (self.step)(&mut self.board);
        self.history.stepped(&self.board);
        if let Cycle::Searching(finder) = &mut self.cycle
            && let Some(period) = finder.observe(&self.board, &mut self.checkpoint)
        {
            self.cycle = Cycle::Found {
                from_tick: 0,
                period,
            };
        }
    }

    /// Returns `false` at the start of the game.
    pub fn back(&mut self) -> bool {
        let moved = self
            .history
            .back(&mut self.board, &mut self.before, self.step);
        self.cycle = Cycle::Stale;
        self.sample();
        moved
    }

    /// Changes cells, and says whether any did change. With `join`, going back
    /// undoes this and the last edit together.
    pub fn edit(&mut self, join: bool, change: impl FnOnce(&mut Board)) -> bool {
        let old = self.board.clone();
        change(&mut self.board);
        if self.board.same_cells(&old) {
            return false;
        }
        if join {
            self.history.amended(&self.board);
        } else {
            self.history.edited(&self.board);
        }
        self.before.clone_from(&self.board);
        self.cycle = Cycle::Stale;
        self.sample();
        true
    }

    fn sample(&mut self) {
        let now = self.history.now();
        self.samples.retain(|sample| sample.0 < now);
        if self.samples.len() == MAX_SAMPLES {
            self.samples.pop_front();
        }
        self.samples
            .push_back((now, self.board.population() as u64));
    }
}
