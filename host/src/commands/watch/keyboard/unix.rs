//! Reads the terminal's bytes, and times the pauses between them.

use std::io::{self, ErrorKind};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::Event;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use signal_hook::consts::{SIGINT, SIGWINCH};

use super::sequences::Parser;
use super::{Events, Heard, is_ctrl_c};
use crate::commands::signals;
use crate::commands::watch::terminal;

/// How long the game has to end by itself after Ctrl-C. Then it is taken to be stuck.
const TIME_TO_END: Duration = Duration::from_secs(1);

pub fn listen(events: &Events) -> io::Result<()> {
    let resizes = events.clone();
    // The size is looked up when the screen is next drawn.
    signals::listen(&[SIGWINCH], move |_| {
        _ = resizes.send(Ok(Heard::Event(Event::Resize(0, 0))))
    })?;

    let mut parser = Parser::default();
    let mut last_read = Instant::now();
    let mut buffer = [0; 4096];
    loop {
        let all = if has_input(parser.patience())? {
            let bytes = read(&mut buffer)?;
            let pause = last_read.elapsed();
            last_read = Instant::now();
            parser.hear(bytes, pause)
        } else {
            Vec::from_iter(parser.stop_waiting())
        };
        for heard in all {
            let is_last = matches!(heard, Heard::Event(Event::Key(key)) if is_ctrl_c(key));
            let _ = events.send(Ok(heard));
            if is_last {
                thread::sleep(TIME_TO_END);
                return signal_hook::low_level::raise(SIGINT);
            }
        }
    }
}

/// With no limit, it waits until there is some.
fn has_input(limit: Option<Duration>) -> io::Result<bool> {
    let stdin = io::stdin();
    let limit = limit.and_then(|limit| Timespec::try_from(limit).ok());
    loop {
        let wait = || poll(&mut [PollFd::new(&stdin, PollFlags::IN)], limit.as_ref());
        let has_input = retry_on_intr(wait)? > 0;
        // After Ctrl-Z, the input is the shell's.
        if !terminal::is_in_background() {
            return Ok(has_input);
        }
        terminal::wait_for_foreground();
    }
}

/// `Stdin` has a buffer, which `poll` would not see into.
fn read(buffer: &mut [u8]) -> io::Result<&[u8]> {
    match retry_on_intr(|| rustix::io::read(io::stdin(), &mut *buffer))? {
        0 => Err(ErrorKind::UnexpectedEof.into()),
        count => Ok(&buffer[..count]),
    }
}
