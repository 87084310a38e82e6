//! The keyboard on Windows, where the console gives events and not bytes.
//! It does not mark a paste, and there are no signals and no jobs.

use std::io::{self, Stdout};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyModifiers,
};
use crossterm::queue;

use super::{News, SIGHUP};
use crate::commands::watch::input::Input;

pub fn screen() -> io::Result<Stdout> {
    Ok(io::stdout())
}

pub fn report_mouse_and_paste(bytes: &mut Vec<u8>, report: bool) -> io::Result<()> {
    if report {
        queue!(bytes, EnableMouseCapture)
    } else {
        queue!(bytes, DisableMouseCapture)
    }
}

pub fn watch_keyboard(sender: Sender<News>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            let inputs = Vec::from_iter(input(event));
            sender.send(News::Inputs(inputs, Instant::now()))?;
        }
        sender.send(News::End(SIGHUP))
    });
}

fn input(event: Event) -> Option<Input> {
    let Event::Key(key) = event else {
        return Some(Input::Event(event));
    };
    // Ctrl and Alt together are AltGr, which types ordinary characters.
    match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        _ if key.is_release() => None,
        (KeyCode::Char('c'), KeyModifiers::CONTROL) => Some(Input::Interrupt),
        (KeyCode::Char(_), KeyModifiers::CONTROL | KeyModifiers::ALT) => None,
        _ => Some(Input::Event(Event::Key(KeyEvent::new(
            key.code,
            key.modifiers,
        )))),
    }
}

pub fn watch_signals(_: Sender<News>) -> io::Result<()> {
    Ok(())
}

pub fn let_signals_kill() {}

pub fn discard_unread_input() {}

pub fn is_in_foreground() -> bool {
    true
}

pub fn has_job_control() -> bool {
    false
}

pub fn stop_job() {}

pub fn stop_process() {}
