//! The loop of the Pico's display, on a small board where soups soon settle.

mod common;
#[path = "../firmware/pico/examples/display/game.rs"]
mod game;

use std::collections::VecDeque;

use common::*;
use embedded_io::{ErrorKind, ErrorType, Read, Write};
use game::Soups;
use life_nostd::{Board, Dialogue, Language, Options, Platform};

/// Types its keys, is silent for a number of turns, and then fails, which ends the loop.
struct Console {
    keys: VecDeque<u8>,
    silent_turns: usize,
}

impl ErrorType for Console {
    type Error = ErrorKind;
}

impl Read for Console {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        buffer[0] = self.keys.pop_front().ok_or(ErrorKind::NotConnected)?;
        Ok(1)
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

impl Platform for Console {
    const SERIAL: bool = true;

    fn wait_for_input(&mut self, _: u32) -> bool {
        let is_silent = self.keys.is_empty() && self.silent_turns > 0;
        self.silent_turns -= usize::from(is_silent);
        !is_silent
    }
}

/// Every picture, of a display that starts with a soup.
fn pictures(keys: &str) -> Vec<Board> {
    let console = Console {
        keys: keys.bytes().collect(),
        silent_turns: 2000,
    };
    let options = Options::serial(Language::English);
    let mut board = blank();
    let mut spare = blank();
    let soups = Soups::start(&mut board, size(8, 8), 1);
    let dialogue = Dialogue::new(console, &options, &mut board, &mut spare);
    let mut pictures = Vec::new();
    let show = |board: &Board| pictures.push(board.clone());
    game::run(dialogue, Some(soups), show, |game| game.prompt(), || 0).unwrap_err();
    pictures
}

#[test]
fn a_soup_is_replaced_once_it_has_come_round_and_never_before() {
    // None of these changes the game.
    for keys in [
        "",
        "help\r",
        "export rle\r",
        "hlep\r",
        "load\r2 2\r7\rend\r",
    ] {
        let pictures = pictures(keys);
        let games: Vec<_> = pictures.chunk_by(|_, next| next.generation() > 0).collect();
        assert!(games.len() > 20, "{keys:?}: {} games", games.len());
        for game in &games[..games.len() - 1] {
            let mut next = blank();
            game.last().unwrap().step_plain(&mut next);
            assert!(game.iter().any(|board| board.same_cells(&next)));
        }
    }
}

#[test]
fn a_game_that_the_player_made_loaded_or_saved_is_never_replaced() {
    for keys in [
        "new 8x8\r",
        "flip 1 1\r",
        "random 35\r",
        "pattern block\r",
        "rule B36/S23\r",
        "edges dead\r",
        "load\r2 2\r1 1\r1 1\rend\r",
        "n\r",
    ] {
        let last = pictures(keys).pop().unwrap();
        assert!(last.generation() > 1990, "{keys:?}");
    }
}
