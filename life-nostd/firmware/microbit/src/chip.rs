//! All that differs between the two boards, apart from where the saves are.
//!
//! The v2's chip still has the v1's UART, timer and flash controller.

#[cfg_attr(v1, path = "chip/v1.rs")]
#[cfg_attr(v2, path = "chip/v2.rs")]
mod board;

pub use board::*;
