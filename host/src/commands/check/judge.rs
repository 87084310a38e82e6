//! Finds the first fault in what a program printed.

use life_nostd::{Board, Layout};

use super::difference::Difference;
use super::drawing::Style;
use super::frames::{self, End, Reading};
use super::screen::Screen;
use super::witness::{Doubt, Fault, Finding, Misshapen};
use crate::analysis::mistake::look_alike;
use crate::files::open;

/// A program's output, and the game that it should show.
pub struct Output<'a> {
    bytes: &'a [u8],
    screen: Screen,
    start: &'a Board,
    last: Option<&'a Board>,
    pub reading: Option<Reading>,
}

impl<'a> Output<'a> {
    pub fn new(
        bytes: &'a [u8],
        start: &'a Board,
        last: Option<&'a Board>,
        style: Option<Style>,
    ) -> Self {
        let screen = Screen::of(bytes);
        let reading = frames::read(&screen, start, last, style);
        Self {
            bytes,
            screen,
            start,
            last,
            reading,
        }
    }

    /// The frames must show a step, and reach the last board.
    pub fn steps(&self) -> Result<(), Finding> {
        let Some(reading) = &self.reading else {
            return Err(match self.start.population() {
                0 => Doubt::NoLiveCell.into(),
                _ => Doubt::NoBoard(self.screen.excerpt_from(0)).into(),
            });
        };
        let shown = &reading.shown;
        match &reading.end {
            End::Unread(line) => return Err(Doubt::Unread(self.screen.excerpt_from(*line)).into()),
            End::Wrong { frame, .. } => return self.frame(frame, reading),
            End::Stalled => {
                let mut frame = shown.clone();
                frame.set_generation(shown.generation().saturating_add(1));
                return self.frame(&frame, reading);
            }
            End::Whole => {}
        }
        let has_step = shown.generation() > self.start.generation();
        match self.last {
            Some(last) if shown.generation() >= last.generation() => Ok(()),
            // It may show only its last board.
            Some(last) if reading.count == 1 && look_alike(shown, last) => Ok(()),
            _ if !has_step => {
                Err(Doubt::NoStep(self.screen.excerpt_from(reading.next_line)).into())
            }
            Some(last) if !reading.has_come_round() => {
                Err(Doubt::FrameCount(shown.generation(), last.generation()).into())
            }
            _ => Ok(()),
        }
    }

    fn frame(&self, frame: &Board, reading: &Reading) -> Result<(), Finding> {
        let Some(difference) = Difference::in_game(self.start, frame) else {
            return Ok(());
        };
        let may_be_the_end = self.last.is_none() && reading.frames.len() == 2;
        Err(match difference.other_generation() {
            Some(other) if may_be_the_end && other > frame.generation() => {
                Doubt::Jump(other).into()
            }
            _ => Fault::Frame(difference).into(),
        })
    }

    /// Like [`Self::steps`], but the output may be just the last board.
    /// A wrong one gives nothing to learn a drawing from, but it may open as a file.
    pub fn steps_or_file(&self) -> Result<(), Finding> {
        let judged = self.steps();
        let has_frames = self.reading.as_ref().is_some_and(|it| it.count != 1);
        if let Err(Finding::NotJudged(doubt)) = &judged
            && !has_frames
            && !matches!(doubt, Doubt::Unread(_))
            && let Some(last) = self.last
            && let Some(found) = as_file(self.bytes, last)
        {
            let difference = Difference::in_game(self.start, &found);
            return difference.map_or(Ok(()), |cells| Err(Fault::Frame(cells).into()));
        }
        judged
    }

    /// Each frame must have the board's size.
    pub fn shape(&self) -> Result<(), Finding> {
        let Some(oddity) = self.reading.as_ref().and_then(|it| it.oddity.as_ref()) else {
            return Ok(());
        };
        // With its top and its bottom.
        let lines = oddity.lines.start.saturating_sub(1)..oddity.lines.end + 1;
        let printed = || self.screen.excerpt(lines.clone());
        let misshapen =
            |size| Misshapen::new(oddity.generation, size, self.start.size(), printed());
        Err(match oddity.size.and_then(misshapen) {
            Some(misshapen) => Fault::Shape(misshapen).into(),
            None => Doubt::Margin(printed()).into(),
        })
    }
}

/// The board in a file that should hold `due`, with that one's number, if it opens beyond doubt.
pub fn as_file(bytes: &[u8], due: &Board) -> Option<Board> {
    let opened = open::whole(bytes, Default::default()).ok()?;
    let mut found = opened.board;
    found.set_generation(due.generation());
    // A picture may lack its dead rows. In one symbol, it does not show which that is.
    let is_picture = matches!(opened.layout, Layout::Picture | Layout::Plaintext);
    let size = due.size();
    let is_whole = found.size() == size && found.population() < size.rows() * size.cols();
    (!is_picture || is_whole || look_alike(&found, due)).then_some(found)
}
