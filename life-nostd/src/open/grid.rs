//! The cells of a picture's rows, once its symbols and separators are known.

use super::outcome::{Cause, OpenError};
use super::table::{Border, Table};
use super::text::{MARKS, glyphs, has_symbols, is_separator};

/// What makes one cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    /// Each symbol. The dead one is this, and separators do not count.
    Symbol(char),
    /// Each character, so that a space is dead.
    Character,
    /// What lies between two of these marks, so that an empty field is dead.
    Field(char),
}

pub struct Grid<'a> {
    pub table: Table<'a>,
    pub alive: char,
    pub cell: Cell,
}

impl<'a> Grid<'a> {
    pub fn new(mut table: Table<'a>) -> Result<Self, OpenError> {
        let source = table.source;
        if let Some(text) = table
            .texts()
            .next()
            .filter(|_| table.size.is_none() && table.border == Border::None)
        {
            return Err(source.refuse(text, Cause::TextAmongRows));
        }
        let alive = table.alive()?;
        let dead = table
            .symbols()
            .iter()
            .copied()
            .find(|&symbol| symbol != alive);
        let is_used = |mark: &char| table.rows().any(|row| row.contains(*mark));
        let mark = MARKS.into_iter().find(is_used);
        if dead.is_none() && table.border == Border::None {
            table.widen(mark.unwrap_or(' '));
        }
        let cell = dead
            .map(Cell::Symbol)
            .or(mark.map(Cell::Field))
            .unwrap_or(Cell::Character);

        // `1,0` among semicolons, or in quotes, is one number.
        let is_doubtful = |row: &&str| match (cell, mark) {
            (Cell::Field(mark), _) => row
                .split(mark)
                .any(|field| glyphs(content(field, mark)).count() > 1),
            (_, Some(',')) => {
                row.contains(';') || row.split('"').skip(1).step_by(2).any(|it| it.contains(','))
            }
            _ => false,
        };
        match table.drawn().find(is_doubtful) {
            Some(row) => Err(source.refuse(row, Cause::Separators)),
            None => Ok(Self { table, alive, cell }),
        }
    }

    /// The column of each glyph that counts, and whether it is alive.
    pub fn cells(&self, row: &'a str) -> impl Iterator<Item = (usize, bool)> + use<'a> {
        let Self { alive, cell, .. } = *self;
        let counts = move |glyph: &char| !(matches!(cell, Cell::Symbol(_)) && is_separator(*glyph));
        let glyphs = glyphs(row)
            .map(|(glyph, _)| glyph)
            .filter(counts)
            .enumerate();
        glyphs.scan(0, move |marks, (index, glyph)| {
            *marks += usize::from(cell == Cell::Field(glyph));
            Some((
                if matches!(cell, Cell::Field(_)) {
                    *marks
                } else {
                    index
                },
                glyph == alive,
            ))
        })
    }

    pub fn live(&self, row: &'a str) -> impl Iterator<Item = usize> + use<'a> {
        self.cells(row)
            .filter_map(|(col, alive)| alive.then_some(col))
    }

    pub fn width(&self, row: &'a str) -> usize {
        self.cells(row).last().map_or(0, |(col, _)| col + 1)
    }

    pub fn widths(&self) -> impl Iterator<Item = usize> + Clone {
        self.table
            .rows()
            .filter(|row| !self.is_gap(row))
            .map(|row| self.width(row))
    }

    /// Whether this is a blank line, which may or may not be a row.
    pub fn is_gap(&self, row: &str) -> bool {
        self.table.border == Border::None
            && match self.cell {
                Cell::Symbol(_) => !has_symbols(row),
                Cell::Character => row.is_empty(),
                Cell::Field(mark) => !has_symbols(row) && !row.contains(mark),
            }
    }

    /// Whether the dead cells that end a row are written out.
    pub fn is_written_in_full(&self) -> bool {
        let ends_dead = |row| {
            self.live(row)
                .last()
                .is_some_and(|col| col + 1 < self.width(row))
        };
        self.table.rows().any(ends_dead)
    }
}

/// A field with no padding and no quotes. Between tabs, a space may be a dead cell.
fn content(field: &str, mark: char) -> &str {
    let field = if mark == '\t' && has_symbols(field) {
        field
    } else {
        field.trim()
    };
    field.trim_matches(['"', '\''])
}
