//! Life on the open plane, where there is no edge to meet.

use life_nostd::Rule;

use super::Cell;

/// The columns in a band.
const WORD: usize = u64::BITS as usize;

/// The smallest box that holds the live cells, and where that box is.
#[derive(Clone, Debug, Default)]
pub struct Plane {
    /// The box's top row and left column.
    pub corner: (isize, isize),
    pub rows: usize,
    pub cols: usize,
    /// The box is cut into upright bands. Each has a word for each row, and a bit for each cell.
    words: Vec<u64>,
}

impl Plane {
    pub fn new(cells: &[Cell]) -> Self {
        let rows = cells.iter().map(|cell| cell.0 + 1).max().unwrap_or(0);
        let cols = cells.iter().map(|cell| cell.1 + 1).max().unwrap_or(0);
        let mut words = vec![0; rows * cols.div_ceil(WORD)];
        for (row, col) in cells {
            words[col / WORD * rows + row] |= 1 << (col % WORD);
        }
        let corner = (0, 0);
        Self {
            corner,
            rows,
            cols,
            words,
        }
        .trimmed()
        .unwrap_or_default()
    }

    pub fn bands(&self) -> impl Iterator<Item = &[u64]> {
        self.words.chunks(self.rows.max(1))
    }

    /// Counted from the corner.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (band, words) in self.bands().enumerate() {
            for (row, mut word) in words.iter().copied().enumerate() {
                while word != 0 {
                    cells.push((row, band * WORD + word.trailing_zeros() as usize));
                    word &= word - 1;
                }
            }
        }
        cells
    }

    /// Whether the cells are the same, wherever they are.
    pub fn same_shape(&self, other: &Self) -> bool {
        self.rows == other.rows && self.words == other.words
    }

    /// The next generation, unless it is empty.
    pub fn next(&self, rule: Rule) -> Option<Self> {
        // The box can grow by one cell on each side.
        let (rows, cols) = (self.rows + 2, self.cols + 2);
        let mut words = Vec::with_capacity(rows * cols.div_ceil(WORD));
        let outcomes = outcomes(rule);
        // The new top and bottom rows need a row beyond them to look at.
        let mut beside = vec![0; 3 * (rows + 2)];
        for first in (0..cols).step_by(WORD) {
            beside.fill(0);
            for (words, by) in beside.chunks_mut(rows + 2).zip([-2, -1, 0]) {
                self.copy_columns(first as isize + by, 0, &mut words[2..rows]);
            }
            let line = |side: usize, down: usize| &beside[side * (rows + 2) + down..][..rows];
            let (a, b, c) = (line(0, 0), line(1, 0), line(2, 0));
            let (d, alive, e) = (line(0, 1), line(1, 1), line(2, 1));
            let (f, g, h) = (line(0, 2), line(1, 2), line(2, 2));
            words.extend((0..rows).map(|n| {
                let neighbours = [a[n], b[n], c[n], d[n], e[n], f[n], g[n], h[n]];
                decide(alive[n], neighbours, &outcomes)
            }));
        }
        let corner = (self.corner.0 - 1, self.corner.1 - 1);
        Self {
            corner,
            rows,
            cols,
            words,
        }
        .trimmed()
    }

    /// Fills the empty `words` with the 64 columns from `left`, and the rows from `top`.
    fn copy_columns(&self, left: isize, top: usize, words: &mut [u64]) {
        for (first, band) in (0..).step_by(WORD).zip(self.bands()) {
            let pairs = words.iter_mut().zip(&band[top..]);
            match first - left {
                by @ 0..64 => pairs.for_each(|(word, cells)| *word |= cells << by),
                by @ -63..0 => pairs.for_each(|(word, cells)| *word |= cells >> -by),
                _ => {}
            }
        }
    }

    /// The same cells without the empty rows and columns round them, if there are any cells.
    fn trimmed(&self) -> Option<Self> {
        let mut top = usize::MAX;
        let mut bottom = 0;
        let mut left = usize::MAX;
        let mut right = 0;
        for (band, words) in self.bands().enumerate() {
            let used = words.iter().fold(0, |used, word| used | word);
            if used != 0 {
                top = top.min(words.iter().position(|&word| word != 0)?);
                bottom = bottom.max(words.iter().rposition(|&word| word != 0)?);
                left = left.min(band * WORD + used.trailing_zeros() as usize);
                right = band * WORD + used.ilog2() as usize;
            }
        }
        let (rows, cols) = (bottom.checked_sub(top)? + 1, right - left + 1);
        let mut words = vec![0; rows * cols.div_ceil(WORD)];
        for (first, band) in (left..).step_by(WORD).zip(words.chunks_mut(rows)) {
            self.copy_columns(first as isize, top, band);
        }
        let corner = (self.corner.0 + top as isize, self.corner.1 + left as isize);
        Some(Self {
            corner,
            rows,
            cols,
            words,
        })
    }
}

/// For each count of neighbours, the future of 64 dead cells and of 64 live ones.
type Outcomes = [[u64; 2]; 9];

fn outcomes(rule: Rule) -> Outcomes {
    let mut outcomes = [[0; 2]; 9];
    for (count, outcome) in (0..).zip(&mut outcomes) {
        let word = |alive| if rule.next(alive, count) { !0 } else { 0 };
        *outcome = [word(false), word(true)];
    }
    outcomes
}

/// For each bit, the future of a cell with these neighbours. It has no
/// branch, so that the compiler can do several rows at once.
#[inline(always)]
fn decide(alive: u64, [a, b, c, d, e, f, g, h]: [u64; 8], outcomes: &Outcomes) -> u64 {
    // Adds three bits, and gives the sum and the carry.
    let add = |x: u64, y: u64, z: u64| (x ^ y ^ z, x & y | (x ^ y) & z);
    let above = add(a, b, c);
    let beside = add(d, e, 0);
    let below = add(f, g, h);
    let (ones, carry) = add(above.0, beside.0, below.0);
    let (pairs, many_pairs) = add(above.1, beside.1, below.1);
    let (twos, carry) = add(pairs, carry, 0);
    let (fours, eights) = add(many_pairs, carry, 0);

    // Each bit of the count halves the outcomes that are left.
    let pick = |bit: u64, no: u64, yes: u64| no ^ bit & (no ^ yes);
    let of = |count: usize| pick(alive, outcomes[count][0], outcomes[count][1]);
    let of_two = |from| pick(ones, of(from), of(from + 1));
    let of_four = |from| pick(twos, of_two(from), of_two(from + 2));
    pick(eights, pick(fours, of_four(0), of_four(4)), of(8))
}
