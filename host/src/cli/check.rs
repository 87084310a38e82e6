//! The flags of `life check`.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, value_parser};

use super::flag::{get, switch, with_value};
use super::{source, usage, value};
use crate::commands::check::{PLACEHOLDER, Program, SHORT_GAME, Settings, Task};
use crate::files::is_dash;
use crate::report::tr;

/// More frames than this may not fit in the limit on output.
const MOST_KEYS: u64 = SHORT_GAME;
const TIME_LIMIT: Duration = Duration::from_secs(10);
const ONLY_FOR_RUNS: [&str; 6] = ["program", "input", "output", "board", "type", "timeout"];
const NOT_FOR_CASES: [&str; 10] = [
    "given",
    "program",
    "input",
    "output",
    "type",
    "timeout",
    "generations",
    "rule",
    "edges",
    "json",
];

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
    let output = argument("printed", tr!("OUTPUT", "SAÍDA")).value_parser(path());
    let program =
        argument("program", tr!("PROGRAM", "PROGRAMA")).value_parser(value_parser!(OsString));

    let files = [
        board.help(tr!(
            "The board that the program was given",
            "O tabuleiro que o programa recebeu"
        )),
        output.help(tr!(
            "What it printed; - is stdin",
            "O que ele mostrou; - é a entrada padrão"
        )),
    ];
    let generations = with_value("generations", "N", value::whole::<u64>)
        .short('g')
        .help(tr!(
            "The output should reach generation N, and may show only that",
            "A saída deve chegar à geração N, e pode mostrar só ela"
        ));
    let of_run = [
        with_value("input", tr!("NAME", "NOME"), name_in_folder).help(tr!(
            "The program always reads the file of this name",
            "O programa sempre lê o arquivo com este nome"
        )),
        with_value("output", tr!("NAME", "NOME"), name_in_folder).help(tr!(
            "The program writes its frames to the file of this name",
            "O programa escreve os quadros no arquivo com este nome"
        )),
        with_value("board", tr!("FILE", "ARQUIVO"), path())
            .action(ArgAction::Append)
            .help(tr!(
                "Use this board in place of the test boards; repeat it for more",
                "Usa este tabuleiro em vez dos de teste; repita para usar outros"
            )),
        with_value("type", tr!("LINE", "LINHA"), value_parser!(String))
            .action(ArgAction::Append)
            .help(tr!(
                "Type this in place of s and n, and expect no save; repeat it for more lines",
                "Digita isto em vez de s e n, e não espera jogo salvo; repita para mais linhas"
            )),
        with_value("timeout", tr!("SECONDS", "SEGUNDOS"), seconds).help(tr!(
            "Stop each run after this long; the default is {}",
            "Encerra cada execução depois deste tempo; o padrão é {}",
            TIME_LIMIT.as_secs()
        )),
    ];
    let program = program.num_args(1..).last(true).help(tr!(
        "Run this on the test boards; '{{}}' is the board file's name, which is typed if there is no '{{}}'",
        "Executa isto nos tabuleiros de teste; '{{}}' é o nome do arquivo, que é digitado se não houver '{{}}'"
    ));
    let cases = with_value("cases", tr!("FOLDER", "PASTA"), path()).help(tr!(
        "Write the test boards and their answers here",
        "Escreve aqui os tabuleiros de teste e as respostas"
    ));
    let json = switch("json").help(tr!(
        "Give the verdict as one JSON object",
        "Dá o resultado como um objeto JSON"
    ));
    usage::command("check", usage, about)
        .args(files.map(|file| file.conflicts_with_all(ONLY_FOR_RUNS)))
        .group(ArgGroup::new("given").args(["file", "board"]))
        .arg(program)
        .arg(generations)
        .args(source::file_flags("given"))
        .mut_arg("size", |size| size.requires("given"))
        .args(of_run)
        .arg(cases.conflicts_with_all(NOT_FOR_CASES))
        .arg(json)
}

pub fn settings(matches: &ArgMatches) -> Result<Settings, String> {
    let generation = get(matches, "generations");
    let task = if let Some(folder) = get(matches, "cases") {
        Task::WriteCases(folder)
    } else if matches.contains_id("program") {
        let program = Program {
            words: all(matches, "program"),
            input: get(matches, "input"),
            output: get(matches, "output"),
            typed: all(matches, "type"),
            time_limit: get(matches, "timeout").unwrap_or(TIME_LIMIT),
        };
        if program.takes_keys() && generation > Some(MOST_KEYS) {
            return Err(tr!(
                "with no --type, -g is at most {MOST_KEYS}",
                "sem --type, -g é no máximo {MOST_KEYS}"
            ));
        }
        Task::Run(program, all(matches, "board"))
    } else {
        comparison(matches)?
    };
    Ok(Settings {
        task,
        hints: source::hints(matches),
        edges: get(matches, "edges"),
        generation,
        json: matches.get_flag("json"),
    })
}

fn all<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> Vec<T> {
    matches
        .get_many(name)
        .into_iter()
        .flatten()
        .cloned()
        .collect()
}

fn comparison(matches: &ArgMatches) -> Result<Task, String> {
    let files = get::<PathBuf>(matches, "file").zip(get::<PathBuf>(matches, "printed"));
    // Only a program is given the board's name.
    let files = files.filter(|(_, output)| output != Path::new(PLACEHOLDER));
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
    Ok(Task::Compare { board, output })
}

/// A file of this name is written or read, so it must not lead out of the scratch folder.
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

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.replace(',', ".").parse().ok();
    let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or(tr!(
        "expected a number of seconds above 0, such as 30",
        "esperava um número de segundos maior que 0, como 30"
    ))
}
