//! Messages that stay in flash.
//!
//! On the Uno's CPU, an AVR, a pointer can point only into RAM. So at start-up each
//! ordinary string is copied there from flash, and takes its room for good. A message
//! made by [`text!`](crate::text!) is not copied. A special instruction reads it, a byte
//! at a time. In Arduino's C, this is `F("...")`.

/// Whether the messages are in Portuguese.
pub const PORTUGUESE: bool = cfg!(feature = "pt");

/// Makes a [`Text`] from a message in English and in Portuguese. Only one is built in.
#[macro_export]
macro_rules! text {
    ($english:literal, $portuguese:literal) => {{
        use $crate::text::{PORTUGUESE, Text};
        const CHOSEN: &str = if PORTUGUESE { $portuguese } else { $english };

        #[cfg_attr(target_arch = "avr", unsafe(link_section = ".progmem.data"))]
        static BYTES: [u8; CHOSEN.len()] = *CHOSEN.as_bytes().first_chunk().unwrap();

        // SAFETY: the static is in flash, and has this length.
        unsafe { Text::new((&raw const BYTES).cast(), CHOSEN.len()) }
    }};
}

/// The bytes of a message, one after another.
pub struct Text {
    next: *const u8,
    left: usize,
}

impl Text {
    /// Use [`text!`](crate::text!).
    ///
    /// # Safety
    ///
    /// `start` must be the address in flash of `length` bytes that never change.
    pub const unsafe fn new(start: *const u8, length: usize) -> Self {
        Self {
            next: start,
            left: length,
        }
    }
}

impl Iterator for Text {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        self.left = self.left.checked_sub(1)?;
        // SAFETY: a byte of the message was left, and this is its address.
        let byte = unsafe { read_flash(self.next) };
        self.next = self.next.wrapping_add(1);
        Some(byte)
    }
}

#[cfg(target_arch = "avr")]
unsafe fn read_flash(address: *const u8) -> u8 {
    let byte;
    // SAFETY: `lpm`, for "load program memory", only reads.
    unsafe { core::arch::asm!("lpm {}, Z", out(reg) byte, in("Z") address) };
    byte
}

#[cfg(not(target_arch = "avr"))]
unsafe fn read_flash(address: *const u8) -> u8 {
    // SAFETY: the caller gives a good address, and here flash is read as RAM is.
    unsafe { *address }
}
