//! Reads a list of rows, as programs write it: `[[0, 1], [1, 0]]`.

use super::guess::Drawing;
use super::outcome::printable;
use super::prose::has_word;
use super::{Assumed, Cause, Refusal, Seems};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// A bracket, a comma, or a word between those.
struct Token<'a> {
    text: &'a str,
    line: usize,
    column: usize,
}

impl Token<'_> {
    fn opens(&self) -> bool {
        self.text.starts_with(OPENING)
    }

    fn closes(&self) -> bool {
        self.text.starts_with(CLOSING)
    }

    /// A number, good or bad, or another way to write a cell.
    fn is_value(&self) -> bool {
        self.cell().is_some() || self.text.parse::<f64>().is_ok()
    }

    fn cell(&self) -> Option<bool> {
        match self.text.trim_matches(['"', '\'']).to_lowercase().as_str() {
            "false" => Some(false),
            "true" => Some(true),
            // `10` and `01` are two cells that have lost their comma.
            number if number.len() == 1 || number.get(1..2) == Some(".") => match number.parse() {
                Ok(0.0) => Some(false),
                Ok(1.0) => Some(true),
                _ => None,
            },
            _ => None,
        }
    }

    fn refuse(&self, cause: Cause) -> Refusal {
        Refusal::at(self.line, self.column, cause)
    }
}

/// Code may stand round the list, as in `board = np.array([[0, 1]])`. The outer
/// brackets may be missing, as when each row was printed on its own.
pub fn read(lines: &[String]) -> Result<Option<Drawing>, Refusal> {
    let tokens = tokens(lines);
    let starts_list =
        |three: &[Token<'_>]| three[0].opens() && three[1].opens() && three[2].is_value();
    let outer = tokens.windows(3).position(starts_list);
    let first_row = match outer {
        Some(outer) => outer + 1,
        None if matches!(&tokens[..], [first, cell, ..] if first.opens() && cell.cell().is_some()) => {
            0
        }
        None => return Ok(None),
    };
    let above = &lines[..tokens[first_row.saturating_sub(1)].line - 1];
    let is_code = |line: &String| has_word(line) || !line.contains(char::is_numeric);
    if !above.iter().all(is_code) {
        return Ok(None);
    }

    let mut rest = &tokens[first_row..];
    let rows = rows(&mut rest).map_err(|refusal| Refusal {
        seems: are_pairs(&tokens[first_row..]).then_some(Seems::Coordinates),
        ..refusal
    })?;
    match (outer, rest) {
        (None, []) => {}
        (Some(_), [end, after @ ..]) if end.closes() => {
            if after.windows(3).any(starts_list) {
                return Err(Seems::SeveralBoards.into());
            }
            let is_row = |pair: &[Token<'_>]| pair[0].opens() && pair[1].cell().is_some();
            if after.windows(2).any(is_row) || !lines[end.line..].iter().all(is_code) {
                return Err(end.refuse(Cause::ListBrackets));
            }
        }
        (_, [stray, ..]) => return Err(stray.refuse(Cause::ListBrackets)),
        (_, []) => return Err(Refusal::at(lines.len() + 1, 1, Cause::ListBrackets)),
    }
    // In a program or in prose, `((0, 1))` is seldom a board.
    if rows.len() == 1 && tokens[first_row].text == "(" {
        return Ok(None);
    }
    let cols = rows.first().map(Vec::len);
    Ok(Some(Drawing {
        rows,
        cols,
        assumed: vec![Assumed::List],
        spacing: None,
    }))
}

/// Reads rows for as long as one comes next.
fn rows(rest: &mut &[Token<'_>]) -> Result<Vec<Vec<bool>>, Refusal> {
    let mut rows: Vec<Vec<bool>> = Vec::new();
    while let [start, inside @ ..] = *rest
        && start.opens()
    {
        let Some(end) = inside.iter().position(Token::closes) else {
            return Err(start.refuse(Cause::ListBrackets));
        };
        let (mut row, mut after_cell) = (Vec::new(), false);
        for token in &inside[..end] {
            match token.cell() {
                Some(alive) => row.push(alive),
                None if token.text == "," && after_cell => {}
                None => return Err(token.refuse(Cause::ListCell(printable(token.text)))),
            }
            after_cell = token.text != ",";
        }
        let (expected, found) = (rows.first().unwrap_or(&row).len(), row.len());
        if found != expected {
            return Err(inside[end].refuse(Cause::ListRow { expected, found }));
        }
        rows.push(row);
        *rest = &inside[end + 1..];
        if let [comma, after @ ..] = *rest
            && comma.text == ","
        {
            *rest = after;
        }
    }
    Ok(rows)
}

fn are_pairs(tokens: &[Token<'_>]) -> bool {
    let mut rows = tokens.split(Token::closes).map(|row| {
        row.iter()
            .filter(|token| token.text.parse::<i64>().is_ok())
            .count()
    });
    rows.next() == Some(2) && rows.all(|numbers| matches!(numbers, 0 | 2))
}

fn tokens(lines: &[String]) -> Vec<Token<'_>> {
    let is_mark = |c: char| c == ',' || OPENING.contains(&c) || CLOSING.contains(&c);
    let mut tokens = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let code = line
            .split('#')
            .next()
            .and_then(|code| code.split("//").next());
        let (mut rest, mut column) = (code.unwrap_or_default(), 1);
        while let Some(first) = rest.chars().next() {
            let end = rest.find(|c: char| is_mark(c) || c.is_whitespace());
            let text;
            (text, rest) = rest.split_at(end.unwrap_or(rest.len()).max(first.len_utf8()));
            if !first.is_whitespace() {
                tokens.push(Token {
                    text,
                    line: index + 1,
                    column,
                });
            }
            column += text.chars().count();
        }
    }
    tokens
}
