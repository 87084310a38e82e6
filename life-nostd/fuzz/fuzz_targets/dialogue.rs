//! The serial dialogue, with 0xFF standing for lost bytes: no panic and no hang.

#![no_main]

use std::fmt::Display;

use embedded_io::{ErrorKind, ErrorType, Read, Write};
use life_nostd::{Board, Platform, Size, Store, play};

struct Line<'a>(std::slice::Iter<'a, u8>);

impl ErrorType for Line<'_> {
    type Error = ErrorKind;
}

impl Read for Line<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        match self.0.next() {
            None => Ok(0),
            Some(0xFF) => Err(ErrorKind::InvalidData),
            Some(&byte) => {
                buffer[0] = byte;
                Ok(1)
            }
        }
    }
}

impl Write for Line<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        assert!(!bytes.contains(&0x07), "a control code was echoed");
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

impl Platform for Line<'_> {
    const SERIAL: bool = true;

    fn interrupted(&mut self) -> bool {
        true
    }
}

struct Nowhere;

impl Store for Nowhere {
    type Error = ErrorKind;

    fn save(&mut self, _: &Board) -> Result<impl Display, ErrorKind> {
        Ok("nowhere.")
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [mut board, mut spare] = [const { Board::new(Size::new(3, 3).unwrap()) }; 2];
    play(Line(data.iter()), &mut Nowhere, &mut board, &mut spare).unwrap();
});
