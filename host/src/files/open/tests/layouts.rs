//! Lists of cells, frames, sizes, and what is said about the lines that are left out.

use super::{GLIDER, assert_noted, assert_opens, assert_refused, drawn, open, open_with, shape};
use crate::files::open::{Options, Room};

const PAIRS: [(u8, u8); 5] = [(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)];

#[track_caller]
fn assert_board(file: &str, expected: &str) {
    let opened = open(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    assert_eq!(drawn(&opened.board), expected, "{file:?}");
}

#[test]
fn live_cells_are_listed_in_any_brackets_and_separators() {
    for (start, pair, between, end) in [
        ("", "R C", "\n", ""),
        ("", "R\tC", "\r\n", "\r\n-1 -1"),
        ("My glider\n", "R;C", "\n\n", "\nThe end"),
        ("", "R,C", " ", ""),
        ("row,col\n", "\"R\",\"C\"", "\n", ""),
        ("# x y\n", "C R # alive", "\n", ""),
        ("cells = {", "(R, C)", ", ", "}"),
        ("[\n", "[R, C]", ",\n", "\n]"),
        ("5\n", "R C", "\n", ""),
        ("[\n", "[\nR,\nC\n]", ",\n", "\n]"),
        ("", "R.0e+00 C.0e+00", "\n", ""),
    ] {
        let pairs = PAIRS.map(|(row, col)| {
            pair.replace('R', &row.to_string())
                .replace('C', &col.to_string())
        });
        let board = assert_opens(&format!("{start}{}{end}\n", pairs.join(between)), GLIDER).board;
        assert!(board.get(0, 1) && board.size().rows() == 100, "{pair}");
    }
    assert_opens("-1 0\n0 1\n1 -1\n1 0\n1 1\n", GLIDER);
}

#[test]
fn a_list_may_start_with_a_size_and_a_count() {
    for head in ["3 4", "3x4", "3 4\n2", "3 4\nrow col"] {
        assert_board(&format!("{head}\n0 3\n2 1\n"), "...O/..../.O..");
    }
    assert_board("4 3\nx y\n3 0\n1 2\n", "...O/..../.O..");
    assert_refused("3 4\n3\n0 3\n2 1\n", "as many live cells as the list says");
    assert_refused("3 4\n2\n0 3\n3 1\n", "all inside its size");
    assert_refused("0 3\n2 1\n4 5\n2\n4 4\n", "a live cell on line 4");
    assert_refused("0 3\n2 l\n4 5\n4 4\n", "a live cell on line 2");
}

#[test]
fn a_listed_cell_that_is_damaged_is_never_left_out() {
    for bad in ["NaN,0", "#DIV/0!,0", "about 1,0", "1.5,0"] {
        assert_refused(&format!("x,y\n{bad}\n2,1\n0,2\n"), "a live cell on line 2");
        assert_refused(&format!("x,y\n2,1\n0,2\n{bad}\n"), "a live cell on line 4");
    }
    assert_refused("2 3\n0 4\n5 5\nNaN 0\n", "a live cell on line 4");
}

#[test]
fn a_title_may_stand_between_the_size_and_the_rows() {
    assert_board("2,3\nMy board,,\n0,1,0\n1,1,0\n", ".O./OO.");
}

#[test]
fn a_faulty_board_of_two_columns_is_no_list() {
    assert_refused("3 2\n0 1\n1 2\n1 1\n", "f:3:3: expected 0 or 1, found '2'");
    assert_refused("3 2\n0 1\n1 1\n", "expected 3 rows, found 2");
}

#[test]
fn the_error_of_a_faulty_board_file_is_that_of_its_fault() {
    for (file, error) in [
        ("101 1\n0\n0\n", "f:1:1: expected at most 100 rows"),
        ("1 4\n0 10 0\n", "f:2:4: expected one digit in each cell"),
        (
            "0 1 0 0\n0 10 0\n",
            "f:2:4: expected one digit in each cell",
        ),
        ("1 4\n1,0;0,0\n", "f:2:5: expected one digit in each cell"),
        ("10 10\n0 1 0\n", "f:2:6: expected 10 cells in a row"),
        ("1,1,0,\n,1,1,0\n", "f:2:2: expected 0 or 1"),
        ("#N/A,0,1\n1,1,1\n", "f:1:1: expected"),
        ("1,1,1\n#DIV/0!,0,1\n", "f:2:1: expected 0 or 1"),
        ("NaN NaN 1\n1 1 1\n", "f:1:1: expected"),
        ("nan,nan,nan\n1,0,1\n", "f:1:1: expected"),
        ("1,0,1\nNone,0,1\n", "f:2:1: expected"),
    ] {
        assert_refused(file, error);
    }
}

#[test]
fn a_frame_opens_in_any_border() {
    for file in [
        "╔════╗\n║.#..║\n║..#.║\n║###.║\n╚════╝\n",
        "+--------+\n|  *     |\n|    *   |\n|* * *   |\n+--------+\n",
        "-----------\n| 0 1 0 0 |\n| 0 0 1 0 |\n| 1 1 1 0 |\n-----------\n",
        "Generation 3\n  ******\n  * O  *\n  *  O *\n  *OOO *\n  ******\n> ",
    ] {
        assert_board(file, ".O../..O./OOO.");
    }
    assert_board("+---+\n|* *|\n+---+\n", "O.O");
    assert_opens("####\n#  #\n####\n", "OOOO/O..O/OOOO");
}

#[test]
fn a_size_may_stand_above_a_frame() {
    assert_board("1 3\n+-----+\n|*   *|\n+-----+\n", "O.O");
    assert_refused(
        "3 3\n+---+\n|* *|\n|** |\n+---+\n",
        "change this line to '2 3'",
    );
}

#[test]
fn a_row_with_words_or_a_slip_in_it_is_never_left_out() {
    for file in [
        "XX. top row\n.X.\n..X\n",
        "-#-\n--#\n#-- (edge)\n",
        "3 3\n###\n### (edge)\n###\n",
        "A,.,.\n.,A,A\nl,A,A\n",
        "# l #\n# # #\n# # #\n",
        ".X .X\n.X..X\nXX...\n",
    ] {
        assert_refused(file, "expected");
    }
    for title in ["*** Glider ***", "### Glider"] {
        assert_opens(&format!("{title}\n-*-\n--*\n***\n"), GLIDER);
        assert_opens(&format!("{title}\n.#.\n..#\n###\n"), GLIDER);
    }
}

#[test]
fn text_round_a_board_file_does_not_change_it() {
    for board in [
        "2 3\n 111\n\n 111\n",
        "2 1\n1.0\n0.0\n",
        "\t0\t1\t0\n\t1\t1\t0\n",
        "1.0\n0.0\n",
        ",,0,0,0\n",
        "2\n3\n111\n\n111\n",
        ",,0,1,0\n,,1,1,0\n",
        "\t111\n\t111\n",
        "000000\n000000\n",
    ] {
        let file = format!("Glider\n------\n{board}Live cells: 5\n");
        assert_board(&file, &drawn(&open(board).unwrap().board));
    }
}

#[test]
fn a_second_pattern_gets_a_note() {
    let file = "bo$2bo$3o!\nAnd a block:\nx = 2, y = 2\n2o$2o!\n";
    assert_noted(file, GLIDER, "another pattern, from line 3");
}

#[test]
fn the_width_comes_first_only_if_nothing_else_fits() {
    assert_noted("3 2\n.X.\nXX.\n", ".O/OO", "a board of 2x3");
    assert_board("P1\n# made by hand\n3 2\n010\n110\n", ".O./OO.");
    assert_board("3 2\n0 1\n1 1\n0 0\n", ".O/OO/..");
    assert_refused("3 2\n0 1 0\n", "f:2:");
    assert_board("3\n0 # 0\n0 0 #\n# # #\n", GLIDER);
}

#[test]
fn a_board_that_fits_is_as_large_as_what_the_file_draws() {
    let options = Options {
        size: Some(Room::Fit),
        ..Options::default()
    };
    for (file, expected) in [
        ("...\n.O.\n", ".../.O."),
        ("```\n...\n.O.\n```\n", ".../.O."),
        (",,\n,X,\n,,\n", ".../.O./..."),
        ("2 3\n0 0 0\n0 1 0\n", ".../.O."),
        ("x = 3, y = 2\n$bo!", ".../.O."),
        ("x = 0, y = 0\n$b2o!", "OO"),
        ("#Life 1.06\n7 7\n8 8\n", "O./.O"),
        ("7 7\n8 8\n", "O./.O"),
    ] {
        assert_eq!(
            drawn(&open_with(file, options).unwrap().board),
            expected,
            "{file:?}"
        );
    }
}

#[test]
fn a_rule_that_is_only_text_gets_a_note() {
    for top in [
        "Rule: B36/S23",
        "# regra = B36/S23",
        "Glider (B36/S23)",
        "#r B36/S23",
    ] {
        assert_noted(&format!("{top}\n1 2\n1 1\n"), "OO", "give --rule 'B36/S23'");
    }
    assert_noted("Rule: HighLife\n.X\nXX\n", ".O/OO", "--rule 'HighLife'");
    for file in [
        "Rule: B3/S23\n1 2\n1 1\n",
        "#C Also in B36/S23\nx = 2, y = 1, rule = Life\n2o!",
    ] {
        assert_eq!(assert_opens(file, "OO").notes, [""; 0]);
    }
}

#[test]
fn text_between_two_boards_gets_a_note() {
    assert_noted("010\n# next\n111\n", ".O./OOO", "below line 2");
    assert_noted(".X.\n// next\nXXX\n", ".O./OOO", "below line 2");
    assert_noted("0 4\nStep two\n2 2\n", "..O/.../O..", "below line 2");
}

#[test]
fn a_picture_opens_in_utf16_and_in_windows_1252() {
    let units = || "\u{FEFF}□■\r\n■■\r\n".encode_utf16();
    let little = Vec::from_iter(units().flat_map(u16::to_le_bytes));
    let big = Vec::from_iter(units().flat_map(u16::to_be_bytes));
    for file in [&little, &big, &b"Gera\xE7\xE3o\n\xB7\x95\n\x95\x95\n"[..]] {
        assert_eq!(shape(&open(file).unwrap().board), ".O/OO");
    }
}

#[test]
fn each_example_in_the_manual_is_a_glider() {
    let manual = include_str!("../../../../../docs/formats.md");
    let sections = Vec::from_iter(manual.split("\n### ").skip(1));
    assert_eq!(sections.len(), 9);
    for section in sections {
        let (before, example) = section.split_once("`text\n").unwrap();
        let fence = if before.ends_with("```") {
            "\n````"
        } else {
            "\n```"
        };
        assert_opens(example.split(fence).next().unwrap(), GLIDER);
    }
}
