//! Carries what a player wrote in a file over to the next save.
//!
//! Comments stay bytes, so any encoding that agrees with ASCII comes through.

mod find;
#[cfg(test)]
mod tests;

use life_nostd::{Board, Format, Size};

use super::{Contents, encode};
use crate::files::open;

/// Everything in a file that is not the game, in order.
#[derive(Default)]
pub struct Comments(Vec<Comment>);

/// One line, or the end of one. It may be a title, with no mark such as `#`.
struct Comment {
    place: Place,
    text: Vec<u8>,
}

/// The numbers count the game's own lines, from 0.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Top,
    Beside(usize),
    Below(usize),
    /// On the line of the `!` that ends RLE.
    AfterEnd,
    Bottom,
}

impl Comments {
    /// There are none in a file that is not a game.
    pub fn of(contents: &Contents) -> Self {
        Self(
            contents
                .bytes()
                .and_then(find::comments)
                .unwrap_or_default(),
        )
    }

    /// The board's file with the comments in it, unless that would not open as
    /// the same game. They stay where they stood if they can.
    pub fn file_for(&self, board: &Board, format: Format) -> Option<Vec<u8>> {
        let plain = encode(board, format);
        if self
            .0
            .iter()
            .all(|comment| comment.text.trim_ascii().is_empty())
        {
            return Some(plain);
        }
        let game = opened(&plain)?;
        let layouts = [Self::in_place, Self::at_top];
        let mut files = layouts.iter().map(|layout| layout(self, &plain, format));
        files.find(|file| opened(file).as_ref() == Some(&game))
    }

    fn in_place(&self, plain: &[u8], format: Format) -> Vec<u8> {
        let (mut file, lines) = split(plain, format);
        let last = lines.len().saturating_sub(1);
        // The comments at the top, then beside and below each line.
        let mut top = Vec::new();
        let mut beside = vec![Vec::new(); last + 1];
        let mut below = vec![Vec::new(); last + 1];
        for Comment { place, text } in &self.0 {
            let as_line = [marked(text, format).as_slice(), b"\n"].concat();
            let as_it_is = [text.as_slice(), b"\n"].concat();
            match (format, *place) {
                (Format::Board, Place::Top) => top.extend(as_it_is),
                (Format::Board, Place::Beside(line)) if line <= last => beside[line].extend(text),
                (Format::Rle, Place::AfterEnd) => beside[last].extend(text),
                (Format::Rle, Place::Bottom) => below[last].extend(as_it_is),
                // The lines of RLE are not rows, so no place among them lasts.
                (Format::Rle, _) | (_, Place::Top) => top.extend(as_line),
                (_, Place::Beside(line) | Place::Below(line)) => {
                    below[line.min(last)].extend(as_line)
                }
                (_, Place::AfterEnd | Place::Bottom) => below[last].extend(as_line),
            }
        }
        file.extend(top);
        for ((line, beside), below) in lines.iter().zip(beside).zip(below) {
            file.extend([line, beside.as_slice(), b"\n", &below].concat());
        }
        file
    }

    /// Behind one more mark, no text can be taken for a part of the game.
    fn at_top(&self, plain: &[u8], format: Format) -> Vec<u8> {
        let (mut file, lines) = split(plain, format);
        let mark: &[u8] = if format == Format::Cells {
            b"! "
        } else {
            b"#C "
        };
        for comment in &self.0 {
            file.extend([mark, comment.text.trim_ascii(), b"\n"].concat());
        }
        for line in lines {
            file.extend([line, b"\n"].concat());
        }
        file
    }
}

/// What must stay above every comment, which is RLE's `#CXRLE`, and the other lines.
fn split(plain: &[u8], format: Format) -> (Vec<u8>, Vec<&[u8]>) {
    let mut lines = plain.trim_ascii_end().split(|&byte| byte == b'\n');
    let first = match format {
        Format::Rle => [lines.next().unwrap_or_default(), b"\n"].concat(),
        _ => Vec::new(),
    };
    (first, lines.collect())
}

/// The text as a whole line that every reader of the format passes over.
fn marked(text: &[u8], format: Format) -> Vec<u8> {
    let trimmed = text.trim_ascii_start();
    match (format, trimmed) {
        (Format::Cells, [b'!', ..]) => trimmed.into(),
        // In plaintext even a blank line needs a mark, or it would be a row.
        (Format::Cells, _) => [b"! ", trimmed].concat().trim_ascii_end().into(),
        (Format::Rle, [] | [b'#', ..]) => trimmed.into(),
        (Format::Rle, _) => [b"#C ", trimmed].concat(),
        (_, [] | [b'#' | b'!', ..] | [b'/', b'/', ..]) => text.into(),
        _ => [b"# ", trimmed].concat(),
    }
}

/// The game in a file, if the desktop and a microcontroller agree on it.
fn opened(file: &[u8]) -> Option<Board> {
    let desktop = open::text(file, Default::default()).ok()?;
    let mut board = Board::new(Size::ZERO);
    life_nostd::read(file, &mut board, None).ok()?;
    (desktop.board == board).then_some(board)
}
