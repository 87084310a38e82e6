//! What a user can say about a text, to settle what it leaves open.

use crate::game::{Rule, Size};

/// Each of these beats what the text says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// The size of the board that the cells go on.
    pub room: Option<Room>,
    /// The rule, which may replace one that is not supported.
    pub rule: Option<Rule>,
    /// The text is a picture, each character is a cell, and this one is alive.
    pub alive: Option<char>,
    /// The text is a list, and each pair is a live cell.
    pub order: Option<Order>,
    /// How many of the text's first lines to leave out. Places still count them.
    pub skip: usize,
    pub(super) size_line: Option<Size>,
    pub(super) starts_with_size: bool,
    pub(super) has_no_bars: bool,
}

/// The size of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    /// This size.
    Exactly(Size),
    /// Just as large as the picture or the pattern.
    Fit,
}

/// Which of a pair's numbers comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// `row,col`
    RowFirst,
    /// `x,y`
    ColumnFirst,
}

/// One way to read a text. Give it to [`Hints::with`], and open the text again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// This symbol is alive.
    Alive(char),
    /// Each character is a cell, and this one is alive.
    AsDrawn(char),
    /// Each pair is a live cell.
    Cells(Order),
    /// The rows make a board of this size, as if a line above them said so.
    SizeLine(Size),
    /// The first pair is the size, as if this count of cells stood below it.
    Count(usize),
    /// A line of one symbol at the top or the bottom is a decoration.
    NoBars,
    /// The picture, of this size, is the whole board.
    Fit(Size),
    /// The cells follow this rule.
    Rule(Rule),
    /// This many first lines are settings of another program, and are left out.
    Skip(usize),
}

impl Hints {
    /// These hints, and that choice.
    #[must_use]
    pub fn with(mut self, choice: Choice) -> Self {
        match choice {
            Choice::Alive(symbol) | Choice::AsDrawn(symbol) => self.alive = Some(symbol),
            Choice::Cells(order) => self.order = Some(order),
            Choice::SizeLine(size) => self.size_line = Some(size),
            Choice::Count(_) => self.starts_with_size = true,
            Choice::NoBars => self.has_no_bars = true,
            Choice::Fit(_) => self.room = Some(Room::Fit),
            Choice::Rule(rule) => self.rule = Some(rule),
            Choice::Skip(lines) => self.skip = lines,
        }
        self
    }
}
