//! Puts the cells that a layout has found on a board, where the core would put them.

use life_nostd::{Board, Size};

use super::outcome::{Cause, Fit, Layout, Note, Opened};
use super::page::{Page, Room};

/// A row and a column, or a number of each.
pub type Pair = [i64; 2];

pub struct Drawing {
    pub layout: Layout,
    pub live: Vec<Pair>,
    pub ground: Ground,
    pub notes: Vec<Note>,
    /// The lines that it was read from.
    pub game: Vec<usize>,
}

/// What the cells are drawn on.
#[derive(Clone, Copy)]
pub enum Ground {
    /// The file's own board.
    Board(Pair),
    /// What can be seen of a picture, by which it is centred, and its size with its spaces.
    Picture(Pair, Pair),
    /// The cells stay where they are listed.
    Listed,
    /// Only the cells' places among each other count.
    Plane,
}

pub fn pair((row, col): (usize, usize)) -> Pair {
    [row, col].map(|number| number.min(u32::MAX as usize) as i64)
}

fn size([rows, cols]: Pair) -> Option<Size> {
    Size::new(rows.try_into().ok()?, cols.try_into().ok()?)
}

impl Drawing {
    pub fn open(mut self, page: Page<'_>) -> Fit {
        self.notes.extend(page.leave_out(&self.game)?);
        let room = page.options.size;
        let along = |axis: usize| self.live.iter().map(move |cell| cell[axis]);
        let first = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
        let span = [0, 1].map(|axis| along(axis).max().map_or(0, |last| last + 1 - first[axis]));
        let too_large = |[rows, cols]: Pair, room| Cause::DoesNotFit(rows, cols, room);

        let own = match self.ground {
            Ground::Board(whole) | Ground::Picture(_, whole) => whole,
            Ground::Listed | Ground::Plane => span,
        };
        let has_size = matches!(self.ground, Ground::Board(_));
        let board_size = match room {
            Some(Room::Exactly(size)) => size,
            None if !has_size => Size::MAX,
            _ => size(own).ok_or(too_large(own, Size::MAX))?,
        };
        let sides = pair((board_size.rows(), board_size.cols()));
        let centred = |extent: Pair| [0, 1].map(|axis| sides[axis] / 2 - extent[axis] / 2);
        let asked = match self.ground {
            Ground::Picture(seen, _) if room != Some(Room::Fit) => Some(centred(seen)),
            Ground::Board(_) | Ground::Picture(..) => Some(centred(own)),
            Ground::Listed => Some([0, 0]),
            Ground::Plane => None,
        };
        let is_on_board = |shift: &Pair| {
            let start = |axis: usize| first[axis] + shift[axis];
            (0..2).all(|axis| start(axis) >= 0 && start(axis) + span[axis] <= sides[axis])
        };
        let middle = [0, 1].map(|axis| centred(span)[axis] - first[axis]);
        let shift = asked.into_iter().chain([middle]).find(is_on_board);
        let [down, right] = shift.ok_or(too_large(span, board_size))?;

        let mut board = Board::new(board_size);
        for [row, col] in self.live {
            board.set((row + down) as usize, (col + right) as usize, true);
        }
        self.notes.insert(0, Note::ReadAs(self.layout, board_size));
        if room.is_none() {
            let fit = size(own).filter(|&fit| fit != board_size);
            self.notes.extend(fit.map(Note::NoSize));
        }
        Ok(Opened {
            board,
            notes: self.notes,
            game: self.game,
        })
    }
}
