//! Plays a program on each board, and then again from its save.

use std::cmp::Reverse;
use std::io;

use itertools::{Itertools, izip};
use life_nostd::Board;
use rayon::prelude::*;

use super::cases::Case;
use super::dialogue::{Dialogue, Progress, STEPS};
use super::drawing::Style;
use super::frames::{is_broad, is_still, later};
use super::game::{Game, Start};
use super::judge::Output;
use super::player::Player;
use super::program::Run;
use super::search::Search;
use super::verdict::{Mark, Trial, gravity};
use super::witness::{Doubt, Fault, Finding, is_small};

/// It learns the program's dialogue, and how it draws, as it goes.
struct Course<'a> {
    player: Player<'a>,
    dialogue: Dialogue,
}

pub fn try_each(player: Player, cases: &[Case]) -> io::Result<Vec<Trial>> {
    let mut course = Course {
        player,
        dialogue: Dialogue::PLAIN,
    };
    let starts = Vec::from_iter(cases.iter().map(|case| Start {
        board: case.board.clone(),
        file: case.file.clone(),
        other_files: Vec::new(),
    }));
    let games = course.round(&Vec::from_iter(&starts))?;
    let saves = Vec::from_iter(games.iter().filter_map(resumable));
    let mut resumed = course.round(&saves)?.into_iter();

    let trials = izip!(cases, games).map(|(case, game)| {
        let resumed = resumable(&game).and_then(|save| Some((save.board.clone(), resumed.next()?)));
        course.trial(case, game, resumed)
    });
    Ok(trials.collect())
}

/// A program that crashed, or had to be stopped, would only do so again.
fn resumable(game: &Game) -> Option<&Start> {
    game.saved.as_ref().filter(|_| game.run.has_exited())
}

impl Course<'_> {
    /// Finds the dialogue on one board, and then plays the others, one on each core.
    fn round(&mut self, starts: &[&Start]) -> io::Result<Vec<Game>> {
        let Some(probe) = starts
            .iter()
            .position_max_by_key(|start| fitness(&start.board))
        else {
            return Ok(Vec::new());
        };
        let search = Search::new(self.player, starts[probe], &self.dialogue)?;
        self.dialogue = search.dialogue;

        let mut others = starts.to_vec();
        others.remove(probe);
        let runs = others
            .par_iter()
            .with_max_len(1)
            .map(|start| self.player.run(start, &self.dialogue));
        let mut runs = runs.collect::<io::Result<Vec<Run>>>()?;
        runs.insert(probe, search.game.run);
        if self.player.referee.style.is_none() {
            self.player.referee.style = self.style(starts, &runs);
        }

        let played = starts.par_iter().zip(runs).with_max_len(1);
        let games = played.map(|(start, run)| {
            let mut game = self.confirmed(self.player.referee.judge(start, run), start)?;
            // An answer that there was no time to try might have avoided it.
            if search.is_cut_short && matches!(game.finding, Some(Finding::Wrong(Fault::Crash(_))))
            {
                game.finding = Some(Doubt::Question.into());
            }
            Ok(game)
        });
        games.collect()
    }

    /// A line may have been typed too soon, or the input may have ended too soon.
    fn confirmed(&self, game: Game, start: &Start) -> io::Result<Game> {
        let is_doubtful = match &game.finding {
            Some(Finding::NotJudged(_)) => !game.run.was_stopped(),
            Some(Finding::Wrong(Fault::Crash(_))) => game.run.has_exited(),
            _ => false,
        };
        if !is_doubtful || game.run.progress() == Progress::NoKey {
            return Ok(game);
        }
        let second = self.player.play(start, &self.dialogue.second_try())?;
        Ok(match (&game.finding, &second.finding) {
            (Some(Finding::NotJudged(_)), Some(Finding::NotJudged(_))) => game,
            _ => second,
        })
    }

    /// A tiny, empty or full board may fit any text or none, so the most mixed one teaches the rest.
    fn style(&self, starts: &[&Start], runs: &[Run]) -> Option<Style> {
        let played = starts.iter().map(|start| &start.board).zip(runs);
        let mut played =
            played.sorted_by_key(|(board, _)| Reverse((is_broad(board), mixture(board))));
        played.find_map(|(board, run)| {
            let last = self.player.referee.last(board);
            let output = Output::new(&run.output, board, last.as_ref(), None);
            output.reading.map(|reading| reading.style)
        })
    }

    /// It tells of the resumed game only if that went worse.
    fn trial(&self, case: &Case, mut game: Game, resumed: Option<(Board, Game)>) -> Trial {
        let mut parts = game.parts;
        if parts.save != Mark::NotDue {
            parts.resume = Mark::Unknown;
        }
        let mut start = case.board.clone();
        let mut is_resumed = false;
        if let Some((save, resumed)) = resumed {
            parts.resume = resume_mark(&resumed);
            if parts.resume == Mark::Right && resumed.parts.steps == Mark::Wrong {
                parts.steps = Mark::Wrong;
            }
            if gravity(resumed.finding.as_ref()) > gravity(game.finding.as_ref()) {
                start = save;
                game = resumed;
                is_resumed = true;
            }
        }
        let mut trial = Trial::new(&start, game.reading, parts, game.finding);
        trial
            .remarks
            .retain(|_| self.player.referee.program.takes_keys());
        Trial {
            name: Some(case.name.clone()),
            run: Some(game.run),
            is_resumed,
            ..trial
        }
    }
}

/// The best board to find the dialogue on is quick to play, shows every step,
/// and is busy enough to show if an answer has chosen another game.
fn fitness(board: &Board) -> impl Ord + use<> {
    let shows_steps = !is_still(&later(board, STEPS));
    (
        shows_steps,
        is_broad(board),
        is_small(board.size()),
        mixture(board),
    )
}

/// How many cells are of the rarer kind.
fn mixture(board: &Board) -> usize {
    let cells = board.size().rows() * board.size().cols();
    board.population().min(cells - board.population())
}

/// A resumed game must start from the saved board, and be saved again. Its steps are another part.
fn resume_mark(game: &Game) -> Mark {
    let has_started = game.reading.as_ref().is_some_and(|it| it.count > 0);
    let saved_again = game.parts.save.max(Mark::Right);
    match &game.finding {
        None => Mark::Right,
        Some(Finding::Wrong(Fault::Frame(_) | Fault::Shape(_)) | Finding::NotJudged(_))
            if has_started =>
        {
            saved_again
        }
        Some(Finding::Wrong(_)) => Mark::Wrong,
        Some(Finding::NotJudged(_)) => Mark::Unknown,
    }
}
