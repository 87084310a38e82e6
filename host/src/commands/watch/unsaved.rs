//! Work that is in no file is unsaved, whether or not it is on the screen.
//!
//! Steps can be computed again, and a drawing cannot. So a drawing is kept here
//! when it leaves the screen: when it is run, erased or undone.

use std::path::{Path, PathBuf};

use life_nostd::Board;

use super::history::{History, Moment};
use crate::files::save::{Saved, is_same_file};

/// Beyond this many, the first half and the latest half are kept.
const MAX_DRAWINGS: usize = 100;

/// What an edit is made with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    /// It carries a drawing on.
    Pen,
    /// The same, on a board that is running.
    PenInPlay,
    /// It kills many cells at once.
    Eraser,
    /// It fills at random.
    Chance,
}

struct Drawing {
    board: Board,
    moment: Moment,
    /// Where undoing its last edit leads.
    made_at: Moment,
    is_since_save: bool,
}

pub struct Unsaved {
    /// The moment that each file holds.
    files: Vec<(PathBuf, Moment)>,
    /// The oldest first.
    drawings: Vec<Drawing>,
    /// The number of the last edit, unless there has been a save since.
    last_edit: Option<(Tool, u64)>,
}

impl Unsaved {
    pub fn new(opened: &Path) -> Self {
        Self {
            files: vec![(opened.into(), Moment::default())],
            drawings: Vec::new(),
            last_edit: None,
        }
    }

    /// Whether steps alone lead from some file to this moment.
    pub fn is_in_a_file(&self, moment: Moment) -> bool {
        self.files.iter().any(|file| moment.follows_from(file.1))
    }

    /// The drawings that are in no file, the latest first.
    pub fn drawings(&self) -> impl Iterator<Item = &Board> {
        let drawings = self.drawings.iter().rev();
        (drawings.filter(|drawing| !self.is_in_a_file(drawing.moment)))
            .map(|drawing| &drawing.board)
    }

    /// Whether one of those, other than the `screen`, has been left since the last save.
    pub fn has_new_drawing(&self, screen: &Board) -> bool {
        let mut new = self.drawings.iter().filter(|it| it.is_since_save);
        new.any(|it| !self.is_in_a_file(it.moment) && !it.board.same_cells(screen))
    }

    pub fn saved(&mut self, saved: &Saved, moment: Moment) {
        for changed in [&saved.path].into_iter().chain(&saved.instead_of) {
            (self.files).retain(|(path, _)| path != changed && !is_same_file(path, changed));
        }
        self.files.push((saved.path.clone(), moment));
        self.last_edit = None;
        for drawing in &mut self.drawings {
            drawing.is_since_save = false;
        }
    }

    /// Keeps the board on the screen, which is about to be erased or undone.
    pub fn keep(&mut self, board: &Board, history: &History) {
        let moment = history.now();
        let is_kept = (self.drawings.iter()).any(|drawing| moment.follows_from(drawing.moment));
        if is_kept || board.population() == 0 {
            return;
        }
        if self.drawings.len() == MAX_DRAWINGS {
            self.drawings.remove(MAX_DRAWINGS / 2);
        }
        self.drawings.push(Drawing {
            board: board.clone(),
            moment,
            made_at: history.last_edit().made_at,
            is_since_save: true,
        });
    }

    /// Keeps the board on the screen, which is about to run, if it has just been drawn.
    pub fn keep_if_drawn(&mut self, board: &Board, history: &History) {
        if history.now().steps == 0 && !board.same_cells(history.opened()) {
            self.keep(board, history);
        }
    }

    /// Call this just before `board` is edited.
    pub fn editing(&mut self, tool: Tool, board: &Board, history: &History) {
        let now = history.now();
        match tool {
            // To draw on, even after one undo, is to change a drawing and not to leave it.
            Tool::Pen => (self.drawings).retain(|old| old.moment != now && old.made_at != now),
            Tool::PenInPlay => self.keep_if_drawn(board, history),
            Tool::Eraser | Tool::Chance => self.keep(board, history),
        }
        // These come by the dozen, and each takes the place of the one before.
        if let Some((last @ (Tool::PenInPlay | Tool::Chance), edit)) = self.last_edit
            && last == tool
        {
            self.drawings.retain(|old| old.moment.edit != edit);
        }
        self.last_edit = Some((tool, history.next_edit()));
    }
}
