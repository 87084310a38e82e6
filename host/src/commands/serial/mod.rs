//! `life serial`: takes a game to a chip, plays it there, and brings it home.
//!
//! The chip has no protocol for this. It is spoken to as a player would speak to it:
//!
//! ```text
//!   home               where the chip's games are kept
//!   console, script    the player's keys, or piped lines
//!   chip               whole games, there and back
//!   talk               one command and its reply, though bytes get lost
//!   wire, cue, port    bytes, the chip's prompts, and finding it
//! ```

mod chip;
mod console;
mod cue;
mod ending;
mod home;
mod port;
mod script;
mod talk;
mod wire;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use life_nostd::{Board, Format};

use super::Outcome;
use super::guard::confirm_output;
use super::source::Source;
use crate::files::save::{self, Saver};
use crate::report::{self, say, tr};
use chip::Chip;
use console::Screen;
use ending::Ending;
use home::{keep_old_game, take_home};

pub struct Settings {
    /// `None` plays the game that is on the chip.
    pub source: Option<Source>,
    pub output: Option<PathBuf>,
    /// `None` looks for the board.
    pub port: Option<String>,
}

pub fn serial(settings: &Settings) -> Result<Outcome> {
    let source = settings.source.as_ref();
    let output = settings.output.as_deref();
    let name = source.map_or(Path::new("board"), Source::name);
    let saver = output.map(|output| Saver::new(name, Some(output)));
    let game = source.map(Source::open).transpose()?;
    confirm_output("life serial", source.and_then(Source::file), output)?;

    let port = settings.port.clone().map_or_else(port::find, Ok)?;
    let mut chip = Chip::connect(&port)?;
    let old = chip.fetch(None)?;
    let sent = game
        .map(|game| replace(&mut chip, &old, &game))
        .transpose()?;
    let first = sent.as_ref().unwrap_or(&old);

    let ending = Ending::listen()?;
    let (last, course) = play(&mut chip, first, &ending).map_err(|error| {
        anyhow!(tr!(
            "{error}. The game was not brought home.",
            "{error}. O jogo não foi trazido de volta."
        ))
    })?;
    chip.remark.iter().for_each(say);
    // A script that went wrong has not made the game that `-o` is for.
    let saver = saver.filter(|_| course.is_ok());
    if saver.is_some() || Some(&last) != sent.as_ref() {
        take_home(&last, saver)?;
    }
    course.map(|()| ending.outcome())
}

/// Puts the game on the chip, in place of the `old` one. Returns it as the chip holds it.
fn replace(chip: &mut Chip, old: &Board, game: &Board) -> Result<Board> {
    let game = chip.accepts(game)?;
    keep_old_game(old)?;
    let name = &chip.wire.name;
    say(tr!(
        "Sending the game to {name}.",
        "Enviando o jogo para {name}."
    ));
    chip.send(&game)?;
    Ok(game)
}

/// Returns the game as it was left, and what went wrong with a script, if anything did.
fn play(chip: &mut Chip, first: &Board, ending: &Ending) -> Result<(Board, Result<()>)> {
    let _screen = Screen::lend();
    let mut opening = save::encode(first, Format::Frame);
    opening.extend(format!("{}\n", chip.prompt).bytes());
    // The game is still played and kept if nobody reads this.
    let _ = report::print(&opening);

    if io::stdin().is_terminal() {
        let name = &chip.wire.name;
        say(tr!(
            "(This is the chip on {name}. Ctrl-X leaves, and brings its game home.)",
            "(Esta é a placa em {name}. Ctrl-X sai, e traz o jogo dela de volta.)"
        ));
        console::play(&mut chip.wire, ending)?;
        return Ok((last_game(chip, first)?, Ok(())));
    }
    let steps = script::play(chip, ending);
    let last = last_game(chip, first)?;
    let course = steps.and_then(|steps| script::verify(chip, first, steps, &last));
    Ok((last, course))
}

/// Stops whatever the chip is doing, and fetches its game.
fn last_game(chip: &mut Chip, first: &Board) -> Result<Board> {
    let reply = talk::wake(&mut chip.wire, talk::PATIENCE)?;
    // Beyond an echo and a prompt, it says what became of the game.
    if reply.trim().lines().count() > 2 {
        let _ = report::print(reply.as_bytes());
    }
    chip.fetch(Some(first))
}
