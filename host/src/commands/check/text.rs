//! The verdict for people: a line for each board, and then the first fault in full.

use std::process::ExitStatus;

use life_nostd::Board;

use super::cases::STEPS;
use super::difference::{self, place};
use super::judge::Fault;
use super::program::{Ending, OUTPUT_LIMIT, Run, TIME_LIMIT};
use super::verdict::{Trial, Verdict};
use crate::analysis::mistake::Mistake;
use crate::report::{shown, tr};

pub fn report(verdict: &Verdict) -> String {
    let mut paragraphs = vec![String::from_iter(verdict.trials.iter().map(headline))];
    if let Some((trial, fault)) = verdict.first_fault() {
        if let Some(case) = trial.case {
            let fault = summary(fault);
            paragraphs.push(tr!(
                "The first fault is on {case}: {fault}.",
                "A primeira falha é em {case}: {fault}."
            ));
        }
        paragraphs.extend(details(fault));
        let is_at_start = match fault {
            Fault::Frame(difference) => difference.before.is_none() && verdict.mistake.is_none(),
            fault => matches!(fault, Fault::NoBoard),
        };
        paragraphs.extend(is_at_start.then(|| first_frame_hint(trial)));
        paragraphs.extend(verdict.mistake.map(advice));
        paragraphs.extend(trial.run.as_ref().and_then(last_words));
    }
    let is_right_but_odd = |trial: &Trial| trial.fault.is_none() && trial.oddly_drawn;
    if verdict.trials.iter().any(is_right_but_odd) {
        paragraphs.push(tr!(
            "Remark: the assignment draws a frame with * for a live cell, a space for a dead one, and a border.",
            "Observação: o enunciado desenha o quadro com * para célula viva, espaço para morta, e uma borda."
        ));
    }
    let paragraphs = paragraphs.iter().map(|paragraph| paragraph.trim_end());
    Vec::from_iter(paragraphs).join("\n\n") + "\n"
}

fn headline(trial: &Trial) -> String {
    let (size, frames) = (
        trial.attempt.start.size().to_string(),
        &trial.attempt.frames,
    );
    match (trial.case, &trial.fault) {
        (Some(case), None) => format!("{case:9} {size:>7}  ok\n"),
        (Some(case), Some(fault)) => format!("{case:9} {size:>7}  {}\n", summary(fault)),
        (None, Some(fault)) => {
            let fault = summary(fault);
            tr!("Wrong: {fault}.", "Errado: {fault}.")
        }
        (None, None) => agreement(frames),
    }
}

fn agreement(frames: &[Board]) -> String {
    let (count, last) = (frames.len(), frames.last().map_or(0, Board::generation));
    match count {
        1 => tr!(
            "Right: the only board found is generation {last}.",
            "Certo: o único tabuleiro encontrado é a geração {last}."
        ),
        _ => tr!(
            "Right: all {count} frames agree, up to generation {last}.",
            "Certo: todos os {count} quadros conferem, até a geração {last}."
        ),
    }
}

fn summary(fault: &Fault) -> String {
    let (seconds, mebibytes, all) = (TIME_LIMIT.as_secs(), OUTPUT_LIMIT >> 20, STEPS + 1);
    match fault {
        &Fault::Crash(status) => {
            let cause = cause(status);
            tr!(
                "it crashed, with {cause}",
                "o programa quebrou, com {cause}"
            )
        }
        Fault::Hang => tr!(
            "it did not end within {seconds} seconds",
            "o programa não terminou em {seconds} segundos"
        ),
        Fault::EndlessOutput => tr!(
            "its output did not end within {mebibytes} MiB",
            "a saída do programa não terminou em {mebibytes} MiB"
        ),
        Fault::NoBoard => tr!(
            "there is no board in the output",
            "não há tabuleiro na saída"
        ),
        Fault::FrameCount(count) => tr!(
            "the number of frames is {count}, and should be {all}",
            "o número de quadros é {count}, e deveria ser {all}"
        ),
        Fault::IgnoredKeys => tr!(
            "it did not wait for s and n",
            "o programa não esperou por s e n"
        ),
        Fault::Frame(difference) => place(difference),
        Fault::NoSave => tr!("it saved no file", "o programa não salvou arquivo algum"),
        Fault::SaveForm(name, _) => {
            let name = shown(name);
            tr!(
                "the save, {name}, is not in the form of a board file",
                "o jogo salvo, {name}, não está no formato do tabuleiro"
            )
        }
        Fault::Save(name, difference) => {
            let (name, place) = (shown(name), place(difference));
            tr!(
                "in the save, {name}, {place}",
                "no jogo salvo, {name}, {place}"
            )
        }
    }
}

/// Paragraphs.
fn details(fault: &Fault) -> Vec<String> {
    let what_is_due = tr!(
        "It is given {STEPS} lines of s, then a line of n, and nothing else. It should print the board at the start and once for each s, and at n save in the current folder and end.",
        "Ele recebe {STEPS} linhas com s, depois uma com n, e mais nada. Deve mostrar o tabuleiro no início e uma vez a cada s e, com n, salvar na pasta atual e terminar."
    );
    match fault {
        Fault::Frame(difference) | Fault::Save(_, difference) => difference::paragraphs(difference),
        Fault::SaveForm(_, mismatch) => {
            let (expected, found) = (start_of(&mismatch.expected), start_of(&mismatch.found));
            let line = mismatch.line;
            vec![tr!(
                "Line {line} should be: {expected}\nLine {line} is:        {found}",
                "A linha {line} deveria ser: {expected}\nA linha {line} é:           {found}"
            )]
        }
        &Fault::FrameCount(count) if count > STEPS as usize => vec![
            what_is_due,
            tr!(
                "Does it take the Enter after an s for a key? In C, scanf(\" %c\") skips that.",
                "Ele toma o Enter depois do s por uma tecla? Em C, scanf(\" %c\") evita isso."
            ),
        ],
        Fault::Crash(_) | Fault::NoBoard => Vec::new(),
        _ => vec![what_is_due],
    }
}

/// What may have kept even the first frame from being read.
fn first_frame_hint(trial: &Trial) -> String {
    let drawing = tr!(
        "Only a usual drawing can be read, such as * and spaces inside a border.",
        "Só é possível ler um desenho comum, como * e espaços dentro de uma borda."
    );
    match trial.run {
        Some(_) => tr!(
            "{drawing} Was the board opened? Its name is the argument {{}}; with no {{}}, it is typed; and --input gives it a fixed one.",
            "{drawing} O tabuleiro foi aberto? O nome dele é o argumento {{}}; sem {{}}, ele é digitado; e --input dá um nome fixo."
        ),
        None => tr!(
            "{drawing} For a saved board, give its generation with -g. To run a program, put -- before it.",
            "{drawing} Para um jogo salvo, informe a geração com -g. Para executar um programa, ponha -- antes dele."
        ),
    }
}

fn cause(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(name) = std::os::unix::process::ExitStatusExt::signal(&status)
        .and_then(signal_hook::low_level::signal_name)
    {
        return name.into();
    }
    format!("status {}", status.code().unwrap_or(-1))
}

fn advice(mistake: Mistake) -> String {
    let advice = match mistake {
        Mistake::InPlace => tr!(
            "it updates the board in place, so later cells see their neighbours' new states. Write the next generation into a second board.",
            "ele altera o próprio tabuleiro, e as células seguintes já veem o novo estado das vizinhas. Escreva a próxima geração em um segundo tabuleiro."
        ),
        Mistake::Wraps => tr!(
            "it wraps round the edges. Cells outside the board are dead.",
            "ele liga as bordas opostas. As células fora do tabuleiro estão mortas."
        ),
        Mistake::CountsItself => tr!(
            "it counts a cell among its own neighbours. Leave out the middle of the 3x3 square.",
            "ele conta a própria célula entre as vizinhas. Deixe de fora o centro do quadrado 3x3."
        ),
        Mistake::SkipsBorder => tr!(
            "it skips the first and last rows and columns. Those cells follow the rules too.",
            "ele pula a primeira e a última linha e coluna. Essas células também seguem as regras."
        ),
        Mistake::Transposed => tr!(
            "it swaps rows and columns. The file gives the number of rows first, and each line is a row.",
            "ele troca linhas e colunas. O arquivo dá primeiro o número de linhas, e cada linha dele é uma linha do tabuleiro."
        ),
        Mistake::OtherRule(rule) => tr!(
            "it follows another rule, {rule}: a cell is born with the counts of neighbours after B, and survives with those after S.",
            "ele segue outra regra, {rule}: a célula nasce com os números de vizinhas depois do B, e sobrevive com os depois do S."
        ),
    };
    tr!(
        "One mistake would give exactly this output: {advice}",
        "Um erro daria exatamente esta saída: {advice}"
    )
}

/// A program that gives up, or has printed no board, usually says why at the end.
fn last_words(run: &Run) -> Option<String> {
    let failed = matches!(run.ending, Ending::Exited(status) if !status.success());
    let said = if run.stderr.is_empty() && failed {
        &run.stdout
    } else {
        &run.stderr
    };
    let said = String::from_utf8_lossy(said);
    let lines = Vec::from_iter(said.lines().filter(|line| !line.trim().is_empty()));
    let last = lines.rchunks(3).next()?;
    let last = String::from_iter(last.iter().map(|line| format!("  {}\n", start_of(line))));
    Some(tr!(
        "The last that it said:\n{last}",
        "A última coisa que ele disse:\n{last}"
    ))
}

/// Enough of the program's line to know it by.
fn start_of(line: &str) -> String {
    shown(String::from_iter(line.chars().take(200)))
}
