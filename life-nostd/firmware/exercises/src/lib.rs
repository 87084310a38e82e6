//! Checks an exercise: it compares the student's program with a plain one, and measures its RAM.
//!
//! It runs in QEMU, and prints and exits by asking QEMU to, which is called semihosting.

#![no_std]
#![deny(missing_docs)]

#[macro_use]
mod output;

mod game;
mod lines;
mod oracle;
mod ram;
mod runaway;
mod tasks;
mod texts;

pub use game::{Game, check};
pub use lines::{Loader, check_loader};
#[doc(hidden)]
pub use output::print_for_student;
pub use tasks::{IN_PLACE, ONE_KIB, PACK_BITS, Task};
pub use texts::Text;
