//! News for the player, which is shown until the next key.

use life_nostd::{Rule, RuleError, Size, SizeError};

use crate::report::{Words, counted, language, tr};

/// A `String` in it has already been worded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// What came of opening or saving a file.
    Text(String),
    CannotSuspend,

    AtStart,
    AtEdit,
    NothingToRedo,
    DiedOut,
    NothingLives,
    StoppedChanging,

    /// A burst of keys erased work, and then asked to save or to quit.
    ErasedTooFast,
    /// A burst undid edits, and then asked to edit, to save or to quit.
    UndidTooFast,
    PasteStalled,
    NoPattern(String),
    /// A paste that looks like a pattern, and is too large or has a fault.
    BadPattern(String),
    NoLiveCells,
    OtherRule {
        stamp: Rule,
        board: Rule,
    },
    StampTooLarge {
        stamp: Size,
        board: Size,
    },
    /// With the name of a built-in pattern.
    DoesNotFitThere(Option<&'static str>),
    Copied {
        cells: usize,
    },
    NothingCopied,

    BadRule(RuleError),
    BadSize(SizeError),

    SaveFailed(String),
    StillSaving,
    Waiting(Wait),
}

/// Something slow, which the keys are waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Save,
    Read,
    Replay,
}

impl Words for Message {
    fn words(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::CannotSuspend => tr!(
                "Cannot suspend: no shell here could bring it back.",
                "Não é possível suspender: não haveria como voltar ao jogo."
            ),

            Self::AtStart => tr!("This is the start of the game.", "Este é o começo do jogo."),
            Self::AtEdit => tr!(
                "This is the last edit. Press b to undo it.",
                "Esta é a última edição. Tecle b para desfazê-la."
            ),
            Self::NothingToRedo => tr!("There is nothing to redo.", "Não há nada para refazer."),
            Self::DiedOut => tr!(
                "paused: every cell has died. Space plays on; 0 rewinds.",
                "pausado: todas as células morreram. Espaço continua; 0 volta."
            ),
            Self::NothingLives => tr!(
                "paused: the board is empty. Enter draws a cell; / finds a pattern.",
                "pausado: o tabuleiro está vazio. Enter cria uma célula; / busca um padrão."
            ),
            Self::StoppedChanging => tr!(
                "paused: the board has stopped changing. Space plays on; 0 rewinds.",
                "pausado: o tabuleiro parou de mudar. Espaço continua; 0 volta."
            ),

            Self::ErasedTooFast => tr!(
                "Not saved and not quit: those keys erased work, and came too fast. b undoes.",
                "Não salvei nem saí: essas teclas apagaram algo e vieram rápido demais. b desfaz."
            ),
            Self::UndidTooFast => tr!(
                "Not saved and not quit: those keys undid edits, and came too fast. U redoes.",
                "Não salvei nem saí: essas teclas desfizeram edições, rápido demais. U refaz."
            ),
            Self::PasteStalled => tr!(
                "The paste has not ended. Esc drops it.",
                "A colagem não terminou. Esc a descarta."
            ),
            Self::NoPattern(error) => tr!(
                "Not a pattern to stamp. {error}",
                "Não é um padrão para carimbar. {error}"
            ),
            Self::BadPattern(error) => tr!(
                "Cannot stamp this pattern. {error}",
                "Não é possível carimbar este padrão. {error}"
            ),
            Self::NoLiveCells => tr!(
                "There are no live cells in that.",
                "Não há células vivas aí."
            ),
            Self::OtherRule { stamp, board } => tr!(
                "This pattern's rule is {stamp}, but the board's is {board}. L changes it.",
                "A regra deste padrão é {stamp}, mas a do tabuleiro é {board}. L a muda."
            ),
            Self::StampTooLarge { stamp, board } => tr!(
                "This {stamp} pattern does not fit the {board} board. D changes the size.",
                "Este padrão {stamp} não cabe no tabuleiro {board}. D muda o tamanho."
            ),
            Self::DoesNotFitThere(Some(name)) => {
                tr!(
                    "The {name} does not fit there.",
                    "O padrão {name} não cabe aí."
                )
            }
            Self::DoesNotFitThere(None) => {
                tr!("The pattern does not fit there.", "O padrão não cabe aí.")
            }
            Self::Copied { cells } => {
                let cells = live_cells(*cells);
                tr!(
                    "Copied {cells}. V stamps the copy.",
                    "Cópia feita, com {cells}. V a carimba."
                )
            }
            Self::NothingCopied => tr!(
                "Nothing has been copied. v selects, and then C copies.",
                "Nada foi copiado. v seleciona, e depois C copia."
            ),

            Self::BadRule(error) => not_changed(language().rule_error(*error)),
            Self::BadSize(error) => not_changed(language().size_error(*error)),

            Self::SaveFailed(error) => tr!(
                "{error}. Press w to save elsewhere.",
                "{error}. Tecle w para salvar em outro lugar."
            ),
            Self::StillSaving => tr!(
                "The last save has not ended. Press w to save elsewhere.",
                "A última gravação não terminou. Tecle w para salvar em outro lugar."
            ),
            Self::Waiting(wait) => {
                let work = match wait {
                    Wait::Save => tr!("Still saving", "Ainda salvando"),
                    Wait::Read => tr!("Still reading", "Ainda lendo"),
                    Wait::Replay => tr!("Replaying a long run", "Recalculando muitas gerações"),
                };
                tr!(
                    "{work}. Esc stops waiting.",
                    "{work}. Esc desiste de esperar."
                )
            }
        }
    }
}

fn not_changed(cause: impl std::fmt::Display) -> String {
    tr!("Not changed: {cause}.", "Nada mudou: {cause}.")
}

pub fn live_cells(count: usize) -> String {
    counted(
        count as u64,
        &tr!("live cell", "célula viva"),
        &tr!("live cells", "células vivas"),
    )
}
