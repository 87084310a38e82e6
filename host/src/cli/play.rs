//! The flags of the two games: `life` by itself, and `life watch`.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command};
use life_nostd::Pattern;

use super::flag::{self, get, switch};
use super::{source, usage};
use crate::analysis::catalogue::Entry;
use crate::commands::source::Origin;
use crate::commands::{play, watch};
use crate::files::is_dash;
use crate::report::tr;

pub fn command() -> Command {
    let usage = tr!(
        "life [OPTIONS] [FILE]\nlife <COMMAND>",
        "life [OPÇÕES] [ARQUIVO]\nlife <COMANDO>"
    );
    let about = tr!(
        "Conway's Game of Life, on a board of up to 100x100 cells",
        "O Jogo da Vida de Conway, em um tabuleiro de até 100x100 células"
    );
    usage::command("life", usage, about)
        .args(source::flags())
        .arg(output())
}

pub fn watch_command() -> Command {
    let usage = tr!(
        "life watch [OPTIONS] [FILE]",
        "life watch [OPÇÕES] [ARQUIVO]"
    );
    let about = tr!(
        "Play and edit on the full screen; --size alone gives an empty board",
        "Joga e edita em tela cheia; --size sozinho dá um tabuleiro vazio"
    );
    usage::command("watch", usage, about)
        .args(source::flags())
        .arg(output())
        .arg(switch("ascii").help(tr!(
            "Draw in ASCII only [default where the locale is set and is not UTF-8]",
            "Desenha só com ASCII [padrão quando o sistema não usa UTF-8]"
        )))
}

fn output() -> Arg {
    flag::output().help(tr!(
        "Where n saves [default: NAME.saved.txt, in this directory]",
        "Onde n salva [padrão: NOME.saved.txt, nesta pasta]"
    ))
}

pub fn settings(matches: &ArgMatches) -> Result<play::Settings, String> {
    let mut source = source::settings(matches);
    let output = get::<PathBuf>(matches, "output");
    refuse_dash(source.file(), output.as_deref())?;
    if matches!(source.origin, Origin::Empty) {
        source.origin = Origin::Pattern(Entry::built_in(Pattern::glider_gun()));
    }
    Ok(play::Settings { source, output })
}

pub fn refuse_dash(source: Option<&Path>, output: Option<&Path>) -> Result<(), String> {
    if source.is_some_and(is_dash) || output.is_some_and(is_dash) {
        return Err(tr!(
            "a game needs stdin and stdout for itself; '-' works with run and info",
            "um jogo precisa da entrada e da saída padrão para si; '-' funciona com run e info"
        ));
    }
    Ok(())
}

pub fn watch_settings(matches: &ArgMatches) -> Result<watch::Settings, String> {
    let play::Settings { mut source, output } = settings(matches)?;
    if matches.contains_id("size") && !matches.contains_id("origin") {
        source.origin = Origin::Empty;
    }
    let ascii = matches.get_flag("ascii");
    Ok(watch::Settings {
        source,
        output,
        ascii,
    })
}
