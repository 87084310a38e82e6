//! The symbols that people draw cells with.

const LIGHT: &str = " .-_~·∙□▢◻◽⬜☐▫○◯⚪░";
const HEAVY: &str = "*#Xx@1+&%■◼◾⬛☒▪●•⚫█▓★";
/// Alive beside a dot, but beside an `X` they could be either.
const RINGS: &str = "Oo0";

pub fn is_light(symbol: char) -> bool {
    LIGHT.contains(symbol)
}

pub fn is_usual(symbol: char) -> bool {
    symbol != ' ' && [LIGHT, HEAVY, RINGS].iter().any(|set| set.contains(symbol))
}

/// Whether it is dead when there is no other symbol.
pub fn is_dead_alone(symbol: char) -> bool {
    is_light(symbol) || symbol == '0'
}

/// These fill a character, which is half as wide as it is tall, so they are often doubled.
pub fn is_block(symbol: char) -> bool {
    "█▓▒░".contains(symbol)
}

/// The live one of two symbols, if they show it. A symbol on its own is beside a space.
pub fn live_one(one: char, other: char) -> Option<char> {
    let is_alive_beside = |symbol, other| match other {
        '0' => HEAVY.contains(symbol),
        // A blank among zeros is a lost cell.
        ' ' if symbol == '0' => false,
        _ => is_light(other) && !is_light(symbol),
    };
    match (is_alive_beside(one, other), is_alive_beside(other, one)) {
        (true, false) => Some(one),
        (false, true) => Some(other),
        _ => None,
    }
}

/// What may stand between cells, or round one.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;\"".contains(character)
}

pub fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// The different symbols, most common first. Separators are not among them.
pub fn by_frequency<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<char> {
    let mut counts = std::collections::BTreeMap::new();
    for symbol in texts.into_iter().flat_map(fields).flat_map(str::chars) {
        *counts.entry(symbol).or_insert(0_usize) += 1;
    }
    let mut symbols = Vec::from_iter(counts.keys().copied());
    symbols.sort_by_key(|symbol| std::cmp::Reverse(counts[symbol]));
    symbols
}

/// The first character that is neither one of these symbols nor a separator.
pub fn stranger(text: &str, symbols: &[char]) -> Option<char> {
    text.chars()
        .find(|&c| !is_separator(c) && !symbols.contains(&c))
}

pub fn is_drawn_in(text: &str, symbols: &[char]) -> bool {
    stranger(text, symbols).is_none()
}
