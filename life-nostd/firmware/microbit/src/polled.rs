//! The serial port with no queue and no interrupt handler, for the small programs.
//! While one of them prints, only six received bytes can wait.

use core::convert::Infallible;

use cortex_m::peripheral::NVIC;
use embedded_io::{ErrorKind, ErrorType, Read, Write};
use life_nostd::Receiver;

use crate::chip::UART_INTERRUPT;
use crate::uart::Fifo;
pub use crate::uart::send as putchar;

/// Stands where bytes were lost. No text in UTF-8 has this byte.
const LOST: u8 = 0xFF;

/// Sleeps until a byte comes.
pub fn getchar() -> u8 {
    loop {
        NVIC::unpend(UART_INTERRUPT);
        if Fifo.take_error() {
            return LOST;
        }
        if let Some(byte) = Fifo.take_byte() {
            return byte;
        }
        // Interrupts are off, but a pending one still ends the sleep.
        cortex_m::asm::wfi();
    }
}

/// Prints the text, and ends the line.
pub fn puts(text: &str) {
    text.bytes().for_each(putchar);
    putchar(b'\r');
    putchar(b'\n');
}

/// The receiving half. It gives an error where bytes were lost.
pub struct Input;

impl ErrorType for Input {
    type Error = ErrorKind;
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, ErrorKind> {
        let Some(first) = buffer.first_mut() else {
            return Ok(0);
        };
        *first = getchar();
        if *first == LOST {
            return Err(ErrorKind::InvalidData);
        }
        Ok(1)
    }
}

/// The sending half.
pub struct Output;

impl ErrorType for Output {
    type Error = Infallible;
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        bytes.iter().copied().for_each(putchar);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
