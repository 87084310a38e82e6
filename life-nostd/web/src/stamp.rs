//! A pattern that is held over the board, to be turned and moved before it is added.

use life_nostd::{Board, Size};

use crate::{BOARD, Global, OPENED, SPARE};

/// The live cells, on a board that just holds them.
static STAMP: Global<Board> = Global::new(Board::new(Size::ZERO));

/// The cells that it would add, on a board like the game's.
static PRINT: Global<Board> = Global::new(Board::new(Size::ZERO));

/// Makes what was opened the stamp. Returns `false` if it has no live cell.
#[unsafe(no_mangle)]
extern "C" fn hold_opened() -> bool {
    let opened = OPENED.borrow();
    let Some(bounds) = opened.bounds() else {
        return false;
    };
    let mut stamp = STAMP.borrow_mut();
    stamp.reset(bounds.size);
    stamp.place(&opened, -(bounds.top as isize), -(bounds.left as isize))
}

#[unsafe(no_mangle)]
extern "C" fn stamp_rows() -> usize {
    STAMP.borrow().size().rows()
}

#[unsafe(no_mangle)]
extern "C" fn stamp_cols() -> usize {
    STAMP.borrow().size().cols()
}

#[unsafe(no_mangle)]
extern "C" fn turn_stamp() {
    STAMP.borrow_mut().turn();
}

#[unsafe(no_mangle)]
extern "C" fn flip_stamp() {
    STAMP.borrow_mut().flip();
}

/// Holds its top left corner over this cell. It goes round wrapped edges.
#[unsafe(no_mangle)]
extern "C" fn aim_stamp(top: isize, left: isize) {
    let mut print = PRINT.borrow_mut();
    print.clone_from(&BOARD.borrow());
    print.clear();
    print.place(&STAMP.borrow(), top, left);
}

#[unsafe(no_mangle)]
extern "C" fn stamp_covers(row: usize, col: usize) -> bool {
    PRINT.borrow().get(row, col)
}

/// Adds its cells to the game, where it was last aimed.
#[unsafe(no_mangle)]
extern "C" fn put_stamp() {
    BOARD.borrow_mut().place(&PRINT.borrow(), 0, 0);
}

/// Enlarges the board until it has room for the stamp and a margin, or is as large as a board can be.
#[unsafe(no_mangle)]
extern "C" fn make_room(margin: usize) {
    let mut board = BOARD.borrow_mut();
    let enlarged = |side: fn(Size) -> usize| {
        let wanted = side(STAMP.borrow().size()) + 2 * margin;
        wanted.clamp(side(board.size()), side(Size::MAX))
    };
    let size = Size::new(enlarged(Size::rows), enlarged(Size::cols)).unwrap_or(Size::MAX);
    let mut old = SPARE.borrow_mut();
    old.clone_from(&board);
    board.resize_from(&old, size);
}
