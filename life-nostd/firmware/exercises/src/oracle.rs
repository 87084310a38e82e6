//! The plainest game, which an exercise is compared with.

use crate::Task;

type Cells = [[bool; 100]; 200];

pub struct Oracle<'a> {
    task: &'a Task,
    cells: Cells,
}

impl<'a> Oracle<'a> {
    /// Random cells. A sparse soup has them only in the corners and the middle.
    pub fn soup(task: &'a Task, seed: u64) -> Self {
        let mut random = oorandom::Rand32::new(seed);
        let mut cells = [[false; _]; _];
        let is_near_edge = |at: usize, side: usize| at < 7 || at >= side - 7;
        let is_middle = |at: usize, side: usize| at.abs_diff(side / 2) < 5;
        for (row, col) in crate::cells(task) {
            let in_corner = is_near_edge(row, task.rows) && is_near_edge(col, task.cols);
            let in_middle = is_middle(row, task.rows) && is_middle(col, task.cols);
            if !task.is_sparse || in_corner || in_middle {
                cells[row][col] = random.rand_range(0..100) < 40;
            }
        }
        Self { task, cells }
    }

    pub fn get(&self, row: usize, col: usize) -> bool {
        self.cells[row][col]
    }

    pub fn step(&mut self) {
        let old = self.cells;
        for (row, col) in crate::cells(self.task) {
            let mut block = 0;
            for row in self.three_round(row, self.task.rows) {
                for col in self.three_round(col, self.task.cols) {
                    block += u8::from(old[row][col]);
                }
            }
            self.cells[row][col] = block == 3 || (block == 4 && old[row][col]);
        }
    }

    /// This place and the one on each side, as far as they are on the board.
    fn three_round(&self, at: usize, side: usize) -> impl Iterator<Item = usize> + use<> {
        let wraps = self.task.wraps;
        let before = at.checked_sub(1).or(wraps.then_some(side - 1));
        let after = (at + 1 < side).then_some(at + 1).or(wraps.then_some(0));
        [before, Some(at), after].into_iter().flatten()
    }
}
