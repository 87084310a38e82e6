//! A list of live cells, each a pair of numbers.

use super::brackets::{CLOSING, OPENING};
use crate::files::open::drawing::{Drawing, Ground};
use crate::files::open::lines::Line;
use crate::files::open::outcome::{Cause, Fit, Layout, Note, Order, UNLIKE};
use crate::files::open::page::Page;
use crate::files::open::symbols::is_separator;

/// A line's number, and the numbers on that line or in one pair of brackets there.
type Group = (usize, Vec<i64>);

pub fn read(page: Page<'_>) -> Fit {
    let mut groups = Vec::from_iter(page.lines.iter().filter_map(groups).flatten());
    let header = page.lines.iter().find_map(header);
    let given = page.options.coordinates.or(header.map(|(_, order)| order));
    let pairs = groups
        .iter()
        .filter(|(_, numbers)| numbers.len() == 2)
        .count();
    if pairs == 0
        || 2 * pairs
            < groups
                .iter()
                .skip_while(|(_, numbers)| numbers.len() == 1)
                .count()
        || (given.is_none() && may_be_board(&groups))
    {
        return Err(UNLIKE);
    }
    let mut game = Vec::from_iter(groups.iter().map(|&(line, _)| line));
    let (start, end) = (game[0], game[game.len() - 1]);
    game.extend(header.map(|(line, _)| line));
    game.sort_unstable();
    game.dedup();
    let refuse = |cause: Cause, line| Err(cause.at(line, 1).found_at(end + 1));

    // Many programs read pairs until they come to this one.
    let negative = groups
        .iter()
        .position(|(_, numbers)| numbers.iter().any(|&number| number < 0));
    if negative == Some(groups.len() - 1) {
        groups.pop_if(|(_, numbers)| *numbers == [-1, -1]);
    }
    let (head, cells) = groups.split_at(match header {
        Some((header, _)) => groups.partition_point(|&(line, _)| line < header),
        None => head_length(&groups),
    });
    let is_damaged = |line: &&Line<'_>| match (start..end).contains(&line.number) {
        true => line.data().contains(char::is_alphanumeric),
        false => line.data().contains(char::is_numeric) && !line.has_word(),
    };
    let not_pair = cells
        .iter()
        .find(|(_, numbers)| numbers.len() != 2)
        .map(|&(line, _)| line);
    if let Some(line) = not_pair.or(page.others(&game).find(is_damaged).map(|line| line.number)) {
        return refuse(Cause::NotPair, line);
    }

    let count = cells.len() as i64;
    let size = match Vec::from_iter(head.iter().flat_map(|(_, numbers)| numbers.clone()))[..] {
        [] => None,
        [only] => (only != count).then_some([only; 2]),
        [side, last] if head.len() == 2 && last == count => Some([side; 2]),
        [first, second] => Some([first, second]),
        [first, second, last] if last == count => Some([first, second]),
        _ => return refuse(Cause::CellCount(cells.len()), head[head.len() - 1].0),
    };
    let is_outside = |(_, cell): &&Group| size.is_some_and(|size| !is_inside(cell, &size));
    if let Some(&(line, _)) = cells.iter().find(is_outside) {
        return refuse(Cause::OutsideSize, line);
    }

    let order = given.unwrap_or(Order::RowFirst);
    let turned = |pair: &[i64]| match order {
        Order::RowFirst => [pair[0], pair[1]],
        Order::ColumnFirst => [pair[1], pair[0]],
    };
    let may_be_cell = header.is_none() && matches!(head, [(_, numbers)] if numbers.len() == 2);
    let drawing = Drawing {
        layout: Layout::LiveCells(order),
        live: cells.iter().map(|(_, cell)| turned(cell)).collect(),
        ground: size.map_or(Ground::Listed, |size| Ground::Board(turned(&size))),
        notes: Vec::from_iter(may_be_cell.then_some(Note::FirstPairIsSize)),
        game,
    };
    drawing.open(page)
}

fn is_inside(cell: &[i64], size: &[i64]) -> bool {
    cell.iter()
        .zip(size)
        .all(|(at, &side)| (0..side).contains(at))
}

/// A board file of two columns is made of pairs too, even if it has a fault in it.
fn may_be_board(groups: &[Group]) -> bool {
    let cells = groups[1..].iter().flat_map(|(_, numbers)| numbers);
    let is_cells = |number: &i64| number.to_string().trim_matches(['0', '1']).is_empty();
    cells.clone().all(is_cells) || groups[0].1 == [groups.len() as i64 - 1, 2]
}

/// How many groups come before the cells, to give the size and the count.
fn head_length(groups: &[Group]) -> usize {
    let lone = groups
        .iter()
        .take(3)
        .rposition(|(_, numbers)| numbers.len() == 1);
    let is_size = match groups {
        [] | [_] => false,
        [(_, first), rest @ ..] => {
            first.len() == 3 || rest.iter().all(|(_, cell)| is_inside(cell, first))
        }
    };
    lone.map_or(usize::from(is_size), |last| last + 1)
}

/// The line's numbers, if it has nothing else but a name, as in `cells = [(0, 1), (1, 2)]`.
fn groups(line: &Line<'_>) -> Option<Vec<Group>> {
    let data = match line.data().split_once(['=', ':']) {
        Some((_, list)) if list.trim_start().starts_with(OPENING) => list,
        _ => line.data(),
    };
    let marks = if line.numbers().is_some() {
        "x×"
    } else {
        ":|"
    };
    let group = |text: &str| {
        let fields = text.split(|c| is_separator(c) || OPENING.contains(&c) || marks.contains(c));
        let numbers = fields
            .filter(|field| !field.is_empty())
            .map(|field| field.parse::<i32>().map(i64::from));
        Some((line.number, numbers.collect::<Result<_, _>>().ok()?))
    };
    let split = |ends: &[char]| {
        let mut groups: Vec<Group> = data.split(ends).map(group).collect::<Option<_>>()?;
        groups.retain(|(_, numbers)| !numbers.is_empty());
        Some(groups)
    };
    // Without brackets, one line may still have several pairs: `0,1 1,2` or `0 1; 1 2`.
    let are_pairs = |groups: &Vec<Group>| groups.iter().all(|(_, numbers)| numbers.len() == 2);
    let several = [' ', ';']
        .into_iter()
        .find_map(|end| split(&[end]).filter(are_pairs));
    several.or_else(|| split(&CLOSING))
}

/// A line such as `x,y` or `row col`, and the order that it gives.
fn header(line: &Line<'_>) -> Option<(usize, Order)> {
    const NAMES: [[&str; 2]; 6] = [
        ["y", "x"],
        ["row", "col"],
        ["row", "column"],
        ["r", "c"],
        ["i", "j"],
        ["linha", "coluna"],
    ];
    let text = line.text.to_lowercase();
    let words = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    match Vec::from_iter(words)[..] {
        [row, col] if NAMES.contains(&[row, col]) => Some((line.number, Order::RowFirst)),
        [col, row] if NAMES.contains(&[row, col]) => Some((line.number, Order::ColumnFirst)),
        _ => None,
    }
}
