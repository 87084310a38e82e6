//! Cycles, checked against a search that keeps the whole history.

mod common;

use std::collections::HashMap;

use common::*;
use life_nostd::{Board, Edges, Fate, Format, Pattern, advance};

fn fate(board: &Board, limit: u64) -> Option<Fate> {
    life_nostd::fate(board, limit, &mut [blank(), blank()], Board::step)
}

fn small_soups() -> impl Iterator<Item = Board> {
    (0..150).map(|seed| {
        let mut board = soup(size(3 + seed % 9, 4 + seed % 7), seed as u64);
        board.set_edges(if seed % 2 == 0 {
            Edges::Wrap
        } else {
            Edges::Dead
        });
        board
    })
}

#[test]
fn a_fate_is_exact_and_is_found_just_when_it_is_within_the_limit() {
    for start in small_soups() {
        let mut board = start.clone();
        let mut seen = HashMap::new();
        let first = loop {
            match seen.insert(written(&board, Format::Cells), board.generation()) {
                Some(first) => break first,
                None => board.step(),
            }
        };
        let repeat = board.generation();
        for limit in [repeat, repeat + 1, u64::MAX] {
            let found =
                fate(&start, limit).map(|fate| (fate.settles_after, fate.period, fate.dies_out));
            assert_eq!(
                found,
                Some((first, repeat - first, board.population() == 0)),
                "{start:?}"
            );
        }
        assert_eq!(fate(&start, repeat - 1), None);
    }
}

#[test]
fn jumping_lands_where_stepping_does() {
    for start in small_soups() {
        let mut stepped = start.clone();
        for generations in 0..150 {
            let mut jumped = start.clone();
            advance(&mut jumped, generations, &mut blank(), Board::step);
            assert_eq!(jumped, stepped);
            stepped.step();
        }
    }
}

fn pattern(name: &str) -> Board {
    let mut board = blank();
    Pattern::find(name).unwrap().load(&mut board, None).unwrap();
    board
}

fn after(name: &str, generations: u64) -> Board {
    let mut board = pattern(name);
    advance(&mut board, generations, &mut blank(), Board::step);
    board
}

#[test]
fn a_huge_count_takes_few_steps() {
    let mut board = pattern("pulsar");
    let mut steps = 0;
    advance(&mut board, 10_u64.pow(18), &mut blank(), |board| {
        steps += 1;
        board.step();
    });
    assert!(steps < 20 && board.same_cells(&after("pulsar", 1)));
    assert_eq!(board.generation(), 10_u64.pow(18));
}

#[test]
fn each_built_in_pattern_has_the_fate_that_it_promises() {
    let promised = [
        ("gosper-glider-gun", 36, 19, 60),
        ("glider", 5, 0, 64),
        ("lwss", 9, 0, 80),
        ("block", 4, 0, 1),
        ("beehive", 6, 0, 1),
        ("blinker", 3, 0, 2),
        ("toad", 6, 0, 2),
        ("beacon", 8, 0, 2),
        ("pulsar", 48, 0, 3),
        ("pentadecathlon", 12, 0, 15),
        ("diehard", 7, 130, 1),
        ("r-pentomino", 5, 1046, 2),
        ("acorn", 7, 684, 2),
    ];
    let found = Pattern::all().iter().map(|built_in| {
        let board = pattern(built_in.name());
        let fate = fate(&board, 10_000).unwrap();
        (
            built_in.name(),
            board.population(),
            fate.settles_after,
            fate.period,
        )
    });
    assert_eq!(found.collect::<Vec<_>>(), promised);
    assert_eq!(after("diehard", 130).population(), 0);
    assert!((0..7).any(|hundreds| after("acorn", 100 * hundreds).population() > 200));
}

#[test]
fn spaceships_keep_their_shape_and_move() {
    for (name, down, right) in [("glider", 1, 1), ("lwss", 0, 2)] {
        let start = pattern(name);
        let moved = after(name, 4);
        let mut expected = Board::new(start.size());
        for (row, col) in (0..16).flat_map(|row| (0..40).map(move |col| (row, col))) {
            expected.set(row + down, col + right, start.get(row, col));
        }
        assert!(moved.same_cells(&expected), "{moved:?}");
    }
}

#[test]
fn the_gun_is_whole_and_firing_after_any_number_of_shots() {
    let gun = pattern("gosper-glider-gun");
    for shots in [1, 2, 3, 1_000_000, 1_000_001] {
        let later = after("gosper-glider-gun", 30 * shots);
        assert!((0..10).all(|row| (0..38).all(|col| later.get(row, col) == gun.get(row, col))));
        assert!(later.population() >= gun.population() + 5, "{later:?}");
    }
}
