//! Takes events to the editor in order, and does what it asks for.
//!
//! While a job or a replay is under way the events wait, but no call blocks.
//! There is no terminal here, so tests can drive it with a clock of their own.

use std::panic::resume_unwind;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

use super::editor::{Editor, Request};
use super::identify::identify;
use super::input::Queue;
use super::jobs::{self, Done, Job};
use crate::files::save::{Saved, Saver};
use crate::report::{Words, saving, tr};

/// After this long the player is told what is slow, and can stop waiting.
const PATIENCE: Duration = Duration::from_millis(500);

/// How often to look whether another thread has finished.
const POLL: Duration = Duration::from_millis(5);

/// How long keys that came before Ctrl-C may still run.
const LAST_KEYS: Duration = Duration::from_millis(500);

pub enum Ending {
    Quit,
    /// The player has said yes to losing what is unsaved.
    GiveUp,
    Saved(Saved),
    Signal(i32),
}

/// Something slow, which the keys are waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    Save { then_quit: bool },
    Read,
    Compute,
}

impl Words for Wait {
    fn words(&self) -> String {
        let work = match self {
            Self::Save { .. } => tr!("Still saving", "Ainda salvando"),
            Self::Read => tr!("Still reading", "Ainda lendo"),
            Self::Compute => tr!("Still computing", "Ainda calculando"),
        };
        tr!(
            "{work}. Esc stops waiting.",
            "{work}. Esc desiste de esperar."
        )
    }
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
    events: Queue,
    saver: Arc<Mutex<Saver>>,
    awaited: Option<(Wait, Job)>,
    /// Saves that Esc has left to go on alone.
    unawaited: Vec<Job>,
    last_event: Instant,
}

impl Session {
    pub fn new(editor: Editor, saver: Saver, now: Instant) -> Self {
        Self {
            editor,
            ending: None,
            clipboard: None,
            conflicts: Vec::new(),
            events: Queue::default(),
            saver: Arc::new(Mutex::new(saver)),
            awaited: None,
            unawaited: Vec::new(),
            last_event: now,
        }
    }

    pub fn receive(&mut self, event: Event, at: Instant) {
        if self.has_told_of_wait() && event == Event::Key(KeyCode::Esc.into()) {
            self.stop_waiting();
            // The keys that were waiting counted on the result.
            (self.events, self.editor.message) = (Queue::default(), None);
        } else {
            self.events.push(event, at);
        }
    }

    pub fn wait(&self) -> Option<Wait> {
        let replay = self.editor.game.is_replaying().then_some(Wait::Compute);
        self.awaited.as_ref().map(|(wait, _)| *wait).or(replay)
    }

    fn has_told_of_wait(&self) -> bool {
        (self.wait()).is_some_and(|wait| self.editor.message == Some(wait.words()))
    }

    fn stop_waiting(&mut self) {
        if let Some((Wait::Save { .. }, job)) = self.awaited.take() {
            self.unawaited.push(job);
        }
        self.editor.game.stop_replaying();
    }

    /// When `work` should be called again, once it has returned `false`.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        if self.wait().is_some() {
            return Some(now + POLL);
        }
        let unawaited = self.unawaited.first().map(|_| now + PATIENCE);
        self.events.due().or(unawaited)
    }

    /// Does one small thing. Returns `false` if there was nothing to do yet.
    /// Every event from before `now` must have been received.
    pub fn work(&mut self, now: Instant) -> bool {
        if self.ending.is_some() {
            return false;
        }
        if self.finish_a_job() {
            return true;
        }
        match self.wait() {
            Some(wait) if now >= self.last_event + PATIENCE && !self.has_told_of_wait() => {
                self.editor.message = Some(wait.words());
            }
            Some(_) if self.awaited.is_some() => return false,
            Some(wait) => {
                let has_arrived = self.editor.replay();
                (self.editor.message).take_if(|message| has_arrived && *message == wait.words());
            }
            None => {
                let Some(event) = self.events.pop(now, self.editor.is_typing()) else {
                    return false;
                };
                self.last_event = now;
                if let Some(request) = self.editor.handle(event) {
                    self.grant(request);
                }
            }
        }
        true
    }

    fn grant(&mut self, request: Request) {
        let game = &self.editor.game;
        let save = |typed, then_quit| {
            let job = jobs::save(self.saver.clone(), game.board().clone(), game.now(), typed);
            (Wait::Save { then_quit }, job)
        };
        self.awaited = Some(match request {
            Request::Quit => return self.ending = Some(Ending::Quit),
            Request::GiveUp => return self.ending = Some(Ending::GiveUp),
            Request::Copy(text) => return self.clipboard = Some(text),
            Request::Save => save(None, false),
            Request::SaveAndQuit(path) => save(path, true),
            Request::ReadPaste(text) => (Wait::Read, jobs::read_paste(text)),
            Request::ReadFile(path) => (Wait::Read, jobs::read_file(&path)),
            Request::Identify(cells) => {
                let job = thread::spawn(move || Done::Said(identify(&cells)));
                (Wait::Compute, job)
            }
        });
    }

    fn finish_a_job(&mut self) -> bool {
        let unawaited = self.unawaited.pop_if(|job| job.is_finished());
        let (job, then_quit) = if let Some(job) = unawaited {
            (job, false)
        } else if let Some((wait, job)) = self.awaited.take_if(|(_, job)| job.is_finished()) {
            (job, wait == Wait::Save { then_quit: true })
        } else {
            return false;
        };
        let editor = &mut self.editor;
        match job.join().unwrap_or_else(|panic| resume_unwind(panic)) {
            Done::Saved(saved, moment) => {
                editor.game.mark_saved(&saved, moment);
                editor.say(saving::brief(&saved));
                if then_quit {
                    self.ending = Some(Ending::Saved(saved));
                } else if saved.instead_of.is_some() {
                    self.conflicts.push(saved);
                }
            }
            Done::NotSaved(failure) => {
                editor.playing = false;
                editor.say(tr!(
                    "{failure}. Press w to save elsewhere.",
                    "{failure}. Tecle w para salvar em outro lugar."
                ));
            }
            Done::Opened(name, board, notes) => editor.hold_opened(name, &board, notes),
            Done::Said(text) => editor.say(text),
        }
        true
    }

    /// Gets ready to end at once. A save that has begun gets `patience` to finish.
    /// Keys that were still waiting may edit the board, but nothing more.
    pub fn interrupt(&mut self, patience: Duration) {
        let start = Instant::now();
        let is_saving = |session: &Self| {
            matches!(session.wait(), Some(Wait::Save { .. })) || !session.unawaited.is_empty()
        };
        while is_saving(self) && (self.finish_a_job() || start.elapsed() < patience) {
            thread::sleep(POLL);
        }
        self.stop_waiting();

        let start = Instant::now();
        let after_any_burst = start + Duration::from_secs(3600);
        while self.ending.is_none()
            && !self.editor.game.is_replaying()
            && start.elapsed() < LAST_KEYS
            && let Some(event) = self.events.pop(after_any_burst, self.editor.is_typing())
        {
            self.editor.handle(event);
        }
    }
}
