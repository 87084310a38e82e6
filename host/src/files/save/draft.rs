//! A new file that has no name until it is complete.
//!
//! The system frees such a file when the program ends. So Ctrl-C, or even a
//! kill, leaves nothing behind, and no signal needs a handler.

use std::fs::{File, Metadata, OpenOptions};
use std::io::{self, Seek};
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use super::disk;

pub struct Draft {
    pub file: File,
    directory: PathBuf,
    /// The owner and permissions of the file that this will replace.
    old: Option<Box<Metadata>>,
}

impl Draft {
    pub fn new(directory: &Path, old: Option<Metadata>) -> io::Result<Self> {
        let options = options(old.as_ref());
        let file = match create_nameless(directory, options.clone()) {
            Ok(file) => file,
            Err(_) => create_temporary(directory, options)?.into_file(),
        };
        Ok(Self {
            file,
            directory: directory.into(),
            old: old.map(Box::new),
        })
    }

    /// Puts the contents on the disk under a temporary name, ready to rename.
    pub fn named(mut self) -> io::Result<TempPath> {
        // The slow part comes first, while a kill would still leave nothing.
        disk::sync(&self.file)?;
        let (file, path) = match temporary(&self.directory, |path| link(&self.file, path)) {
            Ok(link) => (self.file, link.into_temp_path()),
            Err(_) => {
                let mut copy = create_temporary(&self.directory, options(self.old.as_deref()))?;
                self.file.rewind()?;
                io::copy(&mut self.file, copy.as_file_mut())?;
                copy.into_parts()
            }
        };
        if let Some(old) = self.old {
            copy_owner_and_permissions(&old, &file)?;
        }
        disk::sync(&file)?;
        Ok(path)
    }
}

/// A new file is no more public than the old one, even where `chmod` is refused.
#[cfg_attr(not(unix), expect(unused_variables))]
fn options(old: Option<&Metadata>) -> OpenOptions {
    let mut options = OpenOptions::new();
    options.read(true).write(true);
    #[cfg(unix)]
    options.mode(old.map_or(0o666, |old| old.mode() & 0o777));
    options
}

fn copy_owner_and_permissions(old: &Metadata, new: &File) -> io::Result<()> {
    #[cfg(unix)]
    {
        // Only root may give a file away, and the save matters more.
        let _ = fchown(new, None, Some(old.gid()));
        let _ = fchown(new, Some(old.uid()), None);
    }
    disk::unless_refused(new.set_permissions(old.permissions()))
}

/// With `make_in`, an error does not name a file that the user never asked for.
fn temporary<T>(
    directory: &Path,
    make: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new()
        .prefix(".life-")
        .make_in(directory, make)
}

fn create_temporary(directory: &Path, mut options: OpenOptions) -> io::Result<NamedTempFile> {
    temporary(directory, |path| options.create_new(true).open(path))
}

/// Linux can give a name to a file that had none, which saves a copy.
#[cfg(target_os = "linux")]
fn create_nameless(directory: &Path, mut options: OpenOptions) -> io::Result<File> {
    let nameless = rustix::fs::OFlags::TMPFILE.bits().cast_signed();
    options.custom_flags(nameless).open(directory)
}

#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, linkat};
    use std::os::fd::AsRawFd;
    let open_file = format!("/proc/self/fd/{}", file.as_raw_fd());
    Ok(linkat(CWD, open_file, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn create_nameless(_: &Path, _: OpenOptions) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
