//! A slow census that follows the definition, with no cache and no shortcut.
//!
//! It lists every live cell of every phase, and joins each to its parents. Then
//! it plays every set of nearby islands on a board of its own, to see which
//! sets can live alone, and tries every way to cover the islands with those.

use std::collections::BTreeSet;

use life_nostd::{Board, Edges, Size};

use crate::analysis::objects::object::Kind;
use crate::analysis::objects::plane::Plane;
use crate::analysis::objects::{Object, Periodic};

/// A generation, a row and a column.
type Event = (usize, usize, usize);
type Events = BTreeSet<Event>;

/// Gives up where there are too many sets of islands to try.
pub fn labels(settled: &Board, period: usize) -> Option<Vec<String>> {
    let all = history(settled, period);
    let near = |(time, row, col): Event, ticks: &[usize], reach: isize| {
        let along = |at: usize, side: usize| {
            let places = (-reach..=reach).map(move |by| at as isize + by);
            places.map(move |to| match settled.edges() {
                Edges::Wrap => to.rem_euclid(side as isize) as usize,
                _ => to.max(0) as usize,
            })
        };
        let mut events = Vec::new();
        for tick in ticks {
            for row in along(row, settled.size().rows()) {
                let cols = along(col, settled.size().cols());
                events.extend(cols.map(|col| ((time + tick) % period, row, col)));
            }
        }
        events
    };
    let family = |event| near(event, &[1, period - 1], 1);

    let mut labels = Vec::new();
    for crowd in components(all, |event| [family(event), near(event, &[0], 2)].concat()) {
        let islands = components(crowd, family);
        if islands.len() > 10 {
            return None;
        }
        let object = |set: usize| {
            let chosen = (0..islands.len()).filter(|n| set >> n & 1 == 1);
            let events: Events = chosen.flat_map(|n| islands[n].clone()).collect();
            let mut board = settled.clone();
            board.clear();
            for &(_, row, col) in events.iter().filter(|event| event.0 == 0) {
                board.set(row, col, true);
            }
            (history(&board, period + 1) == closed(&events, period)).then(|| identify(&board))
        };
        let objects: Vec<_> = (0..1 << islands.len()).map(object).collect();
        let best = best_cover(objects.len() - 1, &objects).unwrap();
        labels.extend(best.iter().map(|object| object.label(settled.rule())));
    }
    labels.sort();
    Some(labels)
}

fn history(start: &Board, generations: usize) -> Events {
    let mut board = start.clone();
    let mut events = Events::new();
    for time in 0..generations {
        events.extend(board.live_cells().map(|(row, col)| (time, row, col)));
        board.step();
    }
    events
}

/// With the first phase again at the end.
fn closed(events: &Events, period: usize) -> Events {
    let first = events.iter().filter(|event| event.0 == 0);
    let again = first.map(|&(_, row, col)| (period, row, col));
    events.iter().copied().chain(again).collect()
}

fn components(mut left: Events, linked: impl Fn(Event) -> Vec<Event>) -> Vec<Events> {
    let mut components = Vec::new();
    while let Some(first) = left.pop_first() {
        let mut component = Events::new();
        let mut to_visit = vec![first];
        while let Some(event) = to_visit.pop() {
            component.insert(event);
            to_visit.extend(linked(event).into_iter().filter(|other| left.remove(other)));
        }
        components.push(component);
    }
    components
}

/// The most objects that use each island of the set once. Bit n of a set is island n.
fn best_cover(set: usize, objects: &[Option<Object>]) -> Option<Vec<Object>> {
    if set == 0 {
        return Some(Vec::new());
    }
    let lowest = 1 << set.trailing_zeros();
    let parts = (1..=set).filter(|part| part & set == *part && part & lowest != 0);
    let covers = parts.filter_map(|part| {
        let object = objects[part].clone()?;
        let mut cover = best_cover(set - part, objects)?;
        cover.push(object);
        cover.sort();
        Some(cover)
    });
    covers.min_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)))
}

/// An object is free if it does the same in the middle of a larger board. On a
/// torus, it is first rolled to each place where it is clear of the seams.
fn identify(board: &Board) -> Object {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    let rolls = match board.edges() {
        Edges::Wrap => rows * cols,
        _ => 1,
    };
    for roll in 0..rolls {
        let mut small = board.clone();
        small.clear();
        small.place(board, (roll / cols) as isize, (roll % cols) as isize);
        let on_seam = small.live_cells().any(|(row, col)| row == 0 || col == 0);
        if rolls > 1 && on_seam {
            continue;
        }
        let shape = Plane::new(&Vec::from_iter(small.live_cells()));
        let Some(object) = Periodic::find(shape, board.rule(), 100, |_, _| true) else {
            continue;
        };
        let mut large = Board::new(Size::MAX);
        large.set_rule(board.rule());
        large.place(&small, 20, 20);
        let same = (0..object.period).all(|_| {
            small.step();
            large.step();
            let mut back = small.clone();
            back.clear();
            back.place(&large, -20, -20) && back.same_cells(&small)
        });
        if same {
            return Object::Free(object.apgcode().into());
        }
    }
    let cells = board.population();
    let kind = match super::fate(board, 10_000).unwrap().period {
        1 => Kind::StillLife { cells },
        period => Kind::Oscillator { period },
    };
    match board.edges() {
        Edges::Wrap => Object::TorusHeld(kind),
        _ => Object::EdgeHeld(kind),
    }
}
