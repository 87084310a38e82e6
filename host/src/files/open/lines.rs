//! Says what each line is made of. Nothing else in the host decides that.

use itertools::Itertools;
use life_nostd::Rule;

use super::encoding;
use super::symbols::{bit, fields, is_separator, is_usual, symbols_in};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Blank,
    /// `#Life 1.05`, `#CXRLE`, `#P 0 0` or `#r 23/36`.
    Setting,
    /// RLE's `x = 3, y = 3`.
    Header,
    /// RLE's `bo$2bo$3o!`.
    Runs,
    /// Digits and separators, perhaps with a remark after them.
    Numbers,
    /// One or two symbols, which may be a row of a picture.
    Symbols,
    /// Anything else that starts with `#`, `!` or `//`.
    Comment,
    /// Anything else.
    Text,
}

#[derive(Clone)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// As it is in the file, with its line end.
    pub bytes: &'a [u8],
    /// As it looks on a screen.
    pub text: String,
    pub kind: Kind,
}

/// Lines end with LF, CRLF or CR.
pub fn lines(mut file: &[u8]) -> impl Iterator<Item = Line<'_>> {
    // Besides line ends: a byte-order mark, the mark that makes a symbol an
    // emoji, and the Ctrl-Z that ends a DOS file.
    let unseen = ['\r', '\n', '\u{FEFF}', '\u{FE0F}', '\x1A'];
    (1..).map_while(move |number| {
        let length = match file.iter().position(|byte| b"\r\n".contains(byte)) {
            Some(end) => end + 1 + usize::from(file[end..].starts_with(b"\r\n")),
            None => file.len(),
        };
        let bytes = file.split_off(..length.max(1))?;
        let text = encoding::text(bytes).replace(unseen, "");
        Some(Line {
            number,
            bytes,
            kind: classify(text.trim()),
            text: text.replace('\u{A0}', " "),
        })
    })
}

impl<'a> Line<'a> {
    /// Whether it starts as a comment does. `##..` does, and may still be a row.
    pub fn is_marked(&self) -> bool {
        is_marked(self.text.trim_start())
    }

    pub fn is_drawn(&self) -> bool {
        matches!(self.kind, Kind::Symbols | Kind::Numbers)
    }

    /// Whether it can only be a part of a pattern file. `boo!` can also be a title.
    pub fn is_of_pattern(&self) -> bool {
        let is_word = self.data().trim().chars().all(char::is_alphabetic);
        matches!(self.kind, Kind::Setting | Kind::Header) || (self.kind == Kind::Runs && !is_word)
    }

    /// Whether it is one mark over and over, such as `*****` or `- - -`.
    pub fn is_bar(&self) -> bool {
        let text = self.text.trim();
        self.kind == Kind::Symbols
            && !text.contains("  ")
            && !text.starts_with(is_separator)
            && text.replace(' ', "").chars().all_equal()
    }

    /// Whether it is a comment, or starts with a word such as `Generation`. `#N/A` and `NaN` are bad cells.
    pub fn is_prose(&self) -> bool {
        let word = fields(&self.text).next().unwrap_or_default();
        let mut letters = word.chars();
        match letters.next() {
            Some('#') => !word.contains(['/', '!', '?']),
            Some(first) if first.is_uppercase() => {
                letters.take(2).filter(|c| c.is_lowercase()).count() == 2
            }
            _ => self.is_marked(),
        }
    }

    /// Whether leaving it out could lose a part of a game.
    pub fn could_be_cells(&self) -> bool {
        let is_row = self.is_drawn() && self.text.contains(is_usual) && !self.is_marked();
        (is_row && !self.is_bar()) || self.kind == Kind::Numbers || self.is_of_pattern()
    }

    pub fn width(&self) -> usize {
        self.text.trim_end().chars().count()
    }

    /// The line without its remark.
    pub fn data(&self) -> &str {
        before_remark(&self.text)
    }

    /// The bytes before the remark, and the remark. Neither has the line end.
    pub fn split_at_remark(&self) -> (&'a [u8], &'a [u8]) {
        let mut parts = self.bytes.split(|byte| b"\r\n\x1A".contains(byte));
        let bytes = parts.next().unwrap_or_default();
        bytes.split_at(bytes[..remark_start(bytes)].trim_ascii_end().len())
    }

    /// The line as a row of a picture. A row of numbers may have a remark, and `1.0` for 1.
    pub fn row(&self) -> String {
        let data = self.data();
        let is_float = |field| bit(field).is_some() && field.contains(".0");
        match self.kind {
            Kind::Numbers if fields(data).all(is_float) && fields(data).count() > 1 => {
                fields(data).map(|field| &field[..1]).join(",")
            }
            Kind::Numbers if symbols_in([&self.text]).len() > 2 => data.into(),
            _ => self.text.clone(),
        }
    }

    /// Its whole numbers, if it has only those. `3x4` is two, and `01` is cells.
    pub fn numbers(&self) -> Vec<usize> {
        let data = self.data().replace(['x', 'X', '×'], " ");
        let numbers = fields(&data).map(str::parse).try_collect();
        let is_cells = matches!(data.trim().as_bytes(), [b'0', b'0' | b'1', ..]);
        let numbers = numbers
            .ok()
            .filter(|_| self.kind == Kind::Numbers && !is_cells);
        numbers.unwrap_or_default()
    }

    /// Whether it has numbers with a digit that no cell is.
    pub fn has_high_digit(&self) -> bool {
        self.kind == Kind::Numbers && self.data().contains(|c| ('2'..='9').contains(&c))
    }

    /// The rule that it speaks of, as in `Rule: HighLife` or `Glider, B36/S23`.
    pub fn rule(&self) -> Option<&str> {
        let lower = self.text.to_lowercase();
        let has_key = ["rule", "regra", "#r "]
            .iter()
            .any(|key| lower.contains(key));
        let is_meant = |word: &str| has_key || word.contains("/S") || word.contains("/s");
        let mut words = self.text.split(|c: char| !c.is_alphanumeric() && c != '/');
        words.find(|word| is_meant(word) && word.parse::<Rule>().is_ok())
    }
}

fn classify(line: &str) -> Kind {
    let tight = line.to_ascii_lowercase().replace([' ', '\t', '-'], "");
    let has_number_after = |start: &str| {
        let rest = tight.strip_prefix(start);
        rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    match line {
        "" => Kind::Blank,
        _ if tight.starts_with("#cxrle") || is_rule(line) => Kind::Setting,
        _ if line.starts_with("#P ") && has_number_after("#p") => Kind::Setting,
        _ if has_number_after("#life1.0") => Kind::Setting,
        _ if has_number_after("x=") => Kind::Header,
        _ if is_runs(line) => Kind::Runs,
        _ if is_numbers(before_remark(line)) => Kind::Numbers,
        _ if is_symbols(line) => Kind::Symbols,
        _ if is_marked(line) => Kind::Comment,
        _ => Kind::Text,
    }
}

fn is_marked(line: &str) -> bool {
    line.starts_with(['#', '!']) || line.starts_with("//")
}

fn remark_start(line: &[u8]) -> usize {
    let is_mark = |&at: &usize| matches!(line[at..], [b'#' | b'!', ..] | [b'/', b'/', ..]);
    (0..line.len()).find(is_mark).unwrap_or(line.len())
}

fn before_remark(line: &str) -> &str {
    &line[..remark_start(line.as_bytes())]
}

fn is_numbers(data: &str) -> bool {
    let is_of_number = |c: char| c.is_ascii_digit() || "xX×.eE+".contains(c) || is_separator(c);
    let start = data.trim_start_matches(is_separator);
    start.starts_with(|c: char| c.is_ascii_digit()) && data.chars().all(is_of_number)
}

/// Where two symbols have gaps, each stands alone. So `-- 1 --` is a title, as are `# c` and PBM's `P1`.
fn is_symbols(line: &str) -> bool {
    let is_even = fields(line).count() == 1 || fields(line).all(|it| it.chars().count() == 1);
    let has_letter = line.contains(|c: char| c.is_alphabetic() && !is_usual(c));
    let is_title = (line.starts_with(['#', '!', '/']) && has_letter) || line == "P1";
    let count = symbols_in([line]).len();
    count < 2 || (count == 2 && is_even && !is_title)
}

fn is_runs(line: &str) -> bool {
    let runs = before_remark(line).trim_end();
    let has_only = |set: &str| runs.chars().all(|c| c.is_ascii_digit() || set.contains(c));
    let is_one_row = has_only("bo") && line[runs.len()..].starts_with('!');
    let has_rows = runs.contains('$') && has_only("boxyA.$ ");
    runs.contains(['b', 'o', 'A']) && (is_one_row || has_rows)
}

/// `#r` before words that are no rule, supported or not, is a comment.
fn is_rule(line: &str) -> bool {
    const NAMES: &str = "life history super wire star brain langton loop codd jvn rule";
    let Some(rest) = line.strip_prefix("#r").or(line.strip_prefix("#R")) else {
        return false;
    };
    let word = fields(rest).next().unwrap_or_default().to_lowercase();
    word.parse::<Rule>().is_ok()
        || rest.trim().parse::<Rule>().is_ok()
        || word.contains(|c: char| c.is_ascii_digit() || c == '/')
        || (rest.starts_with(' ') && NAMES.split(' ').any(|name| word.contains(name)))
}
