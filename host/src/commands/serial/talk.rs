//! Takes turns with a chip, on a line that may lose bytes.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::cue::Cue;
use super::wire::{CTRL_C, Wire};
use crate::report::{shown, tr};

/// An Uno's bootloader is silent for 1.4 s after the port opens.
pub const FIRST_PATIENCE: Duration = Duration::from_secs(4);

/// The longest silence from a chip that has work in hand. An Uno's save takes 2 s.
pub const PATIENCE: Duration = Duration::from_secs(10);

/// A chip with nothing to do answers much sooner than this.
pub const PAUSE: Duration = Duration::from_secs(1);

/// How often anything is tried.
pub const TRIES: usize = 3;

/// A device that talks for this long, and asks for nothing, is not Life.
const LONGEST_REPLY: Duration = Duration::from_secs(20);

/// Listens until what it has heard `is_enough`, or until the chip has been silent for that long.
pub fn listen(
    wire: &mut Wire,
    silence: Duration,
    is_enough: impl Fn(&Wire, &str) -> bool,
) -> Result<String> {
    let start = Instant::now();
    let mut last_heard = start;
    let mut reply = String::new();
    loop {
        let text = wire.hear()?;
        if !text.is_empty() {
            last_heard = Instant::now();
            reply += &text;
        }
        if is_enough(wire, &reply)
            || last_heard.elapsed() > silence
            || start.elapsed() > LONGEST_REPLY
        {
            return Ok(reply);
        }
    }
}

/// What the chip says, up to its next cue if it gives one.
pub fn reply(wire: &mut Wire, silence: Duration) -> Result<String> {
    listen(wire, silence, |wire, _| wire.cue().is_some())
}

/// Brings the chip to its prompt, whatever it was doing. Returns what it said.
///
/// This sends only Ctrl-C. Enter would run a half-typed line, and to an Uno's bootloader
/// a letter can be an order to erase.
pub fn wake(wire: &mut Wire, patience: Duration) -> Result<String> {
    let start = Instant::now();
    let mut said = String::new();
    while start.elapsed() < patience {
        wire.send(&[CTRL_C])?;
        said += &reply(wire, PAUSE)?;
        if wire.cue() == Some(Cue::Prompt) {
            return Ok(said);
        }
    }
    let name = &wire.name;
    let Some(line) = said.lines().map(str::trim).find(|line| !line.is_empty()) else {
        bail!(tr!(
            "{name}: nothing answers; check that this is the chip's port, and that the chip runs Life",
            "{name}: nada responde; verifique se esta é a porta da placa, e se a placa roda o Life"
        ));
    };
    let line = shown(line.chars().take(60).collect::<String>());
    bail!(tr!(
        "{name}: expected Life's prompt at 115200 baud, found '{line}'",
        "{name}: esperava a pergunta do Life a 115200 baud, encontrou '{line}'"
    ))
}

/// Types a line at a prompt. Returns what the chip has said so far, which ends with its echo.
///
/// Enter follows only when the echo is right, so `s 100` is never run as `s 10`. Any
/// prompt that was still on its way comes before the echo, so the next cue is the answer.
pub fn enter(wire: &mut Wire, line: &str) -> Result<String> {
    let is_echoed = |wire: &Wire| wire.line().eq_ignore_ascii_case(line);
    let mut last_echo = None;
    for _ in 0..=TRIES {
        wire.send(line.as_bytes())?;
        let said = listen(wire, PAUSE, |wire, _| is_echoed(wire))?;
        let echo = Some(wire.line().to_owned());
        // The same echo twice is the chip's own way, as when it cuts a long line short.
        if is_echoed(wire) || echo == last_echo {
            wire.send(b"\r")?;
            return Ok(said);
        }
        last_echo = echo;
        wake(wire, PATIENCE)?;
    }
    bail!(too_many_losses(wire))
}

pub fn too_many_losses(wire: &Wire) -> String {
    let name = &wire.name;
    tr!(
        "{name}: bytes keep getting lost; check the cable, and close any other program that has the port",
        "{name}: bytes continuam se perdendo; verifique o cabo, e feche qualquer outro programa que use a porta"
    )
}
