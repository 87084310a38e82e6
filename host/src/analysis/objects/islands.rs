//! Finds the islands of a region, and the places where they meet.
//!
//! A live cell is on the same island as its parents: the live cells of its 3×3
//! block, a generation before. So a spark belongs to what threw it, and a
//! spaceship is one island wherever it flies. A still life's islands are simply
//! its cells that touch.

use std::collections::BTreeSet;

use life_nostd::{Board, Edges, Size};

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
            cells = game.join_for_a_turn(cells);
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
///
/// The largest island is the mainland, and is not followed: any live cell with no
/// mark is on it. So a generation costs only as much as the smaller islands are large.
struct Traced<'a> {
    start: &'a Board,
    board: Board,
    step: Step,
    mainland: usize,
    /// The live cells of the other islands.
    marked: Vec<Cell>,
    marks: Vec<[Option<u16>; Size::MAX.cols()]>,
}

impl<'a> Traced<'a> {
    fn new(board: &'a Board, step: Step) -> Self {
        Self {
            start: board,
            board: board.clone(),
            step,
            mainland: 0,
            marked: Vec::new(),
            marks: vec![[None; _]; board.size().rows()],
        }
    }

    /// Plays once round the cycle, and returns the islands as they are then.
    fn join_for_a_turn(&mut self, mut islands: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
        let mut groups = Groups::new(islands.len());
        // As islands join, another may become the largest. So look again, ever less often.
        for stretch in (0..).map(|doublings| 1_u64 << doublings) {
            self.mark(&islands);
            let is_round = (0..stretch).any(|_| {
                self.step(&mut groups);
                self.board.same_cells(self.start)
            });
            islands.iter_mut().for_each(Vec::clear);
            for cell in self.board.live_cells() {
                islands[groups.of(self.island(cell))].push(cell);
            }
            if is_round {
                break;
            }
        }
        islands.retain(|island| !island.is_empty());
        islands
    }

    /// Two gliders can change places in one turn, so this plays until each is back in its own.
    fn meetings(&mut self, islands: &[Vec<Cell>]) -> BTreeSet<Meeting> {
        self.mark(islands);
        let mut meetings = BTreeSet::new();
        let mut groups = Groups::new(islands.len());
        loop {
            meetings.extend(self.near_marks().filter_map(|cell| self.meeting_at(cell)));
            self.step(&mut groups);
            let is_home = |(island, cells): (usize, &Vec<Cell>)| self.island(cells[0]) == island;
            if self.board.same_cells(self.start) && islands.iter().enumerate().all(is_home) {
                return meetings;
            }
        }
    }

    fn meeting_at(&self, cell: Cell) -> Option<Meeting> {
        let island_at = |(row, col)| self.board.get(row, col).then(|| self.island((row, col)));
        let mut present = self.block(cell).into_iter().filter_map(island_at);
        let first = present.next()?;
        present.find(|&other| other != first)?;
        let around = self.block(cell).into_iter().skip(1);
        let mut neighbours: Vec<_> = around.filter_map(island_at).collect();
        neighbours.sort_unstable();
        let centre = island_at(cell);
        Some(Meeting { centre, neighbours })
    }

    /// Advances one generation, and joins the islands that have a child together.
    fn step(&mut self, groups: &mut Groups) {
        let before = self.board.clone();
        (self.step)(&mut self.board);
        let family = |child| {
            let parents = self.block(child).into_iter();
            let parents = parents.filter(|&(row, col)| before.get(row, col));
            let islands = parents.map(|parent| self.island(parent));
            Some((
                child,
                islands.reduce(|a, b| if a == b { a } else { groups.join(a, b) })?,
            ))
        };
        let children = self
            .near_marks()
            .filter(|&(row, col)| self.board.get(row, col));
        let children: Vec<_> = children.filter_map(family).collect();
        self.mainland = groups.of(self.mainland);
        self.set_marks(
            children
                .into_iter()
                .map(|(cell, island)| (cell, groups.of(island))),
        );
    }

    fn island(&self, (row, col): Cell) -> usize {
        self.marks[row][col].map_or(self.mainland, usize::from)
    }

    fn mark(&mut self, islands: &[Vec<Cell>]) {
        let largest = (0..islands.len()).max_by_key(|&island| islands[island].len());
        self.mainland = largest.unwrap_or(0);
        let numbered = islands.iter().enumerate();
        self.set_marks(
            numbered.flat_map(|(island, cells)| cells.iter().map(move |&cell| (cell, island))),
        );
    }

    fn set_marks(&mut self, cells: impl Iterator<Item = (Cell, usize)>) {
        for (row, col) in self.marked.drain(..) {
            self.marks[row][col] = None;
        }
        for ((row, col), island) in cells.filter(|&(_, island)| island != self.mainland) {
            self.marks[row][col] = Some(island as u16);
            self.marked.push((row, col));
        }
    }

    /// Each cell of the board that is in the block of a marked one, once.
    fn near_marks(&self) -> impl Iterator<Item = Cell> {
        let size = self.board.size();
        let mut seen = Board::new(self.board.size());
        let near = self.marked.iter().flat_map(|&cell| self.block(cell));
        near.filter(move |&(row, col)| {
            let is_new = row < size.rows() && col < size.cols() && !seen.get(row, col);
            seen.set(row, col, true);
            is_new
        })
    }

    /// The cell, and then its neighbours. Some may be beyond a dead edge, and on a
    /// very small torus some come more than once.
    fn block(&self, (row, col): Cell) -> [Cell; 9] {
        let size = self.board.size();
        let wraps = self.board.edges() == Edges::Wrap;
        let before = |at: usize, side| {
            if wraps && at == 0 {
                side - 1
            } else {
                at.wrapping_sub(1)
            }
        };
        let after = |at: usize, side| if wraps && at + 1 == side { 0 } else { at + 1 };
        let (up, down) = (before(row, size.rows()), after(row, size.rows()));
        let (left, right) = (before(col, size.cols()), after(col, size.cols()));
        [
            (row, col),
            (row, left),
            (row, right),
            (up, left),
            (up, col),
            (up, right),
            (down, left),
            (down, col),
            (down, right),
        ]
    }
}
