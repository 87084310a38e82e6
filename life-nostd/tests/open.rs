//! `open`: a drawn board opens as itself, or is refused with a choice that gives it.

mod common;

use std::collections::BTreeSet;

use common::*;
use fastrand::Rng;
use life_nostd::{Board, Choice, Format, Hints, Language, OpenError, Order, Room, Size};

fn open(text: &str, hints: Hints) -> Result<Board, OpenError> {
    let mut board = blank();
    life_nostd::open(text, &mut board, hints).map(|_| board)
}

fn fitted(text: &str, mut hints: Hints) -> Board {
    hints.room = Some(Room::Fit);
    open(text, hints).unwrap_or_else(|error| panic!("{text:?} gave {error}"))
}

/// The live cells, moved up and left as far as they go.
fn shape(board: &Board) -> BTreeSet<(usize, usize)> {
    let (top, left) = board.bounds().map_or((0, 0), |it| (it.top, it.left));
    BTreeSet::from_iter(board.live_cells().map(|(row, col)| (row - top, col - left)))
}

/// The dead cell, and the live one.
const CELLS: [[&str; 2]; 17] = [
    ["0", "1"],
    ["0", "1"],
    ["0.0", "1.0"],
    ["FALSE", "TRUE"],
    [".", "O"],
    [".", "*"],
    [".", "X"],
    ["-", "#"],
    [".", "0"],
    ["0", "#"],
    ["0", "X"],
    ["O", "X"],
    ["m", "v"],
    ["⬜", "⬛\u{FE0F}"],
    [" ", "*"],
    [" ", "#"],
    [" ", "1"],
];

/// The text, and whether it gives the board's size.
fn draw(board: &Board, rng: &mut Rng) -> (String, bool) {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    let cells = rng.choice(CELLS).unwrap();
    let gaps = [" ", "  ", ",", ";", "\t", ", ", "", "", ""];
    let needs_gap = matches!(cells[0], "0.0" | "FALSE");
    let gap = gaps[rng.usize(..if needs_gap { 6 } else { gaps.len() })];
    let row = |row, gap| {
        Vec::from_iter((0..cols).map(|col| cells[usize::from(board.get(row, col))])).join(gap)
    };
    let mut lines = Vec::from_iter((0..rows).map(|at| row(at, gap)));
    let mut has_size = false;
    match rng.u8(..10) {
        0 => {
            let rows = Vec::from_iter((0..rows).map(|at| format!("[{}]", row(at, ", "))));
            lines = vec![format!("[{}]", rows.join([", ", ",\n "][rng.usize(..2)]))];
        }
        1 if gap.is_empty() => {
            let bar = format!("+{}+", "-".repeat(cols));
            lines
                .iter_mut()
                .for_each(|line| *line = format!("|{line}|"));
            lines = [vec![bar.clone()], lines, vec![bar]].concat();
            has_size = true;
        }
        2 if cells[0] != " " => lines = vec![lines.join("\n\n")],
        3 if cells[0] == " " => lines
            .iter_mut()
            .for_each(|line| *line = line.trim_end_matches(' ').into()),
        4..=6 => {
            let between = rng.choice([" ", ",", "x", "\n"]).unwrap();
            lines.insert(0, format!("{rows}{between}{cols}"));
            has_size = true;
        }
        _ => {}
    }
    let above = [
        "",
        "",
        "\u{FEFF}",
        "My board\n",
        "# a comment\n\n",
        "Homework, week 3\n================\n",
        "```\n",
    ];
    let below = ["", "\n", "\n", "\n\n", "\nThe end\n", "\n```\n", "\n\x1A"];
    let text = [
        rng.choice(above).unwrap(),
        &lines.join("\n"),
        rng.choice(below).unwrap(),
    ]
    .concat();
    (
        text.replace(
            '\n',
            rng.choice(["\n", "\n", "\r\n", "\r", "\r\r\n"]).unwrap(),
        ),
        has_size,
    )
}

/// Every board that the text gives, by itself or through the choices that are offered.
fn readings(text: &str, hints: Hints, questions_left: u8) -> Vec<Board> {
    match open(text, hints) {
        Ok(board) => vec![board],
        Err(error) => {
            assert!(questions_left > 0, "{text:?} asks for ever: {error}");
            let next = |&choice| readings(text, hints.with(choice), questions_left - 1);
            error.choices().iter().flat_map(next).collect()
        }
    }
}

/// A board with a live cell and a dead one. One symbol alone cannot show which it is.
fn mixed_board(rng: &mut Rng) -> Board {
    let mut board = soup(size(rng.usize(3..12), rng.usize(2..12)), rng.u64(..));
    board.set(1, 0, true);
    board.set(2, 1, false);
    board
}

#[test]
fn most_drawn_boards_open_as_themselves_and_none_as_another() {
    let mut rng = Rng::with_seed(31);
    let [mut at_once, mut by_choice, mut refused] = [0; 3];
    for _ in 0..6000 {
        let board = mixed_board(&mut rng);
        let (text, has_size) = draw(&board, &mut rng);
        let is_it = |found: &Board| match has_size {
            true => *found == board,
            false => shape(found) == shape(&board),
        };
        match open(&text, Hints::default()) {
            Ok(found) => {
                assert!(is_it(&found), "{text:?} opened as {:?}", shape(&found));
                at_once += 1;
            }
            Err(error) if error.choices().is_empty() => {
                assert!(error.place().is_some(), "{text:?}");
                refused += 1;
            }
            Err(error) => {
                let found = readings(&text, Hints::default(), 4);
                assert!(found.iter().any(is_it), "{text:?}: {error}");
                by_choice += 1;
            }
        }
    }
    // Two of the pairs of symbols always need a choice.
    assert!(
        at_once >= 5100 && refused <= 5,
        "{at_once}, {by_choice}, {refused}"
    );
}

#[test]
fn no_advice_changes_the_size_of_a_board_whose_rows_are_damaged() {
    let mut rng = Rng::with_seed(35);
    let mut refused = 0;
    for _ in 0..2000 {
        let board = mixed_board(&mut rng);
        let file = written(&board, Format::Board);
        let (size_line, rows) = file.split_once('\n').unwrap();
        let [dead, alive] = rng.choice([["0", "1"], [".", "X"], ["O", "X"]]).unwrap();
        let rows = rows.replace('0', dead).replace('1', alive);
        let mut rows = Vec::from_iter(rows.lines().map(String::from));
        let at = rng.usize(..rows.len());
        match rng.u8(..4) {
            0 => _ = rows.remove(at),
            1 => rows[at].truncate(1),
            2 => rows[at].replace_range(..1, "7"),
            _ => rows.iter_mut().for_each(|row| row.truncate(1)),
        }
        let text = format!("{size_line}\n{}\n", rows.join("\n"));
        refused += usize::from(open(&text, Hints::default()).is_err());
        for found in readings(&text, Hints::default(), 4) {
            assert_eq!(found.size(), board.size(), "{text}");
        }
    }
    assert!(refused > 1900, "{refused}");
}

#[test]
fn skipped_lines_are_quoted_and_still_count_in_a_place() {
    let settings = "\u{FEFF}20|500|500\r\n\r\n\x1b[2J|4|ééééééééééé|99\r\n";
    let error = open(&format!("{settings}.X.\n..X\nXXX\n"), Hints::default()).unwrap_err();
    let quote = r#"without "20|500|500", "\u{1b}[2J|4|éééééééé...""#;
    assert!(error.to_string().ends_with(quote), "{error}");
    assert_eq!(error.choices(), [Choice::Skip(3)]);

    let skip = Hints::default().with(Choice::Skip(3));
    for (rest, place) in [
        (".X.\n..X\nXYX\n", (6, 2)),
        ("2 2\n0 7\n1 1\n", (5, 3)),
        ("Glider\nx = 3, y = 1\n3z!\n", (6, 2)),
        ("", (4, 1)),
    ] {
        let error = open(&format!("{settings}{rest}"), skip).unwrap_err();
        assert_eq!(error.place(), Some(place), "{rest}");
    }
}

#[test]
fn whatever_we_write_opens_as_its_board() {
    let mut rng = Rng::with_seed(32);
    for round in 0..1500 {
        let mut board = Board::new(size(rng.usize(1..13), rng.usize(..13)));
        board.randomize([0.0, 0.1, 0.5, 1.0][round % 4], rng.u64(..));
        for format in [Format::Board, Format::Rle, Format::Frame] {
            let text = written(&board, format);
            assert_eq!(open(&text, Hints::default()).as_ref(), Ok(&board), "{text}");
        }
        if board.size().cols() > 0 {
            assert_eq!(
                fitted(&written(&board, Format::Cells), Hints::default()),
                board
            );
        }
    }
}

#[test]
fn a_file_that_a_serial_monitor_joined_into_one_line_opens_everywhere() {
    let mut rng = Rng::with_seed(33);
    for _ in 0..300 {
        let game = any_game(&mut rng);
        let plain = soup(size(rng.usize(2..9), rng.usize(1..9)), rng.u64(..));
        for (board, format) in [(game, Format::Rle), (plain, Format::Board)] {
            let line = written(&board, format).replace('\n', " ");
            assert_eq!(read(&line).as_ref(), Ok(&board), "{line}");
            assert_eq!(open(&line, Hints::default()), Ok(board), "{line}");
        }
    }
}

#[test]
fn a_save_opens_with_any_comments_that_an_earlier_release_kept() {
    for (top, beside, among) in [
        ("*****\n* 1 *\n*   *\n*****\n", "", ""),
        ("boo!\n3b\n12/03/2025\n", " # the top (left) row", "# ---\n"),
        ("x y\n# see [1]\n", "!", "#####\n"),
        ("", " # ####", ""),
        ("#P 1 2\n....\n", "", ""),
        ("#P 1 2\n.*\n#P 0 0\n***\n", " # a row", "#P 3 4\n"),
        ("Title\no$\n", "", ""),
        ("x y\n", "", ""),
        ("10 by 10\nUS$5\n", " // 1 1", "# 1 1 1\n"),
    ] {
        for board in [drawn(".*. ***"), drawn("... ..."), drawn("** **")] {
            let text = written(&board, Format::Board);
            let text = [top, &text.replace('\n', &format!("{beside}\n{among}"))].concat();
            // A chip takes fewer titles, but never reads other cells.
            assert!(read(&text).iter().all(|it| *it == board), "{text}");
            assert_eq!(open(&text, Hints::default()), Ok(board), "{text}");
        }
    }
}

#[test]
fn a_hint_settles_all_that_it_speaks_of() {
    let told = |choice| Hints::default().with(choice);
    assert_eq!(fitted("*   *\n", told(Choice::Alive('*'))), drawn("*...*"));
    assert_eq!(fitted("o$o\n", told(Choice::Alive('$'))), drawn(".*."));
    assert_eq!(
        fitted("!..\n.!.\n", told(Choice::Alive('!'))),
        drawn("*.. .*.")
    );
    let list = fitted("2 2\n0 1\n1 1\n", told(Choice::Cells(Order::RowFirst)));
    assert_eq!(list, drawn("*. *. .*"));
}

#[test]
fn a_title_may_give_the_order_or_have_a_short_underline() {
    for text in [
        "# x y\n1 0\n2 1\n0 2\n1 2\n2 2\n",
        "Live cells (x, y):\n(1, 0)\n(2, 1)\n(0, 2)\n(1, 2)\n(2, 2)\n",
        "Glider\n===\n- X -\n- - X\nX X X\n",
        "*** Glider ***\n.*.\n..*\n***\n",
        "FALSO;VERDADEIRO;FALSO\nFALSO;FALSO;VERDADEIRO\nVERDADEIRO;VERDADEIRO;VERDADEIRO\n",
    ] {
        assert_eq!(
            fitted(text, Hints::default()),
            drawn(".*. ..* ***"),
            "{text}"
        );
    }
}

#[test]
fn a_choice_that_would_fail_is_not_offered() {
    let error = open("#####\n# O #\n#OOO#\n#####\n", Hints::default()).unwrap_err();
    assert_eq!((error.choices(), error.place()), (&[][..], Some((2, 1))));
}

#[test]
fn rows_of_spaces_count_towards_a_size_that_fits() {
    let board = fitted("     \n *** \n     \n", Hints::default());
    assert_eq!(board, drawn("..... .***. ....."));
    let on_the_largest = |text| open(text, Hints::default()).unwrap();
    assert_eq!(
        on_the_largest(" \n *\n**\n \n \n"),
        on_the_largest(" *\n**\n")
    );
}

#[test]
fn a_text_that_is_not_one_whole_board_is_refused() {
    for text in [
        "[[[0,1,0],[1,1,1]],[[1,1,1],[0,1,0]]]",
        "[[0,1,0],[0,0,1],",
        ".X.\nXXX\n\nX..\n.X.\n",
        "-----\n *\n  *\n***\n",
        "8 9\n2\n0 1\n8 2\n",
        "[0][1][0]\n[0][0][1]\n[1][1][1]\n",
        "[ ][X]\n[X][X]\n",
        "```.O.\n..O\nOOO\n```\n",
        "```OOO\n..O\n.O.\n```\n",
        "```bo$2bo$\n3o!\n```\n",
        "Ana: x = 3, y = 1, rule = B3/S23:T9,9\n3o!\n",
        "Board: 010\n001\n111\n",
        ".O.\n..O\nOOO  glider\n",
        "0;1;0\n;;\n1;1;1\n",
        "x = 3, y = 3\nbo$2bo$3o\nsorry\n",
        "18446744073709551615\n1\n",
        "2 1000\n.X\nXX\n",
        "2 2\n0 1\n1 7\n",
        "3o\nHello there!\nbo$o!\n",
        "x,y\nNaN,0\n2,1\n0,2\n",
        "x,y\n#N/A,0\n2,1\n0,2\n",
        "#DIV/0!,3.0\n3.0,4.0\n4.0,2.0\n4.0,3.0\n",
        "NaN,NaN,1\n1,1,1\n0,1,0\n",
    ] {
        let mut board = drawn("*");
        assert!(
            life_nostd::open(text, &mut board, Hints::default()).is_err(),
            "{text:?}"
        );
        assert_eq!(board.size(), Size::ZERO);
    }
}

#[test]
fn arbitrary_text_never_panics_or_reaches_the_terminal() {
    let pieces = "0|1|2|10|-1|99999999999| |,|;|\t|\"|\n|\n|\n|\r|.|*|#|█|!|[|]|(|)|o$|#P 0 0|x = 1, y = 1|\
                  x,y|Title|true|```|=====|\x1b|\u{9b}|\u{FFFD}|\u{FEFF}|│";
    let pieces = Vec::from_iter(pieces.split('|'));
    let mut rng = Rng::with_seed(34);
    for _ in 0..40_000 {
        let some = Vec::from_iter((0..6).map(|_| pieces[rng.usize(..pieces.len())]));
        let text = String::from_iter((0..rng.usize(..24)).map(|_| some[rng.usize(..6)]));
        let hints = match rng.u8(..8) {
            0 => Hints::default().with(Choice::Alive('*')),
            1 => Hints::default().with(Choice::Cells(Order::ColumnFirst)),
            2 => Hints::default().with(Choice::Fit(Size::MAX)),
            3 => Hints::default().with(Choice::Skip(2)),
            _ => Hints::default(),
        };
        match life_nostd::open(&text, &mut blank(), hints) {
            Ok(opened) => assert!(text.get(opened.body).is_some(), "{text:?}"),
            Err(error) => {
                let choices = error
                    .choices()
                    .iter()
                    .map(|&it| Language::Portuguese.choice(it).to_string());
                let words = error.to_string() + &choices.collect::<String>();
                assert!(!words.contains(char::is_control), "{words:?}");
                readings(&text, hints, 5);
            }
        }
    }
}
