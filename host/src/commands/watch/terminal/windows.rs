//! The keyboard and the console on Windows. It does not mark a paste, and has no jobs.

use std::io::{self, Stdout};
use std::sync::OnceLock;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use crossterm::event;
use signal_hook::consts::SIGINT;
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};

use super::{News, SIGHUP};
use crate::commands::watch::input::from_console;

static NEWS: OnceLock<Sender<News>> = OnceLock::new();

pub fn screen() -> io::Result<Stdout> {
    Ok(io::stdout())
}

pub fn watch_keyboard(sender: Sender<News>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            let inputs = Vec::from_iter(from_console(event));
            sender.send(News::Inputs(inputs, Instant::now()))?;
        }
        sender.send(News::End(SIGHUP))
    });
}

/// Listens for Ctrl-Break, and for the console being closed.
pub fn watch_signals(sender: Sender<News>) -> io::Result<()> {
    let _ = NEWS.set(sender);
    // SAFETY: the handler is a plain function, which lives as long as the program.
    match unsafe { SetConsoleCtrlHandler(Some(on_console_event), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Windows calls this on a new thread, and may end the program as soon as it
/// returns. So it waits for the main thread to rescue the game and end it.
extern "system" fn on_console_event(event: u32) -> i32 {
    let signal = match event {
        CTRL_C_EVENT | CTRL_BREAK_EVENT => SIGINT,
        _ => SIGHUP,
    };
    if (NEWS.get()).is_some_and(|news| news.send(News::End(signal)).is_ok()) {
        loop {
            thread::park();
        }
    }
    0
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
