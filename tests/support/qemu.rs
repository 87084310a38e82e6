//! Builds the firmware, boots it in QEMU and types at its UART.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::Receiver;
use std::sync::{LockResult, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::pty::chunks;
use super::{Finished, Folder, PATIENCE, finish, repository};

pub const PROMPT: &str = "or help.\r\n";
pub const PORTUGUESE_PROMPT: &str = "ou ajuda.\r\n";
pub const TINY_PROMPT: &str = "or load.\r\n";

pub const RAM_START: usize = 0x2000_0000;

/// Builds share files, so they take turns.
pub fn turn() -> LockResult<MutexGuard<'static, ()>> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock()
}

/// Runs one of the firmware's scripts.
pub fn script(name: &str, arguments: &str, variables: &[(&str, &str)]) -> Finished {
    let _turn = turn();
    let mut command = Command::new(repository().join("life-nostd/firmware").join(name));
    command.args(arguments.split_whitespace()).current_dir("/");
    finish(command.envs(variables.iter().copied()), "")
}

/// The ELF that `build.sh` makes with these arguments.
pub fn image(arguments: &str) -> PathBuf {
    image_with(arguments, &[])
}

pub fn image_with(arguments: &str, variables: &[(&str, &str)]) -> PathBuf {
    let built = script("build.sh", arguments, variables);
    assert_eq!(built.status, Some(0), "{}", built.stderr);
    built.stdout.lines().last().unwrap().into()
}

pub struct Qemu {
    child: Child,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
    monitor: BufReader<UnixStream>,
    /// Reads and drives the chip's pins.
    qtest: BufReader<UnixStream>,
    pub prompt: &'static str,
    pub folder: Folder,
}

impl Qemu {
    /// Boots the full image, and waits for its first prompt.
    pub fn firmware() -> Self {
        Self::ready(&image(""), PROMPT)
    }

    pub fn ready(image: &Path, prompt: &'static str) -> Self {
        let mut qemu = Self::boot(image, prompt, "");
        qemu.read_until(prompt);
        qemu
    }

    /// Boots a rung of the lesson, with the RAM that the first one needs.
    pub fn rung(image: &Path) -> Self {
        let mut qemu = Self::boot(image, "Press s.\r\n", "-global nrf51-soc.sram-size=32768");
        qemu.read_until(qemu.prompt);
        qemu
    }

    /// `more` is further arguments for QEMU.
    pub fn boot(image: &Path, prompt: &'static str, more: &str) -> Self {
        let folder = Folder::new();
        let listeners = ["qmp", "qtest"].map(|name| UnixListener::bind(folder.path(name)).unwrap());
        let arguments = format!(
            "-M microbit -display none -monitor none -serial stdio -accel tcg -icount shift=0 \
             -qmp unix:qmp -qtest unix:qtest -qtest-log none {more} -kernel"
        );
        let mut command = folder.command("qemu-system-arm", &arguments);
        command
            .arg(image)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.spawn().expect("qemu-system-arm is installed");

        let [monitor, qtest] = listeners.map(|listener| accept(&listener, &mut child));
        let output = chunks(child.stdout.take().unwrap());
        let mut qemu = Self {
            child,
            output,
            unread: Vec::new(),
            monitor,
            qtest,
            prompt,
            folder,
        };
        qemu.control("qmp_capabilities", json!({}));
        qemu
    }

    /// Sends a line in QEMU's qtest protocol, and returns what follows its `OK`.
    pub fn qtest(&mut self, line: &str) -> String {
        self.qtest
            .get_mut()
            .write_all(format!("{line}\n").as_bytes())
            .unwrap();
        let mut reply = String::new();
        self.qtest.read_line(&mut reply).unwrap();
        reply.strip_prefix("OK").expect(&reply).trim().into()
    }

    /// Bytes of the chip's RAM or flash.
    pub fn peek(&mut self, address: usize, length: usize) -> Vec<u8> {
        self.control(
            "memsave",
            json!({ "val": address, "size": length, "filename": "peek" }),
        );
        std::fs::read(self.folder.path("peek")).unwrap()
    }

    /// The stack is painted at reset, so the lowest changed word marks its peak.
    pub fn stack_peak(&mut self, size: usize) -> usize {
        let stack = self.peek(RAM_START, size);
        size - 4 * stack
            .chunks(4)
            .take_while(|word| *word == [0xCC; 4])
            .count()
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

    /// The instructions run since power-on.
    pub fn instructions(&mut self) -> u64 {
        self.control("query-replay", json!({}))["icount"]
            .as_u64()
            .unwrap()
    }

    /// The same, once a program that has no timer has gone to sleep.
    pub fn instructions_when_idle(&mut self) -> u64 {
        let start = Instant::now();
        let mut last = None;
        loop {
            let count = self.instructions();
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
        self.read_until(self.prompt)
    }

    #[track_caller]
    pub fn paste(&mut self, file: &str) -> String {
        self.send(format!("load\r{file}\x04"));
        self.read_until(self.prompt)
    }

    pub fn reset(&mut self) -> String {
        self.control("system_reset", json!({}));
        self.read_until(self.prompt)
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

fn accept(listener: &UnixListener, child: &mut Child) -> BufReader<UnixStream> {
    listener.set_nonblocking(true).unwrap();
    loop {
        assert_eq!(child.try_wait().unwrap(), None, "QEMU did not start");
        if let Ok((stream, _)) = listener.accept() {
            stream.set_nonblocking(false).unwrap();
            stream.set_read_timeout(Some(PATIENCE)).unwrap();
            return BufReader::new(stream);
        }
        thread::sleep(Duration::from_millis(5));
    }
}

impl Drop for Qemu {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
