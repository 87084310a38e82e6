//! `life info`: what a board is, and what becomes of it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;

use anyhow::Result;
use life_nostd::{Board, Fate, Size};

use super::source::Source;
use crate::analysis::objects::{self, Census, Periodic};
use crate::analysis::{cpu, edge};
use crate::report::print;
use crate::report::progress::Progress;

pub struct Settings {
    pub source: Source,
    /// A board that does not repeat within this many generations is undecided.
    pub limit: u64,
}

/// Lines of `key: value`. Scripts read them, so they are never translated.
#[derive(Default)]
struct Lines(String);

impl Lines {
    fn add(&mut self, key: &str, value: impl Display) {
        self.0 += &format!("{key}: {value}\n");
    }
}

pub fn info(settings: &Settings) -> Result<()> {
    let board = settings.source.open()?;
    let mut lines = Lines::default();
    lines.add("size", board.size());
    lines.add("rule", board.rule());
    lines.add("edges", board.edges());
    lines.add("generation", board.generation());
    lines.add("population", board.population());

    let mut progress = Progress::new(None);
    let spare = &mut [const { Board::new(Size::ZERO) }; 2];
    let fate = life_nostd::fate(&board, settings.limit, spare, |board| progress.step(board));
    lines.add("fate", fate_name(fate));
    let mut settled = board.clone();
    if let Some(fate) = fate {
        (0..fate.settles_after).for_each(|_| progress.step(&mut settled));
        lines.add("settles after", fate.settles_after);
        lines.add("period", fate.period);
        lines.add("final population", settled.population());
    }

    let known = fate.map_or(settings.limit, |fate| fate.settles_after + fate.period);
    match edge::first_touch(&board, known, |board| progress.step(board)) {
        Some(generations) => lines.add("touches edge", generations),
        None if fate.is_some() => lines.add("touches edge", "never"),
        None => {}
    }
    if let Some(object) = objects::classify(&board, fate, cpu::step()) {
        describe(&object, &board, &mut lines);
    }
    if let Some(fate) = fate {
        lines.add("leaves", leaves(&settled, fate.period));
    }
    drop(progress);
    print(lines.0.as_bytes())
}

fn fate_name(fate: Option<Fate>) -> &'static str {
    match fate {
        None => "undecided",
        Some(fate) if fate.dies_out => "dies out",
        Some(fate) if fate.period == 1 => "still life",
        Some(_) => "oscillates",
    }
}

fn describe(object: &Periodic, board: &Board, lines: &mut Lines) {
    let code = object.apgcode();
    lines.add("apgcode", &code);
    let kind = match object.period {
        period if object.moves() => format!("a spaceship of period {period}"),
        1 => "a still life".into(),
        period => format!("an oscillator of period {period}"),
    };
    match objects::name(&code, board.rule()) {
        Some(name) => lines.add("object", format_args!("{name}, {kind}")),
        None => lines.add("object", kind),
    }
    if let Some(speed) = object.speed() {
        lines.add("speed", speed);
    }
}

/// Such as `3 block, 2 blinker`: the commonest first, and then by name.
fn leaves(settled: &Board, period: u64) -> String {
    let mut counts = BTreeMap::new();
    Census::new(settled, cpu::step()).take(settled, period, |object| {
        *counts.entry(object.label(settled.rule())).or_insert(0) += 1;
    });
    if counts.is_empty() {
        return "nothing".into();
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let entries = counts
        .iter()
        .map(|(label, count)| format!("{count} {label}"));
    entries.collect::<Vec<_>>().join(", ")
}
