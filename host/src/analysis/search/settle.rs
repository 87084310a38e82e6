//! Finds when a soup settles, in little more than that many steps.
//!
//! The answer is the one that [`life_nostd::fate`] gives, which has only two
//! spare boards and so takes over three times the steps. Nearly every soup ends
//! in a period that divides [`STRIDE`]. So keep the boards of the last two strides:
//!
//! ```text
//!   start ······ older ──────── recent ──────── now
//!                       ▲         └──── equal ────┘
//!                       the cycle starts in this stride, so replay only this one
//! ```
//!
//! Any other period is caught by Brent's method, and replayed from the start.
//! Whole boards are compared, so no hash can give a false repeat.

use life_nostd::Board;

use crate::analysis::cpu::Step;
use crate::analysis::objects::period_of;

const STRIDE: u64 = 12;

/// Brent's method costs a comparison at every step. Most soups are over before it starts.
const FIRST_CHECKPOINT: u64 = 1024;

/// Advances `board` into its cycle, and returns its lifespan and its period,
/// unless they add up to more than the limit.
pub fn settle(board: &mut Board, limit: u64, step: Step) -> Option<(u64, u64)> {
    let start = board.clone();
    let mut older = &mut start.clone();
    let mut recent = &mut start.clone();
    let mut checkpoint: Option<(Board, u64)> = None;
    let mut now = 0;
    let period = 'search: loop {
        for ahead in 1..=STRIDE {
            step(board);
            if let Some((kept, then)) = &checkpoint
                && board.same_cells(kept)
            {
                break 'search now + ahead - then;
            }
        }
        if board.same_cells(recent) {
            break period_of(board, step);
        }
        now += STRIDE;
        older.clone_from(board);
        (older, recent) = (recent, older);

        // A checkpoint at the limit is inside any cycle that starts in time, so it stays.
        let then = checkpoint.as_ref().map_or(0, |(_, then)| *then);
        if then >= limit && now - then >= limit {
            return None;
        }
        if then < limit && now >= (2 * then).max(FIRST_CHECKPOINT).min(limit) {
            checkpoint = Some((board.clone(), now));
        }
    };

    // With such a period, `older` would have equalled `recent` had it been in the cycle.
    let lifespan = match STRIDE.is_multiple_of(period) {
        true => now.saturating_sub(STRIDE) + steps_to_cycle(older, period, step),
        false => steps_to_cycle(&start, period, step),
    };
    (lifespan + period <= limit).then_some((lifespan, period))
}

/// Two boards a period apart first agree where the cycle starts.
fn steps_to_cycle(from: &Board, period: u64, step: Step) -> u64 {
    let mut behind = from.clone();
    let mut ahead = from.clone();
    (0..period).for_each(|_| step(&mut ahead));
    let mut steps = 0;
    while !ahead.same_cells(&behind) {
        step(&mut ahead);
        step(&mut behind);
        steps += 1;
    }
    steps
}

#[cfg(test)]
mod tests {
    use life_nostd::{Edges, Size};

    use super::*;

    #[test]
    fn lifespans_and_limits_are_exactly_those_of_fate() {
        let step = crate::analysis::cpu::step();
        let mut rng = fastrand::Rng::with_seed(1);
        let spare = &mut [const { Board::new(Size::ZERO) }; 2];
        let mut long_periods = 0;
        let mut long_lives = 0;
        for seed in 0..300 {
            let mut soup = Board::new(Size::new(rng.usize(..50), rng.usize(..50)).unwrap());
            soup.randomize(0.35, seed);
            soup.set_edges([Edges::Dead, Edges::Wrap][rng.usize(..2)]);
            if seed % 3 == 0 {
                soup.set_rule("B36/S125".parse().unwrap());
            }
            let mut limits = vec![0, 1, 5000];
            if let Some(fate) = life_nostd::fate(&soup, 5000, spare, step) {
                let needed = fate.settles_after + fate.period;
                limits.extend([needed - 1, needed]);
                long_periods += usize::from(!STRIDE.is_multiple_of(fate.period));
                long_lives += usize::from(fate.settles_after > FIRST_CHECKPOINT);
            }
            for limit in limits {
                let expected = life_nostd::fate(&soup, limit, spare, step);
                let expected = expected.map(|fate| (fate.settles_after, fate.period));
                let found = settle(&mut soup.clone(), limit, step);
                assert_eq!(found, expected, "seed {seed}, limit {limit}");
            }
        }
        assert!(long_periods >= 5 && long_lives >= 5);
    }
}
