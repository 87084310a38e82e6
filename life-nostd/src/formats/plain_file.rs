//! Reads the plain board file: `rows cols`, then rows of `0` and `1`.
//! It holds one byte of the text at a time, however long that is.

use embedded_io::Read;

use crate::game::{Board, Size};

/// Where some text stops being a plain board file, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct BadPlace {
    /// The line.
    pub line: u32,
    /// The byte in that line.
    pub column: u32,
}

/// Why [`read_plain`] failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum PlainError<E> {
    /// The text does not start with a size that a board can have, or cells follow a side
    /// of 0. The board is as it was.
    Size(BadPlace),
    /// The rest of the text is not the rows of that size. The board holds part of them.
    Rows(BadPlace),
    /// The port's own error. The board may hold part of the file.
    Port(E),
}

/// Reads a plain board file, and nothing else, up to the end of the input.
///
/// It takes far less flash than [`read()`](super::read()). Lines end with LF or
/// CRLF. Either each row has a line of its own, or the whole file is on one line.
pub fn read_plain<R: Read>(port: R, board: &mut Board) -> Result<(), PlainError<R::Error>> {
    let mut text = Text::start(port);
    let result = match text.size() {
        // `0 1 0` may be a row with no size above it. So clear the board only if nothing follows.
        Ok(size) if size.is_empty() => {
            let end = text.end().map_err(PlainError::Size);
            end.map(|()| board.reset(size))
        }
        Ok(size) => {
            board.reset(size);
            text.rows(board).map_err(PlainError::Rows)
        }
        Err(place) => Err(PlainError::Size(place)),
    };
    match text.port_error {
        Some(error) => Err(PlainError::Port(error)),
        None => result,
    }
}

struct Text<R: Read> {
    port: R,
    /// The byte at `place`, or `None` at the end.
    byte: Option<u8>,
    place: BadPlace,
    /// It ends the text, too.
    port_error: Option<R::Error>,
}

impl<R: Read> Text<R> {
    fn start(port: R) -> Self {
        let mut text = Self {
            port,
            byte: None,
            place: BadPlace { line: 1, column: 0 },
            port_error: None,
        };
        text.advance();
        text
    }

    fn size(&mut self) -> Result<Size, BadPlace> {
        self.skip_blank_lines();
        let start = self.place;
        let rows = self.number()?;
        let cols = self.number()?;
        Size::new(rows, cols).ok_or(start)
    }

    fn rows(&mut self, board: &mut Board) -> Result<(), BadPlace> {
        let has_lines = self.is_at_line_end();
        for row in 0..board.size().rows() {
            if has_lines {
                if !self.is_at_line_end() {
                    return Err(self.place);
                }
                self.skip_blank_lines();
            }
            for col in 0..board.size().cols() {
                self.skip_blanks();
                match self.byte {
                    Some(b'0') => {}
                    Some(b'1') => board.set(row, col, true),
                    _ => return Err(self.place),
                }
                self.advance();
            }
        }
        self.end()
    }

    fn end(&mut self) -> Result<(), BadPlace> {
        self.skip_blank_lines();
        match self.byte {
            None => Ok(()),
            Some(_) => Err(self.place),
        }
    }

    /// A number above 999 is read as 999, which is no board's size either.
    fn number(&mut self) -> Result<usize, BadPlace> {
        self.skip_blanks();
        let mut number = None;
        while let Some(digit @ b'0'..=b'9') = self.byte {
            let longer = number.unwrap_or(0) * 10 + usize::from(digit - b'0');
            number = Some(longer.min(999));
            self.advance();
        }
        number.ok_or(self.place)
    }

    /// Skips any blanks first.
    fn is_at_line_end(&mut self) -> bool {
        while matches!(self.byte, Some(b' ' | b'\t' | b'\r')) {
            self.advance();
        }
        matches!(self.byte, Some(b'\n') | None)
    }

    fn skip_blanks(&mut self) {
        while matches!(self.byte, Some(b' ' | b'\t')) {
            self.advance();
        }
    }

    fn skip_blank_lines(&mut self) {
        while matches!(self.byte, Some(b' ' | b'\t' | b'\r' | b'\n')) {
            self.advance();
        }
    }

    /// Forgets one byte, and reads the next.
    fn advance(&mut self) {
        if self.byte == Some(b'\n') {
            self.place.line = self.place.line.saturating_add(1);
            self.place.column = 0;
        }
        self.place.column = self.place.column.saturating_add(1);

        let mut buffer = [0];
        self.byte = match self.port.read(&mut buffer) {
            Ok(0) => None,
            Ok(_) => Some(buffer[0]),
            Err(error) => {
                self.port_error = Some(error);
                None
            }
        };
    }
}
