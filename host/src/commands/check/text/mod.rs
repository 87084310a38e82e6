//! The verdict for people: a line for each board, one for the parts, and then the first fault in full.

mod details;
mod headlines;

use itertools::Itertools;

use super::verdict::{Mark, Parts, Trial, Verdict};
use super::witness::Finding;
use crate::report::{Words, shown, tr};

/// What was checked.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Output,
    /// A program that plays with `s` and `n`.
    Assignment,
    /// A program that is given the lines of `--type`.
    OtherProgram,
}

pub fn report(verdict: &Verdict, subject: Subject) -> String {
    let names = verdict
        .trials
        .iter()
        .filter_map(|trial| trial.name.as_ref());
    let width = names.map(|name| shown(name).chars().count()).max();
    let headline = |trial| headline(trial, width.unwrap_or(0));
    let mut paragraphs = vec![verdict.trials.iter().map(headline).join("\n")];
    paragraphs.extend(parts(verdict.parts(), subject));

    let worst = verdict.worst();
    if let (Some(name), Some(finding)) = (&worst.name, &worst.finding) {
        let name = shown(name);
        let what = described(worst, finding);
        paragraphs.push(match finding {
            Finding::Wrong(_) => tr!(
                "The first fault is on {name}: {what}.",
                "A primeira falha é em {name}: {what}."
            ),
            Finding::NotJudged(_) => tr!(
                "The first doubt is on {name}: {what}.",
                "A primeira dúvida é em {name}: {what}."
            ),
        });
    }
    paragraphs.extend(details::paragraphs(verdict, subject));

    let remarks = verdict.trials.iter().flat_map(|trial| &trial.remarks);
    for remark in remarks.unique().map(Words::words) {
        paragraphs.push(tr!("Remark: {remark}.", "Observação: {remark}."));
    }
    paragraphs.iter().map(|text| text.trim_end()).join("\n\n") + "\n"
}

fn headline(trial: &Trial, width: usize) -> String {
    let size = trial.attempt.start.size().to_string();
    match (&trial.name, &trial.finding, trial.agreed) {
        (Some(name), ..) => format!("{:width$} {size:>7}  {}", shown(name), summary(trial)),
        (None, Some(Finding::NotJudged(doubt)), _) => {
            tr!("Not judged: {}.", "Sem veredito: {}.", doubt.words())
        }
        (None, Some(Finding::Wrong(fault)), _) => tr!("Wrong: {}.", "Errado: {}.", fault.words()),
        (None, None, Some((count @ 2.., last))) => tr!(
            "Right: all {count} frames agree, up to generation {last}.",
            "Certo: todos os {count} quadros conferem, até a geração {last}."
        ),
        (None, None, _) => tr!(
            "Right: the only board found is the generation that is due.",
            "Certo: o único tabuleiro encontrado é a geração esperada."
        ),
    }
}

pub fn summary(trial: &Trial) -> String {
    match &trial.finding {
        None => "ok".into(),
        Some(finding @ Finding::Wrong(_)) => described(trial, finding),
        Some(doubt) => tr!(
            "not judged: {}",
            "sem veredito: {}",
            described(trial, doubt)
        ),
    }
}

fn described(trial: &Trial, finding: &Finding) -> String {
    let what = match finding {
        Finding::Wrong(fault) => fault.words(),
        Finding::NotJudged(doubt) => doubt.words(),
    };
    match trial.is_resumed {
        true => tr!(
            "resumed from its save, {what}",
            "ao retomar o jogo salvo, {what}"
        ),
        false => what,
    }
}

fn parts(parts: Parts, subject: Subject) -> Option<String> {
    let [steps, save, resume] = [parts.steps, parts.save, parts.resume].map(|mark| mark.words());
    let drawing = match parts.drawing {
        Mark::Wrong => tr!("not the assignment's", "não é o do enunciado"),
        mark => mark.words(),
    };
    match subject {
        Subject::Output => None,
        Subject::Assignment => Some(tr!(
            "Steps: {steps}. Drawing: {drawing}. Save: {save}. Resumed game: {resume}.",
            "Cálculo dos passos: {steps}. Desenho: {drawing}. Jogo salvo: {save}. Jogo retomado: {resume}."
        )),
        Subject::OtherProgram => Some(tr!(
            "Steps: {steps}. With --type, no save was checked.",
            "Cálculo dos passos: {steps}. Com --type, nenhum jogo salvo foi conferido."
        )),
    }
}
