//! Stand-ins for all that is not ASCII, for terminals that can show nothing else.

use std::env;

use unicode_normalization::UnicodeNormalization;

/// Whether a locale is set, and is not UTF-8.
pub fn suits_locale() -> bool {
    let names = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter();
    let locale = names.filter_map(env::var_os).find(|name| !name.is_empty());
    locale.is_some_and(|locale| {
        let locale = locale.to_string_lossy().to_lowercase();
        !locale.contains("utf-8") && !locale.contains("utf8")
    })
}

pub fn fold(text: &str) -> String {
    text.chars().map(nearest).collect()
}

pub fn nearest(character: char) -> char {
    match character {
        '█' => '#',
        '▀' | '“' | '”' => '"',
        '▄' => 'o',
        '░' | '▅' | '▆' | '▇' => ':',
        '·' | '▂' | '▃' => '.',
        '▁' => '_',
        '─' => '-',
        '│' => '|',
        '┌' | '┐' | '└' | '┘' => '+',
        '×' => 'x',
        // Braille: the more dots, the darker.
        '\u{2800}'..='\u{28ff}' => match (character as u8).count_ones() {
            0..=2 => '+',
            3..=4 => '*',
            _ => '#',
        },
        // A letter comes before its accents.
        _ => (character.nfkd().next().filter(char::is_ascii)).unwrap_or('?'),
    }
}
