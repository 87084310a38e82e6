//! The flags that say which board to start from.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, value_parser};
use life_nostd::{Edges, Hints, Order, Room};

use super::flag::{get, with_value};
use super::value;
use crate::analysis::catalogue;
use crate::commands::source::{Origin, Source};
use crate::report::{Words, tr};

const EDGES: &[(&str, Edges)] = &[("dead", Edges::Dead), ("wrap", Edges::Wrap)];
const ORDERS: &[(&str, Order)] = &[("row,col", Order::RowFirst), ("x,y", Order::ColumnFirst)];

pub fn flags() -> Vec<Arg> {
    let file = Arg::new("file")
        .value_name(tr!("FILE", "ARQUIVO"))
        .value_parser(value_parser!(PathBuf))
        .help_heading(tr!("Arguments", "Argumentos"))
        .help(tr!(
            "A board file, or RLE, plaintext, Life 1.05 or 1.06; - is stdin for run and info",
            "Um tabuleiro, RLE, plaintext, Life 1.05 ou 1.06; em run e info, - é a entrada padrão"
        ));
    let pattern = with_value("pattern", tr!("NAME", "NOME"), pattern).help(tr!(
        "A pattern from `life patterns`, such as boat, or an apgcode such as xq4_153",
        "Um padrão de `life patterns`, como planador, ou um apgcode, como xq4_153"
    ));
    let random = with_value("random", tr!("DENSITY", "DENSIDADE"), value::density).help(tr!(
        "A soup with this share of live cells, such as 0.3 or 30%",
        "Uma sopa com esta fração de células vivas, como 0,3 ou 30%"
    ));
    let seed = with_value("seed", "N", value::whole::<u64>).help(tr!(
        "Repeat the soup that had this seed",
        "Repete a sopa que teve esta semente"
    ));
    let soup_size = size_flag("soup-size").help(tr!(
        "Make the soup this size, and centre it on the board",
        "Faz a sopa deste tamanho, no centro do tabuleiro"
    ));

    let [pattern, random] =
        [pattern, random].map(|flag| flag.conflicts_with_all(["alive", "coordinates", "skip"]));
    let origins = [file, pattern, random].map(|flag| flag.group("origin"));
    let of_soup = [seed, soup_size].map(|flag| {
        flag.requires("random")
            .conflicts_with_all(["file", "pattern"])
    });
    [&origins[..], &of_soup, &file_flags("file")].concat()
}

/// The flags that go with the `file` argument. All but the first three go with any other origin too.
pub fn file_flags(file: &'static str) -> Vec<Arg> {
    let alive = with_value("alive", tr!("SYMBOL", "SÍMBOLO"), symbol).help(tr!(
        "Read FILE as a picture in two symbols, of which this one is alive",
        "Lê o ARQUIVO como um desenho com dois símbolos, em que este é a célula viva"
    ));
    let coordinates = with_value("coordinates", tr!("ORDER", "ORDEM"), value::one_of(ORDERS)).help(tr!(
        "Read FILE as a list of live cells, counted from 0: row,col or x,y",
        "Lê o ARQUIVO como uma lista de células vivas, contadas de 0: row,col (linha,coluna) ou x,y"
    ));
    let skip = with_value("skip", tr!("LINES", "LINHAS"), value::whole::<usize>).help(tr!(
        "Leave out this many lines at the top of FILE, such as another program's settings",
        "Ignora este número de linhas no início do ARQUIVO, como as configurações de outro programa"
    ));
    let size = with_value("size", tr!("ROWSxCOLS", "LINHASxCOLUNAS"), room).help(tr!(
        "Use a board of this size; `fit` is just as large as the picture or the pattern",
        "Usa um tabuleiro deste tamanho; com `fit`, do tamanho exato do desenho ou do padrão"
    ));

    let alive = alive.requires(file).conflicts_with("coordinates");
    let [coordinates, skip] = [coordinates, skip].map(|flag| flag.requires(file));
    vec![alive, coordinates, skip, size, rule(), edges()]
}

/// With no origin among the flags, it is [`Origin::Empty`].
pub fn settings(matches: &ArgMatches) -> Source {
    let soup = get(matches, "random").map(|density| Origin::Soup {
        density,
        size: get(matches, "soup-size"),
        seed: get(matches, "seed"),
    });
    let file = get(matches, "file").map(Origin::File);
    let origin = file.or(get(matches, "pattern")).or(soup);
    Source {
        origin: origin.unwrap_or(Origin::Empty),
        hints: hints(matches),
        edges: get(matches, "edges"),
    }
}

/// Reads the [`file_flags`] that say how to open a file.
pub fn hints(matches: &ArgMatches) -> Hints {
    let mut hints = Hints::default();
    hints.room = get(matches, "size");
    hints.rule = get(matches, "rule");
    hints.alive = get(matches, "alive");
    hints.order = get(matches, "coordinates");
    hints.skip = get(matches, "skip").unwrap_or(0);
    hints
}

/// For a command that has no board of its own to fall back on.
pub fn required(matches: &ArgMatches) -> Result<Source, String> {
    let source = settings(matches);
    match source.origin {
        Origin::Empty => Err(tr!(
            "give a FILE, --pattern or --random",
            "informe um ARQUIVO, --pattern ou --random"
        )),
        _ => Ok(source),
    }
}

pub fn size_flag(name: &'static str) -> Arg {
    with_value(name, tr!("ROWSxCOLS", "LINHASxCOLUNAS"), value::size)
}

pub fn size() -> Arg {
    size_flag("size").help(tr!(
        "Use a board of this size",
        "Usa um tabuleiro deste tamanho"
    ))
}

pub fn rule() -> Arg {
    with_value("rule", tr!("RULE", "REGRA"), value::rule).help(tr!(
        "Use this rule, such as B36/S23",
        "Usa esta regra, como B36/S23"
    ))
}

pub fn edges() -> Arg {
    with_value("edges", tr!("EDGES", "BORDAS"), value::one_of(EDGES)).help(tr!(
        "Use these edges: dead or wrap",
        "Usa estas bordas: dead (mortas) ou wrap (ligadas)"
    ))
}

fn pattern(text: &str) -> Result<Origin, String> {
    let entry = catalogue::find(text).map_err(|missing| missing.words())?;
    Ok(Origin::Pattern(entry))
}

fn room(text: &str) -> Result<Room, String> {
    if text.eq_ignore_ascii_case("fit") {
        return Ok(Room::Fit);
    }
    let size = value::size(text).map_err(|error| tr!("{error}, or fit", "{error}, ou fit"));
    size.map(Room::Exactly)
}

fn symbol(text: &str) -> Result<char, String> {
    // An emoji may come with a mark after it.
    text.trim_end_matches('\u{FE0F}').parse().map_err(|_| {
        tr!(
            "expected one character, such as X or '*'",
            "esperava um só caractere, como X ou '*'"
        )
    })
}
