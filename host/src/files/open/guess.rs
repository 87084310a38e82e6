//! Tries each way to read a file that the core has refused.

use life_nostd::{Board, Note, ReadError, Rule, Size, SyntaxError};

use super::{Assumed, Cause, Doubt, Refusal, Seems, Spacing};
use super::{doubt, encoding, fence, frame, list, ones, picture, repair, rule, seems};

/// No board needs more than these, even with a line for each cell. A larger file gets no guess.
const MAX_BYTES: usize = 1 << 20;
const MAX_LINES: usize = 30_000;

/// A board, and the notes on how it was read.
type Reading = (Board, Vec<Assumed>);

/// Cells found in a layout that the core does not read.
pub struct Drawing {
    pub rows: Vec<Vec<bool>>,
    /// The columns of the board. Without them, the cells are a pattern.
    pub cols: Option<usize>,
    pub assumed: Vec<Assumed>,
    pub spacing: Option<Spacing>,
}

#[derive(Clone, Copy)]
pub struct Opener {
    pub size: Option<Size>,
    pub rule: Option<Rule>,
}

impl Opener {
    pub fn open(self, bytes: &[u8]) -> Result<Reading, Refusal> {
        let count = |end: u8| bytes.iter().filter(|&&byte| byte == end).count();
        let is_small = bytes.len() <= MAX_BYTES && count(b'\n').max(count(b'\r')) <= MAX_LINES;
        let error = match self.core(bytes) {
            Ok(found) if is_small => return self.confirm(&encoding::lines(bytes), found),
            Ok(found) => return Ok(noted(found)),
            Err(error) => error,
        };
        if let Some(seems) = seems::other_format(bytes) {
            return Err(seems.into());
        }
        if !is_small {
            return Err(error.into());
        }
        let lines = encoding::lines(bytes);
        let blocks = fence::blocks(&lines)?;
        if blocks.is_empty() {
            return self.guess(lines, error);
        }

        // A page may have other blocks too, such as a command to run.
        let (mut readings, mut first_refusal) = (Vec::new(), None);
        for (line, block) in blocks {
            let reading = match self.core(&joined(&block)) {
                Ok(found) => self.confirm(&block, found),
                Err(error) => self.guess(block, error),
            };
            match reading {
                Ok(reading) => readings.push(with(vec![Assumed::Fence { line }], reading)),
                Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
            }
        }
        match (readings.pop(), first_refusal) {
            (Some(reading), _) if readings.is_empty() => Ok(reading),
            (None, Some(refusal)) => Err(refusal),
            _ => Err(Seems::SeveralBoards.into()),
        }
    }

    /// The core has read these lines. That stands unless they have another meaning.
    fn confirm(self, lines: &[String], found: (Board, Option<Note>)) -> Result<Reading, Refusal> {
        doubt::check(lines, found.1)?;
        if doubt::hides_cells(lines, &found.0)
            && let Some(drawing) = picture::read(lines)?
        {
            return Ok(self.draw(drawing)?);
        }
        Ok(noted(found))
    }

    /// `error` is the core's answer to these lines. It stands unless a guess works.
    fn guess(self, lines: Vec<String>, error: SyntaxError) -> Result<Reading, Refusal> {
        let mut mended = lines.clone();
        let mut assumed = repair::pattern(&mut mended);
        let indents = repair::drop_indents(&mut mended);
        if mended != lines
            && let Ok(reading) = self.read(&mended)
        {
            return Ok(with(assumed, with(indents, reading)));
        }

        let replaced = rule::replace_unsupported(&mut mended);
        if !replaced.is_empty() {
            assumed.extend(replaced);
            return match (self.rule, self.read(&mended)) {
                (Some(_), reading) => Ok(with(assumed, reading?)),
                (None, Ok(_)) => Err(Refusal {
                    seems: Some(Seems::OtherRule),
                    ..error.into()
                }),
                (None, Err(_)) => Err(error.into()),
            };
        }

        if let Some(drawing) = ones::solid(&lines) {
            return Ok(self.draw(drawing)?);
        }

        let mut mended = lines.clone();
        let mut assumed = Vec::from_iter(repair::join_size(&mut mended));
        let mut layouts = [frame::read, list::read, picture::read].into_iter();
        let broken_layout = match layouts.find_map(|layout| layout(&mended).transpose()) {
            Some(Ok(drawing)) => return Ok(with(assumed, self.draw(drawing)?)),
            // To leave out a line of such a picture would be to pick one of its meanings.
            Some(Err(refusal)) if matches!(refusal.cause, Some(Cause::WhichIsAlive(..))) => {
                return Err(refusal);
            }
            Some(Err(refusal)) => Some(refusal),
            None => None,
        };
        for mend in repair::OF_BOARDS {
            assumed.extend(mend(&mut mended));
            if let Some(drawing) = ones::solid(&mended) {
                return Ok(with(assumed, self.draw(drawing)?));
            }
            // A line such as `5 0` is too little to prove that the rest was only text.
            let has_cells = |(board, _): &Reading| board.size().contains(0, 0);
            if !assumed.is_empty() && Self::PLAIN.read(&mended).is_ok_and(|own| has_cells(&own)) {
                return Ok(with(
                    assumed,
                    self.confirm(&mended, self.core(&joined(&mended))?)?,
                ));
            }
        }
        let seems = seems::other_layout(&lines, error.line() as usize);
        let is_title = seems.is_none() && seems::may_be_title(&lines, error.line() as usize);
        Err(broken_layout.unwrap_or(Refusal {
            seems,
            doubt: is_title.then_some(Doubt::Title),
            ..error.into()
        }))
    }

    /// Overrides nothing.
    pub const PLAIN: Self = Self {
        size: None,
        rule: None,
    };

    /// Gives the lines to the core.
    pub fn read(self, lines: &[String]) -> Result<Reading, SyntaxError> {
        self.core(&joined(lines)).map(noted)
    }

    pub fn core(self, bytes: &[u8]) -> Result<(Board, Option<Note>), SyntaxError> {
        let mut board = Board::new(Size::ZERO);
        let note = life_nostd::read(bytes, &mut board, self.size).map_err(|error| match error {
            ReadError::Syntax(error) => error,
            ReadError::Port(never) => match never {},
        })?;
        Ok((board, note))
    }

    /// Goes by way of a board file or plaintext, so the core alone decides where cells go.
    fn draw(
        self,
        Drawing {
            rows,
            cols,
            assumed,
            spacing,
        }: Drawing,
    ) -> Result<Reading, Cause> {
        let symbols = if cols.is_some() {
            ['0', '1']
        } else {
            ['.', 'O']
        };
        let mut lines = Vec::from_iter(cols.map(|cols| format!("{} {cols}", rows.len())));
        for mut row in rows {
            // Past 100, the size line is refused whatever the rows hold.
            row.resize(row.len().max(cols.unwrap_or(0).min(100)), false);
            lines.push(
                row.iter()
                    .map(|&alive| symbols[usize::from(alive)])
                    .collect(),
            );
        }
        let reading = self.read(&lines).map_err(Cause::Core)?;
        Ok(with(assumed, with(spacing, reading)))
    }
}

fn joined(lines: &[String]) -> Vec<u8> {
    (lines.join("\n") + "\n").into_bytes()
}

fn noted((board, note): (Board, Option<Note>)) -> Reading {
    with(note.map(Assumed::Core), (board, Vec::new()))
}

fn with(notes: impl IntoIterator<Item: Into<Assumed>>, (board, more): Reading) -> Reading {
    let notes = notes.into_iter().map(Into::into);
    (board, notes.chain(more).collect())
}
