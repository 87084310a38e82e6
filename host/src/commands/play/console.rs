//! Stdin and stdout, as the core's dialogue sees them.

use std::collections::VecDeque;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Read, Stdout, Write};

use life_nostd::{Board, Platform};

use crate::report::progress::Progress;

const CTRL_D: u8 = 0x04;

/// How much more input is obeyed once nobody reads the output. It may be endless.
const BLIND_LIMIT: usize = 64 << 10;

pub struct Console {
    /// What has been read from stdin, and not yet passed on.
    input: VecDeque<u8>,
    /// Whether the last read found the end. A terminal can be read past it.
    pub ended: bool,
    /// Whether stdin was a terminal at the start. One that has closed no longer is.
    pub is_terminal: bool,
    pub is_pasting: bool,
    /// Set when a command puts another game on the board.
    pub is_replaced: bool,
    /// Whether the last read ended a paste in the middle of a line.
    was_cut_short: bool,
    /// Whether the last byte for the dialogue was a CR, which ends its line.
    is_after_cr: bool,
    output: BufWriter<Stdout>,
    /// Why stdout failed. The game goes on without it, since an `n` may follow.
    pub output_error: Option<io::Error>,
    read_blind: usize,
}

impl Console {
    pub fn new() -> Self {
        Self {
            input: VecDeque::new(),
            ended: false,
            is_terminal: io::stdin().is_terminal(),
            is_pasting: false,
            is_replaced: false,
            was_cut_short: false,
            is_after_cr: false,
            // Room for the largest board file, so that each reply is one write.
            output: BufWriter::with_capacity(32 << 10, io::stdout()),
            output_error: None,
            read_blind: 0,
        }
    }

    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        if self.input.is_empty() {
            self.refill()?;
        }
        if let Some(error) = &self.output_error {
            self.read_blind += 1;
            if self.read_blind > BLIND_LIMIT {
                return Err(error.kind().into());
            }
        }
        Ok(self.input.pop_front())
    }

    fn refill(&mut self) -> io::Result<()> {
        self.send();
        #[cfg(unix)]
        if self.is_terminal {
            wait_for_input();
        }
        let mut buffer = [0; 8 << 10];
        let count = loop {
            match io::stdin().read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        // A closed terminal must not pass for Ctrl-D, which saves.
        if count == 0 && self.is_terminal && !io::stdin().is_terminal() {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        if std::mem::take(&mut self.was_cut_short) && count == 0 {
            // Other programs need two Ctrl-Ds there. The second must not end the game.
            return self.refill();
        }
        self.ended = count == 0;
        self.input.extend(&buffer[..count]);
        // In the middle of a line, a terminal's Ctrl-D only hands over that line.
        let is_cut_short = self.input.back().is_some_and(|&last| last != b'\n');
        if self.is_pasting && is_cut_short && reads_whole_lines() {
            self.input.push_back(CTRL_D);
            self.was_cut_short = true;
            self.try_output(|output| output.write_all(b"\n"));
        }
        Ok(())
    }

    /// A line that a person types, or `None` if nobody is there to type one.
    pub fn typed_line(&mut self) -> Option<String> {
        // Windows ends a line with CR LF, and that LF is no answer.
        if std::mem::take(&mut self.is_after_cr) {
            self.input.pop_front_if(|byte| *byte == b'\n');
        }
        let mut line = Vec::new();
        loop {
            match self.next_byte().ok()?? {
                b'\n' => return Some(String::from_utf8_lossy(line.trim_ascii()).into_owned()),
                byte => line.push(byte),
            }
        }
    }

    pub fn has_typist(&self) -> bool {
        self.is_terminal && !self.ended
    }

    /// Prints what the dialogue has written.
    pub fn send(&mut self) {
        self.try_output(BufWriter::flush);
    }

    fn try_output(&mut self, action: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>) {
        if self.output_error.is_none() {
            self.output_error = action(&mut self.output).err();
        }
    }
}

/// To read from the background stops the whole program. After Ctrl-Z and `kill`,
/// it would then never end. To wait does not stop it.
#[cfg(unix)]
fn wait_for_input() {
    use rustix::event::{PollFd, PollFlags, poll};
    let stdin = io::stdin();
    let _ = rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(&stdin, PollFlags::IN)], None));
}

/// Whether stdin is a terminal that holds input back until Enter.
fn reads_whole_lines() -> bool {
    #[cfg(unix)]
    {
        use rustix::termios::{LocalModes, tcgetattr};
        tcgetattr(io::stdin()).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ICANON))
    }
    #[cfg(not(unix))]
    false
}

impl embedded_io::ErrorType for Console {
    type Error = io::Error;
}

impl embedded_io::Read for Console {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(first) = buffer.first_mut() else {
            return Ok(0);
        };
        let Some(byte) = self.next_byte()? else {
            return Ok(0);
        };
        self.is_after_cr = byte == b'\r';
        *first = byte;
        Ok(1)
    }
}

impl embedded_io::Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.try_output(|output| output.write_all(bytes));
        Ok(bytes.len())
    }

    /// An edit must be written before the player sees it, so this waits for `send`.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Platform for Console {
    const SERIAL: bool = false;

    fn replacing(&mut self) {
        self.is_replaced = true;
    }

    fn advance(&mut self, board: &mut Board, generations: u64, spare: &mut Board) -> bool {
        let mut progress = Progress::new(Some(generations));
        life_nostd::advance(board, generations, spare, |board| progress.step(board));
        true
    }
}
