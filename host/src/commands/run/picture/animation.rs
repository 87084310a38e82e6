//! Writes a GIF that loops, a few frames at a time.
//!
//! Each frame after the first is laid over the others. It is only as large as the box
//! round the cells that changed, and in that box all the other cells are transparent.

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use gif::Frame;
use itertools::Itertools;
use life_nostd::{Board, Bounds};
use rayon::prelude::*;

use super::colour::{Colour, PALETTE};
use super::painter::{Cells, Painter};

/// The grid never changes, so after the first frame its colour is free for this.
const TRANSPARENT: Colour = Colour::Grid;

/// This many frames are compressed side by side, and no more are in memory.
const BATCH: usize = 64;

/// `delay` is in hundredths of a second.
pub fn gif(
    output: impl Write,
    painter: &Painter,
    delay: Option<u16>,
    boards: impl Iterator<Item = Board>,
) -> io::Result<()> {
    // Colours need time to be read.
    let delay = delay.unwrap_or(if painter.explains { 100 } else { 15 });
    let width = painter.width() as u16;
    let height = painter.height() as u16;
    let palette = PALETTE.as_flattened();
    let encoder = gif::Encoder::new(BufWriter::new(output), width, height, palette);
    let mut encoder = encoder.map_err(cause)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(cause)?;

    let mut shown = None;
    for batch in &boards.chunks(BATCH) {
        let batch: Vec<Board> = batch.collect();
        let mut pictures: Vec<Cells> = batch.par_iter().map(|it| painter.cells(it)).collect();
        let make_frame = |(index, cells): (usize, &Cells)| match index {
            0 => frame(painter, shown.as_ref(), cells, delay),
            _ => frame(painter, Some(&pictures[index - 1]), cells, delay),
        };
        let frames: Vec<_> = pictures.par_iter().enumerate().map(make_frame).collect();
        for frame in &frames {
            encoder.write_lzw_pre_encoded_frame(frame).map_err(cause)?;
        }
        shown = pictures.pop();
    }
    encoder.into_inner().map_err(cause)?.flush()
}

/// The compressed frame that turns the picture `before` into this one.
fn frame(painter: &Painter, before: Option<&Cells>, cells: &Cells, delay: u16) -> Frame<'static> {
    let mut cells = cells.clone();
    let [xs, ys] = match before {
        Some(before) => keep_changes(&mut cells, before, painter),
        None => [0..painter.width(), 0..painter.height()],
    };
    Frame {
        left: xs.start as u16,
        top: ys.start as u16,
        width: xs.len() as u16,
        height: ys.len() as u16,
        delay,
        dispose: gif::DisposalMethod::Keep,
        transparent: before.map(|_| TRANSPARENT as u8),
        buffer: compress(&painter.paint(&cells, xs, ys)).into(),
        ..Frame::default()
    }
}

/// `gif` could do this, but its version of weezl takes twice as long.
fn compress(pixels: &[u8]) -> Vec<u8> {
    const BITS_A_PIXEL: u8 = PALETTE.len().next_power_of_two().ilog2() as u8;
    let mut bytes = vec![BITS_A_PIXEL];
    let mut encoder = weezl::encode::Encoder::new(weezl::BitOrder::Lsb, BITS_A_PIXEL);
    let result = encoder.into_vec(&mut bytes).encode_all(pixels);
    result.status.expect("every pixel is in the palette");
    bytes
}

/// Makes the cells that did not change transparent. Returns the box round the others, in pixels.
fn keep_changes(cells: &mut Cells, before: &Cells, painter: &Painter) -> [Range<usize>; 2] {
    let mut changed = Board::new(painter.window.size);
    for (row, line) in cells.iter_mut().enumerate() {
        for (col, cell) in line.iter_mut().enumerate() {
            if *cell == before[row][col] {
                *cell = TRANSPARENT;
            } else {
                changed.set(row, col, true);
            }
        }
    }
    let pixels = |first, count| first * painter.scale..(first + count) * painter.scale;
    match changed.bounds() {
        Some(Bounds { top, left, size }) => [pixels(left, size.cols()), pixels(top, size.rows())],
        // A frame cannot be empty.
        None => [0..1, 0..1],
    }
}

/// The system's own error is kept, so that a closed pipe is still known as one.
fn cause(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
