//! Says in a sentence what `life info` would say of some cells.

use life_nostd::Board;

use super::editor::live_cells;
use crate::analysis::facts::{Ending, Facts};
use crate::analysis::{cpu, objects};
use crate::report::{catalogue, tr};

/// How many generations to wait for the cells to repeat.
const LIMIT: u64 = 100_000;

pub fn identify(board: &Board) -> String {
    let Facts { ending, object, .. } = Facts::of(board, LIMIT, cpu::step());
    if let Some(object) = object {
        let code = object.apgcode();
        let name = objects::name(&code, board.rule()).map(String::from);
        let facts = [name, Some(catalogue::kind(&code)), object.speed()];
        let facts = Vec::from_iter(facts.into_iter().flatten()).join(", ");
        return format!("{facts}. Apgcode: {code}");
    }

    let cells = live_cells(board.population());
    let Some(Ending { fate, leaves, .. }) = ending else {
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
    tr!(
        "{cells}: settles after {after}, with period {period}, and leaves {leaves}.",
        "{cells}: estabiliza depois de {after}, com período {period}, e deixa {leaves}."
    )
}
