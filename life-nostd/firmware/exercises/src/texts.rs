//! The texts of exercise 4, and how a line of one is shown when the program goes wrong.

use core::fmt::{self, Write};
use core::iter;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::tasks::by_chance;

pub const LONGEST_TEXT: usize = 30_000;

/// A message shows this many bytes of a line.
const SHOWN: usize = 300;

/// A text that the student's reader is given.
pub struct Case {
    pub name: &'static str,
    pub lines: usize,
    /// How many cells the line for each row has.
    pub cells: fn(usize) -> usize,
    /// How many spaces go with each cell.
    spaces: usize,
}

#[rustfmt::skip]
pub const CASES: [Case; 8] = [
    Case { name: "100 lines of 100 cells", lines: 100, cells: |_| 100, spaces: 1 },
    Case { name: "lines of 0 to 99 cells", lines: 100, cells: |row| row, spaces: 1 },
    Case { name: "lines of 100 and 101 cells in turn", lines: 100, cells: |row| 100 + row % 2, spaces: 0 },
    Case { name: "no lines", lines: 0, cells: |_| 0, spaces: 0 },
    Case { name: "101 lines", lines: 101, cells: |_| 100, spaces: 0 },
    Case { name: "one line of 100 cells, with 25,000 spaces", lines: 1, cells: |_| 100, spaces: 250 },
    Case { name: "one line of 29,999 cells", lines: 1, cells: |_| LONGEST_TEXT - 1, spaces: 0 },
    Case { name: "30,000 empty lines", lines: LONGEST_TEXT, cells: |_| 0, spaces: 0 },
];

/// The bytes of the line for this row, with its `\n`. `case` is an index into [`CASES`].
pub fn line(case: usize, row: usize) -> impl Iterator<Item = u8> {
    let Case { cells, spaces, .. } = CASES[case];
    // In every other line, the spaces come before the cell.
    let before = spaces * (row % 2);
    let cell = move |col| {
        let digit = b'0' + u8::from(by_chance(case, row, col));
        (0..=spaces).map(move |at| if at == before { digit } else { b' ' })
    };
    (0..cells(row)).flat_map(cell).chain(iter::once(b'\n'))
}

/// Prints the line for this row, as a string in Rust or C.
pub fn show_line(case: usize, row: usize) {
    if row >= CASES[case].lines {
        return say!("This text has no line for row {row}.");
    }
    let quoted = fmt::from_fn(|f| {
        for byte in line(case, row).take(SHOWN) {
            match byte {
                b'\n' => f.write_str("\\n")?,
                _ => f.write_char(byte.into())?,
            }
        }
        Ok(())
    });
    let is_cut = line(case, row).count() > SHOWN;
    let cells = (CASES[case].cells)(row);
    say!("The line for row {row} has {cells} cells:");
    say!("\"{quoted}\"{}", if is_cut { " and so on" } else { "" });
}

// A panic has no arguments, so these two tell it how far the reader had come.
static CASE: AtomicUsize = AtomicUsize::new(0);
static BYTES_READ: AtomicUsize = AtomicUsize::new(0);

/// The bytes of those statics, which are not the student's.
pub const OWN_STATICS: usize = 2 * size_of::<AtomicUsize>();

/// A text that can be read only once, as from a serial port.
pub struct Text<'a>(&'a [u8]);

impl<'a> Text<'a> {
    pub(crate) fn new(case: usize, bytes: &'a [u8]) -> Self {
        CASE.store(case, Relaxed);
        BYTES_READ.store(0, Relaxed);
        Self(bytes)
    }

    /// The next byte, or `None` at the end.
    pub fn getchar(&mut self) -> Option<u8> {
        let index = BYTES_READ.load(Relaxed);
        // Once it has met the end, the reader is in no line.
        BYTES_READ.store((index + 1).min(self.0.len() + 1), Relaxed);
        self.0.get(index).copied()
    }
}

/// Prints the line that the reader was in the middle of, if there is one.
pub fn show_line_being_read() {
    let case = CASE.load(Relaxed);
    let mut bytes = BYTES_READ.load(Relaxed);
    if bytes == 0 {
        return;
    }
    for row in 0..CASES[case].lines {
        let length = line(case, row).count();
        if bytes <= length {
            say!("`getchar` had given {bytes} bytes of the line for row {row}.");
            return show_line(case, row);
        }
        bytes -= length;
    }
}
