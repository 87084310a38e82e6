//! The colours of a picture, and which one a cell gets.

use life_nostd::Board;

/// An index into [`PALETTE`].
#[derive(Clone, Copy, PartialEq)]
pub enum Colour {
    White,
    Black,
    Green,
    Pink,
    Red,
    Blue,
    Grid,
}

/// Each of the cells' colours has a lightness of its own, so that they differ
/// for colour-blind readers and on a grey printout.
pub const PALETTE: [[u8; 3]; 7] = [
    [0xFF, 0xFF, 0xFF],
    [0x00, 0x00, 0x00],
    [0x2D, 0xB8, 0x4B],
    [0xFF, 0xA0, 0xE0],
    [0xA8, 0x10, 0x10],
    [0x20, 0x60, 0xF0],
    [0xD8, 0xD8, 0xD8],
];

pub fn plain(board: &Board, row: usize, col: usize) -> Colour {
    if board.get(row, col) {
        Colour::Black
    } else {
        Colour::White
    }
}

/// The colour of the rule that decides the cell's next generation.
///
/// As in the game's `explain`, a cell dies of overcrowding if it would have
/// survived with fewer neighbours, and otherwise of loneliness.
pub fn explained(board: &Board, row: usize, col: usize) -> Colour {
    let (rule, alive) = (board.rule(), board.get(row, col));
    let neighbours = board.neighbours(row, col);
    match (alive, rule.next(alive, neighbours)) {
        (false, false) => Colour::White,
        (false, true) => Colour::Pink,
        (true, true) if neighbours <= 2 => Colour::Red,
        (true, true) => Colour::Blue,
        (true, false) if (0..neighbours).any(|fewer| rule.next(true, fewer)) => Colour::Green,
        (true, false) => Colour::Black,
    }
}
