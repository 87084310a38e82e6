//! Turns the bouncing levels of two buttons into presses. No hardware is used here.

/// A contact bounces for a few milliseconds. A level counts once it has lasted this long.
const DEBOUNCE_MILLIS: u16 = 20;

/// Two fingers never land together, so A waits this long to see if B joins it.
const PAIR_MILLIS: u16 = 150;

const HOLD_MILLIS: u16 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    A,
    HoldB,
    Both,
}

#[derive(Clone, Copy)]
struct Button {
    is_down: bool,
    /// How long the pin has disagreed with `is_down`.
    doubt: u16,
    /// How long it has been down.
    held: u16,
    /// Whether this press has been reported.
    is_used: bool,
}

impl Button {
    const UP: Self = Self {
        is_down: false,
        doubt: 0,
        held: 0,
        is_used: false,
    };

    /// Says whether it has just been let go, with its press not yet reported.
    fn sample(&mut self, is_down: bool, millis: u16) -> bool {
        self.doubt = if is_down == self.is_down {
            0
        } else {
            self.doubt + millis
        };
        if self.doubt < DEBOUNCE_MILLIS {
            self.held = self.held.saturating_add(millis);
            return false;
        }
        let was_tapped = self.is_down && !self.is_used;
        *self = Self {
            is_down,
            ..Self::UP
        };
        was_tapped
    }

    /// True once for each press, when it has lasted this long.
    fn take_hold(&mut self, millis: u16) -> bool {
        let is_due = self.is_down && !self.is_used && self.held >= millis;
        self.is_used |= is_due;
        is_due
    }
}

pub struct Buttons {
    a: Button,
    b: Button,
    /// Both have been down, and they have not both been up since.
    are_paired: bool,
}

impl Buttons {
    pub const fn new() -> Self {
        Self {
            a: Button::UP,
            b: Button::UP,
            are_paired: false,
        }
    }

    /// Takes the levels, `millis` after the last ones.
    pub fn sample(&mut self, a_is_down: bool, b_is_down: bool, millis: u16) -> Option<Press> {
        let a_was_tapped = self.a.sample(a_is_down, millis);
        self.b.sample(b_is_down, millis);
        if self.are_paired {
            self.are_paired = self.a.is_down || self.b.is_down;
            None
        } else if self.a.is_down && self.b.is_down {
            self.are_paired = true;
            Some(Press::Both)
        } else if a_was_tapped || self.a.take_hold(PAIR_MILLIS) {
            Some(Press::A)
        } else {
            self.b.take_hold(HOLD_MILLIS).then_some(Press::HoldB)
        }
    }
}
