//! The serial port: two functions that the script supplies.

use core::fmt::Display;

use embedded_io::{ErrorKind, ErrorType, Read, Write};

#[link(wasm_import_module = "port")]
unsafe extern "C" {
    /// The next byte of the input, or -1 if there is none.
    safe fn receive() -> i32;
    safe fn send(byte: u8);
}

/// The port never fails. Its input ends, as a file does.
pub struct Port;

impl ErrorType for Port {
    type Error = ErrorKind;
}

impl Read for Port {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        let input = core::iter::from_fn(|| u8::try_from(receive()).ok());
        let places = buffer.iter_mut().zip(input);
        Ok(places.map(|(place, byte)| *place = byte).count())
    }
}

impl Write for Port {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        bytes.iter().for_each(|&byte| send(byte));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        Ok(())
    }
}

pub fn print(text: impl Display) {
    let _ = write!(Port, "{text}");
}

/// As much of the input as fits in the buffer.
pub fn input(buffer: &mut [u8]) -> &str {
    let length = Port.read(buffer).unwrap_or(0);
    str::from_utf8(&buffer[..length]).unwrap_or_default()
}
