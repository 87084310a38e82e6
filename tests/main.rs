//! End-to-end tests of the built programs.
//!
//! Those that need an outside program are ignored unless asked for; `.ci/run` runs them.

mod batch;
#[cfg(unix)]
mod check;
#[cfg(unix)]
mod cross;
mod docs;
#[cfg(unix)]
mod editor;
#[cfg(unix)]
mod firmware;
mod game;
mod golly;
mod layers;
#[cfg(unix)]
mod lesson;
#[cfg(unix)]
mod no_loss;
mod objects;
mod opening;
#[cfg(unix)]
mod panel;
#[cfg(unix)]
mod pico;
mod pictures;
#[cfg(unix)]
mod release;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod serial;
mod support;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod tiny;
#[cfg(unix)]
mod typing;
#[cfg(unix)]
mod uno;
mod usage;
#[cfg(unix)]
mod windows;
