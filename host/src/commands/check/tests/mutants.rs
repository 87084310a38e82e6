//! The test boards catch each small change to the step.

use itertools::iproduct;
use life_nostd::Board;

use super::small_cases;
use super::student::Student;
use crate::commands::check::verdict::Mark;

/// Where a cell is in its row, or in its column.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    First,
    Between,
    Last,
    Alone,
}

use Place::{Alone, Between, First, Last};

impl Place {
    fn of(index: usize, length: usize) -> Self {
        match (index == 0, index + 1 == length) {
            (true, true) => Alone,
            (true, false) => First,
            (false, true) => Last,
            (false, false) => Between,
        }
    }

    /// The ways to a cell that is on the board.
    fn moves(self) -> &'static [isize] {
        match self {
            First => &[0, 1],
            Between => &[-1, 0, 1],
            Last => &[-1, 0],
            Alone => &[0],
        }
    }
}

fn step_by(board: &mut Board, fate: impl Fn(&Board, usize, usize) -> bool) {
    let old = board.clone();
    for (row, col) in iproduct!(0..old.size().rows(), 0..old.size().cols()) {
        board.set(row, col, fate(&old, row, col));
    }
}

fn is_caught(step: &(dyn Fn(&mut Board) + Sync)) -> bool {
    let verdict = Student::PLAIN.verdict(&small_cases(), step);
    verdict.worst().agrees() == Some(false) && verdict.parts().steps == Mark::Wrong
}

/// Checks each way to forget one neighbour of the cells in such places. Returns how many there are.
fn forgetful_are_caught(places: impl IntoIterator<Item = (Place, Place)>) -> usize {
    let mut count = 0;
    for place in places {
        let ways = iproduct!(place.0.moves(), place.1.moves());
        for (&down, &across) in ways.filter(|&way| way != (&0, &0)) {
            let fate = |old: &Board, row, col| {
                let size = old.size();
                let is_forgotten = (Place::of(row, size.rows()), Place::of(col, size.cols()))
                    == place
                    && old.get(row.strict_add_signed(down), col.strict_add_signed(across));
                let neighbours = old.neighbours(row, col) - u8::from(is_forgotten);
                old.rule().next(old.get(row, col), neighbours)
            };
            let step = |board: &mut Board| step_by(board, fate);
            assert!(is_caught(&step), "{place:?} forgets {down}, {across}");
            count += 1;
        }
    }
    count
}

#[test]
fn the_right_step_is_not_caught() {
    assert!(!is_caught(&Board::step));
}

#[test]
fn each_forgotten_neighbour_is_caught_in_a_corner_on_an_edge_and_inside() {
    let places = [First, Between, Last];
    assert_eq!(forgetful_are_caught(iproduct!(places, places)), 40);
}

/// A cell at the end of a line has one neighbour, and dies with it or without it.
#[test]
fn each_forgotten_neighbour_is_caught_in_one_row_and_in_one_column() {
    assert_eq!(
        forgetful_are_caught([(Alone, Between), (Between, Alone)]),
        4
    );
}

#[test]
fn each_change_of_one_count_in_the_rule_is_caught() {
    for changed in iproduct!([false, true], 0..=8) {
        let step = |board: &mut Board| {
            step_by(board, |old, row, col| {
                let cell = (old.get(row, col), old.neighbours(row, col));
                old.rule().next(cell.0, cell.1) != (cell == changed)
            })
        };
        assert!(is_caught(&step), "{changed:?}");
    }
}
