//! Takes a pattern off its board and on to the open plane.
//!
//! A torus has to be cut open, along an empty row and an empty column. The
//! right cut is one after which the pattern still does what it did on the board.

use std::cmp::Reverse;

use life_nostd::{Board, Edges, Fate};

use super::{Cell, Periodic, Shape};
use crate::analysis::cpu::Step;

/// How long to wait for a shape to come back, unless the board shows a longer period.
const PATIENCE: u64 = 100_000;

/// What the board's pattern is on its own, whatever the edges do to it.
pub fn classify(board: &Board, fate: Option<Fate>, step: Step) -> Option<Periodic> {
    let cycle = fate.filter(|fate| fate.settles_after == 0);
    if let Some(found) = cycle.and_then(|fate| free_of_edges(board, fate.period, step)) {
        return Some(found);
    }
    let on_the_plane = |cut| Periodic::find(cut_open(board, cut), board.rule(), PATIENCE, |_| true);
    match cuts(board).first() {
        None | Some((0, 0)) => on_the_plane((0, 0)),
        Some(&widest) => on_the_plane(widest).or_else(|| on_the_plane((0, 0))),
    }
}

/// The pattern of a board that has this period, if the edges play no part in it.
pub(super) fn free_of_edges(board: &Board, period: u64, step: Step) -> Option<Periodic> {
    let found = cuts(board).into_iter().find_map(|cut| {
        let mut bounded = board.clone();
        Periodic::find(cut_open(board, cut), board.rule(), period, |phase| {
            step(&mut bounded);
            agree(phase, &bounded)
        })
    })?;
    // A spaceship stays between dead edges only if they turn it round.
    (board.edges() == Edges::Wrap || !found.moves()).then_some(found)
}

/// Whether the shape, laid on the board, is exactly the board's live cells.
fn agree(shape: &Shape, board: &Board) -> bool {
    let (rows, cols) = (board.size().rows() as isize, board.size().cols() as isize);
    let mut laid = Board::new(board.size());
    for (row, col) in shape.positions() {
        let cell = (row.rem_euclid(rows), col.rem_euclid(cols));
        if cell != (row, col) && board.edges() != Edges::Wrap {
            return false;
        }
        laid.set(cell.0 as usize, cell.1 as usize, true);
    }
    laid.same_cells(board) && laid.population() == shape.cells.len()
}

/// The cells above the cut go round to the bottom, and those left of it to the right.
fn cut_open(board: &Board, (top, left): Cell) -> Shape {
    let size = board.size();
    let moved = |at, cut, side| if at < cut { at + side } else { at };
    let cells = (board.live_cells())
        .map(|(row, col)| (moved(row, top, size.rows()), moved(col, left, size.cols())));
    Shape::new(cells.collect())
}

/// Where the board can be cut, the widest gaps first. `(0, 0)` leaves it as it is drawn.
fn cuts(board: &Board) -> Vec<Cell> {
    if board.edges() != Edges::Wrap {
        return vec![(0, 0)];
    }
    let (rows, cols) = board.live_cells().unzip();
    let tops = gaps(rows, board.size().rows());
    let lefts = gaps(cols, board.size().cols());
    let pairs = (tops.iter()).flat_map(|&top| lefts.iter().map(move |&left| (top, left)));
    pairs.collect()
}

/// The line after each run of empty ones, or 0 for the run at the seam.
fn gaps(mut used: Vec<usize>, side: usize) -> Vec<usize> {
    used.sort_unstable();
    used.dedup();
    let seam = (used.first().zip(used.last())).map(|(first, last)| (first + side - last - 1, 0));
    let inner = used.windows(2).map(|pair| (pair[1] - pair[0] - 1, pair[1]));
    let mut gaps: Vec<_> = seam.into_iter().chain(inner).collect();
    gaps.retain(|&(width, _)| width > 0);
    gaps.sort_by_key(|&(width, _)| Reverse(width));
    gaps.into_iter().map(|(_, line)| line).collect()
}
