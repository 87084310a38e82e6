//! The choices that differ from one console to the next.

use core::fmt;

use super::command::Cell;
use super::language::{Language, Phrasing};
use super::reply::{Explanation, Reply};
use super::word::Verb;
use super::{Window, animation, explain};
use crate::formats::patterns::Kind;
use crate::formats::read::Fault;
use crate::formats::read::read_onto;
use crate::formats::{BadPlace, Note, Pattern, SyntaxError, read_plain_file, write};
use crate::game::{Board, Edges, Size};

/// How a [`Dialogue`](super::Dialogue) behaves, and which commands it has.
///
/// Make it a `const`. A program then holds only the language and the commands
/// that it names, as the linker finds no way to reach the others.
///
/// ```
/// # use life_nostd::{Language, Options};
/// const OPTIONS: Options = {
///     let mut options = Options::new(Language::Portuguese).with_explain();
///     options.crlf = true;
///     options
/// };
/// ```
#[derive(Clone, Copy)]
pub struct Options {
    /// Show what is typed, as no terminal driver does.
    pub echo: bool,
    /// End lines with CRLF.
    pub crlf: bool,
    /// Take a read error of the kind `InvalidData` to mean lost bytes, and carry on.
    pub lossy: bool,
    /// End the game after `n`.
    pub save_quits: bool,
    /// Offer `open` and `quit`, which the caller carries out.
    pub open_and_quit: bool,
    /// Print the frame above each status line, in `watch` too. Turn it off where a display shows the game.
    pub frames: bool,
    /// Put a pattern that has no size of its own on the present board, with its edges, if it
    /// fits. Otherwise it gets the largest board, with dead edges. Turn it on for a display.
    pub keeps_size: bool,
    /// The most generations of `s N` in one [`tick`](super::Dialogue::tick).
    pub slice: u64,
    /// The program's own last lines for `help`, each with its `\n`.
    pub more_help: &'static str,
    /// The program's own answer to a command that it lacks, with its `\n`.
    pub not_here: &'static str,

    // The rest are pointers to functions. One that is never put here is never linked.
    pub(super) language: Language,
    pub(super) reply: for<'a> fn(&mut fmt::Formatter<'_>, Reply<'a>) -> fmt::Result,
    pub(super) formats: Formats,
    pub(super) explain: Option<(Explain, Phrasing<Explanation>)>,
    pub(super) watch: Option<Animate>,
}

type Explain =
    fn(&mut fmt::Formatter<'_>, &Board, Option<Cell>, Phrasing<Explanation>) -> fmt::Result;
type Animate = fn(&mut fmt::Formatter<'_>, Option<(&Board, Window)>, &Board, Window) -> fmt::Result;
type ReadPlain = fn(&mut dyn FnMut() -> Option<u8>, &mut Board) -> Result<(), BadPlace>;
type Read = fn(
    &mut dyn FnMut() -> Option<u8>,
    &mut Board,
    Option<Size>,
    Option<(Size, Edges)>,
) -> Result<Option<Note>, SyntaxError>;

#[derive(Clone, Copy)]
pub(super) enum Formats {
    Plain(ReadPlain),
    All(AllFormats),
}

/// All that is left out of a program that has only the plain board file.
#[derive(Clone, Copy)]
pub(super) struct AllFormats {
    pub read: Read,
    pub rle: fn(&mut fmt::Formatter<'_>, &Board) -> fmt::Result,
    pub patterns: &'static [Pattern],
    pub about: fn(Kind) -> &'static str,
    pub fault: fn(&mut fmt::Formatter<'_>, &Fault) -> fmt::Result,
    pub note: Phrasing<Note>,
}

impl Options {
    /// Every choice off but `frames`, slices of 16 generations, and only the plain board file.
    pub const fn new(language: Language) -> Self {
        Self {
            echo: false,
            crlf: false,
            lossy: false,
            save_quits: false,
            open_and_quit: false,
            frames: true,
            keeps_size: false,
            slice: 16,
            more_help: "",
            not_here: "",
            language,
            reply: language.wording().reply,
            formats: Formats::Plain(read_plain_file),
            explain: None,
            watch: None,
        }
    }

    /// For a raw serial line: `echo`, `crlf`, `lossy`, every format, `explain` and `watch`.
    pub const fn serial(language: Language) -> Self {
        let mut options = Self::new(language).with_formats().with_explain();
        options.echo = true;
        options.crlf = true;
        options.lossy = true;
        options.with_watch()
    }

    /// For a terminal with a driver, or a pipe: `save_quits`, every format and `explain`.
    pub const fn terminal(language: Language) -> Self {
        let mut options = Self::new(language).with_formats().with_explain();
        options.save_quits = true;
        options
    }

    /// Adds every format to `load`, and adds `export rle` and `pattern`.
    pub const fn with_formats(mut self) -> Self {
        let wording = self.language.wording();
        self.formats = Formats::All(AllFormats {
            read: read_onto,
            rle: write::rle,
            patterns: crate::formats::patterns::PATTERNS,
            about: wording.about,
            fault: wording.fault,
            note: wording.note,
        });
        self
    }

    /// Adds `explain`.
    pub const fn with_explain(mut self) -> Self {
        self.explain = Some((explain::explain, self.language.wording().explanation));
        self
    }

    /// Adds `watch`, which needs to be told the time.
    pub const fn with_watch(mut self) -> Self {
        self.watch = Some(animation::draw);
        self
    }

    pub(super) fn all_formats(&self) -> Option<&AllFormats> {
        match &self.formats {
            Formats::All(formats) => Some(formats),
            Formats::Plain(_) => None,
        }
    }

    /// Where a pattern with no size of its own goes, while `board` is the game.
    pub(super) fn home(&self, board: &Board) -> Option<(Size, Edges)> {
        self.keeps_size.then(|| (board.size(), board.edges()))
    }

    pub(super) fn offers(&self, verb: Verb) -> bool {
        match verb {
            Verb::Pattern => self.all_formats().is_some(),
            Verb::Explain => self.explain.is_some(),
            Verb::Watch => self.watch.is_some(),
            Verb::Open | Verb::Quit => self.open_and_quit,
            Verb::Step | Verb::Save | Verb::New | Verb::Flip | Verb::Random | Verb::Rule => true,
            Verb::Edges | Verb::Load | Verb::Export | Verb::Memory | Verb::Help => true,
        }
    }
}
