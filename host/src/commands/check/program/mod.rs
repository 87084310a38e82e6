//! Runs a program on one board, in a scratch folder, within limits. It is not a sandbox.

mod folder;
mod keyboard;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use super::dialogue::{Dialogue, PLACEHOLDER, Progress, Script};
use folder::Folder;
pub use folder::{File, OUTPUT_LIMIT};
use keyboard::Keyboard;
use system::Family;

/// How often to ask whether the output so far is enough.
const LOOK_EVERY: Duration = Duration::from_millis(250);

pub struct Program {
    /// The program, and then its arguments.
    pub words: Vec<OsString>,
    /// The file that it always reads, if it takes no name.
    pub input: Option<PathBuf>,
    /// The file that it writes its frames to, in place of stdout.
    pub output: Option<PathBuf>,
    /// What to type, in place of `s` and `n`.
    pub typed: Vec<String>,
    pub time_limit: Duration,
}

/// What a run starts with.
pub struct Setup<'a> {
    pub board: &'a File,
    /// What an earlier run has left in the folder.
    pub other_files: &'a [File],
    pub script: Script,
    /// Whether the program may be stopped, with this output.
    pub is_enough: Option<OutputTest<'a>>,
}

type OutputTest<'a> = &'a dyn Fn(&[u8]) -> bool;

pub struct Run {
    pub ending: Ending,
    pub script: Script,
    pub lines_read: usize,
    pub output: Vec<u8>,
    pub stderr: Vec<u8>,
    /// Those that it wrote.
    pub files: Vec<File>,
}

pub enum Ending {
    /// With its code.
    Exited(i32),
    /// With the name of the signal, or of the exception.
    Crashed(String),
    /// By something that may have come from outside.
    Killed(String),
    OutOfTime {
        limit: Duration,
        cpu_time: Duration,
    },
    TooMuchOutput,
    ShowedEnough,
}

impl Run {
    pub fn progress(&self) -> Progress {
        self.script.progress(self.lines_read)
    }

    /// Whether it read `n`, and did not go on to read everything else.
    pub fn has_taken_quit(&self) -> bool {
        matches!(self.progress(), Progress::Quit | Progress::Answers)
    }

    /// Whether a program would do just the same with that script.
    pub fn foretells(&self, script: &Script) -> bool {
        let read = &self.script.lines[..self.lines_read];
        self.progress() != Progress::Everything && script.lines.starts_with(read)
    }

    /// Otherwise, the end of its output and of its files may be lost.
    pub fn has_exited(&self) -> bool {
        matches!(self.ending, Ending::Exited(_))
    }

    pub fn is_out_of_time(&self) -> bool {
        matches!(self.ending, Ending::OutOfTime { .. })
    }

    /// Whether a limit ended it.
    pub fn was_stopped(&self) -> bool {
        self.is_out_of_time() || matches!(self.ending, Ending::TooMuchOutput)
    }
}

impl Program {
    /// Whether it plays the assignment's game, with `s` and `n`.
    pub fn takes_keys(&self) -> bool {
        self.typed.is_empty()
    }

    pub fn script(&self, dialogue: &Dialogue, board: &File, steps: u64) -> Script {
        let arguments = self.words.iter().filter_map(|word| word.to_str());
        let mut given = arguments.chain(self.typed.iter().map(String::as_str));
        let has_name = self.input.is_some() || given.any(|text| text.contains(PLACEHOLDER));
        let mut script = dialogue.script(!has_name, &self.typed, steps);
        let name = self.name_of(board).to_string_lossy();
        for line in &mut script.lines {
            *line = line.replace(PLACEHOLDER, &name);
        }
        script
    }

    /// The start of the last file on its command line, which is the script or else the program.
    pub fn code(&self) -> Vec<u8> {
        let file = self.words.iter().map(Path::new).rfind(|it| it.is_file());
        file.map(folder::read).unwrap_or_default()
    }

    pub fn run(&self, setup: Setup, is_interrupted: &dyn Fn() -> bool) -> io::Result<Run> {
        let folder = Folder::new()?;
        for file in setup.other_files {
            folder.put(&file.path, &file.bytes)?;
        }
        let name = self.name_of(setup.board);
        folder.put(name, &setup.board.bytes)?;

        let pipe = io::pipe()?;
        let mut command = self.command(name);
        command.current_dir(folder.work());
        command.stdin(pipe.0.try_clone()?);
        command.stdout(fs::File::create(folder.stdout())?);
        command.stderr(fs::File::create(folder.stderr())?);
        let family = Family::start(command)?;
        let lines = setup.script.lines.clone();
        let keyboard = Keyboard::start(pipe, family.program.id(), lines, setup.script.is_slow);
        let ending = self.watch(family, &folder, &setup, is_interrupted);
        let lines_read = keyboard.finish();

        let ending = ending?;
        Ok(Run {
            output: self.output_in(&folder, matches!(ending, Ending::Exited(_))),
            stderr: folder::read(&folder.stderr()),
            files: folder.written(),
            script: setup.script,
            lines_read,
            ending,
        })
    }

    /// The whole family is dead when this returns.
    fn watch(
        &self,
        mut family: Family,
        folder: &Folder,
        setup: &Setup,
        is_interrupted: &dyn Fn() -> bool,
    ) -> io::Result<Ending> {
        let started = Instant::now();
        let mut last_look = started;
        loop {
            if is_interrupted() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            let status = family.program.try_wait()?;
            if folder.is_overfull() {
                return Ok(Ending::TooMuchOutput);
            }
            if let Some(status) = status {
                return Ok(system::ending(status));
            }
            if started.elapsed() > self.time_limit {
                return Ok(Ending::OutOfTime {
                    limit: self.time_limit,
                    cpu_time: family.cpu_time().unwrap_or_default(),
                });
            }
            if let Some(is_enough) = setup.is_enough
                && last_look.elapsed() > LOOK_EVERY
            {
                if is_enough(&self.output_in(folder, false)) {
                    return Ok(Ending::ShowedEnough);
                }
                last_look = Instant::now();
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Unless the program has finished it, the last line may be half a row, and is left out.
    fn output_in(&self, folder: &Folder, is_finished: bool) -> Vec<u8> {
        let path = match &self.output {
            Some(name) => folder.work().join(name),
            None => folder.stdout(),
        };
        let mut output = system::own_output(folder::read(&path));
        if !is_finished {
            let last_end = output.iter().rposition(|&byte| byte == b'\n');
            output.truncate(last_end.map_or(0, |end| end + 1));
        }
        output
    }

    fn name_of<'a>(&'a self, board: &'a File) -> &'a Path {
        self.input.as_ref().unwrap_or(&board.path)
    }

    /// It runs in another folder, so a word that names a file in this one becomes a full path.
    fn command(&self, name: &Path) -> Command {
        let is_its_own = |word: &Path| word == name || Some(word) == self.output.as_deref();
        let resolved = |word: &OsString| match word.to_str() {
            Some(text) if text.contains(PLACEHOLDER) => {
                text.replace(PLACEHOLDER, &name.to_string_lossy()).into()
            }
            _ if !is_its_own(word.as_ref()) && is_path_here(word.as_ref()) => {
                path::absolute(word).unwrap_or(word.into())
            }
            _ => PathBuf::from(word),
        };
        let mut command = Command::new(resolved(&self.words[0]));
        command.args(self.words[1..].iter().map(resolved));
        // With no terminal, Python may choose an encoding that lacks the program's
        // symbols, and it holds back its frames.
        command.env("PYTHONIOENCODING", "utf-8");
        command.env("PYTHONUNBUFFERED", "1");
        command
    }
}

/// A folder needs a dot or a slash, as in `./classes`, or `java` could be taken for one.
fn is_path_here(word: &Path) -> bool {
    word.is_file() || word.is_dir() && word.to_string_lossy().contains(['.', '/', '\\'])
}
