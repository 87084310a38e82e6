//! The tiny game: the assignment, and nothing else. It has one board.
//!
//! The Arduino Uno and the micro:bit's tiny image both run it. A machine gives it
//! the two halves of a serial port, and somewhere to save.

#![no_std]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]
#![deny(missing_docs)]

mod keyboard;
mod paste;
mod screen;
pub mod text;

use core::convert::Infallible;

use embedded_io::{ErrorKind, Read, Write};
use life_nostd::{Board, PlainError, Size, read_plain};

use keyboard::Keyboard;
use paste::Paste;
use screen::Screen;
use text::Text;

/// Somewhere that keeps one game while the power is off.
pub trait Saves {
    /// Loads the saved game. Returns `false` if there is none.
    fn load(&mut self, board: &mut Board) -> bool;

    /// Saves the game, or else keeps the old one. Returns the line that says which.
    fn save(&mut self, board: &Board) -> Text;
}

/// Plays for ever. An error from `input` means that bytes were lost there.
pub fn play(
    input: impl Read,
    output: impl Write<Error = Infallible>,
    saves: &mut impl Saves,
    board: &mut Board,
) -> ! {
    let (mut keyboard, mut screen) = (Keyboard::new(input), Screen(output));
    resume(saves, board);
    screen.frame(board);
    loop {
        screen.line(text!(
            "Type s for the next generation, n to save, dump to export, or load.",
            "Digite s para a próxima geração, n para salvar, exportar ou colar."
        ));
        match keyboard.line(&mut screen).trim_ascii() {
            b"s" => {
                board.step();
                screen.frame(board);
            }
            b"n" => screen.line(saves.save(board)),
            b"load" | b"colar" => {
                load(&mut keyboard, &mut screen, saves, board);
                screen.frame(board);
            }
            b"dump" | b"exportar" => screen.board_file(board),
            b"" => screen.frame(board),
            _ => screen.line(text!("Unknown command.", "Comando desconhecido.")),
        }
    }
}

/// Loads the saved game, or else a glider. Returns whether there was a save.
fn resume(saves: &mut impl Saves, board: &mut Board) -> bool {
    if saves.load(board) {
        return true;
    }
    board.reset(const { Size::new(5, 5).unwrap() });
    for (row, col) in [(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)] {
        board.set(row, col, true);
    }
    false
}

fn load(
    keyboard: &mut Keyboard<impl Read>,
    screen: &mut Screen<impl Write<Error = Infallible>>,
    saves: &mut impl Saves,
    board: &mut Board,
) {
    // The paste may be arriving already, so this line must be shorter than the Uno's queue.
    screen.line(text!(
        "Even a bad file replaces this game. Paste a board file, then end or Ctrl-D.",
        "Até um arquivo com erro substitui este jogo. Cole um tabuleiro; depois, fim ou Ctrl-D."
    ));
    let mut paste = Paste::new(keyboard);
    let Err(error) = read_plain(&mut paste, board) else {
        return;
    };

    if paste.is_cancelled() {
        screen.line(text!("Cancelled.", "Cancelado."));
    } else {
        report(screen, error);
    }
    if !paste.has_ended() {
        // No row may be taken for a command.
        screen.line(text!("Skipping up to end.", "Ignorando tudo até fim."));
        paste.skip_the_rest();
    }
    if let PlainError::Size(_) = error {
        return;
    }
    // The only board is half overwritten.
    screen.line(if resume(saves, board) {
        text!("Back to the saved game.", "De volta ao jogo salvo.")
    } else {
        text!("There is no saved game.", "Não há jogo salvo.")
    });
}

fn report(screen: &mut Screen<impl Write<Error = Infallible>>, error: PlainError<ErrorKind>) {
    match error {
        PlainError::Size(place) => {
            screen.place(place);
            screen.text(text!(
                "expected ROWS COLS, each at most ",
                "esperava LINHAS COLUNAS, cada uma até "
            ));
            screen.number(Size::MAX.rows() as u16);
            screen.end_line();
        }
        PlainError::Rows(place) => {
            screen.place(place);
            screen.line(text!(
                "expected 0s and 1s, as many as the size says",
                "esperava 0s e 1s, tantos quantos o tamanho indica"
            ));
        }
        PlainError::Port(_) => screen.line(text!(
            "error: bytes were lost",
            "erro: alguns bytes se perderam"
        )),
    }
}
