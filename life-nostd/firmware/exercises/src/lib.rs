//! Checks an exercise: it plays the student's game beside a plain one, and measures its RAM.
//!
//! It runs in QEMU, and prints and exits by asking QEMU to, which is called semihosting.

#![no_std]
#![deny(missing_docs)]

mod oracle;
mod ram;

use core::fmt::Write;

use cortex_m_semihosting::{debug, hio};

use oracle::Oracle;

/// Unlike the library's own `hprintln!`, it has no static to be counted as the student's.
macro_rules! say {
    ($($text:tt)*) => {
        if let Ok(mut out) = hio::hstdout() {
            let _ = writeln!(out, $($text)*);
        }
    };
}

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

/// The terms of an exercise.
pub struct Task {
    rows: usize,
    cols: usize,
    wraps: bool,
    /// Whether there are never more than 200 live cells.
    is_sparse: bool,
    /// In bytes: the game, any statics, and the stack that a step uses.
    budget: usize,
}

/// Exercise 1.
pub const PACK_BITS: Task = Task {
    rows: 200,
    cols: 41,
    wraps: false,
    is_sparse: false,
    budget: 2300,
};

/// Exercise 2.
pub const IN_PLACE: Task = Task {
    rows: 100,
    cols: 100,
    wraps: true,
    is_sparse: false,
    budget: 1600,
};

/// Exercise 3.
pub const ONE_KIB: Task = Task {
    rows: 100,
    cols: 100,
    wraps: false,
    is_sparse: true,
    budget: 1024,
};

/// Prints the verdict, and ends QEMU with the status 0 only if the game passes.
pub fn check<G: Game>(task: &Task) -> ! {
    let mut stack = 0;
    for seed in 1..=2 {
        let (mut game, mut oracle) = (G::EMPTY, Oracle::soup(task, seed));
        for (row, col) in cells(task).filter(|&(row, col)| oracle.get(row, col)) {
            game.set_alive(row, col);
        }
        compare(task, &game, &oracle, 0);
        for generation in 1..=6 {
            stack = stack.max(ram::stack_used_by(G::step, &mut game));
            oracle.step();
            compare(task, &game, &oracle, generation);
        }
    }

    let kept = size_of::<G>() + ram::statics();
    let (total, budget) = (kept + stack, task.budget);
    say!("The game is right.");
    say!("RAM: {kept} kept + {stack} of stack = {total} bytes.");
    if total > budget {
        say!("Not yet: the budget is {budget}.");
        exit(debug::EXIT_FAILURE);
    }
    say!("Passed: the budget is {budget}.");
    exit(debug::EXIT_SUCCESS)
}

fn cells(task: &Task) -> impl Iterator<Item = (usize, usize)> {
    (0..task.rows).flat_map(|row| (0..task.cols).map(move |col| (row, col)))
}

fn compare(task: &Task, game: &impl Game, oracle: &Oracle<'_>, generation: u32) {
    let is_wrong = |&(row, col): &(usize, usize)| game.get(row, col) != oracle.get(row, col);
    let Some((row, col)) = cells(task).find(is_wrong) else {
        return;
    };
    let right = if oracle.get(row, col) {
        "alive"
    } else {
        "dead"
    };
    say!("Wrong: row {row}, column {col} should be {right}.");
    match generation {
        0 => say!("No step has been taken, so look at `set_alive` and `get`."),
        _ => say!("That is the first wrong cell, after step {generation}."),
    }
    exit(debug::EXIT_FAILURE)
}

fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    say!("Wrong: {info}");
    exit(debug::EXIT_FAILURE)
}
