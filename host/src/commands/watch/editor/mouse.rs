//! What the mouse does: draw, erase, select, stamp and pan.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::keys::PAN;
use super::{Editor, Mode};
use crate::commands::watch::history::Moment;
use crate::commands::watch::view::Cell;

/// A drag of the mouse.
pub struct Stroke {
    draws: bool,
    last: Cell,
    /// The last edit that it made.
    edit: Option<Moment>,
}

impl Editor {
    pub(super) fn mouse(&mut self, mouse: MouseEvent) {
        use MouseEventKind::{
            Down, Drag, Moved, ScrollDown, ScrollLeft, ScrollRight, ScrollUp, Up,
        };
        let position = Position::new(mouse.column, mouse.row);
        let cell = self.view.cell_at(position);
        let is_on_board = self.view.window().contains(position);
        match (&self.mode, mouse.kind) {
            (_, Up(_)) => self.stroke = None,
            (_, ScrollUp) => self.view.pan((-PAN / 2, 0)),
            (_, ScrollDown) => self.view.pan((PAN / 2, 0)),
            (_, ScrollLeft) => self.view.pan((0, -PAN / 2)),
            (_, ScrollRight) => self.view.pan((0, PAN / 2)),
            (&Mode::Selecting(anchor), Drag(MouseButton::Left)) => self.select_to(anchor, cell),
            _ if !is_on_board => {}
            (Mode::Stamping(_), Moved) => self.view.point_at(cell),
            (Mode::Stamping(_), Down(MouseButton::Left)) => {
                self.view.point_at(cell);
                self.put_down();
            }
            (Mode::Selecting(_), Down(MouseButton::Left)) => {
                self.mode = Mode::Selecting(cell);
                self.select_to(cell, cell);
            }
            (Mode::Normal, Down(button)) => {
                // The mouse cannot tell the cells of one glyph apart.
                let on_life = self
                    .view
                    .zoom()
                    .glyph_cells(cell)
                    .any(|(row, col)| self.game.board().get(row, col));
                let draws = button == MouseButton::Left && !on_life;
                self.stroke = Some(Stroke {
                    draws,
                    last: cell,
                    edit: None,
                });
                self.drag(cell);
            }
            (Mode::Normal, Drag(_)) => self.drag(cell),
            _ => {}
        }
    }

    /// Selects both glyphs whole, and all between them.
    fn select_to(&mut self, anchor: Cell, glyph: Cell) {
        let (rows, cols) = self.view.zoom().cells();
        let corner = self.view.corner();
        let size = self.game.board().size();
        let ends = |anchor: usize, glyph: usize, corner: usize, length: usize, side: usize| {
            let into_glyph = (anchor as isize - corner as isize).rem_euclid(length as isize);
            let first = anchor.saturating_sub(into_glyph as usize);
            if glyph >= first {
                (first, glyph + length - 1)
            } else {
                ((first + length).min(side) - 1, glyph)
            }
        };
        let down = ends(anchor.0, glyph.0, corner.0, rows, size.rows());
        let across = ends(anchor.1, glyph.1, corner.1, cols, size.cols());
        self.mode = Mode::Selecting((down.0, across.0));
        self.view.point_at((down.1, across.1));
    }

    fn drag(&mut self, to: Cell) {
        let Some(mut stroke) = self.stroke.take() else {
            return;
        };
        let cells: Vec<Cell> = match stroke.draws {
            true => line(stroke.last, to).collect(),
            false => line(stroke.last, to)
                .flat_map(|cell| self.view.zoom().glyph_cells(cell))
                .collect(),
        };
        let goes_on = stroke.edit == Some(self.game.now());
        let has_changed = self.game.draw(|board| {
            for (row, col) in cells {
                board.set(row, col, stroke.draws);
            }
        });
        if has_changed {
            if goes_on {
                self.game.join_edits();
            }
            stroke.edit = Some(self.game.now());
        }
        self.view.point_at(to);
        self.stroke = Some(Stroke { last: to, ..stroke });
    }
}

/// Every cell from one to the other, as a fast mouse reports only a few.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
    let between =
        move |a: usize, b: usize, step| (a * (steps - step) + b * step + steps / 2) / steps;
    (0..=steps).map(move |step| (between(from.0, to.0, step), between(from.1, to.1, step)))
}
