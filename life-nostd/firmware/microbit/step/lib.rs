//! The core's step, compiled again. The rest of the firmware is optimised for
//! size alone, which makes the step far slower, and cargo can choose otherwise
//! only for a whole crate. The workspace's `Cargo.toml` gives this one its level, and
//! `Platform::step_board` calls it.

#![no_std]

/// Advances one generation.
#[inline(never)]
pub fn step(board: &mut life_nostd::Board) {
    board.step_inline();
}
