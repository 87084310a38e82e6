//! English.

use core::fmt::{Formatter, Result};

#[cfg(feature = "flash")]
use embedded_storage::nor_flash::NorFlashErrorKind;

use super::wording::{Wording, first, rows_and_columns, worded};
use crate::console::reply::{Explanation, Mistake, Notice, Reply};
use crate::console::word::{Verb, Word};
use crate::formats::decimal::decimal;
use crate::formats::patterns::Kind;
use crate::formats::read::{Counted, Expected, Fault, Unsupported, hex, printable};
use crate::formats::{Loss, Note, RuleError, SizeError};
use crate::game::{Law, Rule, max_side};
#[cfg(feature = "flash")]
use crate::storage::flash::{HAS_LOWER_LIMIT, SaveError, Written};

pub const WORDING: Wording = Wording {
    reply,
    explanation,
    about,
    fault,
    note,
    loss,
    rule_error,
    size_error,
};

/// In lower case, with spaces between them. Hints suggest the first.
pub fn spellings(word: Word) -> &'static str {
    match word {
        Word::Verb(Verb::Step) => "s y yes",
        Word::Verb(Verb::Save) => "n no",
        Word::Verb(Verb::New) => "new",
        Word::Verb(Verb::Flip) => "flip",
        Word::Verb(Verb::Random) => "random",
        Word::Verb(Verb::Rule) => "rule",
        Word::Verb(Verb::Edges) => "edges",
        Word::Verb(Verb::Pattern) => "pattern",
        Word::Verb(Verb::Load) => "load",
        Word::Verb(Verb::Open) => "open",
        Word::Verb(Verb::Export) => "export dump",
        Word::Verb(Verb::Explain) => "explain",
        Word::Verb(Verb::Watch) => "watch",
        Word::Verb(Verb::Memory) => "mem",
        Word::Verb(Verb::Help) => "help ?",
        Word::Verb(Verb::Quit) => "quit q exit",
        Word::NearMiss(Verb::Step) => "next step run go ss",
        Word::NearMiss(Verb::Save) => "save nn",
        Word::NearMiss(Verb::New) => "clear size nwe",
        Word::NearMiss(Verb::Flip) => "set toggle",
        Word::NearMiss(Verb::Help) => "h",
        Word::NearMiss(_) => "",
        Word::Dead => "dead",
        Word::Wrap => "wrap",
        Word::End => "end",
    }
}

fn help(verb: Verb) -> &'static str {
    match verb {
        Verb::Step => "s [N]                  the next generation, or N of them (also sim, y, yes)",
        Verb::Save => "n                      save (also no, nao)",
        Verb::New => "new ROWSxCOLS          an empty board",
        Verb::Flip => "flip ROW COL           toggle a cell, counted from 1",
        Verb::Random => "random PERCENT [SEED]  fill the board at random",
        Verb::Rule => "rule B36/S23           change the rule",
        Verb::Edges => "edges dead|wrap        change the edges",
        Verb::Pattern => "pattern [NAME]         load a built-in pattern, or list them",
        Verb::Load => "load                   read a pasted board or pattern file",
        Verb::Open => "open FILE              play another file",
        Verb::Export => "export [rle]           print the board file, or the game as RLE",
        Verb::Explain => "explain [ROW COL]      show the rule that decides each cell, or one",
        Verb::Watch => "watch [ROWSxCOLS]      animate until a key is pressed",
        Verb::Memory => "mem                    report RAM use",
        Verb::Help => "help                   this list (also ?)",
        Verb::Quit => "quit                   leave without saving (also q, exit)",
    }
}

fn mistake(f: &mut Formatter<'_>, mistake: Mistake) -> Result {
    let verb = match mistake {
        Mistake::Unknown(None) => return f.write_str("Unknown command."),
        Mistake::Unknown(Some(verb)) => {
            return write!(f, "Unknown command. Did you mean this?\n{}", help(verb));
        }
        Mistake::Rule(error) => {
            return write!(f, "error: {}; try: rule B36/S23", worded(rule_error, error));
        }
        Mistake::Arguments(verb) => verb,
    };
    let wanted = match verb {
        Verb::Step => "a number of generations, as in: s 100",
        Verb::New => concat!(
            "ROWSxCOLS, each from 0 to ",
            max_side!(),
            ", as in: new 20x40"
        ),
        Verb::Flip => "a row and a column, as in: flip 3 2",
        Verb::Random => "a whole PERCENT up to 100 and perhaps a SEED, as in: random 30 7",
        Verb::Rule => "a rule, as in: rule B36/S23",
        Verb::Edges => "edges dead, or edges wrap",
        Verb::Pattern => return f.write_str("error: no such pattern; 'pattern' alone lists them"),
        Verb::Open => "a FILE, as in: open glider.txt",
        Verb::Export => "export, or export rle",
        Verb::Explain => "a row and a column, as in: explain 3 2",
        Verb::Watch => "the window's ROWSxCOLS, as in: watch 40x100",
        Verb::Save | Verb::Load | Verb::Memory | Verb::Help | Verb::Quit => {
            let word = first(spellings(Word::Verb(verb)));
            return write!(f, "error: expected {word} with nothing after it");
        }
    };
    write!(f, "error: expected {wanted}")
}

fn reply(f: &mut Formatter<'_>, reply: Reply<'_>) -> Result {
    match reply {
        Reply::Prompt { save_quits } => {
            let quit = if save_quits { " and quit" } else { "" };
            write!(
                f,
                "Type s for the next generation, n to save{quit}, or help."
            )
        }
        Reply::Status {
            generation,
            population,
            still,
        } => {
            let remark = match population {
                0 if generation == 0 => "",
                0 => ": died out",
                _ if still => ": still life",
                _ => "",
            };
            let generation = decimal(generation);
            let population = decimal(population);
            write!(
                f,
                "Generation {generation}, population {population}{remark}"
            )
        }
        Reply::Settings(rule, edges) => write!(f, "Rule {rule}, edges {edges}"),
        Reply::Seed(seed) => write!(f, "seed: {}", decimal(seed)),
        Reply::Stopped => f.write_str("Stopped."),
        Reply::Dropped => f.write_str("What you typed ahead was dropped."),
        Reply::Watching(generation, part) => {
            write!(f, "Generation {}. Any key stops.", decimal(generation))?;
            match part.map(rows_and_columns) {
                Some([top, bottom, left, right]) => {
                    write!(f, " Rows {top}-{bottom}, columns {left}-{right}.")
                }
                None => Ok(()),
            }
        }
        Reply::Memory(Some(memory)) => {
            let [statics, peak, size] =
                [memory.statics, memory.stack_peak, memory.stack_size].map(decimal);
            write!(
                f,
                "static RAM: {statics} bytes\nstack peak: {peak} of {size} bytes"
            )
        }
        Reply::Memory(None) => f.write_str("This machine does not measure its memory."),
        Reply::Help(verb) => f.write_str(help(verb)),
        Reply::HelpWithCtrlC => {
            f.write_str("Ctrl-C                 stop a long run, or abandon a paste")
        }
        Reply::ExportLoses(lost) => write!(f, "warning: a board file loses {}", worded(loss, lost)),
        Reply::Saved(place) => write!(f, "Saved {place}"),
        Reply::NotSaved(cause) => write!(f, "error: not saved: {cause}"),
        #[cfg(feature = "flash")]
        Reply::Flash(Ok(how)) => write!(f, "Saved {}", written(how)),
        #[cfg(feature = "flash")]
        Reply::Flash(Err(error)) => write!(f, "error: not saved: {}", worded(save_error, error)),

        Reply::Mistake(which) => mistake(f, which),
        Reply::NotHere(Verb::Watch) => {
            f.write_str("That is for serial consoles. Save, then run: life watch FILE")
        }
        Reply::NotHere(Verb::Open) => {
            f.write_str("There are no files here. Type load, and paste one.")
        }
        Reply::NotHere(_) => f.write_str("This console does not have that command."),
        Reply::Refused(cause) => write!(f, "error: {cause}"),
        Reply::NoSuchCell(size) => {
            write!(f, "error: no such cell on this {size} board; count from 1")
        }
        Reply::InputLost => f.write_str("error: input was lost; press Enter, then type it again"),

        Reply::PasteNow => f.write_str("Paste a file, then 'end' on a line of its own, or Ctrl-D."),
        Reply::PasteNote(note) => write!(f, "note: {note}"),
        Reply::PasteFault(line, column, fault) => write!(
            f,
            "error: paste:{}:{}: {fault}",
            decimal(line),
            decimal(column)
        ),
        Reply::NotPlainFile => f.write_str("expected the size, then rows of 0 and 1"),
        Reply::PasteLost => f.write_str("error: bytes were lost, so the paste is refused"),
        Reply::PasteSkipping => f.write_str("Skipping the rest, up to 'end' or Ctrl-D."),
        Reply::PasteAbandoned => f.write_str("Paste abandoned."),
    }
}

pub fn notice(notice: Notice) -> &'static str {
    match notice {
        Notice::NowhereToSave => {
            "There is nowhere to save here. Type export rle, and copy the text."
        }
        #[cfg(feature = "flash")]
        Notice::LargerGame => concat!(
            "The game saved in flash is larger than ",
            max_side!(),
            "x",
            max_side!(),
            ", so this build cannot open it."
        ),
    }
}

fn explanation(f: &mut Formatter<'_>, explanation: Explanation) -> Result {
    let law = |law, rule| worded(self::law, (law, rule));
    let plural = |count| if count == 1 { "" } else { "s" };
    match explanation {
        Explanation::Legend(which, rule, cells) => {
            let number = which.digit();
            let law = law(which, rule);
            let s = plural(cells);
            writeln!(f, "{number}: {law} ({} cell{s})", decimal(cells))
        }
        Explanation::Cell {
            row,
            col,
            alive,
            neighbours,
        } => {
            let state = if alive { "alive" } else { "dead" };
            let count = decimal(neighbours);
            let s = plural(neighbours.into());
            write!(f, "Row {}, column {} ", decimal(row), decimal(col))?;
            writeln!(f, "is {state}, with {count} live neighbour{s}.")
        }
        Explanation::Decided(which, rule) => {
            writeln!(f, "Rule {}: {}.", which.digit(), law(which, rule))
        }
        Explanation::StaysDead(rule) => {
            writeln!(f, "It stays dead: only {}.", law(Law::Birth, rule))
        }
    }
}

fn law(f: &mut Formatter<'_>, (law, rule): (Law, Rule)) -> Result {
    let (state, conway, outcome, never) = match law {
        Law::Loneliness => ("live", "fewer than two", "dies", "has too few neighbours"),
        Law::Overcrowding => ("live", "more than three", "dies", "has too many neighbours"),
        Law::Birth => ("dead", "exactly three", "is born", "is born"),
        Law::Survival => ("live", "two or three", "lives on", "lives on"),
    };
    let s = if law.covers_only_one(rule) { "" } else { "s" };
    match law.counts(rule, " or ") {
        _ if rule == Rule::CONWAY => {
            write!(f, "a {state} cell with {conway} live neighbours {outcome}")
        }
        Some(counts) => write!(
            f,
            "a {state} cell with {counts} live neighbour{s} {outcome} under {rule}"
        ),
        None => write!(f, "under {rule}, no cell {never}"),
    }
}

pub fn about(kind: Kind) -> &'static str {
    match kind {
        Kind::GliderGun => "fires a glider every 30 generations",
        Kind::Glider => "flies diagonally round a wrapped board",
        Kind::Lwss => "the lightweight spaceship, on a wrapped board",
        Kind::Block => "the commonest still life",
        Kind::Beehive => "a still life of six cells",
        Kind::Blinker => "the smallest oscillator, period 2",
        Kind::Toad => "an oscillator, period 2",
        Kind::Beacon => "two blocks that flash, period 2",
        Kind::Pulsar => "an oscillator, period 3",
        Kind::Pentadecathlon => "an oscillator, period 15",
        Kind::Diehard => "vanishes after 130 generations",
        Kind::RPentomino => "five cells that churn for over 1,000 generations",
        Kind::Acorn => "seven cells that grow to hundreds",
    }
}

pub fn loss(f: &mut Formatter<'_>, loss: Loss) -> Result {
    let mut and = "";
    if let Some(size) = loss.size {
        write!(f, "the size ({size})")?;
        and = " and ";
    }
    if let Some(rule) = loss.rule {
        write!(f, "{and}the rule ({rule})")?;
        and = " and ";
    }
    match loss.edges {
        Some(edges) => write!(f, "{and}the edges ({edges})"),
        None => Ok(()),
    }
}

pub const STALLED: &str = "the output takes no more bytes";

#[cfg(feature = "flash")]
pub fn written(how: Written) -> &'static str {
    match how {
        Written::Now => "to flash. It resumes after a reset.",
        Written::Already => "in flash already; nothing has changed.",
    }
}

#[cfg(feature = "flash")]
pub fn save_error(f: &mut Formatter<'_>, error: SaveError<NorFlashErrorKind>) -> Result {
    f.write_str(match error {
        SaveError::Flash(NorFlashErrorKind::NotAligned) => "the flash failed: a bad alignment",
        SaveError::Flash(NorFlashErrorKind::OutOfBounds) => "the flash failed: a bad address",
        SaveError::Flash(_) => "the flash failed",
        SaveError::LargerGame if HAS_LOWER_LIMIT => {
            "the flash holds a game too large for this build; to replace it, type n again"
        }
        _ => "the flash did not keep what was written",
    })
}

pub fn fault(f: &mut Formatter<'_>, fault: &Fault) -> Result {
    match *fault {
        Fault::Expected(what, found) => {
            f.write_str("expected ")?;
            expected(f, what)?;
            f.write_str(", found ")?;
            match found {
                None => f.write_str("the end of the file"),
                Some(b'\n') => f.write_str("the end of the line"),
                Some(byte @ b' '..=b'~') => write!(f, "'{}'", char::from(byte)),
                Some(byte) => write!(f, "byte {}", hex(byte)),
            }
        }
        Fault::Count(things, count, found) => {
            let things = counted(things, count);
            let count = decimal(count);
            let found = decimal(found);
            write!(f, "expected {count} {things}, found {found}")
        }
        Fault::TooMany(things, found) => {
            let things = counted(things, max_side!());
            let found = decimal(found);
            write!(
                f,
                concat!("expected at most ", max_side!(), " {}, found {}"),
                things, found
            )
        }
        Fault::DoesNotFit(rows, cols, limit) => write!(
            f,
            "the pattern is {}x{} (rows x columns) and does not fit in {limit}",
            decimal(rows),
            decimal(cols)
        ),
        Fault::Rule(ref name, why) => write!(f, "rule '{}': {}", printable(name), unsupported(why)),
        Fault::EmptyCell => f.write_str("expected 0 or 1, found an empty cell"),
        Fault::NeedsSize => f.write_str("expected a size line above these rows"),
        Fault::DoubtfulBlanks => f.write_str("expected '.' for every dead cell, found blanks"),
        Fault::BoundaryCell => f.write_str("state F kills its neighbours, and is not supported"),
        Fault::OutsideGrid => f.write_str("Pos puts live cells outside the file's own grid"),
        Fault::NumberTooLarge => {
            f.write_str("expected a smaller number, found one that is too large to hold")
        }
        Fault::FileTooLarge => f.write_str("the file is larger than 16 MiB"),
    }
}

fn expected(f: &mut Formatter<'_>, what: Expected) -> Result {
    f.write_str(match what {
        Expected::AnyFormat => "a board's size, a row of cells or a pattern",
        Expected::Size => "a size",
        Expected::EndOfSize => "the end of the line after the size",
        Expected::ZeroOrOne => "0 or 1",
        Expected::SameSeparator => "one digit in each cell, all separated alike",
        Expected::NoRowBeyondSize => "the end of the file, as the size allows no more rows",
        Expected::NoRowBeyondLimit => concat!("the end of the file after ", max_side!(), " rows"),
        Expected::PictureCell => "'.', 'O' or '*'",
        Expected::Run => "'b', 'o', '$' or '!'",
        Expected::CountAboveZero => "a count above 0",
        Expected::Generation => "a generation",
        Expected::Number => "a number",
        Expected::RuleOrEndOfLine => "'rule' or the end of the line",
        Expected::EndOfLine => "the end of the line",
        Expected::Symbol(symbol) => return write!(f, "'{}'", char::from(symbol)),
    })
}

fn counted(things: Counted, count: u32) -> &'static str {
    match (things, count) {
        (Counted::Rows, 1) => "row",
        (Counted::Rows, _) => "rows",
        (Counted::Columns, _) => "columns",
        (Counted::CellsInRow, 1) => "cell in a row",
        (Counted::CellsInRow, _) => "cells in a row",
    }
}

fn unsupported(why: Unsupported) -> &'static str {
    match why {
        Unsupported::Rule(RuleError::BirthFromNothing) => "B0 rules are not supported",
        Unsupported::Rule(RuleError::NonTotalistic) => "non-totalistic rules are not supported",
        Unsupported::Rule(RuleError::Unknown) => "only B/S rules, such as B36/S23, are supported",
        Unsupported::UnknownGrid => "only :Pwidth,height and :Twidth,height grids are supported",
        Unsupported::LargeGrid => {
            concat!("the grid is larger than ", max_side!(), "x", max_side!())
        }
        Unsupported::EndlessPlane => "an unbounded plane is not supported",
        Unsupported::EndlessTorus => "an unbounded torus is not supported",
        Unsupported::ShiftedTorus => "a shifted torus is not supported",
        Unsupported::KleinBottle => "a Klein bottle is not supported",
        Unsupported::CrossSurface => "a cross-surface is not supported",
        Unsupported::Sphere => "a sphere is not supported",
    }
}

pub fn note(f: &mut Formatter<'_>, note: Note) -> Result {
    match note {
        Note::InferredSize(size) => write!(f, "no size line; read as {size} (rows x columns)"),
        Note::Unfinished => f.write_str("no '!' ends the pattern; it may have been cut short"),
        Note::RuleInTitle => f.write_str("the rule in the title is not applied"),
        Note::CommentAmongRows => f.write_str("a comment parts the rows; read as one pattern"),
    }
}

pub fn rule_error(f: &mut Formatter<'_>, error: RuleError) -> Result {
    f.write_str(unsupported(Unsupported::Rule(error)))
}

pub fn size_error(f: &mut Formatter<'_>, _: SizeError) -> Result {
    f.write_str(concat!(
        "expected ROWSxCOLS, each from 0 to ",
        max_side!(),
        ", such as 20x40"
    ))
}
