//! Every pattern that can be asked for by name: the core's built-in ones, the
//! objects that a census names, and any apgcode.

use life_nostd::{Board, Pattern, Size};
use unicode_normalization::UnicodeNormalization;

use super::excerpt;
use super::objects::apgcode::{self, Malformed};
use super::objects::{NAMES, Shape};

/// An apgcode is cut to this length in a file name or a message.
const MAX_NAME: usize = 60;

/// How alike two names must be, from 0 to 1, for one to be a slip for the other.
const ALIKE: f64 = 0.65;

const PORTUGUESE: &[(&str, &str)] = &[
    ("gosper-glider-gun", "canhão-de-gosper"),
    ("glider", "planador"),
    ("lwss", "nave-leve"),
    ("mwss", "nave-média"),
    ("hwss", "nave-pesada"),
    ("block", "bloco"),
    ("beehive", "colmeia"),
    ("blinker", "piscador"),
    ("toad", "sapo"),
    ("beacon", "farol"),
    ("pentadecathlon", "pentadecatlo"),
    ("diehard", "duro-de-matar"),
    ("acorn", "bolota"),
    ("tub", "banheira"),
    ("boat", "barco"),
    ("ship", "navio"),
    ("barge", "barcaça"),
    ("aircraft-carrier", "porta-aviões"),
    ("snake", "cobra"),
    ("loaf", "pão"),
    ("long-boat", "barco-longo"),
    ("eater-1", "comedor-1"),
    ("pond", "lago"),
    ("mango", "manga"),
    ("canoe", "canoa"),
    ("hat", "chapéu"),
    ("clock", "relógio"),
    ("traffic-light", "semáforo"),
];

#[derive(Clone)]
pub struct Entry {
    /// In lower case and with hyphens, since it goes into the name of a save.
    pub name: String,
    pub cells: Cells,
}

#[derive(Clone)]
pub enum Cells {
    BuiltIn(&'static Pattern),
    Object { apgcode: String, shape: Shape },
}

#[derive(Debug)]
pub enum NotFound {
    /// With the name that was probably meant.
    Unknown(Option<String>),
    Malformed(Malformed),
}

#[derive(Debug)]
pub struct TooLarge {
    pub name: String,
    pub rows: usize,
    pub cols: usize,
    pub board: Size,
}

/// The built-in patterns, and then the other objects that have a name.
pub fn all() -> Vec<Entry> {
    let objects = (NAMES.iter())
        .filter(|(_, name)| Pattern::find(name).is_none())
        .map(|(code, name)| Entry::object(name, code).expect("each name has a valid code"));
    let built_in = Pattern::all().iter().map(Entry::built_in);
    built_in.chain(objects).collect()
}

/// Takes a name in English or in Portuguese, or an apgcode.
pub fn find(text: &str) -> Result<Entry, NotFound> {
    let is_named = |entry: &Entry| entry.names().any(|name| letters(name) == letters(text));
    if let Some(entry) = all().into_iter().find(is_named) {
        return Ok(entry);
    }
    let code = text.trim().to_ascii_lowercase();
    Entry::object(&code, &code).map_err(|malformed| match nearest(text) {
        None if apgcode::is_meant(&code) => NotFound::Malformed(malformed),
        near => NotFound::Unknown(near),
    })
}

/// A name that has the text in it, or else the one that is most like it.
fn nearest(text: &str) -> Option<String> {
    let entries = all();
    let wanted = letters(text);
    let names = || entries.iter().flat_map(Entry::names);
    let likeness = |name: &str| strsim::normalized_damerau_levenshtein(&letters(name), &wanted);
    let closest = |one: &&str, other: &&str| likeness(other).total_cmp(&likeness(one));
    let longer = names().filter(|name| wanted.len() >= 3 && letters(name).contains(&wanted));
    let alike = names().filter(|name| likeness(name) >= ALIKE);
    let nearest = longer.min_by(closest).or(alike.min_by(closest));
    nearest.map(String::from)
}

/// What counts in a name: not its case, accents, spaces or punctuation.
pub fn letters(name: &str) -> String {
    let letters = name.nfd().filter(|letter| letter.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

impl Entry {
    pub fn built_in(pattern: &'static Pattern) -> Self {
        Self {
            name: pattern.name().into(),
            cells: Cells::BuiltIn(pattern),
        }
    }

    fn object(name: &str, code: &str) -> Result<Self, Malformed> {
        let shape = apgcode::parse(code)?;
        let name = name.to_lowercase().replace(' ', "-").replace('\'', "");
        Ok(Self {
            name: name.chars().take(MAX_NAME).collect(),
            cells: Cells::Object {
                apgcode: code.into(),
                shape,
            },
        })
    }

    pub fn portuguese_name(&self) -> Option<&'static str> {
        let pair = PORTUGUESE.iter().find(|pair| pair.0 == self.name);
        pair.map(|pair| pair.1)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&*self.name].into_iter().chain(self.portuguese_name())
    }

    /// The pattern in the middle of a board of this size. With none, a built-in
    /// pattern has its own board, and an object the largest.
    pub fn board(&self, size: Option<Size>) -> Result<Board, TooLarge> {
        let mut board = Board::new(size.unwrap_or(Size::MAX));
        let room = board.size();
        let too_large = |rows, cols| TooLarge {
            name: self.name.clone(),
            rows,
            cols,
            board: room,
        };
        match &self.cells {
            Cells::BuiltIn(pattern) => {
                if pattern.load(&mut board, size).is_err() {
                    let whole = self.board(None)?.bounds().expect("it has live cells").size;
                    return Err(too_large(whole.rows(), whole.cols()));
                }
            }
            Cells::Object { shape, .. } => {
                let size = Size::new(shape.rows, shape.cols)
                    .filter(|&size| excerpt::fits(size, room))
                    .ok_or_else(|| too_large(shape.rows, shape.cols))?;
                let mut object = Board::new(size);
                for &(row, col) in &shape.cells {
                    object.set(row, col, true);
                }
                board.place_in_middle(&object);
            }
        }
        Ok(board)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_in_either_language_however_it_is_typed() {
        for (text, name) in [
            ("Boat", "boat"),
            ("eater 1", "eater-1"),
            ("Kok's galaxy", "koks-galaxy"),
            ("R-pentominó", "r-pentomino"),
            ("PLANADOR", "glider"),
            ("canhao de Gosper", "gosper-glider-gun"),
            ("pa\u{303}o", "loaf"),
            ("XQ4_153", "xq4_153"),
        ] {
            assert_eq!(find(text).unwrap().name, name);
        }
    }

    #[test]
    fn every_name_leads_to_its_own_pattern() {
        for entry in all() {
            assert!(entry.board(None).unwrap().population() > 0);
            for name in entry.names() {
                assert_eq!(find(name).unwrap().name, entry.name);
            }
        }
        for (english, portuguese) in PORTUGUESE {
            assert_eq!(find(portuguese).unwrap().name, *english);
        }
    }

    #[test]
    fn a_near_miss_gets_the_name_that_was_meant() {
        for (text, meant) in [
            ("glidr", Some("glider")),
            ("gilder", Some("glider")),
            ("planadro", Some("planador")),
            ("gun", Some("gosper-glider-gun")),
            ("glider_gun", Some("gosper-glider-gun")),
            ("eater", Some("eater-1")),
            ("zebra crossing", None),
            ("", None),
        ] {
            let Err(NotFound::Unknown(near)) = find(text) else {
                panic!("{text}");
            };
            assert_eq!(near.as_deref(), meant, "{text}");
        }
    }
}
