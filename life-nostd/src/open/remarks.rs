//! Remarks on the text round a game, which may have mattered.

use super::outcome::{Layout, Reading, Said};
use super::pattern::signature;
use super::source::Source;
use super::text::{
    fields, has_symbols, is_any, is_comment, is_fence, is_header, is_plaintext_comment, lines,
    repeated,
};
use crate::game::{Board, Rule, Size};

pub fn add<'a>(source: Source<'a>, board: &Board, reading: &mut Reading<'a>) {
    let below = source.below(reading.body);
    let is_pattern = matches!(reading.layout, Layout::Rle | Layout::Life);
    if is_pattern {
        reading.remark(signature(below).map(|line| Said::SecondPattern(source.line_of(line))));
    }

    // With nothing to count the rows, a line that passed for text may have been one.
    let outside = lines(source.above(reading.body)).chain(lines(below));
    let is_plain = |line: &str| is_comment(line) || is_fence(line) || is_header(line);
    let mut titles = outside.filter(|line| has_symbols(line) && !is_plain(line));
    if let Some(title) = titles.find(|line| !reading.is_counted || is_drawing(source, line)) {
        reading.remark(Said::LeftOut(source.line_of(title)));
    }

    // A pattern's comments often speak of other rules.
    let mut texts = lines(source.text).filter(|line| !(is_pattern && is_comment(line)));
    let other_rule = |line| Some((line, rule_in(line).filter(|&rule| rule != board.rule())?));
    if source.hints.rule.is_none()
        && let Some((line, rule)) = texts.find_map(other_rule)
    {
        reading.remark(Said::RuleInText(source.line_of(line), rule));
    }
}

fn is_drawing(source: Source<'_>, line: &str) -> bool {
    !source.is_text(line)
        && repeated(line).is_none()
        && !line.contains(|it: char| it.is_ascii_digit())
}

/// A word such as `B36/S23`, or any spelling of a rule after the word "rule".
fn rule_in(line: &str) -> Option<Rule> {
    let words = fields(line).flat_map(|field| field.split([':', '=', '(', ')']));
    let words = words.filter(|word| !word.is_empty());
    let is_rule = |before, word: &str| {
        is_any(before, &["rule", "regra", "#r"])
            || (word.starts_with(['B', 'b']) && word.contains('/'))
    };
    let mut pairs = [""].into_iter().chain(words.clone()).zip(words);
    pairs.find_map(|(before, word)| is_rule(before, word).then(|| word.parse().ok())?)
}

impl Reading<'_> {
    /// A `!` comment marks plaintext, which is known to have no size.
    pub fn note_missing_size(&mut self, source: Source<'_>) {
        let has_comment = lines(source.text).any(is_plaintext_comment);
        let is_news =
            |size: &Size| *size != Size::MAX && source.hints.room.is_none() && !has_comment;
        self.remark(self.extent.filter(is_news).map(Said::NoSize));
    }
}
