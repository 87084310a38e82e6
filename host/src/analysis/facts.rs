//! What a board is, and what becomes of it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use life_nostd::{Board, Fate, Size};

use super::objects::{self, Census, Periodic};
use super::{cpu, edge};

pub struct Facts {
    /// `None` if the board does not repeat within the limit.
    pub ending: Option<Ending>,
    /// The generations until a live cell is on the border, if that is within the limit.
    pub touches_edge: Option<u64>,
    /// The pattern alone on the open plane, if it comes back to itself there.
    pub object: Option<Periodic>,
}

pub struct Ending {
    pub fate: Fate,
    pub population: usize,
    /// Such as `3 block, 2 blinker`: the commonest first, and then by name. It may be empty.
    pub leaves: String,
}

impl Facts {
    /// `step` does most of the stepping, so it can show progress.
    pub fn of(board: &Board, limit: u64, mut step: impl FnMut(&mut Board)) -> Self {
        let spare = &mut [const { Board::new(Size::ZERO) }; 2];
        let fate = life_nostd::fate(board, limit, spare, &mut step);
        let ending = fate.map(|fate| {
            let mut settled = board.clone();
            (0..fate.settles_after).for_each(|_| step(&mut settled));
            Ending {
                fate,
                population: settled.population(),
                leaves: leaves(&settled, fate.period),
            }
        });
        let known = fate.map_or(limit, |fate| fate.settles_after + fate.period);
        Self {
            ending,
            touches_edge: edge::first_touch(board, known, step),
            object: objects::classify(board, fate, cpu::step()),
        }
    }
}

fn leaves(settled: &Board, period: u64) -> String {
    let mut counts = BTreeMap::new();
    for object in Census::new(settled, cpu::step()).take(settled, period) {
        *counts.entry(object.label(settled.rule())).or_insert(0) += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let entries = counts
        .iter()
        .map(|(label, count)| format!("{count} {label}"));
    entries.collect::<Vec<_>>().join(", ")
}
