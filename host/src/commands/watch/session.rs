//! Takes input to the editor in order, and does what it asks for.
//!
//! While a long `g` or `i` is computed, the keys wait. There is no terminal here.

use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};
use itertools::Itertools;
use life_nostd::Board;

use super::editor::{Editor, Line, Mode, Request, Topic};
use super::identify::identify;
use super::input::{Input, Queue};
use super::reading;
use crate::commands::signals::Signal;
use crate::files::save::earlier::{Detour, Trouble};
use crate::files::save::{Saved, Saver};
use crate::report::{Words, saving, tr};

pub enum Ending {
    Quit,
    Saved(Saved),
    /// By Ctrl-C or a closed terminal, which count as these signals.
    Stopped(Signal),
}

/// What the player must not miss.
#[derive(Default)]
pub struct ToRepeat {
    /// Those that spared a file.
    pub saves: Vec<Saved>,
    pub detour: Option<Detour>,
}

pub struct Session {
    pub editor: Editor,
    /// Set when the game is over.
    pub ending: Option<Ending>,
    /// Text that is still to be offered to the terminal's clipboard.
    pub clipboard: Option<Vec<u8>>,
    /// The screen is wiped on leaving, so these are told again then.
    pub to_repeat: ToRepeat,
    queue: Queue,
    saver: Saver,
    /// If this is dropped, its thread ends by itself.
    identifying: Option<JoinHandle<String>>,
}

impl Session {
    pub fn new(editor: Editor, saver: Saver) -> Self {
        Self {
            editor,
            ending: None,
            clipboard: None,
            to_repeat: ToRepeat::default(),
            queue: Queue::default(),
            saver,
            identifying: None,
        }
    }

    pub fn receive(&mut self, input: Input) {
        if self.editor.is_computing && input == Input::Event(Event::Key(KeyCode::Esc.into())) {
            self.editor.game.stop_replaying();
            self.editor.is_computing = false;
            // The keys that were waiting counted on the result.
            self.queue = Queue::default();
            self.identifying = None;
            self.editor.message = None;
        } else {
            self.queue.push(input);
        }
    }

    /// Works for about this long at most, and says whether there may be more to do.
    /// All its edits are then written, so the board may be shown.
    pub fn work_for(&mut self, time: Duration) -> bool {
        let start = Instant::now();
        let mut is_busy = false;
        while !is_busy && self.ending.is_none() && self.work() {
            is_busy = start.elapsed() >= time;
        }
        self.editor.is_computing = self.identifying.is_some() || self.editor.game.is_replaying();
        if let Some(trouble) = self.editor.game.write_edits() {
            // A failed save has more to say, and comes first.
            let said = self.editor.message.take().into_iter();
            self.editor.say(said.chain([trouble.words()]).join("\n"));
            if let Trouble::Detour(detour) = trouble {
                self.to_repeat.detour = Some(detour);
            }
        }
        is_busy
    }

    /// Does one small thing. Returns `false` if there was nothing to do.
    fn work(&mut self) -> bool {
        if let Some(job) = self.identifying.take_if(|job| job.is_finished()) {
            (self.editor).say(job.join().unwrap_or_else(|panic| resume_unwind(panic)));
        } else if self.identifying.is_some() {
            thread::sleep(Duration::from_millis(1));
        } else if self.editor.game.is_replaying() {
            self.editor.replay();
        } else {
            let Some(event) = self.queue.pop(self.editor.is_typing()) else {
                return false;
            };
            if let Some(request) = self.editor.handle(event) {
                self.grant(request);
            }
        }
        true
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Quit => self.ending = Some(Ending::Quit),
            Request::Copy(text) => self.clipboard = Some(text),
            Request::Save => {
                let saved = self.save(None).filter(|saved| saved.spared.is_some());
                self.to_repeat.saves.extend(saved);
            }
            Request::SaveAndQuit(path) => self.ending = self.save(path).map(Ending::Saved),
            Request::ReadPaste(text) => reading::paste(&mut self.editor, &text),
            Request::ReadFile(path) => reading::file(&mut self.editor, &path),
            Request::Identify(cells) => {
                self.identifying = Some(thread::spawn(move || identify(&cells)));
            }
        }
    }

    /// Saves to a path that was `typed`, or else to the game's own file.
    fn save(&mut self, typed: Option<String>) -> Option<Saved> {
        let saved = self.editor.game.save(|board: &Board| match &typed {
            Some(path) => self.saver.save_as(board, path),
            None => self.saver.save(board),
        });
        self.editor.playing &= saved.is_ok();
        self.editor.say(match saved.as_ref().map_err(Words::words) {
            Ok(saved) => saving::brief(saved),
            Err(failure) if typed.is_some() => tr!(
                "{failure}. Change the name, or press Esc.",
                "{failure}. Mude o nome, ou tecle Esc."
            ),
            Err(failure) => tr!(
                "{failure}. Press w to save elsewhere.",
                "{failure}. Tecle w para salvar em outro lugar."
            ),
        });
        // The prompt stays open, or a name that is typed again would be run as keys.
        if let (Err(_), Some(path)) = (&saved, typed) {
            self.editor.mode = Mode::Typing(Topic::SavePath, Line::new(path));
        }
        saved.ok()
    }
}
