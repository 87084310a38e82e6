//! Ways to run the programs, shared by the tests and the benchmarks.

// Each of those uses a different part.
#![allow(dead_code)]

#[cfg(unix)]
pub mod avr;
#[cfg(unix)]
pub mod cable;
#[cfg(unix)]
pub mod chips;
#[cfg(unix)]
pub mod pico;
#[cfg(unix)]
pub mod pty;
#[cfg(unix)]
pub mod qemu;
#[cfg(unix)]
pub mod release;
pub mod table;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

pub const LIFE: &str = env!("CARGO_BIN_EXE_life");

/// How long to wait for anything before calling it a hang.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub const EXAMPLE: &str = "7 6\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 1 0 0 0 0\n\
                           0 1 1 0 0 0\n0 1 1 0 0 0\n0 0 0 1 0 0\n0 0 0 0 0 0\n";

pub const EXAMPLE_STEPPED: &str = "7 6\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 1 1 0 0 0\n\
                                   1 0 0 0 0 0\n0 1 0 1 0 0\n0 0 1 0 0 0\n0 0 0 0 0 0\n";

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[derive(Debug)]
pub struct Finished {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Finished {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = (command.spawn()).unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // The program is free to stop reading.
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    Finished {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The CPU seconds that this thread has used.
#[cfg(unix)]
pub fn thread_cpu_time() -> f64 {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime);
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}

/// A temporary directory to work in, with the example in `board.txt`.
pub struct Folder {
    work: tempfile::TempDir,
    /// In the place of the user's data folder and the temporary one.
    system: tempfile::TempDir,
}

impl Folder {
    pub fn new() -> Self {
        let folder = Self {
            work: tempfile::tempdir().unwrap(),
            system: tempfile::tempdir().unwrap(),
        };
        folder.write("board.txt", EXAMPLE);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.work.path().join(name)
    }

    /// It is not made until a program needs it.
    pub fn data_folder(&self) -> PathBuf {
        self.system.path().join("data")
    }

    /// What keeps a program away from the real earlier games, on Unix and on Windows.
    pub fn variables(&self) -> [(&str, PathBuf); 4] {
        [
            ("XDG_DATA_HOME", self.data_folder()),
            ("APPDATA", self.data_folder()),
            ("TMPDIR", self.system.path().into()),
            ("TMP", self.system.path().into()),
        ]
    }

    /// The files among the earlier games, in no order.
    pub fn earlier_paths(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.data_folder().join("life/earlier"));
        let files = files.into_iter().flatten().map(Result::unwrap);
        let is_draft = |file: &fs::DirEntry| file.file_name().to_str().unwrap().starts_with('.');
        Vec::from_iter(files.filter(|it| !is_draft(it)).map(|it| it.path()))
    }

    /// Each of those as a board file, in alphabetical order.
    pub fn earlier(&self) -> Vec<String> {
        let as_board = |path| {
            let mut command = self.command(LIFE, "run -g 0 --format board");
            finish(command.arg(path), "").stdout
        };
        let mut boards = Vec::from_iter(self.earlier_paths().into_iter().map(as_board));
        boards.sort();
        boards
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("")).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// `arguments` is split at spaces.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split(' ').filter(|word| !word.is_empty()))
            .envs(self.variables())
            .current_dir(self.path(""));
        command
    }

    pub fn life(&self, arguments: &str, input: impl AsRef<[u8]>) -> Finished {
        finish(&mut self.command(LIFE, arguments), input)
    }

    /// The output of a command that must succeed.
    pub fn output(&self, arguments: &str) -> String {
        let finished = self.life(arguments, "");
        assert_eq!(finished.status, Some(0), "life {arguments}: {finished:?}");
        finished.stdout
    }

    /// Runs a shell script in which `life` is the program under test.
    pub fn shell(&self, script: &str) -> Finished {
        let script = format!("life() {{ \"$LIFE\" \"$@\"; }}; {script}");
        finish(self.command("bash", "-c").arg(script).env("LIFE", LIFE), "")
    }

    /// The output of a shell command that must succeed, and its CPU seconds.
    pub fn cpu_time(&self, command: &str) -> (String, f64) {
        let finished = self.shell(&format!("LC_ALL=C TIMEFORMAT='%U %S'; time {command}"));
        assert_eq!(finished.status, Some(0), "{finished:?}");
        let times = finished.stderr.lines().last().unwrap().split(' ');
        let seconds = times.map(|time| time.parse::<f64>().unwrap()).sum();
        (finished.stdout, seconds)
    }
}
