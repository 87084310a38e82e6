//! Which key does what, in each mode.

use crossterm::event::KeyCode::{
    self, Backspace, Char, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Up,
};
use crossterm::event::{KeyEvent, KeyModifiers};

use super::{Editor, Line, Mode, Picker, Question, Request, Topic};
use crate::commands::watch::help;
use crate::report::tr;

pub(super) const PAN: isize = 8;

impl Editor {
    pub(super) fn key(&mut self, key: KeyEvent) -> Option<Request> {
        self.message = None;
        match (&mut self.mode, command_key(key)) {
            (Mode::Asking(Question::Quit), Char('y' | 'Y')) => return Some(Request::Quit),
            (&mut Mode::Asking(Question::Shrink { size, .. }), Char('y' | 'Y')) => {
                self.shrink(size);
            }
            (&mut Mode::Help(page), code) => self.turn_page(page, code),
            (Mode::Asking(_), Char('n')) | (_, Esc) => self.mode = Mode::Normal,
            // If the question stayed, a `y` in whatever is typed next would answer it.
            (Mode::Asking(_), _) => {
                self.mode = Mode::Normal;
                self.say(tr!(
                    "Cancelled: only y says yes.",
                    "Cancelado: só y quer dizer sim."
                ));
            }

            (Mode::Typing(_, line), Enter) if line.text().is_empty() => {}
            (Mode::Typing(topic, line), Enter) => {
                let topic = *topic;
                let line = line.text().to_owned();
                return self.answer(topic, line);
            }
            (Mode::Typing(_, line), _) => _ = line.edit(key),
            (Mode::Picking(picker), Enter) => {
                let entry = picker.entry()?;
                self.hold_pattern(entry);
            }
            (Mode::Picking(picker), _) => picker.key(key),

            (Mode::Stamping(stamp), Char('r')) => stamp.rotate(),
            (Mode::Stamping(stamp), Char('f')) => stamp.flip(),
            (Mode::Stamping(_), Enter) => self.put_down(),

            (Mode::Selecting(_), Char(key @ ('C' | 'X'))) => {
                let request = self.copy()?;
                if key == 'X' {
                    self.clear();
                }
                self.mode = Mode::Normal;
                return Some(request);
            }
            (Mode::Selecting(_), Delete | Backspace) => _ = self.change_board(Char('c')),
            (Mode::Selecting(_), Char('m') | Enter) => self.lift(),

            (_, code) => {
                let is_done = self.look(code, key.modifiers) || self.change_board(code);
                if !is_done {
                    return self.command(code);
                }
            }
        }
        None
    }

    /// Any other key closes the help, and so does going past its end.
    fn turn_page(&mut self, page: usize, code: KeyCode) {
        let last = help::pages(self.view.panels().above_status()).len() - 1;
        self.mode = match code {
            Char(' ') | Down | PageDown if page < last => Mode::Help(page + 1),
            Up | PageUp if last > 0 => Mode::Help(page.min(last).saturating_sub(1)),
            _ => Mode::Normal,
        };
    }

    /// The keys that change only what is seen. Says whether this is one.
    fn look(&mut self, code: KeyCode, modifiers: KeyModifiers) -> bool {
        let mut arrow = |down: isize, right: isize| match modifiers {
            KeyModifiers::SHIFT => self.view.pan((down * PAN, right * PAN)),
            _ => self.view.move_cursor((down, right)),
        };
        match code {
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
            Char('+' | '=') => self.change_speed(1),
            Char('-' | '_') => self.change_speed(-1),
            _ => return false,
        }
        true
    }

    /// The keys that put another board on the screen. Says whether this is one.
    fn change_board(&mut self, code: KeyCode) -> bool {
        match code {
            Char(' ') => self.playing = !self.playing,
            Char('s') => self.step(),
            Char('b') => self.undo(),
            Char('B') => self.rewind(100),
            Char('0') => self.rewind(u64::MAX),
            Char('U') => self.redo(),
            Enter => self.toggle_cell(),
            Char('c') => self.clear(),
            Char('R') => self.randomize(),
            Char('E') => self.toggle_edges(),
            _ => return false,
        }
        // These refer to cells of the old board.
        let is_lifted = (self.stamp()).is_some_and(|stamp| stamp.lifted_from.is_some());
        if is_lifted || self.selection().is_some() {
            self.mode = Mode::Normal;
        }
        true
    }

    /// The keys that enter a mode, or ask for something outside.
    fn command(&mut self, code: KeyCode) -> Option<Request> {
        let prompt = |topic| Mode::Typing(topic, Line::default());
        match code {
            Char('p') => self.hold_next_pattern(1),
            Char('P') => self.hold_next_pattern(-1),
            Char('V') => self.hold_copy(),
            Char('?') => self.mode = Mode::Help(0),
            Char('v') => self.pause_for(Mode::Selecting(self.view.cursor())),
            Char('/') => self.pause_for(Mode::Picking(Picker::default())),
            Char('o') => self.pause_for(prompt(Topic::StampPath)),
            Char('L') => self.pause_for(prompt(Topic::Rule)),
            Char('D') => self.pause_for(prompt(Topic::Size)),
            Char('g') => self.pause_for(prompt(Topic::Generation)),
            Char('w') => self.pause_for(prompt(Topic::SavePath)),
            Char('i') => {
                self.playing = false;
                return Some(Request::Identify(Box::new(self.selected_cells())));
            }
            Char('S') => return Some(Request::Save),
            Char('n') => return Some(Request::SaveAndQuit(None)),
            Char('q') if self.game.has_unsaved_work() => {
                self.pause_for(Mode::Asking(Question::Quit))
            }
            Char('q') => return Some(Request::Quit),
            _ => self.say(tr!(
                "That key does nothing here. ? shows the keys.",
                "Essa tecla não faz nada aqui. ? mostra as teclas."
            )),
        }
        None
    }
}

/// With Ctrl or Alt, a letter or Enter is no command. It may still edit a line.
fn command_key(key: KeyEvent) -> KeyCode {
    let is_chord = !(key.modifiers - KeyModifiers::SHIFT).is_empty();
    match key.code {
        Char(_) | Enter if is_chord => KeyCode::Null,
        code => code,
    }
}
