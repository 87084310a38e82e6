//! All that a check has found, before it is put into words or JSON.

use std::cmp::Reverse;

use life_nostd::Board;

use super::frames::Reading;
use super::program::Run;
use super::witness::{Fault, Finding};
use crate::analysis::mistake::{self, Attempt, Mistake};

/// How a program did on one board.
pub struct Trial {
    /// The board's name, if the program was run on it.
    pub name: Option<String>,
    pub run: Option<Run>,
    /// Whether this is the second run, from the save of the first.
    pub is_resumed: bool,
    pub attempt: Attempt,
    /// How many frames are right, and the generation of the last.
    pub agreed: Option<(usize, u64)>,
    /// Whether only a right frame could have been found.
    pub is_bare: bool,
    pub parts: Parts,
    pub remarks: Vec<Remark>,
    pub finding: Option<Finding>,
}

/// What a teacher gives points for.
#[derive(Clone, Copy, Default)]
pub struct Parts {
    pub steps: Mark,
    /// It is right only if it is the assignment's own.
    pub drawing: Mark,
    pub save: Mark,
    pub resume: Mark,
}

/// Over several boards, the last of these that any has counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    #[default]
    NotDue,
    Right,
    Unknown,
    Wrong,
}

/// It is right, but not as the assignment has it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Remark {
    OtherDrawing,
    NoFirstFrame,
}

pub struct Verdict {
    pub trials: Vec<Trial>,
    pub mistake: Option<Mistake>,
}

/// A wrong cell says the most. Any other fault comes next, and then a doubt.
pub fn gravity(finding: Option<&Finding>) -> u8 {
    match finding {
        Some(Finding::Wrong(Fault::Frame(_) | Fault::Shape(_))) => 3,
        Some(Finding::Wrong(_)) => 2,
        Some(Finding::NotJudged(_)) => 1,
        None => 0,
    }
}

/// The first of the gravest.
pub fn gravest(findings: impl IntoIterator<Item = Option<Finding>>) -> Option<Finding> {
    let findings = findings.into_iter();
    findings.min_by_key(|finding| Reverse(gravity(finding.as_ref())))?
}

impl Mark {
    pub fn of<T>(judged: &Result<T, Finding>) -> Self {
        match judged {
            Ok(_) => Self::Right,
            Err(Finding::NotJudged(_)) => Self::Unknown,
            Err(Finding::Wrong(_)) => Self::Wrong,
        }
    }
}

impl Parts {
    /// Those that the output alone decides.
    pub fn of_output(
        steps: &Result<(), Finding>,
        shape: &Result<(), Finding>,
        reading: Option<&Reading>,
    ) -> Self {
        let drawing = match reading {
            Some(reading) if reading.is_as_assigned => Mark::of(shape),
            Some(_) => Mark::Wrong,
            None => Mark::Unknown,
        };
        Self {
            steps: Mark::of(steps),
            drawing,
            ..Self::default()
        }
    }
}

impl Trial {
    pub fn new(
        start: &Board,
        reading: Option<Reading>,
        parts: Parts,
        finding: Option<Finding>,
    ) -> Self {
        let mut remarks = Vec::new();
        if let Some(reading) = &reading
            && finding.is_none()
            && reading.count > 1
        {
            let starts_late = reading.frames[0].generation() > start.generation();
            remarks.extend((!reading.is_as_assigned).then_some(Remark::OtherDrawing));
            remarks.extend(starts_late.then_some(Remark::NoFirstFrame));
        }
        Self {
            name: None,
            run: None,
            is_resumed: false,
            agreed: reading.as_ref().map(|it| (it.count, it.shown.generation())),
            is_bare: reading.as_ref().is_some_and(|reading| reading.is_bare),
            attempt: Attempt {
                start: start.clone(),
                frames: reading.map_or(Vec::new(), |reading| reading.frames),
            },
            parts,
            remarks,
            finding,
        }
    }

    /// `None` if it is not judged.
    pub fn agrees(&self) -> Option<bool> {
        match self.finding {
            None => Some(true),
            Some(Finding::Wrong(_)) => Some(false),
            Some(Finding::NotJudged(_)) => None,
        }
    }
}

impl Verdict {
    pub fn of(trials: Vec<Trial>) -> Self {
        let mut verdict = Self {
            trials,
            mistake: None,
        };
        let Trial {
            finding, attempt, ..
        } = verdict.worst();
        if let Some(Finding::Wrong(Fault::Frame(difference))) = finding
            && attempt.frames.contains(difference.found())
        {
            // A step that is missed or doubled can look like another rule.
            let is_out_of_step = difference.other_generation().is_some();
            let is_likely =
                |mistake: &Mistake| !(is_out_of_step && matches!(mistake, Mistake::OtherRule(_)));
            let attempts = verdict.trials.iter().map(|trial| &trial.attempt);
            verdict.mistake = mistake::diagnose(&Vec::from_iter(attempts)).filter(is_likely);
        }
        verdict
    }

    /// The first that is wrong, or else the first that is not judged, or else the first.
    pub fn worst(&self) -> &Trial {
        let first = |agrees| self.trials.iter().find(|trial| trial.agrees() == agrees);
        first(Some(false))
            .or(first(None))
            .unwrap_or(&self.trials[0])
    }

    /// Over all the boards.
    pub fn parts(&self) -> Parts {
        let parts = self.trials.iter().map(|trial| trial.parts);
        parts.fold(Parts::default(), |all, one| Parts {
            steps: all.steps.max(one.steps),
            drawing: all.drawing.max(one.drawing),
            save: all.save.max(one.save),
            resume: all.resume.max(one.resume),
        })
    }
}
