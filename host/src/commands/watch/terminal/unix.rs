//! The keyboard, signals and job control on Unix.

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use rustix::event::{FdSetElement, Timespec, fd_set_insert, fd_set_num_elements, select};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use rustix::stdio::{raw_stdin, stdin};
use rustix::termios::{QueueSelector, tcflush, tcgetpgrp};
use signal_hook::consts::signal::*;
use signal_hook::iterator::Signals;

use super::{BACKGROUND_POLL, News};
use crate::commands::watch::input::{Decoder, Input};

/// Every signal that can be caught, and would otherwise end the program.
fn ending_signals() -> impl Iterator<Item = i32> {
    const UNCATCHABLE: [i32; 2] = [SIGKILL, SIGSTOP];
    // The program cannot go on after one of these.
    const FAULTS: [i32; 4] = [SIGBUS, SIGFPE, SIGILL, SIGSEGV];
    // These two only make a write fail.
    const WRITE_ERRORS: [i32; 2] = [SIGPIPE, SIGXFSZ];
    const HARMLESS: [i32; 7] = [
        SIGCHLD, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH,
    ];
    // Linux has real-time signals too. Elsewhere, SIGIO and SIGINFO (29) end nothing.
    let (last, ignored): (i32, &[i32]) = match cfg!(target_os = "linux") {
        true => (64, &[]),
        false => (31, &[SIGIO, 29]),
    };
    let others = [&UNCATCHABLE[..], &FAULTS, &WRITE_ERRORS, &HARMLESS, ignored].concat();
    (1..=last).filter(move |signal| !others.contains(signal))
}

/// Stdout without its lock, which a blocked write would hold for ever.
pub fn screen() -> io::Result<File> {
    io::stdout().as_fd().try_clone_to_owned().map(File::from)
}

pub fn watch_signals(sender: Sender<News>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTSTP, SIGCONT, SIGWINCH])?;
    for signal in ending_signals() {
        // The C library keeps a few numbers for itself, and refuses them.
        let _ = signals.add_signal(signal);
    }
    let news = |signal| match signal {
        SIGTSTP => News::Stop,
        SIGCONT => News::Continued,
        SIGWINCH => News::Redraw,
        _ => News::End(signal),
    };
    thread::spawn(move || (signals.forever()).try_for_each(|signal| sender.send(news(signal))));
    Ok(())
}

/// From now on there is nothing to rescue, and a signal ends the program at once.
pub fn let_signals_kill() {
    for signal in ending_signals() {
        let always = Arc::new(AtomicBool::new(true));
        let _ = signal_hook::flag::register_conditional_shutdown(signal, 128 + signal, always);
    }
}

pub fn watch_keyboard(sender: Sender<News>) {
    thread::spawn(move || {
        let mut decoder = Decoder::new(Instant::now());
        loop {
            let news = match read_keyboard(&mut decoder) {
                Ok(inputs) if inputs.is_empty() => continue,
                Ok(inputs) => News::Inputs(inputs, Instant::now()),
                Err(Errno::INTR | Errno::AGAIN) => continue,
                Err(_) => return sender.send(News::End(SIGHUP)),
            };
            sender.send(news)?;
        }
    });
}

fn read_keyboard(decoder: &mut Decoder) -> rustix::io::Result<Vec<Input>> {
    if !wait_for_keyboard(decoder.deadline())? {
        return Ok(decoder.feed(&[], Instant::now()));
    }
    if !is_in_foreground() {
        // Those bytes are the shell's.
        thread::sleep(BACKGROUND_POLL);
        return Ok(Vec::new());
    }
    let mut bytes = [0; 1 << 16];
    match rustix::io::read(stdin(), &mut bytes)? {
        0 => Err(Errno::IO),
        count => Ok(decoder.feed(&bytes[..count], Instant::now())),
    }
}

/// Returns `false` at the deadline. On macOS, `poll` does not work on a terminal.
fn wait_for_keyboard(deadline: Option<Instant>) -> rustix::io::Result<bool> {
    let wait = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
    let wait = wait.and_then(|wait| Timespec::try_from(wait).ok());
    let bound = raw_stdin() + 1;
    let mut readable = vec![FdSetElement::default(); fd_set_num_elements(1, bound)];
    fd_set_insert(&mut readable, raw_stdin());
    // SAFETY: the one descriptor in the set is stdin, which is never closed.
    let count = unsafe { select(bound, Some(&mut readable), None, None, wait.as_ref()) }?;
    Ok(count > 0)
}

pub fn discard_unread_input() {
    if is_in_foreground() {
        let _ = tcflush(stdin(), QueueSelector::IFlush);
    }
}

pub fn is_in_foreground() -> bool {
    tcgetpgrp(stdin()).map_or(true, |group| group == getpgrp())
}

/// A shell with job control gives each job a process group of its own.
pub fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// SIGTSTP would only come back to this program's own handler.
pub fn stop_job() {
    let _ = kill_current_process_group(Signal::STOP);
}

pub fn stop_process() {
    let _ = kill_process(getpid(), Signal::STOP);
}
