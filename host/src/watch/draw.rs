//! Draws the player. Nothing here changes it.

use life_nostd::Board;
use ratatui::Frame;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Padding, Paragraph, Sparkline, Wrap};

use super::player::{Mode, Player};
use super::view::{Cell, Zoom};

const KEYS: &str = "\
space    play or pause       arrows   move the cursor
s        step                Enter    toggle the cell
b  B     back 1, back 100    mouse    draw; right button erases
+  -     faster, slower      p        pick a pattern to stamp
z  x  a  zoom in, out, fit   r  f     rotate it, flip it
Shift-arrows or wheel  pan   c  R     clear, fill at random

n  save and quit    w  save as and quit    q  quit";

pub fn draw(frame: &mut Frame<'_>, player: &Player, colour: bool) {
    let panels = player.view.panels();
    border(frame, player, panels.stage);
    cells(frame, player, colour);
    plot(frame, player, panels.plot);
    frame.render_widget(Line::from(status(player)).bold(), panels.status);
    frame.render_widget(hint(player, panels.hint.width.into()), panels.hint);

    if let Mode::Help = player.mode {
        let area = frame
            .area()
            .centered(Constraint::Length(68), Constraint::Length(10));
        popup(frame, area, " Keys ", Paragraph::new(KEYS));
    }
    if let Some(message) = &player.message {
        let width = usize::from(frame.area().width).saturating_sub(4).max(1);
        let length = message.chars().count();
        if length > width {
            let height = Constraint::Length((length / width + 4).min(100) as u16);
            let area = frame.area().centered_vertically(height);
            popup(
                frame,
                area,
                "",
                Paragraph::new(message.as_str()).wrap(Wrap { trim: true }),
            );
        }
    }
    if !colour {
        let plain = Style::new().fg(Color::Reset);
        frame.render_widget(Block::new().style(plain), frame.area());
    }
}

fn popup(frame: &mut Frame<'_>, area: Rect, title: &str, text: Paragraph<'_>) {
    let block = Block::bordered()
        .title(title)
        .padding(Padding::horizontal(1));
    frame.render_widget(Clear, area);
    frame.render_widget(text.block(block), area);
}

fn border(frame: &mut Frame<'_>, player: &Player, stage: Rect) {
    let (view, size) = (&player.view, player.game.board().size());
    let ((top, left), (rows, cols)) = (view.corner(), view.span());
    let mut part = String::new();
    for (name, first, span, side) in [
        ("rows", top, rows, size.rows()),
        ("cols", left, cols, size.cols()),
    ] {
        if span < side {
            part += &format!(" {name} {}-{} of {side} ", first + 1, first + span);
        }
    }
    let cursor = format!(" {},{} ", view.cursor().0 + 1, view.cursor().1 + 1);
    let block = Block::bordered().border_style(Color::DarkGray).title(part);
    let block = block.title_bottom(Line::from(cursor).right_aligned());
    frame.render_widget(
        block,
        view.window().outer(Margin::new(1, 1)).intersection(stage),
    );
}

fn cells(frame: &mut Frame<'_>, player: &Player, show_deaths: bool) {
    let (game, view) = (&player.game, &player.view);
    let (window, zoom) = (view.window().intersection(frame.area()), view.zoom());
    let mut shown = game.board().clone();
    if let Mode::Stamping(stamp) = &player.mode {
        stamp.draw(&mut shown, view.cursor());
    }

    let editing = matches!(player.mode, Mode::Normal) && !player.playing;
    let (rows, cols) = zoom.cells();
    for (y, top) in (window.top()..window.bottom()).zip((view.corner().0..).step_by(rows)) {
        let xs = (window.left()..window.right()).step_by(zoom.glyph_width());
        for (x, left) in xs.zip((view.corner().1..).step_by(cols)) {
            let inside = || zoom.glyph_cells((top, left));
            let gained =
                |new: &Board, old: &Board| inside().any(|(r, c)| new.get(r, c) && !old.get(r, c));
            let (text, colour) = match glyph(&shown, zoom, (top, left)) {
                Some(text) if gained(&shown, game.board()) => (text, Color::Yellow),
                Some(text) if gained(game.board(), game.before()) => (text, Color::Green),
                Some(text) => (text, Color::Reset),
                None if show_deaths && gained(game.before(), game.board()) => ('·', Color::Red),
                None => (' ', Color::Reset),
            };
            let text = text.to_string().repeat(zoom.glyph_width());
            frame.buffer_mut().set_string(x, y, &text, colour);

            if editing && inside().any(|cell| cell == view.cursor()) {
                cursor(frame, zoom, Position::new(x, y), shown.get(top, left));
            }
        }
    }
}

fn cursor(frame: &mut Frame<'_>, zoom: Zoom, at: Position, alive: bool) {
    if zoom == Zoom::Square {
        let style = Style::new().yellow();
        let style = if alive { style.reversed() } else { style };
        frame.buffer_mut().set_string(at.x, at.y, "[]", style);
    } else {
        // A mark would hide the glyph's other cells; the terminal's cursor does not.
        frame.set_cursor_position(at);
    }
}

/// The character for the cells from this one on, unless they are all dead.
fn glyph(board: &Board, zoom: Zoom, (top, left): Cell) -> Option<char> {
    /// Unicode's bit for each dot of a braille character.
    const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
    match (zoom, board.get(top, left), board.get(top + 1, left)) {
        (Zoom::Square, true, _) | (Zoom::HalfBlock, true, true) => Some('█'),
        (Zoom::HalfBlock, true, false) => Some('▀'),
        (Zoom::HalfBlock, false, true) => Some('▄'),
        (Zoom::Square | Zoom::HalfBlock, ..) => None,
        (Zoom::Braille | Zoom::Overview, ..) => {
            let (rows, cols) = zoom.cells();
            let mut dots = 0;
            for (row, col) in zoom.glyph_cells((0, 0)) {
                if board.get(top + row, left + col) {
                    dots |= DOTS[row * 4 / rows][col * 2 / cols];
                }
            }
            char::from_u32(0x2800 + dots).filter(|_| dots != 0)
        }
    }
}

/// The newest populations, scaled between the lowest and highest of them.
fn plot(frame: &mut Frame<'_>, player: &Player, area: Rect) {
    const LABEL: u16 = 13;
    let populations = player.game.populations();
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
    frame.render_widget(
        bars,
        Rect {
            x: area.x + LABEL,
            width: area.width - LABEL,
            ..area
        },
    );
    let label = area.rows().next_back().unwrap_or_default();
    frame.render_widget(Line::from(format!("{low}-{high}")).cyan(), label);
}

fn status(player: &Player) -> String {
    let board = player.game.board();
    let (generation, population) = (board.generation(), board.population());
    let period = match player.game.period() {
        None => String::new(),
        Some(_) if population == 0 => "  died out".into(),
        Some(1) => "  period 1 (still)".into(),
        Some(period) => format!("  period {period}"),
    };
    let (rule, edges) = (board.rule(), board.edges());
    format!("Generation {generation}  population {population}  {rule}  edges {edges}{period}")
}

fn hint(player: &Player, width: usize) -> Line<'_> {
    let speed = player
        .speed()
        .map_or("flat out".into(), |speed| format!("{speed}/s"));
    let state = if player.playing { "playing" } else { "paused" };
    match (&player.message, &player.mode) {
        (Some(message), _) => Line::from(message.as_str()).yellow(),
        (_, Mode::ConfirmQuit) => {
            Line::from("There are unsaved edits. Quit anyway? (y/n)").yellow()
        }
        (_, Mode::TypingPath(path)) => {
            // The end of a long path is the part being typed.
            let text = format!("Save as (Esc cancels): {path}_");
            let hidden = text.chars().count().saturating_sub(width);
            Line::from(text.chars().skip(hidden).collect::<String>())
        }
        (_, Mode::Stamping(stamp)) => Line::from(format!(
            "{}: Enter stamps, r rotates, f flips, p next, Esc cancels",
            stamp.name()
        )),
        (_, Mode::Normal | Mode::Help) => Line::from(format!(
            "{state}, {speed} | ? keys  space play  s step  b back  n save  q quit"
        )),
    }
}
