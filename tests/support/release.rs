//! The folder that is handed out.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::qemu::turn;
use super::{finish, repository};

/// The copy that `LIFE_FOLDER` names, or else the one that `.ci/release` makes now.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    if let Some(folder) = std::env::var_os("LIFE_FOLDER") {
        return folder.into();
    }
    let _turn = turn();
    let made = finish(&mut Command::new(repository().join(".ci/release")), "");
    assert_eq!(made.status, Some(0), "{}", made.stderr);
    made.stdout.lines().last().unwrap().into()
});

pub fn released(name: impl AsRef<Path>) -> PathBuf {
    FOLDER.join(name)
}
