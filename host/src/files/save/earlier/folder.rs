//! Where the earlier games are.

use std::fs::DirBuilder;
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::PathBuf;

pub struct Folder {
    pub path: PathBuf,
    /// Whether it stands where other users can make a folder, or a link, of that name.
    is_in_public: bool,
}

impl Folder {
    /// The usual one, and then the one that serves when that cannot be written.
    pub fn all() -> impl Iterator<Item = Self> {
        let (data, temporary) = places();
        let usual = data.map(|data| Self {
            path: data.join("life").join("earlier"),
            is_in_public: false,
        });
        #[cfg(unix)]
        let name = format!("life-earlier-{}", rustix::process::geteuid().as_raw());
        #[cfg(not(unix))]
        let name = "life-earlier";
        let spare = Self {
            path: temporary.join(name),
            is_in_public: true,
        };
        usual.into_iter().chain([spare])
    }

    /// Makes it, for this user alone, unless it is there.
    pub fn prepare(&self) -> io::Result<()> {
        if !self.path.is_dir() {
            let mut builder = DirBuilder::new();
            #[cfg(unix)]
            builder.mode(0o700);
            builder.recursive(true).create(&self.path)?;
        }
        self.check()
    }

    /// Refuses one that someone else has put in its place.
    pub fn check(&self) -> io::Result<()> {
        if !self.is_in_public {
            return Ok(());
        }
        let found = self.path.symlink_metadata()?;
        #[cfg(unix)]
        let is_ours = found.is_dir() && found.uid() == rustix::process::geteuid().as_raw();
        // On Windows, each user has a temporary folder of their own.
        #[cfg(not(unix))]
        let is_ours = found.is_dir();
        match is_ours {
            true => Ok(()),
            false => Err(io::ErrorKind::PermissionDenied.into()),
        }
    }
}

/// The user's data folder, and the temporary one.
#[cfg(not(test))]
fn places() -> (Option<PathBuf>, PathBuf) {
    use etcetera::BaseStrategy;
    let data = etcetera::choose_base_strategy().map(|base| base.data_dir());
    (data.ok(), std::env::temp_dir())
}

/// Each test has its own.
#[cfg(test)]
pub fn places() -> (Option<PathBuf>, PathBuf) {
    thread_local!(static SCRATCH: tempfile::TempDir = tempfile::tempdir().unwrap());
    SCRATCH.with(|it| (Some(it.path().join("data")), it.path().join("temporary")))
}
