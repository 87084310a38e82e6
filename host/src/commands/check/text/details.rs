//! The first fault with its witness, or the first doubt with its reason.

use itertools::Itertools;

use super::Subject;
use crate::analysis::mistake::Mistake;
use crate::commands::check::difference;
use crate::commands::check::program::{Ending, Run};
use crate::commands::check::screen::Excerpt;
use crate::commands::check::verdict::{Trial, Verdict};
use crate::commands::check::witness::{Doubt, Fault, Finding};
use crate::report::{shown, tr};

/// No more of a frame is quoted.
const MOST_LINES: usize = 30;

pub fn paragraphs(verdict: &Verdict, subject: Subject) -> Vec<String> {
    let worst = verdict.worst();
    let Some(finding) = &worst.finding else {
        return Vec::new();
    };
    let mut paragraphs = match finding {
        Finding::Wrong(fault) => witness(fault),
        Finding::NotJudged(doubt) => reason(doubt, worst, subject),
    };
    paragraphs.extend(verdict.mistake.map(advice));
    if let Some(run) = &worst.run
        && (run.script.has_guesses || is_about_dialogue(finding))
    {
        paragraphs.push(what_was_typed(run, subject));
    }
    let has_no_frame = verdict.trials.iter().all(|trial| trial.agreed.is_none());
    let is_at_start = matches!(
        finding,
        Finding::NotJudged(Doubt::NoBoard(_)) | Finding::Wrong(Fault::Crash(_))
    );
    if has_no_frame && is_at_start && subject != Subject::Output {
        paragraphs.push(how_to_start());
    }
    paragraphs.extend(worst.run.as_ref().and_then(|run| last_words(run, finding)));
    paragraphs
}

fn witness(fault: &Fault) -> Vec<String> {
    match fault {
        Fault::Frame(difference) | Fault::Save(_, difference) => difference::paragraphs(difference),
        Fault::Shape(frame) => vec![quoted(frame.printed()), about_margins()],
        Fault::SaveForm(_, mismatch) => {
            let line = mismatch.line();
            let expected = start_of(mismatch.expected());
            let found = start_of(mismatch.found());
            let mut paragraphs = vec![tr!(
                "Line {line} should be: {expected}\nLine {line} is:        {found}",
                "A linha {line} deveria ser: {expected}\nA linha {line} é:           {found}"
            )];
            let [has, due] = mismatch.lengths();
            paragraphs.extend((has != due).then(|| {
                tr!(
                    "Lines in the file: {has}. There should be {due}.",
                    "Linhas no arquivo: {has}. O certo seria {due}."
                )
            }));
            paragraphs
        }
        Fault::Endless(_) => vec![if_other_keys()],
        Fault::NoSave(_) | Fault::Crash(_) | Fault::Hang(_) => Vec::new(),
    }
}

fn reason(doubt: &Doubt, trial: &Trial, subject: Subject) -> Vec<String> {
    let mut paragraphs = match doubt {
        Doubt::NoBoard(excerpt) => vec![
            tr!(
                "Looked for generation 0, 1 or the last, drawn whole, with one character for each live cell and another for each dead one.",
                "Foi procurada a geração 0, a 1 ou a última, desenhada inteira, com um caractere para cada célula viva e outro para cada morta."
            ),
            quoted(excerpt),
        ],
        Doubt::NoStep(excerpt) | Doubt::Unread(excerpt) => vec![
            match trial.is_bare {
                true => tr!(
                    "With spaces for dead cells and no border, only a right frame can be found.",
                    "Com espaços nas células mortas e sem borda, só um quadro certo pode ser encontrado."
                ),
                false => tr!(
                    "Looked for the next generations, drawn as the first one is.",
                    "Foram procuradas as gerações seguintes, desenhadas como a primeira."
                ),
            },
            quoted(excerpt),
        ],
        Doubt::Margin(excerpt) => vec![quoted(excerpt), about_margins()],
        &Doubt::FrameCount(last, due)
            if subject == Subject::Assignment && may_take_enter(trial, last, due) =>
        {
            vec![tr!(
                "Does it take the Enter after an s for a key? In C, scanf(\" %c\") skips that.",
                "Ele toma o Enter depois do s por uma tecla? Em C, scanf(\" %c\") evita isso."
            )]
        }
        Doubt::FrameCount(..) | Doubt::IgnoredKeys if subject == Subject::Assignment => {
            vec![if_other_keys()]
        }
        Doubt::OutOfTime(_) => vec![tr!(
            "If it is only slow, give a longer --timeout. If it computes for ever, a less busy machine will show that. If it waits in getch, it was given no terminal. What it had not flushed, as with fflush(stdout), is lost.",
            "Se ele é apenas lento, informe um --timeout maior. Se calcula sem parar, uma máquina menos ocupada vai mostrar isso. Se espera em getch, ele não recebeu um terminal. O que ficou no buffer, sem fflush(stdout), foi perdido."
        )],
        _ => Vec::new(),
    };
    match (subject, doubt) {
        (Subject::Output, Doubt::NoBoard(_) | Doubt::NoStep(_)) => paragraphs.push(tr!(
            "For a saved or a last board, give its generation with -g. To run a program, put -- before it.",
            "Para um jogo salvo ou um último tabuleiro, informe a geração com -g. Para executar um programa, ponha -- antes dele."
        )),
        (Subject::OtherProgram, Doubt::OutOfTime(_) | Doubt::TooMuchOutput) => paragraphs.push(tr!(
            "A program that never ends is judged by its frames, if -g names a generation that it passes within the limits.",
            "Um programa que nunca termina é julgado pelos quadros, se -g indicar uma geração que ele ultrapassa dentro dos limites."
        )),
        _ => {}
    }
    paragraphs
}

/// Enter would then end the game after one step, or make each `s` two steps.
fn may_take_enter(trial: &Trial, last: u64, due: u64) -> bool {
    let [shown, keys] = [last, due].map(|end| end - trial.attempt.start.generation());
    let has_guesses = trial.run.iter().any(|run| run.script.has_guesses);
    !has_guesses && (shown == 1 || shown >= 2 * keys)
}

fn about_margins() -> String {
    tr!(
        "Each frame must have the board's size. A margin is the same on both sides, or it looks like more cells.",
        "Cada quadro deve ter o tamanho do tabuleiro. Uma margem é igual dos dois lados, ou parece ser mais células."
    )
}

fn quoted(excerpt: &Excerpt) -> String {
    let first = excerpt.line;
    let lines = indented(excerpt.lines.iter().take(MOST_LINES).map(String::as_str));
    match lines.is_empty() {
        true if first == 1 => tr!("The output is empty.", "A saída está vazia."),
        true => tr!("Nothing else was printed.", "Nada mais foi mostrado."),
        false => tr!(
            "The output, from line {first}:\n{lines}",
            "A saída, a partir da linha {first}:\n{lines}"
        ),
    }
}

/// Whether it helps to know what was typed.
fn is_about_dialogue(finding: &Finding) -> bool {
    use Doubt::{Jump, Margin, Save, Unread};
    match finding {
        Finding::Wrong(fault) => {
            matches!(fault, Fault::NoSave(_) | Fault::Hang(_) | Fault::Crash(_))
        }
        Finding::NotJudged(doubt) => !matches!(doubt, Jump(_) | Margin(_) | Save | Unread(_)),
    }
}

fn what_was_typed(run: &Run, subject: Subject) -> String {
    let read = run.script.lines[..run.lines_read].iter().dedup_with_count();
    let mut read = read.map(|(count, line)| {
        let line = if line.is_empty() {
            "Enter".into()
        } else {
            start_of(line)
        };
        if count == 1 {
            line
        } else {
            format!("{line} ({count}x)")
        }
    });
    let read = match read.join(", ") {
        none if none.is_empty() => tr!(
            "It read nothing that was typed.",
            "Ele não leu nada do que foi digitado."
        ),
        lines => tr!(
            "It read these lines: {lines}.",
            "Ele leu estas linhas: {lines}."
        ),
    };
    match subject {
        Subject::Assignment => tr!(
            "It should print the board at the start and once for each s, and at n save in the current folder and end.\n{read}",
            "Ele deve mostrar o tabuleiro no início e uma vez a cada s e, com n, salvar na pasta atual e terminar.\n{read}"
        ),
        _ => read,
    }
}

fn if_other_keys() -> String {
    tr!(
        "If your assignment has other keys, give them with --type, and the last generation with -g. For no keys, give --type ''.",
        "Se o seu enunciado usa outras teclas, informe-as com --type, e a última geração com -g. Se não usa nenhuma, informe --type ''."
    )
}

fn how_to_start() -> String {
    tr!(
        "Was the program started in its own way? The board's name is the argument '{{}}'; with no '{{}}', it is typed; and --input gives it a fixed one. --type gives other lines to type, and --output must name a file that it writes.",
        "O programa foi iniciado do jeito dele? O nome do tabuleiro é o argumento '{{}}'; sem '{{}}', ele é digitado; e --input dá um nome fixo. --type dá outras linhas a digitar, e --output deve indicar um arquivo que ele escreve."
    )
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

/// A program that gives up, or asks something, usually says so at the end.
fn last_words(run: &Run, finding: &Finding) -> Option<String> {
    let has_failed = matches!(run.ending, Ending::Exited(code) if code != 0);
    let is_told_by_output = match finding {
        Finding::NotJudged(Doubt::NoBoard(_) | Doubt::NoStep(_)) => false,
        Finding::NotJudged(Doubt::Question | Doubt::EndedEarly | Doubt::TooMuchOutput)
        | Finding::Wrong(Fault::NoSave(_)) => true,
        _ => has_failed,
    };
    let said = match run.stderr.is_empty() && is_told_by_output {
        true => &run.output,
        false => &run.stderr,
    };
    let said = String::from_utf8_lossy(said);
    let last = indented(said.lines().filter(|line| !line.trim().is_empty()).tail(3));
    (!last.is_empty()).then(|| {
        tr!(
            "The last that it said:\n{last}",
            "A última coisa que ele disse:\n{last}"
        )
    })
}

fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines
        .map(|line| format!("  {}\n", start_of(line)))
        .collect()
}

/// Enough of the program's line to know it by.
fn start_of(line: &str) -> String {
    shown(String::from_iter(line.chars().take(200)))
}
