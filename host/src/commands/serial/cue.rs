//! The lines by which a chip shows that it is waiting, in each language.
//!
//! Chips keep the image that they were given, so these words can only be added to.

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
