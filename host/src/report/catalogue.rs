//! Words the catalogue of patterns.

use super::{Words, language, tr};
use crate::analysis::catalogue::{self, Cells, Entry, NotFound, TooLarge};

/// What the pattern does. In Portuguese, its other name follows.
pub fn about(entry: &Entry) -> String {
    let about = match &entry.cells {
        Cells::BuiltIn(pattern) => language().about(pattern).to_string(),
        Cells::Object { apgcode, .. } => kind(apgcode),
    };
    match entry.portuguese_name() {
        Some(name) => tr!("{about}", "{about} ({name})"),
        None => about,
    }
}

/// The name in the user's language, if it has one there.
pub fn local_name(name: &str) -> String {
    let entry = catalogue::find(name).ok();
    let other = entry.and_then(|it| it.portuguese_name()).unwrap_or(name);
    tr!("{name}", "{other}")
}

/// A valid code starts with two letters and a number, as in `xq4_153`.
pub fn kind(apgcode: &str) -> String {
    let prefix = apgcode.split('_').next().unwrap_or_default();
    match prefix.split_at(2) {
        ("xs", cells) => tr!(
            "a still life of {cells} cells",
            "uma forma estável de {cells} células"
        ),
        ("xp", period) => tr!(
            "an oscillator of period {period}",
            "um oscilador de período {period}"
        ),
        (_, period) => tr!(
            "a spaceship of period {period}",
            "uma nave de período {period}"
        ),
    }
}

impl Words for NotFound {
    fn words(&self) -> String {
        match self {
            Self::Malformed(malformed) => malformed.words(),
            Self::Unknown(Some(near)) => tr!(
                "no such pattern; did you mean '{near}'? `life patterns` lists them",
                "esse padrão não existe; você quis dizer '{near}'? `life patterns` mostra todos"
            ),
            Self::Unknown(None) => tr!(
                "no such pattern; `life patterns` lists them",
                "esse padrão não existe; `life patterns` mostra todos"
            ),
        }
    }
}

impl Words for TooLarge {
    fn words(&self) -> String {
        let name = &self.name;
        let rows = self.rows;
        let cols = self.cols;
        let board = self.board;
        tr!(
            "{name}: the pattern is {rows}x{cols} (rows x columns) and does not fit in {board}",
            "{name}: o padrão mede {rows}x{cols} (linhas x colunas) e não cabe em {board}"
        )
    }
}
