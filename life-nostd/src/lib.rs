//! Conway's Game of Life on a board of up to 100×100 cells, with no allocator,
//! no `unsafe` and no `std`. The same code runs on a desktop and in 2 KiB of RAM.
//!
//! It began as an assignment: read a board from a file and print it in a frame, then print the
//! next generation at each `s`, and save at `n`. Start with `examples/assignment.rs`, which
//! is all of that in one file. These are its three parts:
//!
//! | Part | Call | Source, in `src` |
//! | --- | --- | --- |
//! | the reader | [`read_plain`] | `formats/plain_file.rs` |
//! | the step | [`Board::step_plain`] | `game/plain.rs` |
//! | the frame | [`write_frame`] | `formats/frame.rs` |
//!
//! # The layers
//!
//! The source is five layers. Each is a folder, and uses only those above it here.
//!
//! | Layer | Holds | Start at |
//! | --- | --- | --- |
//! | `game` | the board and its steps; no text and no I/O | [`Board`] |
//! | `formats` | boards as text | [`read()`], [`write()`] |
//! | `storage` | somewhere to save | [`Store`], and `flash::Slots` with the feature `flash` |
//! | `console` | the s/n game, in each language | [`play`], [`Dialogue`] |
//! | `open` | home-made files. No chip runs it, and the lesson does not need it. | [`open()`] |
//!
//! # The board
//!
//! A [`Board`] is one fixed buffer with a bit for each cell. It also holds the
//! [`Rule`], the [`Edges`] and the generation. [`Board::step_plain`] is the
//! game as it is usually taught; [`Board::step`] gives the same result in
//! place, many cells at a time. Where each bit lies is up to the [`layout`].
//!
//! ```
//! use life_nostd::{Board, Size};
//!
//! let mut board = Board::new(Size::new(3, 3).unwrap());
//! for col in 0..3 {
//!     board.set(1, col, true);
//! }
//! assert_eq!(board.neighbours(0, 1), 3);
//!
//! let mut next = Board::new(Size::ZERO);
//! board.step_plain(&mut next);
//! board.step();
//! assert_eq!(board, next);
//! assert!(board.get(0, 1) && !board.get(1, 0));
//! ```
//!
//! # Reading and writing
//!
//! [`read()`] and [`write()`] stream through [`embedded_io`] ports. The format is
//! found from the content, and a fault is reported with its place.
//!
//! ```
//! use life_nostd::{Board, Format, Size, read, write};
//!
//! let mut board = Board::new(Size::ZERO);
//! read(b"bo$2bo$3o!".as_slice(), &mut board, Size::new(3, 3))?;
//!
//! let mut text = [0; 30];
//! write(text.as_mut_slice(), &board, Format::Frame)?;
//! assert_eq!(&text, b"_____\n| * |\n|  *|\n|***|\n_____\n");
//!
//! let error = read(b"2 2\n0 1\n1 2\n".as_slice(), &mut board, None).unwrap_err();
//! assert_eq!(error.to_string(), "3:3: expected 0 or 1, found '2'");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Fate
//!
//! A bounded board must end in a cycle. [`fate()`] finds it and [`advance`] jumps
//! over it, with spare boards that the caller lends in place of a history.
//!
//! ```
//! use life_nostd::{Board, Pattern, Size, advance, fate};
//!
//! let mut board = Board::new(Size::ZERO);
//! let mut spare = [const { Board::new(Size::ZERO) }; 2];
//! Pattern::find("diehard").unwrap().load(&mut board, None)?;
//!
//! let end = fate(&board, 1000, &mut spare, Board::step).unwrap();
//! assert!(end.dies_out && end.settles_after == 130);
//!
//! advance(&mut board, u64::MAX, &mut spare[0], Board::step);
//! assert_eq!(board.population(), 0);
//! # Ok::<(), life_nostd::SyntaxError>(())
//! ```
//!
//! # The dialogue
//!
//! [`play`] is the whole s/n game. A machine gives it a console, as a
//! [`Platform`], and somewhere to save, as a [`Store`]. [`Serial`] is a platform on
//! any UART, and `()` is nowhere to save. A program that has other work to do keeps
//! its own loop, and drives a [`Dialogue`] instead.
//!
//! ```
//! use core::{convert::Infallible, fmt::Display};
//! use embedded_io::{ErrorType, Read, Write};
//! use life_nostd::{Board, Platform, Size, Store, play};
//!
//! /// Types a script, and ignores the replies.
//! struct Script(&'static [u8]);
//! impl Platform for Script {
//!     const SERIAL: bool = false;
//! }
//! impl ErrorType for Script {
//!     type Error = Infallible;
//! }
//! impl Read for Script {
//!     fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Infallible> {
//!         self.0.read(buffer)
//!     }
//! }
//! impl Write for Script {
//!     fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
//!         Ok(bytes.len())
//!     }
//!     fn flush(&mut self) -> Result<(), Infallible> {
//!         Ok(())
//!     }
//! }
//!
//! struct InRam(Board);
//! impl Store for InRam {
//!     type Error = Infallible;
//!     fn save(&mut self, board: &Board) -> Result<impl Display, Infallible> {
//!         self.0.clone_from(board);
//!         Ok("in RAM.")
//!     }
//! }
//!
//! let [mut board, mut spare] = [const { Board::new(Size::ZERO) }; 2];
//! let mut store = InRam(Board::new(Size::ZERO));
//! play(Script(b"pattern glider\ns 4\nn\n"), &mut store, &mut board, &mut spare)?;
//! assert_eq!((store.0.generation(), store.0.population()), (4, 5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod console;
mod formats;
mod game;
mod open;
mod storage;

#[cfg(feature = "flash")]
pub use console::play_with_flash;
pub use console::{
    Dialogue, Inbox, Input, Language, Memory, Need, Options, Platform, PlayError, Receiver, Serial,
    Window, is_command, play,
};
pub use formats::{
    BadPlace, Format, Loss, MAX_FILE, Note, Pattern, PlainError, PortError, ReadError, RuleError,
    SizeError, SyntaxError, read, read_plain, write, write_frame,
};
pub use game::{
    Board, Bounds, CycleFinder, Edges, Fate, Law, Repeats, Rule, Size, advance, fate, layout,
};
pub use open::{Choice, Hints, Layout, OpenError, Opened, Order, Remark, Room, open};
pub use storage::Store;
#[cfg(feature = "flash")]
pub use storage::flash;

/// Has `cargo test` compile the examples in the porting guide.
#[cfg(doctest)]
#[doc = include_str!("../../docs/porting.md")]
struct PortingGuide;

/// The same for the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
