//! English for what comes of opening a text.

use core::fmt::{Display, Formatter, Result};

use crate::console::Language;
use crate::formats::read::{Expected, Fault};
use crate::game::Size;
use crate::open::foreign::Foreign;
use crate::open::hints::{Choice, Order};
use crate::open::outcome::{Cause, OpenError, Said};

const LANGUAGE: Language = Language::English;

pub fn refusal(f: &mut Formatter<'_>, error: &OpenError) -> Result {
    cause(f, &error.cause)?;
    match error.quoted() {
        Some(lines) => write!(f, "; the file opens without {lines}"),
        None => Ok(()),
    }
}

fn cause(f: &mut Formatter<'_>, cause: &Cause) -> Result {
    match cause {
        Cause::Fault(it @ Fault::Expected(Expected::SameSeparator, _)) => {
            LANGUAGE.bare_fault(it).fmt(f)?;
            f.write_str("; write a number such as 1,0 as 1")
        }
        Cause::Fault(it) => LANGUAGE.bare_fault(it).fmt(f),
        Cause::Foreign(kind) => f.write_str(foreign(*kind)),
        Cause::UnknownLayout => f.write_str(
            "the layout of this file is not known; a board file has its rows and columns and then \
             its cells, as in the three lines '2 3', '0 1 0' and '1 1 1'",
        ),
        Cause::ThirdSymbol(one, other, third) => write!(
            f,
            "expected {one:?} or {other:?}, found {third:?}; a picture has two symbols, \
             so remove any words, numbers or lines among its cells"
        ),
        Cause::WhichIsAlive => f.write_str("cannot tell which symbol is alive in this picture"),
        Cause::NoSuchSymbol(symbol) => write!(
            f,
            "expected {symbol:?} in the picture, found only other symbols"
        ),
        Cause::CellWidth => {
            f.write_str("cannot tell whether a cell is one character wide, or wider with its gap")
        }
        Cause::RowOrBar => f.write_str("cannot tell whether this line is a row or a decoration"),
        Cause::RowInText => f.write_str(
            "this text has a row of cells beside it; remove the text, \
             or put it on a line of its own",
        ),
        Cause::BlankLine => f.write_str(
            "cannot tell whether this empty line is a dead row or parts two boards; \
             write out its cells, or put each board in a file of its own",
        ),
        Cause::TextAmongRows => f.write_str(
            "text among the rows may part several boards; remove it, \
             or put each board in a file of its own",
        ),
        Cause::OtherSize(size, rows, cols) => {
            write!(
                f,
                "expected {size} cells (rows x columns), found {rows}x{cols}"
            )?;
            if *rows <= size.rows() && *cols <= size.cols() {
                f.write_str("; write out every row, with its dead cells")?;
            }
            Ok(())
        }
        Cause::MayBeGenerations(size, square) => write!(
            f,
            "expected {size} cells (rows x columns), found {square}; \
             the second number may be a count of generations, which is not read"
        ),
        Cause::Separators => f.write_str(
            "expected one symbol in each cell and one kind of separator; \
             write a number such as 1,0 as 1",
        ),
        Cause::RowsOrCells => f.write_str("cannot tell whether these pairs are rows or live cells"),
        Cause::SizeOrCell => {
            f.write_str("cannot tell whether the first pair is the size or a live cell")
        }
        Cause::NotPair => f.write_str("expected a live cell, as two whole numbers"),
        Cause::OtherCount(count, found) => write!(
            f,
            "this line gives the count of live cells as {count}, but the list has {found}"
        ),
        Cause::OffBoard(size) => write!(
            f,
            "expected a cell on the list's board of {size} (rows x columns), counted from 0"
        ),
        Cause::Brackets => f.write_str(
            "expected one closed list of rows or live cells, each in brackets; \
             remove all that is around the list, or write each row on a line with no brackets",
        ),
        Cause::NumberOutside => f.write_str(
            "a number outside the rows or cells may be a setting, which is not read; \
             keep only the list, with brackets around each row or live cell",
        ),
    }
}

fn foreign(kind: Foreign) -> &'static str {
    match kind {
        Foreign::Gzip => "this seems to be compressed with gzip; unpack it first",
        Foreign::Zip => {
            "this seems to be a zip archive or an office document; unpack it, \
             or save it as CSV or plain text"
        }
        Foreign::Image => "this seems to be an image; open the board file or RLE that it shows",
        Foreign::Binary => {
            "this seems not to be UTF-8 text; save it as CSV or plain text, in UTF-8"
        }
        Foreign::Macrocell => {
            "this seems to be a macrocell file; open it in Golly and save it as RLE"
        }
        Foreign::MCell => "this seems to be an MCell file; open it in Golly and save it as RLE",
    }
}

pub fn remark(f: &mut Formatter<'_>, said: &Said) -> Result {
    match said {
        Said::Read(it) => LANGUAGE.note(*it).fmt(f),
        Said::NoSize(_) => write!(
            f,
            "the file gives no size, so the picture is on a board of {}",
            Size::MAX
        ),
        Said::WidthFirst(size) => write!(
            f,
            "the size has the width first; read as {size} (rows x columns)"
        ),
        Said::RowFirst => {
            f.write_str("read as a list of live cells in the order row,col, counted from 0")
        }
        Said::LeftOut(line) => write!(f, "line {line} is not read as cells"),
        Said::CommentAmongRows(line) => write!(
            f,
            "read the rows above and below line {line} as one board; if they are two, \
             put each in a file of its own"
        ),
        Said::SecondPattern(line) => write!(
            f,
            "left out another pattern, from line {line}; to open it, put it in a file of its own"
        ),
        Said::RuleInText(line, _) => {
            write!(f, "line {line} is only text, so its rule is not applied")
        }
        Said::RuleReplaced(it) => {
            f.write_str("the rule that you gave replaces the file's ")?;
            LANGUAGE.bare_fault(it).fmt(f)
        }
    }
}

pub fn choice(f: &mut Formatter<'_>, choice: Choice) -> Result {
    match choice {
        Choice::Alive(symbol) => write!(f, "{symbol:?} is alive"),
        Choice::AsDrawn(_) => f.write_str("each character is a cell"),
        Choice::Cells(Order::RowFirst) => {
            f.write_str("each pair is a live cell, with the row first")
        }
        Choice::Cells(Order::ColumnFirst) => {
            f.write_str("each pair is a live cell, with the column first")
        }
        Choice::SizeLine(size) => write!(f, "it is one board of {size}"),
        Choice::Count(_) => f.write_str("the first pair is the size"),
        Choice::NoBars => f.write_str("the line is a decoration"),
        Choice::Fit(size) => write!(f, "the picture is the whole board, of {size}"),
        Choice::Rule(rule) => write!(f, "the cells should follow {rule}"),
        Choice::Skip(1) => f.write_str("the first line is only settings"),
        Choice::Skip(count) => write!(f, "the first {count} lines are only settings"),
    }
}
