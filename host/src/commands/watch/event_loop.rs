//! The loop: listen, work, play, draw. No part of it may take long.

use std::time::{Duration, Instant};

use super::draw::{Look, draw};
use super::input::Input;
use super::session::{Ending, Session};
use super::terminal::{News, Screen};
use crate::report::tr;

const SIGINT: i32 = 2;

/// Queued keys are run for this long before the loop listens again.
const SLICE: Duration = Duration::from_millis(20);

pub fn run(screen: &mut Screen, session: &mut Session, look: Look) -> Ending {
    let mut last_tick = Instant::now();
    let mut wake = Some(last_tick);
    let mut is_stale = true;
    loop {
        let (news, now) = screen.listen(wake);
        for news in news {
            is_stale |= !matches!(news, News::Written);
            if let Some(signal) = hear(news, screen, session) {
                return Ending::Signal(signal);
            }
        }

        let mut is_busy = false;
        while !is_busy && session.work(now) {
            is_stale = true;
            is_busy = now.elapsed() >= SLICE;
        }
        if let Some(text) = session.clipboard.take() {
            screen.offer_to_clipboard(&text);
        }
        if let Some(ending) = session.ending.take() {
            return ending;
        }

        if next_tick(session, last_tick).is_some_and(|tick| tick <= now) {
            (last_tick, is_stale) = (now, true);
            session.editor.tick();
        }

        if is_stale && screen.is_ready() {
            is_stale = false;
            session.editor.game.look_ahead();
            screen.show(|buffer| {
                session.editor.view.resize(buffer.area);
                draw(buffer, &session.editor, look)
            });
        }

        let times = [
            is_busy.then_some(now),
            session.due(now),
            next_tick(session, last_tick),
        ];
        wake = times.into_iter().flatten().min();
    }
}

fn next_tick(session: &Session, last_tick: Instant) -> Option<Instant> {
    let interval = session.editor.interval();
    (session.wait().is_none()).then_some(last_tick + interval?)
}

/// Returns the number of a signal that ends the game.
fn hear(news: News, screen: &mut Screen, session: &mut Session) -> Option<i32> {
    match news {
        News::Inputs(inputs, at) => {
            for input in inputs {
                match input {
                    Input::Event(event) => session.receive(event, at),
                    Input::Interrupt => return Some(SIGINT),
                    Input::Suspend if screen.can_suspend() => screen.suspend(),
                    Input::Suspend => session.editor.say(tr!(
                        "Cannot suspend: no shell here could bring it back.",
                        "Não é possível suspender: não haveria como voltar ao jogo."
                    )),
                    Input::PasteStalled => session.editor.say(tr!(
                        "The paste has not ended. Esc drops it.",
                        "A colagem não terminou. Esc a descarta."
                    )),
                }
            }
        }
        News::End(signal) => return Some(signal),
        News::Stop => screen.stop(),
        News::Continued => screen.continued(),
        News::Redraw | News::Written => {}
    }
    None
}
