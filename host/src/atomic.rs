//! Writes a file so that, whatever happens, the old one or the new one is whole.
//!
//! The bytes go to a temporary file beside the target, reach the disk, and are
//! then renamed into place.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Fails with [`ErrorKind::AlreadyExists`] rather than replace anything.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(io::Error::new(
            ErrorKind::AlreadyExists,
            "it already exists",
        ));
    }
    // The rename checks again, in case another program got there first.
    draft(path, bytes, None)?.persist_noclobber(path)?;
    sync_directory(path)
}

/// Creates or replaces the file, following symlinks and keeping its permissions.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening it refuses a read-only file, which a rename would not.
    let old = match OpenOptions::new().append(true).open(path) {
        Ok(file) => Some((file.metadata()?, file)),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = follow_links(path);
    match old {
        // A pipe, a device or /dev/stdout can be written to, but not replaced.
        Some((metadata, mut file)) if !metadata.is_file() || is_descriptor(&target) => {
            file.write_all(bytes)
        }
        old => {
            let metadata = old.map(|(metadata, _)| metadata);
            draft(&target, bytes, metadata)?.persist(&target)?;
            sync_directory(&target)
        }
    }
}

fn is_descriptor(path: &Path) -> bool {
    path.starts_with("/dev/fd") || path.starts_with("/proc/self/fd")
}

/// Unlike `canonicalize`, this reaches a target that does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    // A loop of links has already failed to open; the bound is for a new one.
    for _ in 0..64 {
        match fs::read_link(&path) {
            Ok(link) if !is_descriptor(&path) => path = directory(&path).join(link),
            _ => break,
        }
    }
    path
}

fn directory(path: &Path) -> &Path {
    let parent = path
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

fn draft(target: &Path, bytes: &[u8], old: Option<Metadata>) -> io::Result<NamedTempFile> {
    // Made by hand, so that it has a new file's usual permissions, and so that
    // an error does not name a temporary file that the user never asked for.
    let mut draft = tempfile::Builder::new()
        .prefix(".life-")
        .make_in(directory(target), |path| File::create_new(path))?;
    let file = draft.as_file_mut();
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, and the save matters more.
            let _ = fchown(&*file, None, Some(old.gid()));
            let _ = fchown(&*file, Some(old.uid()), None);
        }
        file.set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(draft)
}

/// Makes the rename itself durable, where a directory can be synced at all.
fn sync_directory(target: &Path) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(directory(target)).and_then(|directory| directory.sync_all()) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => {
            Ok(())
        }
        result => result,
    }
}
