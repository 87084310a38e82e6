//! An open port: bytes go out, and text comes in with its [`Cue`]s noticed.

use std::io::{self, ErrorKind};
use std::mem;
use std::time::Duration;

use anyhow::{Result, anyhow};
use encoding_rs::{Decoder, UTF_8};
use serialport::SerialPort;

use super::cue::Cue;
use super::port;
use crate::report::{shown, tr};

pub const CTRL_C: u8 = 0x03;
pub const CTRL_D: u8 = 0x04;

/// How long one call listens. A key waits no longer than this for its turn.
const MOMENT: Duration = Duration::from_millis(10);

/// How long a port may refuse bytes, as USB does while the chip is busy.
const LONGEST_WRITE: Duration = Duration::from_secs(10);

/// What is sent between two looks at the input, whose buffer is small.
const CHUNK: usize = 256;

/// `watch` never ends its line. No cue is nearly as long as this.
const LONGEST_LINE: usize = 1024;

pub struct Wire {
    port: Box<dyn SerialPort>,
    /// Fit to be shown.
    pub name: String,
    decoder: Decoder,
    /// What has come since the last call of `hear`.
    unheard: String,
    /// The chip's line so far.
    line: String,
    cue: Option<Cue>,
}

impl Wire {
    pub fn open(name: &str) -> Result<Self> {
        Ok(Self {
            port: port::open(name)?,
            name: shown(name),
            decoder: UTF_8.new_decoder_without_bom_handling(),
            unheard: String::new(),
            line: String::new(),
            cue: None,
        })
    }

    /// Any cue from before is out of date.
    pub fn send(&mut self, bytes: &[u8]) -> Result<()> {
        self.cue = None;
        self.write(bytes).map_err(|_| self.unplugged())
    }

    /// The text that has come. If there is none yet, this waits a moment.
    pub fn hear(&mut self) -> Result<String> {
        if self.unheard.is_empty() {
            self.read().map_err(|_| self.unplugged())?;
        }
        Ok(mem::take(&mut self.unheard))
    }

    /// What the chip last asked for, if it has asked since it was last sent anything.
    pub fn cue(&self) -> Option<Cue> {
        self.cue
    }

    /// The line that the chip has not ended yet. After a prompt, that is its echo.
    pub fn line(&self) -> &str {
        &self.line
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        for chunk in bytes.chunks(CHUNK) {
            self.port.set_timeout(LONGEST_WRITE)?;
            self.port.write_all(chunk)?;
            if self.port.bytes_to_read()? > 0 {
                self.read()?;
            }
        }
        Ok(())
    }

    fn read(&mut self) -> io::Result<()> {
        let mut bytes = [0; 4096];
        self.port.set_timeout(MOMENT)?;
        match self.port.read(&mut bytes) {
            Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
            Ok(count) => self.take_in(&bytes[..count]),
            Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn take_in(&mut self, bytes: &[u8]) {
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(room.expect("a few bytes cannot overflow"));
        let _ = self.decoder.decode_to_string(bytes, &mut text, false);

        for character in text.chars() {
            if matches!(character, '\r' | '\n') {
                self.cue = Cue::of(&self.line).or(self.cue);
                self.line.clear();
            } else if self.line.len() < LONGEST_LINE {
                self.line.push(character);
            }
        }
        self.unheard += &text;
    }

    fn unplugged(&self) -> anyhow::Error {
        let name = &self.name;
        anyhow!(tr!(
            "{name}: the connection to the chip was lost; check its cable",
            "{name}: a conexão com a placa caiu; verifique o cabo"
        ))
    }
}
