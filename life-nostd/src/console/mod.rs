//! The s/n game: the same conversation on a desktop and on a serial line.
//!
//! Input passes through these files in turn:
//!
//! ```text
//!   inbox ──► keys ──► dialogue/typing ──► line ──► spelling, command
//!         ──► dialogue/obey ──► reply ──► language ──► port
//! ```
//!
//! Start at `play`, which is the loop, and then `dialogue`.

mod animation;
mod command;
mod dialogue;
mod error;
mod explain;
mod inbox;
mod keys;
mod language;
mod line;
mod memory;
#[cfg(feature = "nb")]
mod nb_uart;
mod options;
mod platform;
mod play;
mod port;
mod reply;
mod serial;
mod spelling;
mod window;
mod word;

pub use command::is_command;
pub use dialogue::{Dialogue, Need};
pub use error::PlayError;
pub use inbox::{Inbox, Receiver};
pub use keys::Input;
pub use language::Language;
pub use memory::Memory;
pub use options::Options;
pub use platform::Platform;
pub use play::play;
#[cfg(feature = "flash")]
pub use play::play_with_flash;
pub use serial::Serial;
pub use window::Window;
