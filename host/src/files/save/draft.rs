//! A new file that has no name until it is complete.
//!
//! The system frees such a file when the program ends. So Ctrl-C, or even a
//! kill, leaves nothing behind, and no signal needs a handler.

use std::fs::{File, Metadata, OpenOptions};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

pub struct Draft {
    pub file: File,
    directory: PathBuf,
    /// The owner and permissions of the file that this will replace.
    old: Option<Box<Metadata>>,
}

impl Draft {
    pub fn new(directory: &Path, old: Option<Metadata>) -> io::Result<Self> {
        let file = match nameless::create(directory) {
            Ok(file) => file,
            Err(_) => temporary(directory, create_new)?.into_file(),
        };
        Ok(Self {
            file,
            directory: directory.into(),
            old: old.map(Box::new),
        })
    }

    /// Gives the contents a temporary name, ready to rename. They are on the disk.
    pub fn named(mut self) -> io::Result<TempPath> {
        self.copy_owner_and_permissions(&self.file)?;
        if let Ok(link) = temporary(&self.directory, |path| nameless::link(&self.file, path)) {
            self.file.sync_all()?;
            return Ok(link.into_temp_path());
        }
        let mut copy = temporary(&self.directory, create_new)?;
        self.copy_owner_and_permissions(copy.as_file())?;
        self.file.rewind()?;
        io::copy(&mut self.file, copy.as_file_mut())?;
        copy.as_file().sync_all()?;
        Ok(copy.into_temp_path())
    }

    fn copy_owner_and_permissions(&self, file: &File) -> io::Result<()> {
        let Some(old) = &self.old else { return Ok(()) };
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, and the save matters more.
            let _ = fchown(file, None, Some(old.gid()));
            let _ = fchown(file, Some(old.uid()), None);
        }
        file.set_permissions(old.permissions())
    }
}

/// The file is made by `make`, so that it has a new file's usual permissions, and
/// so that an error does not name a file that the user never asked for.
fn temporary<T>(
    directory: &Path,
    make: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new()
        .prefix(".life-")
        .make_in(directory, make)
}

fn create_new(path: &Path) -> io::Result<File> {
    OpenOptions::new()
        .read(true)
        .write(true)
        .create_new(true)
        .open(path)
}

/// Linux can give a name to a file that had none, which saves a copy.
#[cfg(target_os = "linux")]
mod nameless {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    use super::{File, Path, io};

    pub fn create(directory: &Path) -> io::Result<File> {
        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
        Ok(open(directory, flags, Mode::from_raw_mode(0o666))?.into())
    }

    pub fn link(file: &File, name: &Path) -> io::Result<()> {
        let open_file = format!("/proc/self/fd/{}", file.as_raw_fd());
        Ok(linkat(CWD, open_file, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod nameless {
    use super::{File, Path, io};

    pub fn create(_: &Path) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::Write;

    use super::*;

    #[test]
    fn a_file_that_cannot_be_linked_is_copied() {
        let folder = tempfile::tempdir().unwrap();
        let mut draft = Draft::new(folder.path(), None).unwrap();
        draft.file = temporary(folder.path(), create_new).unwrap().into_file();
        draft.file.write_all(b"whole").unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
        assert_eq!(fs::read(draft.named().unwrap()).unwrap(), b"whole");
    }
}
