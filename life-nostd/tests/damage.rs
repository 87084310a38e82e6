//! One damaged byte gives an error, or the cells that the damaged text describes.
//!
//! Each format has a second reader here, which is short because it only has to
//! find the live cells. It returns `None` for text that describes none.

mod common;

use std::collections::BTreeSet;

use common::*;
use life_nostd::{Board, Format};

type Cells = BTreeSet<(i64, i64)>;

/// The cells, moved up and left as far as they go.
fn shape(cells: Cells) -> Cells {
    let top = cells.iter().map(|cell| cell.0).min().unwrap_or(0);
    let left = cells.iter().map(|cell| cell.1).min().unwrap_or(0);
    cells.iter().map(|(y, x)| (y - top, x - left)).collect()
}

fn live(board: &Board) -> Cells {
    board
        .live_cells()
        .map(|(row, col)| (row as i64, col as i64))
        .collect()
}

fn marked<'a>(rows: impl Iterator<Item = &'a str>, marks: &str) -> Cells {
    let cells = rows
        .zip(0..)
        .flat_map(|(row, y)| row.chars().zip(0..).map(move |(cell, x)| (cell, y, x)));
    cells
        .filter(|cell| marks.contains(cell.0))
        .map(|(_, y, x)| (y, x))
        .collect()
}

/// The boards of these tests have at least three columns, so two numbers are a size.
fn board_file(text: &str) -> Option<Cells> {
    let data = text
        .lines()
        .map(|line| line.split(['#', '!']).next().unwrap());
    let mut rows: Vec<_> = data
        .map(|line| line.replace([' ', ',', ';', '"'], ""))
        .collect();
    rows.retain(|row| !row.is_empty());
    if rows.first()?.contains(['3', '4', '5', '6']) {
        let sides: Vec<_> = rows
            .remove(0)
            .chars()
            .filter_map(|c| c.to_digit(10))
            .filter(|&side| side > 0)
            .collect();
        let size = (sides[0] as usize, *sides.last()? as usize);
        ((rows.len(), rows.first()?.len()) == size).then_some(())?;
    }
    let is_row = |row: &String| row.len() == rows[0].len() && row.chars().all(|c| "01".contains(c));
    rows.iter()
        .all(is_row)
        .then(|| marked(rows.iter().map(String::as_str), "1"))
}

fn plaintext(text: &str) -> Option<Cells> {
    let rows = || text.lines().filter(|line| !line.starts_with('!'));
    let is_row = |row: &str| row.chars().all(|c| ".O* ".contains(c));
    rows().all(is_row).then(|| marked(rows(), "O*"))
}

fn rle(text: &str) -> Option<Cells> {
    let runs: String = text
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split(" #").next().unwrap())
        .collect();
    let mut picture = String::new();
    let mut count = String::new();
    for symbol in runs.split('!').next()?.replace(' ', "").chars() {
        let cell = match symbol {
            '0'..='9' => {
                count.push(symbol);
                continue;
            }
            'b' | '.' => ".",
            'o'..='y' | 'A' => "O",
            '$' => "\n",
            _ => return None,
        };
        picture += &cell.repeat(std::mem::take(&mut count).parse().unwrap_or(1));
    }
    plaintext(&picture)
}

fn coordinates(text: &str) -> Option<Cells> {
    let point = |line: &str| {
        let line = line.replace("- ", "-").replace("+ ", "+");
        let line = line.replace('-', " -").replace('+', " +");
        let numbers: Vec<i64> = line
            .split_whitespace()
            .map(|number| number.parse().ok())
            .collect::<Option<_>>()?;
        (numbers.len() == 2).then(|| (numbers[1], numbers[0]))
    };
    let lines = text
        .lines()
        .filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    lines.map(point).collect()
}

/// Replaces, adds or removes a byte of `body`, and reads it below `header`.
fn check(header: &str, body: fn(&Board) -> String, described: fn(&str) -> Option<Cells>) {
    let mut rng = fastrand::Rng::with_seed(12);
    let mut opened = 0;
    let mut refused = 0;
    for _ in 0..20_000 {
        let mut board = soup(size(rng.usize(3..=6), rng.usize(3..=6)), rng.u64(..));
        board.set(0, 0, true);
        let mut bytes = body(&board).into_bytes();
        let likely = b"01 \n#!.Oo$,-";
        let byte = if rng.bool() {
            rng.u8(..)
        } else {
            likely[rng.usize(..likely.len())]
        };
        let at = rng.usize(..bytes.len());
        match rng.u8(..3) {
            0 => bytes[at] = byte,
            1 => bytes.insert(at, byte),
            _ => _ = bytes.remove(at),
        }
        let Ok(board) = read([header.as_bytes(), &bytes].concat()) else {
            refused += 1;
            continue;
        };
        let text: String = bytes.iter().copied().map(char::from).collect();
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let text = text.replace(['\t', '\x1A', '\u{A0}', '\u{C2}'], " ");
        assert_eq!(
            Some(shape(live(&board))),
            described(&text).map(shape),
            "{}",
            bytes.escape_ascii()
        );
        opened += 1;
    }
    assert!(
        opened > 1000 && refused > 1000,
        "{opened} opened, {refused} refused"
    );
}

fn below_first_line(text: String) -> String {
    text.split_once('\n').unwrap().1.into()
}

#[test]
fn a_board_file_is_never_misread() {
    check("", |board| written(board, Format::Board), board_file);
}

#[test]
fn a_board_file_with_no_size_is_never_misread() {
    check(
        "",
        |board| below_first_line(written(board, Format::Board)).replace(' ', ","),
        board_file,
    );
}

#[test]
fn plaintext_is_never_misread() {
    check("", |board| written(board, Format::Cells), plaintext);
}

#[test]
fn rle_is_never_misread() {
    check(
        "x = 6, y = 6\n",
        |board| below_first_line(below_first_line(written(board, Format::Rle))),
        rle,
    );
}

#[test]
fn coordinates_are_never_misread() {
    let list = |board: &Board| {
        live(board)
            .iter()
            .map(|(y, x)| format!("{x} {y}\n"))
            .collect()
    };
    check("#Life 1.06\n", list, coordinates);
}
