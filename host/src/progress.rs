//! Shows that a long run is moving, when stderr is a terminal.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use life_nostd::Board;

use crate::cpu::{self, Step};

/// Steps boards, and keeps a line on stderr up to date. Dropping it clears the line.
pub struct Progress {
    step: Step,
    done: u64,
    total: Option<u64>,
    next_report: Instant,
    shown: bool,
}

impl Progress {
    pub fn new(total: Option<u64>) -> Self {
        Self {
            step: cpu::step(),
            done: 0,
            total,
            next_report: Instant::now() + Duration::from_millis(500),
            shown: false,
        }
    }

    pub fn step(&mut self, board: &mut Board) {
        (self.step)(board);
        self.done += 1;
        // Reading the clock costs as much as a step.
        if self.done.is_multiple_of(1 << 16) {
            self.report();
        }
    }

    #[cold]
    fn report(&mut self) {
        if Instant::now() < self.next_report || !io::stderr().is_terminal() {
            return;
        }
        self.next_report = Instant::now() + Duration::from_millis(200);
        self.shown = true;
        let total = self
            .total
            .map(|total| format!(" of {total}"))
            .unwrap_or_default();
        let _ = write!(io::stderr(), "\r{}{total} generations computed", self.done);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}
