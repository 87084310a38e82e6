//! `life run`: advances a board and writes the result, as text or as a picture.
//!
//! A [`Plan`] says which generations to write, and as what. Each is written as
//! soon as it is computed, so memory does not grow with their number.

mod frames;
mod picture;
mod plan;
mod warnings;

use std::io::{self, IsTerminal, Write};
use std::num::{NonZeroU32, NonZeroU64};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use life_nostd::{Board, Bounds, Format};

use super::source::Source;
use super::{BadUsage, signals};
use crate::analysis::excerpt;
use crate::files::save::atomic::Output;
use crate::files::save::{self, Comments, Contents, Failure, Saver};
use crate::report::progress::Progress;
use crate::report::{self, Words, stdout_failed, tr, warn};
use frames::{advance, frames};
use picture::Painter;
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
    let mut board = settings.source.open()?;
    const LAST: u64 = u64::MAX;
    if settings.generations > LAST - board.generation() {
        warn(tr!(
            "the generation counter stops at {LAST}",
            "o contador de gerações para em {LAST}"
        ));
    }
    plan.check_before_computing(settings, &board)?;
    // Opening comes before the work, so that a bad path wastes no time.
    let cannot_save = |error| report::error(Failure::new(settings.output_name(), error));
    let file = settings.output.as_deref().map(Output::open);
    let mut file = file.transpose().map_err(cannot_save)?;
    let mut stdout = io::stdout();
    let on_terminal = (file.as_mut()).map_or(stdout.is_terminal(), |it| it.file().is_terminal());
    if let Some(Output::File { draft, .. }) = &file
        && let Some(path) = draft.path()
    {
        signals::remove_if_interrupted(path)?;
    }
    if on_terminal && matches!(plan.medium, Medium::Png | Medium::Gif) {
        bail!(tr!(
            "a picture cannot be printed on a terminal; add -o FILE",
            "não é possível imprimir uma imagem no terminal; acrescente -o ARQUIVO"
        ));
    }

    if plan.every.is_none() {
        let progress = &mut Progress::new(Some(settings.generations));
        advance(&mut board, settings.generations, settings.skip, progress);
    }
    // A file that is advanced in place keeps its comments, as it does in a game, if it can.
    let mut in_place = None;
    if let Medium::Text(format) = plan.medium
        && format != Format::Frame
        && !settings.crop
        && settings.writes_over_source()
    {
        in_place = Comments::of(&Contents::of(settings.output_name())).file_for(&board, format);
        if in_place.is_none() {
            let saved = Saver::save_beside(settings.output_name(), &board, format);
            report::say(saved.map_err(report::error)?.words());
            return Ok(());
        }
    }
    let frames = || frames(&board, &plan, settings.skip, on_terminal);
    let window = window(&board, frames(), settings)?;
    let painter = || -> Result<Painter> {
        Ok(Painter {
            window,
            scale: plan.scale(settings, window.size)?,
            explains: settings.explain,
        })
    };
    let output: &mut dyn Write = file.as_mut().map_or(&mut stdout, |output| output.file());
    let written = match plan.medium {
        Medium::Text(format) => match &in_place {
            Some(text) => output.write_all(text),
            None => write_text(output, frames(), format, window, settings),
        },
        Medium::Png => picture::png(&painter()?, &board).and_then(|png| output.write_all(&png)),
        Medium::Gif => picture::gif(output, &painter()?, settings.delay, frames()),
    };
    match file {
        // It takes the place of the old file only if all was written.
        Some(file) => written.and_then(|()| file.finish()).map_err(cannot_save)?,
        None => (written.and_then(|()| stdout.flush())).with_context(stdout_failed)?,
    }
    warnings::give(settings, &plan, &board, window);
    Ok(())
}

/// The part of the board that is written. A crop holds the live cells of every frame.
fn window(
    first: &Board,
    frames: impl Iterator<Item = Board>,
    settings: &Settings,
) -> Result<Bounds> {
    let size = first.size();
    let generation = first.generation();
    if !settings.crop {
        return Ok(Bounds {
            top: 0,
            left: 0,
            size,
        });
    }
    let mut ever_alive = Board::new(size);
    for mut board in frames {
        ever_alive.place(&board, 0, 0);
        // The cells that are about to be born are coloured too.
        if settings.explain {
            board.step();
            ever_alive.place(&board, 0, 0);
        }
    }
    ever_alive.bounds().context(tr!(
        "the board is empty at generation {generation}, so there is nothing to crop",
        "o tabuleiro está vazio na geração {generation}, então não há o que recortar"
    ))
}

fn write_text(
    output: &mut dyn Write,
    frames: impl Iterator<Item = Board>,
    format: Format,
    window: Bounds,
    settings: &Settings,
) -> io::Result<()> {
    let mut gap: &[u8] = b"";
    for board in frames {
        let mut text = match settings.crop {
            true => cropped(&board, window, format),
            false => save::encode(&board, format),
        };
        if settings.every.is_some() && format == Format::Frame {
            text.extend(caption(&board).bytes());
        }
        output.write_all(&[gap, &text].concat())?;
        gap = b"\n";
    }
    Ok(())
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
    let generation = board.generation();
    let population = board.population();
    tr!(
        "Generation {generation}, population {population}\n",
        "Geração {generation}, população {population}\n"
    )
}
