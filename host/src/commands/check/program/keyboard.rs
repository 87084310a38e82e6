//! Types each line only when the program has read the one before and has come to rest,
//! as a person would. Many programs throw away whatever is typed ahead.

use std::io::{PipeReader, PipeWriter, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::system;

const GLANCE: Duration = Duration::from_millis(1);
/// Between two lines, where the system does not say whether a program is at rest.
const PAUSE: Duration = Duration::from_millis(30);
/// The same on a second try. It is also the longest wait for a program to come to rest.
const LONG_PAUSE: Duration = Duration::from_millis(300);

pub struct Keyboard {
    /// Our copy of the program's end of the pipe.
    stdin: Arc<PipeReader>,
    is_over: Arc<AtomicBool>,
    /// It returns the length of each line that it has typed.
    typist: JoinHandle<Vec<usize>>,
}

struct Typist {
    keys: PipeWriter,
    stdin: Arc<PipeReader>,
    program: u32,
    pause: Duration,
    is_over: Arc<AtomicBool>,
}

impl Keyboard {
    /// The pipe ends after the last line.
    pub fn start(
        (stdin, keys): (PipeReader, PipeWriter),
        program: u32,
        lines: Vec<String>,
        is_slow: bool,
    ) -> Self {
        let is_over = Arc::new(AtomicBool::new(false));
        let stdin = Arc::new(stdin);
        let typist = Typist {
            keys,
            stdin: stdin.clone(),
            program,
            pause: if is_slow { LONG_PAUSE } else { PAUSE },
            is_over: is_over.clone(),
        };
        Self {
            stdin,
            is_over,
            typist: thread::spawn(move || typist.type_all(lines)),
        }
    }

    /// Stops typing, and counts the lines that the program began to read. It must have ended.
    pub fn finish(self) -> usize {
        self.is_over.store(true, Relaxed);
        let mut unread = Vec::new();
        // This fails after the last byte if the program has made its input non-blocking.
        let _ = (&*self.stdin).read_to_end(&mut unread);
        let typed = self.typist.join().expect("the typist does not panic");
        let is_last_untouched = typed.last() == Some(&unread.len());
        typed.len() - usize::from(is_last_untouched)
    }
}

impl Typist {
    fn type_all(mut self, lines: Vec<String>) -> Vec<usize> {
        let mut typed = Vec::new();
        for line in lines {
            if !typed.is_empty() {
                self.wait_for_rest();
            }
            let line = line + "\n";
            if self.is_over() || self.keys.write_all(line.as_bytes()).is_err() {
                break;
            }
            typed.push(line.len());
            while !self.is_over() && !system::is_all_read(&self.stdin, &self.keys) {
                thread::sleep(GLANCE);
            }
        }
        typed
    }

    /// An empty pipe is not enough. Java takes a line and at once looks for more,
    /// so a new `Scanner` for each key would swallow the next.
    fn wait_for_rest(&self) {
        let started = Instant::now();
        let mut was_at_rest = false;
        while !self.is_over() && started.elapsed() < LONG_PAUSE {
            let is_at_rest = system::is_at_rest(self.program);
            let is_at_rest = is_at_rest.unwrap_or(started.elapsed() > self.pause);
            // One look may fall just as one of its threads wakes another.
            if is_at_rest && was_at_rest {
                return;
            }
            was_at_rest = is_at_rest;
            thread::sleep(GLANCE);
        }
    }

    fn is_over(&self) -> bool {
        self.is_over.load(Relaxed)
    }
}
