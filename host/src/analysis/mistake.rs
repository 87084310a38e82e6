//! The mistakes that Life programs often make. Each is played out, and is named
//! only if it gives every one of a program's frames.

use life_nostd::{Board, Edges, Rule, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    InPlace,
    Wraps,
    CountsItself,
    SkipsBorder,
    Transposed,
    OtherRule(Rule),
}

/// What a program made of one board.
pub struct Attempt {
    pub start: Board,
    /// In order, each with the number of the generation that it should be.
    pub frames: Vec<Board>,
}

type Change = fn(&mut Board);

/// Each mistake, with how such a program misreads the board, and how it steps.
const PROGRAMS: [(Mistake, Change, Change); 7] = [
    (Mistake::InPlace, read_rightly, step_in_place),
    (Mistake::Wraps, wrap, Board::step),
    (Mistake::CountsItself, read_rightly, step_counting_itself),
    (Mistake::SkipsBorder, read_rightly, step_keeping_border),
    (Mistake::SkipsBorder, read_rightly, step_killing_border),
    (Mistake::Transposed, transpose, Board::step),
    (Mistake::Transposed, swap_size, Board::step),
];

/// The wrong steps are slow, so they are not followed across a longer gap between frames.
const MAX_GAP: u64 = 1000;

/// The mistake that explains all the attempts, at least one of which is wrong.
pub fn diagnose(attempts: &[&Attempt]) -> Option<Mistake> {
    let explains = |read: &dyn Fn(&mut Board), step| {
        let mut attempts = attempts.iter();
        attempts.all(|attempt| attempt.is_given_by(read, step))
    };
    for (mistake, read, step) in PROGRAMS {
        if explains(&read, step) {
            return Some(mistake);
        }
    }
    let rule = rule_followed(attempts)?;
    explains(&|board| board.set_rule(rule), Board::step).then_some(Mistake::OtherRule(rule))
}

/// Whether two boards look the same, whatever their rules and generations.
pub fn look_alike(one: &Board, other: &Board) -> bool {
    one.size() == other.size() && one.same_cells(other)
}

/// The cells of `one` that `other` has otherwise, in reading order.
pub fn differing(one: &Board, other: &Board) -> impl Iterator<Item = (usize, usize)> {
    cells(one.size()).filter(|&(row, col)| one.get(row, col) != other.get(row, col))
}

/// What a program that swaps rows and columns makes of the board.
pub fn misreadings(board: &Board) -> [Board; 2] {
    [transpose, swap_size].map(|misread| {
        let mut board = board.clone();
        misread(&mut board);
        board
    })
}

/// The row and column of each cell, in reading order.
fn cells(size: Size) -> impl Iterator<Item = (usize, usize)> {
    (0..size.rows()).flat_map(move |row| (0..size.cols()).map(move |col| (row, col)))
}

impl Attempt {
    fn is_given_by(&self, read: &dyn Fn(&mut Board), step: Change) -> bool {
        let mut board = self.start.clone();
        let mut generation = board.generation();
        read(&mut board);
        self.frames.iter().all(|frame| {
            let gap = frame.generation() - generation;
            generation = frame.generation();
            gap <= MAX_GAP && {
                (0..gap).for_each(|_| step(&mut board));
                look_alike(&board, frame)
            }
        })
    }
}

/// The board's rule, changed to do what the frames last did with each count of neighbours.
fn rule_followed(attempts: &[&Attempt]) -> Option<Rule> {
    let right = attempts.first()?.start.rule();
    let mut birth = right.birth();
    let mut survival = right.survival();
    for Attempt { start, frames } in attempts {
        let earlier = [start].into_iter().chain(frames);
        for (before, after) in earlier.zip(frames) {
            if after.generation() - before.generation() != 1 {
                continue;
            }
            let mut before = before.clone();
            before.set_edges(start.edges());
            for (row, col) in cells(start.size()) {
                let counts = match before.get(row, col) {
                    true => &mut survival,
                    false => &mut birth,
                };
                let count = 1 << before.neighbours(row, col);
                match after.get(row, col) {
                    true => *counts |= count,
                    false => *counts &= !count,
                }
            }
        }
    }
    Rule::new(birth, survival)
}

fn read_rightly(_: &mut Board) {}

fn wrap(board: &mut Board) {
    board.set_edges(Edges::Wrap);
}

fn transpose(board: &mut Board) {
    redraw_turned(board, |row, col| (col, row));
}

/// Takes the size for columns and then rows, and fills those with the cells as they come.
fn swap_size(board: &mut Board) {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    redraw_turned(board, |row, col| {
        let index = row * cols + col;
        (index / rows, index % rows)
    });
}

/// Swaps the numbers of rows and columns, and moves each cell to its new place.
fn redraw_turned(board: &mut Board, new_place: impl Fn(usize, usize) -> (usize, usize)) {
    let old = board.clone();
    let turned = Size::new(old.size().cols(), old.size().rows());
    board.reset(turned.expect("both sides have the same limit"));
    board.set_rule(old.rule());
    board.set_edges(old.edges());
    board.set_generation(old.generation());
    for (row, col) in old.live_cells() {
        let (row, col) = new_place(row, col);
        board.set(row, col, true);
    }
}

fn step_in_place(board: &mut Board) {
    for (row, col) in cells(board.size()) {
        let alive = board.get(row, col);
        let neighbours = board.neighbours(row, col);
        board.set(row, col, board.rule().next(alive, neighbours));
    }
}

fn step_counting_itself(board: &mut Board) {
    let old = board.clone();
    for (row, col) in cells(old.size()) {
        let alive = old.get(row, col);
        let count = old.neighbours(row, col) + u8::from(alive);
        board.set(row, col, old.rule().next(alive, count));
    }
}

fn step_keeping_border(board: &mut Board) {
    let old = board.clone();
    board.step();
    for (row, col) in border(old.size()) {
        board.set(row, col, old.get(row, col));
    }
}

fn step_killing_border(board: &mut Board) {
    board.step();
    for (row, col) in border(board.size()) {
        board.set(row, col, false);
    }
}

fn border(size: Size) -> impl Iterator<Item = (usize, usize)> {
    let is_end = |place, side| place == 0 || place + 1 == side;
    cells(size).filter(move |&(row, col)| is_end(row, size.rows()) || is_end(col, size.cols()))
}
