//! Finds the dialogue that a program expects, by playing one board again with other answers.

use std::{io, mem};

use super::dialogue::{Dialogue, Progress};
use super::game::{Game, Start};
use super::player::Player;
use super::program::Run;
use super::verdict::Mark;
use super::witness::{Fault, Finding};

pub struct Search<'a> {
    player: Player<'a>,
    start: &'a Start,
    /// The one that got furthest.
    pub dialogue: Dialogue,
    pub game: Game,
    other_runs: Vec<Run>,
    /// Whether the clock ended the search.
    pub is_cut_short: bool,
}

impl<'a> Search<'a> {
    pub fn new(player: Player<'a>, start: &'a Start, first: &Dialogue) -> io::Result<Self> {
        let game = player.play(start, first)?;
        let mut search = Self {
            player,
            start,
            dialogue: first.clone(),
            // If it only computes, it may be stuck on an answer.
            is_cut_short: is_late(&game.run) && !game.is_wrong(),
            game,
            other_runs: Vec::new(),
        };
        if player.referee.program.takes_keys() {
            search.find_opening()?;
            search.find_closing()?;
        }
        Ok(search)
    }

    /// If the frames are too few, some keys may have gone to other questions.
    fn find_opening(&mut self) -> io::Result<()> {
        let start = self.start;
        let steps = self.player.steps();
        let missing = steps.saturating_sub(steps_shown(start, &self.game));
        let run = &self.game.run;
        if run.has_taken_quit() && (missing == 0 || run.was_stopped()) {
            return Ok(());
        }
        // An answer that leads to wrong frames may have chosen another game, so it ends nothing.
        for other in self.dialogue.other_openings(missing) {
            if self.game.is_in_step {
                break;
            }
            self.try_out(other, |game| {
                // A crash may have taken the frames with it.
                let has_begun = game.reading.is_some() || game.is_wrong();
                (
                    game.is_in_step,
                    steps_shown(start, game).min(steps),
                    has_begun,
                )
            })?;
        }
        Ok(())
    }

    /// If there is no right save, a question after `n` may have had the wrong answer.
    fn find_closing(&mut self) -> io::Result<()> {
        for other in self.dialogue.other_closings() {
            if self.game.saved.is_some() || self.game.run.progress() < Progress::Answers {
                break;
            }
            self.try_out(other, |game| {
                (game.saved.is_some(), game.parts.save == Mark::Wrong)
            })?;
        }
        Ok(())
    }

    /// Plays the dialogue, and keeps it if it gets further.
    fn try_out<T: Ord>(
        &mut self,
        dialogue: Dialogue,
        distance: impl Fn(&Game) -> T,
    ) -> io::Result<()> {
        if self.is_cut_short || self.is_foretold(&dialogue) {
            return Ok(());
        }
        let mut game = self.player.play(self.start, &dialogue)?;
        self.is_cut_short = is_late(&game.run);
        if distance(&game) > distance(&self.game) {
            self.dialogue = dialogue;
            mem::swap(&mut self.game, &mut game);
        }
        self.other_runs.push(game.run);
        Ok(())
    }

    fn is_foretold(&self, dialogue: &Dialogue) -> bool {
        let program = self.player.referee.program;
        let script = program.script(dialogue, &self.start.file, self.player.steps());
        let mut runs = self.other_runs.iter().chain([&self.game.run]);
        runs.any(|run| run.foretells(&script))
    }
}

/// Whether it ran out of time, and not for want of input.
fn is_late(run: &Run) -> bool {
    run.is_out_of_time() && run.progress() != Progress::Everything
}

/// Frames without end are no sign that the program has understood.
fn steps_shown(start: &Start, game: &Game) -> u64 {
    match (&game.finding, &game.reading) {
        (Some(Finding::Wrong(Fault::Endless(_))), _) | (_, None) => 0,
        (_, Some(reading)) => reading.steps(&start.board),
    }
}
