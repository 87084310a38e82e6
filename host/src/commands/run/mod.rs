//! `life run`: advances a board and writes the result, as text or as a picture.
//!
//! A [`Plan`] says which generations to write, and as what. Each is written as
//! soon as it is computed, so memory does not grow with their number.

mod destination;
mod frames;
mod message;
mod picture;
mod plan;

use std::io::{self, Write};
use std::mem;
use std::num::{NonZeroU32, NonZeroU64};
use std::path::{Path, PathBuf};

use anyhow::Result;
use life_nostd::{Board, Bounds, Edges, Format};

use super::BadUsage;
use super::source::Source;
use crate::analysis::excerpt;
use crate::files::save::{self, Comments, Contents};
use crate::report::{self, Words, say, tr};
use destination::Destination;
use frames::Frames;
use message::{Refusal, Warning};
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
    let plan = Plan::new(settings).map_err(|mistake| BadUsage(mistake.words()))?;
    let board = settings.source.open()?;
    if settings.generations > u64::MAX - board.generation() {
        Warning::CounterStops.give();
    }
    plan.check_before_computing(settings, &board)
        .map_err(report::error)?;
    let mut destination = Destination::open(settings.output.as_deref())?;
    let is_picture = matches!(plan.medium, Medium::Png | Medium::Gif);
    if is_picture && destination.is_terminal() {
        return Err(report::error(Refusal::PictureOnTerminal));
    }

    let frames = Frames::new(board, &plan, settings, destination.is_terminal());
    let window = window(&frames, settings).map_err(report::error)?;
    let written = match plan.medium {
        Medium::Text(format) => write_text(&mut destination, &frames, format, window, settings),
        Medium::Png | Medium::Gif => {
            let scale = plan.scale(settings, window.size).map_err(report::error)?;
            let painter = Painter {
                window,
                scale,
                explains: settings.explain,
            };
            write_picture(
                &mut destination,
                &frames,
                plan.medium,
                painter,
                settings.delay,
            )
        }
    };
    destination.finish(written)?;
    warn(settings, &plan, &frames.first, window);
    Ok(())
}

/// The part of the board that is written.
fn window(frames: &Frames, settings: &Settings) -> Result<Bounds, Refusal> {
    let (size, generation) = (frames.first.size(), frames.first.generation());
    if !settings.crop {
        return Ok(Bounds {
            top: 0,
            left: 0,
            size,
        });
    }
    let bounds = frames.ever_alive(settings.explain).bounds();
    bounds.ok_or(Refusal::NothingToCrop { generation })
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

fn write_picture(
    output: &mut impl Write,
    frames: &Frames,
    medium: Medium,
    painter: Painter,
    delay: Option<u16>,
) -> io::Result<()> {
    let mut is_blank = true;
    if medium == Medium::Gif {
        let mut gif = Gif::start(output, painter, delay)?;
        frames.try_for_each(|board| {
            is_blank &= board.population() == 0;
            gif.add(board)
        })?;
        gif.finish()?;
    } else {
        is_blank = frames.first.population() == 0;
        output.write_all(&picture::png(&painter, &frames.first)?)?;
    }
    if is_blank {
        Warning::BlankPicture.give();
    }
    Ok(())
}

/// Tells of anything in the result that the user may not have expected.
fn warn(settings: &Settings, plan: &Plan, board: &Board, window: Bounds) {
    let (size, part) = (board.size(), window.size);
    let spans_board = part.rows() == size.rows() || part.cols() == size.cols();
    let is_one_board = plan.every.is_none();
    if settings.crop && is_one_board && spans_board && board.edges() == Edges::Wrap {
        Warning::CutAtEdge.give();
    }
    if settings.every.is_some() && plan.later_frames == 0 && settings.generations > 0 {
        Warning::OnlyFirstFrame.give();
    }
    let Medium::Text(format) = plan.medium else {
        return;
    };
    let path = settings.output_name();
    if settings.format.is_some() && save::is_picture(path) {
        Warning::TextUnderPictureName.give();
    } else if save::is_not_for_text(path) {
        Warning::TextUnderOtherName.give();
    }
    // Frames on stdout, or many of them, are for looking at. Nobody resumes from them.
    if format == Format::Frame && (settings.output.is_none() || !is_one_board) {
        return;
    }
    let mut loss = format.loss(board);
    // Cropping is asking to leave the board behind.
    if let Some(loss) = loss.as_mut().filter(|_| settings.crop) {
        (loss.size, loss.edges) = (None, None);
    }
    if let Some(loss) = loss.filter(|loss| !settings.crop || loss.rule.is_some()) {
        say(loss.words());
    }
}
