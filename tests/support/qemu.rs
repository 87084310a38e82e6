//! Builds the firmware, boots it in QEMU and types at its UART.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::pty::chunks;
use super::{Finished, Folder, PATIENCE, finish, repository};

pub const PROMPT: &str = "or help.\r\n";

const TARGET: &str = "thumbv6m-none-eabi";

fn script(name: &str) -> Command {
    Command::new(repository().join("life-nostd/firmware").join(name))
}

/// The v1 image, as `build.sh` ships it.
pub fn image() -> &'static Path {
    static IMAGE: OnceLock<PathBuf> = OnceLock::new();
    IMAGE.get_or_init(|| {
        let built = finish(script("build.sh").current_dir("/"), "");
        assert_eq!(built.status, Some(0), "{}", built.stderr);
        built.stdout.lines().last().unwrap().into()
    })
}

/// Builds one of the firmware's examples, and gives the path that it would have.
pub fn build_example(name: &str, features: &str) -> (Finished, PathBuf) {
    let path = image().with_file_name("examples").join(name);
    let arguments = [
        TARGET,
        "build",
        "--release",
        "--example",
        name,
        "--features",
        features,
    ];
    (finish(script("cross.sh").args(arguments), ""), path)
}

pub struct Qemu {
    child: Child,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
    monitor: BufReader<UnixStream>,
    pub folder: Folder,
}

impl Qemu {
    /// Boots the firmware, and waits for its first prompt.
    pub fn firmware() -> Self {
        let mut qemu = Self::boot(image());
        qemu.read_until(PROMPT);
        qemu
    }

    pub fn boot(image: &Path) -> Self {
        let folder = Folder::new();
        let listener = UnixListener::bind(folder.path("qmp")).unwrap();
        let arguments = "-M microbit -display none -monitor none -serial stdio -icount shift=0 -qmp unix:qmp -kernel";
        let mut command = folder.command("qemu-system-arm", arguments);
        command
            .arg(image)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.spawn().expect("qemu-system-arm is installed");

        listener.set_nonblocking(true).unwrap();
        let stream = loop {
            assert_eq!(child.try_wait().unwrap(), None, "QEMU did not start");
            match listener.accept() {
                Ok((stream, _)) => break stream,
                Err(_) => thread::sleep(Duration::from_millis(5)),
            }
        };
        stream.set_nonblocking(false).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let output = chunks(child.stdout.take().unwrap());
        let mut qemu = Self {
            child,
            output,
            unread: Vec::new(),
            monitor: BufReader::new(stream),
            folder,
        };
        qemu.control("qmp_capabilities", json!({}));
        qemu
    }

    /// Sends a command to QEMU itself.
    pub fn control(&mut self, command: &str, arguments: Value) -> Value {
        let request = json!({ "execute": command, "arguments": arguments }).to_string();
        self.monitor
            .get_mut()
            .write_all(request.as_bytes())
            .unwrap();
        loop {
            let mut line = String::new();
            self.monitor.read_line(&mut line).unwrap();
            let reply: Value = serde_json::from_str(&line).unwrap();
            assert!(reply.get("error").is_none(), "{reply}");
            if let Some(result) = reply.get("return") {
                return result.clone();
            }
        }
    }

    /// Waits until the CPU sleeps, and returns the instructions run since power-on.
    pub fn instructions_when_idle(&mut self) -> u64 {
        let (start, mut last) = (Instant::now(), None);
        loop {
            let count = self.control("query-replay", json!({}))["icount"]
                .as_u64()
                .unwrap();
            if last.replace(count) == Some(count) {
                return count;
            }
            assert!(start.elapsed() < PATIENCE, "the CPU never sleeps");
            thread::sleep(Duration::from_millis(100));
        }
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(bytes.as_ref())
            .unwrap();
    }

    /// What the UART sends, up to and including `text`, with LF for CRLF.
    #[track_caller]
    pub fn read_until(&mut self, text: &str) -> String {
        let start = Instant::now();
        loop {
            let seen = String::from_utf8_lossy(&self.unread).into_owned();
            if let Some(at) = self
                .unread
                .windows(text.len())
                .position(|part| part == text.as_bytes())
            {
                self.unread.drain(..at + text.len());
                return seen[..at + text.len()].replace("\r\n", "\n");
            }
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) if start.elapsed() < PATIENCE => self.unread.extend(bytes),
                _ => panic!("no {text:?} in:\n{seen}"),
            }
            self.unread.extend(self.output.try_iter().flatten());
        }
    }

    /// Types a line, and returns all up to the next prompt.
    #[track_caller]
    pub fn ask(&mut self, line: &str) -> String {
        self.send(format!("{line}\r"));
        self.read_until(PROMPT)
    }

    #[track_caller]
    pub fn paste(&mut self, file: &str) -> String {
        self.ask(&format!("load\r{file}\rend"))
    }

    pub fn reset(&mut self) -> String {
        self.control("system_reset", json!({}));
        self.read_until(PROMPT)
    }

    /// From `mem`: the statics, the stack's peak and the stack's size.
    pub fn memory(&mut self) -> [usize; 3] {
        let reply = self.ask("mem");
        let numbers: Vec<_> = reply
            .split_whitespace()
            .filter_map(|word| word.parse().ok())
            .collect();
        numbers.try_into().unwrap()
    }
}

impl Drop for Qemu {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
