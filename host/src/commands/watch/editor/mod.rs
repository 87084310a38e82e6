//! The state of the screen, and what each key and mouse movement does to it.
//! Nothing here draws or touches a file.

mod editing;
mod keys;
mod line;
mod mouse;
mod picker;
mod playing;
mod prompt;
mod stamping;

use crossterm::event::Event;
use life_nostd::{Board, Size};
use ratatui::layout::Rect;

use super::game::Game;
use super::history::Moment;
use super::stamp::Stamp;
use super::view::{Cell, View};
use crate::report::tr;
pub use line::Line;
use mouse::Stroke;
pub use picker::Picker;
pub use prompt::Topic;

pub enum Mode {
    Normal,
    Stamping(Stamp),
    /// The selection runs from this cell to the cursor.
    Selecting(Cell),
    Picking(Picker),
    /// With the line that has been typed so far.
    Typing(Topic, Line),
    Asking(Question),
    /// With the page that is shown, from 0.
    Help(usize),
}

/// Only `y` says yes, in any language: `s` is the key that is pressed most.
#[derive(Clone, Copy)]
pub enum Question {
    Quit,
    Shrink { size: Size, cells: usize },
}

/// What the player wants of the world outside.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Save,
    /// To a path that was typed, or else to the game's own file.
    SaveAndQuit(Option<String>),
    Quit,
    ReadFile(String),
    ReadPaste(String),
    /// Say what these cells are.
    Identify(Box<Board>),
    /// Offer this text to the terminal's clipboard.
    Copy(Vec<u8>),
}

pub struct Editor {
    pub game: Game,
    pub view: View,
    pub mode: Mode,
    pub playing: bool,
    /// Whether the keys are waiting for a long `g` or `i`.
    pub is_computing: bool,
    /// Shown until the next key.
    pub message: Option<String>,
    speed: usize,
    /// Where play last paused by itself. It does not pause there twice.
    came_to_rest: Option<Moment>,
    stroke: Option<Stroke>,
    copied: Option<Stamp>,
}

impl Editor {
    pub fn new(game: Game, screen: Rect) -> Self {
        Self {
            view: View::new(game.board().size(), screen),
            game,
            mode: Mode::Normal,
            playing: false,
            is_computing: false,
            message: None,
            speed: playing::FIRST_SPEED,
            came_to_rest: None,
            stroke: None,
            copied: None,
        }
    }

    /// Whether letters are now text, and not commands.
    pub fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Typing(..) | Mode::Picking(_))
    }

    pub fn handle(&mut self, event: Event) -> Option<Request> {
        let request = match event {
            Event::Key(key) => self.key(key),
            Event::Paste(text) => self.paste(text),
            Event::Mouse(mouse) => {
                self.mouse(mouse);
                None
            }
            _ => None,
        };
        self.view.set_size(self.game.board().size());
        request
    }

    pub fn say(&mut self, message: String) {
        self.message = Some(message);
    }

    /// Enters a mode in which the board stands still.
    fn pause_for(&mut self, mode: Mode) {
        self.playing = false;
        self.mode = mode;
    }
}

pub fn no_live_cells() -> String {
    tr!(
        "There are no live cells in that.",
        "Não há células vivas aí."
    )
}
