//! The loop of a display that has a console too. It knows nothing of the chip.

use life_nostd::{Board, Dialogue, Edges, Need, Platform, PortError, Repeats, Size};

/// Random games, one after another, for a display that the player has not used.
pub struct Soups {
    size: Size,
    seed: u64,
    repeats: Repeats,
}

impl Soups {
    /// Puts the first soup on `board`.
    pub fn start(board: &mut Board, size: Size, seed: u64) -> Self {
        let repeats = Repeats::new();
        let mut soups = Self {
            size,
            seed,
            repeats,
        };
        soups.next(board);
        soups
    }

    fn next(&mut self, board: &mut Board) {
        board.reset(self.size);
        board.set_edges(Edges::Wrap);
        board.randomize_percent(35, self.seed);
        self.seed = self.seed.wrapping_add(1);
    }

    fn replace_if_settled(&mut self, board: &mut Board) {
        if self.repeats.has_seen(board) {
            self.next(board);
        }
    }
}

/// Steps the game whenever the console has nothing to do. `soups` is `None` if the game is
/// the player's, and `millis` counts milliseconds in all 32 bits.
pub fn run<P: Platform>(
    mut dialogue: Dialogue<'_, P>,
    mut soups: Option<Soups>,
    mut show: impl FnMut(&Board),
    mut save: impl FnMut(&mut Dialogue<'_, P>) -> Result<(), PortError<P::Error>>,
    millis: impl Fn() -> u32,
) -> Result<(), PortError<P::Error>> {
    dialogue.show()?;
    let mut is_own_turn = true;
    let mut now = millis();
    loop {
        if dialogue.take_change() {
            if !is_own_turn {
                // The player has changed the game, so it must never be replaced.
                soups = None;
            }
            // Drawing sets the pace, as it takes far longer than a step.
            show(dialogue.board());
        }
        let before = core::mem::replace(&mut now, millis());
        // The short wait lets a burst of input in whole, with no picture to hold it up.
        let has_input = dialogue.platform().wait_for_input(1);
        is_own_turn = dialogue.need() == Need::Input && !has_input;
        match dialogue.need() {
            _ if is_own_turn => {
                let board = dialogue.board_mut();
                board.step();
                if let Some(soups) = &mut soups {
                    soups.replace_if_settled(board);
                }
            }
            Need::Input | Need::Time(_) if has_input => dialogue.read()?,
            Need::Paste => dialogue.paste()?,
            Need::Save => {
                // To save a soup is to keep it.
                soups = None;
                save(&mut dialogue)?;
            }
            _ => dialogue.tick(now.wrapping_sub(before))?,
        }
    }
}
