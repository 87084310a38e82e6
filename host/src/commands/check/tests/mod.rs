//! Right and wrong games, in random drawings and with random dialogues.

mod artist;
mod mutants;
mod student;

use fastrand::Rng;
use life_nostd::{Board, Size};

use super::cases::{self, Case};
use super::compare;
use super::text::{self, Subject};
use super::verdict::{Mark, Parts, Trial};
use super::witness::{Fault, Finding};
use crate::analysis::mistake::look_alike;
use artist::Artist;
use student::{Bug, Student};

/// Generations 0 to 4 of a soup.
fn game(rng: &mut Rng, rows: usize, cols: usize) -> Vec<Board> {
    let mut start = Board::new(Size::new(rows, cols).unwrap());
    start.randomize(0.45, rng.u64(..));
    let mut frames = vec![start.clone()];
    for generation in 0..4 {
        let mut next = start.clone();
        frames[generation].step_plain(&mut next);
        frames.push(next);
    }
    frames
}

fn flip_a_cell(rng: &mut Rng, frame: &mut Board) -> (usize, usize) {
    let row = rng.usize(..frame.size().rows());
    let col = rng.usize(..frame.size().cols());
    frame.set(row, col, !frame.get(row, col));
    (row, col)
}

/// With the output as text, for a test that fails.
fn judged(start: &Board, output: &[u8]) -> (Trial, String) {
    let text = String::from_utf8_lossy(output).into_owned();
    (compare(start, output, None), text)
}

#[test]
fn no_game_in_any_drawing_gets_a_false_verdict() {
    let mut rng = Rng::with_seed(30);
    for _ in 0..400 {
        let [rows, cols] = [rng.usize(5..12), rng.usize(5..12)];
        let mut frames = game(&mut rng, rows, cols);
        let start = frames[0].clone();
        let artist = Artist::any(&mut rng);
        let habit = rng.u8(..6);
        let shown = |frames: &[Board]| match habit {
            0 => artist.draw(&frames[1..]),
            1 => artist.draw(&[&[Board::new(start.size())], frames].concat()),
            2 => artist.draw(&Vec::from_iter(
                frames.iter().flat_map(|it| [it.clone(), it.clone()]),
            )),
            _ => artist.draw(frames),
        };
        let (right, text) = judged(&start, &shown(&frames));
        assert_eq!(right.agrees(), Some(true), "{text}");

        let generation = rng.usize(2..5);
        let cell = flip_a_cell(&mut rng, &mut frames[generation]);
        let (wrong, text) = judged(&start, &shown(&frames));
        let is_found = match wrong.finding {
            Some(Finding::Wrong(Fault::Frame(difference))) => difference.first_cell() == Some(cell),
            Some(Finding::NotJudged(_)) => artist.is_bare(),
            _ => false,
        };
        assert!(is_found, "{generation} {cell:?}\n{text}");
    }
}

#[test]
fn on_a_tiny_board_only_a_frame_that_was_printed_is_found() {
    let mut rng = Rng::with_seed(31);
    let mut faults = 0;
    for _ in 0..1000 {
        let [rows, cols] = [rng.usize(1..5), rng.usize(1..5)];
        let mut frames = game(&mut rng, rows, cols);
        let start = frames[0].clone();
        let artist = Artist::any(&mut rng);
        let (right, text) = judged(&start, &artist.draw(&frames));
        assert_ne!(right.agrees(), Some(false), "{rows}x{cols}\n{text}");

        let generation = rng.usize(1..5);
        flip_a_cell(&mut rng, &mut frames[generation]);
        let (wrong, text) = judged(&start, &artist.draw(&frames));
        if let Some(difference) = wrong.finding.as_ref().and_then(Finding::difference) {
            let was_printed = frames
                .iter()
                .any(|frame| look_alike(frame, difference.found()));
            assert!(was_printed, "{rows}x{cols}\n{text}");
            faults += 1;
        }
    }
    assert!(faults > 100, "{faults}");
}

#[test]
fn a_frame_that_changes_its_size_is_wrong() {
    let mut rng = Rng::with_seed(32);
    for _ in 0..200 {
        let mut frames = game(&mut rng, 7, 9);
        let size = rng
            .choice([[6, 9], [8, 9], [7, 8], [7, 10], [9, 11]])
            .unwrap();
        let generation = rng.usize(1..4);
        let mut resized = Board::new(Size::new(size[0], size[1]).unwrap());
        resized.place(&frames[generation], 0, 0);
        // With no live cell, it might be the box of a menu.
        resized.set(1, 1, true);
        frames[generation] = resized;

        let artist = Artist::any(&mut rng).in_a_box();
        let (trial, text) = judged(&frames[0], &artist.draw(&frames));
        let Some(Finding::Wrong(Fault::Shape(frame))) = trial.finding else {
            panic!("{text}");
        };
        assert_eq!(frame.generation(), generation as u64, "{text}");
        assert_eq!(frame.sizes().0, size, "{text}");
    }
}

/// All but the largest, which is slow and has no room for a row too many.
fn small_cases() -> Vec<Case> {
    let mut cases = cases::all();
    cases.retain(|case| case.name != "largest");
    cases
}

/// The verdict, the marks for steps, save and resumed game, and what to say if a test fails.
fn graded(student: &Student) -> (Option<bool>, [Mark; 3], String) {
    let verdict = student.verdict(&small_cases(), &Board::step);
    let Parts {
        steps,
        save,
        resume,
        ..
    } = verdict.parts();
    let report = text::report(&verdict, Subject::Assignment);
    (
        verdict.worst().agrees(),
        [steps, save, resume],
        format!("{student:?}\n{report}"),
    )
}

#[test]
fn no_program_with_any_dialogue_gets_a_false_verdict() {
    use Mark::{Right, Unknown, Wrong};
    let mut rng = Rng::with_seed(33);
    for _ in 0..60 {
        let mut student = Student::any(&mut rng);
        let (agrees, marks, report) = graded(&student);
        assert_eq!((agrees, marks), (Some(true), [Right; 3]), "{report}");

        let (agrees, _, report) = graded(&student.clone().with_a_riddle(&mut rng));
        assert_eq!(agrees, None, "{report}");

        let bugs = [
            (Bug::HidesACell, [Wrong, Right, Right]),
            (Bug::ExtraRow, [Right; 3]),
            (Bug::ExtraColumn, [Right; 3]),
            (Bug::StepsBeforeSaving, [Right, Wrong, Unknown]),
            (Bug::CrashesInStep, [Unknown; 3]),
        ];
        let (bug, due) = rng.choice(bugs).unwrap();
        student.bug = Some(bug);
        student.artist = student.artist.in_a_box();
        let (agrees, marks, report) = graded(&student);
        assert_eq!((agrees, marks), (Some(false), due), "{report}");
    }
}
