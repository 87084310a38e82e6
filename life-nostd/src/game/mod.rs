//! The game itself: a board, its rule, and the step. No text and no I/O.

mod board;
mod cells;
mod fate;
mod law;
mod plain;
mod repeats;
mod rule;
mod size;
mod step;
mod turn;

// How a board keeps its cells. Each layout has a `Grid` and a `step`.
#[cfg(any(life_plain_layout, target_pointer_width = "16"))]
#[path = "rows/mod.rs"]
pub mod layout;
#[cfg(not(any(life_plain_layout, target_pointer_width = "16")))]
#[path = "strips/mod.rs"]
pub mod layout;

pub use board::Board;
pub use cells::Bounds;
pub use fate::{CycleFinder, Fate, advance, fate};
pub use law::Law;
pub use repeats::Repeats;
pub use rule::{Edges, Rule};
pub use size::Size;
pub(crate) use size::{MAX_SIDE, max_side};
