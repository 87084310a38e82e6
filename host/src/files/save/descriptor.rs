//! Writes to `/dev/fd/N`, which is where `/dev/stdout` and its kind lead.
//!
//! On Linux, opening that path gives a second position in the same file. The
//! shell's position would stay behind, and its next write would land on ours.
//! A copy of the descriptor shares the position.

use std::fs::{File, OpenOptions};
use std::io;
use std::os::fd::{BorrowedFd, RawFd};
use std::path::Path;

use rustix::io::{Errno, FdFlags, fcntl_getfd};

use super::names::{directory, is_same_file};

pub fn open(path: &Path) -> io::Result<File> {
    let lists = ["/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"];
    let is_ours = lists
        .iter()
        .any(|list| is_same_file(directory(path), list.as_ref()));
    let number = path
        .file_name()
        .and_then(|name| name.to_str()?.parse::<RawFd>().ok());
    let Some(number @ 0..) = number.filter(|_| is_ours) else {
        return OpenOptions::new().append(true).open(path);
    };

    path.symlink_metadata()?;
    // SAFETY: it is open, since it is listed. Only one that was inherited is
    // copied, and nothing in this program closes those.
    let descriptor = unsafe { BorrowedFd::borrow_raw(number) };
    // All that this program opens for itself has this flag.
    if fcntl_getfd(descriptor)?.contains(FdFlags::CLOEXEC) {
        return Err(Errno::BADF.into());
    }
    descriptor.try_clone_to_owned().map(File::from)
}
