//! Runs a program on one board, in a scratch folder, within limits. It is not a sandbox.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant, SystemTime};

use super::cases::STEPS;

pub const TIME_LIMIT: Duration = Duration::from_secs(10);
/// For its output and its files together. A right program writes about 100 KB.
pub const OUTPUT_LIMIT: u64 = 4 << 20;

/// In an argument, this stands for the board file's name.
const PLACEHOLDER: &str = "{}";

pub struct Program {
    /// The program, and then its arguments.
    pub words: Vec<OsString>,
    /// The file that it always reads, if it takes no name.
    pub input: Option<PathBuf>,
}

pub struct Run {
    pub ending: Ending,
    /// Whether it read far enough for `n` to be typed.
    pub read_keys: bool,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// The name and the contents of each file that it wrote.
    pub files: Vec<(OsString, Vec<u8>)>,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

impl Program {
    /// It is cut short, as if out of time, once `is_interrupted`.
    pub fn run(&self, board_file: &[u8], is_interrupted: impl Fn() -> bool) -> io::Result<Run> {
        let scratch = tempfile::tempdir()?;
        let [work, stdout, stderr] = ["work", "out", "err"].map(|name| scratch.path().join(name));
        let board_path = work.join(self.board_name());
        fs::create_dir_all(board_path.parent().unwrap_or(&work))?;
        fs::write(&board_path, board_file)?;
        // A save over this file then shows, even if it has the same bytes.
        let long_ago = SystemTime::now() - Duration::from_secs(3600);
        let board = File::options().write(true).open(&board_path);
        board?.set_modified(long_ago)?;
        let untouched = board_path.metadata()?.modified()?;

        let mut keyboard = Keyboard::new(self.lines_to_type())?;
        let mut command = self.command();
        command
            .current_dir(&work)
            .stdin(keyboard.unread.try_clone()?);
        command.stdout(File::create(&stdout)?);
        command.stderr(File::create(&stderr)?);
        let mut family = Family::start(command)?;
        let started = Instant::now();
        let ending = loop {
            let exited = family.0.try_wait()?;
            let files = files_in(scratch.path());
            let written: u64 = files.iter().map(|(_, facts)| facts.len()).sum();
            match exited {
                _ if written > OUTPUT_LIMIT => break Ending::TooMuchOutput,
                Some(status) => break Ending::Exited(status),
                None if started.elapsed() > TIME_LIMIT || is_interrupted() => {
                    break Ending::OutOfTime;
                }
                None => keyboard.type_on()?,
            }
            std::thread::sleep(Duration::from_millis(5));
        };
        drop(family);

        let mut files = files_in(&work);
        files.retain(|(_, facts)| facts.modified().ok() != Some(untouched));
        let named = |path: &Path| (path.file_name().unwrap_or_default().into(), read(path));
        Ok(Run {
            ending,
            read_keys: keyboard.lines.len() == 0,
            stdout: read(&stdout),
            stderr: read(&stderr),
            files: files.iter().map(|(path, _)| named(path)).collect(),
        })
    }

    fn board_name(&self) -> &Path {
        self.input.as_deref().unwrap_or("board.txt".as_ref())
    }

    fn lines_to_type(&self) -> Vec<String> {
        let has_placeholder = |word: &OsString| word.to_string_lossy().contains(PLACEHOLDER);
        let mut lines = Vec::new();
        if self.input.is_none() && !self.words.iter().any(has_placeholder) {
            lines.push(self.board_name().display().to_string());
        }
        lines.extend((0..STEPS).map(|_| "s".into()));
        lines.push("n".into());
        lines
    }

    /// It runs in another folder, so a word that names a file in this one becomes a full path.
    fn command(&self) -> Command {
        let name = self.board_name();
        let resolved = |word: &OsString| match word.to_str() {
            Some(text) if text.contains(PLACEHOLDER) => {
                text.replace(PLACEHOLDER, &name.to_string_lossy()).into()
            }
            _ if word != name && is_path_here(word.as_ref()) => {
                path::absolute(word).unwrap_or(word.into())
            }
            _ => PathBuf::from(word),
        };
        let mut command = Command::new(resolved(&self.words[0]));
        command.args(self.words[1..].iter().map(resolved));
        command
    }
}

/// A folder needs a dot or a slash, as in `./classes`, or `java` could be taken for one.
fn is_path_here(word: &Path) -> bool {
    word.is_file() || word.is_dir() && word.to_string_lossy().contains(['.', '/', '\\'])
}

/// The plain files, at any depth, in the order of their names.
fn files_in(folder: &Path) -> Vec<(PathBuf, fs::Metadata)> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name();
    let entries = entries.into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file());
    let with_facts = |file: walkdir::DirEntry| Some((file.path().into(), file.metadata().ok()?));
    files.filter_map(with_facts).collect()
}

/// A file that the program has made unreadable counts as empty.
fn read(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(OUTPUT_LIMIT).read_to_end(&mut bytes));
    bytes
}

/// Types a line only when the one before has been read, as a person would.
/// Many programs throw away whatever is typed ahead.
struct Keyboard {
    lines: std::vec::IntoIter<String>,
    unread: PipeReader,
    /// `None` once the input has ended.
    keys: Option<PipeWriter>,
}

impl Keyboard {
    fn new(lines: Vec<String>) -> io::Result<Self> {
        let (unread, keys) = io::pipe()?;
        Ok(Self {
            lines: lines.into_iter(),
            unread,
            keys: Some(keys),
        })
    }

    fn type_on(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        if rustix::io::ioctl_fionread(&self.unread)? > 0 {
            return Ok(());
        }
        match (self.lines.next(), &mut self.keys) {
            (Some(line), Some(keys)) => keys.write_all((line + "\n").as_bytes())?,
            _ => self.keys = None,
        }
        Ok(())
    }
}

/// The program and, on Unix, whatever it starts. All are killed when this is dropped.
struct Family(Child);

impl Family {
    fn start(mut command: Command) -> io::Result<Self> {
        // A session of its own is a process group too, and has no way to our terminal.
        #[cfg(unix)]
        // SAFETY: `setsid` is one system call, which is allowed between fork and exec.
        unsafe {
            use std::os::unix::process::CommandExt;
            command.pre_exec(|| Ok(rustix::process::setsid().map(drop)?));
        }
        command.spawn().map(Self)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
