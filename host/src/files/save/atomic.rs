//! Writes a file so that, whatever happens, the old one or the new one is whole.
//!
//! The bytes go to a [`Draft`] beside the target, reach the disk, and are then
//! renamed into place.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::disk;
use super::draft::Draft;
use super::names::directory;

/// Fails with [`ErrorKind::AlreadyExists`] rather than replace anything.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let mut draft = Draft::new(directory(path), None)?;
    draft.file.write_all(bytes)?;
    // The rename checks again, in case another program got there first.
    match draft.named()?.persist_noclobber(path) {
        // Where no rename can check, an empty file claims the name.
        Err(failed) if disk::is_refusal(&failed.error) => {
            File::create_new(path)?;
            let renamed = failed.path.persist(path);
            renamed.inspect_err(|_| drop(fs::remove_file(path)))?;
        }
        renamed => renamed?,
    }
    disk::sync_directory(directory(path))
}

/// A file that is being written. Dropping it leaves the old file as it was.
pub enum Output {
    /// A pipe, a device or `/dev/stdout` can be written to, but not replaced.
    Stream(File),
    File {
        draft: Draft,
        target: PathBuf,
    },
}

impl Output {
    /// Follows symlinks, and keeps the permissions of the file that is there.
    pub fn open(path: &Path) -> io::Result<Self> {
        let target = follow_links(path);
        #[cfg(unix)]
        if names_descriptor(&target) {
            return super::descriptor::open(&target).map(Self::Stream);
        }
        // Opening it refuses a read-only file, which a rename would not.
        let old = match OpenOptions::new().append(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => return Ok(Self::Stream(file)),
            Ok(file) => Some(file.metadata()?),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let draft = Draft::new(directory(&target), old)?;
        Ok(Self::File { draft, target })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Stream(stream) if stream.is_terminal())
    }

    /// Puts the new file in the place of the old one.
    pub fn finish(self) -> io::Result<()> {
        self.finish_if(|| true).map(drop)
    }

    /// Like [`finish`](Self::finish), if `is_safe` says so at the last moment.
    /// No other `life` can replace the file between that answer and the rename.
    pub fn finish_if(self, is_safe: impl FnOnce() -> bool) -> io::Result<bool> {
        let Self::File { draft, target } = self else {
            return Ok(true);
        };
        let lock = lock(directory(&target));
        let named = draft.named()?;
        if !is_safe() {
            return Ok(false);
        }
        named.persist(&target)?;
        drop(lock);
        disk::sync_directory(directory(&target))?;
        Ok(true)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stream(stream) => stream.write(bytes),
            Self::File { draft, .. } => draft.file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Whether the path leads to a file that is already open, as `/dev/stdout` does.
pub fn is_descriptor(path: &Path) -> bool {
    names_descriptor(&follow_links(path))
}

fn names_descriptor(path: &Path) -> bool {
    let is_list = |list: PathBuf| {
        list == Path::new("/dev/fd") || (list.starts_with("/proc") && list.ends_with("fd"))
    };
    directory(path).canonicalize().is_ok_and(is_list)
}

/// Unlike `canonicalize`, this reaches a target that does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    // A loop of links must end here, and will then fail to open.
    for _ in 0..64 {
        match fs::read_link(&path) {
            Ok(link) if !names_descriptor(&path) => path = directory(&path).join(link),
            _ => break,
        }
    }
    path
}

/// The lock is on the directory, since a lock on the file would not outlive a
/// rename. Where it cannot be had, saving without it is better than not saving.
fn lock(directory: &Path) -> Option<File> {
    let directory = File::open(directory).ok()?;
    for _ in 0..1000 {
        match directory.try_lock() {
            Ok(()) => return Some(directory),
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(5)),
            Err(TryLockError::Error(_)) => break,
        }
    }
    None
}
