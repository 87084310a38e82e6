//! The verdict for scripts: one JSON object, never translated.

use serde_json::json;

use super::judge::Fault;
use super::verdict::Verdict;
use crate::analysis::mistake::Mistake;

pub fn object(verdict: &Verdict) -> String {
    let (trial, fault) = verdict.first_fault().unzip();
    let difference = fault.and_then(Fault::difference);
    let cell = difference.and_then(|difference| difference.cells().first().copied());
    let object = json!({
        "agrees": fault.is_none(),
        "case": trial.and_then(|trial| trial.case),
        "fault": fault.map(fault_name),
        "generation": difference.map(|difference| difference.expected.generation()),
        "row": cell.map(|(row, _)| row + 1),
        "col": cell.map(|(_, col)| col + 1),
        "mistake": verdict.mistake.map(mistake_name),
    });
    format!("{object}\n")
}

fn fault_name(fault: &Fault) -> &'static str {
    match fault {
        Fault::Crash(_) => "crash",
        Fault::Hang => "hang",
        Fault::EndlessOutput => "endless-output",
        Fault::IgnoredKeys => "ignores-keys",
        Fault::NoBoard => "no-board",
        Fault::FrameCount(_) => "frame-count",
        Fault::Frame(_) => "wrong-frame",
        Fault::NoSave => "no-save",
        Fault::SaveForm(..) | Fault::Save(..) => "wrong-save",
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
