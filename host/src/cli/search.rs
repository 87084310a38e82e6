//! The flags of `life search`.

use clap::{ArgMatches, Command};
use life_nostd::{Rule, Size};

use super::flag::{get, switch, with_value};
use super::value::{density, whole};
use super::{source, usage};
use crate::commands::search::{DEFAULT_LIMIT, DEFAULT_SOUPS, Settings};
use crate::report::tr;

const MAX_THREADS: u16 = 1024;

pub fn command() -> Command {
    let usage = tr!("life search [OPTIONS]", "life search [OPÇÕES]");
    let about = tr!(
        "Run many soups, and report the longest-lived and what they leave",
        "Roda muitas sopas, e relata as que duram mais e o que elas deixam"
    );
    usage::command("search", usage, about).args([
        with_value("soups", "N", whole::<u64>).help(tr!(
            "How many soups to run [default: {DEFAULT_SOUPS}]",
            "Quantas sopas rodar [padrão: {DEFAULT_SOUPS}]"
        )),
        with_value("seed", "N", whole::<u64>).help(tr!(
            "The first seed; the others follow it [default: 1]",
            "A primeira semente; as outras vêm em seguida [padrão: 1]"
        )),
        with_value("density", "D", density).help(tr!(
            "The share of live cells in a soup, such as 0.3 or 30% [default: 0.5]",
            "A fração de células vivas de uma sopa, como 0,3 ou 30% [padrão: 0,5]"
        )),
        source::size_flag("soup-size").help(tr!(
            "The size of a soup, which is centred on the board [default: 16x16]",
            "O tamanho de uma sopa, que fica no centro do tabuleiro [padrão: 16x16]"
        )),
        source::size(),
        source::rule(),
        source::edges(),
        with_value("limit", "N", whole::<u64>).help(tr!(
            "Give up on a soup that does not repeat within N generations, and list it \
             [default: {DEFAULT_LIMIT}]",
            "Desiste de uma sopa que não se repete em N gerações, e a lista [padrão: {DEFAULT_LIMIT}]"
        )),
        with_value("threads", "T", threads).help(tr!(
            "How many threads to use [default: one for each core]",
            "Quantas threads usar [padrão: uma por núcleo]"
        )),
        switch("json").help(tr!(
            "Write the report as JSON, for scripts",
            "Escreve o relatório em JSON, para scripts"
        )),
    ])
}

pub fn settings(matches: &ArgMatches) -> Result<Settings, String> {
    const LAST: u64 = u64::MAX;
    let soups: u64 = get(matches, "soups").unwrap_or(DEFAULT_SOUPS);
    let first_seed = get(matches, "seed").unwrap_or(1);
    if soups.saturating_sub(1) > LAST - first_seed {
        return Err(tr!(
            "the last seed would be above {LAST}",
            "a última semente passaria de {LAST}"
        ));
    }
    Ok(Settings {
        soups,
        first_seed,
        density: get(matches, "density").unwrap_or(0.5),
        soup_size: get(matches, "soup-size"),
        size: get(matches, "size").unwrap_or(Size::MAX),
        rule: get(matches, "rule").unwrap_or(Rule::CONWAY),
        edges: get(matches, "edges").unwrap_or_default(),
        limit: get(matches, "limit").unwrap_or(DEFAULT_LIMIT),
        threads: get(matches, "threads"),
        json: matches.get_flag("json"),
    })
}

fn threads(text: &str) -> Result<u16, String> {
    match text.parse() {
        Ok(count @ 1..=MAX_THREADS) => Ok(count),
        _ => Err(tr!(
            "expected a whole number from 1 to {MAX_THREADS}",
            "esperava um número inteiro de 1 a {MAX_THREADS}"
        )),
    }
}
