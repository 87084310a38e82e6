//! Draws a line that is being typed, with its cursor.

use ratatui::style::Stylize;
use ratatui::text;

use crate::commands::watch::editor::Line;
use crate::report::shown;

/// Stands for the cursor while the text is put in a message and wrapped. It has no
/// width, and no text that is [`shown`] has it.
const MARK: char = '\0';

/// The line, fit to be shown. At its end the cursor is a `_`.
pub fn marked(line: &Line) -> String {
    match line.halves() {
        (all, "") => format!("{}_", shown(all)),
        (before, after) => format!("{}{MARK}{}", shown(before), shown(after)),
    }
}

/// Reverses the character after the mark, if the text has one.
pub fn with_cursor(text: String) -> text::Line<'static> {
    let Some((before, after)) = text.split_once(MARK) else {
        return text.into();
    };
    let mut rest = after.chars();
    // A space at the end of a row has been wrapped away.
    let cursor = rest.next().unwrap_or(' ').to_string().reversed();
    let spans = [
        before.to_owned().into(),
        cursor,
        rest.as_str().to_owned().into(),
    ];
    text::Line::from(spans.to_vec())
}
