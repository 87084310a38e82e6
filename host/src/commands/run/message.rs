//! What `run` may have to tell the user.

use life_nostd::Size;

use crate::report::{Words, tr, warn};

/// Flags that make no sense together.
pub enum Mistake {
    /// This flag was given for text.
    NeedsPicture(&'static str),
    NeedsAnimation,
    HoldsOneGeneration,
    UnknownPicture,
    ReplacesSource,
}

impl Words for Mistake {
    fn words(&self) -> String {
        let mistake = match self {
            Self::NeedsPicture(flag) => tr!(
                "{flag} is for pictures; add -o FILE.png or -o FILE.gif",
                "{flag} é para imagens; acrescente -o ARQUIVO.png ou -o ARQUIVO.gif"
            ),
            Self::NeedsAnimation => tr!(
                "--delay is for animations; use -o FILE.gif",
                "--delay é para animações; use -o ARQUIVO.gif"
            ),
            Self::HoldsOneGeneration => tr!(
                "--every writes many generations, and this kind of file holds one; \
                 use -o FILE.gif or -o FILE.txt",
                "--every escreve várias gerações, e este tipo de arquivo guarda só uma; \
                 use -o ARQUIVO.gif ou -o ARQUIVO.txt"
            ),
            Self::UnknownPicture => tr!(
                "a picture must be FILE.png or FILE.gif",
                "uma imagem deve ser ARQUIVO.png ou ARQUIVO.gif"
            ),
            Self::ReplacesSource => tr!(
                "-o names the game's own file, and the game would be lost; use another name",
                "-o indica o arquivo do próprio jogo, que seria perdido; use outro nome"
            ),
        };
        tr!("error: {mistake}", "erro: {mistake}")
    }
}

/// Why nothing is written for this board.
pub enum Refusal {
    NoCells(Size),
    NothingToCrop {
        generation: u64,
    },
    PictureOnTerminal,
    TooManyFrames {
        limit: u64,
    },
    TooWide {
        width: u64,
        height: u64,
        limit: u64,
        largest_scale: u64,
    },
    TooLong {
        frames: u64,
        most_frames: u64,
        width: u64,
        height: u64,
    },
}

impl Words for Refusal {
    fn words(&self) -> String {
        match self {
            Self::NoCells(size) => tr!(
                "a {size} board has no cells, so there is nothing to draw",
                "um tabuleiro {size} não tem células, então não há o que desenhar"
            ),
            Self::NothingToCrop { generation } => tr!(
                "the board is empty at generation {generation}, so there is nothing to crop",
                "o tabuleiro está vazio na geração {generation}, então não há o que recortar"
            ),
            Self::PictureOnTerminal => tr!(
                "a picture cannot be printed on a terminal; add -o FILE",
                "não é possível imprimir uma imagem no terminal; acrescente -o ARQUIVO"
            ),
            Self::TooManyFrames { limit } => tr!(
                "that is more than the limit of {limit} frames; use a smaller -g or a larger --every",
                "isso passa do limite de {limit} quadros; use um -g menor ou um --every maior"
            ),
            Self::TooWide {
                width,
                height,
                limit,
                largest_scale,
            } => tr!(
                "the picture would be {width}x{height} pixels, and the limit is {limit} a side; \
                 use --scale {largest_scale} or less",
                "a imagem teria {width}x{height} pixels, e o limite é de {limit} por lado; \
                 use --scale {largest_scale} ou menos"
            ),
            Self::TooLong {
                frames,
                most_frames,
                width,
                height,
            } => tr!(
                "the animation would have {frames} frames, and the limit at {width}x{height} \
                 pixels is {most_frames}; use a smaller -g or --scale, or a larger --every",
                "a animação teria {frames} quadros, e o limite com {width}x{height} pixels \
                 é de {most_frames}; diminua -g ou --scale, ou aumente --every"
            ),
        }
    }
}

pub enum Warning {
    CounterStops,
    BlankPicture,
    CutAtEdge,
    OnlyFirstFrame,
    TextUnderPictureName,
    /// The name promises something that `run` cannot write, such as a PDF.
    TextUnderOtherName,
}

impl Warning {
    pub fn give(self) {
        const LAST: u64 = u64::MAX;
        warn(match self {
            Self::CounterStops => tr!(
                "the generation counter stops at {LAST}",
                "o contador de gerações para em {LAST}"
            ),
            Self::BlankPicture => tr!(
                "the board is empty, so the picture is blank",
                "o tabuleiro está vazio, então a imagem ficou em branco"
            ),
            Self::CutAtEdge => tr!(
                "the edges wrap, and the crop may cut a pattern that crosses one",
                "as bordas são ligadas, e o recorte pode partir um padrão que cruza uma delas"
            ),
            Self::OnlyFirstFrame => tr!(
                "--every is larger than -g, so only the first frame is written",
                "--every é maior que -g, então só o primeiro quadro foi escrito"
            ),
            Self::TextUnderPictureName => tr!(
                "the file has a picture's name, but --format made it text",
                "o arquivo tem nome de imagem, mas --format o gravou como texto"
            ),
            Self::TextUnderOtherName => tr!(
                "the file is plain text, whatever its name; for a picture, use .png or .gif",
                "apesar do nome, o arquivo é texto simples; para uma imagem, use .png ou .gif"
            ),
        });
    }
}
