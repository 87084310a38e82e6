//! The loop: work, play, draw, listen. No part of it may take long.

use std::io;
use std::time::{Duration, Instant};

use super::draw::{Look, draw};
use super::input::{self, Input};
use super::keyboard::Keyboard;
use super::session::{Ending, Session};
use super::terminal::Screen;
use crate::commands::signals::Signal;

/// Waiting keys are run for this long before the loop listens again.
const SLICE: Duration = Duration::from_millis(20);

/// How long keys that came before Ctrl-C may still run.
const LAST_KEYS: Duration = Duration::from_millis(500);

/// An error means that the terminal has gone.
pub fn run(
    screen: &mut Screen,
    keyboard: &Keyboard,
    session: &mut Session,
    look: Look,
) -> io::Result<Ending> {
    let mut last_tick = Instant::now();
    let mut is_stale = true;
    loop {
        let is_busy = session.work_for(SLICE);
        if let Some(text) = session.clipboard.take() {
            screen.offer_to_clipboard(&text)?;
        }
        if let Some(ending) = session.ending.take() {
            return Ok(ending);
        }

        let editor = &mut session.editor;
        if editor
            .interval()
            .is_some_and(|it| last_tick.elapsed() >= it)
        {
            last_tick = Instant::now();
            is_stale = true;
            editor.tick();
        }
        if is_stale {
            editor.game.look_ahead();
            screen.draw(|frame| {
                editor.view.resize(frame.area());
                if let Some(cursor) = draw(frame.buffer_mut(), editor, look) {
                    frame.set_cursor_position(cursor);
                }
            })?;
        }

        let wait = match editor.interval() {
            _ if is_busy => Duration::ZERO,
            Some(interval) => interval.saturating_sub(last_tick.elapsed()),
            None => Duration::MAX,
        };
        let inputs = input::read(keyboard, wait)?;
        is_stale = is_busy || !inputs.is_empty();
        for input in inputs {
            match input {
                Input::Interrupt => {
                    if !session.editor.is_computing {
                        session.work_for(LAST_KEYS);
                    }
                    let interrupted = Ending::Stopped(Signal::INTERRUPT);
                    return Ok(session.ending.take().unwrap_or(interrupted));
                }
                #[cfg(unix)]
                Input::Suspend => screen.suspend()?,
                #[cfg(unix)]
                Input::StalledPaste => session.editor.say(crate::report::tr!(
                    "Waiting for the rest of a paste. Esc drops it.",
                    "Esperando o resto de uma colagem. Esc a descarta."
                )),
                input => session.receive(input),
            }
        }
    }
}
