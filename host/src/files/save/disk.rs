//! Asks a file system for what not all of them can do.
//!
//! Network shares and the folders that a virtual machine shares may have no sync,
//! no hard links or no permissions. A save does without those. Any other error is real.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Waits until the file is on the disk.
pub fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // On macOS that was a full sync, which SMB refuses. It takes a plain one.
    #[cfg(unix)]
    let synced = match synced {
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        synced => synced,
    };
    match synced {
        // "Permission denied" is real here: a server may check a write this late.
        Err(error) if is_unsupported(&error) => Ok(()),
        synced => synced,
    }
}

/// Waits until a rename in this folder is on the disk.
pub fn sync_directory(directory: &Path) -> io::Result<()> {
    unless_refused(File::open(directory).and_then(|directory| sync(&directory)))
}

pub fn unless_refused(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if is_refusal(&error) => Ok(()),
        result => result,
    }
}

/// Whether the file system cannot do what was asked, or will not.
pub fn is_refusal(error: &io::Error) -> bool {
    is_unsupported(error) || error.kind() == ErrorKind::PermissionDenied
}

fn is_unsupported(error: &io::Error) -> bool {
    // These say the same, but have no `ErrorKind`.
    #[cfg(unix)]
    let others = [rustix::io::Errno::NOTSUP, rustix::io::Errno::NOTTY].map(|e| e.raw_os_error());
    #[cfg(not(unix))]
    let others = [1, 50]; // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED
    let is_other = |number| others.contains(&number);
    matches!(
        error.kind(),
        ErrorKind::Unsupported | ErrorKind::InvalidInput
    ) || error.raw_os_error().is_some_and(is_other)
}
