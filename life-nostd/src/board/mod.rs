//! The board: everything that one game is.

mod circuit;
mod grid;
mod plain;
mod step;

use core::fmt;

use crate::{Edges, Format, Rule, Size};

/// Up to 100×100 cells, with their rule, edges and generation.
///
/// Rows and columns count from 0, at the top left.
///
/// A board is the same size whatever it holds: 1,648 bytes on a 32-bit CPU.
/// Where the stack is small, keep it in a `static` and change it in place with
/// [`reset`](Self::reset) and [`clone_from`](Clone::clone_from). Nothing else
/// in this crate takes or returns a board by value.
#[repr(C)] // The grid comes first, so that its vectors are aligned.
#[cfg_attr(target_pointer_width = "64", repr(align(64)))]
pub struct Board {
    grid: grid::Native,
    generation: u64,
    rule: Rule,
    size: Size,
    edges: Edges,
}

#[cfg(target_pointer_width = "32")]
const _: () = assert!(size_of::<Board>() == 1648);

impl Board {
    /// An empty board at generation 0, with Conway's rule and dead edges.
    pub const fn new(size: Size) -> Self {
        Self {
            grid: grid::Native::EMPTY,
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

    /// The rows and columns.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Changes the size of a board whose live cells all lie inside the new one.
    pub(crate) fn trim(&mut self, size: Size) {
        self.size = size;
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

    /// Counts the live cells, a word at a time.
    pub fn population(&self) -> usize {
        let words = self.grid.words().iter();
        words.map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the same cells are alive, whatever else differs.
    #[inline]
    pub fn same_cells(&self, other: &Self) -> bool {
        self.grid.words() == other.grid.words()
    }

    /// Makes each cell alive with probability `density`, and otherwise dead.
    ///
    /// The same size, density and seed give the same soup on every platform:
    /// each cell, row by row, takes one draw from PCG32.
    pub fn randomize(&mut self, density: f64, seed: u64) {
        let threshold = (density * (1_u64 << 32) as f64) as u64;
        let mut random = oorandom::Rand32::new(seed);
        for row in 0..self.size.rows() {
            for col in 0..self.size.cols() {
                self.set(row, col, u64::from(random.rand_u32()) < threshold);
            }
        }
    }

    /// Advances one generation, in place, a word of cells at a time.
    ///
    /// On a microcontroller the time is in proportion to the number of rows.
    #[inline(never)]
    pub fn step(&mut self) {
        self.step_inline();
    }

    /// [`step`](Self::step), compiled into the caller. Call it from a
    /// `#[target_feature]` function to use that function's instruction set.
    #[inline(always)]
    pub fn step_inline(&mut self) {
        self.grid.step(self.size, self.rule, self.edges);
        self.generation = self.generation.saturating_add(1);
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self {
            grid: self.grid.clone(),
            ..*self
        }
    }

    /// Copies in place. The default would go through a board on the stack.
    fn clone_from(&mut self, source: &Self) {
        self.grid.lines.copy_from_slice(&source.grid.lines);
        self.generation = source.generation;
        self.rule = source.rule;
        self.size = source.size;
        self.edges = source.edges;
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let settings = |board: &Self| (board.size, board.rule, board.edges, board.generation);
        settings(self) == settings(other) && self.same_cells(other)
    }
}

impl Eq for Board {}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            size,
            rule,
            edges,
            generation,
            ..
        } = self;
        writeln!(f, "{size} {rule} {edges}, generation {generation}")?;
        write!(f, "{}", Format::Frame.display(self))
    }
}
