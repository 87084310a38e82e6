//! Messages for the user, and file names that are safe to put in them.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::path::Path;

/// Prints a line on stderr. Unlike `eprintln!`, it survives a closed stderr.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// The path, with control codes spelt out.
pub fn shown(path: &Path) -> String {
    let spelt = |c: char| match c.is_control() {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    path.to_string_lossy().chars().map(spelt).collect()
}

/// The path as an argument of `life`, ready to paste into a shell.
pub fn quoted(path: &Path) -> String {
    // These would be taken for a flag or a command.
    let bytes = path.as_os_str().as_encoded_bytes();
    let misleading = matches!(
        bytes,
        [b'-', ..] | b"run" | b"info" | b"watch" | b"patterns" | b"help"
    );
    let dot = if misleading { "./" } else { "" };

    let is_plain = |c: char| c.is_alphanumeric() || "._-/+,:@".contains(c);
    match path
        .to_str()
        .filter(|text| !text.contains(char::is_control))
    {
        Some(text) if text.chars().all(is_plain) => format!("{dot}{text}"),
        Some(text) if cfg!(windows) => format!("\"{dot}{text}\""),
        Some(text) => format!("'{dot}{}'", text.replace('\'', r"'\''")),
        None => {
            let mut text = format!("$'{dot}");
            bytes
                .iter()
                .for_each(|byte| _ = write!(text, "{}", byte.escape_ascii()));
            text + "'"
        }
    }
}
