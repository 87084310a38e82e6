//! Reads a picture in any two symbols.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::guess::Drawing;
use super::prose::{fields, is_blank, is_text, left_out};
use super::{Assumed, Cause, Refusal, Seems, Spacing, bars, ones};

pub const DEAD: &str = " .-_~·∙□▢◻◽⬜☐▫○◯⚪░";
const ALIVE: &str = "*#Xx@1+&%■◼◾⬛☒▪●•⚫█▓★";
/// Alive beside a dot, but beside an `X` they could be either.
const RINGS: &str = "Oo0";
/// These fill a character, which is half as wide as it is tall, so they are often doubled.
const BLOCKS: &str = "█▓▒░";

type Rows = Vec<Vec<char>>;

/// Text may stand above and below the picture, and a size line just above it.
pub fn read(lines: &[String]) -> Result<Option<Drawing>, Refusal> {
    let mut page = Page::new(lines);
    let has_size = |page: &Page<'_>| {
        let body = &lines[page.body()];
        size_line(body.first()?).filter(|_| !ones::are_all(body))
    };
    let mut unclear = None;
    if has_size(&page).is_none() {
        let visible = |(line, &is_comment): (&String, _)| match is_comment
            && !is_text(line)
            && !line.starts_with('#')
        {
            true => String::new(),
            false => line.clone(),
        };
        let visible: Vec<_> = lines.iter().zip(&page.is_comment).map(visible).collect();
        (page.bars, unclear) = bars::find(&visible, page.body());
    }
    let body = page.body();
    let drawing = match has_size(&page) {
        None => read_rows(&page, body, None),
        Some(size) => match read_rows(&page, body.start + 1..body.end, Some(size)) {
            Ok(Some(drawing)) => Ok(Some(drawing)),
            // In a picture of dots and ones, too, `11` may be a row.
            with_size => match read_rows(&page, body, None) {
                Ok(Some(drawing)) => Ok(Some(drawing)),
                _ => with_size,
            },
        },
    }?;
    match unclear {
        Some(refusal) if drawing.is_some() => Err(refusal),
        _ => Ok(drawing),
    }
}

/// The lines of a file, and which of them are known not to be cells.
struct Page<'a> {
    lines: &'a [String],
    is_comment: Vec<bool>,
    bars: Vec<usize>,
}

impl<'a> Page<'a> {
    /// `!` and `//` start a comment, unless the picture is drawn in them.
    fn new(lines: &'a [String]) -> Self {
        // `# c` is too short to count as text.
        let is_note = |text: &str| {
            text.chars()
                .all(|c| c == ' ' || (c.is_alphabetic() && !is_symbol(c)))
        };
        let is_marked = |line: &str| {
            line.starts_with('!')
                || line.starts_with("//")
                || (line.trim_end().strip_prefix("# ").is_some_and(is_note) && !is_text(line))
        };
        let is_live = |c: &char| !DEAD.contains(*c) && !",;\t".contains(*c);
        let rows = lines
            .iter()
            .filter(|line| !is_marked(line) && !is_text(line) && size_line(line).is_none());
        let symbols: BTreeSet<_> = rows.flat_map(|row| row.chars()).collect();
        let has_only_dead = !symbols.is_empty() && !symbols.iter().any(is_live);
        let is_row = |line: &str| {
            let mut live = line.chars().filter(is_live);
            let mark = live
                .next()
                .filter(|mark| has_only_dead || symbols.contains(mark));
            mark.is_some_and(|mark| live.all(|other| other == mark))
        };
        let is_comment = lines.iter().map(|line| is_marked(line) && !is_row(line));
        Self {
            lines,
            is_comment: is_comment.collect(),
            bars: Vec::new(),
        }
    }

    /// From the first line that may be cells to the last.
    fn body(&self) -> Range<usize> {
        let is_inside = |&index: &usize| {
            let line = &self.lines[index];
            !(is_blank(line)
                || is_text(line)
                || self.is_comment[index]
                || self.bars.contains(&index))
        };
        let mut inside = (0..self.lines.len()).filter(is_inside);
        let first = inside.next();
        first.map_or(0..0, |first| first..inside.next_back().unwrap_or(first) + 1)
    }
}

pub fn is_symbol(symbol: char) -> bool {
    [DEAD, ALIVE, RINGS]
        .iter()
        .any(|known| known.contains(symbol))
}

pub fn size_line(line: &str) -> Option<(usize, usize)> {
    let line = line.replace(['x', 'X', '×'], " ");
    let sides: Option<Vec<u16>> = fields(&line).map(|side| side.parse::<u16>().ok()).collect();
    match sides?[..] {
        [side] => Some((side.into(), side.into())),
        [rows, cols] => Some((rows.into(), cols.into())),
        _ => None,
    }
}

fn read_rows(
    page: &Page<'_>,
    body: Range<usize>,
    size: Option<(usize, usize)>,
) -> Result<Option<Drawing>, Refusal> {
    let lines = page.lines;
    let inside = || {
        let rows = body.clone().filter(|&index| !page.is_comment[index]);
        rows.map(|index| lines[index].as_str())
    };
    // Text between rows can only be the title of another picture.
    let drawn: Vec<_> = inside()
        .map(|line| if is_text(line) { "" } else { line })
        .collect();
    let Some((mut rows, spaced)) = split_cells(&drawn, size) else {
        return Ok(None);
    };
    let mut counts = BTreeMap::new();
    rows.iter()
        .flatten()
        .for_each(|&symbol| *counts.entry(symbol).or_insert(0) += 1);
    if counts.len() == 1 {
        counts.entry(' ').or_insert(0);
    }
    let [(one, _), (other, _)] = Vec::from_iter(counts.clone())[..] else {
        return Ok(None);
    };

    let mut text: Vec<_> = (0..lines.len())
        .filter(|&index| is_text(&lines[index]) && !page.is_comment[index])
        .collect();
    // A row with a few bad cells is not text, and a divider in prose is not a picture.
    let is_like_row = |&index: &usize| {
        let symbols = || fields(&lines[index]).flat_map(str::chars);
        2 * symbols()
            .filter(|symbol| counts.contains_key(symbol))
            .count()
            >= symbols().count()
    };
    let is_divider = rows.len() < 2 && size.is_none() && !text.is_empty();
    if text.iter().any(is_like_row) || is_divider || !could_be_cells(&rows, &counts) {
        return Ok(None);
    }
    if inside().any(is_text) {
        return Err(Seems::SeveralBoards.into());
    }
    let (dead, alive) = match (is_alive_beside(one, other), is_alive_beside(other, one)) {
        (true, false) => (other, one),
        (false, true) => (one, other),
        _ => {
            return Err(Refusal::at(
                body.start + 1,
                1,
                Cause::WhichIsAlive(one, other),
            ));
        }
    };
    if dead != ' ' {
        drop_gaps(&mut rows)?;
    }
    let spacing = if spaced {
        None
    } else {
        narrow(&mut rows, size, alive)
    };
    text.extend(&page.bars);
    text.sort_unstable();
    if let Some(size) = size {
        fit(&mut rows, size, dead).map_err(|cause| Refusal::at(body.start, 1, cause))?;
    }
    let assumed = [
        left_out(&text),
        Some(Assumed::Picture {
            dead,
            alive,
            spaced,
        }),
    ];
    let cells = |row: &Vec<char>| row.iter().map(|&symbol| symbol == alive).collect();
    Ok(Some(Drawing {
        rows: rows.iter().map(cells).collect(),
        cols: size.map(|(_, cols)| cols),
        assumed: assumed.into_iter().flatten().collect(),
        spacing,
    }))
}

/// The cells of each line, and whether something stood between them.
fn split_cells(lines: &[&str], size: Option<(usize, usize)>) -> Option<(Rows, bool)> {
    let drawn = || lines.iter().filter(|line| !is_blank(line));
    let symbol = |field: &str| match field.trim().trim_matches('"') {
        "" => Some(' '),
        field => field.parse::<char>().ok(),
    };
    // From a spreadsheet, where an empty cell is a dead one.
    for mark in [',', ';', '\t'] {
        // A tab before every row may be only an indent.
        let is_inside = |line: &&str| line.trim_start_matches('\t').contains(mark);
        if drawn().all(|line| line.contains(mark)) && drawn().any(is_inside) {
            let cells = |line: &&str| {
                line.split(mark)
                    .filter(|_| !line.is_empty())
                    .map(symbol)
                    .collect()
            };
            let mut rows: Rows = lines.iter().map(cells).collect::<Option<_>>()?;
            trim_ends(&mut rows);
            return Some((rows, true));
        }
    }

    let mut visible = drawn()
        .flat_map(|line| line.chars())
        .filter(|c| !c.is_whitespace());
    let first = visible.next()?;
    if visible.all(|symbol| symbol == first) {
        return Some(split_among_spaces(lines, size));
    }

    // Two symbols are in use, so spaces are not cells.
    let spaced = drawn().any(|line| line.trim().contains(char::is_whitespace));
    let cells = |line: &&str| match spaced {
        true => line
            .split_whitespace()
            .map(|field| field.parse::<char>().ok())
            .collect(),
        false => Some(line.trim().chars().collect()),
    };
    let rows: Rows = lines.iter().map(cells).collect::<Option<_>>()?;
    // Unless the rows are whole, a space may stand where a cell was lost.
    let indents = drawn().map(|line| line.len() - line.trim_start().len());
    (is_rectangle(&rows) || (!spaced && all_equal(indents))).then_some((rows, spaced))
}

/// Spaces are dead cells. If only every other column is in use, the rest are gaps.
fn split_among_spaces(lines: &[&str], size: Option<(usize, usize)>) -> (Rows, bool) {
    let mut rows: Rows = lines.iter().map(|line| line.chars().collect()).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let columns = || {
        rows.iter()
            .flat_map(|row| (0..row.len()).filter(|&col| row[col] != ' '))
    };
    let spaced = all_equal(columns().map(|col| col % 2))
        && size.map_or(!all_equal(columns()), |(_, cols)| width > cols);
    if spaced {
        let first = columns().next().unwrap_or(0) % 2;
        for row in &mut rows {
            *row = row.iter().copied().skip(first).step_by(2).collect();
        }
    }
    trim_ends(&mut rows);
    (rows, spaced)
}

fn trim_ends(rows: &mut Rows) {
    for row in rows {
        while row.pop_if(|symbol| *symbol == ' ').is_some() {}
    }
}

fn all_equal(mut values: impl Iterator<Item = usize>) -> bool {
    let first = values.next();
    values.all(|value| Some(value) == first)
}

fn is_rectangle(rows: &Rows) -> bool {
    all_equal(rows.iter().map(Vec::len).filter(|&length| length > 0))
}

/// Rules out prose, and a board of 0 and 1 with a fault in it.
fn could_be_cells(rows: &Rows, counts: &BTreeMap<char, usize>) -> bool {
    let symbols = || counts.keys().copied();
    if symbols().any(char::is_control) {
        false
    } else if symbols().eq([' ', '1']) {
        ones::are_drawn(rows)
    } else if symbols().any(|symbol| symbol.is_ascii_digit()) {
        let others = || counts.iter().filter(|(symbol, _)| !symbol.is_ascii_digit());
        let is_in_use = |(&symbol, &count): (&char, &usize)| symbol != ' ' && count > 1;
        symbols().all(is_symbol) && others().any(is_in_use) && is_rectangle(rows)
    } else if counts.contains_key(&' ') {
        symbols().any(|symbol| {
            ALIVE.contains(symbol)
                || RINGS.contains(symbol)
                || !(symbol.is_ascii() || symbol.is_alphabetic() || is_symbol(symbol))
        })
    } else {
        symbols().all(is_symbol) || (rows.len() > 1 && is_rectangle(rows))
    }
}

fn is_alive_beside(symbol: char, other: char) -> bool {
    match other {
        '0' => ALIVE.contains(symbol),
        _ => DEAD.contains(other) && !DEAD.contains(symbol),
    }
}

/// Where dead cells have a symbol, a blank line is a dead row only among rows
/// that are cut short. Otherwise it is spacing, or parts two pictures.
fn drop_gaps(rows: &mut Rows) -> Result<(), Seems> {
    if is_rectangle(rows) {
        let heights = || {
            rows.split(Vec::is_empty)
                .map(<[_]>::len)
                .filter(|&height| height > 0)
        };
        if heights().count() > 1 && heights().any(|height| height > 1) {
            return Err(Seems::SeveralBoards);
        }
        rows.retain(|row| !row.is_empty());
    }
    Ok(())
}

/// Where the columns come in equal pairs, a cell may be two characters wide. The size
/// line settles it. But a beacon, too, is made of pairs, and its rows also pair up.
fn narrow(rows: &mut Rows, size: Option<(usize, usize)>, alive: char) -> Option<Spacing> {
    fn is_paired<T: PartialEq>(items: &[T]) -> bool {
        items
            .chunks(2)
            .all(|pair| matches!(pair, [one, other] if one == other))
    }
    let width = rows.iter().map(Vec::len).max()?;
    if !rows.iter().all(|row| is_paired(row)) {
        return None;
    }
    match (size, BLOCKS.contains(alive), is_paired(rows)) {
        (Some((_, cols)), ..) if width <= cols => return None,
        (Some(_), ..) => {}
        (None, ..) if width < 4 || rows.len() < 2 => return None,
        (None, true, false) => {}
        (None, false, true) => return None,
        (None, ..) => return Some(Spacing::MayBeTwoWide),
    }
    for row in rows {
        *row = row.iter().copied().step_by(2).collect();
    }
    Some(Spacing::TwoWide)
}

/// Checks the picture against its size line. Only spaces may be missing, as editors trim them.
fn fit(picture: &mut Rows, size: (usize, usize), dead: char) -> Result<(), Cause> {
    let other_width = picture
        .iter()
        .map(Vec::len)
        .find(|&length| length > size.1 || (length < size.1 && dead != ' '));
    let (rows, cols) = (picture.len(), other_width.unwrap_or(size.1));
    if other_width.is_some() || rows > size.0 || (rows < size.0 && dead != ' ') {
        return Err(Cause::PictureSize { rows, cols });
    }
    picture.resize(size.0, Vec::new());
    Ok(())
}
