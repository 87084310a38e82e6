//! A list of rows, as programs write it: `[[0, 1], [1, 0]]`.

use std::ops::RangeInclusive;

use crate::files::open::drawing::{Drawing, Ground, pair};
use crate::files::open::lines::{Line, bit};
use crate::files::open::outcome::{Cause, Fit, Layout, Refusal, UNLIKE};
use crate::files::open::page::Page;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// A bracket, a comma, or a word between those.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub line: usize,
    column: usize,
}

impl Token<'_> {
    fn opens(&self) -> bool {
        self.text.starts_with(OPENING)
    }

    fn closes(&self) -> bool {
        self.text.starts_with(CLOSING)
    }

    /// This has got further than a layout that stopped at the line's first bracket.
    fn refuse(&self, cause: Cause) -> Refusal {
        cause.at(self.line, self.column).found_at(self.line + 1)
    }
}

/// What is in each inner pair of brackets, and the lines of the whole list.
pub type List<'a> = (Vec<Vec<Token<'a>>>, RangeInclusive<usize>);

pub fn read(page: Page<'_>) -> Fit {
    let (rows, lines) = list(page)?;
    let mut live = Vec::new();
    for (row, tokens) in rows.iter().enumerate() {
        for (col, token) in tokens.iter().enumerate() {
            let not_cell = || token.refuse(Cause::NotCell(token.text.into()));
            live.extend(
                bit(token.text)
                    .ok_or_else(not_cell)?
                    .then_some(pair((row, col))),
            );
        }
        if tokens.len() != rows[0].len() {
            return Err(tokens[0].refuse(Cause::RowLength(rows[0].len(), tokens.len())));
        }
    }
    let drawing = Drawing {
        layout: Layout::Rows,
        live,
        ground: Ground::Board(pair((rows.len(), rows[0].len()))),
        notes: Vec::new(),
        game: lines.collect(),
    };
    drawing.open(page)
}

/// Code may stand round the list, as in `board = np.array([[0, 1]])`. The outer
/// brackets may be missing, as when each row was printed on its own.
pub fn list(page: Page<'_>) -> Result<List<'_>, Refusal> {
    let tokens = Vec::from_iter(page.lines.iter().flat_map(tokens));
    let is_value =
        |token: &Token<'_>| bit(token.text).is_some() || token.text.parse::<f64>().is_ok();
    let is_row = |&at: &usize| tokens[at].opens() && tokens.get(at + 1).is_some_and(is_value);
    let is_nested = |&at: &usize| at > 0 && tokens[at - 1].opens();
    let starts_line = |&at: &usize| at == 0 || tokens[at - 1].line < tokens[at].line;
    let starts = |from: usize| (from..tokens.len()).filter(is_row);
    let first = starts(0).find(is_nested).or(starts(0).find(starts_line));
    let first = first.ok_or(UNLIKE)?;

    let (mut rows, mut at) = (Vec::new(), first);
    while let Some(start) = tokens.get(at).filter(|token| token.opens()) {
        let length = tokens[at..]
            .iter()
            .position(Token::closes)
            .filter(|&length| length > 1);
        let end = at + length.ok_or(start.refuse(Cause::Brackets))?;
        // A comma that follows no cell is kept, to be blamed.
        let is_kept = |pair: &&[Token<'_>]| pair[1].text != "," || !is_value(&pair[0]);
        let inside = tokens[at..end].windows(2).filter(is_kept);
        rows.push(Vec::from_iter(inside.map(|pair| pair[1])));
        at = end + 1 + usize::from(tokens.get(end + 1).is_some_and(|next| next.text == ","));
    }
    let outer = usize::from(is_nested(&first));
    let is_closed = match tokens.get(at) {
        Some(next) if outer == 1 => next.closes(),
        Some(_) => starts_line(&at),
        None => outer == 0,
    };
    match starts(at).next() {
        Some(next) if is_nested(&next) => return Err(tokens[next].refuse(Cause::SeveralBoards)),
        Some(next) if starts_line(&next) || bit(tokens[next + 1].text).is_some() => {
            return Err(tokens[next].refuse(Cause::Brackets));
        }
        _ if !is_closed => return Err(tokens[at.min(tokens.len() - 1)].refuse(Cause::Brackets)),
        _ => {}
    }
    // In a program or in prose, `((0, 1))` and `[1]` are seldom a board.
    let is_alone = page.others(&[]).filter(|line| !line.is_marked()).count() == 1;
    if rows.len() == 1 && (tokens[first].text == "(" || (outer == 0 && !is_alone)) {
        return Err(UNLIKE);
    }
    Ok((
        rows,
        tokens[first - outer].line..=tokens[at - 1 + outer].line,
    ))
}

fn tokens<'a>(line: &'a Line<'_>) -> Vec<Token<'a>> {
    let is_mark = |c: char| c == ',' || OPENING.contains(&c) || CLOSING.contains(&c);
    let (mut rest, mut column, mut tokens) = (line.data(), 1, Vec::new());
    while let Some(first) = rest.chars().next() {
        let end = rest.find(|c: char| is_mark(c) || c.is_whitespace());
        let text;
        (text, rest) = rest.split_at(end.unwrap_or(rest.len()).max(first.len_utf8()));
        if !first.is_whitespace() {
            let line = line.number;
            tokens.push(Token { text, line, column });
        }
        column += text.chars().count();
    }
    tokens
}
