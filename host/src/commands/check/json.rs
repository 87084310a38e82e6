//! The verdict for scripts: one JSON object. Only its messages and remarks are translated.

use serde_json::{Value, json};

use super::text;
use super::verdict::{Mark, Parts, Trial, Verdict};
use super::witness::{Doubt, Fault, Finding};
use crate::analysis::mistake::Mistake;
use crate::report::Words;

pub fn object(verdict: &Verdict) -> String {
    let case = |trial: &Trial| {
        let mut case = result(trial, trial.parts, verdict.mistake);
        case["name"] = json!(trial.name);
        case["message"] = json!(text::summary(trial));
        case["remarks"] = trial.remarks.iter().map(Words::words).collect();
        case
    };
    let mut object = result(verdict.worst(), verdict.parts(), verdict.mistake);
    if verdict.worst().run.is_some() {
        object["cases"] = verdict.trials.iter().map(case).collect();
    }
    format!("{object}\n")
}

fn result(trial: &Trial, parts: Parts, mistake: Option<Mistake>) -> Value {
    let finding = trial.finding.as_ref();
    let difference = finding.and_then(Finding::difference);
    let cell = difference.and_then(|difference| difference.first_cell());
    let generation = match finding {
        Some(Finding::Wrong(Fault::Shape(frame))) => Some(frame.generation()),
        _ => difference.map(|difference| difference.generation()),
    };
    json!({
        "agrees": trial.agrees(),
        "case": finding.and(trial.name.as_ref()),
        "fault": finding.map(finding_name),
        "generation": generation,
        "row": cell.map(|(row, _)| row + 1),
        "col": cell.map(|(_, col)| col + 1),
        "mistake": difference.and(mistake).map(mistake_name),
        "parts": {
            "steps": is_right(parts.steps),
            "drawing": is_right(parts.drawing),
            "save": is_right(parts.save),
            "resume": is_right(parts.resume),
        },
    })
}

fn is_right(mark: Mark) -> Option<bool> {
    match mark {
        Mark::Right => Some(true),
        Mark::Wrong => Some(false),
        Mark::NotDue | Mark::Unknown => None,
    }
}

fn finding_name(finding: &Finding) -> &'static str {
    match finding {
        Finding::Wrong(fault) => match fault {
            Fault::Frame(_) | Fault::Shape(_) => "wrong-frame",
            Fault::Save(..) | Fault::SaveForm(..) => "wrong-save",
            Fault::NoSave(_) => "no-save",
            Fault::Crash(_) => "crash",
            Fault::Hang(_) => "hang",
            Fault::Endless(_) => "endless-output",
        },
        Finding::NotJudged(doubt) => match doubt {
            Doubt::NoBoard(_) | Doubt::NoLiveCell => "no-board",
            Doubt::NoStep(_) => "no-step",
            Doubt::Jump(_) | Doubt::Unread(_) | Doubt::Margin(_) | Doubt::Save => "unread",
            Doubt::FrameCount(..) => "frame-count",
            Doubt::IgnoredKeys | Doubt::EndedEarly => "ignores-keys",
            Doubt::Question => "question",
            Doubt::NoTerminal => "no-terminal",
            Doubt::OutOfTime(_) => "timeout",
            Doubt::TooMuchOutput => "output-limit",
            Doubt::Killed(_) => "killed",
        },
    }
}

fn mistake_name(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::InPlace => "in-place",
        Mistake::Wraps => "wraps",
        Mistake::CountsItself => "counts-itself",
        Mistake::SkipsBorder => "skips-border",
        Mistake::Transposed => "transposed",
        Mistake::OtherRule(_) => "other-rule",
    }
}
