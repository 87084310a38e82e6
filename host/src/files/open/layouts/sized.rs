//! Rows in any two symbols, below their size.

use life_nostd::Size;

use super::rows::Picture;
use crate::files::open::cells::all_equal;
use crate::files::open::drawing::{Ground, pair};
use crate::files::open::lines::{Kind, Line, symbols_in};
use crate::files::open::outcome::{Cause, Fit, Note, Refusal, UNLIKE};
use crate::files::open::page::Page;
use crate::files::open::symbols::is_light;

pub fn read(page: Page<'_>) -> Fit {
    let (head, numbers) = head(page).ok_or(UNLIKE)?;
    let (height, width) = (numbers[0], *numbers.get(1).unwrap_or(&numbers[0]));
    // The core has refused a size that is too large.
    Size::new(height, width).ok_or(UNLIKE)?;
    let mut picture = Picture::read(page, Some((head[head.len() - 1], width)))?;
    let cells = &mut picture.cells;

    let found = (cells.rows.len(), cells.seen_width());
    let whole = Some(found).filter(|_| all_equal(cells.lengths()));
    let shows_all = cells.dead != ' ' || cells.are_ones();
    // Spaces may be missing, as editors trim them.
    let is_trimmed = cells.dead == ' ' && found.0 <= height && found.1 <= width;
    let is_in_doubt = page.options.alive.is_none() && cells.may_lack_a_cell(height * width);
    let size = match numbers.len() {
        ..=2 if whole == Some((height, width)) || (is_trimmed && !is_in_doubt) => (height, width),
        2 if whole == Some((width, height)) && shows_all => {
            cells.notes.push(Note::WidthFirst);
            found
        }
        _ => return Err(misfit(&picture, &head, &numbers)),
    };
    if head.len() == 2 {
        cells.notes.push(Note::SizeOnTwoLines);
    }
    picture.open(page, head, Ground::Board(pair(size)))
}

/// The lines of the size and their numbers: two on one line or on two, or one for a square.
fn head(page: Page<'_>) -> Option<(Vec<usize>, Vec<usize>)> {
    let is_row = |line: &Line<'_>| line.could_be_cells() && line.text.contains(is_light);
    let said = page.others(&[]).filter(|line| !line.has_word());
    let mut said = said.skip_while(|line| line.kind != Kind::Numbers && !is_row(line));
    let (first, second) = (said.next()?, said.next()?);
    let (numbers, rest) = (first.numbers()?, Vec::from_iter(said));
    // `01` is a row, and so is `11` among other ones.
    if symbols_in(&[&[first, second], &rest[..]].concat()) == ['1'] {
        return None;
    }
    let is_ones = second.text.chars().all(|digit| digit == '1');
    let is_cells = second.text.starts_with(['0', ' ']) || (is_ones && symbols_in(&rest) == ['1']);
    match (&numbers[..], second.numbers().as_deref()) {
        (&[rows], Some(&[cols @ ..=100])) if !is_cells && (rows, cols) != (1, 1) => {
            Some((vec![first.number, second.number], vec![rows, cols]))
        }
        _ => (numbers.len() <= 3).then(|| (vec![first.number], numbers)),
    }
}

/// Why the rows do not have the size that these numbers give.
fn misfit(Picture { rows, cells }: &Picture, head: &[usize], numbers: &[usize]) -> Refusal {
    let (height, width) = (numbers[0], *numbers.get(1).unwrap_or(&numbers[0]));
    let (found, lengths) = ((rows.len(), cells.seen_width()), cells.lengths());
    let is_whole = all_equal(&lengths);
    let is_board_file = head.len() == 1 && (cells.are_bits() || cells.are_ones());
    let fits_part = is_whole && width > 1 && [(height, height), (height, width)].contains(&found);
    let is_odd = |&length: &usize| length > width || (length < width && cells.dead != ' ');
    let past_end = rows[rows.len() - 1].line + 1;
    if is_board_file || numbers.len() > 2 {
        // Any other fault of a board file is the core's to name.
        let extra = Cause::Generations(found.0, found.1).at(head[0], 1);
        return if fits_part {
            extra.found_at(past_end)
        } else {
            UNLIKE
        };
    }
    match lengths.iter().position(is_odd) {
        Some(row) if !is_whole => Cause::RowLength(width, lengths[row]).at(rows[row].line, 1),
        _ => Cause::OtherSize(found.0, found.1).at(head[0], 1),
    }
    .found_at(past_end)
}
