//! Tells words that a person wrote from cells, even damaged ones.

use std::collections::BTreeSet;

use super::Assumed;

pub fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

pub fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_separator = |c: char| c.is_whitespace() || ",;\"".contains(c);
    line.split(is_separator).filter(|field| !field.is_empty())
}

pub fn before_comment(line: &str) -> &str {
    line.split(['#', '!', '/']).next().unwrap_or_default()
}

/// Whether the line has one character in the place of each cell of the row.
pub fn has_shape_of(line: &str, row: &str) -> bool {
    let lengths = |line| fields(line).map(|field| field.chars().count());
    lengths(line).eq(lengths(row))
}

/// Whether the line is a size or a row of a board file, by its characters alone.
pub fn is_numeric(line: &str) -> bool {
    let data = before_comment(line);
    let is_number = |field: &str| {
        field
            .chars()
            .all(|c| c.is_ascii_digit() || "xX×.e+".contains(c))
    };
    let starts_with_digit = |field: &str| field.starts_with(|c: char| c.is_ascii_digit());
    fields(data).next().is_some_and(starts_with_digit) && fields(data).all(is_number)
}

/// Two different letters side by side, in a line that two symbols could not draw.
pub fn has_word(line: &str) -> bool {
    let symbols: BTreeSet<_> = fields(line).flat_map(str::chars).collect();
    let mut pairs = line.chars().zip(line.chars().skip(1));
    symbols.len() > 2
        && pairs.any(|(one, next)| one != next && one.is_alphabetic() && next.is_alphabetic())
}

/// Whether the line has words, and can be left out without changing the game.
pub fn is_text(line: &str) -> bool {
    has_word(&line.to_lowercase()) && !is_data(line)
}

/// Whether the line has a missing value, a rule or a part of a pattern file.
pub fn is_data(line: &str) -> bool {
    let line = line.trim().to_lowercase();
    let is_missing_value = |field: &str| {
        let word = field.trim_matches(|c: char| !c.is_alphabetic());
        ["nan", "null", "none", "true", "false"].contains(&word)
            || (field.starts_with('#') && field.ends_with(['!', '?']))
    };
    let is_runs = line.contains('$') && !line.contains(' ');
    let names_rule = line
        .split("rule")
        .skip(1)
        .any(|rest| rest.trim_start().starts_with(['=', ':']));
    let is_pattern_line = ["#life 1.", "#cxrle", "#r ", "#rb", "#p ", "x =", "x="]
        .iter()
        .any(|start| line.starts_with(start));
    fields(&line).any(is_missing_value) || names_rule || is_pattern_line || is_runs
}

/// The note for these lines, counted from 0, having been left out.
pub fn left_out(indices: &[usize]) -> Option<Assumed> {
    let first = indices.first()? + 1;
    Some(Assumed::Text {
        first,
        count: indices.len(),
    })
}
