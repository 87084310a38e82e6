//! Boards drawn as text, and ports that misbehave.

// Each test program uses a different part.
#![allow(dead_code)]

use std::fmt::Display;

use embedded_io::{ErrorKind, ErrorType, Read, Write};
use life_nostd::{Board, Edges, Format, Platform, Size, Store};

/// The example from the README.
pub const EXAMPLE: &str = "7 6\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 1 0 0 0 0\n\
                           0 1 1 0 0 0\n0 1 1 0 0 0\n0 0 0 1 0 0\n0 0 0 0 0 0\n";

pub fn size(rows: usize, cols: usize) -> Size {
    Size::new(rows, cols).unwrap()
}

pub fn blank() -> Board {
    Board::new(Size::ZERO)
}

/// Rows of `.` and `*`, with spaces between the rows.
pub fn drawn(picture: &str) -> Board {
    let rows: Vec<_> = picture.split_whitespace().collect();
    let mut board = Board::new(size(rows.len(), rows[0].len()));
    for (row, cells) in rows.iter().enumerate() {
        for (col, cell) in cells.chars().enumerate() {
            board.set(row, col, cell == '*');
        }
    }
    board
}

pub fn read_sized(text: impl AsRef<[u8]>, size: Option<Size>) -> Result<Board, String> {
    let mut board = blank();
    life_nostd::read(text.as_ref(), &mut board, size).map_err(|error| error.to_string())?;
    Ok(board)
}

pub fn read(text: impl AsRef<[u8]>) -> Result<Board, String> {
    read_sized(text, None)
}

pub fn written(board: &Board, format: Format) -> String {
    let mut bytes = Vec::new();
    life_nostd::write(&mut bytes, board, format).unwrap();
    String::from_utf8(bytes).unwrap()
}

pub fn soup(size: Size, seed: u64) -> Board {
    let mut board = Board::new(size);
    board.randomize(0.4, seed);
    board
}

/// Any size, rule, edges and generation, with the extreme sizes made likely.
pub fn any_game(rng: &mut fastrand::Rng) -> Board {
    let mut side = || [0, 1, 100, rng.usize(..=100), rng.usize(..=100)][rng.usize(..5)];
    let mut board = Board::new(size(side(), side()));
    board.randomize(rng.f64(), rng.u64(..));
    let mut counts = |from| (from..='8').filter(|_| rng.bool()).collect::<String>();
    board.set_rule(
        format!("B{}/S{}", counts('1'), counts('0'))
            .parse()
            .unwrap(),
    );
    board.set_edges(if rng.bool() { Edges::Wrap } else { Edges::Dead });
    board.set_generation(rng.u64(..) >> rng.u32(..64));
    board
}

/// Moves one byte at a time, and fails after `budget` of them.
pub struct Trickle<const SERIAL: bool = false> {
    pub input: std::collections::VecDeque<u8>,
    pub output: Vec<u8>,
    pub budget: usize,
    /// How many times `watch` waits in vain before it sees the input.
    pub idle_waits: usize,
}

impl<const SERIAL: bool> Trickle<SERIAL> {
    pub fn new(input: impl AsRef<[u8]>) -> Self {
        let input = input.as_ref().to_vec().into();
        Self {
            input,
            output: Vec::new(),
            budget: usize::MAX,
            idle_waits: 0,
        }
    }

    fn spend(&mut self) -> Result<(), ErrorKind> {
        self.budget = self.budget.checked_sub(1).ok_or(ErrorKind::TimedOut)?;
        Ok(())
    }

    /// Plays `board` with this port's input, and returns the output and the saves.
    pub fn play(mut self, board: &mut Board) -> (String, Vec<Board>) {
        let mut saves = Saves::default();
        life_nostd::play(&mut self, &mut saves, board, &mut blank()).unwrap();
        (String::from_utf8(self.output).unwrap(), saves.0)
    }
}

impl<const SERIAL: bool> ErrorType for Trickle<SERIAL> {
    type Error = ErrorKind;
}

impl<const SERIAL: bool> Read for Trickle<SERIAL> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        self.spend()?;
        Ok(self
            .input
            .pop_front()
            .map(|byte| buffer[0] = byte)
            .iter()
            .count())
    }
}

impl<const SERIAL: bool> Write for Trickle<SERIAL> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        self.spend()?;
        self.output.push(bytes[0]);
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

impl<const SERIAL: bool> Platform for &mut Trickle<SERIAL> {
    const SERIAL: bool = SERIAL;

    fn wait_for_input(&mut self, _: u32) -> bool {
        // The LF of a CRLF is already there.
        if self.idle_waits == 0 || self.input.front() == Some(&b'\n') {
            return true;
        }
        self.idle_waits -= 1;
        false
    }
}

/// Keeps every board that it is given.
#[derive(Default)]
pub struct Saves(pub Vec<Board>);

impl Store for Saves {
    type Error = &'static str;

    fn save(&mut self, board: &Board) -> Result<impl Display, Self::Error> {
        self.0.push(board.clone());
        Ok("for the test.")
    }
}

/// The game in each of the fixtures.
pub fn high_life_glider() -> Board {
    let mut board = drawn("....... ....... ..*.... ...*... .***...");
    board.set_rule("B36/S23".parse().unwrap());
    board.set_edges(Edges::Wrap);
    board.set_generation(1234);
    board
}
