//! Types piped lines at the chip, each when it is asked for.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use itertools::Itertools;
use life_nostd::{Board, Size};

use super::chip::{self, Chip};
use super::cue::{self, Cue};
use super::ending::Ending;
use super::home::keep_old_game;
use super::talk::{self, PATIENCE, PAUSE};
use super::wire::CTRL_D;
use crate::files::open;
use crate::report::{self, shown, tr, warn};

struct Script<'a> {
    chip: &'a mut Chip,
    ending: &'a Ending,
    /// The lines of a file get no prompts.
    is_pasting: bool,
    /// The generations that it has asked for, as long as it has asked for nothing else.
    steps: Option<u64>,
}

/// Stops at the first line that the chip does not carry out. Returns the number of
/// generations that the script asked for, if it asked for nothing else.
pub fn play(chip: &mut Chip, ending: &Ending) -> Result<Option<u64>> {
    let mut script = Script {
        chip,
        ending,
        is_pasting: false,
        steps: Some(0),
    };
    let lines = lines();
    while !ending.has_come() {
        match lines.recv_timeout(Duration::from_millis(50)) {
            Ok(line) if script.is_pasting => script.paste(&line)?,
            Ok(line) => script.obey(&line.split_whitespace().join(" "))?,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return script.finish().map(|()| script.steps),
        }
    }
    Ok(None)
}

/// A chip gives no sign of a reset. But what steps alone make of a game is known.
pub fn verify(chip: &Chip, first: &Board, steps: Option<u64>, last: &Board) -> Result<()> {
    let Some(steps) = steps else {
        return Ok(());
    };
    let mut expected = first.clone();
    let spare = &mut Board::new(Size::ZERO);
    life_nostd::advance(&mut expected, steps, spare, Board::step);
    if !chip::leads_to(&chip.as_exported(expected), last) {
        bail!(tr!(
            "the chip's game is not what `s {steps}` makes of the first one: the chip was reset, or its step is wrong",
            "o jogo da placa não é o que `s {steps}` faz do primeiro: a placa reiniciou, ou o passo dela está errado"
        ));
    }
    Ok(())
}

impl Script<'_> {
    fn obey(&mut self, line: &str) -> Result<()> {
        // `yes` is a step too, but not as an answer.
        let is_answer = self.chip.wire.cue() == Some(Cue::Question);
        let steps = steps_in(line).filter(|_| !is_answer);
        self.steps = self.steps.zip(steps).and_then(|(a, b)| a.checked_add(b));
        match steps {
            Some(steps) if self.chip.is_one_board_game() => self.step_singly(steps),
            _ if is_one_of(line, cue::LOAD) => self.load(line),
            // A save that fails leaves the game as it was, and `-o` can still take it.
            _ if is_one_of(line, cue::SAVE) => {
                check(line, &self.command(line)?).unwrap_or_else(warn);
                Ok(())
            }
            _ => check(line, &self.command(line)?),
        }
    }

    fn step_singly(&mut self, steps: u64) -> Result<()> {
        for _ in (0..steps).take_while(|_| !self.ending.has_come()) {
            check("s", &self.command("s")?)?;
        }
        Ok(())
    }

    /// A script cannot know whether the chip will have room for its old game too.
    fn load(&mut self, line: &str) -> Result<()> {
        self.command(line)?;
        if self.chip.wire.cue() == Some(Cue::Question) {
            talk::wake(&mut self.chip.wire, PATIENCE)?;
            keep_old_game(&self.chip.fetch(None)?)?;
            self.command(line)?;
            self.command("yes")?;
        }
        Ok(())
    }

    /// Returns the reply, which has been shown too.
    fn command(&mut self, line: &str) -> Result<String> {
        let wire = &mut self.chip.wire;
        show(&talk::enter(wire, line)?);
        let mut reply = talk::listen(wire, PATIENCE, |_, heard| !heard.is_empty())?;
        if reply.is_empty() {
            bail!(talk::too_many_losses(wire));
        }
        show(&reply);
        // A long run is silent, so there is no limit on the time.
        while wire.cue().is_none() && !self.ending.has_come() {
            let text = wire.hear()?;
            show(&text);
            if reply.len() < LONGEST_COMPLAINT {
                reply += &text;
            }
        }
        self.is_pasting = wire.cue() == Some(Cue::Invitation);
        Ok(reply)
    }

    fn paste(&mut self, line: &str) -> Result<()> {
        let wire = &mut self.chip.wire;
        wire.send(format!("{line}\r").as_bytes())?;
        // Only the chip knows whether this is the end, or a comment that finishes so.
        let line = line.trim_end().to_lowercase();
        if cue::END.iter().any(|end| line.ends_with(end)) {
            self.hear_of_paste(3 * PAUSE)?;
        }
        Ok(())
    }

    fn hear_of_paste(&mut self, silence: Duration) -> Result<()> {
        let reply = talk::reply(&mut self.chip.wire, silence)?;
        show(&reply);
        self.is_pasting = self.chip.wire.cue() != Some(Cue::Prompt);
        check("load", &reply)
    }

    /// The end of the script is the end of its file too.
    fn finish(&mut self) -> Result<()> {
        if self.is_pasting {
            self.chip.wire.send(&[CTRL_D])?;
            self.hear_of_paste(PATIENCE)?;
        }
        Ok(())
    }
}

/// Only so much of a reply is searched for one. That of `watch` has no end.
const LONGEST_COMPLAINT: usize = 1024;

fn check(line: &str, reply: &str) -> Result<()> {
    let Some(complaint) = cue::complaint(reply) else {
        return Ok(());
    };
    let line = shown(line);
    let complaint = shown(complaint);
    bail!(tr!(
        "to '{line}' the chip says: {complaint}",
        "a '{line}' a placa responde: {complaint}"
    ))
}

fn is_one_of(line: &str, words: &[&str]) -> bool {
    words.contains(&line.to_lowercase().as_str())
}

/// The generations that `s` or `s 100` asks for.
fn steps_in(line: &str) -> Option<u64> {
    let (word, number) = line.split_once(' ').unwrap_or((line, "1"));
    number.parse().ok().filter(|_| is_one_of(word, cue::STEP))
}

/// A thread reads them, so that a signal is heard while the pipe is silent.
fn lines() -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || {
        for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
            let (line, _) = open::decode(&line);
            let _ = sender.send(line.trim_end_matches('\r').to_owned());
        }
    });
    receiver
}

/// The script goes on if nobody reads this, as its result may be wanted in a file.
fn show(text: &str) {
    let _ = report::print(text.replace('\r', "").as_bytes());
}
