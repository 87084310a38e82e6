//! Passes over comments and titles. The first other line fixes the format.
//!
//! What is passed over may be a row with a fault in it. So a title may stand only
//! above a size or a header, which shows where the game starts.

use super::Note;
use super::canvas::Point;
use super::fault::Expected;
use super::line::{Kind, classify, is_cell, is_separator};
use super::picture;
use super::scanner::{Failed, Parsed, Scanner};
use super::settings::{Settings, eat_rule_mark};

/// The format, and how its first line starts.
#[derive(Clone, Copy)]
pub(crate) enum Start {
    BoardFile { has_size: bool },
    Rle { has_header: bool },
    Plaintext { blank_rows: u32 },
    Life { corner: Point },
}

/// The worst of the lines that have been passed over.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Above {
    Nothing,
    Comments,
    Title,
}

pub(super) fn find_start(
    text: &mut Scanner<'_>,
    settings: &mut Settings,
) -> Parsed<(Start, Above)> {
    if text.eat("\u{FEFF}".as_bytes()) {
        text.place.column = 1;
    }
    // A comment, a title or a bad rule leaves its fault in `text.error` when it is
    // met. The format that follows decides whether to fail with it.
    let mut above = Above::Nothing;
    let mut bad_rule = false;
    let mut blank_rows = 0;
    let mut block = None;
    loop {
        text.skip_blanks();
        match text.peek() {
            None if bad_rule || above == Above::Title => return Err(Failed),
            None => return Err(text.expected(Expected::AnyFormat)),
            Some(b'\n') => {
                blank_rows += 1;
                text.bump();
                continue;
            }
            // Golly, too, looks for `#CXRLE` only at the top.
            _ if above == Above::Nothing && text.eat(b"#CXRLE") => {
                settings.read_extension(text)?;
                continue;
            }
            _ => {}
        }
        let kind = classify(text.ahead());
        let is_clear = !bad_rule && above < Above::Title;
        let start = match (kind, block) {
            (Kind::Size, _) => Start::BoardFile { has_size: true },
            (Kind::Row, _) if above == Above::Nothing => Start::BoardFile { has_size: false },
            (Kind::Life, _) => Start::Life { corner: [0, 0] },
            (Kind::RleHeader, _) if !bad_rule => Start::Rle { has_header: true },
            (Kind::Runs, _) if is_clear => Start::Rle { has_header: false },
            (Kind::Picture, Some(corner)) if is_clear => Start::Life { corner },
            (Kind::Picture, None) if is_clear => Start::Plaintext { blank_rows },
            (Kind::Row | Kind::RleHeader | Kind::Runs | Kind::Picture, _) => return Err(Failed),
            (Kind::Comment | Kind::Block | Kind::Title, _) => {
                let this = if kind == Kind::Title {
                    Above::Title
                } else {
                    Above::Comments
                };
                if text.is_at(b"rule") || text.is_at(b"regra") {
                    settings.doubt = Some(Note::RuleInTitle);
                }
                if this > above {
                    text.skip_while(|byte| {
                        is_cell(byte) || byte.is_ascii_digit() || is_separator(byte)
                    });
                    text.expected(Expected::AnyFormat);
                    above = this;
                }
                // `#R 5 -3` is a position, which Golly ignores.
                let line = text.ahead();
                if (line.starts_with(b"#r") || line.contains(&b'/')) && eat_rule_mark(text) {
                    bad_rule |= settings.read_rule(text).is_err();
                } else if kind == Kind::Block && text.eat(b"#P") {
                    // Above RLE, this is a position that Golly ignores.
                    block = picture::point(text).ok();
                }
                text.skip_line();
                blank_rows = 0;
                continue;
            }
        };
        return Ok((start, above));
    }
}
