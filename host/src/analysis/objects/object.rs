//! One entry of a census.

use std::sync::Arc;

use life_nostd::{Board, Edges, Rule};

use super::{name, unwrap};
use crate::analysis::cpu::Step;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Object {
    /// It does the same on the open plane, so it has this apgcode.
    Free(Arc<str>),
    /// It lasts only because of a dead edge.
    EdgeHeld(Kind),
    /// It lasts only because it meets itself round the torus.
    TorusHeld(Kind),
}

/// All that is said of an object that has no apgcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    StillLife { cells: usize },
    Oscillator { period: u64 },
}

impl Object {
    /// The one object on a board that is in its cycle.
    pub(super) fn alone_on(board: &Board, step: Step) -> Self {
        let period = period_of(board, step);
        if let Some(free) = unwrap::free_of_edges(board, period, step) {
            return Self::Free(free.apgcode().into());
        }
        let kind = match period {
            1 => Kind::StillLife {
                cells: board.population(),
            },
            _ => Kind::Oscillator { period },
        };
        match board.edges() {
            Edges::Wrap => Self::TorusHeld(kind),
            _ => Self::EdgeHeld(kind),
        }
    }

    pub fn apgcode(&self) -> Option<&str> {
        match self {
            Self::Free(code) => Some(code),
            _ => None,
        }
    }

    /// The name, or else the apgcode, or else what holds it. It has no comma in it.
    pub fn label(&self, rule: Rule) -> String {
        let (holder, kind) = match self {
            Self::Free(code) => return name(code, rule).unwrap_or(code).into(),
            Self::EdgeHeld(kind) => ("edge", kind),
            Self::TorusHeld(kind) => ("torus", kind),
        };
        match kind {
            Kind::StillLife { cells: 1 } => format!("{holder}-held still life (1 cell)"),
            Kind::StillLife { cells } => format!("{holder}-held still life ({cells} cells)"),
            Kind::Oscillator { period } => format!("{holder}-held oscillator (period {period})"),
        }
    }
}

/// The period of a board that is in its cycle.
pub fn period_of(settled: &Board, step: Step) -> u64 {
    let mut board = settled.clone();
    let mut period = 0;
    loop {
        step(&mut board);
        period += 1;
        if board.same_cells(settled) {
            return period;
        }
    }
}
