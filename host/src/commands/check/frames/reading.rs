//! What an output shows under one drawing, and which of two such readings is the truer.

use std::cmp::Reverse;

use life_nostd::{Board, Size};

use crate::analysis::cpu;
use crate::commands::check::drawing::{Oddity, Style};

/// What the output shows, under one drawing.
pub struct Reading {
    pub style: Style,
    pub is_as_assigned: bool,
    /// Whether only a right frame could have been found.
    pub is_bare: bool,
    /// How many frames are right.
    pub count: usize,
    /// The last of those.
    pub shown: Board,
    /// The line after it.
    pub next_line: usize,
    /// The first frames, right or wrong. Each has the number of the generation that it should be.
    pub frames: Vec<Board>,
    /// The last frame of all, right or wrong, if it could be read.
    pub last_frame: Option<Board>,
    pub oddity: Option<Oddity>,
    pub end: End,
    /// Whether all rows are dressed alike.
    pub(super) is_regular: bool,
    /// How many generations are among the right frames.
    pub(super) generations: usize,
    /// How many right frames differ from the one before, up to the last that is due.
    pub(super) changes: usize,
}

pub enum End {
    Whole,
    /// The last frame comes again and again, though the board should change.
    Stalled,
    /// This line, counted from 0, has cells that cannot be read.
    Unread(usize),
    Wrong {
        frame: Box<Board>,
        line: usize,
        /// How much the lines round it are like those round the last right frame.
        likeness: usize,
    },
}

impl Reading {
    /// How many steps the frames show, right or wrong.
    pub fn steps(&self, start: &Board) -> u64 {
        let kept = self.frames.last().map_or(0, Board::generation);
        kept.max(self.shown.generation())
            .saturating_sub(start.generation())
    }

    /// Whether the game has no new board left to show.
    pub fn has_come_round(&self) -> bool {
        let mut spare = [Size::ZERO; 2].map(Board::new);
        let limit = self.generations as u64;
        life_nostd::fate(&self.frames[0], limit, &mut spare, cpu::step()).is_some()
    }

    /// Forgets whatever is amiss after this generation.
    pub fn overlook_after(&mut self, generation: u64) {
        self.oddity.take_if(|oddity| oddity.generation > generation);
        if self.count > 0 && self.shown.generation() >= generation {
            self.doubt_the_end();
            self.end = End::Whole;
        }
    }

    /// What ends it is no longer a witness.
    pub(super) fn doubt_the_end(&mut self) {
        self.end = match self.end {
            End::Whole => return,
            End::Stalled => End::Unread(self.next_line),
            End::Unread(line) | End::Wrong { line, .. } => End::Unread(line),
        };
        self.last_frame = None;
    }

    pub(super) fn ended_before_first(self, end: End) -> Self {
        Self {
            count: 0,
            oddity: None,
            end,
            ..self
        }
    }

    /// The lowest is the truest: the one that follows the most changes, in the most regular rows.
    /// Next comes the earliest start, since a glider comes again in another place, and an empty
    /// board fits any blank line. Then come the most frames, and the best view of the rest.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let is_resized = self
            .oddity
            .iter()
            .any(|it| it.generation > self.shown.generation());
        let rest = match self.end {
            End::Wrong { likeness, .. } => 2 + likeness,
            _ if is_resized => 2,
            End::Unread(_) => 1,
            End::Stalled | End::Whole => 0,
        };
        let first = self.frames.first().map_or(u64::MAX, Board::generation);
        (
            Reverse((self.changes, self.is_regular)),
            first,
            Reverse((self.count, rest)),
        )
    }

    /// Of two of the same rank, the truer is the more usual, and skips less.
    pub(super) fn plainness(&self) -> impl Ord + use<> {
        (!self.is_as_assigned, self.oddity.is_some(), self.next_line)
    }
}
