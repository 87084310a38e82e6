//! The verdict for people: a line for each board, and then the first fault in full.

use life_nostd::{Board, Format};

use super::cases::STEPS;
use super::judge::{Difference, Fault, Mismatch};
use super::program::{Ending, OUTPUT_LIMIT, Run, TIME_LIMIT};
use super::verdict::{Trial, Verdict};
use crate::analysis::mistake::{Mistake, look_alike};
use crate::files::save::encode;
use crate::report::{language, shown, tr};

/// The boards are shown only if both fit in a small terminal.
const SCREEN_WIDTH: usize = 80;
const SCREEN_HEIGHT: usize = 40;

/// How far to look for the generation that a wrong board really is.
const GENERATIONS_TRIED: u64 = 100;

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
        paragraphs.extend(details(fault, &trial.attempt.start));
        paragraphs.extend(verdict.mistake.map(advice));
        paragraphs.extend(trial.run.as_ref().and_then(last_words));
    }
    if verdict.trials.iter().any(|trial| trial.oddly_drawn) {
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
        Fault::Crash(status) => tr!(
            "it crashed, with {status}",
            "o programa quebrou, com {status}"
        ),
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
        Fault::TooFewFrames(count) => tr!(
            "it printed only {count} of the {all} frames",
            "o programa mostrou só {count} dos {all} quadros"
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

fn place(difference: &Difference) -> String {
    let generation = difference.expected.generation();
    let Some(&(row, col)) = difference.cells().first() else {
        let (found, expected) = (difference.found.size(), difference.expected.size());
        return tr!(
            "generation {generation} is {found} (rows x columns), and should be {expected}",
            "a geração {generation} mede {found} (linhas x colunas), e deveria medir {expected}"
        );
    };
    let (row, col) = (row + 1, col + 1);
    tr!(
        "generation {generation} differs at row {row}, column {col}",
        "a geração {generation} difere na linha {row}, coluna {col}"
    )
}

/// Paragraphs.
fn details(fault: &Fault, start: &Board) -> Vec<String> {
    match fault {
        Fault::Frame(difference) | Fault::Save(_, difference) => {
            let parts = [
                side_by_side(difference),
                why(difference),
                really(difference, start),
            ];
            parts.into_iter().flatten().collect()
        }
        Fault::SaveForm(
            _,
            Mismatch {
                line,
                expected,
                found,
            },
        ) => {
            let (expected, found) = (start_of(expected), start_of(found));
            vec![tr!(
                "Line {line} should be: {expected}\nLine {line} is:        {found}",
                "A linha {line} deveria ser: {expected}\nA linha {line} é:           {found}"
            )]
        }
        Fault::Hang | Fault::EndlessOutput | Fault::TooFewFrames(_) | Fault::NoSave => vec![tr!(
            "It should print the board, step and print again at each of {STEPS} lines of s, and then save in the current folder and end at n.",
            "Ele deve mostrar o tabuleiro, avançar e mostrá-lo de novo a cada uma das {STEPS} linhas com s, e então, com n, salvar na pasta atual e terminar."
        )],
        Fault::Crash(_) | Fault::NoBoard => Vec::new(),
    }
}

/// The first cell that differs has a mark beside its row, and one under its column.
fn side_by_side(difference: &Difference) -> Option<String> {
    let lines = |title: String, board: &Board| -> Vec<String> {
        let frame = String::from_utf8_lossy(&encode(board, Format::Frame)).into_owned();
        let mut lines = vec![title];
        lines.extend(frame.lines().map(String::from));
        if let Some(&(row, col)) = difference.cells().first() {
            lines[row + 2] += "<";
            lines.push(" ".repeat(col + 1) + "^");
        }
        lines
    };
    let left = lines(tr!("Expected", "Esperado"), &difference.expected);
    let right = lines(tr!("Found", "Encontrado"), &difference.found);
    let width_of = |lines: &[String]| lines.iter().map(String::len).max().unwrap_or(0);
    let (width, height) = (width_of(&left) + 3, left.len().max(right.len()));
    let line = |index| {
        let [left, right] = [&left, &right].map(|side| side.get(index).map_or("", String::as_str));
        format!("{left:width$}{right}").trim_end().to_owned() + "\n"
    };
    let fits = width + width_of(&right) <= SCREEN_WIDTH && height <= SCREEN_HEIGHT;
    fits.then(|| (0..height).map(line).collect())
}

fn why(difference: &Difference) -> Option<String> {
    let (before, &(row, col)) = (difference.before.as_ref()?, difference.cells().first()?);
    let (generation, explanation) = (before.generation(), language().explain(before, row, col));
    let outcome = match difference.found.get(row, col) {
        true => tr!("The program shows it alive.", "O programa a mostra viva."),
        false => tr!("The program shows it dead.", "O programa a mostra morta."),
    };
    Some(tr!(
        "That cell and its neighbours, in generation {generation}:\n{explanation}{outcome}",
        "Essa célula e as vizinhas, na geração {generation}:\n{explanation}{outcome}"
    ))
}

/// Says so if the board is right for another generation.
fn really(difference: &Difference, start: &Board) -> Option<String> {
    let mut board = start.clone();
    while board.generation() <= GENERATIONS_TRIED && board.population() > 0 {
        if look_alike(&board, &difference.found) {
            let generation = board.generation();
            return Some(tr!(
                "What was found is generation {generation}.",
                "O que foi encontrado é a geração {generation}."
            ));
        }
        board.step();
    }
    None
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
