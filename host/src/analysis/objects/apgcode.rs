//! Apgcodes, the names that Catagolue gives to objects.
//!
//! A code is `xs` and a still life's population, `xp` and an oscillator's
//! period, or `xq` and a spaceship's period. Then come `_` and the cells, cut
//! into strips of five rows. Each column of a strip is one digit in base 32:
//!
//! ```text
//!    1   * * *
//!    2   . . *
//!    4   . * .
//!        -----
//!        1 5 3      the glider, xq4_153
//! ```
//!
//! `z` starts the next strip. `w` is two empty columns, `x` is three, and `y0`
//! to `yz` are 4 to 39. Empty columns at the end of a strip are left out.

use super::Shape;
use super::plane::Plane;

const STRIP: usize = 5;
const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";

/// Of all the phases and their mirror images, the shortest spelling, and of
/// those the first in alphabetical order.
pub(super) fn canonical(phases: impl Iterator<Item = Plane>) -> String {
    let mut best = (usize::MAX, String::new());
    for phase in phases {
        for flip_rows in [false, true] {
            if least_length(&phase, flip_rows) > best.0 {
                continue;
            }
            for flip_cols in [false, true] {
                let spelling = spell(&phase, flip_rows, flip_cols);
                best = best.min((spelling.len(), spelling));
            }
        }
    }
    best.1
}

/// No spelling is shorter than this, which is quick to count. Each column that has
/// a cell is a digit, and after each run of them comes a gap, a `z` or the end.
fn least_length(phase: &Plane, flip_rows: bool) -> usize {
    let in_strip = |rows: &[u64]| {
        let digits = rows.iter().fold(0, |digits, row| digits | row);
        (digits | digits << 1).count_ones() as usize
    };
    let in_band = |band: &[u64]| match flip_rows {
        true => band.rchunks(STRIP).map(in_strip).sum::<usize>(),
        false => band.chunks(STRIP).map(in_strip).sum(),
    };
    phase.bands().map(in_band).sum::<usize>().saturating_sub(1)
}

fn spell(phase: &Plane, flip_rows: bool, flip_cols: bool) -> String {
    let (rows, cols) = (phase.rows, phase.cols);
    let mut columns = vec![0; rows.div_ceil(STRIP) * cols];
    for (row, col) in phase.cells() {
        let row = if flip_rows { rows - 1 - row } else { row };
        let col = if flip_cols { cols - 1 - col } else { col };
        columns[row / STRIP * cols + col] |= 1 << (row % STRIP);
    }

    let mut text = String::new();
    for (index, strip) in columns.chunks(cols.max(1)).enumerate() {
        if index > 0 {
            text.push('z');
        }
        let mut empty = 0;
        for &column in strip {
            if column == 0 {
                empty += 1;
            } else {
                spell_gap(&mut text, std::mem::take(&mut empty));
                text.push(digit(column));
            }
        }
    }
    text
}

fn spell_gap(text: &mut String, mut empty: usize) {
    while empty >= 4 {
        let run = empty.min(39);
        text.extend(['y', digit(run - 4)]);
        empty -= run;
    }
    text.push_str(["", "0", "w", "x"][empty]);
}

fn digit(value: usize) -> char {
    DIGITS[value].into()
}

/// Whether the text was meant as an apgcode, well formed or not.
pub fn is_meant(text: &str) -> bool {
    text.contains('_') || matches!(text.as_bytes(), [b'x', b's' | b'p' | b'q', ..])
}

/// The cells of a code in lower case. It need not be the canonical one.
pub fn parse(code: &str) -> Result<Shape, Malformed> {
    let (prefix, body) = code.split_once('_').ok_or(Malformed::Prefix)?;
    let Some((kind @ ("xs" | "xp" | "xq"), number)) = prefix.split_at_checked(2) else {
        return Err(Malformed::Prefix);
    };
    let number: usize = match number.parse() {
        Ok(value) if !number.starts_with('+') && (value > 0 || kind == "xs") => value,
        _ => return Err(Malformed::Prefix),
    };

    let mut cells = Vec::new();
    let mut top = 0;
    let mut col = 0;
    let mut values = (prefix.len() + 2..)
        .zip(body.chars())
        .map(|(place, found)| {
            let value = found.to_digit(36);
            (value.map(|value| value as usize)).ok_or(Malformed::Character { place, found })
        });
    while let Some(value) = values.next().transpose()? {
        match DIGITS[value] {
            b'w' => col += 2,
            b'x' => col += 3,
            b'y' => col += 4 + values.next().ok_or(Malformed::EndsInY)??,
            b'z' => (top, col) = (top + STRIP, 0),
            _ => {
                let rows = (0..STRIP).filter(|row| value >> row & 1 == 1);
                cells.extend(rows.map(|row| (top + row, col)));
                col += 1;
            }
        }
    }
    match cells.len() {
        0 if body.is_empty() || number > 0 => Err(Malformed::NoCells),
        found if kind == "xs" && found != number => Err(Malformed::Population { number, found }),
        _ => Ok(Shape::new(cells)),
    }
}

/// Why some text is not an apgcode.
#[derive(Debug, PartialEq)]
pub enum Malformed {
    Prefix,
    Character { place: usize, found: char },
    EndsInY,
    NoCells,
    Population { number: usize, found: usize },
}
