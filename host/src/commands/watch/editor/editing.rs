//! Changes the board: cells, stamps, the selection, the edges and the size.

use life_nostd::{Board, Edges, Format, Pattern, Size};

use super::{Editor, Mode, Question, Request};
use crate::analysis::excerpt;
use crate::commands::watch::message::Message;
use crate::commands::watch::region::Region;
use crate::commands::watch::stamp::{Origin, Stamp};
use crate::files::save::encode;

impl Editor {
    pub(super) fn toggle_cell(&mut self) {
        let (row, col) = self.view.cursor();
        self.game
            .edit(false, |board| board.set(row, col, !board.get(row, col)));
    }

    pub(super) fn toggle_edges(&mut self) {
        self.game.edit(false, |board| match board.edges() {
            Edges::Dead => board.set_edges(Edges::Wrap),
            _ => board.set_edges(Edges::Dead),
        });
    }

    /// An edit that may kill many cells at once.
    pub(super) fn erase(&mut self, change: impl FnOnce(&mut Board)) {
        let had_life = self.game.board().population() > 0;
        self.damage.has_erased |= self.game.edit(false, change) && had_life;
    }

    /// Asks first, if live cells would be cut.
    pub(super) fn ask_to_resize(&mut self, size: Size) {
        let board = self.game.board();
        let resized = resized(board, size);
        match board.population() - resized.population() {
            0 => _ = self.game.edit(false, |board| *board = resized),
            cells => self.mode = Mode::Asking(Question::Shrink { size, cells }),
        }
    }

    pub(super) fn resize(&mut self, size: Size) {
        self.erase(|board| *board = resized(board, size));
        self.mode = Mode::Normal;
    }

    /// Takes up a stamp, and says what is odd about it.
    pub(super) fn hold(&mut self, stamp: Stamp) {
        let board = self.game.board();
        if !stamp.fits(board.size()) {
            self.message = Some(too_large(&stamp, board));
        } else if stamp.rule() != board.rule() {
            self.message = Some(Message::OtherRule {
                stamp: stamp.rule(),
                board: board.rule(),
            });
        }
        self.mode = Mode::Stamping(stamp);
    }

    /// Takes up what was read from a file or a paste.
    pub fn hold_opened(&mut self, origin: Origin, board: &Board, notes: &[String]) {
        let Some(stamp) = Stamp::new(origin, board) else {
            self.message = Some(Message::NoLiveCells);
            return;
        };
        self.message = (!notes.is_empty()).then(|| Message::Text(notes.join(" ")));
        self.hold(stamp);
    }

    pub(super) fn hold_copy(&mut self) {
        match self.copied.clone() {
            Some(stamp) => self.hold(stamp),
            None => self.message = Some(Message::NothingCopied),
        }
    }

    pub(super) fn next_pattern(&mut self, by: isize) {
        let index = match self.stamp().map(|stamp| &stamp.origin) {
            Some(&Origin::BuiltIn(index)) => index as isize + by,
            _ => 0,
        };
        self.hold(Stamp::built_in(index));
    }

    pub fn stamp(&self) -> Option<&Stamp> {
        match &self.mode {
            Mode::Stamping(stamp) => Some(stamp),
            _ => None,
        }
    }

    pub(super) fn put_down(&mut self) {
        let Some(stamp) = self.stamp() else { return };
        let mut stamped = self.game.board().clone();
        if stamp.draw(&mut stamped, self.view.cursor()) {
            self.game.edit(false, |board| *board = stamped);
            (self.mode, self.message) = (Mode::Normal, None);
            return;
        }
        self.message = Some(match stamp.origin {
            Origin::BuiltIn(index) => Message::DoesNotFitThere(Some(Pattern::all()[index].name())),
            _ if stamp.fits(stamped.size()) => Message::DoesNotFitThere(None),
            _ => too_large(stamp, &stamped),
        });
    }

    pub fn selection(&self) -> Option<Region> {
        match self.mode {
            Mode::Selecting(anchor) => Some(Region::between(anchor, self.view.cursor())),
            _ => None,
        }
    }

    fn selected_stamp(&mut self, origin: Origin) -> Option<Stamp> {
        let stamp = Stamp::new(origin, &self.selection()?.cut_from(self.game.board()));
        if stamp.is_none() {
            self.message = Some(Message::NoLiveCells);
        }
        stamp
    }

    pub(super) fn copy(&mut self) -> Option<Request> {
        let stamp = self.selected_stamp(Origin::Copied)?;
        let (cells, rle) = (
            stamp.cells().population(),
            encode(stamp.cells(), Format::BareRle),
        );
        self.copied = Some(stamp);
        (self.mode, self.message) = (Mode::Normal, Some(Message::Copied { cells }));
        Some(Request::Copy(rle))
    }

    pub(super) fn cut(&mut self) -> Option<Request> {
        let region = self.selection()?;
        let request = self.copy()?;
        self.erase(|board| region.clear(board));
        Some(request)
    }

    pub(super) fn clear_selection(&mut self) {
        if let Some(region) = self.selection() {
            self.erase(|board| region.clear(board));
            self.mode = Mode::Normal;
        }
    }

    pub(super) fn lift(&mut self) {
        let Some(region) = self.selection() else {
            return;
        };
        let bounds = region.cut_from(self.game.board()).bounds();
        if let Some((stamp, bounds)) = self.selected_stamp(Origin::Lifted(region)).zip(bounds) {
            // A stamp is held by its middle, so this leaves the cells where they were.
            let (rows, cols) = (bounds.size.rows(), bounds.size.cols());
            self.view
                .point_at((bounds.top + rows / 2, bounds.left + cols / 2));
            self.hold(stamp);
        }
    }
}

fn too_large(stamp: &Stamp, board: &Board) -> Message {
    Message::StampTooLarge {
        stamp: stamp.size(),
        board: board.size(),
    }
}

/// The same game on a board of another size, with the same cell in the middle.
fn resized(board: &Board, size: Size) -> Board {
    let mut resized = Board::new(size);
    // Before the edges are set, or cells would go round them.
    excerpt::place_in_middle(board, &mut resized);
    resized.set_rule(board.rule());
    resized.set_edges(board.edges());
    resized.set_generation(board.generation());
    resized
}
