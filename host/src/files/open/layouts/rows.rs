//! Finds the rows of a picture among the titles and comments round them.

use super::bars;
use crate::files::open::cells::{Cells, Row, all_equal};
use crate::files::open::drawing::{Drawing, Ground};
use crate::files::open::lines::{Kind, Line, symbols_in};
use crate::files::open::outcome::{Cause, Fit, Layout, Refusal, SETTLED, UNLIKE};
use crate::files::open::page::Page;
use crate::files::open::symbols::{by_frequency, fields, is_drawn_in, is_usual, stranger};

pub struct Picture {
    pub rows: Vec<Row>,
    pub cells: Cells,
}

impl Picture {
    /// `size` is the line of the size, if there is one, and the columns that it gives.
    pub fn read(page: Page<'_>, size: Option<(usize, usize)>) -> Result<Self, Refusal> {
        let (size_line, cols) = size.unzip();
        let mut rows = find(page, size_line)?;
        let past_end = rows[rows.len() - 1].line + 1;
        let cells = Cells::read(&rows, cols, page.options.alive);
        let mut cells = cells.map_err(|refusal| refusal.found_at(past_end))?;

        // Where dead cells have a symbol, a blank line is a dead row only among rows that
        // are cut short. Otherwise it is spacing, or it parts two pictures.
        if cells.dead != ' ' && all_equal(cells.lengths().iter().filter(|&&length| length > 0)) {
            let blocks = Vec::from_iter(rows.split(Row::is_blank).filter(|it| !it.is_empty()));
            if size.is_none() && blocks.len() > 1 && blocks.iter().any(|block| block.len() > 1) {
                let several = Cause::SeveralBoards.at(blocks[1][0].line, 1);
                return Err(several.found_at(past_end));
            }
            let both = rows.into_iter().zip(cells.rows);
            (rows, cells.rows) = both.filter(|(row, _)| !row.is_blank()).unzip();
        }
        Ok(Self { rows, cells })
    }

    /// `game` has the lines of the size.
    pub fn open(self, page: Page<'_>, mut game: Vec<usize>, ground: Ground) -> Fit {
        if let Some(slip) = self.slip().filter(|_| page.options.alive.is_none()) {
            return Err(slip.found_at(SETTLED));
        }
        game.extend(self.rows.iter().map(|row| row.line));
        let drawing = Drawing {
            layout: Layout::Picture(self.cells.dead, self.cells.alive),
            live: self.cells.live(),
            ground,
            notes: self.cells.notes,
            game,
        };
        drawing.open(page)
    }

    /// Among digits, a symbol that comes only once, or an unusual one, may be a slip.
    fn slip(&self) -> Option<Refusal> {
        let symbol = match (self.cells.dead, self.cells.alive) {
            ('0' | '1' | ' ', '0' | '1' | ' ') => return None,
            ('0' | '1', symbol) | (symbol, '0' | '1') => symbol,
            _ => return None,
        };
        let count = |row: &Row| row.text.matches(symbol).count();
        let row = self.rows.iter().find(|row| count(row) > 0)?;
        let is_rare = self.rows.iter().map(count).sum::<usize>() == 1 || !is_usual(symbol);
        is_rare.then(|| row.blame(symbol, Cause::SlipOrSymbol(symbol, self.cells.alive)))
    }
}

/// From the first row to the last. Below a size, blank lines at the top count too.
fn find(page: Page<'_>, size_line: Option<usize>) -> Result<Vec<Row>, Refusal> {
    let size = size_line.map(|number| page.line(number));
    let below = page.below(size_line.or(boxed_title(page)).unwrap_or(0));
    let mut drawn = Vec::from_iter(below.lines.iter().filter(|line| line.is_drawn()));
    if bars::widest(&drawn) > 1 {
        drawn.retain(|line| line.text != "!");
    }
    // A size says which lines are rows, so no title has a say.
    let titles = if size.is_some() {
        page.below(usize::MAX)
    } else {
        below
    };
    let unclear = bars::strip(titles, &mut drawn).filter(|_| size.is_none());

    let symbols = symbols_of(&drawn);
    let mut own = drawn.clone();
    own.retain(|line| is_drawn_in(&line.row(), &symbols));
    let widest = own
        .iter()
        .max_by_key(|line| line.width())
        .ok_or(UNLIKE)?
        .sample();
    let is_prose = page.options.alive.is_none() && is_prose(&own, &symbols);
    if is_prose || page.lines.iter().any(Line::is_of_pattern) {
        return Err(UNLIKE);
    }

    let (first, last) = (own[0].number, own[own.len() - 1].number);
    let mut rows = Vec::new();
    for line in below.lines {
        let is_inside = (first..=last).contains(&line.number);
        let row = Row::new(line.number, line.row());
        let Some(found) = stranger(&row.text, &symbols) else {
            let is_at_top = size.is_some() && line.number < first;
            rows.extend((is_inside || is_at_top).then_some(row));
            continue;
        };
        let is_like_row = match line.kind {
            _ if size.is_some_and(|size| size.text == line.text) => false,
            Kind::Symbols if line.is_marked() => line.bar().is_none() && line.has_shape_of(&widest),
            Kind::Symbols | Kind::Numbers => {
                let is_bar = drawn
                    .binary_search_by_key(&line.number, |it| it.number)
                    .is_err();
                !is_bar && (is_inside || line.text.contains(is_usual) || line.has_shape_of(&widest))
            }
            _ => is_damaged(line, &widest, &symbols),
        };
        let refusal = match (is_like_row, is_inside || line.is_marked()) {
            (true, true) => row.blame(found, Cause::Symbol(found, symbols)),
            (true, false) => row.blame(found, Cause::SymbolOrTitle(found, symbols)),
            _ if is_inside && !line.is_marked() => {
                Cause::SeveralBoards.at(row.line, 1).found_at(last)
            }
            _ => continue,
        };
        return Err(if line.number < first {
            refusal.found_at(last)
        } else {
            refusal
        });
    }
    match unclear {
        Some(line) => Err(Cause::RowOrBar.at(line, 1).found_at(last + 1)),
        None => Ok(rows),
    }
}

/// The last line of a title between two bars, at the top of the page.
fn boxed_title(page: Page<'_>) -> Option<usize> {
    let mut drawn = page.lines.iter().filter(|line| line.is_drawn());
    let (above, below) = (drawn.next()?, drawn.next()?);
    let has_title = (above.number..below.number).any(|number| page.line(number).has_word());
    (above.bar().is_some() && above.text == below.text && has_title).then_some(below.number)
}

/// The picture's two symbols. A line that starts as a comment does adds one only if one is lacking.
fn symbols_of(drawn: &[&Line<'_>]) -> Vec<char> {
    let (marked, plain): (Vec<&Line<'_>>, Vec<_>) = drawn.iter().partition(|line| line.is_marked());
    let mut symbols = symbols_in(&plain);
    symbols.truncate(2);
    for line in marked {
        let mut new = by_frequency([&*line.text]);
        new.retain(|symbol| !symbols.contains(symbol));
        if symbols.len() + new.len() <= 2 {
            symbols.extend(new);
        }
    }
    symbols
}

/// Unusual letters and marks are cells only in whole rows.
fn is_prose(rows: &[&Line<'_>], symbols: &[char]) -> bool {
    let is_odd =
        |&symbol: &char| !is_usual(symbol) && (symbol.is_ascii() || symbol.is_alphabetic());
    let are_whole = rows.len() > 1 && all_equal(rows.iter().map(|row| row.width()));
    symbols.iter().any(is_odd) && !(are_whole && symbols.len() > 1)
}

/// Whether a line of text may be a row like this one, with a few bad cells.
fn is_damaged(line: &Line<'_>, row: &str, symbols: &[char]) -> bool {
    let has_digits = symbols.iter().any(char::is_ascii_digit);
    let is_good = |c: char| symbols.contains(&c) || (has_digits && c.is_ascii_digit());
    let is_cell = |field: &&str| field.trim_end_matches(".0").parse().is_ok_and(is_good);
    let (width, cells) = (
        fields(&line.text).count(),
        fields(&line.text).filter(is_cell).count(),
    );
    let is_as_wide = fields(row).take(width + 1).count() == width;
    let length = fields(&line.text).flat_map(str::chars).count();
    let good = line.text.matches(is_good).count();

    let is_in_columns = is_as_wide && cells > 0 && line.text.contains([',', ';', '\t']);
    // `Class 1 1` is a title, but `abc 1 1` has lost a cell.
    let is_sentence = line.text.starts_with(char::is_uppercase) && line.has_word();
    let is_mostly_cells = (cells > 1 && 3 * cells >= 2 * width && !is_sentence)
        || 2 * good + usize::from(is_as_wide && width == 1) > length;
    (is_as_wide && line.has_missing_value())
        || (!line.is_marked() && (is_in_columns || is_mostly_cells))
}
