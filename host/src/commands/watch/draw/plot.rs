//! Draws the plot of the population.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Sparkline, Widget};

use crate::commands::watch::editor::Editor;

/// The newest populations, scaled between the lowest and highest of them.
pub fn plot(buffer: &mut Buffer, editor: &Editor, area: Rect) {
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
