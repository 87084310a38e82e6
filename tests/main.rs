//! End-to-end tests of the built programs.
//!
//! Those that need QEMU or Golly are ignored unless asked for; `.ci/run` runs them.

mod batch;
#[cfg(unix)]
mod firmware;
mod game;
mod golly;
#[cfg(unix)]
mod saving;
mod support;
#[cfg(unix)]
mod terminal;
