//! Draws a board as a PNG, or many as a GIF.

mod animation;
mod colour;
mod painter;

use std::io;

use life_nostd::Board;

pub use animation::gif;
pub use painter::Painter;

pub fn png(painter: &Painter, board: &Board) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    let width = painter.width();
    let height = painter.height();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(colour::PALETTE.as_flattened());
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&painter.paint(&painter.cells(board), 0..width, 0..height))?;
    writer.finish()?;
    Ok(file)
}
