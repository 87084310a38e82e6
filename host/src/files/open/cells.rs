//! Parts rows of two symbols into cells. Pictures and frames share this.

use itertools::Itertools;

use super::outcome::{Cause, Refusal};
use super::symbols::{is_alive_beside, is_light, symbols_in};

/// The number of a line, and the part of it that is cells.
pub type Row = (usize, String);

type Grid = Vec<Vec<char>>;

pub struct Cells {
    /// Each row has all its cells, even spaces at its end.
    pub rows: Grid,
    pub dead: char,
    pub alive: char,
    /// Whether each cell took two characters.
    pub is_two_wide: bool,
}

impl Cells {
    /// `cols` is how many cells a row should have, and `alive` the live symbol, if known.
    pub fn read(rows: &[Row], cols: Option<usize>, alive: Option<char>) -> Result<Self, Refusal> {
        let texts = || {
            rows.iter()
                .map(|(_, text)| text)
                .filter(|text| !text.trim().is_empty())
        };
        let visible = texts()
            .flat_map(|text| text.chars())
            .filter(|&c| c != ' ' && c != '\t');
        let has_dots = visible.clone().any(is_light) || !visible.clone().all_equal();
        // A tab before every row is only an indent.
        let is_in_columns = |&mark: &char| {
            let parts_cells = |text: &String| text.trim_start_matches('\t').contains(mark);
            texts().all(|text| text.contains(mark)) && texts().any(parts_cells)
        };
        let mark = [',', ';', '\t'].into_iter().find(is_in_columns);
        let is_spaced = has_dots && texts().any(|text| text.trim().contains([' ', '\t']));
        // What stands before every row is an indent, unless it can be dead cells.
        let has_both = symbols_in(texts()).len() > 1;
        let is_indent = |c| match c {
            '\t' => has_both || mark.is_none(),
            _ => has_both && (c == ' ' || Some(c) == mark),
        };
        let indents = texts().map(|text| text.chars().take_while(|&c| is_indent(c)).count());
        let indent = indents.min().unwrap_or(0);
        let split = |(line, text): &Row| {
            let text = String::from_iter(text.chars().skip(indent));
            match mark {
                // An empty cell of a spreadsheet is a space.
                Some(mark) if !text.is_empty() => {
                    text.split(mark).map(|it| cell(*line, it)).collect()
                }
                _ if is_spaced => text.split_whitespace().map(|it| cell(*line, it)).collect(),
                _ if has_dots => Ok(text.trim().chars().collect()),
                _ => Ok(text.chars().collect()),
            }
        };
        let mut grid: Grid = rows.iter().map(split).collect::<Result<_, Refusal>>()?;
        let (dead, alive) = dead_and_alive(rows, &grid, alive)?;

        let skipped = match mark {
            Some(_) => None,
            None if !is_spaced && is_doubled(&grid, alive, cols) => Some(0),
            None if has_dots => None,
            None => first_gapped_column(&grid, cols)?,
        };
        if let Some(skipped) = skipped {
            for row in &mut grid {
                *row = row.iter().copied().skip(skipped).step_by(2).collect();
            }
        }
        Ok(Self {
            rows: grid,
            dead,
            alive,
            is_two_wide: skipped.is_some(),
        })
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// How long each row is without the spaces at its end, which editors trim.
    pub fn lengths(&self) -> Vec<usize> {
        let last = |row: &Vec<char>| row.iter().rposition(|&cell| cell != ' ');
        Vec::from_iter(
            self.rows
                .iter()
                .map(|row| last(row).map_or(0, |last| last + 1)),
        )
    }

    pub fn seen_width(&self) -> usize {
        self.lengths().into_iter().max().unwrap_or(0)
    }

    /// The row and the column of each live cell.
    pub fn live(&self) -> Vec<(usize, usize)> {
        let mut live = Vec::new();
        for (row, cells) in self.rows.iter().enumerate() {
            let cols = cells.iter().positions(|&cell| cell == self.alive);
            live.extend(cols.map(|col| (row, col)));
        }
        live
    }
}

fn cell(line: usize, field: &str) -> Result<char, Refusal> {
    match field.trim().trim_matches('"') {
        "" => Ok(' '),
        field => (field.parse()).map_err(|_| Cause::NotCell(field.into(), Vec::new()).at(line, 1)),
    }
}

fn dead_and_alive(rows: &[Row], grid: &Grid, given: Option<char>) -> Result<(char, char), Refusal> {
    let mut symbols = Vec::new();
    for (&(line, _), cells) in rows.iter().zip(grid) {
        for cell in String::from_iter(cells)
            .trim_end_matches(' ')
            .chars()
            .unique()
        {
            if !symbols.contains(&cell) && (symbols.len() == 2 || cell.is_control()) {
                return Err(Cause::NotCell(cell.into(), symbols).at(line, 1));
            }
            symbols.extend((!symbols.contains(&cell)).then_some(cell));
        }
    }
    let (one, other) = match symbols[..] {
        [one, other] => (one, other),
        [only] if !is_light(only) || given == Some(only) => (only, ' '),
        _ => return Ok((*symbols.first().unwrap_or(&' '), given.unwrap_or('*'))),
    };
    let is_alive =
        |&(dead, alive): &_| given.map_or(is_alive_beside(alive, dead), |it| it == alive);
    let pair = [(one, other), (other, one)].into_iter().find(is_alive);
    pair.ok_or(Cause::WhichIsAlive(one, other).into())
}

/// Whether each cell is drawn twice, side by side. Without a size, only blocks are, as
/// they are half as wide as tall. But a beacon is made of pairs too, in both directions.
fn is_doubled(grid: &Grid, alive: char, cols: Option<usize>) -> bool {
    let texts = grid.iter().map(String::from_iter).collect_vec();
    let is_paired = |text: &String| {
        text.trim_end()
            .chars()
            .dedup_with_count()
            .all(|(run, _)| run % 2 == 0)
    };
    let width = texts
        .iter()
        .map(|text| text.chars().count())
        .max()
        .unwrap_or(0);
    let is_meant = match cols {
        Some(cols) => texts.iter().any(|text| {
            text.trim_end().chars().count() > cols || (width == 2 * cols && text.contains(' '))
        }),
        None => {
            let rows_pair_up = texts.iter().dedup_with_count().all(|(run, _)| run % 2 == 0);
            "█▓▒░".contains(alive) && width >= 4 && texts.len() > 1 && !rows_pair_up
        }
    };
    is_meant && texts.iter().all(is_paired)
}

/// Where spaces are dead and only every other column is in use, the rest may be gaps.
fn first_gapped_column(grid: &Grid, cols: Option<usize>) -> Result<Option<usize>, Cause> {
    let in_use = || {
        grid.iter()
            .flat_map(|row| row.iter().positions(|&cell| cell != ' '))
    };
    let (first, last) = in_use().minmax().into_option().unwrap_or_default();
    let has_gaps = match (cols, last - first) {
        _ if !in_use().map(|col| col % 2).all_equal() => false,
        (Some(cols), _) => grid.iter().any(|row| row.len() > cols),
        // One empty column is too little to go by.
        (None, 2) => return Err(Cause::GapsOrCells),
        (None, span) => span > 0,
    };
    Ok(has_gaps.then_some(first % 2))
}
