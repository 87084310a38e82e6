//! The report for scripts: one JSON object, never translated.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::seeds::Seeds;
use super::suggest;
use crate::analysis::objects::Object;
use crate::analysis::search::{Plan, Sightings, Tally};

pub fn write(out: &mut impl Write, plan: &Plan, tally: &Tally, undecided: Seeds) -> io::Result<()> {
    let board = &plan.board;
    let done = tally.soups();
    let entry = |(object, seen): (&Object, Sightings)| {
        json!({
            "object": object.label(board.rule()),
            "apgcode": object.apgcode(),
            "count": seen.count,
            "seed": seen.first.seed,
        })
    };
    let rarest = tally.rarest().into_iter().map(|(object, seen)| {
        let mut entry = entry((object, seen));
        entry["touches_edge"] = plan.touches_edge(seen.first).into();
        entry
    });
    let longest = tally.longest.iter().map(|&lived| {
        json!({
            "seed": lived.seed,
            "lifespan": lived.lifespan,
            "touches_edge": plan.touches_edge(lived),
        })
    });
    let watch = (tally.longest.first()).map(|lived| suggest::watch_command(plan, lived.seed));
    let fields: [(&str, Value); _] = [
        ("size", board.size().to_string().into()),
        ("rule", board.rule().to_string().into()),
        ("edges", board.edges().to_string().into()),
        ("soup_size", plan.soup.size.to_string().into()),
        ("density", plan.soup.density.into()),
        ("limit", plan.limit.into()),
        ("first_seed", plan.first_seed.into()),
        ("next_seed", plan.next_seed(done).into()),
        ("soups", done.into()),
        ("interrupted", (done < plan.soups).into()),
        ("mean_lifespan", tally.mean_lifespan().into()),
        ("census", tally.census().into_iter().map(entry).collect()),
        ("unlisted", tally.unlisted.into()),
        ("rarest", rarest.collect()),
        ("longest", longest.collect()),
        ("watch", watch.into()),
        ("undecided", tally.undecided.into()),
    ];
    writeln!(out, "{{")?;
    for (key, value) in fields {
        writeln!(out, "  \"{key}\": {value},")?;
    }
    // This list may be too long for memory, so it is never made into a value.
    write!(out, "  \"undecided_seeds\": [")?;
    for (index, seed) in undecided.read()?.enumerate() {
        write!(out, "{}{}", if index == 0 { "" } else { "," }, seed?)?;
    }
    writeln!(out, "]\n}}")
}
