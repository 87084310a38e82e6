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
