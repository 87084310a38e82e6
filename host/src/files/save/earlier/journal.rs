//! Writes the edits of one sitting to the earlier games.
//!
//! A run of edits with the pen is one entry: each new board is written, and then the
//! one before it is taken back. Once the pen is lifted, the entry stays.

use std::mem;
use std::path::{Path, PathBuf};

use life_nostd::Board;

use super::{Detour, Kept, keep};
use crate::files::save::Failure;

#[derive(Default)]
pub struct Journal {
    /// The pen's last board, until it is written. So many edits can share one write.
    waiting: Option<Board>,
    /// The entry of the run that is going on, with its board.
    current: Option<(Kept, Board)>,
    /// The entry of the last run that is over, unless there has been a save since.
    previous: Option<PathBuf>,
    /// The last unsaved board, if no folder took it.
    refused: Option<Board>,
    /// Whether there has been an edit since the last save.
    is_edited: bool,
    trouble: Option<Trouble>,
    has_made_detour: bool,
}

/// What the player must hear of at once.
pub enum Trouble {
    Detour(Detour),
    Refused(Failure),
}

/// Where the last unsaved edits are.
pub enum Unsaved<'a> {
    In(&'a Path),
    OnlyInMemory(&'a Board),
}

impl Journal {
    /// The pen has made this board. Call [`write`](Self::write) before it is shown.
    pub fn draw(&mut self, board: &Board) {
        self.waiting = Some(board.clone());
        self.is_edited = true;
    }

    /// Ends the run of edits, so that the next one begins a new entry.
    pub fn lift_pen(&mut self) {
        self.write();
        if let Some((kept, _)) = self.current.take() {
            self.previous = Some(kept.path);
        }
    }

    /// Gives this board an entry of its own.
    pub fn keep(&mut self, board: &Board) {
        self.lift_pen();
        self.draw(board);
        self.lift_pen();
    }

    pub fn write(&mut self) {
        let is_new = |board: &Board| self.current.as_ref().is_none_or(|(_, old)| old != board);
        let Some(board) = self.waiting.take().filter(is_new) else {
            return;
        };
        match keep(&board) {
            Ok(kept) => self.note_written(kept, board),
            Err(failure) => self.note_refused(failure, board),
        }
    }

    fn note_written(&mut self, mut kept: Option<Kept>, board: Board) {
        if let Some(kept) = &mut kept {
            self.refused = None;
            if let Some(detour) = kept.detour.take()
                && !mem::replace(&mut self.has_made_detour, true)
            {
                self.trouble = Some(Trouble::Detour(detour));
            }
        }
        if let Some((outdated, _)) = mem::replace(&mut self.current, kept.zip(Some(board))) {
            outdated.take_back();
        }
    }

    fn note_refused(&mut self, failure: Failure, board: Board) {
        if self.refused.replace(board).is_none() {
            self.trouble = Some(Trouble::Refused(failure));
        }
    }

    /// Trouble that goes on is given only once.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.trouble.take()
    }

    /// Calls `save`. If that fails, the board is kept here.
    pub fn save<T>(
        &mut self,
        board: &Board,
        save: impl FnOnce(&Board) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.lift_pen();
        let saved = save(board);
        match saved {
            Ok(_) => self.note_saved(),
            Err(_) => self.keep(board),
        }
        saved
    }

    fn note_saved(&mut self) {
        self.is_edited = false;
        self.previous = None;
        self.refused = None;
    }

    pub fn is_edited(&self) -> bool {
        self.is_edited
    }

    /// `None` if all is saved, or if no edit has left a live cell.
    pub fn unsaved(&mut self) -> Option<Unsaved<'_>> {
        self.lift_pen();
        match &self.refused {
            Some(board) => Some(Unsaved::OnlyInMemory(board)),
            None => self.previous.as_deref().map(Unsaved::In),
        }
    }
}
