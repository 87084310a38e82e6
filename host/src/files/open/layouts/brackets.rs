//! A list of rows, as programs write it: `[[0, 1], [1, 0]]`.

use crate::files::open::drawing::{Drawing, Ground, pair};
use crate::files::open::lines::{Line, bit};
use crate::files::open::outcome::{Cause, Fit, Layout, Refusal, UNLIKE};
use crate::files::open::page::Page;

pub const OPENING: [char; 3] = ['[', '{', '('];
pub const CLOSING: [char; 3] = [']', '}', ')'];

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

    fn refuse(&self, cause: Cause) -> Refusal {
        // It has got further than a layout that stopped at this line's first bracket.
        cause.at(self.line, self.column).found_at(self.line + 1)
    }
}

/// Code may stand round the list, as in `board = np.array([[0, 1]])`. The outer
/// brackets may be missing, as when each row was printed on its own.
pub fn read(page: Page<'_>) -> Fit {
    let tokens = Vec::from_iter(page.lines.iter().flat_map(tokens));
    let starts_row = |two: &[Token<'_>]| {
        two[0].opens() && (bit(two[1].text).is_some() || two[1].text.parse::<f64>().is_ok())
    };
    let starts_list = |three: &[Token<'_>]| three[0].opens() && starts_row(&three[1..]);
    let outer = tokens.windows(3).position(starts_list);
    let starts_line = |&at: &usize| at == 0 || tokens[at - 1].line < tokens[at].line;
    let bare = (1..tokens.len())
        .map(|at| at - 1)
        .find(|at| starts_line(at) && starts_row(&tokens[*at..]));
    let first = outer.map(|outer| outer + 1).or(bare).ok_or(UNLIKE)?;

    let mut rest = &tokens[first..];
    let rows = rows(&mut rest)?;
    let mut last = &tokens[tokens.len() - rest.len() - 1];
    match rest {
        [end, ..] if outer.is_some() && end.closes() => last = end,
        [next, ..] if outer.is_none() && next.line > last.line => {}
        [] if outer.is_none() => {}
        _ => return Err(rest.first().unwrap_or(last).refuse(Cause::Brackets).into()),
    }
    if let Some(second) = rest.windows(3).find(|three| starts_list(three)) {
        return Err(second[0].refuse(Cause::SeveralBoards));
    }
    if let Some(stray) = rest
        .windows(2)
        .find(|two| two[0].opens() && bit(two[1].text).is_some())
    {
        return Err(stray[0].refuse(Cause::Brackets));
    }
    // In a program or in prose, `((0, 1))` and `[1]` are seldom a board.
    let is_alone = page.others(&[]).filter(|line| !line.is_marked()).count() == 1;
    if rows.len() == 1 && (tokens[first].text == "(" || (outer.is_none() && !is_alone)) {
        return Err(UNLIKE);
    }

    let game = Vec::from_iter(tokens[outer.unwrap_or(first)].line..=last.line);
    let cells = (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| (row, col)));
    let drawing = Drawing {
        layout: Layout::Rows,
        live: cells
            .filter(|&(row, col)| rows[row][col])
            .map(pair)
            .collect(),
        ground: Ground::Board(pair((rows.len(), rows[0].len()))),
        notes: Vec::new(),
        game,
    };
    drawing.open(page)
}

/// Reads rows for as long as one comes next.
fn rows(rest: &mut &[Token<'_>]) -> Result<Vec<Vec<bool>>, Refusal> {
    let mut rows: Vec<Vec<bool>> = Vec::new();
    while let [start, inside @ ..] = *rest
        && start.opens()
    {
        let end = inside.iter().position(Token::closes);
        let end = end.ok_or(start.refuse(Cause::Brackets))?;
        let (mut row, mut after_cell) = (Vec::new(), false);
        for token in &inside[..end] {
            match bit(token.text) {
                Some(alive) => row.push(alive),
                None if token.text == "," && after_cell => {}
                None => return Err(token.refuse(Cause::NotCell(token.text.into()))),
            }
            after_cell = token.text != ",";
        }
        let (expected, found) = (rows.first().unwrap_or(&row).len(), row.len());
        if found != expected {
            return Err(inside[end].refuse(Cause::RowLength(expected, found)));
        }
        rows.push(row);
        *rest = &inside[end + 1..];
        if rest.first().is_some_and(|token| token.text == ",") {
            *rest = &rest[1..];
        }
    }
    Ok(rows)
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
