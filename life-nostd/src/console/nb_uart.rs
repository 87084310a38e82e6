//! [`Serial`] on a UART that has the traits of `embedded-hal-nb`.

use embedded_hal_nb::{nb, serial};
use embedded_io::{ErrorKind, ErrorType, Read, ReadReady, Write};

use super::Serial;

impl<U: serial::Read + serial::Write, C: FnMut() -> u32> Serial<NbUart<U>, C> {
    /// [`new`](Self::new), for a UART that has the traits of `embedded-hal-nb` 1.0.
    pub const fn from_nb(uart: U, micros: C) -> Self {
        Self::new(NbUart(uart), micros)
    }
}

/// It moves 0 bytes where the driver would block. `Serial` then tries again.
pub struct NbUart<U>(U);

fn bytes_moved<E>(result: nb::Result<(), E>) -> Result<usize, ErrorKind> {
    match result {
        Ok(()) => Ok(1),
        Err(nb::Error::WouldBlock) => Ok(0),
        Err(nb::Error::Other(_)) => Err(ErrorKind::Other),
    }
}

impl<U> ErrorType for NbUart<U> {
    type Error = ErrorKind;
}

impl<U> ReadReady for NbUart<U> {
    /// A read never waits.
    fn read_ready(&mut self) -> Result<bool, ErrorKind> {
        Ok(true)
    }
}

impl<U: serial::Read> Read for NbUart<U> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        let Some(first) = buffer.first_mut() else {
            return Ok(0);
        };
        bytes_moved(self.0.read().map(|byte| *first = byte))
    }
}

impl<U: serial::Write> Write for NbUart<U> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, ErrorKind> {
        let Some(&first) = bytes.first() else {
            return Ok(0);
        };
        bytes_moved(self.0.write(first))
    }

    fn flush(&mut self) -> Result<(), ErrorKind> {
        nb::block!(self.0.flush()).or(Err(ErrorKind::Other))
    }
}
