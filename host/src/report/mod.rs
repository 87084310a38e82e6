//! Talks to the user: the language, stdout and stderr, and the wording of the
//! layers below. A command's own messages stand beside that command.

mod analysis;
pub mod ascii;
pub mod catalogue;
pub mod glyphs;
mod language;
pub mod opening;
pub mod progress;
mod quoting;
pub mod saving;
mod system;
pub mod window;

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Context, Result};

#[cfg(test)]
pub use language::in_portuguese;
pub(crate) use language::tr;
pub use language::{LANGUAGES, Words, choose_language, language, language_flag};
pub use quoting::{quoted, shown};

/// Prints a line on stderr. Unlike `eprintln!`, it survives a closed stderr.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn warn(warning: impl Display) {
    say(tr!("warning: {warning}", "aviso: {warning}"));
}

pub fn print(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout();
    let written = stdout.write_all(bytes).and_then(|()| stdout.flush());
    written.with_context(stdout_failed)
}

pub fn stdout_failed() -> String {
    tr!(
        "cannot write to stdout",
        "não foi possível escrever o resultado"
    )
}

/// A typed failure, as an error that ends the command. Only its words are kept,
/// so a closed pipe in it is not taken for a reader that has had enough.
pub fn error(failure: impl Words) -> anyhow::Error {
    anyhow::Error::msg(failure.words())
}

/// A number and its noun, as in `1 soup` and `2 soups`.
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub fn live_cells(count: usize) -> String {
    let one = tr!("live cell", "célula viva");
    counted(count as u64, &one, &tr!("live cells", "células vivas"))
}
