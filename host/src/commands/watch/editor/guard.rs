//! Keeps a burst of keys, which may be stray text, from losing work.

use crossterm::event::KeyCode::{self, Backspace, Char, Delete, Enter};
use life_nostd::Board;

use super::{Editor, Mode};
use crate::commands::watch::message::Message;

/// What the present burst of keys has done.
#[derive(Default)]
pub struct Damage {
    /// Work up to this edit is older than the burst.
    older_edit: u64,
    keys: usize,
    pub has_erased: bool,
    has_undone: bool,
    pub was_refused: bool,
}

/// An edit that has been undone, and the board that it made.
pub struct Undone {
    edit: u64,
    board: Board,
    /// One key alone comes from a person, who has plainly asked.
    is_by_burst: bool,
}

impl Editor {
    /// Says that what comes next came after a pause, and so from a person.
    pub fn start_burst(&mut self) {
        self.undone.take_if(|undone| !undone.is_by_burst);
        self.damage = Damage {
            older_edit: self.game.now().edit,
            ..Damage::default()
        };
    }

    /// Whether this burst has killed cells wholesale, or undone an older edit.
    pub fn has_erased(&self) -> bool {
        self.damage.has_erased
    }

    /// The same, unless it has also taken that back.
    pub(super) fn is_damaged(&self) -> bool {
        self.damage.has_erased && self.game.now().edit != self.damage.older_edit
    }

    /// The board before a burst undid edits, until they are redone or a new one is made.
    pub fn undone_board(&self) -> Option<&Board> {
        let undone = self.undone.as_ref()?;
        (undone.is_by_burst && self.game.now().edit < undone.edit).then_some(&undone.board)
    }

    /// The board that would be lost by leaving now.
    pub fn unsaved_board(&self) -> Option<&Board> {
        let shown = self.game.is_unsaved().then(|| self.game.board());
        self.undone_board().or(shown)
    }

    /// Notes a key that is about to run.
    pub(super) fn count_key(&mut self) {
        let now = self.game.now();
        self.undone.take_if(|undone| now.edit >= undone.edit);
        self.damage.keys += 1;
        if let Some(undone) = &mut self.undone {
            undone.is_by_burst |= self.damage.has_undone;
        }
    }

    /// Notes that the game is about to go back to this edit.
    pub(super) fn note_undo(&mut self, edit: u64) {
        if edit < self.damage.older_edit {
            (self.damage.has_erased, self.damage.has_undone) = (true, true);
            self.undone.get_or_insert_with(|| Undone {
                edit: self.game.now().edit,
                board: self.game.board().clone(),
                is_by_burst: self.damage.keys > 1,
            });
        }
    }

    /// Whether this key could drop edits that its own burst has undone.
    pub(super) fn endangers_redo(&self, key: KeyCode) -> bool {
        let edits = matches!(
            key,
            Enter | Delete | Backspace | Char('c' | 'R' | 'X' | 'E')
        );
        self.damage.has_undone && self.undone.is_some() && (edits || key == Char('q'))
    }

    /// Drops the rest of the burst, and says how to get the work back.
    pub(super) fn refuse(&mut self) {
        self.damage.was_refused = true;
        self.pause_for(Mode::Normal);
        self.message = Some(match self.game.now().edit < self.damage.older_edit {
            true => Message::UndidTooFast,
            false => Message::ErasedTooFast,
        });
    }
}
