//! Puts the games that come from a chip on the disk.

use anyhow::{Result, anyhow};
use life_nostd::Board;

use crate::files::save::earlier::{self, Journal};
use crate::files::save::{Failure, Saver};
use crate::report::{self, Words, quoted, say, tr};

/// This comes before anything replaces it on the chip.
pub fn keep_old_game(game: &Board) -> Result<()> {
    let refusal = |failure: Failure| {
        anyhow!(tr!(
            "{}, so the game that is on the chip was left there",
            "{}, então o jogo que está na placa ficou lá",
            failure.words()
        ))
    };
    if let Some(kept) = earlier::keep(game).map_err(refusal)? {
        kept.detour.iter().for_each(|it| say(it.words() + "."));
        say(tr!(
            "The game that was on the chip is kept in {}.",
            "O jogo que estava na placa está guardado em {}.",
            quoted(&kept.path)
        ));
    }
    Ok(())
}

/// To close the port may reset the chip, so a game that is not saved goes to the earlier games.
pub fn take_home(game: &Board, saver: Option<Saver>) -> Result<()> {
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
