//! Takes up a stamp, from the catalogue, a file or the selection, and puts it down.

use life_nostd::{Board, Format};

use super::{Editor, Mode, Request, no_live_cells};
use crate::analysis::catalogue::{self, Entry};
use crate::commands::watch::stamp::Stamp;
use crate::files::save::encode;
use crate::report::{Words, live_cells, tr};

impl Editor {
    pub fn stamp(&self) -> Option<&Stamp> {
        match &self.mode {
            Mode::Stamping(stamp) => Some(stamp),
            _ => None,
        }
    }

    fn new_stamp(&mut self, name: String, board: &Board) -> Option<Stamp> {
        let stamp = Stamp::new(name, board);
        if stamp.is_none() {
            self.say(no_live_cells());
        }
        stamp
    }

    /// Takes up a stamp, and says what is odd about it.
    fn hold(&mut self, stamp: Stamp) {
        let board = self.game.board();
        let its = stamp.cells().rule();
        let ours = board.rule();
        if !stamp.fits(board.size()) {
            self.say(no_room(&stamp, board));
        } else if its != ours {
            self.say(tr!(
                "This pattern's rule is {its}, but the board's is {ours}. L changes it.",
                "A regra deste padrão é {its}, mas a do tabuleiro é {ours}. L a muda."
            ));
        }
        self.mode = Mode::Stamping(stamp);
    }

    pub fn hold_opened(&mut self, name: String, board: &Board, notes: String) {
        self.message = (!notes.is_empty()).then_some(notes);
        if let Some(stamp) = self.new_stamp(name, board) {
            self.hold(stamp);
        }
    }

    pub(super) fn hold_pattern(&mut self, entry: Entry) {
        match entry.board(None) {
            Ok(board) => self.hold_opened(entry.name, &board, String::new()),
            Err(too_large) => self.say(too_large.words()),
        }
    }

    /// The catalogue goes round. After any other stamp, or none, comes its first pattern.
    pub(super) fn hold_next_pattern(&mut self, by: isize) {
        let mut all = catalogue::all();
        let place = self.stamp().and_then(Stamp::place_in_catalogue);
        let next = place.map_or(0, |place| place as isize + by);
        self.hold_pattern(all.swap_remove(next.rem_euclid(all.len() as isize) as usize));
    }

    pub(super) fn hold_copy(&mut self) {
        match self.copied.clone() {
            Some(stamp) => self.hold(stamp),
            None => self.say(tr!(
                "Nothing has been copied. v selects, and then C copies.",
                "Nada foi copiado. v seleciona, e depois C copia."
            )),
        }
    }

    pub(super) fn put_down(&mut self) {
        let Some(stamp) = self.stamp() else { return };
        let mut stamped = self.game.board().clone();
        if stamp.draw(&mut stamped, self.view.cursor()) {
            self.game.draw(|board| *board = stamped);
            self.mode = Mode::Normal;
            self.message = None;
        } else {
            self.say(no_room(stamp, &stamped));
        }
    }

    pub(super) fn copy(&mut self) -> Option<Request> {
        let cells = self.selected_cells();
        let stamp = self.new_stamp(tr!("copy", "cópia"), &cells)?;
        let rle = encode(stamp.cells(), Format::BareRle);
        self.copied = Some(stamp);
        let cells = live_cells(cells.population());
        self.say(tr!(
            "Copied {cells}. V stamps the copy.",
            "Cópia feita, com {cells}. V a carimba."
        ));
        Some(Request::Copy(rle))
    }

    pub(super) fn lift(&mut self) {
        let cells = self.selected_cells();
        let stamp = self.new_stamp(tr!("selection", "seleção"), &cells);
        if let Some((mut stamp, bounds)) = stamp.zip(cells.bounds()) {
            stamp.lifted_from = self.selection();
            // A stamp is held by its middle, so this leaves the cells where they were.
            let (rows, cols) = (bounds.size.rows(), bounds.size.cols());
            (self.view).point_at((bounds.top + rows / 2, bounds.left + cols / 2));
            self.hold(stamp);
        }
    }
}

fn no_room(stamp: &Stamp, board: &Board) -> String {
    let its = stamp.size();
    let ours = board.size();
    match stamp.fits(ours) {
        true => tr!("The pattern does not fit there.", "O padrão não cabe aí."),
        false => tr!(
            "This {its} pattern does not fit the {ours} board. D changes the size.",
            "Este padrão {its} não cabe no tabuleiro {ours}. D muda o tamanho."
        ),
    }
}
