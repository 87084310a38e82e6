//! `life serial`: takes a game to a chip, plays it there, and brings it home.
//!
//! The chip has no protocol for this. It is spoken to as a player would speak to it:
//!
//! ```text
//!   console, script    the player's keys, or piped lines
//!   chip               whole games, there and back
//!   talk               one command and its reply, though bytes get lost
//!   wire, cue, port    bytes, the chip's prompts, and finding it
//! ```

mod chip;
mod console;
mod cue;
mod ending;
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
use crate::files::save::earlier::{self, Journal};
use crate::files::save::{self, Failure, Saver};
use crate::report::{self, Words, quoted, say, tr};
use chip::Chip;
use ending::Ending;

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
    let last = play(&mut chip, first, &ending).map_err(|error| {
        anyhow!(tr!(
            "{error}. The game was not brought home.",
            "{error}. O jogo não foi trazido de volta."
        ))
    })?;
    chip.remark.iter().for_each(say);
    if saver.is_some() || Some(&last) != sent.as_ref() {
        take_home(&last, saver)?;
    }
    Ok(ending.outcome())
}

/// Puts the game on the chip, in place of the `old` one. Returns it as the chip holds it.
fn replace(chip: &mut Chip, old: &Board, game: &Board) -> Result<Board> {
    let game = chip.accepts(game)?;
    let refusal = |failure: Failure| {
        anyhow!(tr!(
            "{}, so the game that is on the board was left there",
            "{}, então o jogo que está na placa ficou lá",
            failure.words()
        ))
    };
    if let Some(kept) = earlier::keep(old).map_err(refusal)? {
        kept.detour
            .iter()
            .for_each(|detour| say(detour.words() + "."));
        say(tr!(
            "The game that was on the board is kept in {}.",
            "O jogo que estava na placa está guardado em {}.",
            quoted(&kept.path)
        ));
    }
    chip.send(&game)?;
    Ok(game)
}

/// Returns the game as the player left it.
fn play(chip: &mut Chip, first: &Board, ending: &Ending) -> Result<Board> {
    let mut opening = save::encode(first, Format::Frame);
    opening.extend(format!("{}\n", chip.prompt).bytes());
    // The game is still played and kept if nobody reads this.
    let _ = report::print(&opening);

    if io::stdin().is_terminal() {
        let name = &chip.wire.name;
        say(tr!(
            "(This is the board on {name}. Ctrl-X leaves, and brings the game home.)",
            "(Esta é a placa em {name}. Ctrl-X sai, e traz o jogo de volta.)"
        ));
        console::play(&mut chip.wire, ending)?;
    } else {
        script::play(chip, ending)?;
    }
    talk::wake(&mut chip.wire, talk::PATIENCE)?;
    chip.fetch(Some(first))
}

/// To close the port may reset the chip, so a game that is not saved goes to the earlier games.
fn take_home(game: &Board, saver: Option<Saver>) -> Result<()> {
    let mut journal = Journal::default();
    let saved = saver.map(|mut saver| journal.save(game, |game| saver.save(game)));
    if saved.is_none() {
        journal.keep(game);
    }
    journal.take_trouble().iter().for_each(|it| say(it.words()));
    journal.unsaved().iter().for_each(|it| say(it.words()));
    if let Some(saved) = saved.transpose().map_err(report::error)? {
        saved.loss.iter().for_each(|loss| say(loss.words()));
        say(saved.words());
    }
    Ok(())
}
