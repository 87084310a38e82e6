//! The flags of `life run`.

use std::num::{NonZeroU32, NonZeroU64};
use std::path::PathBuf;

use clap::{ArgMatches, Command};
use life_nostd::Format;

use super::flag::{self, get, switch, with_value};
use super::value::{one_of, whole};
use super::{source, usage};
use crate::commands::run::{Medium, Settings};
use crate::files::is_dash;
use crate::report::tr;

const FORMATS: &[(&str, Medium)] = &[
    ("board", Medium::Text(Format::Board)),
    ("frame", Medium::Text(Format::Frame)),
    ("rle", Medium::Text(Format::Rle)),
    ("cells", Medium::Text(Format::Cells)),
    ("png", Medium::Png),
    ("gif", Medium::Gif),
];

pub fn command() -> Command {
    let usage = tr!("life run [OPTIONS] [FILE]", "life run [OPÇÕES] [ARQUIVO]");
    let about = tr!(
        "Advance a board and write the result",
        "Avança um tabuleiro e escreve o resultado"
    );
    usage::command("run", usage, about)
        .args(source::flags())
        .args([
        with_value("generations", "N", whole::<u64>)
            .short('g')
            .help(tr!(
                "How many generations to advance; 0 only converts [default: 1]",
                "Quantas gerações avançar; 0 só converte [padrão: 1]"
            )),
        flag::output().help(tr!(
            "Write here instead of to stdout; F.png is a picture, and F.gif an animation",
            "Escreve aqui, e não na tela; F.png é uma imagem, e F.gif uma animação"
        )),
        with_value("format", "F", one_of(FORMATS)).help(tr!(
            "Write as board, frame, rle, cells, png or gif \
             [default: by the extension of -o, else board, or frame with --every]",
            "Escreve como board, frame, rle, cells, png ou gif \
             [padrão: pela extensão de -o; senão board, ou frame com --every]"
        )),
        with_value("every", "K", whole::<NonZeroU64>).help(tr!(
            "Write generations 0, K, 2K... up to -g, as text or in a GIF",
            "Escreve as gerações 0, K, 2K... até -g, como texto ou em um GIF"
        )),
        switch("crop").help(tr!(
            "Write only the box round the live cells; RLE then has no grid",
            "Escreve só o retângulo das células vivas; o RLE fica sem a grade"
        )),
        with_value("scale", "PIXELS", whole::<NonZeroU32>).help(tr!(
            "The side of a cell in a picture [default: to suit a slide]",
            "O lado de uma célula em uma imagem [padrão: para caber em um slide]"
        )),
        switch("explain").help(tr!(
            "Colour each cell of a picture by the rule that decides it",
            "Pinta cada célula da imagem conforme a regra que a decide"
        )),
        with_value("delay", "MS", hundredths).help(tr!(
            "The milliseconds that a GIF shows each frame [default: 150, or 1000 with --explain]",
            "Os milissegundos de cada quadro de um GIF [padrão: 150, ou 1000 com --explain]"
        )),
        switch("no-skip").help(tr!(
            "Compute every generation, even once the board cycles",
            "Calcula todas as gerações, mesmo quando o tabuleiro já se repete"
        )),
    ])
}

pub fn settings(matches: &ArgMatches) -> Result<Settings, String> {
    Ok(Settings {
        source: source::required(matches)?,
        generations: get(matches, "generations").unwrap_or(1),
        output: get::<PathBuf>(matches, "output").filter(|path| !is_dash(path)),
        format: get(matches, "format"),
        every: get(matches, "every"),
        crop: matches.get_flag("crop"),
        scale: get(matches, "scale"),
        explain: matches.get_flag("explain"),
        delay: get(matches, "delay"),
        skip: !matches.get_flag("no-skip"),
    })
}

/// A GIF counts in hundredths of a second, and browsers slow anything below two down to ten.
fn hundredths(milliseconds: &str) -> Result<u16, String> {
    match milliseconds.parse::<u32>() {
        Ok(delay @ 20..=655_350) => Ok(((delay + 5) / 10) as u16),
        _ => Err(tr!(
            "expected a whole number of milliseconds, from 20 to 655350",
            "esperava um número inteiro de milissegundos, de 20 a 655350"
        )),
    }
}
