//! Runs `life` in a real pseudo-terminal, and reads its screen with an emulator.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::BorrowedFd;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Pid, Signal, kill_process};

use super::{Folder, LIFE, PATIENCE};

/// Sends on whatever `source` gives, until it ends or nobody listens.
pub fn chunks(mut source: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = source.read(&mut buffer) {
            if sender.send(buffer[..count].to_vec()).is_err() {
                break;
            }
        }
    });
    receiver
}

/// What a terminal shows. It ends, and lets go of the terminal, when the cord is dropped.
struct Display {
    terminal: File,
    cord: PipeReader,
}

impl Read for Display {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut both = [
            PollFd::new(&self.cord, PollFlags::IN),
            PollFd::new(&self.terminal, PollFlags::IN),
        ];
        rustix::io::retry_on_intr(|| poll(&mut both, None))?;
        match both[0].revents().is_empty() {
            true => self.terminal.read(buffer),
            false => Ok(0),
        }
    }
}

/// The crate's own writer types Enter and Ctrl-D when it is dropped, as no closed window does.
fn file_of(master: &dyn MasterPty) -> File {
    // SAFETY: the master keeps its descriptor open while it is borrowed here.
    let descriptor = unsafe { BorrowedFd::borrow_raw(master.as_raw_fd().unwrap()) };
    descriptor.try_clone_to_owned().unwrap().into()
}

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: File,
    cord: Option<PipeWriter>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    first_settings: String,
    /// Every byte that has been shown.
    pub received: Vec<u8>,
}

impl Pty {
    /// The terminal is 80×24, and no locale is set.
    pub fn life(folder: &Folder, arguments: &str) -> Self {
        Self::with_env(folder, arguments, &[])
    }

    pub fn with_env(folder: &Folder, arguments: &str, variables: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(LIFE);
        command.args(arguments.split(' '));
        Self::start(command, folder, variables)
    }

    /// Runs a script with job control, in which `$LIFE` is the program.
    pub fn shell(folder: &Folder, script: &str) -> Self {
        let mut command = CommandBuilder::new("bash");
        command.args(["-mc", script]);
        Self::start(command, folder, &[("LIFE", LIFE)])
    }

    fn start(mut command: CommandBuilder, folder: &Folder, variables: &[(&str, &str)]) -> Self {
        let size = PtySize::default();
        let pair = native_pty_system().openpty(size).unwrap();
        command.cwd(folder.path(""));
        for name in [
            "LANGUAGE",
            "LC_ALL",
            "LC_MESSAGES",
            "LC_CTYPE",
            "LANG",
            "NO_COLOR",
        ] {
            command.env_remove(name);
        }
        for (name, value) in folder.variables() {
            command.env(name, value);
        }
        for (name, value) in variables {
            command.env(name, value);
        }
        let (cord, other_end) = io::pipe().unwrap();
        let terminal = file_of(&*pair.master);
        Self {
            first_settings: format!("{:?}", pair.master.get_termios().unwrap()),
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: file_of(&*pair.master),
            cord: Some(other_end),
            output: chunks(Display { terminal, cord }),
            emulator: vt100::Parser::new(
                size.rows.try_into().unwrap(),
                size.cols.try_into().unwrap(),
                0,
            ),
            master: pair.master,
            received: Vec::new(),
        }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Pastes as a terminal does: with marks only if the program asked for them.
    pub fn paste(&mut self, text: &str) {
        let text = text.replace('\n', "\r");
        match self.emulator.screen().bracketed_paste() {
            true => self.press(&format!("\x1b[200~{text}\x1b[201~")),
            false => self.press(&text),
        }
    }

    /// Leaves the program's output to pile up.
    pub fn stop_reading(&mut self) {
        self.cord = None;
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(&mut self) {
        self.stop_reading();
        self.master = native_pty_system()
            .openpty(PtySize::default())
            .unwrap()
            .master;
        self.keyboard = file_of(&*self.master);
    }

    pub fn resize(&mut self, rows: u16, cols: u16) {
        self.emulator
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
    }

    pub fn signal(&self, name: &str) {
        let id = self.child.process_id().unwrap();
        assert!(
            Command::new("sh")
                .arg("-c")
                .arg(format!("kill -{name} {id}"))
                .status()
                .unwrap()
                .success()
        );
    }

    /// As `kill -9` does, and at once. A program that has just ended is no error.
    pub fn kill(&mut self) {
        let id = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        let _ = kill_process(id, Signal::KILL);
        self.child.wait().unwrap();
    }

    pub fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    fn show(&mut self, bytes: &[u8]) {
        self.emulator.process(bytes);
        self.received.extend(bytes);
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        let start = Instant::now();
        while !self.screen().contains(text) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) if start.elapsed() < PATIENCE => self.show(&bytes),
                _ => panic!("no {text:?} on the screen:\n{}", self.screen()),
            }
        }
    }

    /// Waits for `text` among the bytes from `start` on, and returns those.
    #[track_caller]
    pub fn read_until(&mut self, start: usize, text: &str) -> String {
        loop {
            let received = String::from_utf8_lossy(&self.received[start..]).into_owned();
            if received.contains(text) {
                return received;
            }
            let bytes = self.output.recv_timeout(PATIENCE).expect(&received);
            self.show(&bytes);
        }
    }

    /// Waits for the end, checks that the terminal is as it was, and returns the status.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.show(&bytes),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("still running:\n{}", self.screen()),
            }
        }
        self.assert_restored();
        self.child.wait().unwrap().exit_code()
    }

    /// Waits for the end, with no need of the screen.
    #[track_caller]
    pub fn status(&mut self) -> u32 {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.exit_code();
            }
            thread::sleep(Duration::from_millis(5));
        }
        panic!("still running");
    }

    pub fn has_first_settings(&self) -> bool {
        format!("{:?}", self.master.get_termios().unwrap()) == self.first_settings
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.emulator.screen();
        assert!(!screen.bracketed_paste());
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(self.has_first_settings());
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
