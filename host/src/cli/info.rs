//! The flags of `life info`.

use clap::{ArgMatches, Command};

use super::flag::{get, switch, with_value};
use super::{source, usage, value};
use crate::commands::info::Settings;
use crate::report::tr;

const DEFAULT_LIMIT: u64 = 10_000_000;

pub fn command() -> Command {
    let usage = tr!("life info [OPTIONS] [FILE]", "life info [OPÇÕES] [ARQUIVO]");
    let about = tr!(
        "Say what a board is, and what becomes of it",
        "Diz o que é um tabuleiro, e qual é o destino dele"
    );
    usage::command("info", usage, about)
        .args(source::flags())
        .args([
            with_value("limit", "N", value::whole::<u64>).help(tr!(
                "Give up on a board that does not repeat within N generations \
                 [default: {DEFAULT_LIMIT}]",
                "Desiste de um tabuleiro que não se repete em N gerações [padrão: {DEFAULT_LIMIT}]"
            )),
            switch("json").help(tr!(
                "Write the facts as JSON, for scripts",
                "Escreve os dados em JSON, para scripts"
            )),
        ])
}

pub fn settings(matches: &ArgMatches) -> Result<Settings, String> {
    Ok(Settings {
        source: source::required(matches)?,
        limit: get(matches, "limit").unwrap_or(DEFAULT_LIMIT),
        json: matches.get_flag("json"),
    })
}
