//! The dialogue: its states, what it needs in each, and how it is given that.
//!
//! The rest of its methods are in the child modules, which alone can see its fields.

mod obey;
mod paste;
mod running;
mod saving;
mod show;
mod typing;

use super::keys::Keys;
use super::line::Line;
use super::port::{Port, PortResult};
use super::{Options, Platform, Window};
use crate::game::Board;
use typing::Dropping;

/// What a [`Dialogue`] needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Need {
    /// Input, for [`feed`](Dialogue::feed).
    Input,
    /// Input if any comes, and otherwise a [`tick`](Dialogue::tick) after this many milliseconds.
    Time(u32),
    /// A [`tick`](Dialogue::tick) now, for the next slice of a run. Input must wait.
    Work,
    /// A call of [`paste`](Dialogue::paste).
    Paste,
    /// A call of [`save`](Dialogue::save), or the caller's own save of the [`board`](Dialogue::board).
    Save,
    /// The file called [`file_name`](Dialogue::file_name), for [`opened`](Dialogue::opened).
    Open,
    /// Nothing: the game is over.
    End,
}

#[derive(Clone, Copy)]
enum State {
    Prompt,
    Running {
        generations_left: u64,
    },
    Watching {
        window: Window,
        /// Whether the screen shows the board, so that only changes need be sent.
        is_drawn: bool,
    },
    /// For the caller to paste, save, open or end.
    Waiting(Need),
}

/// How long `watch` shows each generation.
const FRAME_MILLIS: u32 = 100;
/// The pause that shows ESC to be a whole key, and not the start of an arrow key.
const ESCAPE_MILLIS: u32 = 100;
/// The pause that ends [`Dropping::Burst`].
const BURST_MILLIS: u32 = 250;
/// The pause that ends [`Dropping::Word`].
const WORD_MILLIS: u32 = 750;

/// The s/n game, for a caller that keeps its own loop.
///
/// Ask what it [needs](Self::need), give it that, and ask again. No call waits
/// for input but [`read`](Self::read) and [`paste`](Self::paste), though any may
/// wait for the console to take a reply. [`play`](super::play()) is the shortest
/// such loop. A line can be up to `LINE` bytes long.
///
/// ```
/// # use life_nostd::{Dialogue, Input, Need, Platform, PortError};
/// /// One turn of a loop that has other work to do as well.
/// fn turn<P: Platform>(
///     dialogue: &mut Dialogue<'_, P>,
///     poll: impl FnOnce() -> Option<Input>,
///     millis: u32,
/// ) -> Result<(), PortError<P::Error>> {
///     match dialogue.need() {
///         Need::Input | Need::Time(_) => match poll() {
///             Some(input) => dialogue.feed(input),
///             None => dialogue.tick(millis),
///         },
///         Need::Work => dialogue.tick(millis),
///         Need::Paste => dialogue.paste(),
///         // This machine has nowhere to save.
///         _ => dialogue.prompt(),
///     }
/// }
/// ```
pub struct Dialogue<'a, P, const LINE: usize = 48> {
    port: Port<'a, P>,
    board: &'a mut Board,
    spare: &'a mut Board,
    /// `spare` holds the game that the last paste replaced.
    spare_has_old_game: bool,
    state: State,
    /// The source of seeds for `random`.
    randomness: u32,
    /// Whether `take_change` has a change to report.
    changed: bool,
    /// The save that is needed is for the end of the input, and so ends the game.
    input_ended: bool,
    keys: Keys,
    line: Line<LINE>,
    dropping: Dropping,
    /// The time since the last input, or the last frame of the animation.
    quiet_millis: u32,
}

impl<'a, P: Platform, const LINE: usize> Dialogue<'a, P, LINE> {
    /// Call [`show`](Self::show) next. `spare` is overwritten: a paste is read into
    /// it, so that a bad one cannot harm the game.
    pub fn new(
        platform: P,
        options: &'a Options,
        board: &'a mut Board,
        spare: &'a mut Board,
    ) -> Self {
        Self {
            port: Port { platform, options },
            board,
            spare,
            spare_has_old_game: false,
            state: State::Prompt,
            randomness: 0,
            changed: false,
            input_ended: false,
            keys: Keys::default(),
            line: Line::default(),
            dropping: Dropping::Nothing,
            quiet_millis: 0,
        }
    }

    /// The game.
    pub fn board(&self) -> &Board {
        self.board
    }

    /// The game, for the caller's loop to step or edit. Nothing is printed, and a run or
    /// the animation goes on from the board as it is left.
    pub fn board_mut(&mut self) -> &mut Board {
        self.changed = true;
        self.spare_has_old_game = false;
        if let State::Watching { is_drawn, .. } = &mut self.state {
            *is_drawn = false;
        }
        self.board
    }

    /// Whether the game may have changed since the last call, for a display.
    pub fn take_change(&mut self) -> bool {
        core::mem::take(&mut self.changed)
    }

    /// The console.
    pub fn platform(&mut self) -> &mut P {
        &mut self.port.platform
    }

    /// Mixes something unpredictable, such as a clock, into the seeds of `random`.
    pub fn stir(&mut self, noise: u32) {
        self.randomness = (self.randomness ^ noise)
            .wrapping_mul(0x9E37_79B1)
            .rotate_left(16);
    }

    /// What it needs next.
    pub fn need(&self) -> Need {
        let wait = |millis: u32| Need::Time(millis.saturating_sub(self.quiet_millis));
        match (self.state, self.dropping) {
            (State::Waiting(need), _) => need,
            (State::Running { .. }, _) => Need::Work,
            (State::Watching { .. }, _) => wait(FRAME_MILLIS),
            (_, Dropping::Word) => wait(WORD_MILLIS),
            (_, Dropping::Burst { line_ended: true }) => wait(BURST_MILLIS),
            (_, Dropping::Nothing) if self.keys.is_after_escape() => wait(ESCAPE_MILLIS),
            _ => Need::Input,
        }
    }

    /// Tells it that `millis` have passed with no input. It does one slice of a
    /// run, or one frame of the animation, if that is due.
    pub fn tick(&mut self, millis: u32) -> PortResult<P> {
        self.quiet_millis = self.quiet_millis.saturating_add(millis);
        match self.state {
            State::Running { generations_left } => self.run_slice(generations_left),
            // Nothing is waiting for time, or its time has not come.
            _ if self.need() != Need::Time(0) => Ok(()),
            State::Watching { window, is_drawn } => {
                self.quiet_millis = 0;
                self.animate(window, is_drawn)
            }
            // The pause that ends an escape sequence, or input that is being dropped.
            _ => {
                self.keys.end_escape();
                self.stop_dropping()
            }
        }
    }
}
