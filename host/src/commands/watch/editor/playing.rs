//! Moves through time: playing, stepping, going back and redoing.

use std::time::{Duration, Instant};

use super::Editor;
use crate::report::tr;

/// Generations a second. One more press of `+` is flat out.
const SPEEDS: [u32; 9] = [1, 2, 5, 10, 20, 50, 200, 1000, 10_000];

pub(super) const FIRST_SPEED: usize = 3;

/// The screen is redrawn, and keys are read, at least this often.
const FRAME: Duration = Duration::from_millis(20);

impl Editor {
    /// Generations a second, or `None` for flat out.
    pub fn speed(&self) -> Option<u32> {
        SPEEDS.get(self.speed).copied()
    }

    pub(super) fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len());
    }

    /// The time from one `tick` to the next, or `None` while paused.
    pub fn interval(&self) -> Option<Duration> {
        let interval = |speed| FRAME.max(Duration::from_secs(1) / speed);
        self.playing.then(|| self.speed().map_or(FRAME, interval))
    }

    /// Plays one interval's worth of generations, and pauses if the board has
    /// stopped changing.
    pub fn tick(&mut self) {
        let frames_a_second = (1000 / FRAME.as_millis()) as u32;
        let per_frame = |speed| u64::from(speed / frames_a_second);
        let mut wanted = self.speed().map_or(u64::MAX, per_frame);

        self.game.look_ahead();
        let now = self.game.now();
        let may_pause = !self.came_to_rest.is_some_and(|rest| now.follows_from(rest));
        if may_pause && let Some(steps) = self.game.steps_until_still() {
            wanted = wanted.min(steps);
        }

        let deadline = Instant::now() + FRAME;
        let mut count = 0;
        self.game.advance(|| {
            count += 1;
            count < wanted && (count % 256 != 0 || Instant::now() < deadline)
        });

        if may_pause && self.game.period() == Some(1) {
            self.playing = false;
            self.came_to_rest = Some(self.game.now());
            self.say(self.why_paused());
        } else if may_pause {
            self.came_to_rest = None;
        }
    }

    fn why_paused(&self) -> String {
        match self.game.board().population() {
            0 if self.game.has_died_out() => tr!(
                "paused: every cell has died. Space plays on; 0 rewinds.",
                "pausado: todas as células morreram. Espaço continua; 0 volta."
            ),
            0 => tr!(
                "paused: the board is empty. Enter draws a cell; / finds a pattern.",
                "pausado: o tabuleiro está vazio. Enter cria uma célula; / busca um padrão."
            ),
            _ => tr!(
                "paused: the board has stopped changing. Space plays on; 0 rewinds.",
                "pausado: o tabuleiro parou de mudar. Espaço continua; 0 volta."
            ),
        }
    }

    pub(super) fn step(&mut self) {
        self.playing = false;
        self.game.advance(|| false);
    }

    /// Takes back one step or edit.
    pub(super) fn undo(&mut self) {
        self.playing = false;
        match self.game.history().previous() {
            Some(target) => self.game.go_to(target),
            None => self.say(at_start()),
        }
    }

    /// Takes back steps, but never an edit.
    pub(super) fn rewind(&mut self, steps: u64) {
        self.playing = false;
        let now = self.game.now();
        let stops_short = now.steps == 0 || (now.steps < steps && steps != u64::MAX);
        if stops_short {
            self.say(match now.edit {
                0 => at_start(),
                _ => tr!(
                    "This is the last edit. Press b to undo it.",
                    "Esta é a última edição. Tecle b para desfazê-la."
                ),
            });
        }
        (self.game).go_to(now.with_steps(now.steps.saturating_sub(steps)));
    }

    pub(super) fn redo(&mut self) {
        self.playing = false;
        match self.game.history().next_redo() {
            Some(target) => self.game.go_to(target),
            None => self.say(tr!(
                "There is nothing to redo.",
                "Não há nada para refazer."
            )),
        }
    }

    pub(super) fn go_to_generation(&mut self, generation: u64) {
        let Some(target) = self.game.history().moment_of(generation) else {
            let first = self.game.history().opened().generation();
            return self.say(tr!(
                "This game was opened at generation {first}, and has no earlier one.",
                "Este jogo foi aberto na geração {first}, e não tem outra anterior."
            ));
        };
        if target.edit < self.game.now().edit {
            self.say(tr!(
                "This is before your last edit. U brings it back.",
                "Isto é antes da sua última edição. U a traz de volta."
            ));
        }
        self.game.go_to(target);
    }

    /// Goes on with a long journey in time.
    pub fn replay(&mut self) {
        self.game.replay();
        self.view.set_size(self.game.board().size());
    }
}

fn at_start() -> String {
    tr!("This is the start of the game.", "Este é o começo do jogo.")
}
