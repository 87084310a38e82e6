//! Runs many soups on several threads, and hands back their results in order.
//!
//! The seeds are cut into batches, which wait in a queue for a free thread. The
//! first batch is handed on when it is done, and a new one joins the queue. So
//! the results do not pile up, and do not depend on which thread did what.

mod settle;
mod tally;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::time::Duration;
use std::{mem, thread};

use life_nostd::Board;
use rayon::ThreadPool;

use super::objects::Census;
use super::soup::Soup;
use super::{cpu, edge};
use settle::settle;
pub use tally::{Lived, Sightings, Tally};

const BATCH: u64 = 32;

/// The batches in the queue, for each thread.
const QUEUE: usize = 128;

/// How often to look whether the first batch is done.
const TICK: Duration = Duration::from_millis(5);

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
/// `go_on` is told many times a second how many seeds in a row are done. If it says
/// no, this returns at once, and does not wait for the soups that are under way.
pub fn run<E>(
    plan: &Arc<Plan>,
    pool: &ThreadPool,
    mut go_on: impl FnMut(u64) -> bool,
    mut finished: impl FnMut(Batch) -> Result<(), E>,
) -> Result<(), E> {
    let censuses = pool.broadcast(|_| Mutex::new(Census::new(&plan.board, cpu::step())));
    let censuses = Arc::new(censuses);
    let mut batches = (0..plan.soups).step_by(BATCH as usize).map(|start| {
        let length = BATCH.min(plan.soups - start);
        let batch = Arc::default();
        let plan = plan.clone();
        let censuses = censuses.clone();
        let results = Arc::downgrade(&batch);
        pool.spawn_fifo(move || {
            let thread = rayon::current_thread_index().expect("this runs in the pool");
            let seeds = (start..start + length).map(|n| plan.first_seed + n);
            fill(&results, &plan, seeds, &mut lock(&censuses[thread]));
        });
        (start, length, batch)
    });

    let mut queue = VecDeque::from_iter(batches.by_ref().take(QUEUE * pool.current_num_threads()));
    while let Some((start, length, batch)) = queue.pop_front() {
        loop {
            let done = lock(&batch).tally.soups();
            if !go_on(start + done) {
                return finished(mem::take(&mut lock(&batch)));
            }
            if done == length {
                break;
            }
            thread::sleep(TICK);
        }
        finished(mem::take(&mut lock(&batch)))?;
        queue.extend(batches.next());
    }
    Ok(())
}

/// Adds each soup's results to the batch all at once, for as long as someone wants them.
fn fill(
    batch: &Weak<Mutex<Batch>>,
    plan: &Plan,
    seeds: impl Iterator<Item = u64>,
    census: &mut Census,
) {
    let step = cpu::step();
    for seed in seeds {
        let Some(batch) = batch.upgrade() else { return };
        let mut board = plan.board_for(seed);
        if let Some((lifespan, period)) = settle(&mut board, plan.limit, step) {
            let objects = census.take(&board, period);
            let lived = Lived {
                seed,
                lifespan,
                period,
            };
            lock(&batch).tally.add_soup(lived, objects);
        } else {
            let mut batch = lock(&batch);
            batch.tally.undecided += 1;
            batch.undecided.push(seed);
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("a panic in the pool ends the program")
}
