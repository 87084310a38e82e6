//! Makes the user's own text safe to put in a message.

use std::ffi::OsStr;
use std::fmt::Write;
use std::path::Path;

/// All of the user's text that is printed goes through this: names, arguments and
/// what is in files. Whatever could command a terminal or reorder a line is spelt out.
pub fn shown(text: impl AsRef<OsStr>) -> String {
    let spelt = |character: char| match is_hidden(character) {
        true => character.escape_default().to_string(),
        false => character.to_string(),
    };
    text.as_ref().to_string_lossy().chars().map(spelt).collect()
}

/// Control codes, the marks that set the direction of text, and Unicode's line ends.
fn is_hidden(character: char) -> bool {
    let is_mark = matches!(
        character,
        '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}'
    );
    character.is_control() || is_mark
}

/// The path as an argument of `life`, ready to paste into a shell.
pub fn quoted(path: &Path) -> String {
    // These could be taken for a flag or a command.
    let bytes = path.as_os_str().as_encoded_bytes();
    let misleading = bytes.starts_with(b"-") || bytes.iter().all(u8::is_ascii_lowercase);
    let dot = if misleading { "./" } else { "" };

    let is_plain = |c: char| c.is_alphanumeric() || "._-/+,:@".contains(c);
    match path.to_str().filter(|text| !text.contains(is_hidden)) {
        Some(text) if text.chars().all(is_plain) => format!("{dot}{text}"),
        Some(text) if cfg!(windows) => format!("\"{dot}{text}\""),
        Some(text) => format!("'{dot}{}'", text.replace('\'', r"'\''")),
        None => {
            let mut text = format!("$'{dot}");
            bytes
                .iter()
                .for_each(|byte| _ = write!(text, "{}", byte.escape_ascii()));
            text + "'"
        }
    }
}
