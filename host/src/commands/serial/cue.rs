//! The words of a chip's dialogue that have to be known here, in each language.
//!
//! Chips keep the image that they were given, so these words can only be added to.

pub const STEP: &[&str] = &["s", "y", "yes", "sim"];
pub const SAVE: &[&str] = &["n", "no", "nao", "não"];
pub const LOAD: &[&str] = &["load", "colar", "carregar"];
/// The last is Ctrl-D.
pub const END: &[&str] = &["end", "fim", "\x04"];

const COMPLAINTS: &[&str] = &["error:", "erro:", "Unknown command", "Comando desconhecido"];

/// The line in which a reply says that something was not done.
pub fn complaint(reply: &str) -> Option<&str> {
    let complains = |line: &&str| COMPLAINTS.iter().any(|start| line.starts_with(start));
    reply.lines().find(complains)
}

/// A line by which a chip shows that it is waiting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// It waits for a command.
    Prompt,
    /// It waits for a yes or a no.
    Question,
    /// It waits for a file.
    Invitation,
}

/// Each prompt has two marks, so that it is still known with a byte missing.
const MARKS: [(&str, Cue); 8] = [
    ("Type s for", Cue::Prompt),
    (", n to save", Cue::Prompt),
    ("Digite s para", Cue::Prompt),
    (", n para salvar", Cue::Prompt),
    ("Type yes to", Cue::Question),
    ("Digite sim para", Cue::Question),
    ("Paste a ", Cue::Invitation),
    ("Cole um ", Cue::Invitation),
];

impl Cue {
    pub fn of(line: &str) -> Option<Self> {
        let found = MARKS.iter().find(|(mark, _)| line.contains(mark));
        found.map(|&(_, cue)| cue)
    }
}

/// The one-board game has no `help`, so its prompt lists its commands.
pub fn is_one_board_game(prompt: &str) -> bool {
    prompt.contains("export")
}
