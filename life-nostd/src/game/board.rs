//! The board: everything that one game is.

use super::{Edges, Rule, Size, layout};

/// Up to 100×100 cells, with their rule, edges and generation.
///
/// Rows and columns count from 0, at the top left.
///
/// Whatever it holds, a board takes 1,648 bytes on a 32-bit CPU, or 1,320 in the plain
/// [`layout`]. Where the stack is small, keep it in a `static` and change it in place.
#[repr(C)] // The grid comes first, so that a step needs no offset to reach it.
pub struct Board {
    pub(super) grid: layout::Grid,
    pub(super) generation: u64,
    pub(super) rule: Rule,
    /// No live cell is ever outside it.
    pub(super) size: Size,
    pub(super) edges: Edges,
}

impl Board {
    /// An empty board at generation 0, with Conway's rule and dead edges.
    pub const fn new(size: Size) -> Self {
        Self {
            grid: layout::Grid::EMPTY,
            generation: 0,
            rule: Rule::CONWAY,
            size,
            edges: Edges::Dead,
        }
    }

    /// Makes this board what [`new`](Self::new) returns, in place.
    pub fn reset(&mut self, size: Size) {
        self.grid.clear();
        self.generation = 0;
        self.rule = Rule::CONWAY;
        self.size = size;
        self.edges = Edges::Dead;
    }

    /// Whether the cell is alive. Cells off the board are not.
    pub fn get(&self, row: usize, col: usize) -> bool {
        self.size.contains(row, col) && self.grid.get(row, col)
    }

    /// Makes the cell alive or dead. Cells off the board stay dead.
    pub fn set(&mut self, row: usize, col: usize, alive: bool) {
        if self.size.contains(row, col) {
            self.grid.set(row, col, alive);
        }
    }

    /// The rows and columns.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The rule that each step follows.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// Changes the rule.
    pub fn set_rule(&mut self, rule: Rule) {
        self.rule = rule;
    }

    /// What lies beyond the edges.
    pub const fn edges(&self) -> Edges {
        self.edges
    }

    /// Changes the edges.
    pub fn set_edges(&mut self, edges: Edges) {
        self.edges = edges;
    }

    /// The number of steps taken. It stops counting at [`u64::MAX`].
    pub const fn generation(&self) -> u64 {
        self.generation
    }

    /// Renumbers this generation.
    pub fn set_generation(&mut self, generation: u64) {
        self.generation = generation;
    }
}
