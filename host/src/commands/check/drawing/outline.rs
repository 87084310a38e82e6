//! Finds a frame that has not the board's size.
//!
//! A drawing is learnt from the board's own cells, so a row or a column too many is taken for
//! part of the dress, or of the text between frames. A border or a margin is the same on both
//! sides. Cells that are there on one side only are too many.
//!
//! ```text
//!   | .X. |    |.X..|    .....
//!   | ..X |    |..X.|    ..X..
//!   margins    a column  ...X.
//!              too many  .....  a border of dots
//! ```

use std::iter::repeat_n;
use std::ops::Range;

use itertools::Itertools;

use super::Drawing;
use crate::commands::check::screen::{Screen, after_prompts};

/// A frame that has been read.
#[derive(Clone, Copy)]
pub struct Placed {
    pub top: usize,
    pub generation: u64,
    pub is_right: bool,
}

pub struct Oddity {
    /// The lines of the frame's rows.
    pub lines: Range<usize>,
    pub generation: u64,
    /// Its rows and columns, unless what is odd may be a margin.
    pub size: Option<[usize; 2]>,
}

/// How many rows, or columns, are too many.
#[derive(Clone, Copy, PartialEq)]
enum Surplus {
    Sure(usize),
    Unsure,
}

const NONE: Surplus = Surplus::Sure(0);

/// A row of any length.
struct Cells {
    count: usize,
    alive: usize,
}

impl Drawing<'_> {
    /// The first frame that is odd, among these or between them, above the line `end`.
    pub fn oddity(&self, screen: &Screen, frames: &[Placed], end: usize) -> Option<Oddity> {
        // With spaces for dead cells, only the sides show how large a frame is.
        if self.has_blank_cells() && !self.has_sides() {
            return None;
        }
        let columns = self.surplus_columns();
        let mut from = 0;
        let up_to_first_wrong = frames.iter().take_while_inclusive(|frame| frame.is_right);
        for (index, frame) in up_to_first_wrong.enumerate() {
            let next = frames.get(index + 1);
            let room = from..next.map_or(end, |next| next.top);
            let (lines, rows) = self.surplus_rows(screen, frame.top, room.clone());
            if [rows, columns] != [NONE; 2] {
                return Some(Oddity {
                    lines,
                    generation: frame.generation,
                    size: self.size_with(rows, columns),
                });
            }
            from = frame.top + self.height();
            if frame.is_right
                && let Some(oddity) = self.resized(screen, frame, from..room.end)
            {
                return Some(oddity);
            }
        }
        None
    }

    fn size_with(&self, rows: Surplus, columns: Surplus) -> Option<[usize; 2]> {
        let sure = |surplus| match surplus {
            Surplus::Sure(count) => count,
            Surplus::Unsure => 0,
        };
        let [rows, columns] = [rows, columns].map(sure);
        (rows + columns > 0).then_some([self.dress.len() + rows, self.cols + columns])
    }

    fn surplus_columns(&self) -> Surplus {
        let [left, right] = match self.has_blank_cells() {
            true => self.blank_margins(),
            false => self.drawn_margins(),
        };
        let across = self.style.across;
        if right >= left + across {
            Surplus::Sure((right - left) / across)
        } else if left >= right + across {
            // It may be what stands between a row's number and its cells.
            Surplus::Unsure
        } else {
            NONE
        }
    }

    /// How many characters lie between the cells and each side.
    fn blank_margins(&self) -> [usize; 2] {
        let [before, after] = self.dress[0];
        let spaces = repeat_n(&' ', self.left - before.len());
        let leftwards = Vec::from_iter(spaces.chain(before.iter().rev()).copied());
        [&leftwards, after].map(|outwards| {
            let is_inside = |symbol: &&char| self.is_cell(**symbol) || self.gap.contains(symbol);
            let width = outwards.iter().take_while(is_inside).count();
            // A side that is drawn as a live cell, or as a grid line, has been counted in.
            let is_beyond_side = outwards
                .get(width)
                .is_none_or(|next| next.is_alphanumeric());
            let side = outwards[..width].iter().rposition(|&symbol| symbol != ' ');
            side.filter(|_| is_beyond_side).unwrap_or(width)
        })
    }

    /// How many characters on each side belong to cells that every row has beyond the board's.
    fn drawn_margins(&self) -> [usize; 2] {
        let super::Style { across, wide, .. } = self.style;
        let is_cell = |symbol: Option<&char>| symbol.is_some_and(|&symbol| self.is_cell(symbol));
        let mut margins = [usize::MAX; 2];
        for [before, after] in &self.dress {
            let leftwards = (0..self.left).rev().skip(across - 1).step_by(across);
            let rightwards = (across - wide..).step_by(across);
            let left = leftwards.take_while(|&at| is_cell(before.get(at))).count();
            let right = rightwards.take_while(|&at| is_cell(after.get(at))).count();
            margins = [
                margins[0].min(left * across),
                margins[1].min(right * across),
            ];
        }
        // The first two rows may be numbered in the symbols of the cells.
        let may_be_numbers = self.dress.len() < 3 && self.is_cell('0');
        if may_be_numbers { [0; 2] } else { margins }
    }

    /// With the lines of all the frame's rows. `room` lies between the frames before and after.
    fn surplus_rows(
        &self,
        screen: &Screen,
        top: usize,
        room: Range<usize>,
    ) -> (Range<usize>, Surplus) {
        let down = self.style.down;
        let is_row = |line: &usize| {
            room.contains(line)
                && screen
                    .line(*line)
                    .is_some_and(|line| self.is_surplus_row(line))
        };
        let has_prompt = |line| self.has_prompt(screen, line);

        let mut first = top;
        let mut above = 0;
        while !has_prompt(first)
            && let Some(line) = (first.saturating_sub(down).max(room.start)..first)
                .rfind(|&line| self.ends_in_surplus_row(screen, line))
        {
            first = line;
            above += 1;
        }
        let mut last = self.lines(top).end - 1;
        let mut below = 0;
        while let Some(line) = (last + 1..=last + down)
            .take_while(|&line| !has_prompt(line))
            .find(is_row)
        {
            last = line;
            below += 1;
        }
        let lines = first..last + 1;

        let are_whole_frames = [above, below].map(|count| count % self.dress.len()) == [0; 2];
        let touches_before = room.start > 0 && first < room.start + down && !has_prompt(first);
        let touches_after =
            last + down >= room.end && screen.line(room.end).is_some() && !has_prompt(room.end);
        let surplus = if are_whole_frames {
            NONE
        } else if self.is_boxed(screen, &lines) {
            Surplus::Sure(above + below)
        } else if above == below || touches_before || touches_after {
            // These rows may be the border, or belong to the next frame.
            NONE
        } else if self.has_sides() || is_between_bars(screen, &lines) {
            Surplus::Sure(above.abs_diff(below))
        } else if self.cols >= super::TELLING_WIDTH {
            Surplus::Unsure
        } else {
            NONE
        };
        (lines, surplus)
    }

    /// Whether these rows have a border all round.
    pub fn is_boxed(&self, screen: &Screen, lines: &Range<usize>) -> bool {
        self.has_sides() && is_between_bars(screen, lines)
    }

    /// A frame of another size in these lines, with the same sides, top and bottom as `model`.
    fn resized(&self, screen: &Screen, model: &Placed, room: Range<usize>) -> Option<Oddity> {
        let down = self.style.down;
        let cells = |line: usize| self.cells_in(screen.line(line)?);
        let top = room
            .clone()
            .find(|&line| cells(line).is_some_and(|it| it.alive < it.count))?;
        let rows = Vec::from_iter((top..room.end).step_by(down).map_while(cells));
        let size = [rows.len(), rows.iter().map(|row| row.count).max()?];
        let lines = top..top + (rows.len() - 1) * down + 1;

        let is_framed_alike =
            self.has_sides() && ends(screen, &lines)? == ends(screen, &self.lines(model.top))?;
        // A box with a menu in it has no such rows, or few.
        let is_game = rows.iter().any(|row| row.alive > 0) && 2 * rows.len() > self.dress.len();
        // A side in the live symbol makes a full row look like the top.
        let is_plain = self.dress[0][1]
            .last()
            .is_some_and(|&side| !self.is_cell(side));
        let is_odd = size != [self.dress.len(), self.cols];
        (is_framed_alike && is_game && is_plain && is_odd).then_some(Oddity {
            lines,
            generation: model.generation + 1,
            size: Some(size),
        })
    }

    /// A row of only live cells may be the border.
    fn is_surplus_row(&self, line: &[char]) -> bool {
        let cells = self.cells_in(line);
        cells.is_some_and(|cells| cells.count == self.cols && cells.alive < cells.count)
    }

    fn ends_in_surplus_row(&self, screen: &Screen, line: usize) -> bool {
        let line = screen.line(line).unwrap_or_default();
        after_prompts(line, |symbol| self.is_cell(symbol)).any(|rest| self.is_surplus_row(rest))
    }

    /// A prompt before a row shows that a frame starts there.
    fn has_prompt(&self, screen: &Screen, line: usize) -> bool {
        let line = screen.line(line).unwrap_or_default();
        let is_row = |line| self.cells_in(line).is_some_and(|it| it.count == self.cols);
        !is_row(line) && after_prompts(line, |symbol| self.is_cell(symbol)).any(is_row)
    }

    /// Whether no line that looks like a row touches the frame.
    pub fn stands_alone(&self, screen: &Screen, top: usize) -> bool {
        let is_row = |line| self.is_bar(screen, line).is_some();
        let down = self.style.down;
        let last = self.lines(top).end - 1;
        let is_clear_above =
            self.has_prompt(screen, top) || !(top.saturating_sub(down)..top).any(is_row);
        is_clear_above
            && (last + 1..=last + down).all(|line| !is_row(line) || self.has_prompt(screen, line))
    }

    /// The cells of a line that is dressed as the first row is, but for its number.
    fn cells_in(&self, line: &[char]) -> Option<Cells> {
        let super::Style { across, wide, .. } = self.style;
        let [before, after] = self.dress[0];
        let inside = line.strip_suffix(after)?.get(self.left..)?;
        let symbols = inside.iter().step_by(across);
        let has_number = |dress: &[char]| dress.iter().any(char::is_ascii_digit);
        let is_row = super::marks(&line[..self.left]).eq(super::marks(before))
            && has_number(&line[..self.left]) == has_number(before)
            && (inside.len() + across - wide).is_multiple_of(across)
            && symbols.clone().all(|&symbol| self.is_cell(symbol));
        is_row.then(|| Cells {
            count: symbols.len(),
            alive: symbols
                .filter(|&&it| Some(it) == self.style.symbols[1])
                .count(),
        })
    }
}

/// The last character above these lines, and the first below them.
fn ends(screen: &Screen, lines: &Range<usize>) -> Option<[Option<char>; 2]> {
    let above = screen.line(lines.start.checked_sub(1)?)?;
    let below = screen.line(lines.end)?;
    Some([above.last().copied(), below.first().copied()])
}

fn is_between_bars(screen: &Screen, lines: &Range<usize>) -> bool {
    let above = lines
        .start
        .checked_sub(1)
        .and_then(|line| screen.line(line));
    let below = screen.line(lines.end).unwrap_or_default();
    super::is_bar_line(below) && above.is_some_and(|above| above.ends_with(below))
}
