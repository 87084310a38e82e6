//! Rows in any two symbols, with or without a size above them.

use life_nostd::Size;

use super::rows;
use crate::files::open::cells::{Cells, Row, all_equal};
use crate::files::open::drawing::{Drawing, Ground, pair};
use crate::files::open::lines::{Kind, Line};
use crate::files::open::outcome::{Cause, Fit, Layout, Note, Refusal, SETTLED, UNLIKE};
use crate::files::open::page::Page;
use crate::files::open::symbols::{is_light, is_usual};

pub fn without_size(page: Page<'_>) -> Fit {
    // No picture has a row such as `3 4` or `10 10`.
    let is_size = |line: &Line<'_>| {
        let is_wide = |numbers: Vec<usize>| {
            numbers.len() > 1 && numbers.iter().any(|&side| side > 1) && line.text.contains('0')
        };
        line.numbers().is_some_and(|numbers| {
            is_wide(numbers) || line.data().contains(|c| ('2'..='9').contains(&c))
        })
    };
    if page.lines.iter().any(is_size) && !matches!(page.options.alive, Some('2'..='9')) {
        return Err(UNLIKE);
    }
    let (rows, mut cells) = read(page, None, None)?;
    let lengths = cells.lengths();
    let has_digits = cells.dead == '0' || cells.alive.is_ascii_digit();
    // A gap may stand where a cell was lost, and a short row of digits may be a size.
    let odd = lengths.iter().position(|&length| length != lengths[0]);
    if let Some(row) = odd.filter(|_| cells.dead != ' ' && (cells.has_gaps || has_digits)) {
        return Err(Cause::RowLength(lengths[0], lengths[row]).at(rows[row].line, 1));
    }

    let height = lengths
        .iter()
        .rposition(|&length| length > 0)
        .map_or(0, |last| last + 1);
    let seen = pair((height, lengths.iter().copied().max().unwrap_or(0)));
    let mut ground = Ground::Picture {
        seen,
        whole: pair((rows.len(), cells.width())),
    };
    if page.options.alive.is_none() {
        let first = &page.lines[rows[0].line - page.lines[0].number];
        let is_size = first
            .numbers()
            .is_some_and(|sides| sides.len() <= 2 && sides[0] <= 100)
            && !first.text.starts_with("00")
            && !first.text.starts_with("01");
        let is_in_prose = page
            .lines
            .iter()
            .any(|line| line.kind == Kind::Text && line.number > first.number);
        let is_ones = (cells.dead, cells.alive) == (' ', '1');
        let solid = solid(&rows).filter(|_| is_ones);
        if is_binary(&cells) || solid.is_some() {
            // These are a board file's rows, so a first line that could be a size is one.
            let width = solid.unwrap_or(lengths[0]);
            if is_size {
                return Err(UNLIKE);
            } else if is_ones {
                (cells.rows, cells.notes) = (vec![vec!['1'; width]; rows.len()], Vec::new());
            }
            ground = Ground::Board(pair((rows.len(), width)));
        } else if (rows.len() == 1 && (is_in_prose || cells.live().is_empty()))
            || (is_ones && !is_shaped(&cells, seen[1] as usize * rows.len()))
        {
            return Err(UNLIKE);
        }
    }
    let game = Vec::from_iter(rows.iter().map(|row| row.line));
    cells.notes.extend(page.text_among(&game));
    open(page, &[], &rows, cells, ground)
}

/// The size is two numbers on one line or on two, or one number for a square.
pub fn with_size(page: Page<'_>) -> Fit {
    let is_title = |line: &&Line<'_>| {
        line.kind != Kind::Numbers && !(line.could_be_cells() && line.text.contains(is_light))
    };
    let mut said = page
        .others(&[])
        .skip_while(is_title)
        .filter(|line| !line.has_word());
    let first = said.next().ok_or(UNLIKE)?;
    let (mut numbers, mut head) = (first.numbers().ok_or(UNLIKE)?, vec![first.number]);
    if let Some(second) = said.next().filter(|line| numbers.len() == 1 && !line.text.starts_with(['0', ' ']))
        && let Some(&[cols @ ..=100]) = second.numbers().as_deref()
        // Among other ones, `11` is a row.
        && (second.text.trim_matches('1') != "" || said.any(|line| line.text.contains(|c| c != '1' && is_usual(c))))
        && (numbers[0], cols) != (1, 1)
    {
        numbers.push(cols);
        head.push(second.number);
    }
    let (height, width) = match numbers[..] {
        [side] => (side, side),
        [rows, cols] | [rows, cols, _] => (rows, cols),
        _ => return Err(UNLIKE),
    };
    // The core has refused a size that is too large.
    Size::new(height, width).ok_or(UNLIKE)?;
    let (rows, mut cells) = read(page, head.last().copied(), Some(width))?;

    let lengths = cells.lengths();
    let found = (rows.len(), lengths.iter().copied().max().unwrap_or(0));
    let is_whole = all_equal(&lengths);
    let is_ones = (cells.dead, cells.alive) == (' ', '1') && page.options.alive.is_none();
    let size = match numbers.len() {
        ..=2 if is_whole && found == (height, width) => found,
        2 if is_whole && found == (width, height) && (cells.dead != ' ' || is_ones) => {
            cells.notes.push(Note::WidthFirst);
            found
        }
        ..=2 if is_ones && !is_shaped(&cells, height * width) => return Err(UNLIKE),
        // Spaces may be missing, as editors trim them.
        ..=2 if cells.dead == ' ' && found.0 <= height && found.1 <= width => (height, width),
        count => {
            let has_extra = width > 1
                && (count > 2 || is_binary(&cells))
                && [(height, height), (height, width)].contains(&found);
            let is_odd = |&length: &usize| length > width || (length < width && cells.dead != ' ');
            let refusal = match lengths.iter().position(is_odd) {
                _ if is_whole && has_extra => Cause::Generations(found.0, found.1).at(head[0], 1),
                _ if count > 2 => return Err(UNLIKE),
                Some(row) if !is_whole => {
                    return Err(Cause::RowLength(width, lengths[row]).at(rows[row].line, 1));
                }
                // The core has said what is wrong with a board file.
                _ if (is_binary(&cells) || is_ones) && head.len() == 1 => return Err(UNLIKE),
                _ => Cause::OtherSize(found.0, found.1).at(head[0], 1),
            };
            return Err(refusal.found_at(rows[rows.len() - 1].line + 1));
        }
    };
    cells
        .notes
        .extend((head.len() == 2).then_some(Note::SizeOnTwoLines));
    open(page, &head, &rows, cells, Ground::Board(pair(size)))
}

fn read(
    page: Page<'_>,
    size_line: Option<usize>,
    cols: Option<usize>,
) -> Result<(Vec<Row>, Cells), Refusal> {
    if page.lines.iter().any(Line::is_of_pattern) {
        return Err(UNLIKE);
    }
    let mut rows = rows::find(page, size_line)?;
    let end = rows[rows.len() - 1].line;
    let mut cells = Cells::read(&rows, cols, page.options.alive)
        .map_err(|refusal| refusal.found_at(end + 1))?;

    // Where dead cells have a symbol, a blank line is a dead row only among rows that
    // are cut short. Otherwise it is spacing, or it parts two pictures.
    if cells.dead != ' ' && all_equal(cells.lengths().into_iter().filter(|&length| length > 0)) {
        let is_blank = |row: &Row| row.text.trim().is_empty();
        let blocks = Vec::from_iter(rows.split(is_blank).filter(|block| !block.is_empty()));
        if size_line.is_none() && blocks.len() > 1 && blocks.iter().any(|block| block.len() > 1) {
            return Err(Cause::SeveralBoards.at(blocks[1][0].line, 1).found_at(end));
        }
        let said = rows
            .into_iter()
            .zip(cells.rows)
            .filter(|(row, _)| !is_blank(row));
        (rows, cells.rows) = said.unzip();
    }
    Ok((rows, cells))
}

fn is_binary(cells: &Cells) -> bool {
    cells.dead == '0' && (cells.alive == '1' || cells.live().is_empty())
}

/// Whether blanks shape the ones. One blank may be a lost cell, and so may a short row.
fn is_shaped(cells: &Cells, area: usize) -> bool {
    let has_blank = |row: &Vec<char>| row.is_empty() || row.contains(&' ');
    cells.live().len() + 1 < area && cells.rows.iter().any(has_blank)
}

/// The width of a block of ones that is laid out so evenly that no blank can be a dead cell.
fn solid(rows: &[Row]) -> Option<usize> {
    let parts = Vec::from_iter(rows[0].text.trim_end().split('1'));
    let [margin, gaps @ .., end] = &parts[..] else {
        return None;
    };
    let marks = |part: &str| part.matches([',', ';', '\t']).count();
    let is_even = all_equal(rows.iter().map(|row| row.text.trim_end())) && all_equal(gaps);
    let has_empty_cell = gaps.iter().any(|gap| marks(gap) > 1) || marks(margin).min(marks(end)) > 0;
    (is_even && !has_empty_cell).then_some(gaps.len() + 1)
}

fn open(page: Page<'_>, head: &[usize], rows: &[Row], cells: Cells, ground: Ground) -> Fit {
    let (dead, alive) = (cells.dead, cells.alive);
    // Among digits, one other symbol is more likely a slip than the second symbol.
    for (symbol, other) in [(dead, alive), (alive, dead)] {
        let places = Vec::from_iter(
            rows.iter()
                .flat_map(|row| row.text.matches(symbol).map(move |_| row)),
        );
        let is_in_doubt =
            other.is_ascii_digit() && !"01 ".contains(symbol) && page.options.alive.is_none();
        if let Some(row) = places
            .first()
            .filter(|_| is_in_doubt && (places.len() == 1 || !is_usual(symbol)))
        {
            return Err(row
                .blame(symbol, Cause::SlipOrSymbol(symbol, alive))
                .found_at(SETTLED));
        }
    }
    let drawing = Drawing {
        layout: Layout::Picture { dead, alive },
        live: cells.live(),
        ground,
        notes: cells.notes,
        game: head
            .iter()
            .copied()
            .chain(rows.iter().map(|row| row.line))
            .collect(),
    };
    drawing.open(page)
}
