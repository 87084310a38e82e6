//! Holds the files that a program wrote against the last board that it showed.

use life_nostd::Board;

use super::{Played, Start};
use crate::commands::check::dialogue::{Progress, SAVE_NAME};
use crate::commands::check::difference::Difference;
use crate::commands::check::judge::as_file;
use crate::commands::check::program::File;
use crate::commands::check::verdict::Mark;
use crate::commands::check::witness::{Doubt, Fault, Finding, Mismatch, Unsaved};

/// By default, none is due.
#[derive(Default)]
pub struct Save {
    pub mark: Mark,
    pub finding: Option<Finding>,
    pub resumable: Option<Start>,
}

impl Played<'_> {
    /// `steps` is the mark for the frames, which should end with `last`.
    pub(super) fn save(&self, last: &Board, steps: Mark) -> Save {
        let last_frame = self.reading.and_then(|it| it.last_frame.as_ref());
        let mut board = last_frame.unwrap_or(last).clone();
        board.set_rule(last.rule());
        board.set_edges(last.edges());
        // Where frames are missing, the last may be among them.
        let is_last_known = steps == Mark::NotDue || steps != Mark::Unknown && last_frame.is_some();

        let (mark, finding) = match self.file_with(&board) {
            // A program that always saves the board it was given would do the same.
            Ok(_) if steps == Mark::Unknown && self.steps_shown() == 0 && last_frame.is_some() => {
                (Mark::Unknown, Doubt::Question.into())
            }
            Ok(file) => return self.right_save(file, board),
            // It was over before it could be told to save.
            Err(Finding::NotJudged(Doubt::EndedEarly)) if self.is_over() => {
                return Save::default();
            }
            Err(doubt @ Finding::NotJudged(_)) => (Mark::Unknown, doubt),
            Err(fault) if is_last_known => (Mark::Wrong, fault),
            Err(fault @ Finding::Wrong(Fault::NoSave(_))) if self.reading.is_some() => {
                (Mark::Wrong, fault)
            }
            // However the keys were taken, they would have led to some generation.
            // It may be the steps that are wrong, though.
            Err(fault) if fault.difference().is_some_and(Difference::is_no_generation) => {
                (Mark::Unknown, fault)
            }
            Err(_) => (Mark::Unknown, Doubt::Question.into()),
        };
        Save {
            mark,
            finding: Some(finding),
            resumable: None,
        }
    }

    fn right_save(&self, file: &File, board: Board) -> Save {
        let given = std::slice::from_ref(&self.start.file);
        let resumable = Start {
            board,
            file: file.clone(),
            other_files: [given, &self.run.files].concat(),
        };
        Save {
            mark: Mark::Right,
            finding: None,
            resumable: Some(resumable),
        }
    }

    /// The file that holds the board. A program may write others too, so the closest counts.
    fn file_with(&self, board: &Board) -> Result<&File, Finding> {
        let run = self.run;
        let judged = run
            .files
            .iter()
            .map(|file| self.judge(file, board).map(|()| file));
        let closest = judged.min_by_key(|judged| match judged {
            Ok(_) => 0,
            Err(Finding::Wrong(Fault::Save(..))) => 1,
            Err(Finding::Wrong(_)) => 2,
            Err(Finding::NotJudged(_)) => 3,
        });
        match (closest, Unsaved::of(run)) {
            (Some(Ok(file)), _) => Ok(file),
            (_, Some(unsaved)) => Err(Fault::NoSave(unsaved).into()),
            _ if run.progress() < Progress::Quit => Err(Doubt::EndedEarly.into()),
            (Some(Err(finding)), _) if run.has_exited() => Err(finding),
            _ => Err(Doubt::Question.into()),
        }
    }

    /// A save has the form of the file that the program was given.
    fn judge(&self, file: &File, board: &Board) -> Result<(), Finding> {
        let Some(mismatch) = Mismatch::new(board, &file.bytes) else {
            return Ok(());
        };
        let name = file.path.file_name().unwrap_or_default().to_owned();
        let found = as_file(&file.bytes, board);
        let differs = |found| Difference::between(&self.start.board, board, found);
        if let Some(difference) = found.as_ref().and_then(differs) {
            return Err(Fault::Save(name, difference).into());
        }
        let needs_board_file = Mismatch::new(&self.start.board, &self.start.file.bytes).is_none();
        // If a question may have had the wrong answer, this file may be only a log.
        let is_the_save = found.is_some()
            || self.run.progress() == Progress::Quit
            || self.run.progress() == Progress::Answers && name == SAVE_NAME;
        match found {
            Some(_) if !needs_board_file => Ok(()),
            _ if !is_the_save => Err(Doubt::Question.into()),
            _ if needs_board_file => Err(Fault::SaveForm(name, mismatch).into()),
            _ => Err(Doubt::Save.into()),
        }
    }
}
