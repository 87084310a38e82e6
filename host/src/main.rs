//! The `life` command. Each module is a layer, and uses only those below it:
//!
//! | Layer | Holds |
//! | --- | --- |
//! | [`cli`] | the command line, which it turns into a command's settings |
//! | [`commands`] | the work of each command, and its own messages |
//! | [`report`] | the language, stdout and stderr, and the wording of the layers below |
//! | [`files`] | opening and saving |
//! | [`analysis`] | objects, soups and searches |
//!
//! This file sets up what the whole process shares, and gives the exit status.

mod analysis;
mod cli;
mod commands;
mod files;
mod report;

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM};

use cli::Command;
use commands::{
    BadUsage, Outcome, check, earlier, info, patterns, play, run, search, serial, watch,
};
use report::{tr, window};

/// Ctrl-C, `kill`, a closed terminal, and Ctrl-\.
#[cfg(unix)]
const WAYS_OUT: &[i32] = &[
    SIGINT,
    SIGTERM,
    signal_hook::consts::SIGHUP,
    signal_hook::consts::SIGQUIT,
];
#[cfg(windows)]
const WAYS_OUT: &[i32] = &[SIGINT, SIGTERM, signal_hook::consts::SIGBREAK];

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    report::choose_language(cli::language(&arguments));
    #[cfg(unix)]
    survive_size_limit();

    let result = cli::parse(arguments).and_then(carry_out);
    let is_interrupted = matches!(result, Ok(Outcome::Signal(_)));
    let status = conclude(result);
    if window::is_own() {
        if is_interrupted {
            window::wait_to_be_closed();
        }
        window::wait_for_enter();
    }
    status
}

/// Says what went wrong, if anything did, and gives the exit status.
fn conclude(result: Result<Outcome>) -> ExitCode {
    match result {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::Wrong) => ExitCode::from(3),
        Ok(Outcome::NotJudged) => ExitCode::from(4),
        // The status that a shell gives a program killed by that signal.
        Ok(Outcome::Signal(number)) => ExitCode::from(128 + number as u8),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            report::say(format_args!("{error:#}"));
            ExitCode::from(if error.is::<BadUsage>() { 2 } else { 1 })
        }
    }
}

fn carry_out(command: Command) -> Result<Outcome> {
    match command {
        Command::Help(text) => report::print(text.as_bytes())?,
        Command::Play(settings) => return play::play(&settings),
        Command::Run(settings) => run::run(&settings)?,
        Command::Info(settings) => info::info(&settings)?,
        Command::Earlier(settings) => earlier::list(&settings)?,
        Command::Patterns => patterns::list()?,
        Command::Search(settings) => {
            return search::search(&settings, &*catch(&[SIGINT, SIGTERM])?);
        }
        Command::Check(settings) => return check::check(&settings, || catch(WAYS_OUT)),
        Command::Serial(settings) => return serial::serial(&settings),
        Command::Watch(settings) => return watch::watch(&settings),
    }
    Ok(Outcome::Done)
}

/// Makes a write past `ulimit -f` an ordinary error. By default it kills the program.
#[cfg(unix)]
fn survive_size_limit() {
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}

/// From now on, these signals only put their number in the result.
fn catch(signals: &[i32]) -> Result<Arc<AtomicUsize>> {
    let signal = Arc::new(AtomicUsize::new(0));
    for &number in signals {
        signal_hook::flag::register_usize(number, signal.clone(), number as usize).with_context(
            || {
                tr!(
                    "cannot listen for Ctrl-C",
                    "não foi possível preparar o Ctrl-C"
                )
            },
        )?;
    }
    Ok(signal)
}

/// The reader has all that it wants, as in `life run ... | head -1`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}
