//! Takes events to the player in order, and does what the player asks for.
//!
//! ```text
//!   arrived ──► burst ──► ready ──► Editor ──► a save, a read or a replay
//! ```
//!
//! While one of those three is under way the events wait, but no call blocks.
//! There is no terminal here, so tests can drive it with a clock of their own.

use std::collections::VecDeque;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};
use life_nostd::Board;

use super::editor::{Editor, Request};
use super::history::Moment;
use super::input::Burst;
use super::jobs::{self, Reading, Saving};
use super::message::{Message, Wait};
use super::stamp::Origin;
use crate::files::save::{Saved, Saver};
use crate::report::{Words, saving, shown};

/// After this long the player is told what is slow, and can stop waiting.
const PATIENCE: Duration = Duration::from_millis(500);

/// How often to look whether another thread has finished.
const POLL: Duration = Duration::from_millis(5);

/// How long keys that came before Ctrl-C may still run.
const LAST_KEYS: Duration = Duration::from_millis(200);

pub enum Ending {
    Quit,
    Saved(Saved),
    Signal(i32),
}

struct Save {
    job: Saving,
    moment: Moment,
    then_quit: bool,
    /// Whether the keys wait for it. Esc lets it go on alone.
    is_awaited: bool,
}

struct Read {
    job: Reading,
    origin: Origin,
    /// Makes the message for an error.
    failure: fn(String) -> Message,
}

pub struct Session {
    pub editor: Editor,
    /// Set when the game is over.
    pub ending: Option<Ending>,
    /// Text that is still to be offered to the terminal's clipboard.
    pub clipboard: Option<Vec<u8>>,
    /// Saves that went to a new file, because the old one had changed. The
    /// screen is wiped on leaving, so these are told again.
    pub conflicts: Vec<Saved>,
    arrived: VecDeque<(Event, Instant)>,
    burst: Option<Burst>,
    ready: VecDeque<Event>,
    /// `None` while a save has it.
    saver: Option<Saver>,
    save: Option<Save>,
    /// An earlier save that has not ended, and so still has the saver.
    stuck: Option<Save>,
    read: Option<Read>,
    last_event: Instant,
    is_leaving: bool,
}

impl Session {
    pub fn new(editor: Editor, saver: Saver, now: Instant) -> Self {
        Self {
            editor,
            ending: None,
            clipboard: None,
            conflicts: Vec::new(),
            arrived: VecDeque::new(),
            burst: None,
            ready: VecDeque::new(),
            saver: Some(saver),
            save: None,
            stuck: None,
            read: None,
            last_event: now,
            is_leaving: false,
        }
    }

    pub fn receive(&mut self, event: Event, at: Instant) {
        if self.has_told_of_wait() && event == Event::Key(KeyCode::Esc.into()) {
            self.stop_waiting();
        } else {
            self.arrived.push_back((event, at));
        }
    }

    /// What the keys are waiting for.
    pub fn wait(&self) -> Option<Wait> {
        if self.save.as_ref().is_some_and(|save| save.is_awaited) {
            Some(Wait::Save)
        } else if self.read.is_some() {
            Some(Wait::Read)
        } else {
            self.editor.game.is_replaying().then_some(Wait::Replay)
        }
    }

    fn has_told_of_wait(&self) -> bool {
        (self.wait()).is_some_and(|wait| self.editor.message == Some(Message::Waiting(wait)))
    }

    /// The keys that were waiting are dropped: they counted on the result.
    fn stop_waiting(&mut self) {
        if let Some(save) = &mut self.save {
            (save.is_awaited, save.then_quit) = (false, false);
        }
        self.editor.game.stop_replaying();
        (self.read, self.burst, self.editor.message) = (None, None, None);
        self.arrived.clear();
        self.ready.clear();
    }

    /// When `work` should be called again, once it has returned `false`.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        if self.wait().is_some() {
            return Some(now + POLL);
        }
        let lone_save = self.save.as_ref().map(|_| now + PATIENCE);
        self.burst.as_ref().map(Burst::end).or(lone_save)
    }

    /// Does one small thing. Returns `false` if there was nothing to do yet.
    /// Every event from before `now` must have been received.
    pub fn work(&mut self, now: Instant) -> bool {
        if self.ending.is_some() {
            return false;
        }
        if self.finish_save() || self.finish_read() {
            return true;
        }
        match self.wait() {
            Some(wait) if now >= self.last_event + PATIENCE && !self.has_told_of_wait() => {
                self.editor.message = Some(Message::Waiting(wait));
            }
            Some(Wait::Replay) => self.replay(),
            Some(_) => return false,
            None => return self.next_event(now),
        }
        true
    }

    fn replay(&mut self) {
        let editor = &mut self.editor;
        editor.game.replay();
        editor.view.set_size(editor.game.board().size());
        if !editor.game.is_replaying() {
            (editor.message).take_if(|message| matches!(message, Message::Waiting(_)));
        }
    }

    fn next_event(&mut self, now: Instant) -> bool {
        if let Some(event) = self.ready.pop_front() {
            self.last_event = now;
            if let Some(request) = self.editor.handle(event).filter(|_| !self.is_leaving) {
                self.grant(request);
            }
            return true;
        }

        let is_over = |burst: &mut Burst| match self.arrived.front() {
            Some((Event::Paste(_), _)) => true,
            Some(&(_, at)) => at >= burst.end(),
            None => now >= burst.end(),
        };
        if let Some(burst) = self.burst.take_if(is_over) {
            self.ready.extend(burst.finish());
            return true;
        }

        let Some((event, at)) = self.arrived.pop_front() else {
            return false;
        };
        if self.burst.is_none() {
            self.editor.start_burst();
            let in_prompt = self.editor.is_typing();
            self.burst = Burst::starts_with(&event).then(|| Burst::new(at, in_prompt));
        }
        match &mut self.burst {
            Some(burst) => self.ready.extend(burst.push(event, at)),
            None => self.ready.push_back(event),
        }
        true
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Quit => self.ending = Some(Ending::Quit),
            Request::Save => self.start_save(None, false),
            Request::SaveAndQuit => self.start_save(None, true),
            Request::SaveAs(path) => self.start_save(Some(path), true),
            Request::Copy(text) => self.clipboard = Some(text),
            Request::ReadPaste(text) => {
                let failure = match jobs::looks_like_pattern(&text) {
                    true => Message::BadPattern,
                    false => Message::NoPattern,
                };
                self.read = Some(Read {
                    job: jobs::read_paste(text),
                    origin: Origin::Pasted,
                    failure,
                });
            }
            Request::ReadFile(path) => {
                let name = shown(path.rsplit('/').next().unwrap_or(&path));
                self.read = Some(Read {
                    job: jobs::read_file(&path),
                    origin: Origin::File(name),
                    failure: Message::Text,
                });
            }
        }
    }

    fn start_save(&mut self, typed: Option<String>, then_quit: bool) {
        // A typed name is a new file, so it need not wait for a save that is stuck.
        let for_typed = || typed.as_ref().map(|path| Saver::new(path.as_ref(), None));
        let Some(saver) = self.saver.take().or_else(for_typed) else {
            self.editor.message = Some(Message::StillSaving);
            return;
        };
        let game = &self.editor.game;
        let save = Save {
            job: jobs::save(saver, game.board().clone(), typed),
            moment: game.now(),
            then_quit,
            is_awaited: true,
        };
        self.stuck = self.stuck.take().or(self.save.replace(save));
    }

    fn finish_save(&mut self) -> bool {
        let Some(save) = self.save.take_if(|save| save.job.is_finished()) else {
            return false;
        };
        let (saver, result) = save.job.result();
        match self.stuck.take() {
            Some(stuck) => self.save = Some(stuck),
            None => self.saver = Some(saver),
        }
        match result {
            Ok(saved) => {
                self.editor.game.mark_saved(save.moment);
                self.editor.message = Some(Message::Text(saving::brief(&saved)));
                if save.then_quit {
                    self.ending = Some(Ending::Saved(saved));
                } else if saved.instead_of.is_some() {
                    self.conflicts.push(saved);
                }
            }
            Err(failure) => {
                self.editor.playing = false;
                self.editor.message = Some(Message::SaveFailed(failure.words()));
            }
        }
        true
    }

    fn finish_read(&mut self) -> bool {
        let Some(read) = self.read.take_if(|read| read.job.is_finished()) else {
            return false;
        };
        match read.job.result() {
            Ok((board, notes)) => self.editor.hold_opened(read.origin, &board, &notes),
            Err(error) => self.editor.message = Some((read.failure)(format!("{error:#}"))),
        }
        true
    }

    /// Ends the game at once, and returns the board if it should be rescued.
    ///
    /// A save that has begun gets `patience` to finish. Keys that were still
    /// waiting are run, up to any that erases.
    pub fn interrupt(&mut self, patience: Duration) -> Option<Board> {
        self.is_leaving = true;
        let start = Instant::now();
        while self.save.is_some() && !self.finish_save() && start.elapsed() < patience {
            thread::sleep(POLL);
        }
        (self.save, self.read) = (None, None);

        let mut rescue = self.editor.unsaved_board().cloned();
        let start = Instant::now();
        let after_any_burst = start + Duration::from_secs(3600);
        // The first few are run however slow the machine is.
        for _ in (0..).take_while(|&count| count < 32 || start.elapsed() < LAST_KEYS) {
            let is_key = !self.ready.is_empty();
            if !self.work(after_any_burst) || (is_key && self.editor.has_erased()) {
                break;
            }
            rescue = self.editor.unsaved_board().cloned();
        }
        rescue
    }
}
