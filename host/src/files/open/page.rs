//! What every layout is given: the lines, and what the user has said about them.

use life_nostd::{Rule, Size};

use super::lines::{Kind, Line};
use super::outcome::{Note, Order, Refusal, UNLIKE};

#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub lines: &'a [Line<'a>],
    pub options: Options,
}

/// Each beats what the file says.
#[derive(Clone, Copy, Default)]
pub struct Options {
    pub size: Option<Room>,
    pub rule: Option<Rule>,
    /// The file is a picture in two symbols, of which this one is alive.
    pub alive: Option<char>,
    /// The file is a list of live cells, in this order.
    pub coordinates: Option<Order>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    Exactly(Size),
    /// Just as large as the picture or the pattern.
    Fit,
}

impl<'a> Page<'a> {
    pub fn line(self, number: usize) -> &'a Line<'a> {
        &self.lines[number - self.lines[0].number]
    }

    pub fn below(self, number: usize) -> Self {
        let lines = &self.lines[self.lines.partition_point(|line| line.number <= number)..];
        Self { lines, ..self }
    }

    pub fn drawn(self) -> Vec<&'a Line<'a>> {
        self.lines.iter().filter(|line| line.is_drawn()).collect()
    }

    /// The lines that are neither blank nor among the `game`'s.
    pub fn others(self, game: &[usize]) -> impl Iterator<Item = &'a Line<'a>> {
        let said = self.lines.iter().filter(|line| line.kind != Kind::Blank);
        said.filter(|line| game.binary_search(&line.number).is_err())
    }

    /// Accounts for all but the `game` as text, with a note. A line that could be cells is not text.
    pub fn leave_out(self, game: &[usize]) -> Result<Option<Note>, Refusal> {
        if self.others(game).any(Line::could_be_cells) {
            return Err(UNLIKE);
        }
        let text = self.others(game).filter(|line| line.kind != Kind::Comment);
        let text = Vec::from_iter(text.map(|line| line.number));
        Ok((!text.is_empty()).then_some(Note::LeftOut(text)))
    }

    /// With no size to go by, the rows above and below a comment may be two boards.
    pub fn text_among(self, rows: &[usize]) -> Option<Note> {
        let span = *rows.first()?..*rows.last()?;
        let text = self.others(rows).find(|line| span.contains(&line.number))?;
        Some(Note::TextAmongRows(text.number))
    }
}
