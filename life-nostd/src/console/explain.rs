//! `explain`: says which of the four rules decides each cell.

use core::fmt::{self, Display, Formatter, Result, Write};

use super::command::Cell;
use super::language::{Language, Phrasing};
use super::reply::Explanation;
use crate::formats::frame::frame;
use crate::game::{Board, Law, Rule};

impl Language {
    /// All that `explain` says of a cell, counted from 0: its neighbours, then [`why`](Self::why).
    pub fn explain(self, board: &Board, row: usize, col: usize) -> impl Display {
        let cell = Some((row, col));
        let words = self.wording().explanation;
        fmt::from_fn(move |f| explain(f, board, cell, words))
    }

    /// The two lines in which `explain` says why a cell, counted from 0, lives or dies.
    pub fn why(self, board: &Board, row: usize, col: usize) -> impl Display {
        fmt::from_fn(move |f| why(f, board, (row, col), self.wording().explanation))
    }

    /// The four lines in which `explain` gives each rule, and how many cells it decides.
    pub fn legend(self, board: &Board) -> impl Display {
        fmt::from_fn(move |f| legend(f, board, self.wording().explanation))
    }
}

pub fn explain(
    f: &mut Formatter<'_>,
    board: &Board,
    cell: Option<Cell>,
    words: Phrasing<Explanation>,
) -> Result {
    match cell {
        Some(cell) => one_cell(f, board, cell, words),
        None => every_cell(f, board, words),
    }
}

/// How many cells each law decides, at the law's number.
type Counts = [core::cell::Cell<usize>; 5];

/// The frame with a law's number in each cell, then a legend with counts.
fn every_cell(f: &mut Formatter<'_>, board: &Board, words: Phrasing<Explanation>) -> Result {
    let counts = Counts::default();
    frame(f, board.size(), &|row, col| {
        let Some(law) = board.law(row, col) else {
            return ' ';
        };
        counts[law as usize].update(|count| count + 1);
        law.digit()
    })?;
    legend_of(f, board.rule(), &counts, words)
}

/// The legend without the frame.
fn legend(f: &mut Formatter<'_>, board: &Board, words: Phrasing<Explanation>) -> Result {
    let counts = Counts::default();
    for row in 0..board.size().rows() {
        for law in (0..board.size().cols()).filter_map(|col| board.law(row, col)) {
            counts[law as usize].update(|count| count + 1);
        }
    }
    legend_of(f, board.rule(), &counts, words)
}

fn legend_of(
    f: &mut Formatter<'_>,
    rule: Rule,
    counts: &Counts,
    words: Phrasing<Explanation>,
) -> Result {
    for law in [
        Law::Loneliness,
        Law::Overcrowding,
        Law::Birth,
        Law::Survival,
    ] {
        words(
            f,
            Explanation::Legend(law, rule, counts[law as usize].get()),
        )?;
    }
    Ok(())
}

/// One cell's neighbourhood, and why it lives or dies.
fn one_cell(
    f: &mut Formatter<'_>,
    board: &Board,
    (row, col): Cell,
    words: Phrasing<Explanation>,
) -> Result {
    for down in [-1, 0, 1] {
        let mark = |right| {
            if board.get_beside(row, col, down, right) {
                '*'
            } else {
                '.'
            }
        };
        let (open, close) = if down == 0 { ('[', ']') } else { (' ', ' ') };
        for character in [' ', mark(-1), open, mark(0), close, mark(1), '\n'] {
            f.write_char(character)?;
        }
    }
    why(f, board, (row, col), words)
}

/// One cell's count and its outcome.
fn why(
    f: &mut Formatter<'_>,
    board: &Board,
    (row, col): Cell,
    words: Phrasing<Explanation>,
) -> Result {
    let alive = board.get(row, col);
    let neighbours = board.neighbours(row, col);
    words(
        f,
        Explanation::Cell {
            row: row + 1,
            col: col + 1,
            alive,
            neighbours,
        },
    )?;
    match board.law(row, col) {
        Some(law) => words(f, Explanation::Decided(law, board.rule())),
        None => words(f, Explanation::StaysDead(board.rule())),
    }
}
