//! Hears the keys and the mouse, on a thread of its own.
//!
//! So the time between two bytes is known however busy the game is, and Ctrl-C is heard
//! even while the game is stuck in a write.

#[cfg(any(windows, test))]
mod alt_codes;
#[cfg(unix)]
mod sequences;
#[cfg(unix)]
mod unix;

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

#[cfg(unix)]
use unix::listen;

#[derive(Debug, PartialEq)]
pub enum Heard {
    Event(Event),
    /// A marked paste has paused before its end.
    #[cfg(unix)]
    StalledPaste,
}

type Events = Sender<io::Result<Heard>>;

pub struct Keyboard(Receiver<io::Result<Heard>>);

impl Keyboard {
    pub fn start() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            if let Err(error) = listen(&sender) {
                let _ = sender.send(Err(error));
            }
        })?;
        Ok(Self(receiver))
    }

    /// Waits at most this long. An error means that the terminal has gone.
    pub fn next(&self, wait: Duration) -> io::Result<Option<Heard>> {
        match self.0.recv_timeout(wait) {
            Ok(heard) => heard.map(Some),
            Err(mpsc::RecvTimeoutError::Timeout) => Ok(None),
            Err(gone) => Err(io::Error::other(gone)),
        }
    }
}

pub fn is_ctrl_c(key: KeyEvent) -> bool {
    let modifiers = key.modifiers - KeyModifiers::SHIFT;
    matches!(key.code, KeyCode::Char('c' | 'C')) && modifiers == KeyModifiers::CONTROL
}

/// The Windows console gives whole keys, and no sequences.
#[cfg(windows)]
fn listen(events: &Events) -> io::Result<()> {
    let mut held = alt_codes::HeldKeys::default();
    // Once the terminal is given back, the next key may be for closing its window.
    while crossterm::terminal::is_raw_mode_enabled()? {
        if !crossterm::event::poll(Duration::from_millis(50))? {
            continue;
        }
        let event = match crossterm::event::read()? {
            Event::Key(key) => held.typed(key).map(Event::Key),
            event => Some(event),
        };
        if let Some(event) = event {
            let _ = events.send(Ok(Heard::Event(event)));
        }
    }
    Ok(())
}
