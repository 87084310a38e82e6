//! Words what the analysis refuses.

use super::{Words, tr};
use crate::analysis::objects::apgcode::Malformed;
use crate::analysis::soup::DoesNotFit;

impl Words for DoesNotFit {
    fn words(&self) -> String {
        let Self { soup, board } = self;
        tr!(
            "the soup is {soup} (rows x columns) and does not fit in {board}",
            "a sopa mede {soup} (linhas x colunas) e não cabe em {board}"
        )
    }
}

impl Words for Malformed {
    fn words(&self) -> String {
        let cause = match self {
            Self::Prefix => tr!(
                "expected xs and a population, or xp or xq and a period, then '_'",
                "esperava xs e uma população, ou xp ou xq e um período, e depois '_'"
            ),
            Self::Character { place, found } => tr!(
                "character {place}: expected 0-9 or a-z, found {found:?}",
                "caractere {place}: esperava 0-9 ou a-z, mas encontrei {found:?}"
            ),
            Self::EndsInY => tr!(
                "expected 0-9 or a-z after the last 'y'",
                "esperava 0-9 ou a-z depois do último 'y'"
            ),
            Self::NoCells => tr!(
                "expected live cells after '_'",
                "esperava células vivas depois de '_'"
            ),
            Self::Population { number, found } => tr!(
                "it starts with xs{number}, but its population is {found}",
                "começa com xs{number}, mas a população é {found}"
            ),
        };
        tr!("not an apgcode: {cause}", "não é um apgcode: {cause}")
    }
}
