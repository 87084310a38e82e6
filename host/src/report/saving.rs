//! Words what came of a save.

use std::io::ErrorKind;

use life_nostd::Loss;

use super::{Words, language, language_flag, quoted, shown, tr};
use crate::files::save::{Cause, Failure, Saved, is_picture};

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
        if let Some(other) = self.instead_of.as_deref().map(shown) {
            text += &tr!(
                ", because {other} was changed outside this game and is left as it is",
                ", pois {other} foi alterado fora deste jogo e ficou como estava"
            );
        }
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
    match saved.instead_of.as_deref().map(shown) {
        Some(other) => tr!(
            "{text}: {other} was changed elsewhere.",
            "{text}: {other} foi alterado por fora."
        ),
        None => text + ".",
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
        let cause = match &self.cause {
            Cause::System(error) if error.kind() == ErrorKind::AlreadyExists => {
                tr!("it already exists", "o arquivo já existe")
            }
            Cause::System(error) => error.words(),
            Cause::CommentsDoNotFit => tr!(
                "with its comments, the file would be too large to open",
                "com os comentários, o arquivo ficaria grande demais para abrir"
            ),
            Cause::FullScreen => tr!(
                "it is this screen, which is wiped on leaving",
                "o destino é esta tela, que é apagada ao sair"
            ),
        };
        let path = shown(&self.path);
        tr!(
            "{path}: cannot save: {cause}",
            "{path}: não foi possível salvar: {cause}"
        )
    }
}
