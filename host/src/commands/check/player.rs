//! Plays one game with a program.

use std::io;

use super::dialogue::{Dialogue, STEPS};
use super::game::{Game, Referee, Start};
use super::judge::Output;
use super::program::{Run, Setup};

#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub referee: Referee<'a>,
    /// Starts the program, and waits for its end.
    pub launch: &'a (dyn Fn(Setup) -> io::Result<Run> + Sync),
}

impl Player<'_> {
    pub fn steps(&self) -> u64 {
        self.referee.steps.unwrap_or(STEPS)
    }

    pub fn play(&self, start: &Start, dialogue: &Dialogue) -> io::Result<Game> {
        Ok(self.referee.judge(start, self.run(start, dialogue)?))
    }

    pub fn run(&self, start: &Start, dialogue: &Dialogue) -> io::Result<Run> {
        let program = self.referee.program;
        let has_passed = |output: &[u8]| {
            let reading = Output::new(output, &start.board, None, self.referee.style).reading;
            reading.is_some_and(|reading| reading.steps(&start.board) > self.steps())
        };
        let may_animate = !program.takes_keys() && self.referee.steps.is_some();
        (self.launch)(Setup {
            board: &start.file,
            other_files: &start.other_files,
            script: program.script(dialogue, &start.file, self.steps()),
            is_enough: may_animate.then_some(&has_passed),
        })
    }
}
