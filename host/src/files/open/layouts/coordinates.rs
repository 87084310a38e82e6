//! A list of live cells, each a pair of numbers.

use super::brackets;
use crate::files::open::drawing::{Drawing, Ground, Pair};
use crate::files::open::lines::Line;
use crate::files::open::outcome::{Cause, Fit, Layout, Note, Order, Refusal, UNLIKE};
use crate::files::open::page::Page;
use crate::files::open::symbols::fields;

/// The numbers on one line, or in one pair of brackets. There are none if one is bad.
struct Group {
    line: usize,
    numbers: Vec<i64>,
}

pub fn read(page: Page<'_>) -> Fit {
    let header = page.lines.iter().find_map(header);
    let given = page.options.coordinates.or(header.map(|(_, order)| order));
    let (mut groups, mut game) = groups(page, header.map(|(line, _)| line))?;
    if !groups.iter().any(Group::is_pair) || (given.is_none() && may_be_board(&groups)) {
        return Err(UNLIKE);
    }
    // Many programs read pairs until they come to this one.
    let is_negative = |group: &Group| group.numbers.iter().any(|&number| number < 0);
    if groups.iter().position(is_negative) == Some(groups.len() - 1) {
        groups.pop_if(|last| last.numbers == [-1, -1]);
    }
    let (head, cells) = groups.split_at(match header {
        Some((line, _)) => groups.partition_point(|group| group.line < line),
        None => head_length(&groups),
    });
    let past_end = game[game.len() - 1] + 1;
    let size = size(head, cells).map_err(|refusal| refusal.found_at(past_end))?;

    let order = given.unwrap_or(Order::RowFirst);
    let turned = |pair: &[i64]| match order {
        Order::RowFirst => [pair[0], pair[1]],
        Order::ColumnFirst => [pair[1], pair[0]],
    };
    let may_be_cell = header.is_none() && matches!(head, [first] if first.is_pair());
    game.dedup();
    let drawing = Drawing {
        layout: Layout::LiveCells(order),
        live: cells.iter().map(|cell| turned(&cell.numbers)).collect(),
        ground: size.map_or(Ground::Listed, |size| Ground::Board(turned(&size))),
        notes: Vec::from_iter(may_be_cell.then_some(Note::FirstPairIsSize)),
        game,
    };
    drawing.open(page)
}

impl Group {
    fn new<'a>(line: usize, fields: impl Iterator<Item = &'a str>) -> Self {
        // Numeric tools write 2 as `2.0` or `2.0e+00`.
        let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() < 1e15;
        let number = |field: &str| Some(field.parse().ok().filter(is_whole)? as i64);
        let numbers = fields
            .map(number)
            .collect::<Option<_>>()
            .unwrap_or_default();
        Self { line, numbers }
    }

    fn is_pair(&self) -> bool {
        self.numbers.len() == 2
    }

    fn is_inside(&self, size: &[i64]) -> bool {
        let mut both = self.numbers.iter().zip(size);
        both.all(|(at, &side)| (0..side).contains(at))
    }
}

/// Every group, in order, and the lines that they and the header take up.
fn groups(page: Page<'_>, header: Option<usize>) -> Result<(Vec<Group>, Vec<usize>), Refusal> {
    let (rows, mut game) = match brackets::list(page) {
        Ok((rows, lines)) => (rows, Vec::from_iter(lines)),
        Err(refusal) if refusal.reach > 0 => return Err(refusal),
        Err(_) => Default::default(),
    };
    let mut groups = Vec::new();
    for tokens in rows {
        groups.push(Group::new(tokens[0].line, tokens.iter().map(|it| it.text)));
    }
    game.extend(header);
    game.sort_unstable();
    for line in page.others(&game) {
        let is_listed = header.is_some_and(|header| header < line.number);
        groups.extend(groups_on(line, is_listed));
    }
    groups.sort_by_key(|group| group.line);
    game.extend(groups.iter().map(|group| group.line));
    game.sort_unstable();

    // Only a comment may stand among the cells.
    let span = groups.first().ok_or(UNLIKE)?.line..game[game.len() - 1];
    let is_among = |line: &&Line<'_>| span.contains(&line.number) && !line.is_marked();
    if let Some(line) = page.others(&game).find(is_among) {
        let at = groups.partition_point(|group| group.line < line.number);
        groups.insert(at, Group::new(line.number, fields("")));
    }
    Ok((groups, game))
}

/// One line may have several pairs, as in `0,1 1,2` or `0 1; 1 2`. A title has no group.
fn groups_on(line: &Line<'_>, is_listed: bool) -> Vec<Group> {
    let data = line.data().replace([':', '|', 'x', '×'], ",");
    let group = |text| Group::new(line.number, fields(text));
    for end in [' ', ';'] {
        let parts = data.split(end).filter(|part| !part.trim().is_empty());
        let groups = Vec::from_iter(parts.map(group));
        if !groups.is_empty() && groups.iter().all(Group::is_pair) {
            return groups;
        }
    }
    let is_damaged = data.contains(char::is_numeric) && (is_listed || !line.has_word());
    let has_group = is_damaged || line.has_missing_value();
    Vec::from_iter(has_group.then(|| group(&data)))
}

/// A board file is made of numbers too, even if it has a fault in it.
fn may_be_board(groups: &[Group]) -> bool {
    let is_bits = |number: &i64| number.to_string().trim_matches(['0', '1']).is_empty();
    let rows = Vec::from_iter(groups.iter().skip_while(|group| group.numbers.len() == 1));
    2 * rows.iter().filter(|group| group.is_pair()).count() < rows.len()
        || (groups[1..].iter()).all(|group| group.numbers.iter().all(is_bits))
        || groups[0].numbers == [groups.len() as i64 - 1, 2]
}

/// How many groups come before the cells, to give the size and the count.
fn head_length(groups: &[Group]) -> usize {
    let lone = (groups.iter().take(3)).rposition(|group| group.numbers.len() == 1);
    let is_size = match groups {
        [] | [_] => false,
        [first, ..] if !first.is_pair() => first.numbers.len() == 3,
        [first, rest @ ..] => rest.iter().all(|cell| cell.is_inside(&first.numbers)),
    };
    lone.map_or(usize::from(is_size), |last| last + 1)
}

/// The size that the head gives, if any, once the cells are seen to agree with the head.
fn size(head: &[Group], cells: &[Group]) -> Result<Option<Pair>, Refusal> {
    let is_bad = |group: &&Group| group.numbers.is_empty();
    let not_pair = cells.iter().find(|cell| !cell.is_pair());
    if let Some(group) = head.iter().find(is_bad).or(not_pair) {
        return Err(Cause::NotPair.at(group.line, 1));
    }
    let count = cells.len() as i64;
    let size = match Vec::from_iter(head.iter().flat_map(|group| group.numbers.clone()))[..] {
        [] => return Ok(None),
        [only] if only == count => return Ok(None),
        [side] => [side; 2],
        [side, last] if head.len() == 2 && last == count => [side; 2],
        [first, second] => [first, second],
        [first, second, last] if last == count => [first, second],
        _ => return Err(Cause::CellCount(cells.len()).at(head[head.len() - 1].line, 1)),
    };
    match cells.iter().find(|cell| !cell.is_inside(&size)) {
        Some(cell) => Err(Cause::OutsideSize.at(cell.line, 1)),
        None => Ok(Some(size)),
    }
}

/// A line such as `x,y` or `row col`, and the order that it gives.
fn header(line: &Line<'_>) -> Option<(usize, Order)> {
    let names = ["y x", "row col", "row column", "r c", "i j", "linha coluna"];
    let is_known = |row, col| names.contains(&&*format!("{row} {col}").to_lowercase());
    let words = line.text.split(|c: char| !c.is_alphanumeric());
    match Vec::from_iter(words.filter(|word| !word.is_empty()))[..] {
        [row, col] if is_known(row, col) => Some((line.number, Order::RowFirst)),
        [col, row] if is_known(row, col) => Some((line.number, Order::ColumnFirst)),
        _ => None,
    }
}
