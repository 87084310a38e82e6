//! Gives a file, or pasted text, to the core's `open`.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use life_nostd::{Board, Choice, Hints, Layout, OpenError, Remark, Room, Size};

use crate::files::is_dash;

pub const MAX_FILE: usize = life_nostd::MAX_FILE as usize;

pub struct Opened {
    pub board: Board,
    pub layout: Layout,
    pub remarks: Vec<Remark>,
}

#[derive(Debug)]
pub enum Refusal {
    CannotOpen(io::Error),
    CannotRead(io::Error),
    TooLarge,
    Text(Box<OpenError>),
}

/// Opens a file, or stdin for `-`.
pub fn file(path: &Path, hints: Hints) -> Result<Opened, Refusal> {
    let mut opened = text(&bytes(path)?, hints)?;
    // Everyone knows that these have no size.
    if path
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("cells"))
    {
        opened.remarks.retain(|remark| !is_about_size(remark));
    }
    Ok(opened)
}

/// The bytes of a file, or of stdin for `-`.
pub fn bytes(path: &Path) -> Result<Vec<u8>, Refusal> {
    let source: Box<dyn Read> = match is_dash(path) {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(Refusal::CannotOpen)?),
    };
    let mut bytes = Vec::new();
    match source.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes) {
        Ok(..=MAX_FILE) => Ok(bytes),
        Ok(_) => Err(Refusal::TooLarge),
        Err(error) => Err(Refusal::CannotRead(error)),
    }
}

/// The text, and whether any bytes were not valid. A byte-order mark may make it UTF-16.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    (text, has_errors)
}

pub fn text(bytes: &[u8], hints: Hints) -> Result<Opened, Refusal> {
    let mut board = Board::new(Size::ZERO);
    let opened = life_nostd::open(&decode(bytes).0, &mut board, hints);
    let opened = opened.map_err(|error| Refusal::Text(error.into()))?;
    Ok(Opened {
        board,
        layout: opened.layout,
        remarks: opened.remarks().into(),
    })
}

/// Like [`text()`], but a picture is the whole board.
pub fn whole(bytes: &[u8], mut hints: Hints) -> Result<Opened, Refusal> {
    let opened = text(bytes, hints)?;
    if !opened.remarks.iter().any(is_about_size) {
        return Ok(opened);
    }
    hints.room = Some(Room::Fit);
    text(bytes, hints)
}

pub fn is_about_size(remark: &Remark) -> bool {
    matches!(remark.choice(), Some(Choice::Fit(_)))
}
