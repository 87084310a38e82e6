//! The plain board file's reader, for bytes that come from a function and not from a port.

use core::convert::Infallible;

use embedded_io::{ErrorType, Read};

use super::plain_file::{BadPlace, PlainError, read_plain};
use crate::game::Board;

/// [`read_plain`], from `next` until it gives `None`.
///
/// After an error, `board` may hold only part of the file.
pub fn read_plain_file(
    next: &mut dyn FnMut() -> Option<u8>,
    board: &mut Board,
) -> Result<(), BadPlace> {
    read_plain(Bytes(next), board).map_err(|error| match error {
        PlainError::Size(place) | PlainError::Rows(place) => place,
    })
}

struct Bytes<'a>(&'a mut dyn FnMut() -> Option<u8>);

impl ErrorType for Bytes<'_> {
    type Error = Infallible;
}

impl Read for Bytes<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Infallible> {
        if let Some(first) = buffer.first_mut()
            && let Some(byte) = (self.0)()
        {
            *first = byte;
            return Ok(1);
        }
        Ok(0)
    }
}
