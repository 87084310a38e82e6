//! The queue between a serial port and the dialogue.

use embedded_io::ErrorKind;

use super::keys::{CTRL_C, CTRL_D};

/// The receiving half of a UART, or of a USB serial port.
pub trait Receiver {
    /// Whether a byte has been lost or garbled since the last call.
    fn take_error(&mut self) -> bool;

    /// The oldest byte that the hardware holds, without waiting.
    fn take_byte(&mut self) -> Option<u8>;
}

/// Holds up to `N` received bytes, and remembers where any went missing.
///
/// It needs no atomics. Share it with the interrupt in a critical section.
#[derive(Default)]
pub struct Inbox<const N: usize> {
    queue: heapless::Deque<u8, N>,
    /// There is a gap after the last byte in the queue. Until the reader gets
    /// there, new bytes widen the gap, so one flag is enough to place it.
    gap: bool,
    /// Ctrl-D fell into the gap. It follows the gap, to end the paste that was cut.
    ctrl_d_in_gap: bool,
    ctrl_c_count: usize,
    /// Whether `take_dropped` has something to report.
    dropped: bool,
    /// Calls of `take_ctrl_c_or_overrun` since the reader last took a byte.
    polls_while_full: u16,
}

impl<const N: usize> Inbox<N> {
    /// An empty inbox.
    pub const fn new() -> Self {
        Self {
            queue: heapless::Deque::new(),
            gap: false,
            ctrl_d_in_gap: false,
            ctrl_c_count: 0,
            dropped: false,
            polls_while_full: 0,
        }
    }

    /// Moves bytes in from the UART. Call it from the receive interrupt.
    ///
    /// A full inbox leaves bytes in the UART, which either holds the sender
    /// back or reports an overrun. Mask the interrupt for received bytes, but
    /// not for errors, until [`has_room`](Self::has_room).
    pub fn fill(&mut self, uart: &mut impl Receiver) {
        loop {
            self.gap |= uart.take_error();
            if !self.has_room() {
                return;
            }
            let Some(byte) = uart.take_byte() else { return };
            if byte == CTRL_C {
                // It must get through, and cancels what came before it anyway.
                if self.gap {
                    self.dropped = true;
                    self.queue.clear();
                    self.gap = false;
                    self.ctrl_d_in_gap = false;
                    self.ctrl_c_count = 0;
                }
                self.ctrl_c_count += 1;
            }
            if self.gap {
                self.ctrl_d_in_gap |= byte == CTRL_D;
            } else {
                // `has_room` has just said that this fits.
                let _ = self.queue.push_back(byte);
            }
        }
    }

    /// Whether [`fill`](Self::fill) would take a byte.
    pub fn has_room(&self) -> bool {
        self.gap || !self.queue.is_full()
    }

    /// Whether [`pop`](Self::pop) would return `None`.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty() && !self.gap
    }

    /// The next byte, or [`ErrorKind::InvalidData`] where bytes are missing.
    pub fn pop(&mut self) -> Option<Result<u8, ErrorKind>> {
        self.polls_while_full = 0;
        let Some(byte) = self.queue.pop_front() else {
            if core::mem::take(&mut self.ctrl_d_in_gap) {
                let _ = self.queue.push_back(CTRL_D);
            }
            return core::mem::take(&mut self.gap).then_some(Err(ErrorKind::InvalidData));
        };
        self.ctrl_c_count -= usize::from(byte == CTRL_C);
        Some(Ok(byte))
    }

    /// Whether Ctrl-C is waiting. If so, it and all before it are dropped.
    ///
    /// A sender that is being held back loses nothing, so a Ctrl-C that is more
    /// than `N` bytes behind has to wait its turn.
    pub fn take_ctrl_c(&mut self) -> bool {
        if self.ctrl_c_count == 0 {
            return false;
        }
        while self.drop_one().is_some_and(|byte| byte != Ok(CTRL_C)) {}
        true
    }

    /// Drops all that is waiting.
    pub fn clear(&mut self) {
        while self.drop_one().is_some() {}
    }

    /// Whether anything but line ends and control keys has been dropped since the last call.
    pub fn take_dropped(&mut self) -> bool {
        core::mem::take(&mut self.dropped)
    }

    /// Makes all that is waiting part of a gap.
    pub(super) fn lose_all(&mut self) {
        self.ctrl_d_in_gap |= self.queue.iter().any(|&byte| byte == CTRL_D);
        self.queue.clear();
        self.gap = true;
        self.ctrl_c_count = 0;
    }

    fn drop_one(&mut self) -> Option<Result<u8, ErrorKind>> {
        let received = self.pop()?;
        self.dropped |= !matches!(received, Ok(..=b' '));
        Some(received)
    }

    /// [`take_ctrl_c`](Self::take_ctrl_c), for a line with no flow control that also
    /// runs in an emulator, which holds the sender back. After 65,535 calls on a full
    /// inbox it overruns, as the real line does at once, so that Ctrl-C gets through.
    pub fn take_ctrl_c_or_overrun(&mut self) -> bool {
        if self.ctrl_c_count == 0 && !self.has_room() {
            self.polls_while_full = self.polls_while_full.saturating_add(1);
            self.gap = self.polls_while_full == u16::MAX;
        }
        self.take_ctrl_c()
    }
}
