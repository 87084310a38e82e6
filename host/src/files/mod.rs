//! Opens and saves games. Errors and notes are typed values: nothing here prints.

pub mod open;
pub mod save;

use std::path::{Path, PathBuf};

/// The name that stands for stdin, or for stdout.
pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// A path as a player types it. `~/` is the home folder, and `-` is only a name.
pub fn typed_path(typed: &str) -> PathBuf {
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ if is_dash(typed.as_ref()) => Path::new(".").join(typed),
        _ => typed.into(),
    }
}

/// The path of a file to open. A terminal quotes or escapes one that is dropped on it.
pub fn dropped_path(typed: &str) -> PathBuf {
    let path = typed_path(typed);
    if path.exists() {
        return path;
    }
    // There a backslash parts folders, and no name has a double quote.
    if cfg!(windows) {
        return typed_path(typed.trim().trim_matches(['"', '\'']));
    }
    match shell_words::split(typed).as_deref() {
        Ok([name]) => typed_path(name),
        _ => path,
    }
}
