//! Writes to the terminal on another thread, since a terminal can stop reading.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::{News, SIGHUP};

pub struct Output {
    queue: Sender<Vec<u8>>,
    /// How many pieces are not written yet.
    unwritten: Arc<AtomicUsize>,
}

impl Output {
    pub fn new(mut terminal: impl Write + Send + 'static, news: Sender<News>) -> Self {
        let (queue, pieces) = mpsc::channel::<Vec<u8>>();
        let unwritten = Arc::new(AtomicUsize::new(0));
        let count = unwritten.clone();
        thread::spawn(move || {
            for bytes in pieces {
                let written = terminal.write_all(&bytes).and_then(|()| terminal.flush());
                count.fetch_sub(1, SeqCst);
                let _ = news.send(written.map_or(News::End(SIGHUP), |()| News::Written));
            }
        });
        Self { queue, unwritten }
    }

    pub fn send(&self, bytes: Vec<u8>) {
        self.unwritten.fetch_add(1, SeqCst);
        let _ = self.queue.send(bytes);
    }

    pub fn is_idle(&self) -> bool {
        self.unwritten.load(SeqCst) == 0
    }
}
