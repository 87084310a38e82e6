//! Writes a GIF that loops, a frame at a time.
//!
//! Each frame after the first is laid over the others. It is only as large as the box
//! round the cells that changed, and in that box all the other cells are transparent.

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use life_nostd::Board;

use super::colour::{Colour, PALETTE};
use super::lzw;
use super::painter::{Cells, Painter};

/// The grid never changes, so after the first frame its colour is free for this.
const TRANSPARENT: Colour = Colour::Grid;

pub struct Gif<W: Write> {
    encoder: gif::Encoder<BufWriter<W>>,
    painter: Painter,
    /// In hundredths of a second.
    delay: u16,
    shown: Option<Cells>,
}

impl<W: Write> Gif<W> {
    pub fn start(output: W, painter: Painter, delay: Option<u16>) -> io::Result<Self> {
        let (width, height) = (painter.width() as u16, painter.height() as u16);
        let encoder = gif::Encoder::new(
            BufWriter::new(output),
            width,
            height,
            PALETTE.as_flattened(),
        );
        let mut encoder = encoder.map_err(cause)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(cause)?;
        Ok(Self {
            encoder,
            // Colours need time to be read.
            delay: delay.unwrap_or(if painter.explains { 100 } else { 15 }),
            painter,
            shown: None,
        })
    }

    pub fn add(&mut self, board: &Board) -> io::Result<()> {
        let mut cells = self.painter.cells(board);
        let before = self.shown.replace(cells.clone());
        let (xs, ys) = match &before {
            Some(before) => self.keep_changes(&mut cells, before),
            None => (0..self.painter.width(), 0..self.painter.height()),
        };
        let frame = gif::Frame {
            left: xs.start as u16,
            top: ys.start as u16,
            width: xs.len() as u16,
            height: ys.len() as u16,
            delay: self.delay,
            dispose: gif::DisposalMethod::Keep,
            transparent: before.map(|_| TRANSPARENT as u8),
            buffer: lzw::compress(&self.painter.paint(&cells, xs, ys)).into(),
            ..gif::Frame::default()
        };
        self.encoder
            .write_lzw_pre_encoded_frame(&frame)
            .map_err(cause)
    }

    /// Makes the cells that did not change transparent. Returns the box round the others, in pixels.
    fn keep_changes(&self, cells: &mut Cells, before: &Cells) -> (Range<usize>, Range<usize>) {
        let mut changed = Board::new(self.painter.window.size);
        for (row, line) in cells.iter_mut().enumerate() {
            for (col, cell) in line.iter_mut().enumerate() {
                if *cell == before[row][col] {
                    *cell = TRANSPARENT;
                } else {
                    changed.set(row, col, true);
                }
            }
        }
        let pixels =
            |first, count| first * self.painter.scale..(first + count) * self.painter.scale;
        match changed.bounds() {
            Some(at) => (
                pixels(at.left, at.size.cols()),
                pixels(at.top, at.size.rows()),
            ),
            // A frame cannot be empty.
            None => (0..1, 0..1),
        }
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(cause)?.flush()
    }
}

/// The system's own error is kept, so that a closed pipe is still known as one.
fn cause(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
