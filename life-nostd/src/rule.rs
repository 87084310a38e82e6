//! What decides a cell's future: the rule, and what lies beyond the edges.

use core::fmt::{self, Write};
use core::str::FromStr;

/// What a cell on the edge of the board has for neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edges {
    /// Cells outside the board are dead.
    #[default]
    Dead,
    /// Each edge touches the opposite one, so the board is a torus.
    Wrap,
}

impl fmt::Display for Edges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dead => "dead",
            Self::Wrap => "wrap",
        })
    }
}

/// The numbers of live neighbours with which a cell is born, and survives.
///
/// ```
/// # use life_nostd::Rule;
/// let high_life: Rule = "23/36".parse()?;
/// assert_eq!(high_life.to_string(), "B36/S23");
/// assert!(high_life.next(false, 6));
/// # Ok::<(), life_nostd::RuleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rule {
    // Bit n is set where n neighbours do *not* act as in Conway's rule. A new
    // board is then all zeros, and a `static` one needs no image in flash.
    birth_changes: u16,
    survival_changes: u16,
}

const CONWAY_BIRTH: u16 = 1 << 3;
const CONWAY_SURVIVAL: u16 = 1 << 2 | 1 << 3;

impl Rule {
    /// B3/S23.
    pub const CONWAY: Self = Self {
        birth_changes: 0,
        survival_changes: 0,
    };

    /// Whether a cell with this many live neighbours is alive a generation later.
    pub const fn next(self, alive: bool, neighbours: u8) -> bool {
        let counts = if alive { self.survival() } else { self.birth() };
        neighbours <= 8 && counts >> neighbours & 1 == 1
    }

    /// Bit n of each mask stands for n neighbours.
    pub(crate) const fn new(birth: u16, survival: u16) -> Result<Self, RuleError> {
        if birth & 1 == 1 {
            return Err(RuleError::BirthFromNothing);
        }
        if (birth | survival) >> 9 != 0 {
            return Err(RuleError::Unknown);
        }
        Ok(Self {
            birth_changes: birth ^ CONWAY_BIRTH,
            survival_changes: survival ^ CONWAY_SURVIVAL,
        })
    }

    pub(crate) const fn birth(self) -> u16 {
        self.birth_changes ^ CONWAY_BIRTH
    }

    pub(crate) const fn survival(self) -> u16 {
        self.survival_changes ^ CONWAY_SURVIVAL
    }

    pub(crate) fn parse(text: &[u8]) -> Result<Self, RuleError> {
        if text.eq_ignore_ascii_case(b"Life") || text.eq_ignore_ascii_case(b"LifeHistory") {
            return Ok(Self::CONWAY);
        }
        let (first_letter, first, rest) = half(text);
        let slash = rest.strip_prefix(b"/");
        let (second_letter, second, rest) = half(slash.unwrap_or(rest));
        match (first_letter, second_letter, rest) {
            (Some(b'b'), Some(b's'), []) => Self::new(first, second),
            (Some(b's'), Some(b'b'), []) => Self::new(second, first),
            (None, None, []) if slash.is_some() => Self::new(second, first),
            (Some(_), _, [next, ..]) if first | second != 0 && HENSEL.contains(next) => {
                Err(RuleError::NonTotalistic)
            }
            _ => Err(RuleError::Unknown),
        }
    }
}

/// The letters with which a non-totalistic rule names arrangements of neighbours.
const HENSEL: &[u8] = b"-aceijknqrtwyz";

/// Splits `B36...` into its letter, its counts and what follows.
fn half(mut text: &[u8]) -> (Option<u8>, u16, &[u8]) {
    let (mut letter, mut counts) = (None, 0);
    if let [first @ (b'b' | b'B' | b's' | b'S'), rest @ ..] = text {
        (letter, text) = (Some(first.to_ascii_lowercase()), rest);
    }
    while let [digit @ b'0'..=b'8', rest @ ..] = text {
        (counts, text) = (counts | 1 << (digit - b'0'), rest);
    }
    (letter, counts, text)
}

impl FromStr for Rule {
    type Err = RuleError;

    /// Takes `B3/S23`, `S23/B3`, `B3S23`, `23/3` or `Life`, in any letter case.
    fn from_str(text: &str) -> Result<Self, RuleError> {
        Self::parse(text.as_bytes())
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (label, alive) in [("B", false), ("/S", true)] {
            f.write_str(label)?;
            for count in (0..=8).filter(|&count| self.next(alive, count)) {
                f.write_char(char::from(b'0' + count))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why the text is not a [`Rule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleError {
    /// The rule has B0, which would bring the dead cells beyond the edge to life.
    BirthFromNothing,
    /// The rule depends on where the neighbours are, and not only on how many.
    NonTotalistic,
    /// The text is not a B/S rule.
    Unknown,
}

impl RuleError {
    pub(crate) const fn reason(self) -> &'static str {
        match self {
            Self::BirthFromNothing => "B0 rules are not supported",
            Self::NonTotalistic => "non-totalistic rules are not supported",
            Self::Unknown => "only B/S rules, such as B36/S23, are supported",
        }
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.reason())
    }
}

impl core::error::Error for RuleError {}
