//! Goes back in time, and forward again, in bounded memory.
//!
//! Life cannot be run backwards, but it can be replayed. So only a few boards
//! are kept: the first, the one after each edit, and checkpoints that thin out
//! with age. A checkpoint only saves time: to drop one loses nothing.

use std::collections::BTreeMap;

use life_nostd::{Board, CycleFinder, Size};

use crate::analysis::cpu::Step;

/// Steps between the newest checkpoints.
const SPACING: u64 = 1024;

/// Beyond this many, going back skips from the oldest edit that is kept to the
/// game as it was before any edit.
const MAX_EDITS: usize = 4096;

const MAX_CHECKPOINTS: usize = 512;

/// Beyond this many, one redo takes back several presses.
const MAX_REDOS: usize = 16_384;

/// This is within the bound that the manual states.
const _: () = assert!(
    (MAX_EDITS + 1 + MAX_CHECKPOINTS) * size_of::<Board>() + MAX_REDOS * size_of::<Moment>()
        < 12_000_000
);

/// A place in the history. Later places are greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// The last edit, or 0 for the game as it was opened. No number is used twice.
    pub edit: u64,
    /// The steps since then.
    pub steps: u64,
}

impl Moment {
    /// Whether steps alone lead from `earlier` to here.
    pub fn follows_from(self, earlier: Self) -> bool {
        self.edit == earlier.edit && self.steps >= earlier.steps
    }

    pub fn with_steps(self, steps: u64) -> Self {
        Self { steps, ..self }
    }
}

pub struct Edit {
    number: u64,
    pub board: Box<Board>,
    /// Where undoing it leads.
    made_at: Moment,
}

/// A journey to another moment. It can be long, so it is made a little at a time.
pub struct Replay {
    pub board: Board,
    /// The generation before `board`, or the same if an edit made it.
    pub before: Board,
    at: Moment,
    target: Moment,
    finder: CycleFinder,
    seen: Board,
}

impl Replay {
    /// Takes a step, and then jumps over whole turns of a cycle if it has found one.
    fn step(&mut self, step: Step) {
        self.at.steps += 1;
        if self.at == self.target {
            self.before.clone_from(&self.board);
        }
        step(&mut self.board);
        if let Some(period) = self.finder.observe(&self.board, &mut self.seen) {
            // The last step is left, for `before`.
            let jump = (self.target.steps - self.at.steps).saturating_sub(1) / period * period;
            self.at.steps += jump;
            (self.board).set_generation(self.board.generation().saturating_add(jump));
        }
    }
}

pub struct History {
    now: Moment,
    /// In order, starting with the game as opened. Those after `now` can be redone.
    edits: Vec<Edit>,
    edits_made: u64,
    checkpoints: BTreeMap<Moment, Box<Board>>,
    /// The moments that going back has left, with the nearest last.
    redos: Vec<Moment>,
}

impl History {
    pub fn new(first: &Board) -> Self {
        let opened = Edit {
            number: 0,
            board: Box::new(first.clone()),
            made_at: Moment::default(),
        };
        Self {
            now: Moment::default(),
            edits: vec![opened],
            edits_made: 0,
            checkpoints: BTreeMap::new(),
            redos: Vec::new(),
        }
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    fn index_of(&self, moment: Moment) -> usize {
        self.edits.partition_point(|edit| edit.number < moment.edit)
    }

    pub fn opened(&self) -> &Board {
        &self.edits[0].board
    }

    /// The opening of the game counts as one.
    pub fn last_edit(&self) -> &Edit {
        &self.edits[self.index_of(self.now)]
    }

    /// When the game is at this generation, with as few edits undone as possible.
    pub fn moment_of(&self, generation: u64) -> Option<Moment> {
        let mut moment = self.now;
        loop {
            let edit = &self.edits[self.index_of(moment)];
            match generation.checked_sub(edit.board.generation()) {
                Some(steps) => return Some(moment.with_steps(steps)),
                None if moment.edit == 0 => return None,
                None => moment = edit.made_at,
            }
        }
    }

    /// The moment before the last step or edit, unless this is the start.
    pub fn previous(&self) -> Option<Moment> {
        match self.now {
            Moment { edit: 0, steps: 0 } => None,
            Moment { steps: 0, .. } => Some(self.last_edit().made_at),
            Moment { steps, .. } => Some(self.now.with_steps(steps - 1)),
        }
    }

    /// The nearest later moment that going back has left.
    pub fn next_redo(&self) -> Option<Moment> {
        self.redos.iter().copied().rfind(|&redo| redo > self.now)
    }

    /// Records that one step has led to `board`.
    pub fn stepped(&mut self, board: &Board) {
        self.now.steps += 1;
        self.passed(self.now, board);
    }

    fn passed(&mut self, moment: Moment, board: &Board) {
        if !moment.steps.is_multiple_of(SPACING) {
            return;
        }
        // Every second one goes, so the older they are, the fewer are left.
        if self.checkpoints.len() == MAX_CHECKPOINTS {
            let mut stays = [false, true].into_iter().cycle();
            self.checkpoints.retain(|_, _| stays.next() == Some(true));
        }
        self.checkpoints.insert(moment, Box::new(board.clone()));
    }

    /// Records that an edit has led to `board`. Nothing can be redone after it.
    pub fn edited(&mut self, board: &Board) {
        self.edits.truncate(self.index_of(self.now) + 1);
        self.checkpoints.retain(|&moment, _| moment <= self.now);
        self.redos.clear();
        self.edits_made += 1;
        self.edits.push(Edit {
            number: self.edits_made,
            board: Box::new(board.clone()),
            made_at: self.now,
        });
        self.now = Moment {
            edit: self.edits_made,
            steps: 0,
        };
        if self.edits.len() > MAX_EDITS + 1 {
            self.edits[1].made_at = self.edits.remove(1).made_at;
        }
    }

    /// Makes one edit of the last two.
    pub fn join_edits(&mut self) {
        let earlier = self.edits.len() - 2;
        self.edits[earlier].made_at = self.edits.remove(earlier).made_at;
    }

    /// Starts from the last board that is kept before `target`.
    pub fn replay_to(&self, target: Moment) -> Replay {
        let start = target.with_steps(0);
        let (&at, board) = (self.checkpoints.range(start..target).next_back())
            .unwrap_or((&start, &self.edits[self.index_of(target)].board));
        let mut seen = Board::new(Size::ZERO);
        Replay {
            board: Board::clone(board),
            before: Board::clone(board),
            at,
            target,
            finder: CycleFinder::new(board, &mut seen),
            seen,
        }
    }

    /// Takes a few thousand steps at most. If that ends the replay, its target
    /// becomes the present, and this returns `true`.
    pub fn replay(&mut self, replay: &mut Replay, step: Step) -> bool {
        for _ in 0..8 * SPACING {
            if replay.at == replay.target {
                break;
            }
            replay.step(step);
            self.passed(replay.at, &replay.board);
        }
        if replay.at != replay.target {
            return false;
        }
        while self.redos.pop_if(|redo| *redo <= self.now).is_some() {}
        if replay.target < self.now && self.redos.len() < MAX_REDOS {
            self.redos.push(self.now);
        }
        self.now = replay.target;
        true
    }
}

#[cfg(test)]
mod tests {
    use life_nostd::Edges;

    use super::*;

    fn soup() -> Board {
        let mut board = Board::new(Size::new(12, 12).unwrap());
        board.randomize(0.4, 1);
        board.set_edges(Edges::Wrap);
        board.set_rule("B34/S34".parse().unwrap());
        board
    }

    fn go(history: &mut History, target: Moment) -> Board {
        let mut replay = history.replay_to(target);
        let step = crate::analysis::cpu::step();
        while !history.replay(&mut replay, step) {}
        replay.board
    }

    #[test]
    fn going_back_and_redoing_retrace_every_step_and_edit() {
        let mut board = soup();
        let mut history = History::new(&board);
        let mut past = vec![board.clone()];
        for tick in 0..1200 {
            if [0, 30, 31, 1150].contains(&tick) {
                board.randomize(0.4, tick);
                history.edited(&board);
            } else {
                board.step();
                history.stepped(&board);
            }
            past.push(board.clone());
        }
        for expected in past.iter().rev().skip(1) {
            let target = history.previous().unwrap();
            assert_eq!(&go(&mut history, target), expected);
        }
        assert_eq!(history.previous(), None);
        for expected in &past[1..] {
            let target = history.next_redo().unwrap();
            assert_eq!(&go(&mut history, target), expected);
        }
        assert_eq!(history.next_redo(), None);
    }

    #[test]
    fn long_runs_drop_checkpoints_and_never_an_edit() {
        let board = soup();
        let mut history = History::new(&board);
        for _ in 0..1000 {
            history.edited(&board);
            (0..3000).for_each(|_| history.stepped(&board));
        }
        assert!(history.checkpoints.len() <= MAX_CHECKPOINTS);
        let replay = history.replay_to(history.previous().unwrap());
        assert_eq!(replay.at, history.now().with_steps(2048));
        assert_eq!(history.edits.len(), 1001);
    }

    #[test]
    fn too_many_edits_lose_the_oldest_but_not_the_way_to_the_start() {
        let mut board = soup();
        let mut history = History::new(&board);
        board.step();
        history.stepped(&board);
        for seed in 0..MAX_EDITS + 10 {
            board.randomize(0.5, seed as u64);
            history.edited(&board);
        }
        assert_eq!(history.edits.len(), MAX_EDITS + 1);
        let mut presses = 0;
        while let Some(target) = history.previous() {
            board = go(&mut history, target);
            presses += 1;
        }
        assert_eq!((presses, board), (MAX_EDITS + 1, soup()));
    }
}
