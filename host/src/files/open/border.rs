//! Finds frames: rows between two sides, below one border and above another.

use itertools::Itertools;

use super::cells::Cells;
use super::lines::Line;
use super::outcome::Refusal;
use super::symbols::{is_live, is_usual, symbols_in};

pub struct Frame<'a> {
    pub top: &'a Line<'a>,
    pub rows: &'a [Line<'a>],
    pub bottom: Option<&'a Line<'a>>,
}

/// Every frame, in order. A full row may look like a border, and a frame of no
/// rows like two lines, so these `heights` are tried first.
pub fn frames<'a>(mut lines: &'a [Line<'a>], heights: &[usize]) -> Vec<Frame<'a>> {
    let mut frames = Vec::new();
    while let [top, below @ ..] = lines {
        let frame = frame_below(top, below, heights);
        lines = &lines[frame.as_ref().map_or(1, |frame| frame.lines().count())..];
        frames.extend(frame);
    }
    frames
}

fn frame_below<'a>(
    top: &'a Line<'a>,
    below: &'a [Line<'a>],
    heights: &[usize],
) -> Option<Frame<'a>> {
    // A prompt may stand before the top border.
    let end = top.text.trim_end();
    let marks = end.chars().rev().take_while(|&mark| is_of_border(mark));
    (is_border(top) || (marks.count() > 1 && !end.ends_with('|'))).then_some(())?;
    let wall = below.first().and_then(side);
    // The limit is just past that of a board.
    let sided = below.iter().take(102);
    let sided = sided
        .take_while(|line| wall.is_some() && side(line) == wall)
        .count();
    let is_like_top = |&height: &usize| {
        let line = below.get(height).filter(|_| height <= sided);
        line.is_some_and(|line| end.ends_with(line.text.trim()) && is_border(line))
    };
    let found = heights.iter().copied().chain(1..=sided).find(is_like_top);
    // Sides that are never cells show where the rows end. Box drawing has another bottom.
    let has_walls = wall.is_some_and(|wall| !is_usual(wall));
    let height = found.or((has_walls || heights.contains(&0)).then_some(sided))?;
    let (rows, bottom) = (
        &below[..height],
        below.get(height).filter(|it| is_border(it)),
    );
    (has_walls || bottom.is_some()).then_some(Frame { top, rows, bottom })
}

fn is_of_border(mark: char) -> bool {
    "_-=+#*~|/\\'¯‾█".contains(mark) || ('─'..='╿').contains(&mark)
}

fn is_border(line: &Line<'_>) -> bool {
    let text = line.text.replace(' ', "");
    let is_row = text.starts_with('|') && !text.contains(['-', '_', '=']);
    text.chars().count() > 1 && text.chars().all(is_of_border) && !is_row
}

/// The mark at both ends of the line.
fn side(line: &Line<'_>) -> Option<char> {
    let mut marks = line.text.trim().chars();
    let (first, last) = marks.next().zip(marks.next_back())?;
    (first == last && "|│┃║#*+█".contains(first)).then_some(first)
}

pub fn inside<'a>(line: &'a Line<'_>) -> &'a str {
    let mut marks = line.text.trim().chars();
    marks.next();
    marks.next_back();
    marks.as_str()
}

impl<'a> Frame<'a> {
    pub fn lines(&self) -> impl Iterator<Item = &'a Line<'a>> {
        [self.top].into_iter().chain(self.rows).chain(self.bottom)
    }

    /// Whether it is neither a title in a box, nor a picture such as a ring of `#`.
    pub fn stands_out(&self) -> bool {
        let cells = symbols_in(self.rows.iter().map(inside));
        let wall = self.rows.first().and_then(side);
        let is_wall = wall.is_some_and(|wall| !is_usual(wall));
        let has_spaces = self.rows.iter().any(|row| inside(row).contains(' '));
        let has_gaps = self.top.text.trim().contains(' ');
        let own = Vec::from_iter(cells.iter().copied().filter(|&cell| Some(cell) != wall));
        let has_both = own.len() == 2 || (has_spaces && !has_gaps && own.into_iter().any(is_live));
        let are_cells = cells.len() <= 2 && cells.iter().copied().all(is_usual);
        are_cells && (is_wall || has_both)
    }

    /// How many characters fit between its sides.
    pub fn width(&self) -> usize {
        let rows = (self.rows.iter()).chain(self.bottom.filter(|_| self.rows.is_empty()));
        rows.map(|row| inside(row).chars().count())
            .max()
            .unwrap_or(0)
    }

    /// The cells, in `cols` columns if they can be read so, and how many columns they have.
    pub fn cells(
        &self,
        cols: Option<usize>,
        alive: Option<char>,
    ) -> Result<(Cells, usize), Refusal> {
        let width = self.width();
        let has_margins = |row| inside(row).starts_with(' ') && inside(row).ends_with(' ');
        let is_padded = cols.is_some_and(|cols| [cols + 2, 2 * cols + 1].contains(&width))
            && self.rows.iter().all(has_margins);
        let margin = usize::from(is_padded);
        let unpadded = |text: &str| text.get(margin..text.len() - margin).unwrap_or("").into();
        let rows = self
            .rows
            .iter()
            .map(|row| (row.number, unpadded(inside(row))));
        // In any other width, each character is a cell.
        let fits = |&cols: &usize| is_padded || width.div_ceil(2) == cols;
        let cols = cols.map(|cols| Some(cols).filter(fits).unwrap_or(width));
        let cells = Cells::read(&rows.collect_vec(), cols, alive)?;
        let found = cells.rows.first().map(|_| cells.width());
        Ok((cells, found.or(cols).unwrap_or(width)))
    }
}
