//! Why a cell lives or dies.

use super::{Board, Rule};

/// The four rules of Life, with the numbers by which they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Law {
    /// A live cell dies, with fewer neighbours than any count that survives.
    Loneliness = 1,
    /// A live cell dies, and would have survived with fewer neighbours.
    Overcrowding = 2,
    /// A dead cell comes to life.
    Birth = 3,
    /// A live cell lives on.
    Survival = 4,
}

impl Board {
    /// The law that decides this cell's next generation, or `None` if it stays dead.
    pub fn law(&self, row: usize, col: usize) -> Option<Law> {
        self.rule.law(self.get(row, col), self.neighbours(row, col))
    }
}

impl Rule {
    pub(crate) fn law(self, alive: bool, neighbours: u8) -> Option<Law> {
        match (alive, self.next(alive, neighbours)) {
            (true, false) if (0..neighbours).any(|fewer| self.next(true, fewer)) => {
                Some(Law::Overcrowding)
            }
            (true, false) => Some(Law::Loneliness),
            (false, true) => Some(Law::Birth),
            (true, true) => Some(Law::Survival),
            (false, false) => None,
        }
    }
}
