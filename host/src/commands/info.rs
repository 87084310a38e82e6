//! `life info`: what a board is, and what becomes of it.

use anyhow::Result;
use life_nostd::{Board, Fate};
use serde_json::Value;

use super::source::Source;
use crate::analysis::facts::Facts;
use crate::analysis::objects::{self, Periodic};
use crate::report::print;
use crate::report::progress::Progress;

pub struct Settings {
    pub source: Source,
    /// A board that does not repeat within this many generations is undecided.
    pub limit: u64,
    pub json: bool,
}

pub fn info(settings: &Settings) -> Result<()> {
    let board = settings.source.open()?;
    let mut progress = Progress::new(None);
    let facts = Facts::of(&board, settings.limit, move |board| progress.step(board));

    let lines = lines(&board, &facts).into_iter();
    let lines = lines.filter(|(_, value)| !value.is_null());
    let text = if settings.json {
        let fields = lines.map(|(key, value)| (key.replace(' ', "_"), value));
        format!("{:#}\n", Value::from_iter(fields))
    } else {
        let line = |(key, value)| match value {
            Value::String(text) => format!("{key}: {text}\n"),
            number => format!("{key}: {number}\n"),
        };
        lines.map(line).collect()
    };
    print(text.as_bytes())
}

/// Scripts read these, so they are never translated. One that does not apply is null.
fn lines(board: &Board, facts: &Facts) -> [(&'static str, Value); 14] {
    let ending = facts.ending.as_ref();
    let object = facts.object.as_ref();
    let fate = ending.map(|ending| ending.fate);
    let touches_edge = match facts.touches_edge {
        None if fate.is_some() => "never".into(),
        generations => generations.into(),
    };
    let code = object.map(Periodic::apgcode);
    let name = (code.as_ref()).and_then(|code| objects::name(code, board.rule()));
    let leaves = ending.map(|ending| match ending.leaves.as_str() {
        "" => "nothing",
        leaves => leaves,
    });
    [
        ("size", board.size().to_string().into()),
        ("rule", board.rule().to_string().into()),
        ("edges", board.edges().to_string().into()),
        ("generation", board.generation().into()),
        ("population", board.population().into()),
        ("fate", fate_name(fate).into()),
        ("settles after", fate.map(|fate| fate.settles_after).into()),
        ("period", fate.map(|fate| fate.period).into()),
        ("final population", ending.map(|end| end.population).into()),
        ("touches edge", touches_edge),
        ("apgcode", code.into()),
        ("object", object.map(|object| describe(object, name)).into()),
        ("speed", object.and_then(|it| it.speed("orthogonal")).into()),
        ("leaves", leaves.into()),
    ]
}

fn fate_name(fate: Option<Fate>) -> &'static str {
    match fate {
        None => "undecided",
        Some(fate) if fate.dies_out => "dies out",
        Some(fate) if fate.period == 1 => "still life",
        Some(_) => "oscillates",
    }
}

fn describe(object: &Periodic, name: Option<&str>) -> String {
    let kind = match object.period {
        period if object.moves() => format!("a spaceship of period {period}"),
        1 => "a still life".into(),
        period => format!("an oscillator of period {period}"),
    };
    match name {
        Some(name) => format!("{name}, {kind}"),
        None => kind,
    }
}
