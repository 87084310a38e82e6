//! Turns the options into one job, and refuses what makes no sense or is too large.

use std::num::NonZeroU64;

use anyhow::{Result, bail};
use life_nostd::{Board, Format, Size};

use super::{Medium, Settings};
use crate::files::save;
use crate::report::tr;

/// The pixels on a picture's longer side.
const MAX_SIDE: u64 = 8192;
const MAX_FRAMES: u64 = 1_000_000;
/// The pixels in all of an animation's frames.
const MAX_PIXELS: u64 = 10_000_000_000;
/// With no `--scale`, a picture is as large as fits in this width and height.
const SLIDE: (u64, u64) = (1600, 900);

pub struct Plan {
    pub medium: Medium,
    /// The generations between frames, or `None` to write only the last.
    pub every: Option<NonZeroU64>,
    /// The frames after the first.
    pub later_frames: u64,
}

impl Plan {
    /// The error says which flags make no sense together.
    pub fn new(settings: &Settings) -> Result<Self, String> {
        let medium = settings.format.unwrap_or_else(|| medium_by_name(settings));
        let is_text = matches!(medium, Medium::Text(_));
        if is_text && (settings.scale.is_some() || settings.explain) {
            let flag = settings.scale.map_or("--explain", |_| "--scale");
            return Err(tr!(
                "{flag} is for pictures; use -o FILE.png or FILE.gif",
                "{flag} é para imagens; use -o ARQUIVO.png ou ARQUIVO.gif"
            ));
        }
        if settings.delay.is_some() && medium != Medium::Gif {
            return Err(tr!(
                "--delay is for animations; use -o FILE.gif",
                "--delay é para animações; use -o ARQUIVO.gif"
            ));
        }
        let holds_many = match medium {
            Medium::Text(format) => format == Format::Frame || settings.format.is_some(),
            picture => picture == Medium::Gif,
        };
        if settings.every.is_some() && !holds_many {
            return Err(tr!(
                "--every writes many generations, and this kind of file holds one; \
                 use -o FILE.gif or -o FILE.txt",
                "--every escreve várias gerações, e este tipo de arquivo guarda só uma; \
                 use -o ARQUIVO.gif ou -o ARQUIVO.txt"
            ));
        }
        let is_game = is_text && settings.every.is_none();
        if !is_game && settings.writes_over_source() {
            return Err(tr!(
                "-o names the game's own file, and the game would be lost; use another name",
                "-o indica o arquivo do próprio jogo, que seria perdido; use outro nome"
            ));
        }
        let every = (settings.every).or((medium == Medium::Gif).then_some(NonZeroU64::MIN));
        Ok(Self {
            medium,
            every,
            later_frames: every.map_or(0, |every| settings.generations / every),
        })
    }

    /// The limits that do not wait for the size of a crop.
    pub fn check_before_computing(&self, settings: &Settings, board: &Board) -> Result<()> {
        let is_text = matches!(self.medium, Medium::Text(_));
        // Whoever reads stdout can stop it, but a crop must see every frame first.
        let may_be_endless = is_text && settings.output.is_none() && !settings.crop;
        if self.later_frames >= MAX_FRAMES && !may_be_endless {
            bail!(tr!(
                "that is more than the limit of {MAX_FRAMES} frames; \
                 use a smaller -g or a larger --every",
                "isso passa do limite de {MAX_FRAMES} quadros; use um -g menor ou um --every maior"
            ));
        }
        if !is_text && !settings.crop {
            self.scale(settings, board.size())?;
        }
        Ok(())
    }

    /// The pixels on a cell's side, in a picture of this many cells.
    pub fn scale(&self, settings: &Settings, size: Size) -> Result<usize> {
        let (rows, cols) = (size.rows() as u64, size.cols() as u64);
        if rows == 0 || cols == 0 {
            bail!(tr!(
                "a {size} board has no cells, so there is nothing to draw",
                "um tabuleiro {size} não tem células, então não há o que desenhar"
            ));
        }
        let to_suit_slide = (SLIDE.0 / cols).min(SLIDE.1 / rows);
        let scale = (settings.scale).map_or(to_suit_slide, |scale| scale.get().into());
        let width = cols * scale;
        let height = rows * scale;
        let largest_scale = MAX_SIDE / cols.max(rows);
        if scale > largest_scale {
            bail!(tr!(
                "the picture would be {width}x{height} pixels, and the limit is {MAX_SIDE} a side; \
                 use --scale {largest_scale} or less",
                "a imagem teria {width}x{height} pixels, e o limite é de {MAX_SIDE} por lado; \
                 use --scale {largest_scale} ou menos"
            ));
        }
        let frames = self.later_frames + 1;
        let most_frames = MAX_PIXELS / (width * height);
        if frames > most_frames {
            bail!(tr!(
                "the animation would have {frames} frames, and the limit at {width}x{height} \
                 pixels is {most_frames}; use a smaller -g or --scale, or a larger --every",
                "a animação teria {frames} quadros, e o limite com {width}x{height} pixels \
                 é de {most_frames}; diminua -g ou --scale, ou aumente --every"
            ));
        }
        Ok(scale as usize)
    }
}

fn medium_by_name(settings: &Settings) -> Medium {
    let path = settings.output_name();
    match (save::extension(path).as_str(), save::format_for(path)) {
        ("png", _) => Medium::Png,
        ("gif", _) => Medium::Gif,
        (_, Format::Board) if settings.every.is_some() => Medium::Text(Format::Frame),
        (_, format) => Medium::Text(format),
    }
}
