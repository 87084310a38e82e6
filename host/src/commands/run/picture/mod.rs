//! Draws a board as a PNG, or many as a GIF.

mod colour;
mod painter;

use std::io::{self, BufWriter, Write};

use life_nostd::Board;

pub use painter::Painter;

pub fn png(painter: &mut Painter, board: &Board) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, painter.width().into(), painter.height().into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(colour::PALETTE.as_flattened());
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(painter.paint(board))?;
    writer.finish()?;
    Ok(file)
}

/// An animation that loops, written a frame at a time.
pub struct Gif<W: Write> {
    encoder: gif::Encoder<BufWriter<W>>,
    painter: Painter,
}

impl<W: Write> Gif<W> {
    pub fn start(output: W, painter: Painter) -> io::Result<Self> {
        let (output, palette) = (BufWriter::new(output), colour::PALETTE.as_flattened());
        let encoder = gif::Encoder::new(output, painter.width(), painter.height(), palette);
        let mut encoder = encoder.map_err(cause)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(cause)?;
        Ok(Self { encoder, painter })
    }

    pub fn add(&mut self, board: &Board) -> io::Result<()> {
        let frame = gif::Frame {
            width: self.painter.width(),
            height: self.painter.height(),
            // In hundredths of a second. Colours need time to be read.
            delay: if self.painter.explains { 100 } else { 15 },
            buffer: self.painter.paint(board).into(),
            ..gif::Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(cause)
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
