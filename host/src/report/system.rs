//! Words the system's errors. Its own messages are in English.

use std::io::{self, ErrorKind};

use life_nostd::Language;

use super::{Words, language};

impl Words for io::Error {
    fn words(&self) -> String {
        match language() {
            Language::Portuguese => in_portuguese(self),
            _ => self.to_string(),
        }
    }
}

fn in_portuguese(error: &io::Error) -> String {
    let cause = match error.kind() {
        ErrorKind::NotFound => "o arquivo ou a pasta não existe",
        ErrorKind::PermissionDenied => "permissão negada",
        ErrorKind::AlreadyExists => "o arquivo já existe",
        ErrorKind::IsADirectory => "é uma pasta",
        ErrorKind::NotADirectory => "uma parte do caminho não é uma pasta",
        ErrorKind::ReadOnlyFilesystem => "o disco é somente para leitura",
        ErrorKind::StorageFull => "o disco está cheio",
        ErrorKind::QuotaExceeded => "a cota de disco foi excedida",
        ErrorKind::FileTooLarge => "o arquivo passa do tamanho permitido",
        ErrorKind::InvalidFilename => "o nome é inválido ou longo demais",
        ErrorKind::InvalidInput => "o nome ou o pedido é inválido",
        ErrorKind::BrokenPipe => "quem lia a saída já a fechou",
        _ => "falha de entrada ou saída",
    };
    match error.raw_os_error() {
        Some(number) => format!("{cause} (erro {number} do sistema)"),
        None => cause.into(),
    }
}
