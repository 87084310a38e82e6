//! The serial port, at 115200 baud: received by interrupt into a queue, and sent by waiting.
//!
//! A byte arrives every 87 µs whether the program is ready or not, and the chip holds
//! only three. Clearing the board takes longer than that, and so does printing a line.
//!
//! Three instructions are written in assembly: `cli` turns interrupts off, `sei` turns
//! them on, and `sleep` stops the CPU until the next one.

use core::arch::asm;
use core::convert::Infallible;

use embedded_io::{ErrorKind, ErrorType, Read, Write};
use heapless::Deque;

/// A byte of the hardware, which has an address as a variable does.
struct Register(*mut u8);

impl Register {
    fn read(&self) -> u8 {
        // SAFETY: each `Register` is one of the chip's, and none of them is in RAM.
        unsafe { self.0.read_volatile() }
    }

    fn write(&self, byte: u8) {
        // SAFETY: as for `read`.
        unsafe { self.0.write_volatile(byte) }
    }
}

// The comments give the names in the ATmega328P's datasheet.
const SLEEP_MODE: Register = Register(0x53 as _); // SMCR
const IDLE: u8 = 1 << 0; // SE, with mode 0

const STATUS: Register = Register(0xC0 as _); // UCSR0A
const DOUBLE_SPEED: u8 = 1 << 1; // U2X0
const OVERRUN: u8 = 1 << 3; // DOR0
const GARBLED: u8 = 1 << 4; // FE0
const READY_TO_SEND: u8 = 1 << 5; // UDRE0

const CONTROL: Register = Register(0xC1 as _); // UCSR0B
const SEND: u8 = 1 << 3; // TXEN0
const RECEIVE: u8 = 1 << 4; // RXEN0
const INTERRUPT_ON_RECEIVE: u8 = 1 << 7; // RXCIE0

const DIVIDER: Register = Register(0xC4 as _); // UBRR0L
const DATA: Register = Register(0xC6 as _); // UDR0

/// Stands in the queue where bytes were lost. No text in UTF-8 has this byte.
const LOST: u8 = 0xFF;

/// Use it only while interrupts are off, so that it has one user at a time.
static mut QUEUE: Deque<u8, 128> = Deque::new();

pub fn start() -> (Input, Output) {
    // 16 MHz / 8 / (16 + 1) is 117,647 baud, the nearest that the chip can make.
    STATUS.write(DOUBLE_SPEED);
    DIVIDER.write(16);
    CONTROL.write(SEND | RECEIVE | INTERRUPT_ON_RECEIVE);
    SLEEP_MODE.write(IDLE);
    // SAFETY: nothing is using the queue.
    unsafe { asm!("sei") };
    (Input, Output)
}

/// The hardware calls this for each byte that arrives.
// SAFETY: avr-libc leaves this name for the program to define.
#[unsafe(export_name = "__vector_18")]
extern "avr-interrupt" fn on_receive() {
    // The status belongs to the next byte, so it must be read first.
    let has_fault = STATUS.read() & (OVERRUN | GARBLED) != 0;
    let byte = DATA.read();

    let queue = &raw mut QUEUE;
    // SAFETY: interrupts are off inside an interrupt.
    let queue = unsafe { &mut *queue };
    let is_full = queue.push_back(byte).is_err();
    if (has_fault || is_full)
        && let Some(last) = queue.back_mut()
    {
        *last = LOST;
    }
}

/// Sleeps until the queue has a byte.
fn receive() -> u8 {
    let queue = &raw mut QUEUE;
    loop {
        // SAFETY: interrupts are off from `cli` to `sei`.
        unsafe {
            asm!("cli");
            if let Some(byte) = (*queue).pop_front() {
                asm!("sei");
                return byte;
            }
            // No interrupt can come between these two, so no byte is left waiting.
            asm!("sei", "sleep");
        }
    }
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
        *first = receive();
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
        for &byte in bytes {
            while STATUS.read() & READY_TO_SEND == 0 {}
            DATA.write(byte);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
