//! Takes a pattern off its board and on to the open plane.
//!
//! A torus has to be cut open, along an empty row and an empty column. The
//! right cut is one after which the pattern still does what it did on the board.

use std::cmp::Reverse;

use life_nostd::{Board, Edges, Fate};

use super::plane::Plane;
use super::{Cell, Periodic};
use crate::analysis::cpu::Step;

/// How long to wait for a shape to come back, unless the board shows a longer period.
const PATIENCE: u64 = 100_000;

/// What the board's pattern is on its own, whatever the edges do to it.
pub fn classify(board: &Board, fate: Option<Fate>, step: Step) -> Option<Periodic> {
    let cycle = fate.filter(|fate| fate.settles_after == 0);
    if let Some(found) = cycle.and_then(|fate| free_of_edges(board, fate.period, step)) {
        return Some(found);
    }
    let on_the_plane =
        |cut| Periodic::find(cut_open(board, cut), board.rule(), PATIENCE, |_, _| true);
    match cuts(board).first() {
        None | Some((0, 0)) => on_the_plane((0, 0)),
        Some(&widest) => on_the_plane(widest).or_else(|| on_the_plane((0, 0))),
    }
}

/// The pattern of a board that has this period, if the edges play no part in it.
pub(super) fn free_of_edges(board: &Board, period: u64, step: Step) -> Option<Periodic> {
    let found = cuts(board).into_iter().find_map(|cut| {
        let accept = |now: &_, next: &_| board_does_the_same(board, now, next, step);
        Periodic::find(cut_open(board, cut), board.rule(), period, accept)
    })?;
    // A spaceship stays between dead edges only if they turn it round.
    (board.edges() == Edges::Wrap || !found.moves()).then_some(found)
}

/// Whether this step of the plane would be the same on such a board.
fn board_does_the_same(board: &Board, now: &Plane, next: &Plane, step: Step) -> bool {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    if board.edges() != Edges::Wrap {
        let is_inside = |first: isize, count, side| first >= 0 && first as usize + count <= side;
        return is_inside(next.corner.0, next.rows, rows)
            && is_inside(next.corner.1, next.cols, cols);
    }
    // With room to grow on each side, it cannot meet itself round the torus.
    if now.rows + 2 <= rows && now.cols + 2 <= cols {
        return true;
    }
    let mut stepped = wound_round(now, board);
    let expected = wound_round(next, board);
    step(&mut stepped);
    stepped.same_cells(&expected) && expected.population() == next.cells().len()
}

/// The plane's cells in place of the torus's own.
fn wound_round(plane: &Plane, torus: &Board) -> Board {
    let mut board = torus.clone();
    let size = torus.size();
    board.clear();
    let round = |first: isize, at, side| (first + at as isize).rem_euclid(side as isize) as usize;
    for (row, col) in plane.cells() {
        let (top, left) = plane.corner;
        board.set(
            round(top, row, size.rows()),
            round(left, col, size.cols()),
            true,
        );
    }
    board
}

/// The cells above the cut go round to the bottom, and those left of it to the right.
fn cut_open(board: &Board, (top, left): Cell) -> Plane {
    let size = board.size();
    let moved = |at, cut, side| if at < cut { at + side } else { at };
    let cells = (board.live_cells())
        .map(|(row, col)| (moved(row, top, size.rows()), moved(col, left, size.cols())));
    Plane::new(&Vec::from_iter(cells))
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
