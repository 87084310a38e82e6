//! Reads a list of live cells, as pairs of numbers.

use super::brackets;
use super::hints::{Choice, Order};
use super::outcome::{Cause, Layout, OpenError, Reading, Said};
use super::source::Source;
use super::text::{
    MARKS, fields, has_symbols, is_comment, is_header, is_separator, lines, order_named, whole,
};
use crate::formats::read::canvas::{Canvas, Point, as_size};
use crate::game::{Board, Size};

/// What is in each pair of brackets, or else on each line.
fn items<'a>(
    source: Source<'a>,
    body: &'a str,
    is_bracketed: bool,
) -> impl Iterator<Item = &'a str> + Clone {
    // One of the two is empty. To return either of two iterators would take a `Box`.
    let (in_brackets, in_lines) = if is_bracketed { (body, "") } else { ("", body) };
    let is_item =
        move |line: &&str| has_symbols(line) && !(is_comment(line) && source.is_text(line));
    let lines = lines(in_lines).filter(is_item);
    brackets::groups(source, in_brackets).chain(lines)
}

fn pair(item: &str) -> Option<Point> {
    let mut numbers = fields(item).map(whole);
    let pair = [numbers.next()??.into(), numbers.next()??.into()];
    numbers.next().is_none().then_some(pair)
}

/// Whether the body is a list: the user or a header says so, or its pairs cannot be rows.
pub fn is_one(source: Source<'_>, body: &str, is_bracketed: bool) -> bool {
    if source.hints.order.is_some() {
        return true;
    }
    let items = items(source, body, is_bracketed);
    if items.clone().last().and_then(pair).is_none() {
        return false;
    }
    let first = items.clone().next().unwrap_or(body);
    // Pairs of only 0 and 1 may be rows, and the first two lines may be a board's size.
    let no_rows = items.clone().skip(if is_bracketed { 0 } else { 2 });
    let no_rows = no_rows.filter(|item| is_no_row(item)).count();
    let may_be_two_columns = !is_bracketed && pair(first) == Some([items.count() as i64 - 1, 2]);

    if is_header(source.line_above(body)) {
        // A save keeps a title, whatever it says: `x y / 2 2 / 0 1 / 1 1`.
        let is_saved_board = may_be_two_columns && no_rows == 0 && !first.contains(MARKS);
        return !is_saved_board;
    }
    // Below the size of a board with two columns, one such pair is a slip.
    pair(first).is_some() && no_rows > usize::from(may_be_two_columns)
}

fn is_no_row(item: &str) -> bool {
    pair(item).is_some() && item.contains(|it| matches!(it, '2'..='9' | '-'))
}

pub fn read<'a>(
    source: Source<'a>,
    body: &'a str,
    is_bracketed: bool,
    board: &mut Board,
    room: Option<Size>,
) -> Result<Reading<'a>, OpenError> {
    let mut reading = Reading::new(Layout::List, body);
    reading.has_text_inside =
        is_bracketed || lines(body).any(|line| has_symbols(line) && is_comment(line));
    let order = source.hints.order.or(order_named(source.line_above(body)));
    let are_all_cells = source.hints.order.is_some() || is_header(source.line_above(body));
    let point = |item| match (pair(item), order) {
        (None, _) => Err(source.refuse(item, Cause::NotPair)),
        (Some([x, y]), Some(Order::ColumnFirst)) => Ok([y, x]),
        (Some(point), _) => Ok(point),
    };

    let all = items(source, body, is_bracketed);
    let mut length = all.clone().count();
    let is_negative = |item| pair(item).is_some_and(|pair| pair.iter().any(|&number| number < 0));
    if let Some(last) = all
        .clone()
        .last()
        .filter(|last| pair(last) == Some([-1, -1]))
        && !all.clone().take(length - 1).any(is_negative)
    {
        reading.remark(Said::LeftOut(source.line_of(last)));
        length -= 1;
    }
    let mut start = all.clone();
    let first = start.next().unwrap_or(body);
    let second = start.next();
    let count =
        second.and_then(|item| usize::try_from(whole(item.trim_matches(is_separator))?).ok());
    // How many items are the size and the count.
    let head = match count {
        Some(count) if Some(count) == length.checked_sub(2) => 2,
        Some(count) if !are_all_cells && length > 2 => {
            let cause = Cause::OtherCount(count, length - 2);
            return Err(source.refuse(second.unwrap_or(body), cause));
        }
        _ => usize::from(source.hints.starts_with_size),
    };
    let cells = all.take(length).skip(head);
    cells.clone().try_for_each(|item| point(item).map(drop))?;

    let [rows, cols] = point(first)?;
    let as_size = as_size([rows, cols]);
    let is_inside = |item, rows, cols| {
        point(item).is_ok_and(|[y, x]| (0..rows).contains(&y) && (0..cols).contains(&x))
    };
    let holds_the_rest = |rows, cols| {
        cells
            .clone()
            .skip(1)
            .all(|item| is_inside(item, rows, cols))
    };
    let own = match (head, as_size) {
        // A size may hold cells that are counted from 1.
        (0, _) if !are_all_cells && holds_the_rest(rows + 1, cols + 1) => {
            let may_be_size = as_size.is_some() && !is_bracketed && holds_the_rest(rows, cols);
            let as_cell = [Order::RowFirst, Order::ColumnFirst].map(Choice::Cells);
            let choices = as_cell
                .into_iter()
                .chain(may_be_size.then(|| Choice::Count(length - 1)));
            return Err(source.refuse(first, Cause::SizeOrCell).offering(choices));
        }
        (0, _) => None,
        (_, None) => return Err(source.refuse(first, Cause::too_large(rows, cols))),
        (_, Some(size)) => match cells.clone().find(|&item| !is_inside(item, rows, cols)) {
            Some(item) => return Err(source.refuse(item, Cause::OffBoard(size))),
            None => Some(size),
        },
    };

    let mut canvas = Canvas::new(board);
    for item in cells {
        canvas.draw(point(item)?, 1);
    }
    let size = room.or(own).unwrap_or(Size::MAX);
    let corner = own.unwrap_or(size);
    canvas
        .centre([corner.rows() as i64, corner.cols() as i64], size)
        .map_err(|fault| source.refuse(body, Cause::Fault(fault)))?;
    reading.extent = own;
    reading.is_counted = own.is_some();
    reading.remark(order.is_none().then_some(Said::RowFirst));
    Ok(reading)
}
