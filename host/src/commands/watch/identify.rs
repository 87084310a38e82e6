//! Says in a sentence what `life info` would say of some cells.

use std::collections::BTreeMap;

use life_nostd::{Board, Size};

use super::editor::live_cells;
use crate::analysis::cpu;
use crate::analysis::objects::{self, Census};
use crate::report::{catalogue, tr};

/// How many generations to wait for the cells to repeat.
const LIMIT: u64 = 100_000;

pub fn identify(board: &Board) -> String {
    let spare = &mut [const { Board::new(Size::ZERO) }; 2];
    let fate = life_nostd::fate(board, LIMIT, spare, cpu::step());
    if let Some(object) = objects::classify(board, fate, cpu::step()) {
        let code = object.apgcode();
        let name = objects::name(&code, board.rule()).map(String::from);
        let facts = [name, Some(catalogue::kind(&code)), object.speed()];
        let facts = Vec::from_iter(facts.into_iter().flatten()).join(", ");
        return format!("{facts}. Apgcode: {code}");
    }

    let cells = live_cells(board.population());
    let Some(fate) = fate else {
        return tr!(
            "{cells}: undecided after {LIMIT} generations.",
            "{cells}: sem desfecho depois de {LIMIT} gerações."
        );
    };
    let (after, period) = (fate.settles_after, fate.period);
    if fate.dies_out {
        return tr!(
            "{cells}: dies out after {after}.",
            "{cells}: extinção depois de {after}."
        );
    }
    let mut settled = board.clone();
    (0..after).for_each(|_| cpu::step()(&mut settled));
    let mut counts = BTreeMap::new();
    Census::new(&settled, cpu::step()).take(&settled, period, |object| {
        *counts.entry(object.label(board.rule())).or_insert(0) += 1;
    });
    let leaves = Vec::from_iter(counts.iter().map(|(name, n)| format!("{n} {name}"))).join(", ");
    tr!(
        "{cells}: settles after {after}, with period {period}, and leaves {leaves}.",
        "{cells}: estabiliza depois de {after}, com período {period}, e deixa {leaves}."
    )
}
