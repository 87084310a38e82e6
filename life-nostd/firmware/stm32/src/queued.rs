//! Puts a queue in front of a UART that holds only one byte, so that a paste loses none.
//!
//! A UART with a FIFO of 32 bytes needs none of this, and nor does an emulator.

use core::cell::RefCell;

use cortex_m::interrupt::{Mutex, free};
use cortex_m::peripheral::NVIC;
use embedded_hal_nb::nb;
use embedded_hal_nb::serial::{ErrorType, Read, Write};
use heapless::Deque;
use stm32f4xx_hal::pac::{Interrupt, USART1, interrupt};
use stm32f4xx_hal::serial::{Error, Rx, RxListen, Serial, Tx};

/// A byte, or an error at the place where bytes were lost.
type Received = nb::Result<u8, Error>;

static RX: Mutex<RefCell<Option<Rx<USART1>>>> = Mutex::new(RefCell::new(None));
static QUEUE: Mutex<RefCell<Deque<Received, 256>>> = Mutex::new(RefCell::new(Deque::new()));

pub struct Queued(Tx<USART1>);

impl Queued {
    pub fn new(uart: Serial<USART1>) -> Self {
        let (tx, mut rx) = uart.split();
        rx.listen();
        free(|token| RX.borrow(token).replace(Some(rx)));
        Self(tx)
    }
}

#[interrupt]
fn USART1() {
    free(|token| {
        let mut queue = QUEUE.borrow(token).borrow_mut();
        let mut rx = RX.borrow(token).borrow_mut();
        while !queue.is_full() {
            match rx.as_mut().map(Read::read) {
                None | Some(Err(nb::Error::WouldBlock)) => return,
                Some(received) => _ = queue.push_back(received),
            }
        }
        // The next byte stays in the UART, which reports an overrun if another comes.
        NVIC::mask(Interrupt::USART1);
        NVIC::pend(Interrupt::USART1);
    });
}

impl ErrorType for Queued {
    type Error = Error;
}

impl Read for Queued {
    fn read(&mut self) -> Received {
        let oldest = free(|token| QUEUE.borrow(token).borrow_mut().pop_front());
        // The queue has room now, so the interrupt can go on.
        // SAFETY: the statics are guarded by `free`, and not by this mask.
        unsafe { NVIC::unmask(Interrupt::USART1) };
        oldest.unwrap_or(Err(nb::Error::WouldBlock))
    }
}

impl Write for Queued {
    fn write(&mut self, byte: u8) -> nb::Result<(), Error> {
        self.0.write(byte)
    }

    fn flush(&mut self) -> nb::Result<(), Error> {
        self.0.flush()
    }
}
