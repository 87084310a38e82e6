//! The events that have arrived, and have not been run yet.

use std::collections::VecDeque;
use std::time::Instant;

use crossterm::event::{Event, KeyCode};

use super::burst::Burst;

#[derive(Default)]
pub struct Queue {
    arrived: VecDeque<(Event, Instant)>,
    burst: Option<Burst>,
    ready: VecDeque<Event>,
}

impl Queue {
    pub fn push(&mut self, event: Event, at: Instant) {
        self.arrived.push_back((event, at));
    }

    /// When the burst that is being held will be over.
    pub fn due(&self) -> Option<Instant> {
        self.burst.as_ref().map(Burst::end)
    }

    /// Every event from before `now` must have been pushed.
    pub fn pop(&mut self, now: Instant, in_prompt: bool) -> Option<Event> {
        while self.ready.is_empty() {
            let is_over = |burst: &mut Burst| match self.arrived.front() {
                Some((Event::Paste(_), _)) => true,
                Some(&(_, at)) => at >= burst.end(),
                None => now >= burst.end(),
            };
            if let Some(burst) = self.burst.take_if(is_over) {
                self.ready.extend(burst.finish());
                continue;
            }
            let (mut event, at) = self.arrived.pop_front()?;
            // The keypad's Enter is a line feed in tmux. Within a burst, one only ends a line.
            if self.burst.is_none() && event == Event::Key(KeyCode::Char('\n').into()) {
                event = Event::Key(KeyCode::Enter.into());
            }
            if self.burst.is_none() && !Burst::starts_with(&event) {
                return Some(event);
            }
            let burst = self.burst.get_or_insert(Burst::new(at, in_prompt));
            self.ready.extend(burst.push(event, at));
        }
        self.ready.pop_front()
    }
}
