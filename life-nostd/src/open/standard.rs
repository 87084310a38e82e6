//! Hands the standard formats to the streaming reader, so that every machine says the same of them.

use super::hints::Choice;
use super::outcome::{Cause, Layout, OpenError, Reading, Said};
use super::source::Source;
use super::symbols::are_alike;
use super::table::{Border, Table};
use super::text::{
    fields, has_symbols, is_comment, is_digits, is_fence, is_plaintext_comment, kind, lines,
    repeated, symbols,
};
use crate::formats::read::canvas::as_size;
use crate::formats::read::line::{Kind, has_only_runs};
use crate::formats::read::{
    Details, Expected, Fault, Note, Start, SyntaxError, Unsupported, inspect,
};
use crate::game::{Board, Rule, Size};

/// The first line that only a pattern file has.
pub fn signature(text: &str) -> Option<&str> {
    lines(text).find(|line| match kind(line) {
        Kind::Life | Kind::Block | Kind::RleHeader => true,
        Kind::Runs => line.contains(['$', '!']),
        // A whole file, joined into one line.
        _ => line.starts_with("#CXRLE") && line.contains("x ="),
    })
}

/// Reads RLE or Life 1.0x without the titles above it, up to the end of its code block.
pub fn read_pattern<'a>(
    source: Source<'a>,
    signature: &'a str,
    board: &mut Board,
    room: Option<Size>,
) -> Result<Reading<'a>, OpenError> {
    let rest = source.span(signature, source.text);
    let fence = lines(rest).find(|line| is_fence(line));
    let rest = fence.map_or(rest, |fence| source.span(signature, &fence[..0]));
    // Above a block, a line of stars is a row.
    let is_bar = |line| {
        repeated(line).is_some_and(|it| !it.is_alphabetic()) && kind(signature) != Kind::Block
    };
    let is_title = |line: &'a str| match kind(line) {
        Kind::Comment | Kind::Runs => false,
        Kind::Title if kind(signature) != Kind::Runs => true,
        // The pattern may start after a name or a mark, as in a chat.
        _ if ["$", "x =", "x="].iter().any(|mark| line.contains(mark)) => false,
        _ => is_bar(line) || (source.is_text(line) && !has_only_runs(line.as_bytes())),
    };
    let above = lines(source.above(signature)).scan(false, move |has_begun, line| {
        *has_begun |= kind(line) == Kind::Runs;
        Some(if !*has_begun && is_title(line) {
            &line[..0]
        } else {
            line
        })
    });
    let bytes = above
        .clone()
        .flat_map(|line| line.bytes().chain(*b"\n"))
        .chain(rest.bytes());
    let mut reading = scan(
        source,
        rest,
        source.line_of(source.text),
        bytes,
        board,
        room,
    )?;

    let first = above
        .chain(lines(rest))
        .find(|line| has_symbols(line) && !is_comment(line));
    reading.is_counted = true;
    reading.has_text_inside = true;
    if let (Layout::Rle, Some(first)) = (reading.layout, first) {
        let end = lines(source.span(first, rest))
            .find_map(|line| line.split('#').next()?.matches('!').next());
        // With no `!`, most letters of a word below the pattern would be live cells.
        let is_word = |line: &&str| {
            kind(line) == Kind::Title && source.is_text(line) && !has_only_runs(line.as_bytes())
        };
        if end.is_none()
            && let Some(word) = lines(rest).find(is_word)
        {
            let fault = Fault::Expected(Expected::Symbol(b'!'), word.bytes().next());
            return Err(source.refuse(word, Cause::Fault(fault)));
        }
        reading.body = source.span(first, end.unwrap_or(rest));
        // After `x`, `y` and the rule, with its grid, a header may have a remark.
        let words = lines(reading.body)
            .take(1)
            .flat_map(fields)
            .flat_map(|it| it.split('='));
        let has_remark = kind(first) == Kind::RleHeader
            && words
                .filter(|it| !it.is_empty())
                .skip(6)
                .any(|it| it.contains(char::is_alphabetic));
        reading.has_text_inside = has_remark || reading.body.contains('#');
    }
    Ok(reading)
}

/// The lines to give to the streaming reader, if they are plaintext or a board file.
pub fn part_to_read<'a>(table: &Table<'a>) -> Option<&'a str> {
    if table.border != Border::None
        || table.named.is_some()
        || table.source.hints.size_line.is_some()
    {
        return None;
    }
    match table.size {
        Some(size) => is_board_file(table, size).then(|| table.body()),
        None if are_plain_digits(table) => Some(table.text),
        None => plaintext(table),
    }
}

/// Digits with a fault or a remark among them, or a whole board on one line.
fn has_more_than_cells(table: &Table<'_>) -> bool {
    let symbols = table.symbols();
    let has_numbers = symbols.are_among("0123456789") && !symbols.are_among("01");
    (symbols.len() > 2 || has_numbers) && table.drawn().any(is_digits)
}

/// How many digits every row has, if that is one number.
fn even_width(table: &Table<'_>) -> Option<usize> {
    let mut widths = table.drawn().map(|row| symbols(row).count());
    are_alike(widths.clone()).then(|| widths.next())?
}

fn is_board_file(table: &Table<'_>, size: Size) -> bool {
    let symbols = table.symbols();
    let is_ordinary =
        table.heading.is_some_and(|it| it.is_one_line) && table.texts().all(is_comment);
    let found = (table.drawn().count(), even_width(table));
    let has_hash_comment = symbols.contains(&'#') && found != (size.rows(), Some(size.cols()));
    let are_cells = table.drawn().any(is_digits) && (symbols.are_among("01") || has_hash_comment);
    // Rows that all have another width have the wrong size above them. Ones alone may be a picture.
    let fits = match found.1 {
        Some(width) => width == size.cols() || has_hash_comment,
        None => symbols.contains(&'0') || has_hash_comment,
    };
    is_ordinary && (are_cells && fits || has_more_than_cells(table) || table.text.is_empty())
}

fn are_plain_digits(table: &Table<'_>) -> bool {
    let symbols = table.symbols();
    let is_unbroken = table.drawn().count() == lines(table.text).count();
    let is_plain = match table.drawn().next().map(kind) {
        Some(Kind::Row) => is_unbroken,
        // It would be taken for the size, which it is not if the rest are like it.
        Some(Kind::Size) => even_width(table).is_none() || table.drawn().count() == 1,
        _ => false,
    };
    is_plain && symbols.contains(&'0') && symbols.are_among("01") || has_more_than_cells(table)
}

/// With the comment above it, if there is one. With none, it must have no other reading.
fn plaintext<'a>(table: &Table<'a>) -> Option<&'a str> {
    let (source, rows) = (table.source, table.drawn());
    let is_tight = rows
        .clone()
        .all(|row| row.trim().chars().all(|it| ".O*".contains(it)))
        && are_alike(rows.clone().map(|row| row.len() - row.trim_start().len()))
        && table.texts().all(is_plaintext_comment);
    let above = source.line_above(table.text);
    match is_plaintext_comment(above) {
        true => is_tight.then(|| source.span(above, table.text)),
        false => {
            let has_gaps = rows.count() != table.rows().count();
            let is_doubtful = has_gaps && table.symbols().len() < 3;
            (is_tight && table.text.contains('.') && !is_doubtful).then_some(table.text)
        }
    }
}

/// Reads a part of the text as it stands.
pub fn read<'a>(
    source: Source<'a>,
    part: &'a str,
    board: &mut Board,
    room: Option<Size>,
) -> Result<Reading<'a>, OpenError> {
    let mut reading = scan(
        source,
        part,
        source.line_of(part),
        part.bytes(),
        board,
        room,
    )?;
    let first = lines(part).next().filter(|line| is_comment(line));
    reading.body = first.map_or(part, |comment| source.rest_of(part, comment));
    reading.has_text_inside = reading.body.contains(['#', '!', '/']);
    if reading.layout == Layout::Plaintext {
        reading.note_missing_size(source);
        let rows = source
            .drawn(part)
            .next()
            .map_or(part, |first| source.span(first, part));
        let among = lines(rows).find(|line| source.is_text(line));
        reading.remark(among.map(|line| Said::CommentAmongRows(source.line_of(line))));
    }
    Ok(reading)
}

/// Runs the streaming reader on bytes that start on this line of the text.
fn scan<'a>(
    source: Source<'a>,
    body: &'a str,
    first_line: u32,
    bytes: impl Iterator<Item = u8> + Clone,
    board: &mut Board,
    room: Option<Size>,
) -> Result<Reading<'a>, OpenError> {
    let mut run = |any_rule| {
        let mut bytes = bytes.clone();
        inspect(&mut || bytes.next(), board, room, any_rule)
    };
    let refuse = |SyntaxError { mut place, fault }| {
        place.line += first_line - 1;
        OpenError {
            place: Some(place),
            ..source.refuse_whole(Cause::Fault(fault))
        }
    };
    let is_rule =
        |fault: &Fault| matches!(fault, Fault::Rule(_, why) if *why != Unsupported::LargeGrid);
    let (
        Details {
            start,
            note,
            extent,
        },
        replaced,
    ) = match run(false) {
        Err(error) if is_rule(&error.fault) => match (run(true), source.hints.rule) {
            (details, Some(_)) => (details.map_err(refuse)?, Some(error.fault)),
            (details, None) => {
                return Err(
                    refuse(error).offering(details.ok().map(|_| Choice::Rule(Rule::CONWAY)))
                );
            }
        },
        details => (details.map_err(refuse)?, None),
    };
    let layout = match start {
        Start::BoardFile { .. } => Layout::BoardFile,
        Start::Rle { .. } => Layout::Rle,
        Start::Plaintext { .. } => Layout::Plaintext,
        Start::Life { .. } => Layout::Life,
    };
    let mut reading = Reading::new(layout, body);
    reading.extent = extent.and_then(as_size);
    reading.is_counted =
        layout == Layout::BoardFile && !matches!(note, Some(Note::InferredSize(_)));
    reading.remark(replaced.map(Said::RuleReplaced));
    reading.remark(note.map(Said::Read));
    Ok(reading)
}
