//! Learns how a program draws from a board that is known, and reads its other frames.
//!
//! The cells lie on a lattice. What stands left and right of them is the row's *dress*,
//! which is the same in every frame. No symbol and no border is known beforehand.
//!
//! ```text
//!   1 | . X . |      left: 4, across: 2, down: 2
//!
//!   2 | . . X |      this row's dress is "2 | " and "|"
//! ```

mod outline;

use std::cmp::Reverse;
use std::ops::Range;

use itertools::{Itertools, iproduct};
use life_nostd::{Board, Size};

use super::screen::{Screen, after_prompts};
pub use outline::{Oddity, Placed};

/// The first frame is looked for in this many lines.
const LINES_SEARCHED: usize = 5000;
/// Only a tiny or an empty board fits the text in more ways than this.
const MOST_DRAWINGS: usize = 100;
/// What goes with a frame, and the next frame too, is usually within this many lines.
pub const NEAR: usize = 100;
const MOST_BARS: usize = 8;
/// A board with fewer columns fits almost any text.
pub const TELLING_WIDTH: usize = 3;

/// What a program's drawings of all boards have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Style {
    /// The lines from one row to the next.
    down: usize,
    /// The characters from one cell to the next.
    across: usize,
    /// How many of those belong to the cell. The others are a gap, or a grid line.
    wide: usize,
    /// The dead symbol, and the live one.
    symbols: [Option<char>; 2],
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Drawing<'a> {
    pub style: Style,
    left: usize,
    cols: usize,
    dress: Vec<Dress<'a>>,
    /// What stands between two cells.
    gap: &'a [char],
    /// How many lines between two frames look like rows of one symbol, as a border may.
    bars: usize,
}

type Dress<'a> = [&'a [char]; 2];
/// A bit for each live cell.
type Row = u128;

/// What comes next in the output.
pub enum Found {
    /// With its first line.
    Frame(usize, Box<Board>),
    /// This line looks like a row, and is in no frame.
    Stray(usize),
    Nothing,
}

/// Each way in which the board may be drawn, with the first line of that frame.
pub fn learn<'a>(
    screen: &'a Screen,
    board: &Board,
    style: Option<Style>,
) -> Vec<(usize, Drawing<'a>)> {
    let symbols = [None; 2];
    let any = iproduct!(1..=2, 1..=4).map(|(down, across)| Style {
        down,
        across,
        wide: across,
        symbols,
    });
    let styles = style.map_or(any.collect(), |style| vec![style]);
    // The fullest rows rule out most places at once.
    let cols = board.size().cols();
    let fullness = |&row: &usize| Reverse((0..cols).filter(|&col| board.get(row, col)).count());
    let rows = Vec::from_iter((1..board.size().rows()).sorted_by_cached_key(fullness));

    let places = iproduct!(0..screen.height().min(LINES_SEARCHED), styles, 0..32);
    let fits = places.filter_map(|(top, style, left)| {
        let drawing = Drawing {
            style,
            left,
            cols,
            dress: Vec::new(),
            gap: &[],
            bars: 0,
        };
        Some((top, drawing.fitted(screen, top, board, &rows)?))
    });
    let fits = fits.unique_by(|(_, drawing)| drawing.clone());
    // A border in a cell's symbol cannot be told from a row here, so each number of bars is tried.
    let with_bars = |(top, drawing): (usize, Drawing<'a>)| {
        let counts = 0..=drawing.most_bars(screen, top);
        counts.map(move |bars| {
            (
                top,
                Drawing {
                    bars,
                    ..drawing.clone()
                },
            )
        })
    };
    fits.take(MOST_DRAWINGS).flat_map(with_bars).collect()
}

impl<'a> Drawing<'a> {
    /// Learns the symbols and the dress, if the board is on this lattice. `rows` lacks the first.
    fn fitted(
        mut self,
        screen: &'a Screen,
        top: usize,
        board: &Board,
        rows: &[usize],
    ) -> Option<Self> {
        let Self {
            style: Style { down, across, .. },
            left,
            cols,
            ..
        } = self;
        let learn_row = |mut symbols: [Option<char>; 2], row, line: &[char]| {
            for col in 0..cols {
                let alive = board.get(row, col);
                let symbol = *line.get(left + across * col).unwrap_or(&' ');
                let is_alike = *symbols[usize::from(alive)].get_or_insert(symbol) == symbol;
                (is_alike && symbols[0] != symbols[1] && symbols[1] != Some(' ')).then_some(())?;
            }
            Some(symbols)
        };
        let line = |row| screen.line(top + row * down);
        let learn_next = |symbols, &row| learn_row(symbols, row, line(row)?);
        let symbols = rows.iter().try_fold(self.style.symbols, learn_next)?;
        let (first, symbols) = after_prompts(line(0)?, |end| symbols.contains(&Some(end)))
            .find_map(|line| Some((line, learn_row(symbols, 0, line)?)))?;
        let is_new = self.style.symbols == [None; 2];
        self.style.symbols = symbols;
        let lines = [first].into_iter().chain((1..=rows.len()).filter_map(line));
        let varies = |offset: &usize| {
            let places = iproduct!(lines.clone(), 1..cols);
            let at =
                |(line, col): (&[char], _)| line.get(left + across * (col - 1) + offset).copied();
            cols == 1 || !places.map(|place| at(place).unwrap_or(' ')).all_equal()
        };
        if is_new {
            self.style.wide = 1 + (1..across).rfind(varies).unwrap_or(0);
        }
        if cols == 0 || self.style.symbols.contains(&None) {
            return None;
        }
        self.dress = lines.map(|line| self.dress_of(line)).collect();
        self.gap = first
            .get(left + self.style.wide..left + across)
            .unwrap_or_default();
        let may_be_chance = is_new && cols < TELLING_WIDTH;
        (!may_be_chance || self.is_regular(screen, top)).then_some(self)
    }

    /// Whether all rows are dressed alike, but for their numbers, and no row lies between two.
    pub fn is_regular(&self, screen: &Screen, top: usize) -> bool {
        let sides = |[before, after]: &Dress| Vec::from_iter(marks(before).chain(marks(after)));
        let mut between =
            (top..top + self.height()).filter(|line| !(line - top).is_multiple_of(self.style.down));
        let is_row = |line| self.is_bar(screen, line).is_some() && screen.line(line) != Some(&[]);
        self.dress.iter().map(sides).all_equal() && !between.any(is_row)
    }

    fn is_cell(&self, symbol: char) -> bool {
        self.style.symbols.contains(&Some(symbol))
    }

    fn has_blank_cells(&self) -> bool {
        self.style.symbols[0] == Some(' ')
    }

    /// Whether the rows have a border on the left and on the right, other than dead cells.
    fn has_sides(&self) -> bool {
        let is_border = |side| marks(side).any(|mark| Some(mark) != self.style.symbols[0]);
        self.dress[0].into_iter().all(is_border)
    }

    pub fn height(&self) -> usize {
        self.dress.len() * self.style.down
    }

    /// From a frame's first row to its last.
    pub fn lines(&self, top: usize) -> Range<usize> {
        top..top + self.height() + 1 - self.style.down
    }

    /// In bare spaces nothing marks where a frame starts, so only a right one can be found.
    pub fn is_bare(&self) -> bool {
        self.has_blank_cells() && self.dress.contains(&[&[], &[]])
    }

    /// Stars and spaces, with a border at the sides and below.
    pub fn is_as_assigned(&self, screen: &Screen, top: usize) -> bool {
        let below = screen.line(top + self.height()).unwrap_or_default();
        self.style.symbols == [Some(' '), Some('*')] && self.has_sides() && is_bar_line(below)
    }

    /// How many of the lines just above and below two frames are alike, but for their numbers.
    pub fn likeness(&self, screen: &Screen, tops: [usize; 2]) -> usize {
        let reach = 2 * self.style.down;
        let [one, other] = tops.map(|top| {
            let above = (1..=reach).map(move |up| top.checked_sub(up));
            let below = (top + self.height()..).take(reach).map(Some);
            above.chain(below).map(|line| screen.line(line?))
        });
        let is_alike = |(one, other): (Option<&[char]>, Option<&[char]>)| {
            let [one, other] = [one, other].map(Option::unwrap_or_default);
            one.len() == other.len() && marks(one).eq(marks(other))
        };
        one.zip(other).filter(|&lines| is_alike(lines)).count()
    }

    /// The first frame that starts in these lines.
    pub fn next(
        &self,
        screen: &Screen,
        lines: Range<usize>,
        is_right: impl Fn(&Board) -> bool,
    ) -> Found {
        let mut bars = self.bars;
        let mut stray = None;
        // Where there is no room for a frame, a few live symbols are a decoration.
        let is_short =
            |end: usize| self.is_bare() && end + self.style.down <= lines.start + self.height();
        for top in lines.clone() {
            let is_bar = self.is_bar(screen, top);
            if bars > 0 && is_bar == Some(true) && !self.is_whole_frame(screen, top) {
                bars -= 1;
                continue;
            }
            let mut frames = self.frames_at(screen, top);
            let frame = frames.find(|frame| !self.is_bare() || is_right(frame));
            match (frame, stray) {
                (Some(frame), Some(line)) if !is_short(top) || frame.population() == 0 => {
                    return Found::Stray(line);
                }
                (Some(frame), _) => return Found::Frame(top, frame.into()),
                (None, _) => stray = stray.or((is_bar == Some(false)).then_some(top)),
            }
        }
        stray
            .filter(|_| !is_short(lines.end))
            .map_or(Found::Nothing, Found::Stray)
    }

    /// Its first row is then no bar, though on a board of one column each row looks like one.
    fn is_whole_frame(&self, screen: &Screen, top: usize) -> bool {
        self.dress.len() > 1
            && self.stands_alone(screen, top)
            && self.frames_at(screen, top).next().is_some()
    }

    /// The frames that end above this line, but for those that are only bars.
    pub fn above(&self, screen: &Screen, end: usize) -> impl Iterator<Item = (usize, Board)> {
        let has_pattern = move |&top: &usize| {
            (top..top + self.height()).any(|line| self.is_bar(screen, line) == Some(false))
        };
        let tops = (0..(end + 1).saturating_sub(self.height())).filter(has_pattern);
        tops.filter_map(|top| Some((top, self.frames_at(screen, top).next()?)))
    }

    /// There is one for each place at which a prompt may end.
    fn frames_at(&self, screen: &Screen, top: usize) -> impl Iterator<Item = Board> {
        let first_rows = screen
            .line(top)
            .into_iter()
            .flat_map(|line| self.rows_in(line, &self.dress[..1]));
        first_rows.filter_map(move |first| {
            let mut frame = Board::new(Size::new(self.dress.len(), self.cols)?);
            for (row, &dress) in self.dress.iter().enumerate() {
                let cells = match row {
                    0 => first,
                    _ => self.row(screen.line(top + row * self.style.down)?, &[dress])?,
                };
                for col in 0..(Row::BITS - cells.leading_zeros()) as usize {
                    frame.set(row, col, cells >> col & 1 == 1);
                }
            }
            Some(frame)
        })
    }

    /// Whether the line's cells are all alike, if it looks like a row.
    fn is_bar(&self, screen: &Screen, index: usize) -> Option<bool> {
        let cells = self.rows_in(screen.line(index)?, &self.dress).next()?;
        Some(cells == 0 || cells.count_ones() as usize == self.cols)
    }

    /// The next frame's top may be far below, but it is like this one's.
    fn most_bars(&self, screen: &Screen, top: usize) -> usize {
        if self.is_bare() {
            return 0;
        }
        let count = |lines: &mut dyn Iterator<Item = usize>| {
            let rows = lines
                .take(NEAR)
                .filter_map(|line| self.is_bar(screen, line));
            rows.take_while(|&is_bar| is_bar).take(MOST_BARS).count()
        };
        let above = count(&mut (0..top).rev());
        let below = count(&mut (top + self.height()..screen.height()));
        MOST_BARS.min(above + below)
    }

    fn rows_in(&self, line: &[char], dresses: &[Dress<'_>]) -> impl Iterator<Item = Row> {
        after_prompts(line, |symbol| self.is_cell(symbol))
            .filter_map(|line| self.row(line, dresses))
    }

    fn row(&self, line: &[char], dresses: &[Dress<'_>]) -> Option<Row> {
        let [dead, alive] = self.style.symbols;
        let mut cells = 0;
        let mut count = 0;
        for &symbol in line
            .iter()
            .skip(self.left)
            .step_by(self.style.across)
            .take(self.cols)
        {
            [dead, alive].contains(&Some(symbol)).then_some(())?;
            cells |= Row::from(Some(symbol) == alive) << count;
            count += 1;
        }
        let is_whole = count == self.cols || dead == Some(' ');
        (is_whole && dresses.contains(&self.dress_of(line))).then_some(cells)
    }

    fn dress_of<'l>(&self, line: &'l [char]) -> Dress<'l> {
        let before = &line[..self.left.min(line.len())];
        let end = before
            .iter()
            .rposition(|&symbol| symbol != ' ')
            .map_or(0, |last| last + 1);
        let Style { across, wide, .. } = self.style;
        let after = line.get((self.left + across * self.cols + wide).saturating_sub(across)..);
        [&before[..end], after.unwrap_or_default()]
    }
}

/// What is left of a row's dress without its number.
fn marks(dress: &[char]) -> impl Iterator<Item = char> {
    let is_mark = |symbol: &char| *symbol != ' ' && !symbol.is_ascii_digit();
    dress.iter().copied().filter(is_mark)
}

/// Whether the line may be the top or the bottom of a border.
fn is_bar_line(line: &[char]) -> bool {
    !line.is_empty() && !line.iter().any(|symbol| symbol.is_alphanumeric())
}
