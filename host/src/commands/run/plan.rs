//! Turns the options into one job, and refuses what makes no sense or is too large.

use std::num::NonZeroU64;

use life_nostd::{Board, Format, Size};

use super::message::{Mistake, Refusal};
use super::{Medium, Settings};
use crate::files::save;

/// The pixels on a picture's longer side.
const MAX_SIDE: u64 = 8192;
const MAX_FRAMES: u64 = 1_000_000;
/// The pixels in all of an animation's frames.
const MAX_PIXELS: u64 = 10_000_000_000;
/// With no `--scale`, a picture is as large as fits in this width and height.
const SLIDE: (usize, usize) = (1600, 900);

pub struct Plan {
    pub medium: Medium,
    /// The generations between frames, or `None` to write only the last.
    pub every: Option<NonZeroU64>,
    /// The frames after the first.
    pub later_frames: u64,
}

impl Plan {
    pub fn new(settings: &Settings) -> Result<Self, Mistake> {
        let medium = settings
            .format
            .map_or_else(|| medium_by_name(settings), Ok)?;
        if settings.delay.is_some() && medium != Medium::Gif {
            return Err(Mistake::NeedsAnimation);
        }
        let every = match medium {
            Medium::Text(_) if settings.scale.is_some() => {
                return Err(Mistake::NeedsPicture("--scale"));
            }
            Medium::Text(_) if settings.explain => return Err(Mistake::NeedsPicture("--explain")),
            Medium::Png if settings.every.is_some() => return Err(Mistake::HoldsOneGeneration),
            Medium::Gif => settings.every.or(Some(NonZeroU64::MIN)),
            _ => settings.every,
        };
        let is_game = matches!(medium, Medium::Text(_)) && every.is_none();
        if !is_game && settings.writes_over_source() {
            return Err(Mistake::ReplacesSource);
        }
        Ok(Self {
            medium,
            every,
            later_frames: every.map_or(0, |every| settings.generations / every),
        })
    }

    /// The limits that do not wait for the size of a crop.
    pub fn check_before_computing(
        &self,
        settings: &Settings,
        board: &Board,
    ) -> Result<(), Refusal> {
        let is_text = matches!(self.medium, Medium::Text(_));
        // Whoever reads stdout can stop it, but a crop must see every frame first.
        let may_be_endless = is_text && settings.output.is_none() && !settings.crop;
        if self.later_frames >= MAX_FRAMES && !may_be_endless {
            return Err(Refusal::TooManyFrames { limit: MAX_FRAMES });
        }
        if !is_text && !settings.crop {
            self.scale(settings, board.size())?;
        }
        Ok(())
    }

    /// The pixels on a cell's side, in a picture of this many cells.
    pub fn scale(&self, settings: &Settings, size: Size) -> Result<usize, Refusal> {
        if size.rows() == 0 || size.cols() == 0 {
            return Err(Refusal::NoCells(size));
        }
        let to_suit_slide = (SLIDE.0 / size.cols()).min(SLIDE.1 / size.rows()) as u64;
        let scale = settings
            .scale
            .map_or(to_suit_slide, |scale| scale.get().into());
        let (width, height) = (size.cols() as u64 * scale, size.rows() as u64 * scale);
        if width.max(height) > MAX_SIDE {
            return Err(Refusal::TooWide {
                width,
                height,
                limit: MAX_SIDE,
                largest_scale: MAX_SIDE / size.cols().max(size.rows()) as u64,
            });
        }
        let (frames, most_frames) = (self.later_frames + 1, MAX_PIXELS / (width * height));
        if frames > most_frames {
            return Err(Refusal::TooLong {
                frames,
                most_frames,
                width,
                height,
            });
        }
        Ok(scale as usize)
    }
}

fn medium_by_name(settings: &Settings) -> Result<Medium, Mistake> {
    let path = settings.output_name();
    let wants_picture = settings.scale.is_some() || settings.explain;
    match (save::extension(path).as_str(), save::format_for(path)) {
        ("png", _) => Ok(Medium::Png),
        ("gif", _) => Ok(Medium::Gif),
        _ if wants_picture && save::is_not_for_text(path) => Err(Mistake::UnknownPicture),
        (_, format) if settings.every.is_none() => Ok(Medium::Text(format)),
        (_, Format::Board) => Ok(Medium::Text(Format::Frame)),
        _ => Err(Mistake::HoldsOneGeneration),
    }
}
