//! Says what a pattern is, and what a settled board holds.
//!
//! A pattern that comes back to itself on the open [`plane`]
//! is a [`Periodic`], and has an [`apgcode`]. A [`Census`] takes a settled
//! board apart in four stages:
//!
//! ```text
//!   board ──► regions ──► islands ──► partition ──► objects
//!             too far     cells that  the most      named on the
//!             apart to    descend     groups that   open plane
//!             interact    together    live alone
//! ```
//!
//! Only the first stage runs for a region that has been seen before.

pub mod apgcode;
mod census;
mod groups;
mod islands;
mod names;
mod object;
mod partition;
mod periodic;
mod plane;
mod regions;
mod shape;
#[cfg(test)]
mod tests;
mod unwrap;

pub use census::Census;
pub use names::{NAMES, name};
pub use object::{Object, period_of};
pub use periodic::Periodic;
pub use shape::Shape;
pub use unwrap::classify;

/// A row and a column.
type Cell = (usize, usize);
