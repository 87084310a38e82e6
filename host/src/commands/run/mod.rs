//! `life run`: advances a board and writes the result, as text or as a picture.
//!
//! A [`Plan`] says which generations to write, and as what. Each is written as
//! soon as it is computed, so memory does not grow with their number.

mod destination;
mod frames;
mod picture;
mod plan;
mod warnings;

use std::io::{self, Write};
use std::mem;
use std::num::{NonZeroU32, NonZeroU64};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use life_nostd::{Board, Bounds, Format};

use super::BadUsage;
use super::source::Source;
use crate::analysis::excerpt;
use crate::files::save::{self, Comments, Contents};
use crate::report::{tr, warn};
use destination::Destination;
use frames::Frames;
use picture::{Gif, Painter};
use plan::Plan;

pub struct Settings {
    pub source: Source,
    pub generations: u64,
    /// `None` is stdout.
    pub output: Option<PathBuf>,
    /// `None` goes by the output's name.
    pub format: Option<Medium>,
    pub every: Option<NonZeroU64>,
    pub crop: bool,
    /// The pixels on a cell's side.
    pub scale: Option<NonZeroU32>,
    pub explain: bool,
    /// How long a GIF shows each frame, in hundredths of a second.
    pub delay: Option<u16>,
    /// Whether to jump over the board's cycle.
    pub skip: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Text(Format),
    Png,
    Gif,
}

impl Settings {
    /// The output's path, which is empty for stdout.
    fn output_name(&self) -> &Path {
        self.output.as_deref().unwrap_or(Path::new(""))
    }

    fn writes_over_source(&self) -> bool {
        let paths = self.source.file().zip(self.output.as_deref());
        paths.is_some_and(|(source, output)| source.is_file() && save::is_same_file(source, output))
    }
}

pub fn run(settings: &Settings) -> Result<()> {
    let bad_usage = |mistake| BadUsage(tr!("error: {mistake}", "erro: {mistake}"));
    let plan = Plan::new(settings).map_err(bad_usage)?;
    let board = settings.source.open()?;
    const LAST: u64 = u64::MAX;
    if settings.generations > LAST - board.generation() {
        warn(tr!(
            "the generation counter stops at {LAST}",
            "o contador de gerações para em {LAST}"
        ));
    }
    plan.check_before_computing(settings, &board)?;
    let mut output = Destination::open(settings.output.as_deref())?;
    if matches!(plan.medium, Medium::Png | Medium::Gif) && output.is_terminal() {
        bail!(tr!(
            "a picture cannot be printed on a terminal; add -o FILE",
            "não é possível imprimir uma imagem no terminal; acrescente -o ARQUIVO"
        ));
    }

    let frames = Frames::new(board, &plan, settings, output.is_terminal());
    let window = window(&frames, settings)?;
    let painter = || -> Result<Painter> {
        Ok(Painter {
            window,
            scale: plan.scale(settings, window.size)?,
            explains: settings.explain,
        })
    };
    let written = match plan.medium {
        Medium::Text(format) => write_text(&mut output, &frames, format, window, settings),
        Medium::Png => {
            picture::png(&painter()?, &frames.first).and_then(|png| output.write_all(&png))
        }
        Medium::Gif => write_gif(&mut output, &frames, painter()?, settings.delay),
    };
    output.finish(written)?;
    warnings::give(settings, &plan, &frames.first, window);
    Ok(())
}

/// The part of the board that is written.
fn window(frames: &Frames, settings: &Settings) -> Result<Bounds> {
    let (size, generation) = (frames.first.size(), frames.first.generation());
    if !settings.crop {
        return Ok(Bounds {
            top: 0,
            left: 0,
            size,
        });
    }
    frames.ever_alive(settings.explain).bounds().context(tr!(
        "the board is empty at generation {generation}, so there is nothing to crop",
        "o tabuleiro está vazio na geração {generation}, então não há o que recortar"
    ))
}

fn write_text(
    output: &mut impl Write,
    frames: &Frames,
    format: Format,
    window: Bounds,
    settings: &Settings,
) -> io::Result<()> {
    let mut gap: &[u8] = b"";
    frames.try_for_each(|board| {
        let mut text = match settings.crop {
            true => cropped(board, window, format),
            false => with_comments(board, format, settings),
        };
        if settings.every.is_some() && format == Format::Frame {
            text.extend(caption(board).bytes());
        }
        output.write_all(&[mem::replace(&mut gap, b"\n"), &text].concat())
    })
}

fn cropped(board: &Board, window: Bounds, format: Format) -> Vec<u8> {
    let format = if format == Format::Rle {
        Format::BareRle
    } else {
        format
    };
    save::encode(&excerpt::cut(board, window), format)
}

/// The line under each of several frames.
fn caption(board: &Board) -> String {
    let (generation, population) = (board.generation(), board.population());
    tr!(
        "Generation {generation}, population {population}\n",
        "Geração {generation}, população {population}\n"
    )
}

/// A save that is advanced in place keeps its comments, as it does in a game.
fn with_comments(board: &Board, format: Format, settings: &Settings) -> Vec<u8> {
    let path = settings.output_name();
    if format == Format::Frame || !save::is_save(path) || !settings.writes_over_source() {
        return save::encode(board, format);
    }
    let commented = Comments::of(&Contents::of(path)).file_for(board, format);
    commented.unwrap_or_else(|| save::encode(board, format))
}

fn write_gif(
    output: &mut impl Write,
    frames: &Frames,
    painter: Painter,
    delay: Option<u16>,
) -> io::Result<()> {
    let mut gif = Gif::start(output, painter, delay)?;
    frames.try_for_each(|board| gif.add(board))?;
    gif.finish()
}
