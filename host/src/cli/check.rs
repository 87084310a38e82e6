//! The flags of `life check`.

use std::ffi::OsString;
use std::path::{Component, PathBuf};

use clap::{Arg, ArgMatches, Command, value_parser};

use super::flag::{get, switch, with_value};
use super::{source, usage, value};
use crate::commands::check::{Program, Settings, Task};
use crate::commands::source::Origin;
use crate::files::is_dash;
use crate::report::tr;

pub fn command() -> Command {
    let usage = tr!(
        "life check [OPTIONS] BOARD OUTPUT\nlife check [OPTIONS] -- PROGRAM [ARG...]\nlife check --cases FOLDER",
        "life check [OPÇÕES] TABULEIRO SAÍDA\nlife check [OPÇÕES] -- PROGRAMA [ARG...]\nlife check --cases PASTA"
    );
    let about = tr!(
        "Say where another Life program goes wrong",
        "Diz onde outro programa do Jogo da Vida erra"
    );
    let argument = |id, name: String| {
        let heading = tr!("Arguments", "Argumentos");
        Arg::new(id).value_name(name).help_heading(heading)
    };
    let path = || value_parser!(PathBuf);
    let board = argument("file", tr!("BOARD", "TABULEIRO")).value_parser(path());
    let output = argument("output", tr!("OUTPUT", "SAÍDA")).value_parser(path());
    let program =
        argument("program", tr!("PROGRAM", "PROGRAMA")).value_parser(value_parser!(OsString));

    let to_compare = [
        board.help(tr!(
            "The board that the program was given",
            "O tabuleiro que o programa recebeu"
        )),
        output.help(tr!(
            "What it printed; - is stdin",
            "O que ele mostrou; - é a entrada padrão"
        )),
        with_value("generations", "N", value::whole::<u64>)
            .short('g')
            .help(tr!(
                "OUTPUT is a board file, and should be generation N",
                "SAÍDA é um arquivo de tabuleiro, e deve ser a geração N"
            )),
    ];
    let to_compare = to_compare.into_iter().chain(source::file_flags());
    usage::command("check", usage, about)
        .args(to_compare.map(|flag| flag.conflicts_with_all(["program", "input", "cases"])))
        .arg(program.num_args(1..).last(true).help(tr!(
            "Run this on the test boards; {{}} is the board file's name, which is typed if there is no {{}}",
            "Executa isto nos tabuleiros de teste; {{}} é o nome do arquivo, que é digitado se não houver {{}}"
        )))
        .arg(with_value("input", tr!("NAME", "NOME"), name_in_folder).help(tr!(
            "The program always reads the file of this name",
            "O programa sempre lê o arquivo com este nome"
        )))
        .arg(with_value("cases", tr!("FOLDER", "PASTA"), path()).conflicts_with_all(["program", "input", "json"]).help(tr!(
            "Write the test boards and their answers here",
            "Escreve aqui os tabuleiros de teste e as respostas"
        )))
        .arg(switch("json").help(tr!("Give the verdict as one JSON object", "Dá o resultado como um objeto JSON")))
}

pub fn settings(matches: &ArgMatches) -> Result<Settings, String> {
    let task = if let Some(folder) = get(matches, "cases") {
        Task::WriteCases(folder)
    } else if let Some(words) = matches.get_many("program") {
        let (words, input) = (words.cloned().collect(), get(matches, "input"));
        Task::Run(Program { words, input })
    } else {
        comparison(matches)?
    };
    let json = matches.get_flag("json");
    Ok(Settings { task, json })
}

fn comparison(matches: &ArgMatches) -> Result<Task, String> {
    let files = get::<PathBuf>(matches, "file").zip(get::<PathBuf>(matches, "output"));
    let (board, output) = files.ok_or(tr!(
        "give a BOARD and an OUTPUT, or -- and then a PROGRAM",
        "informe um TABULEIRO e uma SAÍDA, ou -- e depois um PROGRAMA"
    ))?;
    if is_dash(&board) && is_dash(&output) {
        return Err(tr!(
            "only one of BOARD and OUTPUT can be stdin",
            "só um dos dois, TABULEIRO ou SAÍDA, pode ser a entrada padrão"
        ));
    }
    Ok(Task::Compare {
        board: source::with_origin(Origin::File(board), matches),
        output,
        generation: get(matches, "generations"),
    })
}

/// The board is written under this name, so it must not lead out of the scratch folder.
fn name_in_folder(text: &str) -> Result<PathBuf, String> {
    let name = PathBuf::from(text);
    let goes_down = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    match name.file_name().is_some() && name.components().all(goes_down) {
        true => Ok(name),
        false => Err(tr!(
            "expected a name inside the current folder, such as board.txt",
            "esperava um nome dentro da pasta atual, como jogo.txt"
        )),
    }
}
