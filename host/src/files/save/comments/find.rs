//! Finds a file's comments: all that opening it does not take as the game.

use life_nostd::{Rule, Size};

use super::{Comment, Place};
use crate::files::open::{self, Cause, Kind, Line, Options, Order, Room};

/// A file that is no game has none.
pub fn comments(file: &[u8]) -> Option<Vec<Comment>> {
    let text = open::decode(file).ok()?;
    let game = game_lines(&text)?;
    let (first, last) = (*game.first()?, *game.last()?);
    let (mut found, mut rows) = (Vec::new(), 0);
    let (mut is_rle, mut is_numbers) = (false, false);
    for line in open::lines(&text) {
        let (data, remark) = line.split_at_remark();
        let whole = [data, remark].concat();
        if game.binary_search(&line.number).is_ok() {
            is_numbers |= line.kind == Kind::Numbers && !is_rle;
            is_rle |= matches!(line.kind, Kind::Header | Kind::Runs);
            found.extend(match line.kind {
                _ if is_rle => beside_runs(&line),
                Kind::Numbers | Kind::Text if !remark.trim_ascii().is_empty() => {
                    Some(comment(Place::Beside(rows), remark))
                }
                _ => None,
            });
            rows += 1;
        } else if line.number > last {
            found.push(comment(Place::Bottom, &whole));
        } else if line.number > first && !is_rle && (is_numbers || line.kind != Kind::Blank) {
            found.push(comment(Place::Below(rows - 1), &whole));
        } else if line.number < first || line.kind != Kind::Blank {
            found.extend(top_comment(&whole));
        }
    }
    drop_fences(&mut found);
    Some(found)
}

/// The game may have been opened with flags, which are not known here. Where only
/// a flag can say which symbol is alive, the lines are the same for either.
fn game_lines(text: &[u8]) -> Option<Vec<usize>> {
    let mut options = Options {
        size: Some(Room::Exactly(Size::MAX)),
        rule: Some(Rule::CONWAY),
        ..Options::default()
    };
    match open::text(text, options).map_err(|refusal| refusal.cause) {
        Ok(opened) => return Some(opened.game),
        Err(Cause::WhichIsAlive(symbol, _)) => options.alive = Some(symbol),
        Err(_) => options.coordinates = Some(Order::RowFirst),
    }
    Some(open::text(text, options).ok()?.game)
}

fn beside_runs(line: &Line<'_>) -> Option<Comment> {
    let (data, remark) = line.split_at_remark();
    if line.kind == Kind::Header {
        return after_rule(&[data, remark].concat()).map(|text| comment(Place::Top, text));
    }
    match remark.trim_ascii_start() {
        [] | [b'!'] => None,
        [b'!', rest @ ..] => Some(comment(Place::AfterEnd, rest)),
        text => top_comment(text),
    }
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
