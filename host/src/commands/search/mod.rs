//! `life search`: runs many soups, and reports what they leave and how long they live.

mod json;
mod seeds;
mod suggest;
mod text;

use std::io::{self, BufWriter, Write};
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, anyhow};
use life_nostd::{Board, Edges, Rule, Size};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::Outcome;
use crate::analysis::search::{self, Plan, Tally};
use crate::analysis::soup::Soup;
use crate::report::{self, Words, progress, tr};
use seeds::Seeds;

pub const DEFAULT_SOUPS: u64 = 10_000;
pub const DEFAULT_LIMIT: u64 = 100_000;
const DEFAULT_SOUP_SIDE: usize = 16;

pub struct Settings {
    pub soups: u64,
    pub first_seed: u64,
    pub density: f64,
    pub soup_size: Option<Size>,
    pub size: Size,
    pub rule: Rule,
    pub edges: Edges,
    pub limit: u64,
    /// `None` is one for each core.
    pub threads: Option<u16>,
    pub json: bool,
}

/// The search stops early if a signal's number is put in `signal`.
pub fn search(settings: &Settings, signal: &AtomicUsize) -> Result<Outcome> {
    let plan = Arc::new(plan(settings)?);
    let pool = threads(settings.threads)?;

    let mut tally = Tally::default();
    let mut undecided = Seeds::new();
    let bar = progress::bar(plan.soups);
    let go_on = |done| {
        bar.set_position(done);
        signal.load(Ordering::Relaxed) == 0
    };
    let listed = search::run(&plan, &pool, go_on, |batch| {
        undecided.extend(&batch.undecided)?;
        tally.append(batch.tally);
        Ok(())
    });
    drop(bar);

    // Whatever stopped the search, the results so far are worth having.
    let mut out = BufWriter::new(io::stdout().lock());
    let written = match settings.json {
        true => json::write(&mut out, &plan, &tally, undecided),
        false => text::write(&mut out, &plan, &tally, undecided),
    };
    let written = written.and_then(|()| out.flush()).map_err(worded);
    written.context(tr!(
        "cannot write the report",
        "não foi possível escrever o relatório"
    ))?;
    listed.map_err(worded).context(tr!(
        "the search stopped: cannot write seeds to a temporary file",
        "a busca parou: não foi possível gravar as sementes em um arquivo temporário"
    ))?;
    Ok(match signal.load(Ordering::Relaxed) {
        0 => Outcome::Done,
        number => Outcome::Signal(number as i32),
    })
}

fn plan(settings: &Settings) -> Result<Plan> {
    let mut board = Board::new(settings.size);
    board.set_rule(settings.rule);
    board.set_edges(settings.edges);
    let rows = settings.size.rows().min(DEFAULT_SOUP_SIDE);
    let cols = settings.size.cols().min(DEFAULT_SOUP_SIDE);
    let soup_size = settings.soup_size.or(Size::new(rows, cols));
    Ok(Plan {
        soup: Soup::new(settings.density, soup_size, settings.size).map_err(report::error)?,
        board,
        first_seed: settings.first_seed,
        soups: settings.soups,
        limit: settings.limit,
    })
}

fn threads(wanted: Option<u16>) -> Result<ThreadPool> {
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let count = wanted.map_or_else(cores, usize::from);
    ThreadPoolBuilder::new()
        .num_threads(count)
        .build()
        .context(tr!(
            "cannot start the threads; try fewer with --threads",
            "não foi possível iniciar as threads; peça menos com --threads"
        ))
}

/// Words the cause, and keeps its kind so that a closed pipe is still known for one.
fn worded(error: io::Error) -> anyhow::Error {
    anyhow!(io::Error::new(error.kind(), error.words()))
}
