//! The state of the screen, and what each key and mouse movement does to it.
//! Nothing here draws or touches a file.

mod editing;
mod guard;
mod keys;
mod mouse;
mod picker;
mod playing;
mod prompt;

use crossterm::event::{Event, KeyCode};
use life_nostd::{Board, Size};
use ratatui::layout::Rect;

use super::game::Game;
use super::history::Moment;
use super::message::Message;
use super::stamp::Stamp;
use super::view::{Cell, View};
use guard::{Damage, Undone};
pub use keys::Role;
use mouse::Stroke;
pub use picker::Picker;
pub use prompt::{MAX_LINE, Prompt, Topic};

pub enum Mode {
    Normal,
    Stamping(Stamp),
    /// The selection runs from this cell to the cursor.
    Selecting(Cell),
    Picking(Picker),
    Typing(Prompt),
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
    SaveAndQuit,
    SaveAs(String),
    Quit,
    ReadFile(String),
    ReadPaste(String),
    /// Offer this text to the terminal's clipboard.
    Copy(Vec<u8>),
}

pub struct Editor {
    pub game: Game,
    pub view: View,
    pub mode: Mode,
    pub playing: bool,
    /// Shown until the next key.
    pub message: Option<Message>,
    speed: usize,
    /// Where play last paused by itself. It does not pause there twice.
    came_to_rest: Option<Moment>,
    stroke: Option<Stroke>,
    copied: Option<Stamp>,
    damage: Damage,
    undone: Option<Undone>,
}

impl Editor {
    pub fn new(board: Board, screen: Rect) -> Self {
        Self {
            view: View::new(board.size(), screen),
            game: Game::new(board),
            mode: Mode::Normal,
            playing: false,
            message: None,
            speed: playing::FIRST_SPEED,
            came_to_rest: None,
            stroke: None,
            copied: None,
            damage: Damage::default(),
            undone: None,
        }
    }

    /// Whether letters are now text, and not commands.
    pub fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Typing(_) | Mode::Picking(_))
    }

    pub fn handle(&mut self, event: Event) -> Option<Request> {
        let request = match event {
            Event::Key(key) if self.damage.was_refused || key.code == KeyCode::Char('\n') => None,
            Event::Key(key) => {
                self.count_key();
                if self.endangers_redo(key.code) {
                    self.refuse();
                    return None;
                }
                self.key(key)
            }
            Event::Paste(text) => self.paste(text),
            Event::Mouse(mouse) => {
                self.mouse(mouse);
                None
            }
            _ => None,
        };
        self.view.set_size(self.game.board().size());

        // What was erased can be undone, until the game is saved or left.
        use Request::{Quit, Save, SaveAndQuit, SaveAs};
        if self.is_damaged() && matches!(request, Some(Save | SaveAndQuit | SaveAs(_) | Quit)) {
            self.refuse();
            return None;
        }
        request
    }

    /// Enters a mode in which the board stands still.
    fn pause_for(&mut self, mode: Mode) {
        (self.playing, self.mode) = (false, mode);
    }
}
