//! Types piped lines at the chip, each when it is asked for.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};

use super::chip::Chip;
use super::cue::Cue;
use super::ending::Ending;
use super::talk::{self, PATIENCE, PAUSE};
use super::wire::{CTRL_D, Wire};
use crate::report;

pub fn play(chip: &mut Chip, ending: &Ending) -> Result<()> {
    let steps_only_once = chip.is_one_board_game();
    let mut script = Script {
        wire: &mut chip.wire,
        ending,
        is_pasting: false,
    };
    let lines = lines();
    while !ending.has_come() {
        let line = match lines.recv_timeout(Duration::from_millis(50)) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => {
                show(&script.wire.hear()?);
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return script.finish(),
        };
        match steps_in(&line) {
            _ if script.is_pasting => script.paste(&line)?,
            Some(steps) if steps_only_once => script.step(steps)?,
            _ => script.command(&line)?,
        }
    }
    Ok(())
}

struct Script<'a> {
    wire: &'a mut Wire,
    ending: &'a Ending,
    /// The lines of a file get no prompts.
    is_pasting: bool,
}

impl Script<'_> {
    fn command(&mut self, line: &str) -> Result<()> {
        show(&talk::enter(self.wire, line)?);
        let start = talk::listen(self.wire, PATIENCE, |_, heard| !heard.is_empty())?;
        if start.is_empty() {
            bail!(talk::too_many_losses(self.wire));
        }
        show(&start);
        // A long run is silent, so there is no limit here.
        while self.wire.cue().is_none() && !self.ending.has_come() {
            show(&self.wire.hear()?);
        }
        self.is_pasting = self.wire.cue() == Some(Cue::Invitation);
        Ok(())
    }

    fn step(&mut self, steps: u64) -> Result<()> {
        for _ in (0..steps).take_while(|_| !self.ending.has_come()) {
            self.command("s")?;
        }
        Ok(())
    }

    fn paste(&mut self, line: &str) -> Result<()> {
        self.wire.send(format!("{line}\r").as_bytes())?;
        // Only the chip knows whether this is the end, or a comment that finishes so.
        let line = line.trim_end().to_lowercase();
        if ["end", "fim", "\x04"].iter().any(|end| line.ends_with(end)) {
            show(&talk::reply(self.wire, 3 * PAUSE)?);
        }
        self.is_pasting = self.wire.cue() != Some(Cue::Prompt);
        Ok(())
    }

    /// The end of the script is the end of its file too.
    fn finish(&mut self) -> Result<()> {
        if self.is_pasting {
            self.wire.send(&[CTRL_D])?;
            show(&talk::reply(self.wire, PATIENCE)?);
        }
        Ok(())
    }
}

/// The number in `s 100`.
fn steps_in(line: &str) -> Option<u64> {
    let number = line.trim().strip_prefix(['s', 'S'])?.strip_prefix(' ')?;
    number.trim().parse().ok()
}

/// A thread reads them, so that a signal is heard while the pipe is silent.
fn lines() -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || {
        for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
            let line = String::from_utf8_lossy(&line);
            let _ = sender.send(line.trim_end_matches('\r').to_owned());
        }
    });
    receiver
}

/// The script goes on if nobody reads this, as its result may be wanted in a file.
fn show(text: &str) {
    let _ = report::print(text.replace('\r', "").as_bytes());
}
