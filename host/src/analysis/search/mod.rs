//! Runs many soups on several threads, and hands back their results in order.
//!
//! The seeds are cut into batches, and each thread takes the next one that is
//! free. After a round of batches the results are put in order and handed on,
//! so they do not pile up, and do not depend on which thread did what.

mod settle;
mod tally;

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use life_nostd::Board;
use rayon::ThreadPool;

use super::cpu::{self, Step};
use super::objects::Census;
use super::soup::Soup;
use settle::{Outcome, settle};
pub use tally::{Lived, Sightings, Tally};

const BATCH: u64 = 32;

/// Batches for each thread in a round. At its end, a thread waits for less than one batch.
const ROUND: u64 = 128;

/// Which soups to run.
pub struct Plan {
    /// Empty, with the size, rule and edges for every soup.
    pub board: Board,
    pub soup: Soup,
    pub first_seed: u64,
    pub soups: u64,
    /// A soup that does not repeat within this many generations is undecided.
    pub limit: u64,
}

impl Plan {
    /// The seed to go on from, unless there are no more.
    pub fn next_seed(&self, done: u64) -> Option<u64> {
        self.first_seed.checked_add(done)
    }
}

/// The results of some seeds in a row.
#[derive(Default)]
pub struct Batch {
    pub tally: Tally,
    pub undecided: Vec<u64>,
}

/// Gives `finished` the batches, with no seed missing between them, until the
/// plan is done or interrupted, or until it returns an error. `progress` is told
/// at once how many soups each batch has run.
pub fn run<E>(
    plan: &Plan,
    pool: &ThreadPool,
    progress: &(impl Fn(u64) + Sync),
    interrupted: &(impl Fn() -> bool + Sync),
    mut finished: impl FnMut(Batch) -> Result<(), E>,
) -> Result<(), E> {
    let workers = pool.broadcast(|_| Mutex::new(Worker::new(plan)));
    let batches = plan.soups.div_ceil(BATCH);
    let length = |number: u64| BATCH.min(plan.soups - number * BATCH);
    let round = ROUND * workers.len() as u64;
    for start in (0..batches).step_by(round as usize) {
        let (next, end) = (AtomicU64::new(start), batches.min(start + round));
        let results = pool.broadcast(|thread| {
            let mut worker = workers[thread.index()]
                .lock()
                .expect("no other thread uses it");
            let mut done = Vec::new();
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                if number >= end {
                    return done;
                }
                let first = plan.first_seed + number * BATCH;
                let batch = worker.run(first, length(number), interrupted);
                progress(batch.tally.soups());
                done.push((number, batch));
            }
        });

        let mut results: Vec<_> = results.into_iter().flatten().collect();
        results.sort_by_key(|(number, _)| *number);
        for (number, batch) in results {
            let is_whole = batch.tally.soups() == length(number);
            finished(batch)?;
            if !is_whole {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// What one thread keeps from batch to batch.
struct Worker<'a> {
    plan: &'a Plan,
    board: Board,
    step: Step,
    census: Census,
}

impl<'a> Worker<'a> {
    fn new(plan: &'a Plan) -> Self {
        let step = cpu::step();
        Self {
            plan,
            board: plan.board.clone(),
            step,
            census: Census::new(&plan.board, step),
        }
    }

    fn run(&mut self, first: u64, count: u64, interrupted: impl Fn() -> bool) -> Batch {
        let mut batch = Batch::default();
        for seed in (0..count).map(|n| first + n).take_while(|_| !interrupted()) {
            self.plan.soup.pour(&mut self.board, seed);
            match settle(&mut self.board, self.plan.limit, self.step, &interrupted) {
                Outcome::Settled { lifespan, period } => {
                    batch.tally.add_soup(Lived { seed, lifespan });
                    let found = |object: &_| batch.tally.add_object(object, seed);
                    self.census.take(&self.board, period, found);
                }
                Outcome::Undecided => {
                    batch.tally.undecided += 1;
                    batch.undecided.push(seed);
                }
                Outcome::Interrupted => break,
            }
        }
        batch
    }
}
