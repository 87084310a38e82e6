//! Writes a file so that, whatever happens, the old one or the new one is whole.
//!
//! The bytes go to a [`Draft`] beside the target, reach the disk, and are then
//! renamed into place.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::disk;
use super::draft::Draft;
use super::names::directory;

/// Fails with [`ErrorKind::AlreadyExists`] rather than replace anything.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_unlisted(path, bytes)?;
    disk::sync_directory(directory(path))
}

/// Like [`create`], but it does not wait for the folder's list of names to reach the disk.
pub fn create_unlisted(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let mut draft = Draft::new(directory(path), None)?;
    draft.file().write_all(bytes)?;
    disk::sync(draft.file())?;
    // The rename checks again, in case another program got there first.
    match draft.close()?.persist_noclobber(path) {
        // Where no rename can check, an empty file claims the name.
        Err(failed) if disk::is_refusal(&failed.error) => {
            File::create_new(path)?;
            let renamed = failed.path.persist(path);
            renamed.inspect_err(|_| drop(fs::remove_file(path)))?;
        }
        renamed => renamed?,
    }
    Ok(())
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
        let draft = Draft::new(directory(&target), old.as_ref())?;
        Ok(Self::File { draft, target })
    }

    /// Where the bytes go.
    pub fn file(&mut self) -> &mut File {
        match self {
            Self::Stream(stream) => stream,
            Self::File { draft, .. } => draft.file(),
        }
    }

    /// Puts the new file in the place of the old one.
    pub fn finish(self) -> io::Result<()> {
        self.finish_if(|| true).map(drop)
    }

    /// Like [`finish`](Self::finish), if `is_safe` says so at the last moment.
    /// No other `life` can replace the file between that answer and the rename.
    pub fn finish_if(self, is_safe: impl FnOnce() -> bool) -> io::Result<bool> {
        let Self::File { mut draft, target } = self else {
            return Ok(true);
        };
        disk::sync(draft.file())?;
        let lock = lock(directory(&target));
        if !is_safe() {
            return Ok(false);
        }
        draft.close()?.persist(&target)?;
        drop(lock);
        disk::sync_directory(directory(&target))?;
        Ok(true)
    }
}

/// Whether this is a pipe, a device, or a file that is already open, as `/dev/stdout` is.
pub fn is_stream(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|it| !it.is_file() && !it.is_dir())
        || names_descriptor(&follow_links(path))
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
pub fn lock(directory: &Path) -> Option<File> {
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
