//! Decides where a game is saved, and in what format.

use std::ffi::OsStr;
use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use embedded_io_adapters::std::FromStd;
use life_nostd::{Board, Format, Loss};

use crate::atomic;
use crate::message::{quoted, say, shown};

/// The format that a file's extension asks for.
pub fn format_for(path: &Path) -> Format {
    match path.extension().map(OsStr::to_ascii_lowercase) {
        Some(extension) if extension == "rle" => Format::Rle,
        Some(extension) if extension == "cells" => Format::Cells,
        _ => Format::Board,
    }
}

pub fn encode(board: &Board, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    life_nostd::write(FromStd::new(&mut bytes), board, format).expect("a Vec takes every byte");
    bytes
}

pub fn warn_of(loss: Option<Loss>) {
    if let Some(loss) = loss {
        say(format_args!(
            "warning: this format loses {loss}; RLE keeps everything"
        ));
    }
}

/// The cause is text, so that a closed pipe here is not taken for a quiet end.
pub fn failure(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!("{}: cannot save: {error}", shown(path))
}

/// A game that is on disk. It displays as the rest of the sentence `Saved ...`.
pub struct Saved {
    path: PathBuf,
    pub loss: Option<Loss>,
}

impl fmt::Display for Saved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "to {}. Resume with: life {}",
            shown(&self.path),
            quoted(&self.path)
        )?;
        let Some(loss) = self.loss else { return Ok(()) };
        loss.size
            .map_or(Ok(()), |size| write!(f, " --size {size}"))?;
        loss.rule
            .map_or(Ok(()), |rule| write!(f, " --rule {rule}"))?;
        loss.edges
            .map_or(Ok(()), |edges| write!(f, " --edges {edges}"))
    }
}

/// Saves to `output` if there is one, and otherwise by the name of the `source`.
pub fn save(board: &Board, source: &Path, output: Option<&Path>) -> Result<Saved> {
    let original = name_before_saving(source);
    let saves_back = original.is_some() && format_for(source).loss(board).is_none();
    if let Some(path) = output.or(saves_back.then_some(source)) {
        return write(board, path, atomic::replace).map_err(|error| failure(path, &error));
    }

    let stem = original
        .or(source.file_stem())
        .unwrap_or(OsStr::new("life"));
    let extension = if Format::Board.loss(board).is_some() {
        "rle"
    } else {
        "txt"
    };
    let mut number = 1;
    loop {
        let mut name = stem.to_owned();
        name.push(match number {
            1 => format!(".saved.{extension}"),
            _ => format!(".saved-{number}.{extension}"),
        });
        match write(board, name.as_ref(), atomic::create) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            result => return result.map_err(|error| failure(name.as_ref(), &error)),
        }
    }
}

/// Saves to a path that the player has typed. It never replaces a file.
pub fn save_as(board: &Board, typed: &str) -> Result<Saved> {
    let path = match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    };
    write(board, &path, atomic::create).map_err(|error| failure(&path, &error))
}

fn write(board: &Board, path: &Path, how: fn(&Path, &[u8]) -> io::Result<()>) -> io::Result<Saved> {
    let format = format_for(path);
    how(path, &encode(board, format))?;
    Ok(Saved {
        path: path.to_owned(),
        loss: format.loss(board),
    })
}

/// `glider`, if the path is a save such as `glider.saved.txt` or `glider.saved-2.rle`.
fn name_before_saving(path: &Path) -> Option<&OsStr> {
    let stem = Path::new(path.file_stem()?);
    let is_numbered =
        |number: &str| !number.is_empty() && number.bytes().all(|b| b.is_ascii_digit());
    let mark = stem.extension()?.to_str()?;
    let is_save = mark == "saved" || mark.strip_prefix("saved-").is_some_and(is_numbered);
    let is_ours = matches!(path.extension()?.to_str()?, "txt" | "rle");
    stem.file_stem().filter(|_| is_save && is_ours)
}
