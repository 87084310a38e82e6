//! The command line. It turns arguments into a [`Command`], and does no work.
//!
//! Each command has a file, with its flags and the settings that they make.

mod check;
mod earlier;
mod flag;
mod info;
mod play;
mod run;
mod search;
mod serial;
mod source;
mod usage;
mod value;

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::error::ErrorKind::{DisplayHelp, DisplayVersion};
use clap::{Arg, ArgAction, ArgMatches};
use life_nostd::Language;

use crate::commands;
use crate::report::{LANGUAGES, tr};

pub enum Command {
    /// Print this text.
    Help(String),
    Play(commands::play::Settings),
    Run(commands::run::Settings),
    Info(commands::info::Settings),
    Search(commands::search::Settings),
    Check(commands::check::Settings),
    Watch(commands::watch::Settings),
    Serial(commands::serial::Settings),
    Earlier(commands::earlier::Settings),
    Patterns,
}

/// This comes before [`parse`], whose help and errors need it. Piped output is
/// English unless `--lang` says otherwise, for the sake of scripts.
pub fn language(arguments: &[OsString]) -> Language {
    let mut words = arguments
        .iter()
        .map(|word| word.to_str().unwrap_or_default());
    let flag = words.find(|&word| word == "--" || word == "--lang" || word.starts_with("--lang="));
    let asked = match flag {
        Some("--lang") => words.next(),
        flag => flag.and_then(|flag| flag.strip_prefix("--lang=")),
    };
    let found = match asked {
        Some(code) => with_code(code),
        None if io::stdout().is_terminal() => system_language(),
        None => None,
    };
    found.unwrap_or(Language::English)
}

/// The first in the user's list that we have. The locale `C` asks for no translation.
fn system_language() -> Option<Language> {
    sys_locale::get_locales()
        .take_while(|locale| !["C", "POSIX"].contains(&locale.as_str()))
        .find_map(|locale| with_code(locale.split('-').next()?))
}

fn with_code(code: &str) -> Option<Language> {
    let found = LANGUAGES.iter().find(|language| language.0 == code);
    found.map(|language| language.1)
}

/// The error is a [`commands::BadUsage`].
pub fn parse(mut arguments: Vec<OsString>) -> Result<Command> {
    let mut life = life();
    life.build();
    put_command_first(&mut arguments, &life);
    let named = arguments.get(1).and_then(|name| life.find_subcommand(name));
    let called = named.unwrap_or(&life).clone();

    let command = match life.try_get_matches_from_mut(arguments) {
        Ok(matches) => command(&matches, &mut life),
        Err(shown) if matches!(shown.kind(), DisplayHelp | DisplayVersion) => {
            Ok(Command::Help(shown.to_string()))
        }
        Err(error) => Err(usage::mistake(&error)),
    };
    command.map_err(|mistake| usage::refusal(&mistake, &called).into())
}

/// The error is a mistake that no single argument shows.
fn command(matches: &ArgMatches, life: &mut clap::Command) -> Result<Command, String> {
    Ok(match matches.subcommand() {
        None => Command::Play(play::settings(matches)?),
        Some(("run", matches)) => Command::Run(run::settings(matches)?),
        Some(("info", matches)) => Command::Info(info::settings(matches)?),
        Some(("search", matches)) => Command::Search(search::settings(matches)?),
        Some(("check", matches)) => Command::Check(check::settings(matches)?),
        Some(("watch", matches)) => Command::Watch(play::watch_settings(matches)?),
        Some(("serial", matches)) => Command::Serial(serial::settings(matches)?),
        Some(("earlier", matches)) => Command::Earlier(earlier::settings(matches)),
        Some(("patterns", _)) => Command::Patterns,
        Some((_help, matches)) => {
            let topic = match matches.get_one::<String>("command") {
                Some(name) => life
                    .find_subcommand_mut(name)
                    .ok_or(usage::no_command(name))?,
                None => life,
            };
            Command::Help(topic.render_help().to_string())
        }
    })
}

fn life() -> clap::Command {
    let lang = flag::with_value("lang", "LANG", value::one_of(LANGUAGES)).help(tr!(
        "The language, en or pt [default: the locale's on a terminal, else en]",
        "O idioma, en ou pt [padrão: o do sistema, em um terminal; senão, en]"
    ));
    let help = flag::named("help").short('h').action(ArgAction::Help);
    let version = flag::named("version").short('V').action(ArgAction::Version);
    let patterns = tr!("List the built-in patterns", "Lista os padrões embutidos");
    let help_on = tr!(
        "Print the help of a command",
        "Mostra a ajuda de um comando"
    );
    let topic = Arg::new("command").hide(true);

    play::command()
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .args_conflicts_with_subcommands(true)
        .arg(lang.global(true))
        .arg(help.help(tr!("Print help", "Mostra a ajuda")).global(true))
        .arg(version.help(tr!("Print version", "Mostra a versão")))
        .subcommand_help_heading(tr!("Commands", "Comandos"))
        .subcommand(run::command())
        .subcommand(info::command())
        .subcommand(search::command())
        .subcommand(play::watch_command())
        .subcommand(serial::command())
        .subcommand(earlier::command())
        .subcommand(check::command())
        .subcommand(usage::command("patterns", "life patterns".into(), patterns))
        .subcommand(
            usage::command(
                "help",
                tr!("life help [COMMAND]", "life help [COMANDO]"),
                help_on,
            )
            .arg(topic),
        )
        .after_help(examples())
}

fn examples() -> String {
    tr!(
        "Examples:
  life                                  play the Gosper glider gun, with s and n
  life board.txt                        play a board file or a pattern file
  life watch --pattern acorn            play and edit on the full screen
  life run board.txt -g 100 -o out.rle  advance 100 generations and save as RLE
  life run gun.rle -g 0 --format frame  show a file as it is
  life info --random 0.3 --seed 7       find out what becomes of a soup
  life search --soups 20000             look for long-lived soups and rare objects
  life serial board.txt -o game.txt     play it on an Uno, a Pico or a micro:bit
  life check -- ./program {{}}            find the fault in a student's program",
        "Exemplos:
  life                                  joga o canhão de Gosper, com s e n
  life jogo.txt                         joga um tabuleiro ou um padrão
  life watch --pattern acorn            joga e edita em tela cheia
  life run jogo.txt -g 100 -o fim.rle   avança 100 gerações e salva como RLE
  life run gun.rle -g 0 --format frame  mostra um arquivo como está
  life info --random 0.3 --seed 7       descobre o destino de uma sopa
  life search --soups 20000             procura sopas duradouras e objetos raros
  life serial jogo.txt -o fim.txt       joga em um Uno, um Pico ou uma micro:bit
  life check -- ./programa {{}}           acha o erro no programa de um aluno"
    )
}

/// After any flag, clap takes a command's name for a file's. `life --lang pt watch`
/// means the command, so this moves it to the front.
fn put_command_first(arguments: &mut [OsString], life: &clap::Command) {
    let place = match arguments.get(1).and_then(|first| first.to_str()) {
        Some("--lang") => 3,
        Some(first) if first.starts_with("--lang=") => 2,
        _ => return,
    };
    if arguments
        .get(place)
        .is_some_and(|name| life.find_subcommand(name).is_some())
    {
        arguments[1..=place].rotate_right(1);
    }
}
