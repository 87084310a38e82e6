//! Finds the islands of a region, and the places where they meet.
//!
//! A live cell is on the same island as its parents: the live cells of its 3×3
//! block, a generation before. So a spark belongs to what threw it, and a
//! spaceship is one island wherever it flies. A still life's islands are simply
//! its cells that touch.

use std::collections::BTreeSet;

use life_nostd::{Board, Edges};

use super::Cell;
use super::groups::Groups;
use crate::analysis::cpu::Step;

/// A cell whose 3×3 block holds more than one island. It is dead a generation
/// later, or they would be one island. It may take several of them to keep it so.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Meeting {
    /// The island of the cell itself, if it is alive.
    pub centre: Option<usize>,
    /// The island of each live neighbour, in order.
    pub neighbours: Vec<usize>,
}

pub struct Islands {
    /// The cells that each island has now.
    pub cells: Vec<Vec<Cell>>,
    pub meetings: BTreeSet<Meeting>,
}

impl Islands {
    /// The board must be in its cycle.
    pub fn of(settled: &Board, step: Step) -> Self {
        let mut game = Traced::new(settled, step);
        let mut cells: Vec<_> = settled.live_cells().map(|cell| vec![cell]).collect();
        // Follow the families round the cycle, until a whole turn joins no more of them.
        while cells.len() > 1 {
            let before = cells.len();
            cells = game.join_for_a_turn(&cells);
            if cells.len() == before {
                break;
            }
        }
        let meetings = match cells.len() {
            0 | 1 => BTreeSet::new(),
            _ => game.meetings(&cells),
        };
        Self { cells, meetings }
    }
}

/// A game in which each live cell carries the number of its island.
struct Traced<'a> {
    start: &'a Board,
    board: Board,
    step: Step,
    live: Vec<Cell>,
    /// Row by row. A live cell has its island plus one, and a dead cell has 0.
    marks: Vec<u16>,
}

impl<'a> Traced<'a> {
    fn new(board: &'a Board, step: Step) -> Self {
        Self {
            start: board,
            board: board.clone(),
            step,
            live: board.live_cells().collect(),
            marks: vec![0; board.size().rows() * board.size().cols()],
        }
    }

    /// Plays once round the cycle, and returns the islands as they are then.
    fn join_for_a_turn(&mut self, islands: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
        self.mark(islands);
        let mut groups = Groups::new(islands.len());
        self.step(&mut groups);
        while !self.board.same_cells(self.start) {
            self.step(&mut groups);
        }
        let mut joined = vec![Vec::new(); islands.len()];
        for &cell in &self.live {
            joined[groups.of(self.island(cell))].push(cell);
        }
        joined.retain(|island| !island.is_empty());
        joined
    }

    /// Two gliders can change places in one turn, so this plays until each is back in its own.
    fn meetings(&mut self, islands: &[Vec<Cell>]) -> BTreeSet<Meeting> {
        self.mark(islands);
        let (mut meetings, mut groups) = (BTreeSet::new(), Groups::new(islands.len()));
        loop {
            self.note_meetings(&mut meetings);
            self.step(&mut groups);
            let is_home = |(island, cells): (usize, &Vec<Cell>)| self.island(cells[0]) == island;
            if self.board.same_cells(self.start) && islands.iter().enumerate().all(is_home) {
                return meetings;
            }
        }
    }

    fn index(&self, (row, col): Cell) -> usize {
        row * self.board.size().cols() + col
    }

    fn get(&self, cell: Cell) -> Option<usize> {
        usize::from(self.marks[self.index(cell)]).checked_sub(1)
    }

    fn set(&mut self, cell: Cell, island: Option<usize>) {
        let index = self.index(cell);
        self.marks[index] = island.map_or(0, |island| island as u16 + 1);
    }

    fn island(&self, live: Cell) -> usize {
        self.get(live).expect("every live cell is marked")
    }

    fn mark(&mut self, islands: &[Vec<Cell>]) {
        for (island, cells) in islands.iter().enumerate() {
            cells.iter().for_each(|&cell| self.set(cell, Some(island)));
        }
    }

    /// The cell and its neighbours. On a very small torus, some come more than once.
    fn block(&self, (row, col): Cell) -> impl Iterator<Item = Cell> + use<> {
        let (size, wraps) = (self.board.size(), self.board.edges() == Edges::Wrap);
        let three = |at: usize, side: usize| {
            let before = at.checked_sub(1).or(wraps.then_some(side - 1));
            let after = (at + 1 < side).then_some(at + 1).or(wraps.then_some(0));
            [Some(at), before, after].into_iter().flatten()
        };
        let cols = three(col, size.cols());
        three(row, size.rows()).flat_map(move |row| cols.clone().map(move |col| (row, col)))
    }

    /// Advances one generation, and joins the islands that have a child together.
    fn step(&mut self, groups: &mut Groups) {
        (self.step)(&mut self.board);
        let family = |cell| {
            let parents = self.block(cell).filter_map(|parent| self.get(parent));
            (cell, parents.reduce(|a, b| groups.join(a, b)))
        };
        let children: Vec<_> = self.board.live_cells().map(family).collect();
        while let Some(cell) = self.live.pop() {
            self.set(cell, None);
        }
        for (cell, island) in children {
            self.set(cell, island);
            self.live.push(cell);
        }
    }

    fn note_meetings(&self, meetings: &mut BTreeSet<Meeting>) {
        // Each island claims the cells round it. One that is claimed by two is a meeting.
        let (mut claims, mut disputed) = (vec![0; self.marks.len()], Vec::new());
        for &live in &self.live {
            let mark = self.marks[self.index(live)];
            self.block(live).for_each(|cell| {
                let earlier = std::mem::replace(&mut claims[self.index(cell)], mark);
                if earlier != 0 && earlier != mark {
                    disputed.push(cell);
                }
            });
        }
        for cell in disputed {
            let around = self.block(cell).skip(1);
            let mut neighbours: Vec<_> = around.filter_map(|cell| self.get(cell)).collect();
            neighbours.sort_unstable();
            let centre = self.get(cell);
            meetings.insert(Meeting { centre, neighbours });
        }
    }
}
