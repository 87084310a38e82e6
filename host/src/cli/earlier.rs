//! The argument of `life earlier`.

use std::num::NonZeroUsize;

use clap::{Arg, ArgMatches, Command};

use super::flag::get;
use super::{usage, value};
use crate::commands::earlier::Settings;
use crate::report::tr;

const COUNT: NonZeroUsize = NonZeroUsize::new(10).unwrap();

pub fn command() -> Command {
    let usage = tr!("life earlier [COUNT]", "life earlier [QUANTOS]");
    let about = tr!(
        "List what you have drawn, and the files that saves have replaced",
        "Lista o que você desenhou, e os arquivos substituídos ao salvar"
    );
    let count = Arg::new("count")
        .value_name(tr!("COUNT", "QUANTOS"))
        .value_parser(value::whole::<NonZeroUsize>)
        .allow_negative_numbers(true)
        .help_heading(tr!("Arguments", "Argumentos"))
        .help(tr!(
            "How many to list, from the newest [default: {COUNT}]",
            "Quantos listar, a partir do mais novo [padrão: {COUNT}]"
        ));
    usage::command("earlier", usage, about).arg(count)
}

pub fn settings(matches: &ArgMatches) -> Settings {
    let count = get(matches, "count").unwrap_or(COUNT);
    Settings { count }
}
