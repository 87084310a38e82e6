//! The board, in numbers. Rows and columns count from 0.

use life_nostd::{Edges, Pattern};

use crate::{BOARD, OPENED};

#[unsafe(no_mangle)]
extern "C" fn rows() -> usize {
    BOARD.borrow().size().rows()
}

#[unsafe(no_mangle)]
extern "C" fn cols() -> usize {
    BOARD.borrow().size().cols()
}

#[unsafe(no_mangle)]
extern "C" fn alive(row: usize, col: usize) -> bool {
    BOARD.borrow().get(row, col)
}

#[unsafe(no_mangle)]
extern "C" fn set_alive(row: usize, col: usize, alive: bool) {
    BOARD.borrow_mut().set(row, col, alive);
}

#[unsafe(no_mangle)]
extern "C" fn wraps() -> bool {
    BOARD.borrow().edges() == Edges::Wrap
}

#[unsafe(no_mangle)]
extern "C" fn set_wraps(wraps: bool) {
    let edges = if wraps { Edges::Wrap } else { Edges::Dead };
    BOARD.borrow_mut().set_edges(edges);
}

#[unsafe(no_mangle)]
extern "C" fn neighbours(row: usize, col: usize) -> u8 {
    BOARD.borrow().neighbours(row, col)
}

/// The number of the rule that decides the cell, or 0 if it stays dead.
#[unsafe(no_mangle)]
extern "C" fn law(row: usize, col: usize) -> u8 {
    BOARD.borrow().law(row, col).map_or(0, |law| law as u8)
}

#[unsafe(no_mangle)]
extern "C" fn survives(neighbours: u8) -> bool {
    BOARD.borrow().rule().next(true, neighbours)
}

#[unsafe(no_mangle)]
extern "C" fn step() {
    BOARD.borrow_mut().step();
}

/// Starts again with a soup. At 0 percent that is an empty board.
#[unsafe(no_mangle)]
extern "C" fn randomize(percent: u8, seed: u32) {
    let mut board = BOARD.borrow_mut();
    board.randomize_percent(percent, seed.into());
    board.set_generation(0);
}

#[unsafe(no_mangle)]
extern "C" fn pattern_count() -> usize {
    Pattern::all().len()
}

#[unsafe(no_mangle)]
extern "C" fn open_pattern(index: usize) -> bool {
    let pattern = &Pattern::all()[index];
    pattern.load(&mut OPENED.borrow_mut(), None).is_ok()
}

/// Makes what was opened the game.
#[unsafe(no_mangle)]
extern "C" fn play_opened() {
    BOARD.borrow_mut().clone_from(&OPENED.borrow());
}
