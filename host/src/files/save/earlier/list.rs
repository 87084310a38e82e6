//! Finds the entries. Only `life earlier` does: a game never reads the whole folder.

use std::fs::{self, DirEntry};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::SystemTime;

use super::Folder;
use crate::files::save::Failure;

/// Each entry's time and path. A folder that is not there has none.
pub fn newest_first() -> Result<Vec<(SystemTime, PathBuf)>, Failure> {
    let mut entries = Vec::new();
    let mut failure = None;
    for folder in Folder::all().filter(|folder| folder.check().is_ok()) {
        match fs::read_dir(&folder.path) {
            Ok(files) => entries.extend(files.flatten().filter_map(dated)),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => failure = Some(Failure::new(&folder.path, error)),
        }
    }
    entries.sort_unstable_by(|one, other| other.cmp(one));
    // A folder that cannot be read must not hide the one that served in its place.
    match failure {
        Some(failure) if entries.is_empty() => Err(failure),
        _ => Ok(entries),
    }
}

/// A hidden file is no entry: it may be a draft.
fn dated(file: DirEntry) -> Option<(SystemTime, PathBuf)> {
    if file.file_name().as_encoded_bytes().starts_with(b".") {
        return None;
    }
    let metadata = file.metadata().ok().filter(fs::Metadata::is_file)?;
    Some((metadata.modified().ok()?, file.path()))
}
