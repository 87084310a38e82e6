//! The test boards. Each known mistake shows on at least one, and so does each way to
//! forget one neighbour or to change one count in the rule. A mutation test proves that.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Result, anyhow};
use life_nostd::{Board, Format, Size};

use super::dialogue::STEPS;
use super::program;
use crate::files::save::encode;
use crate::report::{Words, shown, tr};

pub struct Case {
    pub name: String,
    pub board: Board,
    /// What the program is given.
    pub file: program::File,
}

/// The easiest come first, since it is the first fault that is explained.
pub fn all() -> Vec<Case> {
    #[rustfmt::skip]
    let glider = drawn(&[
        ".......",
        "..*....",
        "...*...",
        ".***...",
        ".......",
        ".......",
        ".......",
    ]);
    // In its first two steps, each neighbour decides a cell's fate in each corner, along each
    // edge and inside. Each count of neighbours occurs, for a live cell and for a dead one.
    #[rustfmt::skip]
    let corners = drawn(&[
        "***.*..*.*",
        ".*.***..*.",
        "..**.**.*.",
        "*********.",
        "****..*.**",
        ".******..*",
    ]);
    // A line loses a cell at each end in each step. This one outlives a resumed game.
    let line = "*******************.*";
    let column = Vec::from_iter(line.split_inclusive(['*', '.']));
    let boards = [
        ("glider", glider),
        ("corners", corners),
        ("tall", soup(12, 7)),
        ("one-row", drawn(&["***********.*"])),
        ("one-column", drawn(&column)),
        ("largest", soup(100, 100)),
        ("no-cells", Board::new(Size::ZERO)),
    ];
    let case = |(name, board): (&str, Board)| {
        let file = program::File {
            path: "board.txt".into(),
            bytes: encode(&board, Format::Board),
        };
        Case {
            name: name.into(),
            board,
            file,
        }
    };
    boards.map(case).into()
}

fn drawn(rows: &[&str]) -> Board {
    let mut board = empty(rows.len(), rows[0].len());
    for (row, text) in rows.iter().enumerate() {
        for (col, _) in text.match_indices('*') {
            board.set(row, col, true);
        }
    }
    board
}

fn soup(rows: usize, cols: usize) -> Board {
    let mut board = empty(rows, cols);
    board.randomize(0.5, 1);
    board
}

fn empty(rows: usize, cols: usize) -> Board {
    Board::new(Size::new(rows, cols).expect("a test board is within the limit"))
}

/// Writes each board, its frames and its save.
pub fn write(folder: &Path) -> Result<String> {
    let cases = all();
    for Case { name, board, .. } in &cases {
        let mut last = board.clone();
        let mut frames = encode(board, Format::Frame);
        for _ in 0..STEPS {
            last.step();
            frames.extend(encode(&last, Format::Frame));
        }
        let files = [
            ("txt", encode(board, Format::Board)),
            ("frames.txt", frames),
            ("saved.txt", encode(&last, Format::Board)),
        ];
        for (ending, bytes) in files {
            write_new(folder, &format!("{name}.{ending}"), &bytes)?;
        }
    }
    let count = cases.len();
    let folder = shown(folder);
    Ok(tr!(
        "Wrote {count} boards in {folder}, each with its frames and its save for {STEPS} steps.\n",
        "{count} tabuleiros escritos em {folder}, cada um com os quadros e o jogo salvo de {STEPS} passos.\n"
    ))
}

/// A different file of the same name is left as it is, and is an error.
fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    let path = folder.join(name);
    if fs::read(&path).is_ok_and(|there| there == bytes) {
        return Ok(());
    }
    let written =
        fs::create_dir_all(folder).and_then(|()| File::create_new(&path)?.write_all(bytes));
    written.map_err(|error| anyhow!("{}: {}", shown(&path), error.words()))
}
