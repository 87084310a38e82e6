mod census;
mod codes;
mod obvious;

use life_nostd::{Board, Edges, Fate, Size};

use super::{Census, apgcode};
use crate::analysis::cpu;

fn empty(size: &str, edges: Edges) -> Board {
    let mut board = Board::new(size.parse().unwrap());
    board.set_edges(edges);
    board
}

/// Adds an object with its corner here. It may go round a torus.
fn put(board: &mut Board, code: &str, top: usize, left: usize) {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    for (row, col) in apgcode::parse(code).unwrap().cells {
        board.set((top + row) % rows, (left + col) % cols, true);
    }
}

/// A board of just this size. Its rows are separated by white space.
fn drawn(picture: &str, edges: Edges) -> Board {
    let lines: Vec<_> = picture.split_whitespace().collect();
    let mut board = empty(&format!("{}x{}", lines.len(), lines[0].len()), edges);
    for (row, line) in lines.iter().enumerate() {
        for (col, cell) in line.chars().enumerate() {
            board.set(row, col, cell == '*');
        }
    }
    board
}

/// The picture, far from any edge.
fn in_the_open(picture: &str) -> Board {
    let mut board = Board::new(Size::MAX);
    board.place(&drawn(picture, Edges::Dead), 40, 40);
    board
}

/// One of the eight orientations.
fn turned(board: &Board, orientation: u8) -> Board {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    let mut cells: Vec<_> = board.live_cells().collect();
    let mut size = (rows, cols);
    for _ in 0..orientation % 4 {
        cells = cells.iter().map(|&(r, c)| (c, size.0 - 1 - r)).collect();
        size = (size.1, size.0);
    }
    let mut turned = empty(&format!("{}x{}", size.0, size.1), board.edges());
    turned.set_rule(board.rule());
    for (row, col) in cells {
        let mirrored = orientation >= 4;
        turned.set(if mirrored { size.0 - 1 - row } else { row }, col, true);
    }
    turned
}

fn fate(board: &Board, limit: u64) -> Option<Fate> {
    let spare = &mut [board.clone(), board.clone()];
    life_nostd::fate(board, limit, spare, cpu::step())
}

/// The label of each object, in alphabetical order.
fn labels(census: &mut Census, settled: &Board, period: u64) -> Vec<String> {
    let objects = census.take(settled, period);
    let mut labels = Vec::from_iter(objects.iter().map(|object| object.label(settled.rule())));
    labels.sort();
    labels
}
