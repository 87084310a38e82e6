//! The dialogue on a raw serial line, seen through a terminal emulator.

mod common;

use common::*;
use life_nostd::{Board, Format, Pattern, Size};

fn screen(output: &str, rows: u16, cols: u16) -> vt100::Screen {
    let mut terminal = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
    terminal.process(output.as_bytes());
    terminal.screen().clone()
}

fn type_in(keys: impl AsRef<[u8]>) -> (String, Board) {
    let mut board = drawn("... *** ...");
    (Trickle::<true>::new(keys).play(&mut board).0, board)
}

#[test]
fn typing_is_echoed_and_backspace_rubs_out() {
    let (output, board) = type_in("\x08s 99\x7F\x08é\x7F3\r");
    assert_eq!(
        screen(&output, 24, 80)
            .rows(0, 80)
            .nth(7)
            .unwrap()
            .trim_end(),
        "s 3"
    );
    assert_eq!(board.generation(), 3);
}

#[test]
fn every_line_goes_out_with_crlf() {
    let (output, _) = type_in("help\rdump\rexplain\rload\rbad\rend\rpattern\r");
    assert!(!output.replace("\r\n", "").contains(['\r', '\n']));
}

#[test]
fn cr_lf_and_crlf_each_count_once() {
    let (output, board) = type_in("s\rs\ns\r\n\r\r\n\n");
    assert_eq!(
        (board.generation(), output.matches("Type s").count()),
        (3, 7)
    );
}

#[test]
fn arrow_keys_and_control_codes_are_neither_echoed_nor_obeyed() {
    let (output, board) = type_in(b"\x1b[A\x1bOP\x00s\x1b[1;5D\x07\xFF\x9B\x1b[15~\r\x1bs\r");
    assert_eq!(board.generation(), 2);
    assert!(!output.contains(|c: char| c.is_control() && !"\r\n".contains(c)));
}

#[test]
fn an_overlong_line_is_not_cut_down_to_a_command() {
    let spaces = " ".repeat(200);
    assert_eq!(type_in(format!("s{spaces}x\r")).1.generation(), 0);
    assert_eq!(
        type_in(format!("s{spaces}{}\r", "\x7F".repeat(200)))
            .1
            .generation(),
        1
    );
}

#[test]
fn ctrl_c_abandons_a_line_or_a_paste() {
    let (output, board) = type_in("s 5\x03load\r1 1\r1\r\x03s\r");
    assert!(output.contains("Paste abandoned."));
    assert_eq!((board.size(), board.generation()), (size(3, 3), 1));
}

#[test]
fn the_game_goes_on_after_a_save() {
    let (_, saves) = Trickle::<true>::new("n\rs\rn\r").play(&mut drawn("*"));
    assert_eq!(
        saves.iter().map(Board::generation).collect::<Vec<_>>(),
        [0, 1, 1]
    );
}

#[test]
fn line_noise_never_panics_or_comes_back_as_control_codes() {
    let mut rng = fastrand::Rng::with_seed(9);
    let noise: Vec<u8> = (0..100_000).map(|_| rng.u8(..)).collect();
    let (output, _) = type_in(noise);
    assert!(!output.contains(|c: char| c.is_control() && !"\r\n\x08".contains(c)));
}

/// What is sent up to the moment that a key stops `watch`, and what follows.
fn watch(board: &mut Board, generations: usize) -> (String, String) {
    let port = Trickle::<true> {
        idle_waits: generations,
        ..Trickle::new("watch\r\n\x1b[Adump\r")
    };
    let (output, _) = port.play(board);
    let (before, after) = output.split_once("\r\x1b[K").unwrap();
    (before.into(), after.into())
}

fn top_left(board: &Board, rows: usize, cols: usize) -> Vec<String> {
    let frame = written(board, Format::Frame);
    frame
        .lines()
        .take(rows)
        .map(|line| line.chars().take(cols).collect())
        .collect()
}

#[test]
fn watch_leaves_the_right_board_on_the_screen() {
    for generations in [0, 1, 25] {
        let mut board = soup(Size::MAX, 1);
        let (shown, rest) = watch(&mut board, generations);
        assert_eq!(board.generation(), generations as u64);
        let rows: Vec<_> = screen(&shown, 110, 120).rows(0, 120).take(102).collect();
        assert_eq!(rows, top_left(&board, 102, 102));
        assert!(
            rest.contains("\r\n100 100\r\n"),
            "the arrow key was taken for text"
        );
        assert!(!screen(&(shown + &rest), 110, 120).hide_cursor());
    }
}

#[test]
fn watch_shows_the_top_of_a_board_that_is_taller_than_the_terminal() {
    let mut board = soup(size(100, 60), 2);
    let rows: Vec<_> = screen(&watch(&mut board, 9).0, 24, 80)
        .rows(0, 80)
        .collect();
    assert_eq!(rows[..23], top_left(&board, 23, 80));
    assert_eq!(rows[23].trim_end(), "Generation 9. Any key stops.");
}

#[test]
fn watch_sends_at_most_500_bytes_a_generation_for_the_glider_gun() {
    let mut gun = blank();
    Pattern::glider_gun().load(&mut gun, None).unwrap();
    let bytes = watch(&mut gun, 600).0.len();
    assert!(bytes <= 500 * 600, "{} a generation", bytes / 600);
}
