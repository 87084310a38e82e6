//! Draws the plot of the population.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::symbols::bar;
use ratatui::text::Line;
use ratatui::widgets::{Sparkline, Widget};

use crate::commands::watch::editor::Editor;

const ASCII_BARS: bar::Set<'_> = bar::Set {
    full: "|",
    seven_eighths: "|",
    three_quarters: ":",
    five_eighths: ":",
    half: ":",
    three_eighths: ".",
    one_quarter: ".",
    one_eighth: "_",
    empty: " ",
};

/// The newest populations, scaled between the lowest and highest of them.
pub fn plot(buffer: &mut Buffer, editor: &Editor, area: Rect, ascii: bool) {
    const LABEL: u16 = 13;
    let populations = editor.game.populations();
    let width = usize::from(area.width.saturating_sub(LABEL));
    let recent = &populations[populations.len().saturating_sub(width)..];
    let (Some(&low), Some(&high)) = (recent.iter().min(), recent.iter().max()) else {
        return;
    };

    let eighths = u64::from(area.height) * 8;
    let bar = |&population: &u64| match population {
        0 => 0,
        _ => 1 + (population - low) * eighths.saturating_sub(1) / (high - low).max(1),
    };
    let bars = Sparkline::default()
        .data(recent.iter().map(bar))
        .max(eighths)
        .bar_set(if ascii { ASCII_BARS } else { bar::NINE_LEVELS })
        .cyan();
    let beside_label = Rect {
        x: area.x + LABEL,
        width: area.width - LABEL,
        ..area
    };
    bars.render(beside_label, buffer);
    let label = area.rows().next_back().unwrap_or_default();
    Line::from(format!("{low}-{high}"))
        .cyan()
        .render(label, buffer);
}
