//! Kinds of file that do not open, and show themselves in their first bytes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    Gzip,
    Zip,
    Image,
    Binary,
    Macrocell,
    MCell,
}

impl Foreign {
    /// A byte that is not UTF-8 has become U+FFFD by now.
    pub fn of(text: &str) -> Option<Self> {
        let starts = [
            ("\x1F\u{FFFD}", Self::Gzip),
            ("PK\x03\x04", Self::Zip),
            ("\u{FFFD}PNG", Self::Image),
            ("GIF8", Self::Image),
            ("\u{FFFD}\u{FFFD}\u{FFFD}\u{FFFD}", Self::Image),
            ("[M2]", Self::Macrocell),
            ("#MCell", Self::MCell),
        ];
        // One stray zero is damage, which is better shown by its place.
        let is_binary = text.bytes().take(1024).filter(|&byte| byte == 0).count() > 2;
        // JPEG has no letters to start with, and a title in an old encoding may start alike.
        let fits = |start: &str| {
            text.starts_with(start) && (is_binary || start.bytes().any(|byte| byte.is_ascii()))
        };
        let known = starts.into_iter().find(|(start, _)| fits(start));
        known
            .map(|(_, kind)| kind)
            .or(is_binary.then_some(Self::Binary))
    }
}
