//! What each key and mouse movement does. Nothing here draws or touches a file.

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use life_nostd::Board;
use ratatui::layout::{Position, Rect};

use super::game::Game;
use super::stamp::Stamp;
use super::view::{Cell, View};

/// Generations a second. One more press of `+` is flat out.
const SPEEDS: [u32; 9] = [1, 2, 5, 10, 20, 50, 200, 1000, 10_000];

/// The screen is redrawn, and keys are read, at least this often.
const FRAME: Duration = Duration::from_millis(20);

const PAN: isize = 8;

pub enum Mode {
    Normal,
    Stamping(Stamp),
    Help,
    ConfirmQuit,
    TypingPath(String),
}

/// What the player wants of the world outside.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Save,
    SaveAs(String),
    Quit,
    Interrupt,
}

/// A drag of the mouse.
struct Stroke {
    draws: bool,
    last: Cell,
    has_edited: bool,
}

pub struct Player {
    pub game: Game,
    pub view: View,
    pub mode: Mode,
    pub playing: bool,
    /// Shown until the next key.
    pub message: Option<String>,
    speed: usize,
    stroke: Option<Stroke>,
}

impl Player {
    pub fn new(board: Board, screen: Rect) -> Self {
        Self {
            view: View::new(board.size(), screen),
            game: Game::new(board),
            mode: Mode::Normal,
            playing: false,
            message: None,
            speed: 3,
            stroke: None,
        }
    }

    /// Generations a second, or `None` for flat out.
    pub fn speed(&self) -> Option<u32> {
        SPEEDS.get(self.speed).copied()
    }

    /// The time from one `tick` to the next, or `None` while paused.
    pub fn interval(&self) -> Option<Duration> {
        let interval = |speed| FRAME.max(Duration::from_secs(1) / speed);
        self.playing.then(|| self.speed().map_or(FRAME, interval))
    }

    /// Plays one interval's worth of generations.
    pub fn tick(&mut self) {
        let frames_a_second = (1000 / FRAME.as_millis()) as u32;
        let wanted = self
            .speed()
            .map_or(u32::MAX, |speed| speed / frames_a_second);
        let (deadline, mut count) = (Instant::now() + FRAME, 0);
        self.game.advance(|| {
            count += 1;
            count < wanted && (count % 256 != 0 || Instant::now() < deadline)
        });
    }

    pub fn handle(&mut self, event: &Event) -> Option<Request> {
        match *event {
            Event::Key(key) if !key.is_release() => return self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Resize(width, height) => self.view.resize(Rect::new(0, 0, width, height)),
            _ => {}
        }
        None
    }

    fn key(&mut self, key: KeyEvent) -> Option<Request> {
        use KeyCode::{Backspace, Char, Enter, Esc};
        if key.modifiers == KeyModifiers::CONTROL && matches!(key.code, Char(_)) {
            return (key.code == Char('c')).then_some(Request::Interrupt);
        }
        self.message = None;
        match (&mut self.mode, key.code) {
            (Mode::ConfirmQuit, Char('y' | 'Y')) => return Some(Request::Quit),
            (Mode::ConfirmQuit | Mode::Help, _) | (_, Esc) => self.mode = Mode::Normal,

            (Mode::TypingPath(path), Char(c)) if !c.is_control() => path.push(c),
            (Mode::TypingPath(path), Backspace) => _ = path.pop(),
            (Mode::TypingPath(path), Enter) if !path.is_empty() => {
                let request = Request::SaveAs(path.clone());
                self.mode = Mode::Normal;
                return Some(request);
            }
            (Mode::TypingPath(_), _) => {}

            (Mode::Stamping(stamp), Char('p')) => *stamp = Stamp::new(stamp.index() + 1),
            (Mode::Stamping(stamp), Char('P')) => *stamp = Stamp::new(stamp.index() - 1),
            (Mode::Stamping(stamp), Char('r')) => stamp.rotate(),
            (Mode::Stamping(stamp), Char('f')) => stamp.flip(),
            (Mode::Stamping(_), Enter) => self.stamp(),
            _ => return self.command(key),
        }
        None
    }

    fn command(&mut self, key: KeyEvent) -> Option<Request> {
        use KeyCode::{Char, Down, End, Enter, Home, Left, PageDown, PageUp, Right, Up};
        let mut arrow = |down: isize, right: isize| match key.modifiers {
            KeyModifiers::SHIFT => self.view.pan((down * PAN, right * PAN)),
            _ => self.view.move_cursor((down, right)),
        };
        match key.code {
            Up => arrow(-1, 0),
            Down => arrow(1, 0),
            Left => arrow(0, -1),
            Right => arrow(0, 1),
            PageUp => self.view.pan((-PAN, 0)),
            PageDown => self.view.pan((PAN, 0)),
            Home => self.view.pan((0, -PAN)),
            End => self.view.pan((0, PAN)),
            Char('z') => self.view.zoom_by(-1),
            Char('x') => self.view.zoom_by(1),
            Char('a') => self.view.zoom_to_fit(),

            Char(' ') => self.playing = !self.playing,
            Char('+' | '=') => self.speed = SPEEDS.len().min(self.speed + 1),
            Char('-' | '_') => self.speed = self.speed.saturating_sub(1),
            Char('s') => {
                self.playing = false;
                self.game.advance(|| false);
            }
            Char('b') => self.back(1),
            Char('B') => self.back(100),

            Enter => {
                let (row, col) = self.view.cursor();
                self.game
                    .edit(false, |board| board.set(row, col, !board.get(row, col)));
            }
            Char('p') => self.mode = Mode::Stamping(Stamp::new(0)),
            Char('c') => _ = self.game.edit(false, |board| board.randomize(0.0, 0)),
            Char('R') => {
                _ = self
                    .game
                    .edit(false, |board| board.randomize(0.3, fastrand::u64(..)))
            }

            Char('?') => self.mode = Mode::Help,
            Char('w') => (self.playing, self.mode) = (false, Mode::TypingPath(String::new())),
            Char('n') => return Some(Request::Save),
            Char('q') if self.game.has_edits() => {
                (self.playing, self.mode) = (false, Mode::ConfirmQuit)
            }
            Char('q') => return Some(Request::Quit),
            _ => {}
        }
        None
    }

    fn back(&mut self, ticks: usize) {
        self.playing = false;
        if !(0..ticks).all(|_| self.game.back()) {
            self.message = Some("This is the start of the game.".into());
        }
    }

    fn stamp(&mut self) {
        let Mode::Stamping(stamp) = &self.mode else {
            return;
        };
        let mut stamped = self.game.board().clone();
        if stamp.draw(&mut stamped, self.view.cursor()) {
            self.game.edit(false, |board| *board = stamped);
            self.mode = Mode::Normal;
        } else {
            self.message = Some(format!("The {} does not fit there.", stamp.name()));
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        use MouseEventKind::{
            Down, Drag, Moved, ScrollDown, ScrollLeft, ScrollRight, ScrollUp, Up,
        };
        let cell = self.view.cell_at(Position::new(mouse.column, mouse.row));
        match (&self.mode, mouse.kind, cell) {
            (_, Up(_), _) => self.stroke = None,
            (_, ScrollUp, _) => self.view.pan((-PAN / 2, 0)),
            (_, ScrollDown, _) => self.view.pan((PAN / 2, 0)),
            (_, ScrollLeft, _) => self.view.pan((0, -PAN / 2)),
            (_, ScrollRight, _) => self.view.pan((0, PAN / 2)),
            (Mode::Stamping(_), Moved, Some(cell)) => self.view.point_at(cell),
            (Mode::Stamping(_), Down(MouseButton::Left), Some(cell)) => {
                self.view.point_at(cell);
                self.stamp();
            }
            (Mode::Normal, Down(button), Some(cell)) => {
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
                    has_edited: false,
                });
                self.drag(cell);
            }
            (Mode::Normal, Drag(_), Some(cell)) => self.drag(cell),
            _ => {}
        }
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
        stroke.has_edited |= self.game.edit(stroke.has_edited, |board| {
            cells
                .into_iter()
                .for_each(|(row, col)| board.set(row, col, stroke.draws));
        });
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
