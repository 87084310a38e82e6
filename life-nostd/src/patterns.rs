//! Classic patterns, each on a board where it does what its name promises.

use core::fmt;

use crate::read::read_bytes;
use crate::{Board, Size, SyntaxError};

/// A built-in pattern. It is kept as RLE, so it costs flash and no RAM.
#[derive(Debug)]
pub struct Pattern {
    name: &'static str,
    about: &'static str,
    rle: &'static str,
}

impl Pattern {
    /// Every built-in pattern. The first is the Gosper glider gun.
    pub fn all() -> &'static [Self] {
        PATTERNS
    }

    /// The pattern that a game starts with when it has no other.
    pub fn glider_gun() -> &'static Self {
        &PATTERNS[0]
    }

    /// Finds a pattern by name, in any letter case.
    pub fn find(name: impl AsRef<[u8]>) -> Option<&'static Self> {
        PATTERNS
            .iter()
            .find(|pattern| name.as_ref().eq_ignore_ascii_case(pattern.name.as_bytes()))
    }

    /// The name: lower case, with hyphens.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Replaces `board` with the pattern, on its own board or one of `size`.
    ///
    /// The only error is that it does not fit `size`; `board` is then empty.
    pub fn load(&self, board: &mut Board, size: Option<Size>) -> Result<(), SyntaxError> {
        let mut bytes = self.rle.bytes();
        let loaded = read_bytes(&mut || bytes.next(), board, size);
        loaded.map(|_| ()).inspect_err(|_| board.reset(Size::ZERO))
    }
}

/// One line of a list: the name, and what the pattern does.
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:19}{}", self.name, self.about)
    }
}

const PATTERNS: &[Pattern] = &[
    // 19 rows leave room on a 24-line terminal. At the bottom edge one glider
    // becomes a block and the next removes it, so nothing reaches the gun.
    Pattern {
        name: "gosper-glider-gun",
        about: "fires a glider every 30 generations",
        rle: "#CXRLE Pos=-18,-8\nx=36,y=9,rule=Life:P38,19\n\
              24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$\
              2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
    },
    Pattern {
        name: "glider",
        about: "flies diagonally round a wrapped board",
        rle: "x=3,y=3,rule=Life:T16\nbo$2bo$3o!",
    },
    Pattern {
        name: "lwss",
        about: "the lightweight spaceship, on a wrapped board",
        rle: "x=5,y=4,rule=Life:T40,11\no2bo$4bo$o3bo$b4o!",
    },
    Pattern {
        name: "block",
        about: "the commonest still life",
        rle: "x=2,y=2,rule=Life:P6\n2o$2o!",
    },
    Pattern {
        name: "beehive",
        about: "a still life of six cells",
        rle: "x=4,y=3,rule=Life:P8,7\nb2o$o2bo$b2o!",
    },
    Pattern {
        name: "blinker",
        about: "the smallest oscillator, period 2",
        rle: "x=3,y=1,rule=Life:P5\n3o!",
    },
    Pattern {
        name: "toad",
        about: "an oscillator, period 2",
        rle: "x=4,y=2,rule=Life:P6\nb3o$3o!",
    },
    Pattern {
        name: "beacon",
        about: "two blocks that flash, period 2",
        rle: "x=4,y=4,rule=Life:P6\n2o$2o$2b2o$2b2o!",
    },
    Pattern {
        name: "pulsar",
        about: "an oscillator, period 3",
        rle: "x=13,y=13,rule=Life:P17\n\
              2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$\
              2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!",
    },
    Pattern {
        name: "pentadecathlon",
        about: "an oscillator, period 15",
        rle: "x=10,y=3,rule=Life:P18,11\n2bo4bo$2ob4ob2o$2bo4bo!",
    },
    Pattern {
        name: "diehard",
        about: "vanishes after 130 generations",
        rle: "x=8,y=3,rule=Life:P40\n6bo$2o$bo3b3o!",
    },
    Pattern {
        name: "r-pentomino",
        about: "five cells that churn for over 1,000 generations",
        rle: "b2o$2o$bo!",
    },
    Pattern {
        name: "acorn",
        about: "seven cells that grow to hundreds",
        rle: "bo$3bo$2o2b3o!",
    },
];
