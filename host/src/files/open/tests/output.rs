//! Boards among what a program prints.

use life_nostd::{Board, Size};

use crate::files::open::boards_in;

fn soup(rows: usize, cols: usize, density: f64, seed: u64) -> Board {
    let mut board = Board::new(Size::new(rows, cols).unwrap());
    board.randomize(density, seed);
    board
}

/// How a student's program draws a board.
#[derive(Clone, Copy, Debug)]
struct Style {
    /// The dead cell and the live one.
    symbols: [&'static str; 2],
    /// What is before the first cell, between two, and after the last.
    gaps: [&'static str; 3],
    /// The corner, the top and the side.
    border: Option<[&'static str; 3]>,
    is_trimmed: bool,
}

impl Style {
    fn draw(self, board: &Board) -> String {
        let (size, [before, between, after]) = (board.size(), self.gaps);
        let [corner, top, side] = self.border.unwrap_or_default();
        let row = |row| {
            let cells = (0..size.cols()).map(|col| self.symbols[usize::from(board.get(row, col))]);
            format!("{before}{}{after}", Vec::from_iter(cells).join(between))
        };
        let line = |index| match self.is_trimmed {
            true => format!("{side}{}{side}", row(index)).trim_end().to_owned() + "\n",
            false => format!("{side}{}{side}\n", row(index)),
        };
        let border = match self.border {
            Some(_) => format!("{corner}{}{corner}\n", top.repeat(row(0).chars().count())),
            None => String::new(),
        };
        format!(
            "{border}{}{border}",
            String::from_iter((0..size.rows()).map(line))
        )
    }
}

const BORDERS: [[&str; 3]; 6] = [
    ["_", "_", "|"],
    ["+", "-", "|"],
    ["=", "=", "|"],
    ["-", "-", "|"],
    ["#", "#", "#"],
    ["┼", "─", "│"],
];

#[test]
fn every_board_is_found_in_any_style() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut wrong = Vec::new();
    for seed in 0..3000 {
        let border = rng.choice(BORDERS).filter(|_| rng.bool());
        let gaps = [["", "", ""], ["", " ", ""], ["", " ", " "], [" ", " ", " "]];
        let style = Style {
            symbols: rng
                .choice([
                    [" ", "*"],
                    [" ", "*"],
                    [".", "*"],
                    ["0", "1"],
                    ["-", "X"],
                    [".", "O"],
                ])
                .unwrap(),
            gaps: gaps[rng.usize(..if border.is_some() { 4 } else { 3 })],
            border,
            is_trimmed: rng.bool(),
        };
        let least = usize::from(border.is_none());
        let sides = [least, 1, 3, 4, 5, 8];
        let (rows, cols) = (rng.choice(sides).unwrap(), rng.choice(sides).unwrap());
        let boards = [1.0, 0.5, 0.0, 0.5].map(|density| soup(rows, cols, density, seed));
        let prompts = [
            "Next? (s/n)\n",
            "\nType s or n:\n",
            "Generation 7\n",
            "Continue (s/n): ",
        ];
        let prompt = prompts[rng.usize(..if border.is_some() { 4 } else { 3 })];
        let frames = boards.iter().map(|board| style.draw(board) + prompt);
        let text = format!("Game of Life\n{}", String::from_iter(frames));

        let found = boards_in(&text, boards[0].size());
        let is_as_assigned = border.is_some() && (style.symbols[0] == " " || rows * cols == 0);
        let is_right = found.iter().map(|found| &found.board).eq(&boards)
            && found[0].line == 2
            && found[2].is_as_assigned == is_as_assigned;
        if !is_right {
            wrong.push(text);
        }
    }
    wrong.sort_by_key(String::len);
    assert!(
        wrong.is_empty(),
        "{} wrong: {:#?}",
        wrong.len(),
        Vec::from_iter(wrong.iter().step_by(wrong.len() / 25 + 1))
    );
}

fn sizes(text: &str, size: &str) -> Vec<String> {
    let found = boards_in(text, size.parse().unwrap());
    Vec::from_iter(found.iter().map(|found| found.board.size().to_string()))
}

#[test]
fn a_board_of_another_size_is_found_with_that_size() {
    assert_eq!(sizes("____\n|* |\n| *|\n|**|\n____\n", "2x3"), ["3x2"]);
    assert_eq!(sizes("*.\n.*\n**\n", "2x3"), ["3x2"]);
    assert_eq!(sizes("Start\n*\n *\n**\nEnd\n", "2x3"), ["3x2"]);
    assert_eq!(
        sizes("+-+\n|*|\n+-+\n+--+\n|**|\n+--+\n", "1x2"),
        ["1x1", "1x2"]
    );
    assert_eq!(sizes("*...\n..*.\n", "2x3"), ["2x4"]);
}

#[test]
fn text_and_an_echo_of_the_input_are_not_frames() {
    let banner = "+--------------+\n| Game of Life |\n+--------------+\n";
    assert_eq!(sizes(banner, "1x3"), [""; 0]);
    assert_eq!(sizes("No such file\n", "3x3"), [""; 0]);
    assert_eq!(sizes("", "0x0"), [""; 0]);
    let text = format!("{banner}1 3\n0 1 0\n> _____\n| * |\n_____\n");
    let found = boards_in(&text, Size::new(1, 3).unwrap());
    assert_eq!(Vec::from_iter(found.iter().map(|found| found.line)), [6]);
}

#[test]
fn boards_need_no_text_between_them() {
    assert_eq!(sizes("1 2\n0 1\n1 2\n1 1\n", "1x2"), ["1x2"; 2]);
    assert_eq!(sizes("*.\n.*\n..\n..\n", "2x2"), ["2x2"; 2]);
    assert_eq!(sizes("|**|\n| *|\nNext? |  |\n|* |\n", "2x2"), ["2x2"; 2]);
    assert_eq!(sizes("\n***\n\n\n *\n *\n *\n\n", "3x3"), ["3x3"; 2]);
    assert_eq!(sizes("Next? .*\n*.\nNext? ..\n..\n", "2x2"), ["2x2"; 2]);
    assert_eq!(sizes("****\n****\n* **\n****\n", "2x2"), ["2x2"]);
}
