//! Shows that long work is moving, when stderr is a terminal.

use std::time::{Duration, Instant};

use console::Term;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use life_nostd::Board;

use super::tr;
use crate::analysis::cpu::{self, Step};

/// Work that ends sooner than this shows nothing.
const QUIET_START: Duration = Duration::from_millis(500);

/// A bar for `total` pieces of work. Dropping it clears its line.
pub fn bar(total: u64) -> ProgressBar {
    styled(Some(total), "{pos}/{len} [{wide_bar}] {eta} {msg}")
}

fn styled(total: Option<u64>, template: &str) -> ProgressBar {
    // `ProgressDrawTarget::stderr` shows nothing where `TERM` is not set, as in many containers.
    let stderr = Term::buffered_stderr();
    let target = match stderr.is_term() {
        true => ProgressDrawTarget::term_like_with_hz(Box::new(stderr), 10),
        false => ProgressDrawTarget::hidden(),
    };
    let style = ProgressStyle::with_template(template).expect("the templates are fixed");
    ProgressBar::with_draw_target(total, target).with_style(style.progress_chars("=> "))
}

/// Steps boards, and keeps a line on stderr up to date. Dropping it clears the line.
pub struct Progress {
    step: Step,
    done: u64,
    total: Option<u64>,
    start: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(total: Option<u64>) -> Self {
        Self {
            step: cpu::step(),
            done: 0,
            total,
            start: Instant::now(),
            bar: None,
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

    /// Reports between slow pieces of work, and counts what was jumped over.
    pub fn reach(&mut self, done: u64) {
        self.done = done;
        self.report();
    }

    /// Clears the line for other output, and starts a new quiet spell.
    pub fn hide(&mut self) {
        self.bar = None;
        self.start = Instant::now();
    }

    #[cold]
    fn report(&mut self) {
        if self.start.elapsed() < QUIET_START {
            return;
        }
        let done = self.done;
        let total = self.total;
        let bar = self.bar.get_or_insert_with(|| match total {
            Some(_) => styled(total, "{msg} [{wide_bar}]"),
            None => styled(total, "{msg}"),
        });
        bar.set_position(done);
        bar.set_message(match total {
            Some(total) => tr!(
                "{done} of {total} generations computed",
                "{done} de {total} gerações calculadas"
            ),
            None => tr!("{done} generations computed", "{done} gerações calculadas"),
        });
    }
}
