//! Runs `life` in a real pseudo-terminal, and reads its screen with an emulator.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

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

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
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
        for (name, value) in variables {
            command.env(name, value);
        }
        Self {
            first_settings: format!("{:?}", pair.master.get_termios().unwrap()),
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            output: chunks(pair.master.try_clone_reader().unwrap()),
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

    /// Leaves the program's output to pile up, after the next piece of it.
    pub fn stop_reading(&mut self) {
        self.output = mpsc::channel().1;
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(&mut self) {
        self.stop_reading();
        // The reader lets go of the terminal when it has read something.
        self.signal("WINCH");
        self.keyboard = Box::new(std::io::sink());
        self.master = native_pty_system()
            .openpty(PtySize::default())
            .unwrap()
            .master;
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
