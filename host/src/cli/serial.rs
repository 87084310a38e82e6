//! The flags of `life serial`.

use std::path::PathBuf;

use clap::{ArgMatches, Command, value_parser};

use super::flag::{self, get, with_value};
use super::{play, source, usage};
use crate::commands::serial::Settings;
use crate::report::tr;

pub fn command() -> Command {
    let usage = tr!(
        "life serial [OPTIONS] [FILE]",
        "life serial [OPÇÕES] [ARQUIVO]"
    );
    let about = tr!(
        "Take a game to a board on a serial port, play it there, and bring it home",
        "Leva um jogo a uma placa na porta serial, joga lá e o traz de volta"
    );
    let output = flag::output().help(tr!(
        "Where the board's game is saved on leaving [default: the earlier games]",
        "Onde o jogo da placa é salvo ao sair [padrão: os jogos anteriores]"
    ));
    let port = with_value("port", tr!("PORT", "PORTA"), value_parser!(String)).help(tr!(
        "Such as /dev/ttyACM0 or COM3 [default: the only one on USB]",
        "Como /dev/ttyACM0 ou COM3 [padrão: a única no USB]"
    ));
    usage::command("serial", usage, about)
        .args(source::flags())
        .arg(output)
        .arg(port)
}

pub fn settings(matches: &ArgMatches) -> Result<Settings, String> {
    let names_a_game = ["origin", "size", "rule", "edges"];
    let has_source = names_a_game.iter().any(|id| matches.contains_id(id));
    let source = has_source.then(|| source::required(matches)).transpose()?;
    let output = get::<PathBuf>(matches, "output");
    play::refuse_dash(source.as_ref().and_then(|it| it.file()), output.as_deref())?;
    Ok(Settings {
        source,
        output,
        port: get(matches, "port"),
    })
}
