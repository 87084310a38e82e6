//! Says which of the four rules decides each cell.

use core::fmt::{self, Display, Formatter, Write};

use crate::decimal::decimal;
use crate::write::frame;
use crate::{Board, Rule};

/// The numbered rules, as they are taught for Conway's game.
const CONWAY: [&str; 4] = [
    "a live cell with fewer than two live neighbours dies",
    "a live cell with more than three live neighbours dies",
    "a dead cell with exactly three live neighbours is born",
    "a live cell with two or three live neighbours lives on",
];

/// The number of the rule that applies, or `None` for a cell that stays dead.
///
/// Under any B/S rule, 1 is a death with too few neighbours for any survival,
/// and 2 is every other death.
fn number(rule: Rule, alive: bool, neighbours: u8) -> Option<u8> {
    match (alive, rule.next(alive, neighbours)) {
        (true, false) if (0..neighbours).any(|fewer| rule.next(true, fewer)) => Some(2),
        (true, false) => Some(1),
        (false, true) => Some(3),
        (true, true) => Some(4),
        (false, false) => None,
    }
}

fn number_at(board: &Board, row: usize, col: usize) -> Option<u8> {
    number(
        board.rule(),
        board.get(row, col),
        board.neighbours(row, col),
    )
}

/// The frame with a rule's number in each cell, then a legend with counts.
pub(crate) fn board(f: &mut Formatter<'_>, board: &Board) -> fmt::Result {
    let size = board.size();
    let digit = |row, col| number_at(board, row, col).map_or(' ', |n| char::from(b'0' + n));
    frame(f, size, &digit)?;

    let mut counts = [0_usize; 4];
    for row in 0..size.rows() {
        for number in (0..size.cols()).filter_map(|col| number_at(board, row, col)) {
            counts[usize::from(number - 1) % 4] += 1;
        }
    }
    for (number, count) in (1..).zip(counts) {
        write!(f, "{}: ", decimal(number))?;
        wording(f, board.rule(), number)?;
        writeln!(f, " ({} cell{})", decimal(count), plural(count))?;
    }
    Ok(())
}

/// One cell's neighbourhood, its count and its outcome.
pub(crate) fn cell(f: &mut Formatter<'_>, board: &Board, row: usize, col: usize) -> fmt::Result {
    for down in [-1, 0, 1] {
        let [left, middle, right] = [-1, 0, 1].map(|right| {
            if board.get_beside(row, col, down, right) {
                '*'
            } else {
                '.'
            }
        });
        let (open, close) = if down == 0 { ('[', ']') } else { (' ', ' ') };
        writeln!(f, " {left}{open}{middle}{close}{right}")?;
    }
    let state = if board.get(row, col) { "alive" } else { "dead" };
    let count = usize::from(board.neighbours(row, col));
    write!(f, "Row {}, column {} ", decimal(row + 1), decimal(col + 1))?;
    writeln!(
        f,
        "is {state}, with {} live neighbour{}.",
        decimal(count),
        plural(count)
    )?;
    match number_at(board, row, col) {
        Some(number) => {
            write!(f, "Rule {}: ", decimal(number))?;
            wording(f, board.rule(), number)?;
        }
        None => {
            f.write_str("It stays dead: only ")?;
            wording(f, board.rule(), 3)?;
        }
    }
    f.write_str(".\n")
}

fn wording(f: &mut Formatter<'_>, rule: Rule, wanted: u8) -> fmt::Result {
    if rule == Rule::CONWAY {
        return f.write_str(CONWAY[usize::from(wanted - 1) % 4]);
    }
    let (alive, state, outcome) = match wanted {
        3 => (false, "dead", "is born"),
        4 => (true, "live", "lives on"),
        _ => (true, "live", "dies"),
    };
    let counts = (0..=8).filter(|&count| number(rule, alive, count) == Some(wanted));
    match counts.clone().next_back() {
        None if wanted == 1 => write!(f, "under {rule}, no cell has too few neighbours"),
        None if wanted == 2 => write!(f, "under {rule}, no cell has too many neighbours"),
        None => write!(f, "under {rule}, no cell {outcome}"),
        Some(last) => {
            let counts = list(counts, last);
            write!(
                f,
                "a {state} cell with {counts} live neighbours {outcome} under {rule}"
            )
        }
    }
}

/// `1, 3 or 5`.
fn list(counts: impl Iterator<Item = u8> + Clone, last: u8) -> impl Display {
    fmt::from_fn(move |f| {
        for (index, count) in counts.clone().enumerate() {
            if index > 0 {
                f.write_str(if count == last { " or " } else { ", " })?;
            }
            f.write_char(char::from(b'0' + count))?;
        }
        Ok(())
    })
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
