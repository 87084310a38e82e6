//! The whole assignment: read a board from a file, and print it in a frame.
//! Then `s` prints the next generation, and `n` saves the board and ends.
//!
//!     cargo run -p life-nostd --example assignment life-nostd/examples/glider.txt
//!
//! This file joins a file and the terminal to the *core*, the library in `life-nostd/src`.
//! The core reads and writes bytes through *ports*: anything that has the `Read` or `Write` of
//! the library `embedded-io`. `FromStd` makes a port of a file. A chip has its serial port.

use std::{env, error::Error, fs::File, io, path::Path, process};

use embedded_io_adapters::std::FromStd;
use life_nostd::{BadPlace, Board, Format, PlainError, Size, read_plain, write};

const HELP: &str = "Type s for the next generation, or n to save and quit. Ctrl-C only quits.";

fn main() {
    // In C, this is `argv[1]`.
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

    // The reader is in life-nostd/src/formats/plain_file.rs. It holds one byte at a time.
    let file = FromStd::new(File::open(path)?);
    read_plain(file, &mut board).map_err(describe)?;
    show(&board)?;

    for line in io::stdin().lines() {
        match line?.trim() {
            "s" | "S" => {
                // To read the step, see `step_plain` in life-nostd/src/game/plain.rs.
                // `step` gives the same result, faster and with no second board.
                board.step();
                show(&board)?;
            }
            "n" | "N" => return save(&board, path),
            _ => println!("{HELP}"),
        }
    }
    Ok(())
}

fn show(board: &Board) -> Result<(), Box<dyn Error>> {
    // The frame is in life-nostd/src/formats/frame.rs.
    write(FromStd::new(io::stdout()), board, Format::Frame)?;
    println!("{HELP}");
    Ok(())
}

/// The game of `boards/glider.txt` goes to `glider.saved.txt`, in the current folder.
fn save(board: &Board, path: &str) -> Result<(), Box<dyn Error>> {
    let stem = Path::new(path).file_stem().unwrap_or_default();
    let name = stem.to_string_lossy().replace(".saved", "") + ".saved.txt";
    let file = File::create(&name).map_err(|error| format!("cannot write {name}: {error}"))?;
    write(FromStd::new(file), board, Format::Board)?;
    println!("Saved. To go on later, open {name}.");
    Ok(())
}

fn describe(error: PlainError<io::Error>) -> String {
    let (at, expected) = match error {
        PlainError::Size(at) => (at, "the numbers of rows and columns, up to 100"),
        PlainError::Rows(at) => (at, "only 0 and 1, in exactly the size on line 1"),
        PlainError::Port(error) => return error.to_string(),
    };
    let BadPlace { line, column } = at;
    format!("line {line}, column {column}: expected {expected}")
}
