//! The `life` command: wires the core to the terminal and to files.

mod atomic;
mod batch;
mod cli;
mod cpu;
mod game;
mod message;
mod progress;
mod save;
mod source;
mod watch;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use cli::{Cli, Command};

fn main() -> ExitCode {
    let cli = Cli::from_arguments();
    let result = match cli.command {
        None => game::play(&cli.play),
        Some(Command::Run(run)) => batch::run(&run),
        Some(Command::Info(info)) => batch::info(&info),
        Some(Command::Watch(play)) => watch::watch(&play),
        Some(Command::Patterns) => batch::patterns(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            message::say(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// The reader has all that it wants, as in `life run ... | head -1`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}
