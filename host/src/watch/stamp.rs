//! A built-in pattern, held at the cursor and ready to put down.

use life_nostd::{Board, Pattern, Size};

pub struct Stamp {
    index: usize,
    /// Rows down and columns right from the cursor.
    offsets: Vec<(isize, isize)>,
}

impl Stamp {
    /// The pattern at this place in the list, which wraps round.
    pub fn new(index: isize) -> Self {
        let index = index.rem_euclid(Pattern::all().len() as isize) as usize;
        let mut board = Board::new(Size::ZERO);
        let loaded = Pattern::all()[index].load(&mut board, None);
        loaded.expect("a pattern fits its own board");

        let size = board.size();
        let cells = (0..size.rows()).flat_map(|row| (0..size.cols()).map(move |col| (row, col)));
        let live = cells.filter(|&(row, col)| board.get(row, col));
        let (rows, cols): (Vec<_>, Vec<_>) =
            live.map(|(row, col)| (row as isize, col as isize)).unzip();
        let offsets = centred(rows).zip(centred(cols)).collect();
        Self { index, offsets }
    }

    pub fn index(&self) -> isize {
        self.index as isize
    }

    pub fn name(&self) -> &'static str {
        Pattern::all()[self.index].name()
    }

    /// A quarter turn clockwise.
    pub fn rotate(&mut self) {
        self.offsets
            .iter_mut()
            .for_each(|offset| *offset = (offset.1, -offset.0));
    }

    /// Swaps left and right.
    pub fn flip(&mut self) {
        self.offsets
            .iter_mut()
            .for_each(|offset| offset.1 = -offset.1);
    }

    /// Draws on the board, and returns `false` if part of it fell off a dead edge.
    pub fn draw(&self, board: &mut Board, cursor: (usize, usize)) -> bool {
        let (size, wraps) = (board.size(), board.edges() == life_nostd::Edges::Wrap);
        let place = |from: usize, by: isize, side: usize| match from as isize + by {
            to if wraps && side > 0 => to.rem_euclid(side as isize) as usize,
            to => to as usize,
        };
        let mut whole = true;
        for &(down, right) in &self.offsets {
            let (row, col) = (
                place(cursor.0, down, size.rows()),
                place(cursor.1, right, size.cols()),
            );
            board.set(row, col, true);
            whole &= size.contains(row, col);
        }
        whole
    }
}

fn centred(places: Vec<isize>) -> impl Iterator<Item = isize> {
    let ends = places.iter().min().zip(places.iter().max());
    let middle = ends.map_or(0, |(first, last)| (first + last + 1) / 2);
    places.into_iter().map(move |place| place - middle)
}
