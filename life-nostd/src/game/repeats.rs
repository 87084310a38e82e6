//! Notices that a game has settled, from checksums alone.
//!
//! Most games end still or blinking, and the last two generations show that at once.
//! A longer cycle, such as a glider that circles a wrapped board, is left to Brent's
//! method, which `fate.rs` explains.

use super::Board;

/// Notices when a game has come round, in 32 bytes and with no second board.
///
/// It compares checksums of 32 bits, so about one generation in a billion is taken for
/// an earlier one. That suits a display. [`CycleFinder`](crate::CycleFinder) is exact.
///
/// ```
/// use life_nostd::{Board, Repeats, Size};
///
/// let mut board = Board::new(Size::new(8, 8).unwrap());
/// board.randomize_percent(35, 7);
/// let mut repeats = Repeats::new();
/// while !repeats.has_seen(&board) {
///     board.step();
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Repeats {
    last: Option<u32>,
    before_last: Option<u32>,
    checkpoint: Option<u32>,
    /// Generations since the checkpoint.
    age: u32,
    /// The age at which the checkpoint moves up.
    patience: u32,
}

impl Repeats {
    /// It has seen nothing yet.
    pub const fn new() -> Self {
        Self {
            last: None,
            before_last: None,
            checkpoint: None,
            age: 0,
            patience: 1,
        }
    }

    /// Call this once a generation. It is `true` when the game has come round, and is
    /// then ready for a new game. The time that it takes follows the population.
    pub fn has_seen(&mut self, board: &Board) -> bool {
        let now = Some(checksum(board));
        let seen = now == self.last || now == self.before_last || now == self.checkpoint;
        self.before_last = self.last;
        self.last = now;

        self.age += 1;
        if seen {
            self.move_checkpoint(1);
        } else if self.age == self.patience {
            self.move_checkpoint(self.patience.saturating_mul(2));
        }
        seen
    }

    fn move_checkpoint(&mut self, patience: u32) {
        self.checkpoint = self.last;
        self.age = 0;
        self.patience = patience;
    }
}

impl Default for Repeats {
    fn default() -> Self {
        Self::new()
    }
}

/// Stirs in the place of each live cell. To multiply carries each bit into the higher
/// ones, and to rotate brings those down again.
fn checksum(board: &Board) -> u32 {
    /// 2³² divided by the golden ratio: an odd number whose bits have no pattern.
    const STIR: u32 = 0x9E37_79B9;

    let mut sum = STIR;
    for (row, col) in board.live_cells() {
        let place = (row << 8 | col) as u32;
        sum = (sum ^ place).wrapping_mul(STIR).rotate_left(15);
    }
    sum
}
