use std::collections::BTreeSet;

use life_nostd::{Board, Edges};

use super::codes::SAMPLES;
use super::{drawn, empty, fate, in_the_open, labels, obvious, put, turned};
use crate::analysis::cpu;
use crate::analysis::objects::{Census, Object};

/// Checks the board as it is, and in its next phases and other orientations.
#[track_caller]
fn holds(board: &Board, expected: &[&str]) {
    let fate = fate(board, 10_000).unwrap();
    assert_eq!(fate.settles_after, 0);
    let mut board = board.clone();
    for phase in 0..fate.period.min(4) {
        for orientation in 0..8 {
            let board = turned(&board, orientation);
            let found = labels(&mut Census::new(&board, cpu::step()), &board, fate.period);
            assert_eq!(found, expected, "phase {phase}, orientation {orientation}");
        }
        board.step();
    }
}

#[test]
fn every_sample_is_one_object_in_every_phase_across_the_seams() {
    for &(code, period, ..) in SAMPLES {
        let mut board = empty("32x32", Edges::Wrap);
        put(&mut board, code, 30, 31);
        let mut census = Census::new(&board, cpu::step());
        let lap = fate(&board, 10_000).unwrap().period;
        for phase in 0..period {
            let turned = turned(&board, phase as u8 % 8);
            let found = census.take(&turned, lap);
            assert_eq!(found, [Object::Free(code.into())], "phase {phase}");
            board.step();
        }
    }
}

#[test]
fn neighbours_that_do_not_need_each_other_count_separately() {
    holds(&in_the_open("**.** **.**"), &["block"; 2]);
    let traffic_lights = "
        ..***..
        .......
        *.....*
        *.....*
        *.....*
        .......
        ..***..";
    holds(&in_the_open(traffic_lights), &["blinker"; 4]);
}

#[test]
fn an_island_stays_with_the_one_that_it_needs() {
    let block_on_table_and_block = "
        **.....
        **.....
        .......
        ****.**
        *..*.**";
    holds(
        &in_the_open(block_on_table_and_block),
        &["block", "xs10_32qr"],
    );
}

#[test]
fn a_still_life_that_cannot_split_in_two_may_still_split_in_more() {
    let three_or_more = "
        ......**..
        ..*.*..*..
        .*.**.*...
        .*....**..
        **.**.....
        ...**.**..
        **....*...
        .*.**.*...
        *..*.*....
        **........";
    let four = "
        ........**.
        ...**.*..*.
        ...*.**.*..
        ........**.
        ...*.**...*
        .***.**.**.
        *.......*..
        .***.**.*..
        ...*.*.*...";
    let parts = ["block", "snake", "snake", "xs8_32qk", "xs8_32qk"];
    holds(&in_the_open(three_or_more), &parts);
    let parts = ["block", "hat", "snake", "xs15_321e8gzxbd"];
    holds(&in_the_open(four), &parts);
}

#[test]
fn spaceships_are_counted_though_their_paths_cross_or_they_change_places() {
    let mut board = empty("20x20", Edges::Wrap);
    put(&mut board, "xq4_153", 0, 0);
    let mut second = board.clone();
    (0..40).for_each(|_| second.step());
    board.place(&second, 0, 0);
    assert_eq!(fate(&board, 100).unwrap().period, 40);
    holds(&board, &["glider"; 2]);

    let mut board = empty("40x40", Edges::Wrap);
    put(&mut board, "xq4_153", 0, 0);
    board.place(&turned(&board, 4), 0, 20);
    put(&mut board, "xs4_33", 0, 10);
    holds(&board, &["block", "glider", "glider"]);
}

#[test]
fn what_needs_a_dead_edge_is_marked_and_what_only_touches_it_is_not() {
    let picture = "
        .***.....**
        .*..*....**
        ..**.......
        ...........";
    let held = "edge-held still life (7 cells)";
    holds(&drawn(picture, Edges::Dead), &["block", held]);
    let mut ring = drawn("*** *.* ***", Edges::Dead);
    ring.set_rule("B3/S234".parse().unwrap());
    holds(&ring, &["edge-held still life (8 cells)"]);
}

#[test]
fn what_goes_all_the_way_round_a_torus_is_marked() {
    let stripes = drawn("***** ..... ***** .....", Edges::Wrap);
    holds(&stripes, &["torus-held still life (10 cells)"]);
    let blocks = drawn("**.**. **.**. ...... **.**. **.**. ......", Edges::Wrap);
    holds(&blocks, &["block"; 4]);
}

#[test]
fn objects_have_names_only_under_conways_rule() {
    let mut board = in_the_open("** **");
    board.set_rule("B36/S23".parse().unwrap());
    holds(&board, &["xs4_33"]);
}

#[test]
fn the_census_agrees_with_the_obvious_one_on_seeded_soups() {
    let mut seen = BTreeSet::new();
    for (size, edges, rule, soups) in [
        ("40x40", Edges::Dead, "B3/S23", 200),
        ("8x9", Edges::Dead, "B3/S23", 500),
        ("24x24", Edges::Wrap, "B3/S23", 200),
        ("6x7", Edges::Wrap, "B3/S23", 300),
        ("2x5", Edges::Wrap, "B3/S23", 50),
        ("20x20", Edges::Wrap, "B36/S23", 50),
        ("16x16", Edges::Dead, "B36/S125", 100),
        ("14x14", Edges::Wrap, "B3678/S34678", 50),
        ("7x7", Edges::Dead, "B3/S12345", 50),
        ("6x6", Edges::Wrap, "B3/S0124", 100),
    ] {
        let mut board = empty(size, edges);
        board.set_rule(rule.parse().unwrap());
        // One census for all the soups, so that its memory is tested too.
        let mut census = Census::new(&board, cpu::step());
        let mut compared = 0;
        for seed in 0..soups {
            board.randomize(0.4, seed);
            let Some(fate) = fate(&board, 5000).filter(|fate| fate.period <= 200) else {
                continue;
            };
            (0..fate.settles_after).for_each(|_| board.step());
            let found = labels(&mut census, &board, fate.period);
            if let Some(expected) = obvious::labels(&board, fate.period as usize) {
                assert_eq!(found, expected, "{size} {edges} {rule}, seed {seed}");
                compared += 1;
            }
            seen.extend(found);
        }
        assert!(compared > soups / 2, "{size} {edges} {rule}: {compared}");
    }
    for kind in ["glider", "beacon", "edge-held", "torus-held", "xp"] {
        assert!(seen.iter().any(|label| label.starts_with(kind)), "{kind}");
    }
}
