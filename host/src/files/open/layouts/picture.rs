//! Rows in any two symbols, with or without a size above them.

use itertools::{Itertools, chain};

use super::rows;
use crate::files::open::cells::{Cells, Row};
use crate::files::open::drawing::{Ground, draw, pair};
use crate::files::open::lines::{Kind, Line};
use crate::files::open::outcome::{Cause, Fit, Layout, Note, Refusal, UNLIKE};
use crate::files::open::page::Page;
use crate::files::open::symbols::{is_light, symbols_in};

pub fn without_size(page: Page<'_>) -> Fit {
    if page.lines.iter().any(Line::has_high_digit) {
        return Err(UNLIKE);
    }
    let (rows, mut cells) = read(page, None)?;
    let first = page.line(rows[0].0);
    let height = cells.lengths().iter().rposition(|&length| length > 0);
    let seen = (height.map_or(0, |last| last + 1), cells.seen_width());
    let mut ground = Ground::Picture(pair(seen), pair((rows.len(), cells.width())));

    let is_text = |line: &Line<'_>| {
        matches!(line.kind, Kind::Text | Kind::Runs) && line.number > first.number
    };
    let is_divider = cells.live().is_empty() || page.lines.iter().any(is_text);
    let is_doubtful = if are_of_board_file(&cells) {
        for row in &mut cells.rows {
            row.retain(|&cell| cell != ' ');
        }
        ground = Ground::Board(pair((rows.len(), cells.width())));
        // There, a first line that could be a size is one.
        matches!(first.numbers()[..], [..=100] | [..=100, _])
    } else {
        (rows.len() == 1 && is_divider) || may_lack_a_cell(&cells, rows.len() * seen.1)
    };
    if is_doubtful && page.options.alive.is_none() {
        return Err(UNLIKE);
    }
    let mut opened = open(page, Vec::new(), &rows, &cells, ground)?;
    let two_wide = cells.is_two_wide.then_some(Note::TwoWide);
    opened
        .notes
        .extend(chain(page.text_among(&opened.game), two_wide));
    Ok(opened)
}

pub fn with_size(page: Page<'_>) -> Fit {
    let (head, numbers) = head(page).ok_or(UNLIKE)?;
    let (height, width) = (numbers[0], *numbers.get(1).unwrap_or(&numbers[0]));
    let (rows, cells) = read(page, Some((head[head.len() - 1], width)))?;
    let found = (rows.len(), cells.seen_width());
    let is_whole = cells.lengths().iter().all_equal() && (cells.dead != ' ' || cells.alive == '1');
    // Spaces may be missing, as editors trim them.
    let is_trimmed = cells.dead == ' ' && found.0 <= height && found.1 <= width;
    let size = match numbers.len() {
        ..=2 if is_whole && [(height, width), (width, height)].contains(&found) => found,
        ..=2 if is_trimmed && !may_lack_a_cell(&cells, height * width) => (height, width),
        _ => return Err(Cause::OtherSize(found.0, found.1).at(head[0], 1)),
    };
    open(page, head, &rows, &cells, Ground::Board(pair(size)))
}

/// The lines of the size and their numbers: two on one line or on two, or one for a square.
fn head(page: Page<'_>) -> Option<(Vec<usize>, Vec<usize>)> {
    let is_row = |line: &Line<'_>| line.could_be_cells() && line.text.contains(is_light);
    let is_title = |line: &&Line<'_>| line.kind != Kind::Numbers && !is_row(line);
    let drawn = page.drawn().into_iter().skip_while(is_title).collect_vec();
    let [first, second, rest @ ..] = &drawn[..] else {
        return None;
    };
    // Among other ones, `11` is a row.
    let are_ones = |lines: &[&Line<'_>]| symbols_in(lines.iter().map(|it| it.row())) == ['1'];
    let is_drawn = second.text.starts_with(' ') || second.row().contains('#');
    let is_side = !(is_drawn || (are_ones(&[second]) && are_ones(rest)));
    let (mut lines, mut numbers) = (vec![first.number], first.numbers());
    if let (&[rows], &[cols @ ..=100]) = (&numbers[..], &second.numbers()[..])
        && is_side
        && (rows, cols) != (1, 1)
    {
        lines.push(second.number);
        numbers.push(cols);
    }
    let is_size = match numbers[..] {
        [1, 1] | [2..=100, ..=100, _] => true,
        [..=100] | [..=100, ..=100] => !are_ones(&drawn),
        _ => false,
    };
    is_size.then_some((lines, numbers))
}

/// `size` is the line of the size, if there is one, and the columns that it gives.
fn read(page: Page<'_>, size: Option<(usize, usize)>) -> Result<(Vec<Row>, Cells), Refusal> {
    let (size_line, cols) = size.unzip();
    let rows = rows::find(page, size_line)?;
    let mut cells = Cells::read(&rows, cols, page.options.alive)?;
    let lengths = cells.lengths();
    let expected = lengths.iter().find(|&&length| length > 0).unwrap_or(&0);
    let is_odd = |length: &usize| ![0, *expected].contains(length);
    match lengths.iter().position(is_odd) {
        _ if cells.dead == ' ' => return Ok((rows, cells)),
        Some(_) if size.is_none() && may_be_cut_short(&rows) => return Ok((rows, cells)),
        Some(odd) => return Err(Cause::RowLength(*expected, lengths[odd]).at(rows[odd].0, 1)),
        None => {}
    }
    // Among whole rows, a blank line is spacing, or it parts two pictures.
    let blocks = lengths.split(|&length| length == 0);
    let heights = blocks.map(<[_]>::len).filter(|&height| height > 0);
    if size.is_none() && heights.clone().count() > 1 && heights.max() > Some(1) {
        return Err(Cause::SeveralBoards.into());
    }
    cells.rows.retain(|row| row.iter().any(|&cell| cell != ' '));
    let said =
        (rows.into_iter().zip(lengths)).filter_map(|(row, length)| (length > 0).then_some(row));
    Ok((said.collect(), cells))
}

/// Rows may lack their last dead cells, unless a space may be a lost cell or a number a size.
fn may_be_cut_short(rows: &[Row]) -> bool {
    let texts = || rows.iter().map(|(_, text)| text);
    let indented = || texts().filter_map(|text| text.strip_prefix(' '));
    let is_squared = texts().map(|text| text.chars().count()).all_equal();
    let starts_alive = indented().any(|rest| !rest.starts_with(is_light));
    let has_gaps_or_digits = texts().any(|it| it.trim().contains([' ', ',', ';', '\t', '0', '1']));
    !(has_gaps_or_digits || (starts_alive && (is_squared || indented().count() == 1)))
}

/// Zeros and ones, or a block of ones that has no blank among them.
fn are_of_board_file(cells: &Cells) -> bool {
    let first = String::from_iter(&cells.rows[0]);
    let is_same = |row: &Vec<char>| String::from_iter(row).trim_end() == first.trim_end();
    match (cells.dead, cells.alive) {
        ('0', alive) => alive == '1' || cells.live().is_empty(),
        (' ', '1') => cells.rows.iter().all(is_same) && !first.trim().contains(' '),
        _ => false,
    }
}

/// Among ones, a single blank may be a lost cell, and so may a short row.
fn may_lack_a_cell(cells: &Cells, area: usize) -> bool {
    let has_blank = |row: &Vec<char>| row.is_empty() || row.contains(&' ');
    let is_shaped = cells.live().len() + 1 < area && cells.rows.iter().any(has_blank);
    (cells.dead, cells.alive) == (' ', '1') && !is_shaped
}

fn open(page: Page<'_>, mut game: Vec<usize>, rows: &[Row], cells: &Cells, ground: Ground) -> Fit {
    // Among digits, one other symbol may be a slip.
    let seen = cells.rows.iter().flatten().filter(|&&cell| cell != ' ');
    let (digits, others): (Vec<&char>, Vec<_>) = seen.partition(|cell| cell.is_ascii_digit());
    if !digits.is_empty() && others.len() == 1 && page.options.alive.is_none() {
        return Err(Cause::WhichIsAlive(cells.dead, cells.alive).into());
    }
    game.extend(rows.iter().map(|&(line, _)| line));
    let live = cells.live().into_iter().map(pair).collect();
    draw(page, Layout::Picture(cells.alive), live, ground, game)
}
