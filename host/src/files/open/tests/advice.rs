//! Each piece of advice in a message works when it is followed.

use life_nostd::Rule;

use super::{GLIDER, assert_opens, drawn, open, open_with, shape};
use crate::files::open::{Options, Order, Room};

#[track_caller]
fn assert_advised(file: &str, advice: &str) {
    let said = open(file).map_or_else(|error| error, |opened| opened.notes.concat());
    assert!(said.contains(advice), "{file:?}: {said}");
}

#[test]
fn a_change_to_the_file_opens_it() {
    for (file, advice, changed, cells) in [
        (
            "Gun\n***\n*..\n.*.\n",
            "remove it",
            "Gun\n*..\n.*.\n",
            "O./.O",
        ),
        (
            "Gun\n***\n*..\n",
            "on a line above",
            "Gun\n2 3\n***\n*..\n",
            "OOO/O..",
        ),
        ("* *\n* *\n", "on a line above", "2 2\n* *\n* *\n", "OO/OO"),
        (
            "* *\n* *\n",
            "on a line above",
            "2 3\n* *\n* *\n",
            "O.O/O.O",
        ),
        (
            "* * *\n*\n",
            "on a line above",
            "2 5\n* * *\n*\n",
            "O.O.O/O....",
        ),
        (
            "░░██\n████\n",
            "on a line above",
            "2 4\n░░██\n████\n",
            "..OO/OOOO",
        ),
        (
            "2 3 50\n010\n111\n",
            "change this line to '2 3'",
            "2 3\n010\n111\n",
            ".O./OOO",
        ),
        (
            "3 3\n2 2\n1 1\n",
            "the line row,col",
            "row,col\n3 3\n2 2\n1 1\n",
            "O../.O./..O",
        ),
        (
            "+-----+\n|* * *|\n+-----+\n",
            "on a line above",
            "1 5\n+-----+\n|* * *|\n+-----+\n",
            "O.O.O",
        ),
        (
            "9 3\n0 7\n2 8\n",
            "swap its two numbers",
            "3 9\n0 7\n2 8\n",
            "O./../.O",
        ),
        (
            ".X\nXX\n\nXX\nX.\n",
            "a file of its own",
            "XX\nX.\n",
            "OO/O.",
        ),
    ] {
        assert_advised(file, advice);
        assert_opens(changed, cells);
    }
}

#[test]
fn a_flag_opens_it() {
    let none = Options::default();
    let alive = |symbol| Options {
        alive: Some(symbol),
        ..none
    };
    let order = |order| Options {
        coordinates: Some(order),
        ..none
    };
    let rule = Options {
        rule: Some(Rule::CONWAY),
        ..none
    };
    for (file, advice, options, cells) in [
        ("OXO\nOOX\nXXX\n", "--alive 'X'", alive('X'), GLIDER),
        ("OXO\nOOX\nXXX\n", "--alive 'O'", alive('O'), "O.O/OO."),
        ("---\n010\n110\n", "give --alive", alive('1'), ".O/OO"),
        ("000\n0#0\n", "--alive '#'", alive('#'), "O"),
        ("2 3\n0 0 0\n0 x 0\n", "--alive 'x'", alive('x'), "O"),
        (
            "0 2\n0 3\n",
            "--coordinates x,y",
            order(Order::ColumnFirst),
            "O/O",
        ),
        (
            "x,y\n0,2\n0,3\n",
            "--coordinates row,col",
            order(Order::RowFirst),
            "OO",
        ),
        ("#r WireWorld\n2o!", "--rule", rule, "OO"),
    ] {
        assert_advised(file, advice);
        assert_eq!(
            shape(&open_with(file, options).unwrap().board),
            cells,
            "{file:?}"
        );
    }

    let file = "#..\n...\n";
    assert_advised(file, "--size fit makes that 2x3");
    let fit = Options {
        size: Some(Room::Fit),
        ..none
    };
    assert_eq!(drawn(&open_with(file, fit).unwrap().board), "O../...");
}
