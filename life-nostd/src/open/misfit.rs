//! Says truly what is wrong with rows that have more than two symbols. They may be a
//! picture with a slip in it, or be no picture at all.

use super::outcome::{Cause, OpenError};
use super::source::Source;
use super::symbols::are_alike;
use super::text::{fields, glyphs, has_high_digit, is_separator, symbols};

/// Blames the first odd symbol of a picture. Of anything else, the layout is not known.
pub fn refuse<'a>(source: Source<'a>, rows: impl Iterator<Item = &'a str> + Clone) -> OpenError {
    let is_data = are_records(rows.clone()) || is_table_of_numbers(rows.clone());
    if !is_data && let Some([one, other]) = main_symbols(rows.clone()) {
        let is_odd = |glyph| glyph != one && glyph != other && !is_separator(glyph);
        let mut glyphs = rows.clone().flat_map(glyphs);
        if let Some((odd, at)) = glyphs.find(|&(glyph, _)| is_odd(glyph)) {
            return source.refuse(at, Cause::ThirdSymbol(one, other, odd));
        }
    }
    unknown_layout(source, rows)
}

pub fn unknown_layout<'a>(
    source: Source<'a>,
    mut rows: impl Iterator<Item = &'a str>,
) -> OpenError {
    source.refuse(rows.next().unwrap_or(source.text), Cause::UnknownLayout)
}

/// Several lines, most of which have numbers that are no cells: `12,5,7 / 3,44,9`.
pub fn is_table_of_numbers<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> bool {
    let count = rows.clone().filter(|row| has_high_digit(row)).count();
    count > 1 && 2 * count > rows.count()
}

/// Whether most rows have several fields, with a word or a number among them: `0,1,top`.
fn are_records<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_record = |row: &&str| {
        fields(row).nth(1).is_some() && fields(row).any(|field| !are_alike(symbols(field)))
    };
    2 * rows.clone().filter(is_record).count() > rows.count()
}

/// The two commonest symbols, in the order in which they appear, if they are two thirds of all.
fn main_symbols<'a>(rows: impl Iterator<Item = &'a str>) -> Option<[char; 2]> {
    // A picture's own symbols are among the first few.
    let mut counts = heapless::Vec::<(char, usize), 16>::new();
    let mut total = 0;
    for symbol in rows.flat_map(symbols) {
        total += 1;
        match counts.iter_mut().find(|(known, _)| *known == symbol) {
            Some((_, count)) => *count += 1,
            None => _ = counts.push((symbol, 1)),
        }
    }
    while counts.len() > 2 {
        // Of two that are as rare, the later one goes.
        let rarest = (0..counts.len()).rev().min_by_key(|&at| counts[at].1)?;
        counts.remove(rarest);
    }
    let [(one, ones), (other, others)] = counts.into_array().ok()?;
    (3 * (ones + others) >= 2 * total).then_some([one, other])
}
