//! Words what came of a save.

use std::io::ErrorKind;

use life_nostd::{Format, Loss};

use super::{Words, language, language_flag, quoted, shown, tr};
use crate::files::save::earlier::{Detour, Trouble, Unsaved};
use crate::files::save::{Failure, Saved, Spared, encode, is_picture};

/// All that the player must be told, apart from the warning of a loss.
impl Words for Saved {
    fn words(&self) -> String {
        let mut text = saved_to(self);
        if is_picture(&self.path) {
            text += &tr!(
                " (as text: only `life run` draws pictures)",
                " (como texto: só `life run` gera imagens)"
            );
        }
        text.extend(self.spared.iter().map(Words::words));
        if self.is_stream {
            return text + ".";
        }
        let command = resume_command(self);
        tr!(
            "{text}. Resume with: {command}",
            "{text}. Para continuar: {command}"
        )
    }
}

/// The same, short enough for a status line.
pub fn brief(saved: &Saved) -> String {
    let mut text = saved_to(saved);
    if let Some(loss) = saved.loss.map(|loss| language().loss(loss)) {
        text += &tr!(", without {loss}", ", que não guarda {loss}");
    }
    text.extend(saved.spared.iter().map(Words::words));
    text + "."
}

/// It follows "Saved to FILE".
impl Words for Spared {
    fn words(&self) -> String {
        match self {
            Self::Changed(other) => tr!(
                ", because {} was changed outside this game and is left as it is",
                ", pois {} foi alterado fora deste jogo e ficou como estava",
                shown(other)
            ),
            Self::Commented(other) => tr!(
                ", because the comments in {} would be lost; that file is left as it is",
                ", pois os comentários de {} se perderiam; esse arquivo ficou como estava",
                shown(other)
            ),
            Self::NotCopied(other) => tr!(
                ", because {} could not be copied to the earlier games and is left as it is",
                ", pois {} não pôde ser copiado para os jogos anteriores e ficou como estava",
                shown(other)
            ),
            Self::Detoured(detour) => format!(". {}", detour.words()),
        }
    }
}

/// A sentence with no full stop.
impl Words for Detour {
    fn words(&self) -> String {
        let to = shown(&self.to);
        let usual = shown(&self.failure.path);
        let cause = self.failure.cause.words();
        tr!(
            "Earlier games go to the temporary folder {to}, as {usual} cannot be written: {cause}",
            "Os jogos anteriores vão para a pasta temporária {to}, pois não foi possível \
             escrever em {usual}: {cause}"
        )
    }
}

impl Words for Trouble {
    fn words(&self) -> String {
        match self {
            Self::Detour(detour) => detour.words() + ".",
            Self::Refused(failure) => tr!(
                "Your edits are in no file until you save them. {}",
                "Suas edições não estão em nenhum arquivo até você salvá-las. {}",
                failure.words()
            ),
        }
    }
}

/// A board that no folder would take is printed, so that it can still be copied.
impl Words for Unsaved<'_> {
    fn words(&self) -> String {
        match self {
            Self::In(path) => tr!(
                "Your last unsaved work is kept in {} (see `life earlier{}`).",
                "Seu último trabalho não salvo está guardado em {} (veja `life earlier{}`).",
                quoted(path),
                language_flag()
            ),
            Self::OnlyInMemory(board) => {
                let rle = encode(board, Format::Rle);
                let rle = String::from_utf8_lossy(rle.trim_ascii_end());
                tr!(
                    "No folder took the unsaved game. Copy it from here:\n{rle}",
                    "Nenhuma pasta aceitou o jogo não salvo. Copie-o daqui:\n{rle}"
                )
            }
        }
    }
}

fn saved_to(saved: &Saved) -> String {
    let path = shown(&saved.path);
    tr!("Saved to {path}", "Jogo salvo em {path}")
}

/// Brings the game back, in the same language and with whatever the format lost.
fn resume_command(saved: &Saved) -> String {
    let mut command = format!("life {}", quoted(&saved.path));
    if let Some(loss) = saved.loss {
        command.extend(loss.size.map(|size| format!(" --size {size}")));
        command.extend(loss.rule.map(|rule| format!(" --rule {rule}")));
        command.extend(loss.edges.map(|edges| format!(" --edges {edges}")));
    }
    command + &language_flag()
}

impl Words for Loss {
    fn words(&self) -> String {
        let loss = language().loss(*self);
        tr!(
            "warning: this format loses {loss}; RLE keeps everything",
            "aviso: este formato perde {loss}; o RLE guarda tudo"
        )
    }
}

impl Words for Failure {
    fn words(&self) -> String {
        let cause = match self.cause.kind() {
            ErrorKind::AlreadyExists => tr!("it already exists", "o arquivo já existe"),
            _ => self.cause.words(),
        };
        let path = shown(&self.path);
        tr!(
            "{path}: cannot save: {cause}",
            "{path}: não foi possível salvar: {cause}"
        )
    }
}
