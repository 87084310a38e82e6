//! Puts a chip behind a pseudo-terminal, on a cable that can lose a byte or be pulled.

use std::io::{ErrorKind, Read, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::OFlags;
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, OptionalActions};

use super::PATIENCE;

/// Ten bits a byte, at 115200 baud.
pub const BYTE_TIME: Duration = Duration::from_nanos(86_806);

/// A chip while it has power.
pub struct Chip {
    uart: UnixStream,
    emulator: Option<Child>,
}

impl Chip {
    /// An emulator whose serial port is its stdin and stdout.
    pub fn emulated(emulator: &mut Command) -> Self {
        let (uart, other_end) = UnixStream::pair().unwrap();
        emulator.stdin(OwnedFd::from(other_end.try_clone().unwrap()));
        emulator.stdout(OwnedFd::from(other_end));
        let emulator = Some(emulator.spawn().expect("the emulator is installed"));
        Self { uart, emulator }
    }

    /// A program on a thread of the test's.
    pub fn running(program: impl FnOnce(UnixStream) + Send + 'static) -> Self {
        let (uart, other_end) = UnixStream::pair().unwrap();
        thread::spawn(move || program(other_end));
        let emulator = None;
        Self { uart, emulator }
    }
}

impl Drop for Chip {
    fn drop(&mut self) {
        let _ = self.uart.shutdown(Shutdown::Both);
        if let Some(emulator) = &mut self.emulator {
            let _ = emulator.kill();
            let _ = emulator.wait();
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accident {
    /// That byte never arrives.
    Loss,
    /// The chip starts again.
    Reset,
    Pull,
}

/// One direction of the cable.
#[derive(Default)]
pub struct Lane {
    /// All that has set out, whether or not it arrived.
    pub bytes: Vec<u8>,
    /// Each is taken away when it happens, to the byte at its place.
    pub accidents: Vec<(usize, Accident)>,
    waiting: Vec<u8>,
}

#[derive(Default)]
pub struct Traffic {
    pub to_chip: Lane,
    pub from_chip: Lane,
    /// Whether bytes take as long as on a real line.
    pub is_paced: bool,
    is_pulled: bool,
}

pub struct Cable {
    /// For `--port`.
    pub port: String,
    traffic: Arc<Mutex<Traffic>>,
    carrier: Option<JoinHandle<()>>,
}

impl Cable {
    /// `power_on` is called now, and at each reset.
    pub fn to(mut power_on: impl FnMut() -> Chip + Send + 'static) -> Self {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
        rustix::fs::fcntl_setfl(&master, OFlags::NONBLOCK).unwrap();
        pty::grantpt(&master).unwrap();
        pty::unlockpt(&master).unwrap();
        let port = pty::ptsname(&master, []).unwrap().into_string().unwrap();

        // Until `life` opens the port, this keeps it from hanging up and from echoing.
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = rustix::fs::open(&port, flags, rustix::fs::Mode::empty()).unwrap();
        let mut settings = termios::tcgetattr(&slave).unwrap();
        settings.make_raw();
        termios::tcsetattr(&slave, OptionalActions::Now, &settings).unwrap();

        let traffic = Arc::new(Mutex::new(Traffic::default()));
        let shared = traffic.clone();
        let carrier = thread::spawn(move || {
            carry(master.into(), &mut power_on, &shared);
            drop(slave);
        });
        Self {
            port,
            traffic,
            carrier: Some(carrier),
        }
    }

    pub fn traffic(&self) -> MutexGuard<'_, Traffic> {
        self.traffic.lock().unwrap()
    }

    /// An emulator may take longer to start than any board does.
    pub fn wait_for_greeting(self) -> Self {
        let start = Instant::now();
        while !self.traffic().from_chip.bytes.ends_with(b".\r\n") {
            assert!(start.elapsed() < PATIENCE, "the chip does not start");
            thread::sleep(Duration::from_millis(10));
        }
        self
    }

    pub fn pull(&mut self) {
        self.traffic().is_pulled = true;
        self.carrier.take().map(JoinHandle::join);
    }
}

impl Drop for Cable {
    fn drop(&mut self) {
        self.pull();
    }
}

impl Lane {
    /// This many bytes from now.
    pub fn plan(&mut self, after: usize, accident: Accident) {
        self.accidents.push((self.bytes.len() + after, accident));
    }

    /// Moves up to `most` bytes. Returns an accident that concerns the whole cable.
    fn carry(
        &mut self,
        from: &mut impl Read,
        to: &mut impl Write,
        most: usize,
    ) -> Option<Accident> {
        let mut buffer = vec![0; most];
        let count = from.read(&mut buffer).unwrap_or(0);
        for &byte in &buffer[..count] {
            let due = self
                .accidents
                .iter()
                .position(|it| it.0 == self.bytes.len());
            self.bytes.push(byte);
            match due.map(|index| self.accidents.remove(index).1) {
                None => self.waiting.push(byte),
                Some(Accident::Loss) => {}
                other => return other,
            }
        }
        match to.write(&self.waiting) {
            Ok(count) => drop(self.waiting.drain(..count)),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Err(_) => self.waiting.clear(),
        }
        None
    }
}

fn carry(mut port: std::fs::File, power_on: &mut impl FnMut() -> Chip, traffic: &Mutex<Traffic>) {
    let mut chip = power_on();
    loop {
        chip.uart.set_nonblocking(true).unwrap();
        let mut ends = [
            PollFd::new(&port, PollFlags::IN),
            PollFd::new(&chip.uart, PollFlags::IN),
        ];
        let moment = Timespec::try_from(Duration::from_millis(2)).unwrap();
        let _ = poll(&mut ends, Some(&moment));

        let start = Instant::now();
        let mut guard = traffic.lock().unwrap();
        let traffic = &mut *guard;
        let lengths = |it: &Traffic| [it.to_chip.bytes.len(), it.from_chip.bytes.len()];
        let before = lengths(traffic);
        let up = traffic.to_chip.carry(&mut port, &mut chip.uart, 64);
        let down = traffic.from_chip.carry(&mut chip.uart, &mut port, 64);
        let after = lengths(traffic);
        match up.or(down) {
            _ if traffic.is_pulled => return,
            Some(Accident::Pull) => return,
            Some(_) => {
                traffic.to_chip.waiting.clear();
                drop(chip);
                chip = power_on();
            }
            None => {}
        }
        let is_paced = traffic.is_paced;
        drop(guard);
        if is_paced {
            let moved = (after[0] - before[0]).max(after[1] - before[1]);
            thread::sleep((BYTE_TIME * moved as u32).saturating_sub(start.elapsed()));
        }
    }
}
