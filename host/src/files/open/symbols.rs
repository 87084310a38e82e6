//! The symbols that people draw cells with.

use itertools::Itertools;

const LIGHT: &str = " .-_~·∙□▢◻◽⬜☐▫○◯⚪░";
const HEAVY: &str = "*#Xx@1+&%■◼◾⬛☒▪●•⚫█▓★";
/// Alive beside a dot, but beside an `X` they could be either.
const RINGS: &str = "Oo0";

pub fn is_usual(symbol: char) -> bool {
    symbol != ' ' && (LIGHT.contains(symbol) || HEAVY.contains(symbol) || RINGS.contains(symbol))
}

/// Whether it is dead when there is no other symbol.
pub fn is_light(symbol: char) -> bool {
    LIGHT.contains(symbol) || symbol == '0'
}

pub fn is_live(symbol: char) -> bool {
    is_usual(symbol) && !is_light(symbol)
}

pub fn is_alive_beside(symbol: char, other: char) -> bool {
    match other {
        '0' => HEAVY.contains(symbol),
        ' ' => !is_light(symbol),
        _ => LIGHT.contains(other) && !LIGHT.contains(symbol),
    }
}

/// What may stand between cells, or round one.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;\"".contains(character)
}

pub fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// The first three different symbols: enough to show that there are more than two.
pub fn symbols_in(texts: impl IntoIterator<Item: AsRef<str>>) -> Vec<char> {
    let all = (texts.into_iter()).flat_map(|text| text.as_ref().chars().collect_vec());
    all.filter(|&c| !is_separator(c)).unique().take(3).collect()
}

/// The first character that is neither one of these symbols nor a separator.
pub fn stranger(text: &str, symbols: &[char]) -> Option<char> {
    (text.chars()).find(|&c| !is_separator(c) && !symbols.contains(&c))
}

/// A cell as a program writes it.
pub fn bit(field: &str) -> Option<bool> {
    // `10` and `01` are two cells that have lost their separator.
    let is_one_number = field.len() == 1 || field.get(1..2) == Some(".");
    match (&*field.to_lowercase(), field.parse()) {
        ("false", _) => Some(false),
        ("true", _) => Some(true),
        (_, Ok(number @ (0.0 | 1.0))) if is_one_number => Some(number == 1.0),
        _ => None,
    }
}
