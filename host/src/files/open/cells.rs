//! Parts rows of two symbols into cells. Pictures and frames share this.

use std::collections::BTreeSet;

use super::drawing::{Pair, pair};
use super::outcome::{Cause, Note, Refusal};
use super::symbols::{is_block, is_dead_alone, is_light, live_one};

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub text: String,
}

impl Row {
    pub fn new(line: usize, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { line, text }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Blames the first `symbol` in the row.
    pub fn blame(&self, symbol: char, cause: Cause) -> Refusal {
        let column = self.text.chars().position(|other| other == symbol);
        cause.at(self.line, column.unwrap_or(0) + 1)
    }
}

pub struct Cells {
    /// Each row has all its cells, even spaces at its end.
    pub rows: Vec<Vec<char>>,
    pub dead: char,
    pub alive: char,
    pub has_gaps: bool,
    pub notes: Vec<Note>,
}

type Grid = Vec<Vec<char>>;

impl Cells {
    /// `cols` is how many cells a row should have, and `alive` the live symbol, if known.
    pub fn read(rows: &[Row], cols: Option<usize>, alive: Option<char>) -> Result<Self, Refusal> {
        let mut notes = Vec::new();
        let visible = rows.iter().flat_map(|row| row.text.chars());
        let visible = BTreeSet::from_iter(visible.filter(|symbol| !symbol.is_whitespace()));
        let grid = match (column_mark(rows), &Vec::from_iter(visible)[..]) {
            (Some(mark), _) => in_columns(rows, mark)?,
            (None, []) => among_spaces(rows, cols, &mut notes)?,
            (None, &[only]) if !is_dead_alone(only) => among_spaces(rows, cols, &mut notes)?,
            (None, _) => without_spaces(rows, &mut notes)?,
        };
        let (dead, alive) = dead_and_alive(rows, &grid, alive)?;
        let length = |row: &Row| row.text.trim().chars().count();
        let has_gaps = rows
            .iter()
            .zip(&grid)
            .any(|(row, cells)| length(row) > cells.len());
        let mut cells = Self {
            has_gaps,
            rows: grid,
            dead,
            alive,
            notes,
        };
        if !has_gaps {
            cells.narrow(cols);
        }
        Ok(cells)
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// How long each row is, without spaces at its end.
    pub fn lengths(&self) -> Vec<usize> {
        self.rows.iter().map(|row| trimmed(row).len()).collect()
    }

    pub fn seen_width(&self) -> usize {
        self.lengths().into_iter().max().unwrap_or(0)
    }

    /// Whether they are those of a board file.
    pub fn are_bits(&self) -> bool {
        self.dead == '0' && (self.alive == '1' || self.live().is_empty())
    }

    pub fn are_ones(&self) -> bool {
        (self.dead, self.alive) == (' ', '1')
    }

    /// Among ones, a single blank may be a lost cell, and so may a short row.
    pub fn may_lack_a_cell(&self, area: usize) -> bool {
        let has_blank = |row: &Vec<char>| row.is_empty() || row.contains(&' ');
        self.are_ones() && (self.live().len() + 1 >= area || !self.rows.iter().any(has_blank))
    }

    /// The row and the column of each live cell.
    pub fn live(&self) -> Vec<Pair> {
        let mut live = Vec::new();
        for (row, cells) in self.rows.iter().enumerate() {
            let cols = (0..cells.len()).filter(|&col| cells[col] == self.alive);
            live.extend(cols.map(|col| pair((row, col))));
        }
        live
    }

    /// Where the columns come in equal pairs, a cell may be two characters wide. A size
    /// settles it. But a beacon, too, is made of pairs, and its rows also pair up.
    fn narrow(&mut self, cols: Option<usize>) {
        fn is_paired<T: PartialEq>(items: &[T]) -> bool {
            let is_pair = |pair: &[T]| matches!(pair, [one, other] if one == other);
            items.chunks(2).all(is_pair)
        }
        let rows = Vec::from_iter(self.rows.iter().map(|row| trimmed(row)));
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        if !rows.iter().all(|row| is_paired(row)) {
            return;
        }
        match (cols, is_block(self.alive), is_paired(&rows)) {
            (Some(cols), ..) if width <= cols && self.width() != 2 * cols => return,
            (Some(_), ..) => {}
            (None, ..) if width < 4 || rows.len() < 2 => return,
            (None, true, false) => {}
            (None, false, true) => return,
            (None, ..) => return self.notes.push(Note::MayBeTwoWide),
        }
        for row in &mut self.rows {
            *row = row.iter().copied().step_by(2).collect();
        }
        self.notes.push(Note::TwoWide);
    }
}

/// The row without the spaces at its end, which editors trim.
fn trimmed(row: &[char]) -> &[char] {
    let last = row.iter().rposition(|&cell| cell != ' ');
    &row[..last.map_or(0, |last| last + 1)]
}

pub fn all_equal<T: PartialEq>(values: impl IntoIterator<Item = T>) -> bool {
    let mut values = values.into_iter();
    let first = values.next();
    values.all(|value| Some(value) == first)
}

fn said(rows: &[Row]) -> impl Iterator<Item = &Row> {
    rows.iter().filter(|row| !row.is_blank())
}

/// What parts the cells of a spreadsheet. A tab before every row is only an indent.
fn column_mark(rows: &[Row]) -> Option<char> {
    [',', ';', '\t'].into_iter().find(|&mark| {
        said(rows).all(|row| row.text.contains(mark))
            && said(rows).any(|row| row.text.trim_start_matches('\t').contains(mark))
    })
}

fn symbol(row: &Row, field: &str) -> Result<char, Refusal> {
    match field.trim().trim_matches('"') {
        "" => Ok(' '),
        field => field.parse().map_err(|_| {
            let before = row.text.split(field).next().unwrap_or_default();
            Cause::UnevenGaps.at(row.line, before.chars().count() + 1)
        }),
    }
}

/// An empty cell of a spreadsheet is a space.
fn in_columns(rows: &[Row], mark: char) -> Result<Grid, Refusal> {
    let cells = |row: &Row| {
        let fields = row.text.split(mark).filter(|_| !row.text.is_empty());
        fields.map(|field| symbol(row, field)).collect()
    };
    rows.iter().map(cells).collect()
}

/// Spaces are dead cells. But if only every other column is in use, the rest may be gaps.
fn among_spaces(rows: &[Row], cols: Option<usize>, notes: &mut Vec<Note>) -> Result<Grid, Refusal> {
    let grid: Grid = rows.iter().map(|row| row.text.chars().collect()).collect();
    let in_use = grid
        .iter()
        .flat_map(|row| (0..row.len()).filter(|&col| row[col] != ' '));
    let in_use = BTreeSet::from_iter(in_use);
    let [first, last] = [in_use.first(), in_use.last()].map(|col| *col.unwrap_or(&0));
    let has_gaps = all_equal(in_use.iter().map(|col| col % 2))
        && match (cols, last - first) {
            (Some(cols), _) => grid.iter().any(|row| row.len() > cols),
            (None, 0) => false,
            // One empty column is too little to go by.
            (None, 2) => return Err(Cause::GapsOrCells.at(rows[0].line, 1)),
            (None, _) => true,
        };
    if !has_gaps {
        return Ok(grid);
    }
    notes.extend(cols.is_none().then_some(Note::Gaps));
    let cells = |row: Vec<char>| row.into_iter().skip(first % 2).step_by(2).collect();
    Ok(grid.into_iter().map(cells).collect())
}

/// Dead cells have a symbol of their own, so spaces are gaps and indents.
fn without_spaces(rows: &[Row], notes: &mut Vec<Note>) -> Result<Grid, Refusal> {
    let has_gap = |row: &&Row| row.text.trim().contains(char::is_whitespace);
    let (with_gaps, others): (Vec<_>, Vec<_>) = said(rows).partition(has_gap);
    if let Some(row) = with_gaps.first().filter(|_| with_gaps.len() < others.len()) {
        return Err(Cause::UnevenGaps.at(row.line, 1));
    }
    if !with_gaps.is_empty() {
        let cells = |row: &Row| {
            let fields = row.text.split_whitespace();
            fields.map(|field| symbol(row, field)).collect()
        };
        return rows.iter().map(cells).collect();
    }

    let indent = |row: &Row| row.text.len() - row.text.trim_start().len();
    let least = said(rows).map(indent).min().unwrap_or(0);
    let indented = Vec::from_iter(said(rows).filter(|row| indent(row) > least));
    // One space may stand for a lost cell, and so may spaces that square the picture.
    let may_be_cells = matches!(indented[..], [row] if indent(row) == least + 1)
        || all_equal(said(rows).map(|row| row.text.trim_end().chars().count()));
    let starts_alive = |row: &&&Row| !row.text.trim_start().starts_with(is_light);
    match indented.iter().find(starts_alive) {
        _ if all_equal(said(rows).map(|row| row.text.trim().chars().count())) => {}
        Some(row) if may_be_cells => return Err(Cause::UnevenIndent.at(row.line, 1)),
        _ if indented.is_empty() => {}
        _ => notes.push(Note::IndentsIgnored),
    }
    Ok(Vec::from_iter(
        rows.iter().map(|row| row.text.trim().chars().collect()),
    ))
}

fn dead_and_alive(rows: &[Row], grid: &Grid, given: Option<char>) -> Result<(char, char), Refusal> {
    let mut symbols = Vec::new();
    for (row, cells) in rows.iter().zip(grid) {
        for &cell in trimmed(cells) {
            if symbols.contains(&cell) {
                continue;
            }
            if symbols.len() == 2 || cell.is_control() {
                return Err(row.blame(cell, Cause::Symbol(cell, symbols)));
            }
            symbols.push(cell);
        }
    }
    let (one, other) = match symbols[..] {
        [one, other] => (one, other),
        [only] if !is_dead_alone(only) || given == Some(only) => (only, ' '),
        _ => return Ok((*symbols.first().unwrap_or(&' '), given.unwrap_or('*'))),
    };
    let first_line = rows[0].line;
    match given.or(live_one(one, other)) {
        Some(alive) if alive == one => Ok((other, one)),
        Some(alive) if alive == other => Ok((one, other)),
        Some(alive) => Err(Cause::NotInPicture(alive).at(first_line, 1)),
        None => Err(Cause::WhichIsAlive(one, other).at(first_line, 1)),
    }
}
