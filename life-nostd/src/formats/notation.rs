//! How a size, a rule and the edges are spelt: `20x40`, `B36/S23`, `wrap`.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::decimal::decimal;
use crate::game::{Edges, Rule, Size};

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", decimal(self.rows()), decimal(self.cols()))
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or(SizeError)?;
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError);
        Self::new(side(rows)?, side(cols)?).ok_or(SizeError)
    }
}

/// The text is not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct SizeError;

/// Why the text is not a [`Rule`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RuleError {
    /// The rule has B0, which would bring the dead cells beyond the edge to life.
    BirthFromNothing,
    /// The rule depends on where the neighbours are, and not only on how many.
    NonTotalistic,
    /// The text is not a B/S rule.
    Unknown,
}

impl fmt::Display for Edges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dead => "dead",
            Self::Wrap => "wrap",
        })
    }
}

/// The rules that have a name. It is one string, as a table of strings is larger.
const NAMED_RULES: &[u8] = b"\
    life=B3/S23 conway=B3/S23 conwayslife=B3/S23 highlife=B36/S23 seeds=B2/S \
    daynight=B3678/S34678 dayandnight=B3678/S34678 lifewithoutdeath=B3/S012345678 \
    2x2=B36/S125 34life=B34/S34 anneal=B4678/S35678 coral=B3/S45678 \
    diamoeba=B35678/S5678 drylife=B37/S23 gnarl=B1/S1 longlife=B345/S5 maze=B3/S12345 \
    mazectric=B3/S1234 morley=B368/S245 move=B368/S245 replicator=B1357/S1357 \
    serviettes=B234/S";

/// The letters with which a non-totalistic rule names arrangements of neighbours.
const HENSEL: &[u8] = b"-aceijknqrtwyz";

/// The states that cells can have. Golly's extra ones mark cells for the eye.
#[derive(Clone, Copy, Default)]
pub(super) enum States {
    #[default]
    Two,
    History,
    Super,
}

/// Splits `LifeHistory` into `Life` and its states.
pub(super) fn split_states(text: &[u8]) -> (&[u8], States) {
    let without = |suffix: &[u8]| {
        let (rule, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
        end.eq_ignore_ascii_case(suffix).then_some(rule)
    };
    match (without(b"History"), without(b"Super")) {
        (Some(rule), _) => (rule, States::History),
        (_, Some(rule)) => (rule, States::Super),
        _ => (text, States::Two),
    }
}

/// The text before the first `mark`, and the text after it if it has one.
#[inline(never)]
pub(super) fn split_at_mark(text: &[u8], mark: u8) -> (&[u8], Option<&[u8]>) {
    let mut parts = text.splitn(2, |&byte| byte == mark);
    (parts.next().unwrap_or_default(), parts.next())
}

impl Rule {
    pub(crate) fn parse(text: &[u8]) -> Result<Self, RuleError> {
        let (text, _) = split_states(text);
        let text = named_rule(text).unwrap_or(text);
        let is_letter = |byte: &u8| b"BSbs".contains(byte);
        let (first, second) = match split_at_mark(text, b'/') {
            // A third part gives the number of states.
            (first, Some(rest)) => (first, rest.strip_suffix(b"/2").unwrap_or(rest)),
            _ if text.first().is_some_and(is_letter) => {
                let last_letter = text.iter().rposition(is_letter).unwrap_or(0);
                text.split_at_checked(last_letter).unwrap_or_default()
            }
            _ => return Err(RuleError::Unknown),
        };
        match (half(first)?, half(second)?) {
            ((Some(b's') | None, survival), (Some(b'b') | None, birth))
            | ((Some(b'b') | None, birth), (Some(b's') | None, survival)) => {
                Self::new(birth, survival).ok_or(RuleError::BirthFromNothing)
            }
            _ => Err(RuleError::Unknown),
        }
    }
}

/// Spaces and punctuation in a name do not count.
fn named_rule(text: &[u8]) -> Option<&'static [u8]> {
    NAMED_RULES.split(|&byte| byte == b' ').find_map(|entry| {
        let (name, rule) = split_at_mark(entry, b'=');
        let letters = text.iter().filter(|byte| !b" &'-_".contains(byte));
        rule.filter(|_| letters.map(u8::to_ascii_lowercase).eq(name.iter().copied()))
    })
}

/// Parses `B36` into its letter, if it has one, and its counts.
fn half(text: &[u8]) -> Result<(Option<u8>, u16), RuleError> {
    let mut letter = None;
    let mut counts = 0;
    for byte in text.iter().map(u8::to_ascii_lowercase) {
        match byte {
            b'0'..=b'8' => counts |= 1 << (byte - b'0'),
            b'b' | b's' if letter.is_none() => letter = Some(byte),
            _ if counts != 0 && HENSEL.contains(&byte) => return Err(RuleError::NonTotalistic),
            _ => return Err(RuleError::Unknown),
        }
    }
    Ok((letter, counts))
}

impl FromStr for Rule {
    type Err = RuleError;

    /// Takes `B3/S23`, `S23/B3`, `B3S23`, `B3/23`, `23/3`, or a name such as `Life`
    /// or `Day & Night`, in any letter case.
    ///
    /// ```
    /// # use life_nostd::Rule;
    /// let high_life: Rule = "23/36".parse()?;
    /// assert_eq!(high_life.to_string(), "B36/S23");
    /// assert!(high_life.next(false, 6));
    /// # Ok::<(), life_nostd::RuleError>(())
    /// ```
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
