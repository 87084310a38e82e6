//! Breaks text into lines that fit the terminal.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Breaks at spaces, and inside a word only if it is wider than a line.
pub fn wrap(mut text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    while text.width() > width {
        let end = fitting(text, width);
        let (line, rest) = text.split_at(end);
        let cut = match line.rfind(' ') {
            Some(space @ 1..) if !rest.starts_with(' ') => space,
            _ => end,
        };
        lines.push(text[..cut].trim_end().into());
        text = text[cut..].trim_start();
    }
    if lines.is_empty() || !text.is_empty() {
        lines.push(text.into());
    }
    lines
}

/// How many bytes fit in `width` columns. One character always does.
fn fitting(text: &str, width: usize) -> usize {
    let mut used = 0;
    let too_far = text.char_indices().find(|&(index, character)| {
        used += character.width().unwrap_or(0);
        used > width && index > 0
    });
    too_far.map_or(text.len(), |(index, _)| index)
}

/// If there are too many lines, the middle ones give way: they are part of a long path.
pub fn at_most(mut lines: Vec<String>, height: usize) -> Vec<String> {
    if lines.len() > height && height >= 3 {
        let head = (height - 1) / 2;
        let tail = lines.len() - (height - 1 - head);
        lines.splice(head..tail, ["...".into()]);
    }
    lines.truncate(height);
    lines
}
