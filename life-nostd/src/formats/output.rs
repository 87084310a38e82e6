//! Sends formatted text to an `embedded-io` port.

use core::fmt;

use embedded_io::Write;

/// A port stopped working.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum PortError<E> {
    /// The port's own error.
    Failed(E),
    /// A write took no bytes and gave no error.
    Stalled,
}

/// Blocks until the port has taken all the text, with CRLF for LF if `crlf`.
pub(crate) fn print<W: Write>(
    port: &mut W,
    crlf: bool,
    text: fmt::Arguments<'_>,
) -> Result<(), PortError<W::Error>> {
    let mut output = Output {
        port,
        crlf,
        pending: heapless::Vec::new(),
        result: Ok(()),
    };
    // `fmt::Error` says nothing; the cause is in `result`.
    let _ = fmt::write(&mut output, text).and_then(|()| output.send());
    output.result
}

/// Not `write_all`, which panics when a port takes nothing.
pub(crate) fn send<W: Write>(port: &mut W, mut bytes: &[u8]) -> Result<(), PortError<W::Error>> {
    while !bytes.is_empty() {
        match port.write(bytes).map_err(PortError::Failed)? {
            0 => return Err(PortError::Stalled),
            taken => bytes = bytes.get(taken..).unwrap_or_default(),
        }
    }
    Ok(())
}

struct Output<'a, W: Write> {
    port: &'a mut W,
    crlf: bool,
    /// Saves the port a call for each cell.
    pending: heapless::Vec<u8, 32>,
    result: Result<(), PortError<W::Error>>,
}

impl<W: Write> Output<'_, W> {
    fn push(&mut self, byte: u8) -> fmt::Result {
        if self.pending.is_full() {
            self.send()?;
        }
        self.pending.push(byte).map_err(|_| fmt::Error)
    }

    fn send(&mut self) -> fmt::Result {
        if self.result.is_ok() {
            self.result = send(self.port, &self.pending);
        }
        self.pending.clear();
        self.result.as_ref().map_err(|_| fmt::Error).copied()
    }
}

impl<W: Write> fmt::Write for Output<'_, W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            if byte == b'\n' && self.crlf {
                self.push(b'\r')?;
            }
            self.push(byte)?;
        }
        Ok(())
    }
}
