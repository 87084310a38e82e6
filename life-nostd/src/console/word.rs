//! The words that can be typed. Each language spells them.

/// A command's first word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Step,
    Save,
    New,
    Flip,
    Random,
    Rule,
    Edges,
    Pattern,
    Load,
    Open,
    Export,
    Explain,
    Watch,
    Memory,
    Help,
    Quit,
}

impl Verb {
    /// In the order of the help.
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::Step, Self::Save, Self::New, Self::Flip, Self::Random, Self::Rule, Self::Edges,
        Self::Pattern, Self::Load, Self::Open, Self::Export, Self::Explain, Self::Watch,
        Self::Memory, Self::Help, Self::Quit,
    ];
}

/// Something that each language has spellings for.
#[derive(Clone, Copy)]
pub enum Word {
    Verb(Verb),
    /// What people try in place of the verb. It gets a hint, and is never run.
    NearMiss(Verb),
    Dead,
    Wrap,
    /// The last line of a paste.
    End,
}
