//! Says in a sentence what `life info` would say of some cells.

use life_nostd::Board;

use super::editor::no_live_cells;
use crate::analysis::facts::{Ending, Facts};
use crate::analysis::{cpu, objects};
use crate::report::{catalogue, counted, tr};

/// How many generations to wait for the cells to repeat.
const LIMIT: u64 = 100_000;

pub fn identify(board: &Board) -> String {
    if board.population() == 0 {
        return no_live_cells();
    }
    let facts = Facts::of(board, LIMIT, cpu::step());
    if let Some(object) = facts.object {
        let code = object.apgcode();
        let name = objects::name(&code, board.rule()).map(catalogue::local_name);
        let speed = object.speed(&tr!("orthogonal", "ortogonal"));
        let parts = [name, Some(catalogue::kind(&code)), speed];
        let parts = Vec::from_iter(parts.into_iter().flatten()).join(", ");
        return format!("{parts}. Apgcode: {code}");
    }
    let Some(Ending { fate, leaves, .. }) = facts.ending else {
        return tr!(
            "It is undecided after {LIMIT} generations.",
            "Não há desfecho depois de {LIMIT} gerações."
        );
    };
    let one = tr!("generation", "geração");
    let many = tr!("generations", "gerações");
    let after = counted(fate.settles_after, &one, &many);
    let period = fate.period;
    match fate.dies_out {
        true => tr!("It dies out after {after}.", "Morre depois de {after}."),
        false => tr!(
            "It settles after {after}, with period {period}, and leaves {leaves}.",
            "Estabiliza depois de {after}, com período {period}, e deixa {leaves}."
        ),
    }
}
