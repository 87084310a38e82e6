//! Finds RLE or Life 1.0x in a text, and gives it to the streaming reader without its titles.

use super::outcome::{Cause, Layout, OpenError, Reading};
use super::source::Source;
use super::stream;
use super::text::{fields, has_symbols, is_comment, is_digits, is_fence, kind, lines, repeated};
use crate::formats::read::line::{Kind, has_only_runs};
use crate::formats::read::{Expected, Fault};
use crate::game::{Board, Size};

/// The first line that only a pattern file has.
pub fn signature(text: &str) -> Option<&str> {
    lines(text).find(|line| match kind(line) {
        Kind::Life | Kind::Block | Kind::RleHeader => true,
        Kind::Runs => line.contains(['$', '!']),
        _ => is_joined_rle(line),
    })
}

/// A serial monitor joins a whole file into one line, which may then be pasted among text:
/// `#CXRLE Pos=0,0 x = 3, y = 1 3o!`.
fn is_joined_rle(line: &str) -> bool {
    line.starts_with("#CXRLE") && line.contains("x =")
}

/// Reads the pattern, up to the end of its code block if it is in one.
pub fn read<'a>(
    source: Source<'a>,
    signature: &'a str,
    board: &mut Board,
    room: Option<Size>,
) -> Result<Reading<'a>, OpenError> {
    read_pattern(source, signature, board, room)
        .or_else(|error| board_file_below(source, signature, board, room).ok_or(error))
}

fn read_pattern<'a>(
    source: Source<'a>,
    signature: &'a str,
    board: &mut Board,
    room: Option<Size>,
) -> Result<Reading<'a>, OpenError> {
    let mut rest = source.span(signature, source.text);
    if let Some(fence) = lines(rest).find(|line| is_fence(line)) {
        rest = source.span(signature, &fence[..0]);
    }
    let above = above_without_titles(source, signature);
    let bytes = above
        .clone()
        .flat_map(|line| line.bytes().chain(*b"\n"))
        .chain(rest.bytes());
    let first_line = source.line_of(source.text);
    let mut reading = stream::scan(source, rest, first_line, bytes, board, room)?;
    reading.is_counted = true;
    reading.has_text_inside = true;

    let mut all = above.chain(lines(rest));
    let first = all.find(|line| has_symbols(line) && !is_comment(line));
    if let (Layout::Rle, Some(first)) = (reading.layout, first) {
        reading.body = rle_body(source, first, rest)?;
        reading.has_text_inside = is_header_with_remark(first) || reading.body.contains('#');
    }
    Ok(reading)
}

/// A save keeps a file's comments, which may look like a pattern with no header and no end:
/// `#P 1 2 / .... / 1 2 / 0 1`. Then a whole board file below them is the game.
fn board_file_below<'a>(
    source: Source<'a>,
    signature: &str,
    board: &mut Board,
    room: Option<Size>,
) -> Option<Reading<'a>> {
    if !matches!(kind(signature), Kind::Block | Kind::Runs) || signature.contains('!') {
        return None;
    }
    let size_line = lines(source.text).find(|line| is_digits(line))?;
    let reading = stream::read(source, source.span(size_line, source.text), board, room);
    reading.ok().filter(|reading| reading.is_counted)
}

/// The lines above the signature. A title becomes an empty line, so that every place stays.
fn above_without_titles<'a>(
    source: Source<'a>,
    signature: &'a str,
) -> impl Iterator<Item = &'a str> + Clone {
    lines(source.above(signature)).scan(false, move |has_begun, line| {
        // A word below the first runs is damage: `3o / Hello / bo$o!`.
        *has_begun |= kind(line) == Kind::Runs;
        let is_left_out = !*has_begun && is_title(source, line, kind(signature));
        Some(if is_left_out { &line[..0] } else { line })
    })
}

fn is_title(source: Source<'_>, line: &str, signature: Kind) -> bool {
    match kind(line) {
        // It may be a setting, such as `#r 23/36`.
        Kind::Comment => false,
        // A header shows where the pattern starts, whatever is above it.
        Kind::Title if signature != Kind::Runs => true,
        _ => !may_hide_the_start(line) && (is_bar(line, signature) || is_words(source, line)),
    }
}

/// In a chat, a pattern starts after a name: `Ana: bo$2bo$ / 3o!`.
fn may_hide_the_start(line: &str) -> bool {
    ["$", "x =", "x="].iter().any(|mark| line.contains(mark))
}

/// As in `****** / bo$2bo$3o!`. But above a block, a line of stars is a row.
fn is_bar(line: &str, signature: Kind) -> bool {
    repeated(line).is_some_and(|symbol| !symbol.is_alphabetic()) && signature != Kind::Block
}

/// As in `Glider / bo$2bo$3o!`, and not as in `bobo / $3o!`.
fn is_words(source: Source<'_>, line: &str) -> bool {
    source.is_text(line) && !has_only_runs(line.as_bytes())
}

/// From the first line of the RLE to its `!`.
fn rle_body<'a>(source: Source<'a>, first: &'a str, rest: &'a str) -> Result<&'a str, OpenError> {
    let end_in = |line: &'a str| line.split('#').next()?.matches('!').next();
    if let Some(end) = lines(source.span(first, rest)).find_map(end_in) {
        return Ok(source.span(first, end));
    }
    // With no `!`, most letters of a word would be live cells: `x = 3, y = 1 / 3o / sorry`.
    match lines(rest).find(|line| kind(line) == Kind::Title && is_words(source, line)) {
        Some(word) => {
            let fault = Fault::Expected(Expected::Symbol(b'!'), word.bytes().next());
            Err(source.refuse(word, Cause::Fault(fault)))
        }
        None => Ok(source.span(first, rest)),
    }
}

/// As in `x = 1, y = 1, rule = B3/S23 by Ana`. A save could not keep those words.
fn is_header_with_remark(line: &str) -> bool {
    /// `x`, `y` and `rule`, each with its value.
    const OWN_WORDS: usize = 6;
    let words = fields(line).flat_map(|field| field.split('='));
    let mut more = words.filter(|word| !word.is_empty()).skip(OWN_WORDS);
    kind(line) == Kind::RleHeader && more.any(|word| word.contains(char::is_alphabetic))
}
