//! The whole assignment: read a board from a file, and print it in a frame.
//! Then `s` prints the next generation, and `n` saves the board and ends.
//!
//!     cargo run -p life-nostd --example assignment life-nostd/examples/glider.txt
//!
//! The core knows no files and no terminal. It reads and writes *ports*: anything that has
//! the traits of `embedded-io`. Here `FromStd` makes them. On a chip they are the serial port.

use std::{env, error::Error, fs::File, io, path::Path, process};

use embedded_io::Read;
use embedded_io_adapters::std::FromStd;
use life_nostd::{Board, Format, PlainError, Size, read_plain, write};

fn main() {
    let Some(path) = env::args().nth(1) else {
        eprintln!("usage: assignment BOARD_FILE");
        process::exit(2);
    };
    if let Err(error) = play(&path) {
        eprintln!("{path}: {error}");
        process::exit(1);
    }
}

/// If a call fails, the `?` after it returns the error to `main`.
fn play(path: &str) -> Result<(), Box<dyn Error>> {
    // The only board. It always has room for 100×100 cells.
    let mut board = Board::new(Size::ZERO);

    // The reader is in src/formats/plain_file.rs. It holds one byte of the text at a time.
    let file = FromStd::new(File::open(path)?);
    read_plain(file, &mut board).map_err(describe)?;
    show(&board)?;

    let mut keyboard = FromStd::new(io::stdin());
    let mut key = [0];
    while keyboard.read(&mut key)? > 0 {
        match key[0] {
            b's' | b'S' => {
                // The step is in src/game/plain.rs, cell by cell. This is its fast twin.
                board.step();
                show(&board)?;
            }
            b'n' | b'N' => return save(&board, path),
            _ => {}
        }
    }
    Ok(())
}

fn show(board: &Board) -> Result<(), Box<dyn Error>> {
    // The frame is in src/formats/frame.rs.
    write(FromStd::new(io::stdout()), board, Format::Frame)?;
    println!("Type s for the next generation, or n to save and quit. Then press Enter.");
    Ok(())
}

/// The game of `boards/glider.txt` goes to `glider.saved.txt`, in the current folder.
fn save(board: &Board, path: &str) -> Result<(), Box<dyn Error>> {
    let game = Path::new(path).file_prefix().unwrap_or_default();
    let name = format!("{}.saved.txt", game.display());
    let file = File::create(&name).map_err(|error| format!("cannot write {name}: {error}"))?;
    write(FromStd::new(file), board, Format::Board)?;
    println!("Saved. To go on later, open {name}.");
    Ok(())
}

fn describe(error: PlainError<io::Error>) -> String {
    let (at, expected) = match error {
        PlainError::Size(at) => (at, "the numbers of rows and columns, up to 100"),
        PlainError::Rows(at) => (at, "rows of 0 and 1, of the size on the first line"),
        PlainError::Port(error) => return error.to_string(),
    };
    format!(
        "line {}, column {}: expected {expected}",
        at.line, at.column
    )
}
