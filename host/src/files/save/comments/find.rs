//! Tells a file's comments from its game.
//!
//! A line in doubt is a comment: keeping too much loses nothing.

use life_nostd::Rule;

use super::{Comment, Place};
use crate::files::open::narrowed;

/// What the game's own lines are made of.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Rle,
    Numbers,
    Picture,
}

pub fn comments(file: &[u8]) -> Vec<Comment> {
    let text = narrowed(file.into());
    let lines = lines(text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&text));
    let first_of = |kinds: &[Kind]| {
        lines.iter().enumerate().find_map(|(index, line)| {
            let kind = kinds.iter().find(|&&kind| game_in(line, kind).is_some())?;
            Some((index, *kind))
        })
    };
    // A row of stars above a board is a banner, and not a picture.
    let start = first_of(&[Kind::Rle, Kind::Numbers]).or_else(|| first_of(&[Kind::Picture]));
    let (start, kind) = start.unwrap_or((lines.len(), Kind::Picture));
    let is_life_file = lines[..start]
        .iter()
        .any(|line| line.starts_with(b"#Life 1.0"));

    let mut found = Vec::new();
    for line in &lines[..start] {
        found.extend(top_comment(line));
    }
    match kind {
        Kind::Rle => among_runs(&lines[start..], &mut found),
        _ => among_rows(&lines[start..], kind, &mut found),
    }
    if is_life_file {
        found.retain(|comment| !is_life_directive(&comment.text));
    }
    drop_fences(&mut found);
    found
}

/// Markdown's fences round the game are a part of its layout. A chip could not read the closing one.
fn drop_fences(found: &mut Vec<Comment>) {
    for mark in [b"```", b"~~~"] {
        let is_fence = |comment: &Comment| comment.text.trim_ascii_start().starts_with(mark);
        let opening = found
            .iter()
            .rposition(|comment| is_fence(comment) && comment.place == Place::Top);
        let closing = found
            .iter()
            .position(|comment| is_fence(comment) && comment.place == Place::Bottom);
        if let (Some(opening), Some(closing)) = (opening, closing) {
            found.remove(closing);
            found.remove(opening);
        }
    }
}

fn comment(place: Place, text: &[u8]) -> Comment {
    let text = text.into();
    Comment { place, text }
}

/// A save writes `#CXRLE` anew, so only what a player added to that line is kept.
fn top_comment(line: &[u8]) -> Option<Comment> {
    let Some(keys) = line.trim_ascii().strip_prefix(b"#CXRLE") else {
        return Some(comment(Place::Top, line));
    };
    let is_key = |word: &[u8]| {
        ["Pos=", "Gen=", "Grid="]
            .iter()
            .any(|key| word.starts_with(key.as_bytes()))
    };
    let words = keys.split(u8::is_ascii_whitespace);
    let added: Vec<_> = words
        .filter(|word| !word.is_empty() && !is_key(word))
        .collect();
    (!added.is_empty()).then(|| comment(Place::Top, &added.join(&b' ')))
}

fn among_runs(lines: &[&[u8]], found: &mut Vec<Comment>) {
    let mut lines = lines.iter();
    for line in lines.by_ref() {
        if matches!(line.trim_ascii(), [b'x' | b'X', ..]) && line.contains(&b'=') {
            found.extend(after_rule(line).map(|text| comment(Place::Top, text)));
            continue;
        }
        let mark = line.iter().position(|byte| b"#!".contains(byte));
        let (runs, rest) = line.split_at(mark.unwrap_or(line.len()));
        let is_run = |byte: &u8| b"0123456789boxy.ABCDEF$ \t".contains(byte);
        if !runs.iter().all(is_run) && game_in(line, Kind::Rle).is_none() {
            found.push(comment(Place::Top, line));
            continue;
        }
        match rest {
            [] => {}
            [b'!'] => break,
            [b'!', rest @ ..] => {
                found.push(comment(Place::AfterEnd, rest));
                break;
            }
            text => found.extend(top_comment(text)),
        }
    }
    found.extend(lines.map(|line| comment(Place::Bottom, line)));
}

/// As in Golly, a remark may follow the rule in an RLE header.
fn after_rule(header: &[u8]) -> Option<&[u8]> {
    let is_key = |word: &[u8]| word.eq_ignore_ascii_case(b"rule");
    let rest = &header[header.windows(4).position(is_key)? + 4..];
    let start = rest.iter().position(|byte| !b"= \t".contains(byte))?;
    let rule = rest[start..].trim_ascii_end();
    // A name such as `Day & Night` has spaces of its own.
    let name = rule.split(|&byte| byte == b':').next()?;
    let is_name = str::from_utf8(name).is_ok_and(|name| name.parse::<Rule>().is_ok());
    let rest = &rule[if is_name { name.len() } else { 0 }..];
    let gap = rest.iter().position(u8::is_ascii_whitespace)?;
    Some(rest[gap..].trim_ascii_start())
}

/// The first of the lines is a row.
fn among_rows(lines: &[&[u8]], kind: Kind, found: &mut Vec<Comment>) {
    let last = lines.iter().rposition(|line| game_in(line, kind).is_some());
    let (lines, bottom) = lines.split_at(last.map_or(0, |last| last + 1));
    let mut rows = 0;
    for line in lines {
        match game_in(line, kind) {
            Some(game) => {
                let rest = &line[game.len()..];
                if !rest.trim_ascii().is_empty() {
                    found.push(comment(Place::Beside(rows), rest));
                }
                rows += 1;
            }
            None if kind == Kind::Picture && line.trim_ascii().is_empty() => {}
            None => found.push(comment(Place::Below(rows - 1), line)),
        }
    }
    found.extend(bottom.iter().map(|line| comment(Place::Bottom, line)));
}

/// The line up to its comment, if that much is a part of a game of this kind.
fn game_in(line: &[u8], kind: Kind) -> Option<&[u8]> {
    let is_mark = |at: &usize| matches!(line[*at..], [b'#' | b'!', ..] | [b'/', b'/', ..]);
    let game = line[..(0..line.len()).find(is_mark).unwrap_or(line.len())].trim_ascii_end();
    let only = |allowed: &[u8]| game.iter().all(|byte| allowed.contains(byte));
    let has = |wanted: &[u8]| game.iter().any(|byte| wanted.contains(byte));
    let mut visible = game.iter().filter(|byte| !byte.is_ascii_whitespace());
    let start = [visible.next(), visible.next(), visible.next()].map(|byte| *byte.unwrap_or(&b' '));
    let is_game = match (kind, start) {
        (Kind::Rle, [b'x' | b'X', b'=', b'-' | b'0'..=b'9']) => true,
        (Kind::Rle, _) => only(b"0123456789bo$") && has(b"bo") && (has(b"$") || has(b"23456789")),
        (Kind::Numbers, [b'0' | b'1', b'.', b'0']) => only(b"01.eE+ \t,;\""),
        // The last five bytes make up `×` and the no-break space.
        (Kind::Numbers, _) => {
            has(b"0123456789") && only(b"0123456789 \t,;\"xX\xC3\x97\xD7\xC2\xA0")
        }
        (Kind::Picture, _) => has(b".O*|_") && only(b".O*|_ \t"),
    };
    is_game.then_some(game)
}

/// In Life 1.05 and 1.06 these give the format, a position, the rule or a cell.
fn is_life_directive(line: &[u8]) -> bool {
    let is_cell = |byte: &u8| byte.is_ascii_digit() || b"+- \t".contains(byte);
    matches!(
        line.trim_ascii(),
        [b'#', b'P' | b'R' | b'N'] | [b'#', b'P' | b'R', b' ', ..]
    ) || line.starts_with(b"#Life 1.0")
        || line.iter().all(is_cell)
}

/// Lines end with LF, CRLF or CR, and a DOS file may end with Ctrl-Z.
fn lines(text: &[u8]) -> Vec<&[u8]> {
    let text = text.strip_suffix(b"\x1a").unwrap_or(text);
    (text.split_inclusive(|&byte| byte == b'\n'))
        .map(|line| line.strip_suffix(b"\n").unwrap_or(line))
        .map(|line| line.strip_suffix(b"\r").unwrap_or(line))
        .flat_map(|line| line.split(|&byte| byte == b'\r'))
        .collect()
}
