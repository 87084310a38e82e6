//! `play`, on a console that outlives the game.

mod common;

use std::collections::HashSet;

use common::*;
use embedded_io::{ErrorKind, ErrorType, Read, Write};
use life_nostd::{Board, Language, Memory, Options, Platform, PlayError, PortError, play};

/// Replaces the defaults of `Platform`, each in a way that shows.
struct Console {
    port: Trickle,
    noise: u32,
    steps: usize,
}

impl Console {
    fn new(input: &str, noise: u32) -> Self {
        Self {
            port: Trickle::new(input),
            noise,
            steps: 0,
        }
    }
}

impl ErrorType for Console {
    type Error = ErrorKind;
}

impl Read for Console {
    /// `~` stands for a terminal that closes.
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        match self.port.read(buffer)? {
            1 if buffer[0] == b'~' => Err(ErrorKind::NotConnected),
            count => Ok(count),
        }
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        self.port.write(bytes)
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

impl Platform for Console {
    const SERIAL: bool = true;
    const OPTIONS: Options = Options::serial(Language::Portuguese);

    fn interrupted(&mut self) -> bool {
        self.port.input.pop_front_if(|byte| *byte == 3).is_some()
    }

    fn noise(&mut self) -> u32 {
        self.noise
    }

    fn memory(&mut self) -> Option<Memory> {
        Some(Memory::default())
    }

    fn step_board(&mut self, board: &mut Board) {
        self.steps += 1;
        board.step();
    }
}

#[test]
fn the_next_game_on_a_console_keeps_the_board_and_forgets_what_was_cut_short() {
    let mut console = Console::new("s 2\rs 5~\rload\r1 1\r1\r~s\r~", 0);
    let mut board = drawn("... *** ...");
    let mut saves = Saves::default();
    for generation in [2, 2, 3] {
        let end = play(&mut console, &mut saves, &mut board, &mut blank());
        let closed = PlayError::Port(PortError::Failed(ErrorKind::NotConnected));
        assert_eq!(end, Err(closed));
        assert_eq!((board.generation(), board.population()), (generation, 3));
    }
}

#[test]
fn a_console_that_is_lent_keeps_its_own_options_and_methods() {
    let mut console = Console::new("mem\rs 1000\r\x03", 0);
    let mut board = drawn("*");
    play(
        &mut console,
        &mut Saves::default(),
        &mut board,
        &mut blank(),
    )
    .unwrap();
    let output = String::from_utf8(console.port.output).unwrap();
    assert!(output.contains("RAM estática: 0") && output.contains("Interrompido."));
    // The status line under each of the two frames takes a step too.
    assert_eq!((board.generation(), console.steps), (1, 3));
}

#[test]
fn the_same_keys_give_another_soup_after_each_boot_unless_they_give_a_seed() {
    let soups = |line: &str| {
        let boot = |noise| {
            let mut console = Console::new(line, noise);
            let mut board = Board::new(size(20, 20));
            play(
                &mut console,
                &mut Saves::default(),
                &mut board,
                &mut blank(),
            )
            .unwrap();
            written(&board, life_nostd::Format::Board)
        };
        (5_000_000..5_000_020).map(boot).collect::<HashSet<_>>()
    };
    assert_eq!(soups("random 30\r").len(), 20);
    assert_eq!(soups("random 30 7\r").len(), 1);
}
