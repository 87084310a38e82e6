//! A list of live cells, each a pair of numbers.

use itertools::Itertools;

use super::brackets;
use crate::files::open::cells::Row;
use crate::files::open::drawing::{Ground, Pair, draw};
use crate::files::open::lines::Line;
use crate::files::open::outcome::{Cause, Fit, Layout, Note, Order, UNLIKE};
use crate::files::open::page::Page;
use crate::files::open::symbols::fields;

/// The numbers on a line, or in a pair of brackets there. There are none if one is bad.
struct Entry {
    line: usize,
    numbers: Vec<i64>,
}

pub fn read(page: Page<'_>) -> Fit {
    let (header, order) = page.lines.iter().find_map(header).unzip();
    let given = page.options.coordinates.or(order);
    let (mut entries, game) = entries(page, header);
    if entries.is_empty() || (given.is_none() && may_be_board(&entries)) {
        return Err(UNLIKE);
    }

    // Many programs read pairs until they come to this one.
    let is_negative = |entry: &&Entry| entry.numbers.iter().any(|&number| number < 0);
    if entries.iter().filter(is_negative).count() == 1 {
        entries.pop_if(|last| last.numbers == [-1, -1]);
    }
    let count_at = entries.iter().take(2).position(|it| it.numbers.len() == 1);
    let count = count_at.map(|at| entries.remove(at).numbers[0]);
    let as_pair = |it: &Entry| Pair::try_from(&it.numbers[..]).or(Err(Cause::NotPair(it.line)));
    let mut cells: Vec<Pair> = entries.iter().map(as_pair).try_collect()?;

    let holds_rest = |size: Pair| cells[1..].iter().all(|cell| is_inside(cell, &size));
    let has_size = match header {
        Some(header) => entries.first().is_some_and(|first| first.line < header),
        None => count_at == Some(1) || (cells.len() > 1 && holds_rest(cells[0])),
    };
    let listed = cells.len() - usize::from(has_size);
    if (has_size && !holds_rest(cells[0])) || count.is_some_and(|count| count != listed as i64) {
        return Err(Cause::OtherCells.into());
    }

    let doubt = match cells[..] {
        _ if count.is_some() || header.is_some() => None,
        _ if has_size => Some(Note::FirstPairIsSize),
        [[one, other], _, ..] if holds_rest([other, one]) => Some(Note::FirstPairIsCell),
        _ => None,
    };

    let order = given.unwrap_or(Order::RowFirst);
    if order == Order::ColumnFirst {
        cells.iter_mut().for_each(|pair| pair.reverse());
    }
    let size = has_size.then(|| cells.remove(0));
    let ground = size.map_or(Ground::Listed, Ground::Board);
    let mut opened = draw(page, Layout::LiveCells(order), cells, ground, game)?;
    opened.notes.extend(page.text_among(&opened.game));
    opened.notes.extend(doubt);
    Ok(opened)
}

fn is_inside(cell: &Pair, size: &Pair) -> bool {
    (0..2).all(|axis| (0..size[axis]).contains(&cell[axis]))
}

/// Every entry in order, and the lines of the list. Any line with a digit is one, unless it is prose.
fn entries(page: Page<'_>, header: Option<usize>) -> (Vec<Entry>, Vec<usize>) {
    let (mut rows, lines) = brackets::list(page).unwrap_or_default();
    let mut game = lines.merge(header).collect_vec();
    for line in page.others(&game.clone()) {
        if line.text.contains(char::is_numeric) && !line.is_prose() {
            rows.push((line.number, line.row()));
            game.push(line.number);
        }
    }
    rows.sort_by_key(|&(line, _)| line);
    game.sort_unstable();
    (rows.iter().flat_map(entries_in).collect(), game)
}

/// One line may have several pairs, as in `0,1 1,2`.
fn entries_in(&(line, ref text): &Row) -> Vec<Entry> {
    // Numeric tools write 2 as `2.0` or `2.0e+00`.
    let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() < 1e15;
    let number = |field: &str| Some(field.parse().ok().filter(is_whole)? as i64);
    let entry = |text: &str| {
        let numbers: Option<_> = fields(text).map(number).collect();
        let numbers = numbers.unwrap_or_default();
        Entry { line, numbers }
    };
    let text = text.replace([':', '|', 'x'], ",");
    let several = text.split_whitespace().map(entry).collect_vec();
    match several.iter().all(|entry| entry.numbers.len() == 2) {
        true => several,
        false => vec![entry(&text)],
    }
}

/// A board file is made of numbers too, even if it has a fault in it.
fn may_be_board(entries: &[Entry]) -> bool {
    let is_bits = |number: &i64| number.to_string().trim_matches(['0', '1']).is_empty();
    let pairs = entries.iter().filter(|entry| entry.numbers.len() == 2);
    2 * pairs.count() <= entries.len()
        || entries[1..].iter().flat_map(|it| &it.numbers).all(is_bits)
        || entries[0].numbers == [entries.len() as i64 - 1, 2]
}

/// A line such as `x,y` or `row col`, and the order that it gives.
fn header(line: &Line<'_>) -> Option<(usize, Order)> {
    let names = ["y x", "row col", "row column", "r c", "i j", "linha coluna"];
    let is_known = |row, col| names.contains(&&*format!("{row} {col}").to_lowercase());
    let words = line.text.split(|c: char| !c.is_alphanumeric());
    match words.filter(|word| !word.is_empty()).collect_tuple()? {
        (row, col) if is_known(row, col) => Some((line.number, Order::RowFirst)),
        (col, row) if is_known(row, col) => Some((line.number, Order::ColumnFirst)),
        _ => None,
    }
}
