//! The chips that a [`Cable`] can lead to.

use std::io::{Read as _, Write as _};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use embedded_io::{ErrorKind, ErrorType, Read, Write};
use life_nostd::{Board, Dialogue, Inbox, Need, Options, Pattern, Platform, PortError};
use life_nostd::{Receiver, Size};

use super::cable::{Cable, Chip};
use super::{Folder, repository};

/// In avr8js, from the `.hex` beside this file.
pub fn uno(image: &Path) -> Cable {
    in_node("uno-play.mjs", &image.with_extension("hex"))
}

/// In rp2040js, from the `.uf2` beside this file.
pub fn pico(image: &Path) -> Cable {
    in_node("pico-play.mjs", &image.with_extension("uf2"))
}

fn in_node(script: &str, image: &Path) -> Cable {
    let folder = Folder::new();
    let mut node = Command::new("node");
    node.arg(
        repository()
            .join("life-nostd/firmware/emulators")
            .join(script),
    );
    node.arg(image).arg(folder.path("saves"));
    let power_on = move || Chip::emulated(node.current_dir(folder.path("")));
    Cable::to(power_on).wait_for_greeting()
}

/// In QEMU, from an ELF or a `.hex`.
pub fn microbit(image: &Path) -> Cable {
    in_qemu("microbit", image)
}

pub fn stm32(image: &Path) -> Cable {
    in_qemu("netduinoplus2", image)
}

fn in_qemu(machine: &str, image: &Path) -> Cable {
    let mut qemu = Command::new("qemu-system-arm");
    qemu.args(["-M", machine]);
    qemu.args("-display none -monitor none -serial stdio -device".split(' '));
    qemu.arg(format!("loader,file={}", image.display()));
    Cable::to(move || Chip::emulated(&mut qemu)).wait_for_greeting()
}

/// The core's dialogue on a thread, which needs no emulator. It starts with a glider.
/// `when_idle` is called while it waits at its prompt.
pub fn model(options: Options, when_idle: fn(&mut Board)) -> Cable {
    let power_on = move || Chip::running(move |uart| _ = converse(uart, &options, when_idle));
    Cable::to(power_on).wait_for_greeting()
}

fn converse(
    uart: UnixStream,
    options: &Options,
    when_idle: fn(&mut Board),
) -> Result<(), PortError<ErrorKind>> {
    let [mut board, mut spare] = [const { Board::new(Size::ZERO) }; 2];
    let glider = Pattern::find("glider").unwrap();
    glider.load(&mut board, Size::new(5, 5)).unwrap();
    let console = Console {
        uart: Uart {
            stream: uart,
            is_off: false,
        },
        inbox: Inbox::new(),
    };
    let mut dialogue: Dialogue<'_, _> = Dialogue::new(console, options, &mut board, &mut spare);
    dialogue.show()?;
    loop {
        match dialogue.need() {
            Need::Input | Need::Time(_) if dialogue.platform().wait_for_input(5) => {
                dialogue.read()?;
            }
            Need::Input => when_idle(dialogue.board_mut()),
            Need::Paste => dialogue.paste()?,
            Need::Save => dialogue.prompt()?,
            _ => dialogue.tick(5)?,
        }
    }
}

struct Uart {
    stream: UnixStream,
    is_off: bool,
}

impl Receiver for Uart {
    fn take_error(&mut self) -> bool {
        false
    }

    fn take_byte(&mut self) -> Option<u8> {
        let mut byte = [0];
        self.stream.set_nonblocking(true).unwrap();
        let count = self.stream.read(&mut byte);
        self.stream.set_nonblocking(false).unwrap();
        self.is_off = matches!(count, Ok(0));
        matches!(count, Ok(1)).then_some(byte[0])
    }
}

struct Console {
    uart: Uart,
    inbox: Inbox<512>,
}

impl ErrorType for Console {
    type Error = ErrorKind;
}

impl Read for Console {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        while !self.wait_for_input(1000) {}
        buffer[0] = self.inbox.pop().ok_or(ErrorKind::NotConnected)??;
        Ok(1)
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        self.uart
            .stream
            .write(bytes)
            .or(Err(ErrorKind::NotConnected))
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

impl Platform for Console {
    const SERIAL: bool = true;

    fn interrupted(&mut self) -> bool {
        self.inbox.fill(&mut self.uart);
        self.inbox.take_ctrl_c() || self.uart.is_off
    }

    fn wait_for_input(&mut self, millis: u32) -> bool {
        for _ in 0..millis {
            self.inbox.fill(&mut self.uart);
            if !self.inbox.is_empty() || self.uart.is_off {
                return true;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        false
    }
}
