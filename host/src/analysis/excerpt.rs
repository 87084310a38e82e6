//! A part of a board as a pattern on its own, and the reverse.

use life_nostd::{Board, Bounds, Size};

/// The cells in the window, with their rule, on a board that just holds them.
pub fn cut(board: &Board, window: Bounds) -> Board {
    let mut part = Board::new(window.size);
    part.set_rule(board.rule());
    part.place(board, -(window.top as isize), -(window.left as isize));
    part
}

/// Adds the cells of `part`, with its middle cell on the board's. A pattern file
/// is centred in the same way.
pub fn place_in_middle(part: &Board, board: &mut Board) {
    let shift = |side: fn(Size) -> usize| {
        (side(board.size()) / 2) as isize - (side(part.size()) / 2) as isize
    };
    board.place(part, shift(Size::rows), shift(Size::cols));
}

/// Whether there is room for a box of this size on the board.
pub fn fits(part: Size, board: Size) -> bool {
    part.rows() <= board.rows() && part.cols() <= board.cols()
}
