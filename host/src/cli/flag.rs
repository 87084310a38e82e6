//! The kinds of flag.

use std::path::PathBuf;

use clap::builder::{IntoResettable, ValueParser};
use clap::{Arg, ArgAction, ArgMatches, value_parser};

use crate::report::tr;

pub fn named(name: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .help_heading(tr!("Options", "Opções"))
}

/// A flag that is either given or not.
pub fn switch(name: &'static str) -> Arg {
    named(name).action(ArgAction::SetTrue)
}

/// `value` is what the help calls the value.
pub fn with_value(
    name: &'static str,
    value: impl Into<String>,
    parser: impl IntoResettable<ValueParser>,
) -> Arg {
    let flag = named(name).value_name(value.into()).value_parser(parser);
    // The parser can say what is wrong with `-5`. To clap it is an unknown flag.
    flag.allow_negative_numbers(true)
}

pub fn output() -> Arg {
    with_value("output", tr!("FILE", "ARQUIVO"), value_parser!(PathBuf)).short('o')
}

/// The flag's value, if it was given.
pub fn get<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> Option<T> {
    matches.get_one(name).cloned()
}
