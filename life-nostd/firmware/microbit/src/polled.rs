//! The serial port with no queue and no interrupt handler, for the small programs.

use core::fmt;

use cortex_m::peripheral::NVIC;
use life_nostd::Receiver;

use crate::chip::UART_INTERRUPT;
use crate::uart::{self, Fifo};

/// Reads bytes, and lets `write!` print. While it prints, only six bytes can wait.
#[derive(Default)]
pub struct Polled {
    after_cr: bool,
}

impl Polled {
    /// Stands where bytes were lost. No command and no board file has this byte.
    pub const LOST: u8 = 0xFF;

    /// Sleeps until a byte comes. However a terminal sends Enter, it is one `\n` here.
    pub fn read(&mut self) -> u8 {
        loop {
            NVIC::unpend(UART_INTERRUPT);
            if Fifo.take_error() {
                return Self::LOST;
            }
            let Some(byte) = Fifo.take_byte() else {
                // Interrupts are off, but a pending one still ends the sleep.
                cortex_m::asm::wfi();
                continue;
            };
            let after_cr = core::mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                b'\n' | 0 if after_cr => {}
                b'\r' => return b'\n',
                _ => return byte,
            }
        }
    }
}

impl fmt::Write for Polled {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            if byte == b'\n' {
                uart::send(b'\r');
            }
            uart::send(byte);
        }
        Ok(())
    }
}
