//! The writers, and files written by earlier releases.

mod common;

use common::*;
use embedded_io::{ErrorKind, ErrorType, Write};
use life_nostd::{Board, Format, PortError, Size};

#[test]
fn each_fixture_is_what_is_written_and_still_opens() {
    let board = high_life_glider();
    for (format, fixture) in [
        (Format::Board, include_str!("fixtures/v1.txt")),
        (Format::Rle, include_str!("fixtures/v1.rle")),
        (Format::Cells, include_str!("fixtures/v1.cells")),
    ] {
        assert_eq!(written(&board, format), fixture);
        assert!(
            read_sized(fixture, Some(board.size()))
                .unwrap()
                .same_cells(&board)
        );
    }
    assert_eq!(read(include_str!("fixtures/v1.rle")), Ok(board));
    assert_eq!(
        read(include_str!("fixtures/v1-no-cells.rle")),
        Ok(Board::new(size(0, 5)))
    );
}

#[test]
fn what_is_written_reads_back_but_for_what_the_format_says_it_loses() {
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..400 {
        let board = any_game(&mut rng);
        assert_eq!(read(written(&board, Format::Rle)).as_ref(), Ok(&board));
        for format in [Format::Board, Format::Cells] {
            let loss = format.loss(&board);
            let mut back =
                read_sized(written(&board, format), loss.and_then(|loss| loss.size)).unwrap();
            back.set_rule(loss.and_then(|loss| loss.rule).unwrap_or(back.rule()));
            back.set_edges(loss.and_then(|loss| loss.edges).unwrap_or(back.edges()));
            back.set_generation(board.generation());
            assert_eq!(back, board);
        }
    }
}

#[test]
fn a_loss_says_what_is_lost() {
    let loss = |format: Format| {
        format
            .loss(&high_life_glider())
            .map(|loss| loss.to_string())
    };
    assert_eq!(loss(Format::Rle), None);
    assert_eq!(
        loss(Format::Cells).unwrap(),
        "the size (5x7) and the rule (B36/S23) and the edges (wrap)"
    );
    assert_eq!(Format::Board.loss(&drawn("*")), None);
}

#[test]
fn rle_lines_stop_at_70_and_never_inside_a_run() {
    for seed in 0..20 {
        for line in written(&soup(Size::MAX, seed), Format::Rle).lines().skip(2) {
            assert!(
                line.len() <= 70 && line.ends_with(['b', 'o', '$', '!']),
                "{line}"
            );
        }
    }
}

#[test]
fn a_port_that_takes_one_byte_gets_them_all_and_its_errors_are_passed_on() {
    let board = high_life_glider();
    for format in [Format::Board, Format::Frame, Format::Rle, Format::Cells] {
        let expected = written(&board, format).into_bytes();
        for budget in 0..=expected.len() {
            let mut port = Trickle::<false> {
                budget,
                ..Trickle::new("")
            };
            let result = life_nostd::write(&mut port, &board, format);
            let failure =
                (budget < expected.len()).then_some(PortError::Failed(ErrorKind::TimedOut));
            assert_eq!(
                (result.err(), &port.output[..]),
                (failure, &expected[..budget])
            );
        }
    }
}

#[test]
fn a_port_that_takes_nothing_is_an_error_and_not_a_panic() {
    struct Stuck;
    impl ErrorType for Stuck {
        type Error = ErrorKind;
    }
    impl Write for Stuck {
        fn write(&mut self, _: &[u8]) -> Result<usize, ErrorKind> {
            Ok(0)
        }
        fn flush(&mut self) -> Result<(), ErrorKind> {
            Ok(())
        }
    }
    assert_eq!(
        life_nostd::write(Stuck, &blank(), Format::Frame),
        Err(PortError::Stalled)
    );
}
