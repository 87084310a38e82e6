//! The game itself. The property tests of the steps are in `steps.rs`.

mod common;

use common::*;
use life_nostd::{Board, Edges, Format, Rule, RuleError, Size};

#[track_caller]
fn assert_becomes(mut board: Board, expected: &str) {
    let mut plain = blank();
    board.step_plain(&mut plain);
    board.step();
    assert_eq!(board, plain);
    assert!(board.same_cells(&drawn(expected)), "{board:?}");
}

#[test]
fn the_example_prints_and_steps_byte_for_byte() {
    let mut board = read(EXAMPLE).unwrap();
    assert_eq!(written(&board, Format::Board), EXAMPLE);
    assert_eq!(
        written(&board, Format::Frame),
        "________\n|      |\n|      |\n| *    |\n| **   |\n| **   |\n|   *  |\n|      |\n________\n"
    );
    board.step();
    assert_eq!(
        written(&board, Format::Frame),
        "________\n|      |\n|      |\n| **   |\n|*     |\n| * *  |\n|  *   |\n|      |\n________\n"
    );
}

#[test]
fn a_cell_with_fewer_than_two_neighbours_dies() {
    assert_becomes(drawn("... .*. ..."), "... ... ...");
    assert_becomes(drawn("... **. ..."), "... ... ...");
}

#[test]
fn a_cell_with_more_than_three_neighbours_dies() {
    assert_becomes(drawn(".*. *** .*."), "*** *.* ***");
}

#[test]
fn a_dead_cell_with_three_neighbours_is_born() {
    assert_becomes(drawn("*.* ... .*."), "... .*. ...");
}

#[test]
fn a_cell_with_two_or_three_neighbours_lives_on() {
    assert_becomes(drawn("*.. .*. ..*"), "... .*. ...");
    assert_becomes(drawn("** **"), "** **");
}

#[test]
fn a_corner_has_three_neighbours_and_an_edge_five() {
    let mut board = Board::new(Size::MAX);
    board.randomize(1.0, 0);
    let counts = [
        (0, 0),
        (0, 99),
        (99, 0),
        (99, 99),
        (0, 50),
        (50, 99),
        (50, 50),
        (100, 0),
    ];
    assert_eq!(
        counts.map(|(row, col)| board.neighbours(row, col)),
        [3, 3, 3, 3, 5, 5, 8, 0]
    );
    assert_eq!(board.neighbours(usize::MAX, usize::MAX), 0);
}

#[test]
fn nothing_is_born_beyond_a_dead_edge() {
    let mut board = drawn("*** ... ...");
    assert_becomes(board.clone(), ".*. .*. ...");
    board.step();
    assert_becomes(board, "... ... ...");
}

#[test]
fn a_blinker_turns_across_a_wrapped_corner() {
    let mut board = drawn("**..* ..... ..... .....");
    board.set_edges(Edges::Wrap);
    assert_becomes(board, "*.... *.... ..... *....");
}

#[test]
fn boards_of_one_row_or_column_step() {
    assert_becomes(drawn("****."), ".**..");
    assert_becomes(drawn("* * * * ."), ". * * . .");
    assert_becomes(drawn("*"), ".");
}

#[test]
fn boards_with_no_cells_step_and_print() {
    for (rows, cols, frame) in [
        (0, 0, "__\n__\n"),
        (0, 2, "____\n____\n"),
        (2, 0, "__\n||\n||\n__\n"),
    ] {
        let mut board = Board::new(size(rows, cols));
        board.set(0, 0, true);
        board.step();
        assert_eq!((board.generation(), board.population()), (1, 0));
        assert_eq!(written(&board, Format::Frame), frame);
    }
}

#[test]
fn the_generation_stops_counting_instead_of_wrapping() {
    let mut board = drawn("*");
    board.set_generation(u64::MAX);
    board.step();
    assert_eq!(board.generation(), u64::MAX);
}

#[test]
fn rules_are_parsed_in_every_spelling() {
    for text in [
        "B3/S23",
        "b3/s23",
        "23/3",
        "s23/b3",
        "B3S32",
        "Life",
        "lifehistory",
        "B3/23",
        "3/S23",
        "23/B3",
        "23/3/2",
        "B3/S23Super",
        "Conway's Life",
    ] {
        assert_eq!(text.parse(), Ok(Rule::CONWAY), "{text}");
    }
    for text in ["B2/S", "/2", "S/B2", "B2", "SEEDS"] {
        assert_eq!(text.parse::<Rule>().unwrap().to_string(), "B2/S");
    }
    assert_eq!("B03/S23".parse::<Rule>(), Err(RuleError::BirthFromNothing));
    assert_eq!("B2-a/S12".parse::<Rule>(), Err(RuleError::NonTotalistic));
    for text in [
        "", "23", "B9/S", "23B3", "History", "345/2/4", "B2/S34H", "B3/B3", "Brain",
    ] {
        assert_eq!(text.parse::<Rule>(), Err(RuleError::Unknown), "{text}");
    }
}

#[test]
fn a_rules_name_is_found_in_any_case_and_spacing() {
    for (name, rule) in [
        ("HighLife", "B36/S23"),
        ("highlifehistory", "B36/S23"),
        ("Day & Night", "B3678/S34678"),
        ("day-and-night", "B3678/S34678"),
        ("Life without Death", "B3/S012345678"),
        ("2X2", "B36/S125"),
        ("34 Life", "B34/S34"),
        ("Serviettes", "B234/S"),
    ] {
        assert_eq!(name.parse::<Rule>().unwrap().to_string(), rule, "{name}");
    }
}

#[test]
fn sizes_are_parsed_rows_first_and_never_wrap() {
    assert_eq!("20x40".parse(), Ok(size(20, 40)));
    for text in [
        "101x1",
        "1x260",
        "18446744073709551620x4",
        "-1x4",
        "4",
        "4x",
    ] {
        assert!(text.parse::<Size>().is_err(), "{text}");
    }
}

#[test]
fn a_seed_always_gives_the_same_soup() {
    let mut board = Board::new(size(3, 8));
    board.randomize(0.5, 7);
    assert_eq!(board, drawn("*....*.* ....*.*. ..***.*."));
}
