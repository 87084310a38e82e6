//! Judges how a run ended.

use super::Played;
use crate::commands::check::dialogue::{Progress, STEPS};
use crate::commands::check::program::Ending;
use crate::commands::check::witness::{Crash, Doubt, Fault, Finding, Flood, Spin};

impl Played<'_> {
    /// `is_complete` says that no frame and no save is missing.
    pub(super) fn ending(&self, is_complete: bool) -> Option<Finding> {
        if self.may_run_on() {
            return None;
        }
        match self.fault(is_complete) {
            Some(fault) => Some(fault.into()),
            None => self.doubt().map(Finding::from),
        }
    }

    fn has_passed_the_last(&self) -> bool {
        self.referee
            .steps
            .is_some_and(|steps| self.steps_shown() > steps)
    }

    /// With no keys to wait for, it is judged by its frames, once it has shown all that it must.
    fn may_run_on(&self) -> bool {
        let has_nothing_to_show = self.referee.leaves_no_trace(&self.start.board);
        let is_done = self.has_passed_the_last() || has_nothing_to_show && self.run.was_stopped();
        is_done && !self.referee.program.takes_keys()
    }

    fn fault(&self, is_complete: bool) -> Option<Fault> {
        let start = &self.start.board;
        let takes_keys = self.referee.program.takes_keys();
        // An animation may count to pass the time between its frames.
        let may_be_animating = self.has_passed_the_last() || !takes_keys && self.steps_shown() > 0;
        // One that has shown no board at all may only have been started in the wrong way.
        let has_begun = self.reading.is_some() || self.referee.style.is_some();
        // One that steps at a guess and breaks down at `s` plays with other keys.
        let has_other_keys =
            self.steps_shown() > 0 && self.run.script.is_all_guesses(self.run.lines_read);

        let flood = self
            .reading
            .filter(|_| takes_keys)
            .and_then(|it| Flood::of(self.run, start, it));
        let spin = Spin::of(self.run, start.size(), self.referee.steps.unwrap_or(STEPS));
        let reported = Crash::reported_by(self.run).filter(|_| has_begun && !is_complete);
        let crash = Crash::of(self.run).or(reported).filter(|_| !has_other_keys);
        (flood.map(Fault::Endless))
            .or(spin.filter(|_| !may_be_animating).map(Fault::Hang))
            .or(crash.map(Fault::Crash))
    }

    fn doubt(&self) -> Option<Doubt> {
        let ignores_keys = self.has_passed_the_last() && self.run.progress() < Progress::Quit;
        Some(match &self.run.ending {
            Ending::Exited(_) | Ending::ShowedEnough => return None,
            // Our input had run out, or was not what it expects.
            Ending::Crashed(_) => Doubt::Question,
            Ending::Killed(cause) => Doubt::Killed(cause.clone()),
            _ if ignores_keys => Doubt::IgnoredKeys,
            Ending::OutOfTime { limit, .. } => Doubt::OutOfTime(*limit),
            Ending::TooMuchOutput => Doubt::TooMuchOutput,
        })
    }
}
