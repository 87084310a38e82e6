//! Finds a game in a program's output: tries each drawing that fits, and keeps the truest reading.

mod reading;
mod trail;

use itertools::{Itertools, iproduct};
use life_nostd::{Board, Size};

use super::drawing::{self, Style, TELLING_WIDTH};
use super::screen::Screen;
use crate::analysis::cpu;
use crate::analysis::mistake::{self, look_alike};
pub use reading::{End, Reading};
use trail::Trail;

/// The reading with the most right frames. The output may jump to `last`, or start there.
/// A program that swaps rows and columns is found by what it makes of the board.
pub fn read(
    screen: &Screen,
    start: &Board,
    last: Option<&Board>,
    style: Option<Style>,
) -> Option<Reading> {
    best_reading(screen, start, last, style).or_else(|| {
        if is_tiny(start) {
            return None;
        }
        let misread = mistake::misreadings(start).into_iter();
        let mut readings = misread.filter_map(|start| best_reading(screen, &start, None, style));
        let reading = readings.find(|reading| reading.changes > 0)?;
        let end = End::Wrong {
            frame: reading.frames[0].clone().into(),
            line: 0,
            likeness: 0,
        };
        Some(reading.ended_before_first(end))
    })
}

fn best_reading(
    screen: &Screen,
    start: &Board,
    last: Option<&Board>,
    style: Option<Style>,
) -> Option<Reading> {
    // One frame of a still life shows no step.
    let second = Some(next(start)).filter(|second| !look_alike(second, start));
    let firsts = [Some(start), second.as_ref(), last].into_iter().flatten();
    let short = (start.size().rows() >= 10).then(|| screen.with_short_numbers());
    let screens = [screen].into_iter().chain(&short);

    let mut drawings = Vec::new();
    for (screen, first) in iproduct!(screens, firsts) {
        let learnt = drawing::learn(screen, first, style).into_iter();
        drawings.extend(learnt.map(|(top, drawing)| (screen, first, top, drawing)));
    }
    // A tiny board fits hundreds of drawings, so only the best is followed to the end.
    let samples = drawings
        .iter()
        .map(|&(screen, first, top, ref drawing)| Trail {
            screen,
            drawing,
            first,
            top,
            last,
            is_sample: true,
        });
    let samples = truest(samples, start);
    let (sample, plainest) = samples.first()?;
    // Where frames lie far apart, a sample cannot tell how many bars are between them.
    let alike = samples
        .iter()
        .filter(|(_, trail)| trail.top == plainest.top);
    let alike = alike.take(if sample.count == 1 { usize::MAX } else { 1 });
    let whole = truest(
        alike.map(|&(_, trail)| Trail {
            is_sample: false,
            ..trail
        }),
        start,
    );

    let is_ambiguous = disagree(&samples) || disagree(&whole);
    let (mut reading, trail) = whole.into_iter().next()?;
    if is_ambiguous {
        reading.doubt_the_end();
    }
    if is_tiny(start) {
        trail.doubt_what_may_be_chance(start, &mut reading);
    }
    Some(reading)
}

/// The readings of the best rank, with the plainest first.
fn truest<'a>(trails: impl Iterator<Item = Trail<'a>>, start: &Board) -> Vec<(Reading, Trail<'a>)> {
    let readings = trails.map(|trail| (trail.read(start), trail));
    let mut best = readings.min_set_by_key(|(reading, _)| reading.rank());
    best.sort_by_key(|(reading, _)| reading.plainness());
    best
}

/// A wrong frame that can be cut out of the output in two ways may never have been printed.
fn disagree(readings: &[(Reading, Trail)]) -> bool {
    let wrong = readings
        .iter()
        .filter_map(|(reading, _)| match &reading.end {
            End::Wrong { frame, .. } => Some(frame),
            _ => None,
        });
    wrong
        .tuple_windows()
        .any(|(one, other)| !look_alike(one, other))
}

/// A narrower board fits almost any text.
pub fn is_broad(board: &Board) -> bool {
    board.size().rows().min(board.size().cols()) >= TELLING_WIDTH
}

/// With so few cells, a piece of the border, or of two frames, may pass for a right frame.
fn is_tiny(board: &Board) -> bool {
    let size = board.size();
    size.rows() * size.cols() <= 12 || size.rows().max(size.cols()) <= 4
}

pub fn next(board: &Board) -> Board {
    let mut next = board.clone();
    next.step();
    next
}

pub fn later(board: &Board, generations: u64) -> Board {
    let mut board = board.clone();
    let mut spare = Board::new(Size::ZERO);
    life_nostd::advance(&mut board, generations, &mut spare, cpu::step());
    board
}

pub fn is_still(board: &Board) -> bool {
    look_alike(&next(board), board)
}
