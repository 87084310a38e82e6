//! `open`: no panic, no control code in a message, no choice that leads round in a circle,
//! and whatever opens keeps its cells on another size of board.

#![no_main]

use life_nostd::{Board, Choice, Hints, Language, Order, Room, Size, open};

/// The first byte picks one of these, which lead straight to each reader.
const STARTS: [&str; 12] = [
    "",
    "2 3\n",
    "2\n3\n",
    "2 3\nv\n",
    "3,3,\n,,\n",
    "Title\n=====\n",
    "20|500|500\n",
    "+---+\n|",
    "[[0, 1, 0], ",
    "x,y\n",
    "8 9\n2\n",
    "#P 0 0\n",
];

/// The second byte picks one of these, or none.
const CHOICES: [Choice; 5] = [
    Choice::Alive('*'),
    Choice::Cells(Order::ColumnFirst),
    Choice::Fit(Size::MAX),
    Choice::NoBars,
    Choice::Skip(1),
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [start, choice, rest @ ..] = data else {
        return;
    };
    let start = STARTS[usize::from(*start) % STARTS.len()];
    let text = start.to_owned() + &String::from_utf8_lossy(rest);
    let hints = match CHOICES.get(usize::from(*choice) % (2 * CHOICES.len())) {
        Some(&choice) => Hints::default().with(choice),
        None => Hints::default(),
    };
    check(&text, hints, 5);
});

fn check(text: &str, hints: Hints, questions_left: u8) {
    let mut board = Board::new(Size::ZERO);
    let error = match open(text, &mut board, hints) {
        Ok(opened) => {
            assert!(text.get(opened.body.clone()).is_some());
            for remark in opened.remarks() {
                assert_printable(Language::Portuguese.remark(remark));
            }
            return assert_keeps_its_cells(text, hints, &board);
        }
        Err(error) => error,
    };
    assert_eq!(board.size(), Size::ZERO);
    assert_printable(&error);
    assert!(questions_left > 0);
    for &choice in error.choices() {
        assert_printable(Language::Portuguese.choice(choice));
        if let Choice::Skip(_) = choice {
            open(text, &mut board, hints.with(choice)).unwrap();
        }
        check(text, hints.with(choice), questions_left - 1);
    }
}

fn assert_keeps_its_cells(text: &str, mut hints: Hints, board: &Board) {
    let mut largest = Board::new(Size::ZERO);
    hints.room = Some(Room::Exactly(Size::MAX));
    open(text, &mut largest, hints).unwrap();
    assert_eq!(largest.population(), board.population());
}

fn assert_printable(words: impl ToString) {
    assert!(!words.to_string().contains(char::is_control));
}
