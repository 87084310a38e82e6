//! What is done to a whole board, and the parts of the tiny image's game.

mod common;

use common::*;
use life_nostd::{BadPlace, Board, Bounds, Edges, Format, Law, PlainError, Size};

#[test]
fn the_box_and_the_list_of_live_cells_agree_with_looking_at_each_cell() {
    let mut rng = fastrand::Rng::with_seed(20);
    for _ in 0..200 {
        let mut board = any_game(&mut rng);
        board.randomize(rng.f64().powi(8), rng.u64(..));
        board.step();
        let all = (0..100).flat_map(|row| (0..100).map(move |col| (row, col)));
        let expected: Vec<_> = all.filter(|&(row, col)| board.get(row, col)).collect();
        let mut listed: Vec<_> = board.live_cells().collect();
        listed.sort_unstable();
        assert_eq!(listed, expected);

        let (rows, cols): (Vec<_>, Vec<_>) = expected.into_iter().unzip();
        let ends = |all: &[usize]| all.iter().copied().min().zip(all.iter().copied().max());
        let expected = ends(&rows)
            .zip(ends(&cols))
            .map(|((top, bottom), (left, right))| {
                let size = size(bottom - top + 1, right - left + 1);
                Bounds { top, left, size }
            });
        assert_eq!(board.bounds(), expected);
    }
}

#[test]
fn a_whole_percentage_makes_the_same_soup_as_its_fraction() {
    let [mut whole, mut fraction] = [const { Board::new(Size::MAX) }; 2];
    for percent in 0..=100 {
        whole.randomize_percent(percent, percent.into());
        fraction.randomize(f64::from(percent) / 100.0, percent.into());
        assert_eq!(whole, fraction, "{percent}%");
    }
}

#[test]
fn clearing_keeps_all_but_the_cells() {
    let mut board = high_life_glider();
    board.clear();
    assert_eq!(board.population(), 0);
    assert!(board.place(&high_life_glider(), 0, 0));
    assert_eq!(board, high_life_glider());
}

#[test]
fn placing_adds_cells_and_goes_round_a_wrapped_edge_but_not_a_dead_one() {
    let mut board = drawn("... .*. ...");
    assert!(!board.place(&drawn("** *."), -1, 2));
    assert_eq!(board, drawn("..* .*. ..."));
    board.set_edges(Edges::Wrap);
    assert!(board.place(&drawn("**"), -1, 2));
    assert!(board.same_cells(&drawn("..* .*. *.*")));
    assert!(!blank().place(&board, isize::MAX, isize::MIN));
    assert!(board.place(&drawn("*.* ... .*."), 0, 0));
    assert!(board.same_cells(&drawn("*.* .*. ***")));
}

#[test]
fn each_cell_is_decided_by_the_law_that_its_neighbours_call_for() {
    let mut board = drawn("**..* **... *....");
    let laws =
        |board: &Board| [(0, 4), (1, 1), (2, 1), (0, 0), (0, 2)].map(|(r, c)| board.law(r, c));
    let [lonely, crowded, born, survives] = [
        Law::Loneliness,
        Law::Overcrowding,
        Law::Birth,
        Law::Survival,
    ]
    .map(Some);
    assert_eq!(laws(&board), [lonely, crowded, born, survives, None]);
    board.set_rule("B2/S5".parse().unwrap());
    assert_eq!(laws(&board), [lonely, lonely, None, lonely, born]);
}

fn read_plain(text: &[u8]) -> Result<Board, (u32, u32)> {
    let mut board = blank();
    life_nostd::read_plain(text, &mut board).map_err(|error| match error {
        PlainError::Size(place) | PlainError::Rows(place) => (place.line, place.column),
    })?;
    Ok(board)
}

#[test]
fn the_plain_reader_takes_every_board_file_that_is_written() {
    let mut rng = fastrand::Rng::with_seed(22);
    for _ in 0..200 {
        let text = written(&any_game(&mut rng), Format::Board);
        let loose = format!("\n{}", text.replace('\n', " \r\n\n\t"));
        for file in [&text, &loose, text.trim_end()] {
            assert_eq!(read_plain(file.as_bytes()).ok(), read(&text).ok());
        }
    }
    assert_eq!(read_plain(b"2 2\n01\n10"), Ok(drawn(".* *.")));
}

#[test]
fn the_plain_reader_takes_a_file_that_is_all_on_one_line() {
    assert_eq!(read_plain(b"2 3 0 1 1 1 0 0\n"), Ok(drawn(".** *..")));
    assert_eq!(read_plain(b"2 3 0 1 1\n1 0 0\n"), Err((1, 10)));
    assert_eq!(read_plain(b"2 3\n0 1 1 1 0 0\n"), Err((2, 7)));
}

#[test]
fn the_plain_reader_says_whether_it_has_touched_the_board() {
    let mut board = high_life_glider();
    let mut read = |port: &mut Trickle| life_nostd::read_plain(port, &mut board);
    let place = |line, column| BadPlace { line, column };
    let rle = read(&mut Trickle::new("x = 3, y = 3\nbo$2bo$3o!"));
    assert_eq!(rle, Err(PlainError::Size(place(1, 1))));
    let no_size = read(&mut Trickle::new("0 1 0\n1 1 1"));
    assert_eq!(no_size, Err(PlainError::Size(place(1, 5))));
    assert_eq!(board, high_life_glider());

    let mut read = |port: &mut Trickle| life_nostd::read_plain(port, &mut board);
    let short = read(&mut Trickle::new("1 2\n0"));
    assert_eq!(short, Err(PlainError::Rows(place(2, 2))));
    // The port fails where the file might well have ended.
    let mut failing = Trickle::new("1 2\n0 1");
    failing.budget = 7;
    let error = read(&mut failing).unwrap_err();
    assert_eq!(error, PlainError::Port(embedded_io::ErrorKind::TimedOut));
}

#[test]
fn the_plain_reader_gives_the_place_of_a_fault() {
    for (text, place) in [
        ("", (1, 1)),
        ("2\n0 1\n", (1, 2)),
        ("\n101 1\n", (2, 1)),
        ("1 99999999999999999999\n", (1, 1)),
        ("2 2 2\n", (1, 5)),
        ("2 2\n0 1\n1 2\n", (3, 3)),
        ("2 2\n0 1\n1\n1\n", (3, 2)),
        ("2 2\n0 1 1\n1 1\n", (2, 5)),
        ("2 2\n0 1\n", (3, 1)),
        ("1 2\n0 1\n1 1\n", (3, 1)),
    ] {
        assert_eq!(read_plain(text.as_bytes()), Err(place), "{text:?}");
    }
}

#[test]
fn the_two_readers_never_take_a_damaged_file_for_different_boards() {
    let file = written(&soup(Size::new(4, 5).unwrap(), 1), Format::Board).into_bytes();
    let mut agreed = 0;
    for at in 0..file.len() {
        for byte in 0..=u8::MAX {
            let mut damaged = file.clone();
            damaged[at] = byte;
            if let Ok(board) = read_plain(&damaged) {
                assert_eq!(read(&damaged), Ok(board), "{}", damaged.escape_ascii());
                agreed += 1;
            }
        }
    }
    assert!(agreed > file.len());
}

#[test]
fn a_resize_keeps_the_middle_cell_and_the_game() {
    let mut game = drawn("*.. .*. ...");
    game.set_edges(Edges::Wrap);
    game.set_generation(7);
    let mut resized = blank();
    for (picture, is_whole) in [(".... .*.. ..*. ....", true), ("*. .*", true), ("*", false)] {
        let expected = drawn(picture);
        assert_eq!(resized.resize_from(&game, expected.size()), is_whole);
        assert!(resized.same_cells(&expected), "{picture}");
        assert_eq!((resized.edges(), resized.generation()), (Edges::Wrap, 7));
    }
}

#[test]
fn a_board_turns_clockwise_and_flips_left_to_right() {
    let mut board = drawn("**. ..*");
    board.turn();
    assert_eq!(board, drawn(".* .* *."));
    board.flip();
    assert_eq!(board, drawn("*. *. .*"));
}

#[test]
fn a_turned_game_goes_on_as_the_same_game_turned() {
    let mut rng = fastrand::Rng::with_seed(21);
    for _ in 0..100 {
        let mut board = any_game(&mut rng);
        board.step();
        let mut turned = board.clone();
        turned.turn();
        board.step();
        turned.step();
        for _ in 0..3 {
            turned.turn();
        }
        assert_eq!(turned, board);
    }
}
