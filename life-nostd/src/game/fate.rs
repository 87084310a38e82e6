//! Finds the cycle that every bounded board ends in, without a history.
//!
//! This is Brent's method. Keep one old generation as a checkpoint, compare
//! each new one with it, and move it up after 1, 2, 4, 8... steps. Once the
//! checkpoint is inside the cycle and stays for a whole period, it is met again.
//!
//! The functions here take the step as an argument, so that the caller can
//! choose an instruction set or show progress. [`Board::step`] will do.

use super::Board;

/// What becomes of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Fate {
    /// Generations from now until the first state of the cycle.
    pub settles_after: u64,
    /// The length of the cycle: 1 for a still or empty board.
    pub period: u64,
    /// Whether the cycle is the empty board.
    pub dies_out: bool,
}

/// Notices when a game that is being played starts to repeat.
///
/// It does so within three times `settles_after + period` generations.
pub struct CycleFinder {
    age: u64,
    patience: u64,
}

impl CycleFinder {
    /// Starts from `board`, which it copies into `checkpoint`.
    pub fn new(board: &Board, checkpoint: &mut Board) -> Self {
        checkpoint.clone_from(board);
        Self {
            age: 0,
            patience: 1,
        }
    }

    /// Call this after every step, with the same `checkpoint`, until it
    /// returns the period.
    #[inline]
    pub fn observe(&mut self, board: &Board, checkpoint: &mut Board) -> Option<u64> {
        self.age += 1;
        if board.same_cells(checkpoint) {
            return Some(self.age);
        }
        if self.age == self.patience {
            checkpoint.clone_from(board);
            self.age = 0;
            self.patience = self.patience.saturating_mul(2);
        }
        None
    }
}

/// Advances any number of generations, jumping over whole turns of the cycle
/// once it has been found. `spare` is overwritten.
pub fn advance(
    board: &mut Board,
    generations: u64,
    spare: &mut Board,
    mut step: impl FnMut(&mut Board),
) {
    let last = board.generation().saturating_add(generations);
    let mut finder = CycleFinder::new(board, spare);
    let mut left = generations;
    while left > 0 {
        step(board);
        left -= 1;
        if let Some(period) = finder.observe(board, spare) {
            (0..left.checked_rem(period).unwrap_or(0)).for_each(|_| step(board));
            break;
        }
    }
    board.set_generation(last);
}

/// The board's fate, if and only if it repeats within `limit` generations:
/// that is, if `settles_after + period <= limit`. `spare` is overwritten.
///
/// Giving up takes `2 * limit` steps.
pub fn fate(
    start: &Board,
    limit: u64,
    spare: &mut [Board; 2],
    mut step: impl FnMut(&mut Board),
) -> Option<Fate> {
    let [ahead, behind] = spare;
    ahead.clone_from(start);
    let mut search = |mut finder: CycleFinder, ahead: &mut Board, behind: &mut Board| {
        (0..limit).find_map(|_| {
            step(ahead);
            finder.observe(ahead, behind)
        })
    };
    let period = search(CycleFinder::new(ahead, behind), ahead, behind).or_else(|| {
        // The checkpoint may have been too early for a cycle that began in
        // time. Generation `limit` is inside any such cycle, so wait there.
        let mut finder = CycleFinder::new(ahead, behind);
        finder.patience = u64::MAX;
        search(finder, ahead, behind)
    })?;

    // Two boards a period apart first agree where the cycle starts.
    behind.clone_from(start);
    ahead.clone_from(start);
    (0..period).for_each(|_| step(ahead));
    for settles_after in 0..=limit - period {
        if ahead.same_cells(behind) {
            return Some(Fate {
                settles_after,
                period,
                dies_out: ahead.population() == 0,
            });
        }
        step(ahead);
        step(behind);
    }
    None
}
