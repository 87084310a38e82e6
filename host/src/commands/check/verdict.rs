//! All that a check has found, before it is put into words or JSON.

use super::judge::Fault;
use super::program::Run;
use crate::analysis::mistake::{self, Attempt, Mistake};

/// How a program did on one board.
pub struct Trial {
    /// The test board's name, if it is one.
    pub case: Option<&'static str>,
    pub run: Option<Run>,
    pub attempt: Attempt,
    pub oddly_drawn: bool,
    pub fault: Option<Fault>,
}

pub struct Verdict {
    pub trials: Vec<Trial>,
    pub mistake: Option<Mistake>,
}

impl Verdict {
    pub fn of(trials: Vec<Trial>) -> Self {
        let mut verdict = Self {
            trials,
            mistake: None,
        };
        if let Some((_, Fault::Frame(difference))) = verdict.first_fault() {
            // A step that is missed or doubled can look like another rule.
            let is_out_of_step = difference.other_generation.is_some();
            let is_likely =
                |mistake: &Mistake| !(is_out_of_step && matches!(mistake, Mistake::OtherRule(_)));
            let attempts = verdict.trials.iter().map(|trial| &trial.attempt);
            verdict.mistake = mistake::diagnose(&Vec::from_iter(attempts)).filter(is_likely);
        }
        verdict
    }

    pub fn first_fault(&self) -> Option<(&Trial, &Fault)> {
        let mut trials = self.trials.iter();
        trials.find_map(|trial| Some((trial, trial.fault.as_ref()?)))
    }
}
