//! Goes back in time, in bounded memory.
//!
//! Life cannot be run backwards, but it can be replayed. So only a few boards
//! are kept: the first, the one after each edit, and checkpoints that thin out
//! with age. Time is counted in ticks, one for each step or edit.

use life_nostd::Board;

use crate::cpu::Step;

/// Ticks between the newest checkpoints.
const SPACING: u64 = 1024;

/// Beyond this many, going back skips from the oldest edit that is kept to the
/// game as it was before any edit. The boards take about 10 MB.
const MAX_EDITS: usize = 4096;

struct Keyframe {
    tick: u64,
    board: Box<Board>,
    /// For an edit, the tick that going back from it leads to.
    edit_of: Option<u64>,
}

pub struct History {
    now: u64,
    /// In order of time, starting with tick 0.
    keyframes: Vec<Keyframe>,
}

impl History {
    pub fn new(first: &Board) -> Self {
        let mut history = Self {
            now: 0,
            keyframes: Vec::new(),
        };
        history.keep(first, None);
        history
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn has_edits(&self) -> bool {
        self.edits().next().is_some()
    }

    fn edits(&self) -> impl Iterator<Item = usize> {
        (0..self.keyframes.len()).filter(|&index| self.keyframes[index].edit_of.is_some())
    }

    fn keep(&mut self, board: &Board, edit_of: Option<u64>) {
        let (tick, board) = (self.now, Box::new(board.clone()));
        self.keyframes.push(Keyframe {
            tick,
            board,
            edit_of,
        });
    }

    /// Records that one step has led to `board`.
    pub fn stepped(&mut self, board: &Board) {
        self.now += 1;
        if self.now.is_multiple_of(SPACING) {
            self.keep(board, None);
            // The rounder a tick, the longer it stays: two for each power of two.
            let now = self.now;
            let stays = |tick: u64| tick == 0 || (now - tick) >> tick.trailing_zeros() < 4;
            self.keyframes
                .retain(|frame| frame.edit_of.is_some() || stays(frame.tick));
        }
    }

    /// Records that an edit has led to `board`.
    pub fn edited(&mut self, board: &Board) {
        self.now += 1;
        self.keep(board, Some(self.now - 1));
        let edits: Vec<usize> = self.edits().collect();
        if edits.len() > MAX_EDITS {
            self.keyframes[edits[1]].edit_of = self.keyframes[edits[0]].edit_of;
            self.keyframes.drain(edits[0]..edits[1]);
        }
    }

    /// Like `edited`, but joins an edit that was the last thing to happen.
    pub fn amended(&mut self, board: &Board) {
        match self.keyframes.last_mut() {
            Some(last) if last.tick == self.now && last.edit_of.is_some() => {
                last.board.as_mut().clone_from(board);
            }
            _ => self.edited(board),
        }
    }

    /// Undoes the last step or edit, unless this is the start. `before` becomes
    /// the generation before the new `board`, where the replay passes it.
    pub fn back(&mut self, board: &mut Board, before: &mut Board, step: Step) -> bool {
        if self.now == 0 {
            return false;
        }
        let undone = self.keyframes.pop_if(|frame| frame.tick == self.now);
        let target = undone
            .and_then(|frame| frame.edit_of)
            .unwrap_or(self.now - 1);
        let base = self.keyframes.last().expect("tick 0 is always kept");
        board.clone_from(&base.board);
        before.clone_from(board);
        self.now = base.tick;
        while self.now < target {
            if self.now + 1 == target {
                before.clone_from(board);
            }
            step(board);
            self.stepped(board);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use life_nostd::{Edges, Size};

    use super::*;

    fn soup() -> Board {
        let mut board = Board::new(Size::new(12, 12).unwrap());
        board.randomize(0.4, 1);
        board.set_edges(Edges::Wrap);
        board.set_rule("B34/S34".parse().unwrap());
        board
    }

    #[test]
    fn going_back_retraces_every_step_and_edit() {
        let mut rng = fastrand::Rng::with_seed(3);
        let (mut board, mut before) = (soup(), soup());
        let mut history = History::new(&board);
        let mut past = Vec::new();
        for _ in 0..6000 {
            past.push(board.clone());
            if rng.u32(..700) == 0 {
                board.randomize(0.4, rng.u64(..));
                history.edited(&board);
            } else {
                board.step();
                history.stepped(&board);
            }
        }
        while let Some(expected) = past.pop() {
            assert!(history.back(&mut board, &mut before, crate::cpu::step()));
            assert_eq!(board, expected);
        }
        assert!(!history.back(&mut board, &mut before, Board::step));
        assert!(!history.has_edits());
    }

    #[test]
    fn ten_million_steps_keep_a_few_dozen_boards() {
        let board = soup();
        let mut history = History::new(&board);
        (0..10_000_000).for_each(|_| history.stepped(&board));
        assert!(history.keyframes.len() < 32, "{}", history.keyframes.len());
    }

    #[test]
    fn too_many_edits_lose_the_oldest_but_not_the_way_to_the_start() {
        let (mut board, mut before) = (soup(), soup());
        let mut history = History::new(&board);
        board.step();
        history.stepped(&board);
        for seed in 0..MAX_EDITS + 10 {
            board.randomize(0.5, seed as u64);
            history.edited(&board);
        }
        assert_eq!(history.keyframes.len(), MAX_EDITS + 1);
        let mut presses = 0;
        while history.back(&mut board, &mut before, Board::step) {
            presses += 1;
        }
        assert_eq!((presses, board), (MAX_EDITS + 1, soup()));
    }
}
