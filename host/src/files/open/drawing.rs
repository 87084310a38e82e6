//! Puts the cells that a layout has found on a board, where the core would put them.

use life_nostd::{Board, Size};

use super::outcome::{Cause, Fit, Layout, Note, Opened};
use super::page::{Page, Room};

/// A row and a column, or a number of each.
pub type Pair = [i64; 2];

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
    [row as i64, col as i64]
}

/// `game` is the lines that the cells were read from.
pub fn draw(
    page: Page<'_>,
    layout: Layout,
    live: Vec<Pair>,
    ground: Ground,
    game: Vec<usize>,
) -> Fit {
    let left_out = page.leave_out(&game)?;
    let along = |axis: usize| live.iter().map(move |cell| cell[axis]);
    let first = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
    let span = [0, 1].map(|axis| along(axis).max().map_or(0, |last| last + 1 - first[axis]));
    let [rows, cols] = match ground {
        Ground::Board(whole) | Ground::Picture(_, whole) => whole,
        Ground::Listed | Ground::Plane => span,
    };
    let fit = Size::new(rows as usize, cols as usize);
    let size = match (page.options.size, ground) {
        (Some(Room::Exactly(size)), _) => size,
        (Some(Room::Fit), _) | (_, Ground::Board(_)) => {
            fit.ok_or(Cause::DoesNotFit(rows, cols, Size::MAX))?
        }
        _ => Size::MAX,
    };

    let sides = pair((size.rows(), size.cols()));
    let centred = |extent: Pair| [0, 1].map(|axis| sides[axis] / 2 - extent[axis] / 2);
    let middle = [0, 1].map(|axis| centred(span)[axis] - first[axis]);
    let asked = match ground {
        Ground::Picture(seen, _) if page.options.size != Some(Room::Fit) => centred(seen),
        Ground::Board(_) | Ground::Picture(..) => centred([rows, cols]),
        Ground::Listed => [0, 0],
        Ground::Plane => middle,
    };
    let has_room = |axis: usize, by| (0..=sides[axis] - span[axis]).contains(&(first[axis] + by));
    let is_on_board = |&[down, right]: &Pair| has_room(0, down) && has_room(1, right);
    let shift = [asked, middle].into_iter().find(is_on_board);
    let [down, right] = shift.ok_or(Cause::DoesNotFit(span[0], span[1], size))?;

    let mut board = Board::new(size);
    for [row, col] in live {
        board.set((row + down) as usize, (col + right) as usize, true);
    }
    let mut notes = Vec::from_iter([Note::ReadAs(layout, size)].into_iter().chain(left_out));
    if page.options.size.is_none() && fit != Some(size) {
        notes.extend(fit.map(Note::NoSize));
    }
    Ok(Opened { board, notes, game })
}
