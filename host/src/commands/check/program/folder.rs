//! The scratch folder of one run: the program's files, its stdout and its stderr.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

/// For its output and its files together. A right program writes about 100 KB.
pub const OUTPUT_LIMIT: u64 = 4 << 20;

#[derive(Clone)]
pub struct File {
    /// From the program's folder.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

pub struct Folder {
    root: TempDir,
    /// Our files get this date. A save over one then shows, even if it has the same bytes.
    long_ago: SystemTime,
}

impl Folder {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            root: tempfile::tempdir()?,
            long_ago: SystemTime::now() - Duration::from_secs(3600),
        })
    }

    /// Where the program runs.
    pub fn work(&self) -> PathBuf {
        self.root.path().join("work")
    }

    pub fn stdout(&self) -> PathBuf {
        self.root.path().join("out")
    }

    pub fn stderr(&self) -> PathBuf {
        self.root.path().join("err")
    }

    pub fn put(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = self.work().join(name);
        fs::create_dir_all(path.parent().expect("it is inside the folder"))?;
        fs::write(&path, bytes)?;
        let file = fs::File::options().write(true).open(path)?;
        file.set_modified(self.long_ago)
    }

    pub fn is_overfull(&self) -> bool {
        let sizes = files_in(self.root.path()).map(|(_, facts)| facts.len());
        sizes.sum::<u64>() > OUTPUT_LIMIT
    }

    /// The files that the program wrote.
    pub fn written(&self) -> Vec<File> {
        let work = self.work();
        // Some file systems round the date.
        let is_new = |date| date > self.long_ago + Duration::from_secs(60);
        let new = files_in(&work).filter(|(_, facts)| facts.modified().is_ok_and(is_new));
        let file = |path: &Path| {
            Some(File {
                path: path.strip_prefix(&work).ok()?.into(),
                bytes: read(path),
            })
        };
        new.filter_map(|(path, _)| file(&path)).collect()
    }
}

/// The plain files, at any depth, in the order of their names. On Windows, the size
/// in a folder's entry is stale while the file is open, so the file itself is asked.
fn files_in(folder: &Path) -> impl Iterator<Item = (PathBuf, fs::Metadata)> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name();
    let files = entries
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    files.filter_map(|file| Some((file.path().into(), fs::metadata(file.path()).ok()?)))
}

/// Anything but a plain file that can be read counts as empty.
pub fn read(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    if path.is_file() {
        let _ =
            fs::File::open(path).and_then(|file| file.take(OUTPUT_LIMIT).read_to_end(&mut bytes));
    }
    bytes
}
