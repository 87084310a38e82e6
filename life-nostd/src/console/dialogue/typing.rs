//! What the dialogue does with each key: edits the line, or drops what is no command.

use core::fmt::Write;

use super::{Dialogue, Need, State};
use crate::console::Platform;
use crate::console::command::{self, Command};
use crate::console::keys::{BACKSPACE, CTRL_C, CTRL_D, DELETE, ESCAPE, Input, UNKNOWN};
use crate::console::line::Edit;
use crate::console::port::PortResult;
use crate::console::reply::{Mistake, Reply};
use crate::console::word::{Verb, Word};

/// Input that is not meant as a command, and is being dropped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dropping {
    Nothing,
    /// The word that stopped the animation, up to Enter or a pause. It gathers unseen in the line.
    Word,
    /// All that follows lost bytes, up to Enter and then a pause. The gap may
    /// have held a `load`, and then the lines after it are not commands.
    Burst {
        line_ended: bool,
    },
}

impl<P: Platform, const LINE: usize> Dialogue<'_, P, LINE> {
    /// Waits for one byte from the console, and feeds it.
    pub fn read(&mut self) -> PortResult<P> {
        let input = self.port.receive()?;
        self.feed(input)
    }

    /// Takes input. It is ignored unless the need is `Input` or `Time`.
    pub fn feed(&mut self, input: Input) -> PortResult<P> {
        if !matches!(self.state, State::Prompt | State::Watching { .. }) {
            return Ok(());
        }
        self.quiet_millis = 0;
        match self.keys.unify_line_ends(input) {
            None => Ok(()),
            Some(Input::Byte(byte)) => {
                self.stir(byte.into());
                let mut keys = self.keys.decode(byte).into_iter().flatten();
                keys.try_for_each(|key| self.press(key))
            }
            Some(Input::Lost) => self.lose_input(),
            Some(Input::End) => self.end_input(),
        }
    }

    fn press(&mut self, key: char) -> PortResult<P> {
        if let State::Watching { .. } = self.state {
            self.stop()?;
            if key <= ' ' {
                return self.prompt();
            }
            self.dropping = Dropping::Word;
            self.port.flush()?;
        }
        match self.dropping {
            Dropping::Nothing => return self.edit(key),
            _ if key == CTRL_C.into() || key == CTRL_D.into() => return self.stop_dropping(),
            // The lines after a `load` are a file, and would otherwise be run as commands.
            Dropping::Word if key == '\n' && Word::Verb(Verb::Load).is(self.line.bytes()) => {
                self.line.clear();
                self.dropping = Dropping::Nothing;
                self.state = State::Waiting(Need::Paste);
            }
            Dropping::Word if key == '\n' => return self.stop_dropping(),
            Dropping::Word => self
                .line
                .add(&[if key.is_ascii() { key as u8 } else { b'?' }]),
            Dropping::Burst { .. } => {
                self.dropping = Dropping::Burst {
                    line_ended: key == '\n',
                }
            }
        }
        Ok(())
    }

    fn edit(&mut self, key: char) -> PortResult<P> {
        let key = match u8::try_from(key) {
            Ok(b'\n' | CTRL_C | BACKSPACE | DELETE) => key,
            Ok(CTRL_D) if self.line.is_empty() => key,
            // An arrow key leaves no mark, so the line is still what it looks like.
            Ok(ESCAPE) if self.port.options.echo => return Ok(()),
            Ok(b'\t') => ' ',
            _ if key.is_control() => UNKNOWN,
            _ => key,
        };
        let mut utf8 = [0; 4];
        let edit = self.line.edit(key.encode_utf8(&mut utf8).as_bytes());
        match edit {
            Edit::Enter => self.enter(),
            Edit::CtrlC => {
                self.line.clear();
                self.port.echo(b"^C")?;
                self.port.echo(b"\n")?;
                self.prompt()
            }
            _ => self.port.echo(edit.echo()),
        }
    }

    fn enter(&mut self) -> PortResult<P> {
        self.port.echo(b"\n")?;
        let command = if self.line.is_too_long() {
            let verb = Verb::named(command::split(self.line.bytes()).0);
            let mistake = verb.map_or(Mistake::Unknown(None), Mistake::Arguments);
            Err(Reply::Mistake(mistake))
        } else {
            self.parse(self.line.bytes())
        };
        // The line holds the file's name until `opened`.
        if !matches!(command, Ok(Some(Command::Open))) {
            self.line.clear();
        }
        self.carry_out(command)
    }

    fn lose_input(&mut self) -> PortResult<P> {
        self.stop()?;
        self.line.clear();
        if self.is_paste_in_doubt() {
            self.take_back_paste()?;
        }
        if !matches!(self.dropping, Dropping::Burst { .. }) {
            self.port.print(&|f| f.write_char('\n'))?;
            self.port.say(Reply::InputLost)?;
        }
        self.dropping = Dropping::Burst { line_ended: false };
        self.port.flush()
    }

    pub(super) fn stop_dropping(&mut self) -> PortResult<P> {
        match core::mem::replace(&mut self.dropping, Dropping::Nothing) {
            Dropping::Nothing => Ok(()),
            Dropping::Word => {
                // One key only stopped the animation. More may have been meant as a command.
                if self.line.bytes().len() > 1 {
                    self.port.say(Reply::Dropped)?;
                }
                self.line.clear();
                self.prompt()
            }
            Dropping::Burst { .. } => self.prompt(),
        }
    }

    /// A last line with no line end is obeyed. After it, the end counts as `n`.
    fn end_input(&mut self) -> PortResult<P> {
        self.stop()?;
        if self.dropping == Dropping::Word {
            self.line.clear();
        }
        // A character may have been cut short.
        if let [Some(cut), _] = self.keys.decode(b'\n') {
            self.press(cut)?;
        }
        if !self.line.is_empty() {
            return self.enter();
        }
        self.input_ended = true;
        self.state = State::Waiting(Need::Save);
        Ok(())
    }
}
