//! A picture opens as the board that it shows, or not at all.

use life_nostd::{Board, Size};

use super::{drawn, open, open_with, shape};
use crate::files::open::{Options, Room};

/// Dead, then alive.
const PAIRS: [&str; 20] = [
    ".O", ".*", ".X", ".x", ".#", ".o", ".0", ".1", ".!", "-#", "-*", "_@", "0X", "0#", "0*", "01",
    " *", " #", " O", "□■",
];

fn picture(board: &Board, pair: &str, gap: &str) -> Vec<String> {
    let (size, symbols) = (board.size(), Vec::from_iter(pair.chars().map(String::from)));
    let cell = |row, col| &*symbols[usize::from(board.get(row, col))];
    let row = |row| Vec::from_iter((0..size.cols()).map(|col| cell(row, col))).join(gap);
    Vec::from_iter((0..size.rows()).map(row))
}

/// Whether the file opened. If it did, it must be as this board.
#[track_caller]
fn opens_as(file: &str, board: &Board, has_size: bool) -> bool {
    let Ok(opened) = open(file) else { return false };
    assert_eq!(shape(&opened.board), shape(board), "{file:?}");
    assert!(!has_size || opened.board == *board, "{file:?}");
    true
}

#[test]
fn no_three_by_three_board_opens_as_another() {
    let (mut tried, mut opened) = (0, 0);
    for cells in 0..512 {
        let mut board = Board::new(Size::new(3, 3).unwrap());
        (0..9).for_each(|cell| board.set(cell / 3, cell % 3, cells >> cell & 1 == 1));
        // Rows of `000` or `0.0` are those of a board file.
        for pair in PAIRS
            .into_iter()
            .filter(|&pair| pair != ".0" || ![0o777, 0o555].contains(&cells))
        {
            for gap in ["", " "] {
                let file = picture(&board, pair, gap).join("\n");
                opened += usize::from(opens_as(&file, &board, false));
                tried += 1;
            }
        }
    }
    assert!(opened * 100 > tried * 95, "only {opened} of {tried} opened");
}

#[test]
fn no_picture_opens_as_another_board() {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut opened = 0;
    for seed in 0..10_000 {
        let size = Size::new(rng.usize(2..9), rng.usize(3..9)).unwrap();
        let mut board = Board::new(size);
        board.randomize(0.2 + 0.6 * rng.f64(), seed);
        let pair = rng.choice(PAIRS).unwrap();
        let gap = rng.choice(["", " ", ",", ";", "\t"]).unwrap();
        let title = rng
            .choice(["", "My board\n", "# A board\n", "Generation 0\n\n"])
            .unwrap();
        let (rows, cols) = (size.rows(), size.cols());
        let size_line = rng
            .choice([
                String::new(),
                format!("{rows} {cols}\n"),
                format!("{rows}x{cols}\n"),
            ])
            .unwrap();
        let has_size = !size_line.is_empty();

        // Each of these is, byte for byte, the more likely picture of another board.
        let columns = Vec::from_iter(board.live_cells().map(|(_, col)| col));
        let looks_spaced = (pair.starts_with(' ') && gap.is_empty() && !has_size)
            && columns.iter().all(|col| col % 2 == columns[0] % 2);
        if looks_spaced || (pair == ".0" && columns.len() == rows * cols) {
            continue;
        }
        let file = format!(
            "{title}{size_line}{}\n",
            picture(&board, pair, gap).join("\n")
        );
        let file = file.replace('\n', rng.choice(["\n", "\r\n", "\r"]).unwrap());
        opened += usize::from(opens_as(&file, &board, has_size));
    }
    assert!(opened > 9500, "only {opened} opened");
}

#[test]
fn no_picture_between_bars_opens_as_another_board() {
    let mut rng = fastrand::Rng::with_seed(9);
    let mut opened = 0;
    for seed in 0..5000 {
        let size = Size::new(rng.usize(2..7), rng.usize(3..7)).unwrap();
        let mut board = Board::new(size);
        board.randomize(0.3 + 0.8 * rng.f64(), seed);
        // Neighbours show that the spaces are no gaps.
        let row = rng.usize(..size.rows());
        (0..2).for_each(|col| board.set(row, col, true));
        let pair = rng
            .choice([" *", " #", " O", "-X", "-*", ".X", "01", "□■"])
            .unwrap();
        let rows = picture(&board, pair, rng.choice(["", " ", ","]).unwrap()).join("\n");
        let bar = rng
            .choice(["-", "=", "_"])
            .unwrap()
            .repeat(rng.usize(14..20));
        let title = rng.choice(["", "Generation 0\n"]).unwrap();
        let size_line = format!("{} {}\n", size.rows(), size.cols());
        let size_line = rng.choice(["", &size_line]).unwrap();
        let file = format!("{title}{bar}\n{size_line}{rows}\n{bar}\n");
        opened += usize::from(opens_as(&file, &board, !size_line.is_empty()));
    }
    assert!(opened > 4750, "only {opened} opened");
}

#[test]
fn with_its_live_symbol_given_a_picture_opens_as_its_whole_board() {
    let mut rng = fastrand::Rng::with_seed(8);
    for seed in 0..1000 {
        let mut board = Board::new(Size::new(rng.usize(2..7), rng.usize(2..7)).unwrap());
        board.randomize(0.5, seed);
        board.set(0, 0, true);
        board.set(0, 1, false);
        let pair = rng
            .choice(["OX", "XO", "ab", "10", "*.", "#0", "0#", "O*"])
            .unwrap();
        let file = picture(&board, pair, rng.choice(["", " ", ","]).unwrap()).join("\n");
        let options = Options {
            alive: pair.chars().last(),
            size: Some(Room::Fit),
            ..Options::default()
        };
        let opened = open_with(&file, options).unwrap_or_else(|error| panic!("{file:?}: {error}"));
        assert_eq!(drawn(&opened.board), drawn(&board), "{file:?}");
    }
}
