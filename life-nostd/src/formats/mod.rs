//! Boards as text: the readers, the writers and the built-in patterns.
//!
//! The assignment's reader is `plain_file`, and its frame is `frame`. Start with those two.
//! `read` is the larger reader, which takes every format.
//!
//! Faults are typed values here. The console layer puts them into words.

pub(crate) mod decimal;
pub(crate) mod frame;
mod notation;
pub(crate) mod output;
pub(crate) mod patterns;
mod plain_bytes;
mod plain_file;
pub(crate) mod read;
pub(crate) mod write;

pub use frame::write_frame;
pub use notation::{RuleError, SizeError};
pub use output::PortError;
pub use patterns::Pattern;
pub(crate) use plain_bytes::read_plain_file;
pub use plain_file::{BadPlace, PlainError, read_plain};
pub use read::{MAX_FILE, Note, ReadError, SyntaxError, read};
pub use write::{Format, Loss, write};
