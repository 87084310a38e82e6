//! What comes of opening a text. `words` has its wording.

use core::fmt::{self, Display, Write};
use core::ops::Range;

use super::foreign::Foreign;
use super::hints::{Choice, Order};
use super::text::lines;
use crate::formats::read::{Fault, Note, Place};
use crate::game::{Rule, Size};

/// What a text was, besides its game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Opened {
    /// How the cells were written.
    pub layout: Layout,
    /// The bytes of the text that hold the cells and their size. The rest is titles and
    /// comments, but above RLE a `#CXRLE` or `#r` line is a setting.
    pub body: Range<usize>,
    /// Whether there may be comments inside the body, too.
    pub has_text_inside: bool,
    pub(super) remarks: Remarks,
}

impl Opened {
    /// What the user should know.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}

/// How a text writes its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Rows of `0` and `1`, as a chip reads them.
    BoardFile,
    /// Run-length encoding.
    Rle,
    /// Rows of `.` and `O`.
    Plaintext,
    /// Life 1.05 or 1.06.
    Life,
    /// Any other rows in two symbols.
    Picture,
    /// A list of live cells.
    List,
}

/// Something that the user should know about a text that was opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark(pub(super) Said);

/// No text can get more.
type Remarks = heapless::Vec<Remark, 5>;

/// The numbers are lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Said {
    Read(Note),
    /// A picture of this size went on the largest board.
    NoSize(Size),
    WidthFirst(Size),
    RowFirst,
    LeftOut(u32),
    CommentAmongRows(u32),
    SecondPattern(u32),
    RuleInText(u32, Rule),
    RuleReplaced(Fault),
}

impl Remark {
    /// The other way to read the text, if there is one.
    pub fn choice(&self) -> Option<Choice> {
        match self.0 {
            Said::NoSize(size) => Some(Choice::Fit(size)),
            Said::RowFirst => Some(Choice::Cells(Order::ColumnFirst)),
            Said::RuleInText(_, rule) => Some(Choice::Rule(rule)),
            _ => None,
        }
    }
}

/// Why a text did not open, where, and what would settle it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenError {
    pub(super) place: Option<Place>,
    pub(super) cause: Cause,
    pub(super) choices: heapless::Vec<Choice, 4, u8>,
    /// The start of each line that [`Choice::Skip`] would leave out, with an LF after it.
    pub(super) quote: heapless::String<QUOTE, u8>,
}

/// How many bytes of a line are quoted.
const QUOTED: usize = 24;
const QUOTE: usize = MOST_SKIPPED * (QUOTED + "...\n".len());

/// How many lines a refusal may offer to skip.
pub const MOST_SKIPPED: usize = 3;

impl OpenError {
    pub(super) fn new(place: Option<Place>, cause: Cause) -> Self {
        Self {
            place,
            cause,
            choices: heapless::Vec::new(),
            quote: heapless::String::new(),
        }
    }

    /// The line and the character in it, counted from 1, unless the whole text is at fault.
    pub fn place(&self) -> Option<(u32, u32)> {
        self.place.map(|place| (place.line, place.column))
    }

    /// The ways in which the text could be read.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    pub(super) fn offering(mut self, choices: impl IntoIterator<Item = Choice>) -> Self {
        self.choices = choices.into_iter().take(self.choices.capacity()).collect();
        self
    }

    /// The lines that [`Choice::Skip`] would leave out, in quotes and with no control code.
    pub(super) fn quoted(&self) -> Option<impl Display> {
        let list = fmt::from_fn(|f| {
            for (index, line) in self.quote.lines().enumerate() {
                let comma = if index == 0 { "" } else { ", " };
                write!(f, "{comma}{line:?}")?;
            }
            Ok(())
        });
        (!self.quote.is_empty()).then_some(list)
    }

    /// No reader offers more than three choices, so there is room for this one.
    pub(super) fn offer_to_skip(&mut self, count: usize, skipped: &str) {
        let _ = self.choices.push(Choice::Skip(count));
        for line in lines(skipped)
            .map(str::trim)
            .filter(|line| !line.is_empty())
        {
            let start = &line[..line.floor_char_boundary(QUOTED)];
            let more = if start == line { "" } else { "..." };
            let _ = writeln!(self.quote, "{start}{more}");
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Fault(Fault),
    Foreign(Foreign),
    UnknownLayout,
    /// A picture's two symbols, and one more.
    ThirdSymbol(char, char, char),
    WhichIsAlive,
    NoSuchSymbol(char),
    CellWidth,
    RowOrBar,
    RowInText,
    BlankLine,
    TextAmongRows,
    /// The size that was given, and the rows and columns that there are.
    OtherSize(Size, usize, usize),
    /// The size that was given, and the square that there is.
    MayBeGenerations(Size, Size),
    Separators,
    RowsOrCells,
    SizeOrCell,
    NotPair,
    /// How many cells a list says that it has, and how many there are.
    OtherCount(usize, usize),
    OffBoard(Size),
    Brackets,
    NumberOutside,
}

impl Cause {
    pub(super) fn too_large(rows: i64, cols: i64) -> Self {
        Self::Fault(Fault::DoesNotFit(
            rows.unsigned_abs(),
            cols.unsigned_abs(),
            Size::MAX,
        ))
    }
}

/// What a reader found.
pub(super) struct Reading<'a> {
    pub layout: Layout,
    pub body: &'a str,
    /// The size of the rows, if they have one that a board can have.
    pub extent: Option<Size>,
    /// Whether a size or a header shows that no cells are outside the body.
    pub is_counted: bool,
    pub has_text_inside: bool,
    pub(super) remarks: Remarks,
}

impl<'a> Reading<'a> {
    pub fn new(layout: Layout, body: &'a str) -> Self {
        Self {
            layout,
            body,
            extent: None,
            is_counted: false,
            has_text_inside: false,
            remarks: Remarks::new(),
        }
    }

    pub fn remark(&mut self, said: impl Into<Option<Said>>) {
        if let Some(said) = said.into() {
            let _ = self.remarks.push(Remark(said));
        }
    }
}
