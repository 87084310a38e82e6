//! `Repeats`, checked against a search that keeps the whole history.

mod common;

use std::collections::HashSet;

use common::*;
use life_nostd::{Board, Edges, Repeats, Size};

fn wrapped_soup(size: Size, seed: u64) -> Board {
    let mut board = soup(size, seed);
    board.set_edges(Edges::Wrap);
    board
}

/// Plays until `repeats` stops it. Returns the number of generations that were shown,
/// and how many of those were new.
fn show(mut board: Board, repeats: &mut Repeats) -> (u64, u64) {
    let cells = |board: &Board| board.live_cells().collect::<Vec<_>>();
    let mut history = HashSet::new();
    while !repeats.has_seen(&board) {
        history.insert(cells(&board));
        board.step();
        assert!(board.generation() <= 3 * history.len() as u64, "too late");
    }
    assert!(history.contains(&cells(&board)), "a new board was seen");
    (board.generation(), history.len() as u64)
}

#[test]
fn it_takes_at_most_48_bytes() {
    assert!(size_of::<Repeats>() <= 48);
}

#[test]
fn a_still_or_blinking_game_is_noticed_at_once() {
    assert_eq!(show(drawn("... ... ..."), &mut Repeats::new()), (1, 1));
    assert_eq!(show(drawn("**. *.. ..."), &mut Repeats::new()), (2, 2));
    assert_eq!(show(drawn("... *** ..."), &mut Repeats::new()), (2, 2));
}

#[test]
fn a_glider_that_circles_the_board_is_noticed() {
    let mut board = drawn(".*.... ..*... ***... ...... ...... ......");
    board.set_edges(Edges::Wrap);
    let (_, period) = show(board, &mut Repeats::new());
    assert_eq!(period, 24);
}

#[test]
fn one_value_serves_game_after_game() {
    let mut repeats = Repeats::new();
    for seed in 0..300 {
        let size = size(5 + seed % 12, 5 + seed % 17);
        show(wrapped_soup(size, seed as u64), &mut repeats);
    }
}

#[test]
fn a_display_of_8x32_shows_a_settled_game_for_under_8_percent_of_the_time() {
    let mut all_shown = 0;
    let mut all_new = 0;
    for seed in 0..1000 {
        let (shown, new) = show(wrapped_soup(size(8, 32), seed), &mut Repeats::new());
        all_shown += shown;
        all_new += new;
    }
    let settled = 100.0 * (all_shown - all_new) as f64 / all_shown as f64;
    println!("settled for {settled:.1}% of the time");
    assert!(settled < 8.0);
}
