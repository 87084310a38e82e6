//! Runs many soups on several threads, and hands back their results in order.
//!
//! The seeds are cut into batches, and each thread takes the next one that is
//! free. After a round of batches the results are handed on in order, so they
//! do not pile up, and do not depend on which thread did what.

mod settle;
mod tally;

use std::mem;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use life_nostd::Board;
use rayon::ThreadPool;

use super::objects::Census;
use super::soup::Soup;
use super::{cpu, edge};
use settle::settle;
pub use tally::{Lived, Sightings, Tally};

const BATCH: u64 = 32;

/// Batches for each thread in a round. At its end, a thread waits for less than one batch.
const ROUND: u64 = 128;

/// How often the caller is asked whether to go on.
const TICK: Duration = Duration::from_millis(20);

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

    /// Plays the soup again, to see whether it ever has a live cell on the border.
    pub fn touches_edge(&self, lived: Lived) -> bool {
        let generations = lived.lifespan + lived.period;
        edge::first_touch(&self.board_for(lived.seed), generations, cpu::step()).is_some()
    }

    fn board_for(&self, seed: u64) -> Board {
        let mut board = self.board.clone();
        self.soup.pour(&mut board, seed);
        board
    }
}

/// The results of some seeds in a row.
#[derive(Default)]
pub struct Batch {
    pub tally: Tally,
    pub undecided: Vec<u64>,
}

/// Gives `finished` the batches, with no seed missing between them, until the
/// plan is done or it returns an error.
///
/// `go_on` is told many times a second how many soups have been run. If it says
/// no, this returns at once, and does not wait for the soups that are under way.
pub fn run<E>(
    plan: &Arc<Plan>,
    pool: &ThreadPool,
    mut go_on: impl FnMut(u64) -> bool,
    mut finished: impl FnMut(Batch) -> Result<(), E>,
) -> Result<(), E> {
    let censuses = pool.broadcast(|_| Mutex::new(Census::new(&plan.board, cpu::step())));
    let censuses = Arc::new(censuses);
    let in_a_round = BATCH * ROUND * censuses.len() as u64;
    for done in (0..plan.soups).step_by(in_a_round as usize) {
        if !go_on(done) {
            break;
        }
        let round = Arc::new(Round::new(plan, done, in_a_round.min(plan.soups - done)));
        // Nothing is sent. The channel closes when the last thread lets go of it.
        let (working, closed) = mpsc::channel::<()>();
        let shared = (round.clone(), censuses.clone(), working);
        pool.spawn_broadcast(move |thread| {
            let (round, censuses, _working) = &shared;
            round.work(&mut lock(&censuses[thread.index()]));
        });
        while closed.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout)
            && go_on(done + round.soups_run())
        {}

        round.next.store(round.batches.len(), Ordering::Relaxed);
        for (length, batch) in &round.batches {
            let batch = mem::take(&mut *lock(batch));
            let is_whole = batch.tally.soups() == *length;
            finished(batch)?;
            if !is_whole {
                return Ok(());
            }
        }
    }
    Ok(())
}

struct Round {
    plan: Arc<Plan>,
    first_seed: u64,
    /// How many soups each batch has, and their results so far.
    batches: Vec<(u64, Mutex<Batch>)>,
    /// The first batch that no thread has taken.
    next: AtomicUsize,
}

impl Round {
    fn new(plan: &Arc<Plan>, done: u64, soups: u64) -> Self {
        let starts = (0..soups).step_by(BATCH as usize);
        let batches = starts.map(|start| (BATCH.min(soups - start), Mutex::default()));
        Self {
            plan: plan.clone(),
            first_seed: plan.first_seed + done,
            batches: batches.collect(),
            next: AtomicUsize::new(0),
        }
    }

    fn soups_run(&self) -> u64 {
        let batches = self.batches.iter();
        batches.map(|(_, batch)| lock(batch).tally.soups()).sum()
    }

    /// Runs batches until none is left. A soup's results are added all at once.
    fn work(&self, census: &mut Census) {
        let step = cpu::step();
        loop {
            let number = self.next.fetch_add(1, Ordering::Relaxed);
            let Some((length, batch)) = self.batches.get(number) else {
                return;
            };
            for seed in (0..*length).map(|n| self.first_seed + number as u64 * BATCH + n) {
                let mut board = self.plan.board_for(seed);
                if let Some((lifespan, period)) = settle(&mut board, self.plan.limit, step) {
                    let objects = census.take(&board, period);
                    let lived = Lived {
                        seed,
                        lifespan,
                        period,
                    };
                    lock(batch).tally.add_soup(lived, objects);
                } else {
                    let mut batch = lock(batch);
                    batch.tally.undecided += 1;
                    batch.undecided.push(seed);
                }
            }
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("a panic in the pool ends the program")
}
