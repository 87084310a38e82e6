//! Checks exercises 1 to 3: it plays the student's game beside a plain one.

use crate::oracle::Oracle;
use crate::output::{exit, first_wrong_row};
use crate::ram;
use crate::runaway::allow;
use crate::tasks::Task;

/// What an exercise must supply. Rows and columns count from 0.
pub trait Game {
    /// A board with no live cell.
    const EMPTY: Self;

    /// Whether the cell is alive.
    fn get(&self, row: usize, col: usize) -> bool;

    /// Makes the cell alive. It is called before the first step, once for each live cell:
    /// row by row, and from left to right.
    fn set_alive(&mut self, row: usize, col: usize);

    /// Advances one generation.
    fn step(&mut self);
}

/// Prints the verdict on the game, and ends QEMU.
pub fn check<G: Game>(task: &Task) -> ! {
    let mut stack = 0;
    for &(name, is_alive) in task.cases {
        say!("Trying {name}.");
        let mut game = G::EMPTY;
        let mut oracle = Oracle::new(task, is_alive);
        allow(task.patience);
        for (row, col) in task.cells().filter(|&(row, col)| oracle.get(row, col)) {
            game.set_alive(row, col);
        }
        compare(task, &game, &oracle, 0);
        for generation in 1..=4 {
            oracle.step();
            if oracle.population() > task.most_alive {
                break;
            }
            allow(task.patience);
            stack = stack.max(ram::stack_used_by(&mut || game.step()));
            compare(task, &game, &oracle, generation);
        }
    }
    ram::judge::<G>(stack, task.budget, 0)
}

fn compare(task: &Task, game: &impl Game, oracle: &Oracle<'_>, generation: u32) {
    allow(task.patience);
    let found = |row, col| game.get(row, col);
    let expected = |row, col| oracle.get(row, col);
    if first_wrong_row((task.rows, task.cols), found, expected).is_some() {
        match generation {
            0 => say!("No step has been taken, so look at `set_alive` and `get`."),
            _ => say!("That is the first wrong cell, after step {generation}."),
        }
        exit(false);
    }
}
