//! Where the board's bytes are, for the script to read them in place, and the slow step.

use core::ptr::null;

use life_nostd::layout::{self, Row, Sweep};

use crate::{BOARD, Global};

static SWEEP: Global<Option<Sweep>> = Global::new(None);

#[unsafe(no_mangle)]
extern "C" fn rows_address() -> *const Row {
    layout::rows(&BOARD.borrow()).as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn row_bytes() -> usize {
    size_of::<Row>()
}

#[unsafe(no_mangle)]
extern "C" fn byte_of(col: usize) -> usize {
    layout::byte_and_bit(col).0
}

#[unsafe(no_mangle)]
extern "C" fn bit_of(col: usize) -> usize {
    layout::byte_and_bit(col).1
}

#[unsafe(no_mangle)]
extern "C" fn start_sweep() {
    SWEEP.replace(Some(Sweep::start(&mut BOARD.borrow_mut())));
}

/// Where the slow step has saved the row above the next.
#[unsafe(no_mangle)]
extern "C" fn saved_address() -> *const Row {
    SWEEP.borrow().as_ref().map_or(null(), |it| it.saved_row())
}

/// Where it has saved what lies below the last row.
#[unsafe(no_mangle)]
extern "C" fn beyond_address() -> *const Row {
    SWEEP.borrow().as_ref().map_or(null(), |it| it.row_beyond())
}

/// Steps one row, and returns `false` if none was left.
#[unsafe(no_mangle)]
extern "C" fn sweep_row() -> bool {
    let mut sweep = SWEEP.borrow_mut();
    let mut board = BOARD.borrow_mut();
    sweep.as_mut().is_some_and(|it| it.step_row(&mut board))
}
