//! Finds frames: rows between two sides, below one border and above another.

use super::cells::{Cells, Row};
use super::lines::Line;
use super::outcome::Refusal;
use super::symbols::by_frequency;

/// Sides that are never cells. Any other needs a border above and below.
const WALLS: [char; 4] = ['|', '│', '┃', '║'];

pub struct Frame<'a> {
    pub top: Option<&'a Line<'a>>,
    pub rows: &'a [Line<'a>],
    pub bottom: Option<&'a Line<'a>>,
}

/// Every frame, in order. A full row may look like a border, and a frame of no
/// rows like two lines, so one of these `heights` is tried first.
pub fn frames<'a>(mut lines: &'a [Line<'a>], heights: &[usize]) -> Vec<Frame<'a>> {
    let mut frames = Vec::new();
    while !lines.is_empty() {
        let frame = frame_at(lines, heights);
        lines = &lines[frame.as_ref().map_or(1, |frame| frame.lines().count())..];
        frames.extend(frame);
    }
    frames
}

fn frame_at<'a>(lines: &'a [Line<'a>], heights: &[usize]) -> Option<Frame<'a>> {
    // A prompt may stand before the top border.
    let top = lines
        .first()
        .filter(|line| is_border(line) || ends_in_border(line));
    let below = &lines[usize::from(top.is_some())..];
    let wall = below.first().and_then(side);
    let has_walls = wall.is_some_and(|side| WALLS.contains(&side));
    // Other sides may come to nothing, and a long search from each line would be slow.
    let sided = below.iter().take(if has_walls { usize::MAX } else { 102 });
    let sided = sided
        .take_while(|line| wall.is_some() && side(line) == wall)
        .count();
    let is_bottom = |&height: &usize| below.get(height).is_some_and(is_border);
    let is_like_top = |height: &usize| {
        let ends_top = |top: &Line<'_>| top.text.trim_end().ends_with(below[*height].text.trim());
        *height < below.len() && top.is_some_and(ends_top) && is_bottom(height)
    };

    let is_known = |&height: &usize| {
        height <= sided && (is_like_top(&height) || (height == 0 && top.is_some() && is_bottom(&0)))
    };
    let height = match heights.iter().copied().find(is_known) {
        Some(height) if height > 0 || !has_walls => height,
        _ if has_walls => {
            let mut bottoms = (1..=sided).filter(is_like_top).chain([sided, sided - 1]);
            bottoms
                .find(|height| *height > 0 && is_bottom(height))
                .unwrap_or(sided)
        }
        _ => (0..=sided).find(is_like_top).filter(|&height| height > 0)?,
    };
    Some(Frame {
        top,
        rows: &below[..height],
        bottom: below.get(height).filter(|line| is_border(line)),
    })
}

fn is_of_border(mark: char) -> bool {
    "_-=+#*~|/\\.' ¯‾█".contains(mark) || ('─'..='╿').contains(&mark)
}

/// One mark, or two that take turns, with any corners.
fn is_border(line: &Line<'_>) -> bool {
    let text = line.text.trim();
    let inside = inside(text);
    let is_row = side(line).is_some_and(|side| WALLS.contains(&side))
        && !(inside.starts_with(['-', '_', '=']) && by_frequency([inside]).len() == 1);
    text.chars().nth(1).is_some() && text.chars().all(is_of_border) && !is_row
}

fn ends_in_border(line: &Line<'_>) -> bool {
    let end = line.text.trim_end().chars().rev();
    let marks = end.take_while(|&mark| is_of_border(mark) && !" .".contains(mark));
    line.text.contains(|c: char| c.is_alphabetic() || c == '>') && marks.count() > 1
}

/// The mark at both ends of the line.
fn side(line: &Line<'_>) -> Option<char> {
    let mut marks = line.text.trim().chars();
    let (first, last) = marks.next().zip(marks.next_back())?;
    (first == last && (WALLS.contains(&first) || "#*+=█".contains(first))).then_some(first)
}

fn inside(text: &str) -> &str {
    let mut marks = text.trim().chars();
    marks.next();
    marks.next_back();
    marks.as_str()
}

impl<'a> Frame<'a> {
    pub fn lines(&self) -> impl Iterator<Item = &'a Line<'a>> {
        self.top.into_iter().chain(self.rows).chain(self.bottom)
    }

    /// Whether two symbols could not draw it. A ring of `#` may be a picture.
    pub fn stands_out(&self) -> bool {
        let edge = self.rows.iter().chain(self.bottom);
        let symbols = by_frequency(edge.map(|line| &*line.text)).len();
        let has_gaps = self
            .bottom
            .is_some_and(|line| line.text.trim().contains(' '));
        let has_spaces = self.rows.iter().any(|row| inside(&row.text).contains(' '));
        symbols + usize::from(has_spaces && !has_gaps) > 2
    }

    pub fn has_walls(&self) -> bool {
        let side = self.rows.first().and_then(side);
        side.is_some_and(|side| WALLS.contains(&side))
    }

    /// How many characters fit between its sides.
    pub fn width(&self) -> usize {
        let rows = self
            .rows
            .iter()
            .chain(self.bottom.filter(|_| self.rows.is_empty()));
        rows.map(|row| inside(&row.text).chars().count())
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
        let texts = || self.rows.iter().map(|row| inside(&row.text));
        let is_padded = cols.is_some_and(|cols| [cols + 2, 2 * cols + 1].contains(&width))
            && texts().all(|text| text.starts_with(' ') && text.ends_with(' '));
        let row = |(line, text): (&Line<'_>, &str)| Row {
            line: line.number,
            text: match is_padded {
                true => text.get(1..text.len() - 1).unwrap_or_default().into(),
                false => text.into(),
            },
        };
        let rows = Vec::from_iter(self.rows.iter().zip(texts()).map(row));
        // In any other width, each character is a cell.
        let is_usual = |cols: usize| is_padded || width + 1 == 2 * cols || width == 2 * cols;
        let cols = cols.map(|cols| if is_usual(cols) { cols } else { width });
        let cells = Cells::read(&rows, cols, alive)?;
        let found = if rows.is_empty() {
            cols.unwrap_or(width)
        } else {
            cells.width()
        };
        Ok((cells, found))
    }
}
