//! Says what each line is made of. Nothing else in the host decides that.

use life_nostd::Rule;

use super::encoding;
use super::symbols::{by_frequency, fields, is_separator, is_usual};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Blank,
    /// Markdown's ` ``` `.
    Fence,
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
pub fn lines(mut text: &[u8]) -> impl Iterator<Item = Line<'_>> {
    (1..).map_while(move |number| {
        let end = text.iter().position(|byte| b"\r\n".contains(byte));
        let length = end.map_or(text.len(), |end| {
            end + 1 + usize::from(text[end..].starts_with(b"\r\n"))
        });
        let bytes = text.split_off(..length)?;
        (length > 0).then(|| Line::new(number, bytes))
    })
}

impl<'a> Line<'a> {
    fn new(number: usize, bytes: &'a [u8]) -> Self {
        // Besides line ends: a byte-order mark, the mark that makes a symbol an
        // emoji, and the Ctrl-Z that ends a DOS file.
        let unseen = ['\r', '\n', '\u{FEFF}', '\u{FE0F}', '\x1A'];
        let text = encoding::text(bytes).replace(unseen, "");
        let text = text.replace('\u{A0}', " ");
        Self {
            number,
            bytes,
            kind: classify(text.trim()),
            text,
        }
    }

    /// Whether it starts as a comment does. `##..` does, and may still be a row.
    pub fn is_marked(&self) -> bool {
        is_marked(self.text.trim_start())
    }

    /// Whether it can only be a part of a pattern file. `boo!` can also be a title.
    pub fn is_of_pattern(&self) -> bool {
        let is_word = self.data().trim().chars().all(char::is_alphabetic);
        matches!(self.kind, Kind::Setting | Kind::Header) || (self.kind == Kind::Runs && !is_word)
    }

    pub fn is_drawn(&self) -> bool {
        matches!(self.kind, Kind::Symbols | Kind::Numbers)
    }

    /// A digit that no cell is.
    pub fn has_high_digit(&self) -> bool {
        self.data().contains(|digit| ('2'..='9').contains(&digit))
    }

    /// Whether it has what programs write in a cell that has no value, such as `NaN` or `#REF!`.
    pub fn has_missing_value(&self) -> bool {
        let values = [
            "nan", "inf", "null", "none", "true", "false", "#n/a", "#n/d",
        ];
        let is_error = |field: &str| field.starts_with('#') && field.ends_with(['!', '?']);
        let is_missing = |field: &str| is_error(field) || values.contains(&&*field.to_lowercase());
        let mut fields = fields(&self.text);
        match self.is_marked() {
            true => fields.next().is_some_and(is_missing),
            false => fields.any(is_missing),
        }
    }

    /// Whether leaving it out could lose a part of a game.
    pub fn could_be_cells(&self) -> bool {
        let is_drawn = self.kind == Kind::Symbols && self.text.contains(is_usual);
        let is_row = is_drawn && self.bar().is_none() && !self.is_marked();
        is_row || self.kind == Kind::Numbers || self.is_of_pattern()
    }

    /// Whether it has something like a cell in the place of each cell of the row.
    pub fn has_shape_of(&self, row: &str) -> bool {
        let lengths = |text| fields(text).map(|field| field.chars().count());
        let is_like_cell = |c| is_usual(c) || is_separator(c) || "Il|?/!".contains(c);
        lengths(&self.text).eq(lengths(row)) && self.text.chars().all(is_like_cell)
    }

    /// The mark, if the line is one mark over and over, such as `*****` or `- - -`.
    pub fn bar(&self) -> Option<char> {
        let mut marks = self.text.chars().filter(|mark| !mark.is_whitespace());
        let first = marks.next().filter(|_| self.kind == Kind::Symbols)?;
        marks.all(|mark| mark == first).then_some(first)
    }

    /// Two different letters side by side, in a line that two symbols could not draw.
    pub fn has_word(&self) -> bool {
        let mut pairs = self.text.chars().zip(self.text.chars().skip(1));
        matches!(self.kind, Kind::Text | Kind::Comment)
            && pairs.any(|(one, next)| one != next && one.is_alphabetic() && next.is_alphabetic())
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
        let end = self
            .bytes
            .iter()
            .rposition(|byte| !b"\r\n\x1A".contains(byte));
        let bytes = &self.bytes[..end.map_or(0, |last| last + 1)];
        let data = bytes[..remark_start(bytes)].trim_ascii_end();
        bytes.split_at(data.len())
    }

    /// The line as a row of a picture. A row of numbers may have a remark, and `1.0` for 1.
    pub fn row(&self) -> String {
        let as_digit = |field: &str| match field.contains(".0") {
            true => bit(field).map(|alive| if alive { "1" } else { "0" }),
            false => None,
        };
        let digits: Option<Vec<_>> = fields(self.data()).map(as_digit).collect();
        match (self.kind, digits) {
            (Kind::Numbers, Some(digits)) if digits.len() > 1 => digits.join(","),
            (Kind::Numbers, _) if by_frequency([&*self.text]).len() > 2 => self.data().into(),
            _ => self.text.clone(),
        }
    }

    /// As much of [`row`](Self::row) as a board can hold, for comparing many lines with.
    pub fn sample(&self) -> String {
        self.row().chars().take(400).collect()
    }

    /// Its whole numbers, if it has only those. `3x4` is two.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        let data = self.data().replace(['x', 'X', '×'], " ");
        let numbers = fields(&data).map(|field| field.parse().ok());
        numbers
            .collect::<Option<_>>()
            .filter(|_| self.kind == Kind::Numbers)
    }

    /// The rule that the line gives, as in `Rule: HighLife`, `#r 23/36` or `Glider, B36/S23`.
    pub fn rule(&self) -> Option<&str> {
        let text = self.text.trim();
        let lower = text.to_ascii_lowercase();
        let after_key = |key: &str| {
            let rest = text[lower.find(key)? + key.len()..].trim_start();
            let rule = rest.trim_start_matches([':', '=']).trim_start();
            let is_named = rule.parse::<Rule>().is_ok();
            let is_one_word = !rule.is_empty() && !rule.contains(' ');
            (is_named || (is_one_word && rule.len() < rest.len())).then_some(rule)
        };
        let is_spelt_out = |word: &&str| {
            word.starts_with(['B', 'b', 'S', 's'])
                && word.contains('/')
                && word.parse::<Rule>().is_ok()
        };
        let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '/');
        let keyed = ["rule", "regra", "#r"].into_iter().find_map(after_key);
        keyed.or_else(|| words.find(is_spelt_out))
    }
}

/// The symbols of these rows, most common first. A bar may be only decoration, so its mark comes last.
pub fn symbols_in(lines: &[&Line<'_>]) -> Vec<char> {
    let mixed = lines.iter().filter(|line| line.bar().is_none());
    let mixed = Vec::from_iter(mixed.map(|line| line.row()));
    let mut symbols = by_frequency(mixed.iter().map(String::as_str));
    for mark in lines.iter().filter_map(|line| line.bar()) {
        // A third symbol is enough to show that there are too many.
        if symbols.len() < 3 && !symbols.contains(&mark) && !is_separator(mark) {
            symbols.push(mark);
        }
    }
    symbols
}

/// A cell as a program writes it.
pub fn bit(field: &str) -> Option<bool> {
    match field.trim_matches(['"', '\'']).to_lowercase().as_str() {
        "false" => Some(false),
        "true" => Some(true),
        // `10` and `01` are two cells that have lost their separator.
        number if number.len() == 1 || number.get(1..2) == Some(".") => match number.parse() {
            Ok(0.0) => Some(false),
            Ok(1.0) => Some(true),
            _ => None,
        },
        _ => None,
    }
}

fn classify(line: &str) -> Kind {
    let lower = line.to_ascii_lowercase();
    let after_x = lower.strip_prefix('x').map(str::trim_start);
    let width = after_x.and_then(|rest| rest.strip_prefix('='));
    if line.is_empty() {
        Kind::Blank
    } else if line.starts_with("```") {
        Kind::Fence
    } else if is_setting(&lower) {
        Kind::Setting
    } else if width.is_some_and(starts_with_number) {
        Kind::Header
    } else if is_runs(line) {
        Kind::Runs
    } else if is_numbers(before_remark(line)) {
        Kind::Numbers
    } else if is_symbols(line) {
        Kind::Symbols
    } else if is_marked(line) {
        Kind::Comment
    } else {
        Kind::Text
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

fn starts_with_number(text: &str) -> bool {
    let digits = text.trim_start().trim_start_matches(['-', '+']);
    digits.starts_with(|c: char| c.is_ascii_digit())
}

fn is_numbers(data: &str) -> bool {
    let is_of_number = |c: char| c.is_ascii_digit() || "xX×.eE+".contains(c);
    let start = data.trim_start_matches(is_separator);
    start.starts_with(|c: char| c.is_ascii_digit())
        && data.chars().all(|c| is_of_number(c) || is_separator(c))
}

/// Where two symbols have gaps, each stands alone. `-- 1 --` is a title, and `# c` a comment.
fn is_symbols(line: &str) -> bool {
    let are_single = || fields(line).all(|field| field.chars().count() == 1);
    let is_note = is_marked(line) && line.contains(|c: char| c.is_alphabetic() && !is_usual(c));
    match by_frequency([line]).len() {
        // `P1` starts a plain PBM image.
        2 if is_note || line == "P1" => false,
        2 => fields(line).count() == 1 || are_single(),
        count => count < 2,
    }
}

fn is_runs(line: &str) -> bool {
    let runs = before_remark(line).trim_end();
    let is_of_run = |c: char| c.is_ascii_digit() || "bo".contains(c);
    let has_end = line[runs.len()..].starts_with('!');
    let has_count = runs.contains(|c| ('2'..='9').contains(&c));
    let is_one_row = runs.chars().all(is_of_run) && (has_end || has_count);
    let has_rows = runs.contains('$') && runs.chars().all(|c| is_of_run(c) || "xyA.$ ".contains(c));
    runs.contains(['b', 'o', 'A']) && (is_one_row || has_rows)
}

/// `#r` before words that are no rule, supported or not, is a comment.
fn is_setting(lower: &str) -> bool {
    const RULE_NAMES: &str = "life history super wire star brain langton loop codd jvn rule";
    let is_rule = |text: &str| {
        let mut words = fields(text).map(|word| word.trim_end_matches(':'));
        let [first, second] = [words.next(), words.next()].map(Option::unwrap_or_default);
        let is_named = |name| first.contains(name) || second.contains(name);
        [text, first]
            .iter()
            .any(|name| name.parse::<Rule>().is_ok())
            || first.contains(|c: char| c.is_ascii_digit() || c == '/')
            || (text.starts_with([' ', '\t']) && RULE_NAMES.split(' ').any(is_named))
    };
    lower.starts_with("#life 1.0")
        || lower.starts_with("#cxrle")
        || lower.strip_prefix("#p").is_some_and(starts_with_number)
        || lower.strip_prefix("#r").is_some_and(is_rule)
}
