//! A file that is being written, out of sight beside the one that it is to become.

use std::fs::{File, Metadata, OpenOptions};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use super::disk;

/// Dropping it removes it.
pub enum Draft {
    /// With no name, it is gone even after `kill -9`. Most of Linux's file systems allow that.
    #[cfg(target_os = "linux")]
    Nameless {
        file: File,
        folder: PathBuf,
    },
    Hidden(NamedTempFile),
}

impl Draft {
    /// It has the owner and the permissions of the `old` file.
    pub fn new(folder: &Path, old: Option<&Metadata>) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        {
            let flag = rustix::fs::OFlags::TMPFILE.bits().cast_signed();
            if let Ok(file) = options(old).custom_flags(flag).open(folder) {
                take_after(old, &file)?;
                let folder = folder.into();
                return Ok(Self::Nameless { file, folder });
            }
        }
        hidden(folder, old).map(Self::Hidden)
    }

    pub fn file(&mut self) -> &mut File {
        match self {
            #[cfg(target_os = "linux")]
            Self::Nameless { file, .. } => file,
            Self::Hidden(file) => file.as_file_mut(),
        }
    }

    /// What must be removed if the program ends without dropping it.
    pub fn path(&self) -> Option<PathBuf> {
        match self {
            #[cfg(target_os = "linux")]
            Self::Nameless { .. } => None,
            Self::Hidden(file) => Some(file.path().into()),
        }
    }

    /// Closes it under a hidden name, from which it can be renamed.
    pub fn close(self) -> io::Result<TempPath> {
        match self {
            #[cfg(target_os = "linux")]
            Self::Nameless { file, folder } => give_name(file, &folder),
            Self::Hidden(file) => Ok(file.into_temp_path()),
        }
    }
}

fn options(old: Option<&Metadata>) -> OpenOptions {
    let mut options = OpenOptions::new();
    options.read(true).write(true);
    // It is no more public than the old one, even where `chmod` is refused.
    #[cfg(unix)]
    options.mode(old.map_or(0o666, |old| old.mode() & 0o777));
    #[cfg(not(unix))]
    let _ = old;
    options
}

fn take_after(old: Option<&Metadata>, file: &File) -> io::Result<()> {
    let Some(old) = old else {
        return Ok(());
    };
    #[cfg(unix)]
    {
        // Only root may give a file away, and the save matters more.
        let _ = fchown(file, None, Some(old.gid()));
        let _ = fchown(file, Some(old.uid()), None);
    }
    disk::unless_refused(file.set_permissions(old.permissions()))
}

/// Calls `make` with a hidden name that is free. With `make_in`, an error does not name
/// a file that the user never asked for.
fn with_hidden_name<F>(
    folder: &Path,
    make: impl FnMut(&Path) -> io::Result<F>,
) -> io::Result<NamedTempFile<F>> {
    (tempfile::Builder::new().prefix(".life-")).make_in(folder, make)
}

fn hidden(folder: &Path, old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let draft = with_hidden_name(folder, |path| options(old).create_new(true).open(path))?;
    take_after(old, draft.as_file())?;
    Ok(draft)
}

#[cfg(target_os = "linux")]
fn give_name(mut file: File, folder: &Path) -> io::Result<TempPath> {
    use rustix::fs::{AtFlags, CWD, linkat};
    use std::{io::Seek, os::fd::AsRawFd};

    let own = format!("/proc/self/fd/{}", file.as_raw_fd());
    let link = |path: &Path| Ok(linkat(CWD, &own, CWD, path, AtFlags::SYMLINK_FOLLOW)?);
    if let Ok(linked) = with_hidden_name(folder, link) {
        return Ok(linked.into_temp_path());
    }
    // Links are refused, or there is no `/proc`.
    let mut copy = hidden(folder, Some(&file.metadata()?))?;
    file.rewind()?;
    io::copy(&mut file, copy.as_file_mut())?;
    disk::sync(copy.as_file())?;
    Ok(copy.into_temp_path())
}
