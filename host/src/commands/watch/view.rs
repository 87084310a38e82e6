//! Which part of the board is where on the screen.

use life_nostd::Size;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect};

pub use crate::report::glyphs::{Cell, Zoom};

const ZOOMS: [Zoom; 4] = [Zoom::Square, Zoom::HalfBlock, Zoom::Braille, Zoom::Overview];

/// The parts of the screen, from the top.
pub struct Panels {
    pub stage: Rect,
    pub plot: Rect,
    pub status: Rect,
    pub hint: Rect,
}

impl Panels {
    /// Where a box may cover the board.
    pub fn above_status(&self) -> Rect {
        self.stage.union(self.plot)
    }
}

pub struct View {
    size: Size,
    screen: Rect,
    /// `None` follows the terminal's size.
    chosen: Option<Zoom>,
    /// The cell at the top left.
    corner: Cell,
    cursor: Cell,
}

impl View {
    pub fn new(size: Size, screen: Rect) -> Self {
        let cursor = (size.rows() / 2, size.cols() / 2);
        let mut view = Self {
            size,
            screen,
            chosen: None,
            corner: (0, 0),
            cursor,
        };
        view.centre();
        view
    }

    pub fn panels(&self) -> Panels {
        // The plot gives way to a board that would only just fit without it.
        let spare_rows =
            usize::from(self.screen.height).saturating_sub(self.zoom().needs(self.size).1 + 4);
        let plot = spare_rows.clamp(self.least_plot().into(), 4) as u16;
        let heights = [Fill(1), Length(plot), Length(1), Length(1)];
        let [stage, plot, status, hint] = Layout::vertical(heights).areas(self.screen);
        Panels {
            stage,
            plot,
            status,
            hint,
        }
    }

    fn least_plot(&self) -> u16 {
        (self.screen.height >= 10).into()
    }

    pub fn zoom(&self) -> Zoom {
        // Less the border, and the lines below it.
        let width = self.screen.width.saturating_sub(2);
        let height = self.screen.height.saturating_sub(4 + self.least_plot());
        (self.chosen).unwrap_or(Zoom::fitting(self.size, width, height))
    }

    /// Where the cells are drawn: inside the border, in the middle of the stage.
    pub fn window(&self) -> Rect {
        let room = self.panels().stage.inner(Margin::new(1, 1));
        let (width, height) = self.zoom().needs(self.size);
        let whole_glyphs = room.width - room.width % self.zoom().glyph_width() as u16;
        let width = whole_glyphs.min(width as u16);
        let height = room.height.min(height as u16);
        let margin = |room: u16, used: u16| (room - used) / 2;
        let (x, y) = (margin(room.width, width), margin(room.height, height));
        Rect::new(room.x + x, room.y + y, width, height)
    }

    /// How many rows and columns of cells the window has room for.
    pub fn span(&self) -> (usize, usize) {
        let window = self.window();
        let zoom = self.zoom();
        let glyphs = usize::from(window.width) / zoom.glyph_width();
        (
            usize::from(window.height) * zoom.cells().0,
            glyphs * zoom.cells().1,
        )
    }

    pub fn corner(&self) -> Cell {
        self.corner
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The first of the cells that the glyph at this position shows.
    /// Outside the window, the nearest glyph counts.
    pub fn cell_at(&self, Position { x, y }: Position) -> Cell {
        let window = self.window();
        let zoom = self.zoom();
        let within = |at: u16, start, length: u16| {
            usize::from(at.saturating_sub(start).min(length.saturating_sub(1)))
        };
        let row = within(y, window.y, window.height) * zoom.cells().0;
        let glyph = within(x, window.x, window.width) / zoom.glyph_width();
        (self.corner.0 + row, self.corner.1 + glyph * zoom.cells().1)
    }

    pub fn resize(&mut self, screen: Rect) {
        self.screen = screen;
        self.follow_cursor();
    }

    /// Follows a board that may have changed its size.
    pub fn set_size(&mut self, size: Size) {
        if size != self.size {
            *self = Self::new(size, self.screen);
        }
    }

    /// Zooms out by this many levels, or in if it is negative.
    pub fn zoom_by(&mut self, levels: isize) {
        let level = (self.zoom() as usize).saturating_add_signed(levels);
        self.chosen = Some(ZOOMS[level.min(ZOOMS.len() - 1)]);
        self.centre();
    }

    pub fn zoom_to_fit(&mut self) {
        self.chosen = None;
        self.centre();
    }

    pub fn point_at(&mut self, (row, col): Cell) {
        let last = |side: usize| side.saturating_sub(1);
        self.cursor = (
            row.min(last(self.size.rows())),
            col.min(last(self.size.cols())),
        );
        self.follow_cursor();
    }

    pub fn move_cursor(&mut self, by: (isize, isize)) {
        self.point_at(moved(self.cursor, by));
    }

    /// Moves the window, and the cursor with it.
    pub fn pan(&mut self, by: (isize, isize)) {
        self.corner = moved(self.corner, by);
        self.move_cursor(by);
    }

    fn centre(&mut self) {
        let (rows, cols) = self.span();
        self.corner = (
            self.cursor.0.saturating_sub(rows / 2),
            self.cursor.1.saturating_sub(cols / 2),
        );
        self.follow_cursor();
    }

    fn follow_cursor(&mut self) {
        let follow = |corner: usize, cursor: usize, span: usize, side: usize| {
            let corner = corner.clamp(cursor.saturating_sub(span.saturating_sub(1)), cursor);
            corner.min(side.saturating_sub(span))
        };
        let (rows, cols) = self.span();
        self.corner = (
            follow(self.corner.0, self.cursor.0, rows, self.size.rows()),
            follow(self.corner.1, self.cursor.1, cols, self.size.cols()),
        );
    }
}

fn moved((row, col): Cell, (down, right): (isize, isize)) -> Cell {
    (
        row.saturating_add_signed(down),
        col.saturating_add_signed(right),
    )
}
