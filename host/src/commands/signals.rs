//! Hears the signals that ask the program to end, on a thread of their own.

use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

use signal_hook::consts::SIGINT;
use signal_hook::low_level::emulate_default_handler;

use super::Outcome;

/// The number of a signal.
#[derive(Clone, Copy)]
pub struct Signal(pub i32);

impl Signal {
    /// What a closed terminal counts as.
    pub const HANG_UP: Self = Self(1);
    /// What Ctrl-C counts as.
    pub const INTERRUPT: Self = Self(SIGINT);

    /// Ends the program as this signal does when nobody listens.
    pub fn obey(self) {
        let _ = emulate_default_handler(self.0);
    }

    /// Gives the program this long to end by itself. It may be stuck at a terminal that
    /// has stopped reading, and to leave raw mode needs no reader.
    pub fn obey_after(self, grace: Duration) {
        std::thread::sleep(grace);
        let _ = crossterm::terminal::disable_raw_mode();
        self.obey();
    }
}

impl From<Signal> for Outcome {
    fn from(Signal(number): Signal) -> Self {
        Self::Signal(number)
    }
}

/// Those that a terminal, a shell, `kill` or a limit sends to end a program.
pub const ENDING: &[i32] = {
    use signal_hook::consts::signal::*;
    #[cfg(unix)]
    let all = &[
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU,
    ];
    #[cfg(not(unix))]
    let all = &[SIGINT];
    all
};

/// From now on, a signal that ends the program first removes this file.
pub fn remove_if_interrupted(path: PathBuf) -> io::Result<()> {
    // To hear one that is ignored would end a run that was started with `nohup`.
    let mut numbers = ENDING.to_vec();
    numbers.retain(|&number| !is_ignored(number));
    listen(&numbers, move |signal| {
        let _ = fs::remove_file(&path);
        signal.obey();
    })
}

#[cfg(unix)]
fn is_ignored(number: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`. Given no new action, the call only
    // writes the present one there.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(number, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
fn is_ignored(_: i32) -> bool {
    false
}

/// From now on, these signals only call `hear`.
#[cfg(unix)]
pub fn listen(numbers: &[i32], hear: impl Fn(Signal) + Send + Sync + 'static) -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new(numbers)?;
    std::thread::spawn(move || signals.forever().map(Signal).for_each(hear));
    Ok(())
}

/// Windows has no signals, but tells of Ctrl-C, Ctrl-Break and a closed console.
/// A program listens once.
#[cfg(windows)]
pub fn listen(_: &[i32], hear: impl Fn(Signal) + Send + Sync + 'static) -> io::Result<()> {
    use std::sync::OnceLock;
    use windows_sys::Win32::System::Console::{
        CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler,
    };

    static HEAR: OnceLock<Box<dyn Fn(Signal) + Send + Sync>> = OnceLock::new();

    extern "system" fn handler(event: u32) -> i32 {
        const HANDLED: i32 = 1;
        if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
            HEAR.wait()(Signal::INTERRUPT);
            return HANDLED;
        }
        HEAR.wait()(Signal::HANG_UP);
        // Windows would end the program as soon as this returned.
        loop {
            std::thread::park();
        }
    }

    let _ = HEAR.set(Box::new(hear));
    // SAFETY: the handler is a plain function, which lives as long as the program.
    match unsafe { SetConsoleCtrlHandler(Some(handler), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
