//! Makes a stamp of a paste or a file, or says why it cannot.

use life_nostd::{Choice, Remark};

use super::editor::Editor;
use crate::files::dropped_path;
use crate::files::open::{self, Opened, Refusal};
use crate::files::save::atomic::is_stream;
use crate::report::{Words, opening, shown, tr};

pub fn paste(editor: &mut Editor, text: &str) {
    let opened = open::text(text.as_bytes(), Default::default());
    stamp(editor, tr!("paste", "colagem"), opened);
}

pub fn file(editor: &mut Editor, typed: &str) {
    let path = dropped_path(typed);
    let name = shown(&path);
    // A pipe may never end, and a reader of a terminal would take the player's keys.
    if is_stream(&path) {
        return editor.say(not_a_file(&name));
    }
    stamp(editor, name, open::file(&path, Default::default()));
}

pub fn not_a_file(name: &str) -> String {
    tr!(
        "{name}: this is a pipe or a device, not a file",
        "{name}: não é um arquivo comum"
    )
}

/// A stamp has no board of its own, so nothing is said of its size.
fn stamp(editor: &mut Editor, name: String, opened: Result<Opened, Refusal>) {
    match opened {
        Ok(Opened {
            board, mut remarks, ..
        }) => {
            remarks.retain(|remark| !open::is_about_size(remark));
            let said = Vec::from_iter(remarks.iter().map(Words::words)).join("; ");
            let said = said + &where_flags_go(remarks.iter().filter_map(Remark::choice));
            editor.hold_opened(name, &board, said);
        }
        Err(refusal) => {
            let flags = match &refusal {
                Refusal::Text(error) => where_flags_go(error.choices().iter().copied()),
                _ => String::new(),
            };
            let error = opening::refuse(&name, refusal);
            editor.say(tr!(
                "Not a pattern that can be stamped. {error}{flags}",
                "Não é um padrão que se possa carimbar. {error}{flags}"
            ));
        }
    }
}

fn where_flags_go(mut choices: impl Iterator<Item = Choice>) -> String {
    match choices.any(|choice| opening::flag(choice).is_some()) {
        true => tr!(
            " (after `life watch FILE`)",
            " (depois de `life watch ARQUIVO`)"
        ),
        false => String::new(),
    }
}
