//! From the terminal's bytes to the keys that the player meant.
//!
//! The decoder turns bytes into events, and the [`Queue`] tells keys from text
//! that was pasted without marks. Both are told the time, and neither reads a clock.

mod burst;
#[cfg(any(windows, test))]
mod console;
#[cfg(any(unix, test))]
mod decoder;
#[cfg(any(unix, test))]
mod paste;
mod queue;
#[cfg(any(unix, test))]
mod sequence;

use crossterm::event::Event;

#[cfg(any(windows, test))]
pub use console::from_console;
#[cfg(any(unix, test))]
pub use decoder::Decoder;
pub use queue::Queue;

/// One byte more than a file may have, so that the reader refuses it.
const MAX_PASTE: usize = crate::files::open::MAX_FILE + 1;

/// An ESC that is alone for this long is the Esc key.
#[cfg(any(unix, test))]
const ESCAPE_WAIT: std::time::Duration = std::time::Duration::from_millis(50);

/// Something that came from the keyboard or the mouse.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Input {
    Event(Event),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-Z.
    Suspend,
    /// A paste has begun, and neither more text nor its end has come.
    PasteStalled,
}
