//! What is typed at a program, and what else to try when it asks something first or last.

use std::iter::repeat_n;

use itertools::iproduct;

/// How many times `s` is typed, unless `-g` says.
pub const STEPS: u64 = 4;
/// In an argument or a typed line, this stands for the board file's name.
pub const PLACEHOLDER: &str = "{}";
/// For a program that asks what to call its save. It has no `s` or `n` to be taken for a key.
pub const SAVE_NAME: &str = "out.txt";

const ENTER: &str = "";
/// For a question at the start. `s` comes last, as a yes may turn on another kind of game.
const ANSWERS: [&str; 5] = ["1", ENTER, "2", "n", "s"];
/// For the questions after `n`: whether to save, under what name, and whether to overwrite.
const CLOSINGS: [&[&str]; 5] = [
    &["s", SAVE_NAME, "s"],
    &["s", "s", SAVE_NAME],
    &["S", SAVE_NAME, "S"],
    &["y", SAVE_NAME, "y"],
    &["1", SAVE_NAME],
];

/// The answers that go round the keys.
#[derive(Clone)]
pub struct Dialogue {
    before_name: Vec<&'static str>,
    before_keys: Vec<&'static str>,
    /// Whether Enter is pressed before each key.
    has_pauses: bool,
    closing: &'static [&'static str],
    is_second_try: bool,
}

/// A dialogue, line by line.
pub struct Script {
    pub lines: Vec<String>,
    /// Whether to leave the program more time between lines.
    pub is_slow: bool,
    /// Whether it has answers before the first `s`, or between the keys.
    pub has_guesses: bool,
    /// The line after the board's name.
    first_key: usize,
    first_step: usize,
    /// The line of `n`.
    quit: Option<usize>,
}

/// How far a program read its script.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Progress {
    NoKey,
    SomeKeys,
    /// Up to `n`, and no further.
    Quit,
    /// It asked something after `n`.
    Answers,
    /// It may have met the end of its input, which a person would never have typed.
    Everything,
}

impl Dialogue {
    /// The assignment's own.
    pub const PLAIN: Self = Self {
        before_name: Vec::new(),
        before_keys: Vec::new(),
        has_pauses: false,
        closing: &[SAVE_NAME],
        is_second_try: false,
    };

    /// For a program that ended this many generations short.
    pub fn other_openings(&self, missing: u64) -> Vec<Self> {
        let mut others = Vec::new();
        for (count, answer) in iproduct!([1, missing as usize], ANSWERS) {
            let mut other = self.clone();
            other.before_keys.splice(..0, repeat_n(answer, count));
            others.push(other);
        }
        others.push(Self {
            has_pauses: true,
            ..self.clone()
        });
        for answer in ANSWERS {
            let mut other = self.clone();
            other.before_name.insert(0, answer);
            others.push(other);
        }
        others
    }

    /// For a program that asked something after `n`, and left no right save.
    pub fn other_closings(&self) -> Vec<Self> {
        let with = |closing| Self {
            closing,
            ..self.clone()
        };
        CLOSINGS.map(with).into()
    }

    /// The same, but slower, and with one more Enter. A program that leaves
    /// that unread has had all that it asked for.
    pub fn second_try(&self) -> Self {
        Self {
            is_second_try: true,
            ..self.clone()
        }
    }

    /// `typed` takes the place of the keys, if it has any lines.
    pub fn script(&self, types_name: bool, typed: &[String], steps: u64) -> Script {
        let mut lines = Vec::new();
        if types_name {
            lines.extend(&self.before_name);
            lines.push(PLACEHOLDER);
        }
        let first_key = lines.len();
        let first_step = first_key + self.before_keys.len() + usize::from(self.has_pauses);
        let mut quit = None;
        if typed.is_empty() {
            lines.extend(&self.before_keys);
            for key in repeat_n("s", steps as usize).chain(["n"]) {
                lines.extend(self.has_pauses.then_some(ENTER));
                lines.push(key);
            }
            quit = Some(lines.len() - 1);
            lines.extend(self.closing);
            // One for "Press Enter to leave", and one to be left unread.
            lines.extend([ENTER; 2]);
        }
        lines.extend(typed.iter().map(String::as_str));
        lines.extend(self.is_second_try.then_some(ENTER));
        Script {
            lines: lines.into_iter().map(String::from).collect(),
            is_slow: self.is_second_try,
            has_guesses: first_step > usize::from(types_name),
            first_key,
            first_step,
            quit,
        }
    }
}

impl Script {
    /// Whether a program that read this much had only our guesses to go on, and at most one `s`.
    pub fn is_all_guesses(&self, lines_read: usize) -> bool {
        self.has_guesses && lines_read <= self.first_step + 1
    }

    pub fn progress(&self, lines_read: usize) -> Progress {
        if lines_read == self.lines.len() {
            return Progress::Everything;
        }
        match self.quit {
            Some(quit) if lines_read > quit + 1 => Progress::Answers,
            Some(quit) if lines_read > quit => Progress::Quit,
            _ if lines_read > self.first_key => Progress::SomeKeys,
            _ => Progress::NoKey,
        }
    }
}
