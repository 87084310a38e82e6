//! Turns a board into text, in each of the formats.

use core::fmt::{self, Display, Formatter, Write as _};

use embedded_io::Write;

use super::decimal::decimal;
use super::frame::write_frame;
use super::output::{PortError, print};
use crate::game::{Board, Edges, Rule, Size};

/// A way to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Format {
    /// The board file: `rows cols`, then rows of `0` and `1`.
    Board,
    /// Stars inside a border, for people. [`read()`](super::read()) does not take it.
    Frame,
    /// Run-length encoding as Golly reads it, which keeps everything.
    Rle,
    /// Plaintext (`.cells`): rows of `.` and `O`.
    Cells,
    /// RLE with no position, generation or grid, to paste into another board.
    BareRle,
}

/// What a format cannot hold of a board. Each field is the value that is lost.
///
/// It displays as a phrase: `the rule (B36/S23) and the edges (wrap)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Loss {
    /// The size, unless the format keeps it or it is 100×100.
    pub size: Option<Size>,
    /// The rule, unless the format keeps it or it is Conway's.
    pub rule: Option<Rule>,
    /// The edges, unless the format keeps them or they are dead.
    pub edges: Option<Edges>,
}

impl Format {
    /// What writing the board this way would lose, apart from its generation.
    pub fn loss(self, board: &Board) -> Option<Loss> {
        let keeps_size = !matches!(self, Self::Cells | Self::BareRle);
        let keeps_rule = matches!(self, Self::Rle | Self::BareRle);
        let loss = Loss {
            size: Some(board.size()).filter(|&size| !keeps_size && size != Size::MAX),
            rule: Some(board.rule()).filter(|&rule| !keeps_rule && rule != Rule::CONWAY),
            edges: Some(board.edges()).filter(|&edges| self != Self::Rle && edges != Edges::Dead),
        };
        (loss.size.is_some() || loss.rule.is_some() || loss.edges.is_some()).then_some(loss)
    }

    fn display(self, board: &Board) -> impl Display {
        fmt::from_fn(move |f| match self {
            Self::Board => board_file(f, board),
            Self::Frame => write_frame(f, board),
            Self::Rle => rle(f, board),
            Self::Cells => cells(f, board),
            Self::BareRle => bare_rle(f, board),
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let size = self.size();
        let rule = self.rule();
        let edges = self.edges();
        writeln!(f, "{size} {rule} {edges}, generation {}", self.generation())?;
        Format::Frame.display(self).fmt(f)
    }
}

/// Writes the board with LF line ends, at most 32 bytes to a call.
///
/// It blocks until the port has taken everything, and does not flush.
pub fn write<W: Write>(
    mut port: W,
    board: &Board,
    format: Format,
) -> Result<(), PortError<W::Error>> {
    print(&mut port, false, format_args!("{}", format.display(board)))
}

pub(crate) fn board_file(f: &mut Formatter<'_>, board: &Board) -> fmt::Result {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    writeln!(f, "{} {}", decimal(rows), decimal(cols))?;
    for row in 0..rows {
        for col in 0..cols {
            if col > 0 {
                f.write_char(' ')?;
            }
            f.write_char(if board.get(row, col) { '1' } else { '0' })?;
        }
        f.write_char('\n')?;
    }
    Ok(())
}

/// Dead cells are written too, so that the same size brings back the same
/// position. A board with no cells gets one dot, to be a pattern at all.
fn cells(f: &mut Formatter<'_>, board: &Board) -> fmt::Result {
    for row in 0..board.size().rows().max(1) {
        for col in 0..board.size().cols().max(1) {
            f.write_char(if board.get(row, col) { 'O' } else { '.' })?;
        }
        f.write_char('\n')?;
    }
    Ok(())
}

/// The whole board is the pattern, so even a reader that ignores `Pos` puts
/// every cell back in its place.
pub(crate) fn rle(f: &mut Formatter<'_>, board: &Board) -> fmt::Result {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    let topology = if board.edges() == Edges::Wrap {
        'T'
    } else {
        'P'
    };
    let width = decimal(cols);
    let height = decimal(rows);
    let rule = board.rule();
    let grid = format_args!("{topology}{width},{height}");
    let header = format_args!("x = {width}, y = {height}, rule = {rule}");
    for (label, side) in [("#CXRLE Pos=", cols), (",", rows)] {
        let minus = if side < 2 { "" } else { "-" };
        write!(f, "{label}{minus}{}", decimal(side / 2))?;
    }
    write!(f, " Gen={}", decimal(board.generation()))?;
    if board.size().is_empty() {
        // To Golly a side of 0 is endless, so this grid goes where it does not look.
        writeln!(f, " Grid={grid}\n{header}")?;
    } else {
        writeln!(f, "\n{header}:{grid}")?;
    }
    runs(f, board)
}

fn bare_rle(f: &mut Formatter<'_>, board: &Board) -> fmt::Result {
    let (width, height) = (decimal(board.size().cols()), decimal(board.size().rows()));
    writeln!(f, "x = {width}, y = {height}, rule = {}", board.rule())?;
    runs(f, board)
}

/// The cells of RLE, in lines of at most 70 characters.
fn runs(f: &mut Formatter<'_>, board: &Board) -> fmt::Result {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    let mut column = 0;
    let mut put = |count: usize, letter: char| {
        let length = match count {
            0 => return Ok(()),
            1 => 1,
            2..=9 => 2,
            10..=99 => 3,
            _ => 4,
        };
        if column + length > 70 {
            column = 0;
            f.write_char('\n')?;
        }
        column += length;
        if count > 1 {
            write!(f, "{}", decimal(count))?;
        }
        f.write_char(letter)
    };
    let mut written_row = 0;
    for row in 0..rows {
        let run = |from: usize, alive: bool| {
            let same = |&col: &usize| board.get(row, col) == alive;
            (from..cols).take_while(same).count()
        };
        let mut col = 0;
        loop {
            let dead = run(col, false);
            let live = run(col + dead, true);
            if live == 0 {
                break;
            }
            put(row - written_row, '$')?;
            put(dead, 'b')?;
            put(live, 'o')?;
            written_row = row;
            col += dead + live;
        }
    }
    put(1, '!')?;
    f.write_char('\n')
}
