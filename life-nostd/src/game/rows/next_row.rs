//! A row's next generation, from three old rows.

use super::eight_cells::conway;
use super::row::{DEAD, Row, get, set};
use crate::game::{Board, Edges, Rule};

/// `board` gives the rule, the edges and the number of columns.
pub fn next_row(board: &Board, above: &Row, here: &Row, below: &Row) -> Row {
    let cols = board.size.cols();
    let rows = [above, here, below];
    let mut new = DEAD;
    if board.rule != Rule::CONWAY {
        for col in 0..cols {
            set(&mut new, col, next_cell(board, rows, col));
        }
        return new;
    }

    // This is much faster, but knows nothing of the board's sides.
    conway(above, here, below, &mut new);
    // A cell may have been born just beyond the last column.
    set(&mut new, cols, false);
    if board.edges == Edges::Wrap && cols > 0 {
        set(&mut new, 0, next_cell(board, rows, 0));
        set(&mut new, cols - 1, next_cell(board, rows, cols - 1));
    }
    new
}

fn next_cell(board: &Board, rows: [&Row; 3], col: usize) -> bool {
    let wraps = board.edges == Edges::Wrap;
    let last = board.size.cols() - 1;
    // One before 0 is `usize::MAX`. Like any column off the board, it is dead.
    let left = if wraps && col == 0 {
        last
    } else {
        col.wrapping_sub(1)
    };
    let right = if wraps && col == last { 0 } else { col + 1 };

    let mut block = 0;
    for row in rows {
        block += u8::from(get(row, left)) + u8::from(get(row, col)) + u8::from(get(row, right));
    }
    let alive = get(rows[1], col);
    board.rule.next(alive, block - u8::from(alive))
}
