//! `load`: reads a pasted file, up to a line `end` or Ctrl-D.

use super::Dialogue;
use crate::console::Platform;
use crate::console::keys::{Input, Keys};
use crate::console::language::worded;
use crate::console::line::{Edit, Line};
use crate::console::options::Formats;
use crate::console::port::{Port, PortResult};
use crate::console::reply::Reply;
use crate::console::word::Word;
use crate::formats::PortError;
use crate::game::{Board, Edges, Size};

/// A line is being typed by hand if nothing follows its first byte this soon.
const TYPING_MILLIS: u32 = 30;

/// Room for the newest bytes of a line. When it is full, the older half goes to the
/// reader, so Backspace can always take back the other half.
const ROOM: usize = 48;

impl<P: Platform, const LINE: usize> Dialogue<'_, P, LINE> {
    /// Answers [`Need::Paste`](super::Need::Paste). It reads from the console until
    /// the paste ends. A bad paste changes nothing, and none of it is obeyed. After
    /// an error of the console, the game and the need are as they were.
    #[inline(never)] // Its buffers are then off the stack at other times.
    pub fn paste(&mut self) -> PortResult<P> {
        self.port.say(Reply::PasteNow)?;
        self.port.flush()?;
        let home = self.port.options.home(self.board);
        let mut paste = Paste {
            port: &mut self.port,
            keys: &mut self.keys,
            line: Line::default(),
            released: 0,
            taken: 0,
            has_line_start: true,
            is_typed: false,
            ending: None,
        };
        if paste.read_into(self.spare, home)? {
            self.port.platform.replacing();
            self.spare_has_old_game = self.port.platform.may_hide_loss();
            if self.spare_has_old_game {
                core::mem::swap(self.board, self.spare);
            } else {
                self.board.clone_from(self.spare);
            }
            return self.show();
        }
        paste.skip_rest()?;
        self.prompt()
    }

    /// Whether a loss that came now might be part of the last paste.
    pub(super) fn is_paste_in_doubt(&mut self) -> bool {
        self.port.platform.may_hide_loss() && self.spare_has_old_game
    }

    /// Refuses the last paste after all.
    pub(super) fn take_back_paste(&mut self) -> PortResult<P> {
        self.spare_has_old_game = false;
        self.board.clone_from(self.spare);
        self.port.say(Reply::PasteLost)?;
        self.print_board()
    }
}

/// Why a paste has no more bytes.
enum Ending<E> {
    Finished,
    Abandoned,
    BytesLost,
    PortFailed(PortError<E>),
}

/// The input, as a file for a reader to pull bytes from.
struct Paste<'a, 'b, P: Platform> {
    port: &'a mut Port<'b, P>,
    keys: &'a mut Keys,
    /// The newest bytes of this line. The reader does not get them at once, because
    /// the line may be `end`, or Backspace may follow.
    line: Line<ROOM>,
    /// How many of them the reader may have.
    released: usize,
    /// How many of those it has had.
    taken: usize,
    /// Whether `line` goes back to the start of the line.
    has_line_start: bool,
    /// Only a typed line is echoed. Echoing a paste would take all of the wire's time.
    is_typed: bool,
    ending: Option<Ending<P::Error>>,
}

impl<P: Platform> Paste<'_, '_, P> {
    /// Says whether the paste was a good one. The error comes at once, as the
    /// player may be typing.
    fn read_into(&mut self, board: &mut Board, home: Option<(Size, Edges)>) -> PortResult<P, bool> {
        let formats = match &self.port.options.formats {
            Formats::All(formats) => formats,
            Formats::Plain(read) => {
                let Err(place) = read(&mut || self.next_byte(), board) else {
                    return self.accept_or_refuse(None);
                };
                let fault = worded(self.port.options.reply, Reply::NotPlainFile);
                let reply = Reply::PasteFault(place.line, place.column, &fault);
                return self.accept_or_refuse(Some(reply));
            }
        };
        match (formats.read)(&mut || self.next_byte(), board, None, home) {
            Ok(note) => {
                let is_accepted = self.accept_or_refuse(None)?;
                if is_accepted && let Some(note) = note {
                    let note = worded(formats.note, note);
                    self.port.say(Reply::PasteNote(&note))?;
                }
                Ok(is_accepted)
            }
            Err(error) => {
                let fault = worded(formats.fault, &error.fault);
                let reply = Reply::PasteFault(error.line(), error.column(), &fault);
                self.accept_or_refuse(Some(reply))
            }
        }
    }

    /// To the reader, every ending looked like the end of the file. So the ending
    /// counts for more than the reader's `fault`, or its lack of one.
    fn accept_or_refuse(&mut self, fault: Option<Reply<'_>>) -> PortResult<P, bool> {
        match self.ending {
            Some(Ending::Abandoned | Ending::PortFailed(_)) => {}
            Some(Ending::BytesLost) => self.port.say(Reply::PasteLost)?,
            Some(Ending::Finished) | None => match fault {
                Some(fault) => self.port.say(fault)?,
                None => return Ok(true),
            },
        }
        Ok(false)
    }

    /// Drops what is left of a refused paste, so that none of it is run.
    fn skip_rest(mut self) -> PortResult<P> {
        if matches!(self.ending, None | Some(Ending::BytesLost)) {
            self.port.say(Reply::PasteSkipping)?;
            self.port.flush()?;
        }
        loop {
            while self.next_byte().is_some() {}
            match self.ending.take() {
                // The gap may have cut a longer line down to `end`.
                Some(Ending::BytesLost) => {
                    self.line.clear();
                    self.has_line_start = false;
                }
                Some(Ending::PortFailed(error)) => return Err(error),
                Some(Ending::Abandoned) => return self.port.say(Reply::PasteAbandoned),
                Some(Ending::Finished) | None => return Ok(()),
            }
        }
    }

    /// The next byte of the file, or `None` with the reason in `ending`.
    fn next_byte(&mut self) -> Option<u8> {
        if self.taken == self.released
            && let Err(error) = self.refill()
        {
            self.ending = Some(Ending::PortFailed(error));
        }
        let byte = *self.line.bytes().get(..self.released)?.get(self.taken)?;
        self.taken += 1;
        Some(byte)
    }

    /// Receives until there is something to release, or the paste ends.
    fn refill(&mut self) -> PortResult<P> {
        self.line.forget_start(self.taken);
        self.released = 0;
        self.taken = 0;
        while self.released == 0 && self.ending.is_none() {
            let input = self.port.receive()?;
            match self.keys.unify_line_ends(input) {
                None => {}
                Some(Input::Byte(byte)) => self.edit(byte)?,
                Some(Input::End) => self.end_line(true)?,
                Some(Input::Lost) => self.ending = Some(Ending::BytesLost),
            }
        }
        Ok(())
    }

    fn edit(&mut self, byte: u8) -> PortResult<P> {
        let key = [byte];
        let edit = self.line.edit(&key);
        match edit {
            Edit::Enter => return self.end_line(false),
            Edit::CtrlD => return self.end_line(true),
            Edit::CtrlC => self.ending = Some(Ending::Abandoned),
            Edit::Added(_) => match self.line.bytes().len() {
                1 if self.port.options.echo && !self.is_typed => {
                    self.is_typed = !self.port.platform.wait_for_input(TYPING_MILLIS);
                }
                ROOM => {
                    self.released = ROOM / 2;
                    self.has_line_start = false;
                }
                _ => {}
            },
            // The reader has had that part of the line, so the text is not what was meant.
            Edit::NothingToRubOut if !self.has_line_start => self.ending = Some(Ending::Abandoned),
            Edit::NothingToRubOut | Edit::RubbedOut => {}
        }
        if self.is_typed {
            self.port.echo(edit.echo())?;
        }
        Ok(())
    }

    fn end_line(&mut self, is_last: bool) -> PortResult<P> {
        let before_end = length_before_end(self.line.bytes(), self.has_line_start);
        if is_last || before_end.is_some() {
            self.ending = Some(Ending::Finished);
        } else {
            self.line.add(b"\n");
        }
        self.released = before_end.unwrap_or(self.line.bytes().len());
        self.has_line_start = true;
        if core::mem::take(&mut self.is_typed) {
            self.port.echo(b"\n")?;
        }
        Ok(())
    }
}

/// If the line finishes with the word `end`, how much of it is the file's.
///
/// The word stands alone, or after the last cells. `3o!end` is what comes of typing it after
/// a paste that had no last line end, and `0 1 end` of a serial monitor that joins the lines.
fn length_before_end(line: &[u8], has_line_start: bool) -> Option<usize> {
    // Most lines stop here, which keeps a paste quick.
    let line = line.trim_ascii_end();
    line.last().filter(|byte| byte.is_ascii_alphabetic())?;

    let word_start = line.iter().rposition(is_of_cells).map_or(0, |at| at + 1);
    let (before, word) = line.split_at_checked(word_start)?;
    // In plaintext, `! end` is a comment.
    let is_comment = has_line_start && matches!(before, [b'!', _, ..]);
    let is_its_place = match before.trim_ascii_end() {
        [] => has_line_start,
        text => !is_comment && ends_with_cells(text),
    };
    (is_its_place && Word::End.is(word)).then_some(word_start)
}

/// Whether this is the end of a file, and not of a title or a comment.
fn ends_with_cells(text: &[u8]) -> bool {
    if text.ends_with(b"!") {
        // RLE marks its own end, so its header may be on the same line.
        let mut last_runs = text.iter().rev().take_while(|&&byte| byte != b' ');
        return last_runs.all(is_of_cells);
    }
    // A mistyped cell is no word. The reader reports it once the paste has ended.
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() && *byte != b'O';
    let mut pairs = text.iter().zip(text.iter().skip(1));
    let has_words = pairs.any(|(first, second)| is_letter(first) && is_letter(second));
    let has_cells = text
        .iter()
        .any(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'O' | b'*'));
    has_cells && !has_words && !text.contains(&b'#')
}

/// Whether some format has this byte among its cells.
fn is_of_cells(byte: &u8) -> bool {
    b"0123456789 \t,;-.O*bo$!".contains(byte)
}
