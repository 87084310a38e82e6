//! What follows from the largest side. CI runs this with lower limits too.

mod common;

use common::*;
use life_nostd::{Board, Format, Size};

const SIDE: usize = Size::MAX.rows();

#[test]
fn the_largest_board_is_read_back_whole() {
    let board = soup(Size::MAX, 1);
    for format in [Format::Board, Format::Rle, Format::Cells] {
        assert_eq!(read(written(&board, format)).as_ref(), Ok(&board));
    }
}

#[test]
fn each_refusal_of_a_larger_board_gives_the_limit() {
    let over = SIDE + 1;
    for (file, words) in [
        (format!("{over} 1\n"), format!("at most {SIDE} rows")),
        ("0 ".repeat(over), format!("at most {SIDE} cells")),
        ("0 1 0\n".repeat(over), format!("after {SIDE} rows")),
        (
            format!("x = 1, y = 1, rule = B3/S23:P{over},1\no!"),
            format!("larger than {SIDE}x{SIDE}"),
        ),
    ] {
        let message = read(&file).unwrap_err();
        assert!(message.contains(&words), "{message}");
    }
    let (replies, _) = Trickle::<false>::new(format!("new {over}x1\n")).play(&mut blank());
    assert!(replies.contains(&format!("0 to {SIDE},")), "{replies}");
}

#[test]
fn a_board_shrinks_with_the_limit() {
    // The strips keep four words a row, and pad the rows to 16 bands on a desktop.
    let cells = if cfg!(life_plain_layout) {
        SIDE * SIDE.div_ceil(8)
    } else {
        16 * (SIDE + 2 + 3 * 16) + 64
    };
    assert!(size_of::<Board>() <= cells + 24, "{}", size_of::<Board>());
}
