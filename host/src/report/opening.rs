//! Words what came of opening a file. A choice becomes a flag, or a line to write.

use std::path::Path;

use anyhow::{Result, anyhow};
use life_nostd::{Board, Choice, Order, Remark};

use super::{Words, language, shown, tr};
use crate::files::is_dash;
use crate::files::open::{Opened, Refusal};

/// What a file is called in a message.
pub fn name(path: &Path) -> String {
    if is_dash(path) {
        "stdin".into()
    } else {
        shown(path)
    }
}

/// The board and a line for each note, or else the error. All start with `name`.
pub fn worded(name: &str, opened: Result<Opened, Refusal>) -> Result<(Board, Vec<String>)> {
    let Opened { board, remarks, .. } = opened.map_err(|refusal| refuse(name, refusal))?;
    let notes = remarks.iter().map(|it| format!("{name}: {}", it.words()));
    Ok((board, notes.collect()))
}

pub fn refuse(name: &str, refusal: Refusal) -> anyhow::Error {
    let cause = match refusal {
        Refusal::CannotOpen(error) => {
            let why = error.words();
            tr!("cannot open: {why}", "não foi possível abrir: {why}")
        }
        Refusal::CannotRead(error) => {
            let why = error.words();
            tr!("cannot read: {why}", "não foi possível ler: {why}")
        }
        Refusal::TooLarge => tr!(
            "the file is larger than 16 MiB",
            "o arquivo tem mais de 16 MiB"
        ),
        Refusal::Text(error) => {
            let place = error
                .place()
                .map(|(line, column)| format!(":{line}:{column}"));
            let place = place.unwrap_or_default();
            let cause = language().refusal(&error);
            return anyhow!("{name}{place}: {cause}{}", advice(error.choices()));
        }
    };
    anyhow!("{name}: {cause}")
}

impl Words for Remark {
    fn words(&self) -> String {
        let remark = language().remark(self);
        let advice = advice(self.choice().as_slice());
        tr!("note: {remark}{advice}", "nota: {remark}{advice}")
    }
}

fn advice(choices: &[Choice]) -> String {
    let advise = |&choice: &Choice| {
        let meaning = language().choice(choice);
        let step = step(choice);
        tr!("; if {meaning}, {step}", "; se {meaning}, {step}")
    };
    choices.iter().map(advise).collect()
}

/// The flag that makes this choice, if there is one.
pub fn flag(choice: Choice) -> Option<String> {
    Some(match choice {
        Choice::Alive(symbol) | Choice::AsDrawn(symbol) => format!("--alive {symbol:?}"),
        Choice::Cells(Order::RowFirst) => "--coordinates row,col".into(),
        Choice::Cells(Order::ColumnFirst) => "--coordinates x,y".into(),
        Choice::Fit(_) => "--size fit".into(),
        Choice::Rule(rule) => format!("--rule '{rule}'"),
        Choice::Skip(lines) => format!("--skip {lines}"),
        _ => return None,
    })
}

fn step(choice: Choice) -> String {
    match (flag(choice), choice) {
        (Some(flag), _) => tr!("give {flag}", "use {flag}"),
        (_, Choice::SizeLine(size)) => {
            let (rows, cols) = (size.rows(), size.cols());
            tr!(
                "make '{rows} {cols}' the size line, above the rows",
                "ponha '{rows} {cols}' como a linha do tamanho, acima das células"
            )
        }
        (_, Choice::Count(cells)) => tr!(
            "write '{cells}' on a line below it",
            "escreva '{cells}' em uma linha abaixo dele"
        ),
        _ => tr!("remove it", "apague-a"),
    }
}
