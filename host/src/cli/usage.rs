//! Help and usage errors. clap's own words are English only, so none of them is used.

use std::error::Error;

use clap::Command;
use clap::error::{ContextKind, ErrorKind};

use crate::commands::BadUsage;
use crate::report::{shown, tr};

/// `usage` has a line for each way to call it.
pub fn command(name: &'static str, usage: String, about: String) -> Command {
    let heading = heading();
    let indent = " ".repeat(heading.len());
    Command::new(name)
        .about(about)
        .override_usage(usage.replace('\n', &format!("\n{indent}")))
        .help_template(format!(
            "{{about}}\n\n{heading}{{usage}}\n\n{{all-args}}{{after-help}}"
        ))
}

fn heading() -> String {
    tr!("Usage: ", "Uso: ")
}

/// The mistake, and how to call the command that it was made in.
pub fn refusal(mistake: &str, called: &Command) -> BadUsage {
    let heading = heading();
    let usage = called.get_overridden_usage().cloned().unwrap_or_default();
    BadUsage(tr!(
        "error: {mistake}\n\n{heading}{usage}\n\nFor more information, try '--help'.",
        "erro: {mistake}\n\n{heading}{usage}\n\nPara saber mais, use '--help'."
    ))
}

pub fn no_command(name: &str) -> String {
    let name = shown(name);
    tr!(
        "there is no command '{name}'",
        "não existe o comando '{name}'"
    )
}

/// Words what clap has refused.
pub fn mistake(error: &clap::Error) -> String {
    let part = |kind| error.get(kind).map(|text| shown(text.to_string()));
    // A stray word is taken for a command, even where none can stand.
    let argument = part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand));
    let argument = argument.unwrap_or_default();
    let value = part(ContextKind::InvalidValue).unwrap_or_default();
    let earlier = part(ContextKind::PriorArg).unwrap_or_default();
    let cause = error
        .source()
        .map(|cause| cause.to_string())
        .unwrap_or_default();

    let mistake = match error.kind() {
        ErrorKind::ValueValidation => tr!(
            "invalid value '{value}' for '{argument}': {cause}",
            "valor inválido '{value}' para '{argument}': {cause}"
        ),
        ErrorKind::InvalidValue => tr!(
            "'{argument}' needs a value",
            "'{argument}' precisa de um valor"
        ),
        ErrorKind::TooManyValues => {
            tr!("'{argument}' takes no value", "'{argument}' não leva valor")
        }
        ErrorKind::MissingRequiredArgument => {
            tr!(
                "'{argument}' must be given too",
                "falta informar '{argument}'"
            )
        }
        ErrorKind::ArgumentConflict if earlier == argument => tr!(
            "'{argument}' is given more than once",
            "'{argument}' aparece mais de uma vez"
        ),
        ErrorKind::ArgumentConflict => tr!(
            "'{argument}' cannot be used with '{earlier}'",
            "'{argument}' não pode ser usado com '{earlier}'"
        ),
        ErrorKind::InvalidUtf8 => tr!("an argument is not UTF-8", "um argumento não está em UTF-8"),
        _ => tr!(
            "unexpected argument '{argument}'",
            "argumento inesperado '{argument}'"
        ),
    };
    match part(ContextKind::SuggestedArg) {
        Some(near) => tr!(
            "{mistake}; did you mean '{near}'?",
            "{mistake}; você quis dizer '{near}'?"
        ),
        None => mistake,
    }
}
