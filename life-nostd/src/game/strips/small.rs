//! The step in place, one cell at a time: no second board, and very little code.

use crate::game::{Board, Edges};

pub fn step_small(board: &mut Board) {
    // The next row needs this one as it was, so keep a copy of it. With
    // wrapped edges, the last row needs the first as it was, too.
    let rows = board.size.rows();
    let (mut above, after_last) = match board.edges {
        Edges::Dead => (0, 0),
        Edges::Wrap => (copy_row(board, rows.wrapping_sub(1)), copy_row(board, 0)),
    };
    for row in 0..rows {
        let here = copy_row(board, row);
        let is_last = row + 1 == rows;
        let below = if is_last {
            after_last
        } else {
            copy_row(board, row + 1)
        };
        for col in 0..board.size.cols() {
            // The cell and its eight neighbours are three bits of each copy.
            let three = |copy: u128| (copy >> col & 0b111).count_ones() as u8;
            let alive = board.get(row, col);
            let neighbours = three(above) + three(here) + three(below) - u8::from(alive);
            board.set(row, col, board.rule.next(alive, neighbours));
        }
        above = here;
    }
}

/// Column 0 goes in bit 1. The bit at each end is what lies beyond that edge.
fn copy_row(board: &Board, row: usize) -> u128 {
    let (cols, wraps) = (board.size.cols(), board.edges == Edges::Wrap);
    let mut bits = u128::from(wraps && board.get(row, 0));
    for col in (0..cols).rev() {
        bits = bits << 1 | u128::from(board.get(row, col));
    }
    bits << 1 | u128::from(wraps && board.get(row, cols.wrapping_sub(1)))
}
