//! Keeps what a player wrote above and below a game, when a save replaces the game.

use life_nostd::{Board, Choice, Format, Hints, Layout, Opened, Order, Room, Rule, Size};

use super::{Contents, encode};
use crate::files::open;

/// The text round the game in a file.
#[derive(Default)]
pub enum Comments {
    #[default]
    None,
    Around {
        above: String,
        below: String,
        layout: Layout,
    },
    /// Some of it is inside the game, or is not valid text. Only the old file can hold it.
    Unmovable,
}

impl Comments {
    /// There are none in a file that is not a game.
    pub fn of(contents: &Contents) -> Self {
        let (text, has_errors) = open::decode(contents.bytes().unwrap_or_default());
        let Some(game) = find_game(&text) else {
            return Self::None;
        };
        let above = &text[..game.body.start];
        let below = &text[game.body.end..];
        // A save writes this line anew, and Golly reads it only at the top.
        let (settings, above): (Vec<_>, Vec<_>) =
            (above.split_inclusive('\n')).partition(|line| line.starts_with("#CXRLE"));
        let is_key = |word: &str| {
            ["#CXRLE", "Pos=", "Gen=", "Grid="]
                .iter()
                .any(|key| word.starts_with(key))
        };
        if has_errors || game.has_text_inside || !settings.concat().split_whitespace().all(is_key) {
            return Self::Unmovable;
        }
        let above = above.concat();
        match above.trim().is_empty() && below.trim().is_empty() {
            true => Self::None,
            false => Self::Around {
                above,
                below: below.into(),
                layout: game.layout,
            },
        }
    }

    /// The board's file with the comments round it, unless it cannot hold them.
    pub fn file_for(&self, board: &Board, format: Format) -> Option<Vec<u8>> {
        let plain = encode(board, format);
        let (above, below, layout) = match self {
            Self::None => return Some(plain),
            Self::Around {
                above,
                below,
                layout,
            } => (above, below, *layout),
            Self::Unmovable => return None,
        };
        // Other programs would not take one format's titles in another.
        let is_marked = |mark| above.lines().all(|line| line.starts_with(mark));
        let (top, body) = match (format, layout, str::from_utf8(&plain).ok()?) {
            (Format::Rle, Layout::Rle, rle) => rle.trim_end().split_at(rle.find('\n')? + 1),
            (Format::Rle, _, rle) if is_marked('#') => rle.split_at(rle.find('\n')? + 1),
            (Format::Cells, Layout::Plaintext, rows) | (Format::Board, _, rows) => ("", rows),
            (Format::Cells, _, rows) if is_marked('!') => ("", rows),
            _ => return None,
        };
        let file = [top, above, body, below].concat().into_bytes();
        let game = |file: &[u8]| open::text(file, Hints::default()).ok().map(|it| it.board);
        game(&file)
            .is_some_and(|it| Some(it) == game(&plain))
            .then_some(file)
    }
}

/// The game may have been opened with flags, which are not known here. Its place in
/// the text is the same whichever choice they made.
fn find_game(text: &str) -> Option<Opened> {
    let mut board = Board::new(Size::ZERO);
    let mut hints = Hints::default();
    hints.room = Some(Room::Exactly(Size::MAX));
    hints.rule = Some(Rule::CONWAY);
    let error = match life_nostd::open(text, &mut board, hints) {
        Ok(opened) => return Some(opened),
        Err(error) => error,
    };
    let as_list = Choice::Cells(Order::RowFirst);
    let choice = error.choices().first().unwrap_or(&as_list);
    life_nostd::open(text, &mut board, hints.with(*choice)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const RLE_TOP: &str = "#CXRLE Pos=-1,-1 Gen=7\n";
    const RLE_HEADER: &str = "x = 2, y = 2, rule = B3/S23:P2,2\n";

    /// The file, after its own game has been saved back to it.
    fn saved_back(file: impl AsRef<[u8]>, format: Format) -> Option<String> {
        let file = file.as_ref();
        let board = open::text(file, Hints::default()).unwrap().board;
        let saved = Comments::of(&Contents::Bytes(file.into())).file_for(&board, format);
        saved.map(|bytes| String::from_utf8(bytes).unwrap())
    }

    #[test]
    fn what_is_above_and_below_is_kept_exactly() {
        let board = "-----\r\nMy game\n12/03/2025\n\n# top\n2 2\n0 1\n1 1\n\n// end\nLive cells: 3";
        let rle =
            format!("{RLE_TOP}#N Name\n#C Wow! 3o$\n{RLE_HEADER}bo$2o! mine\n\nfree text\n1 1\n");
        for (file, format) in [(board, Format::Board), (&rle, Format::Rle)] {
            assert_eq!(saved_back(file, format).as_deref(), Some(file));
        }
    }

    #[test]
    fn text_anywhere_else_is_left_in_its_file() {
        for (file, format) in [
            ("2 2 // size\n0 1\n1 1\n".into(), Format::Board),
            ("2 2\n0 1\n# between\n1 1\n".into(), Format::Board),
            ("2 2\nRows:\n.X\nXX\n".into(), Format::Board),
            ("start = [[0, 1, 0], [1, 1, 1]]".into(), Format::Board),
            ("!Top\n.O\n!Between\nOO\n".into(), Format::Cells),
            ("#Life 1.06\n#D mine\n0 0\n".into(), Format::Board),
            ("My title\n1 2\n0 1\n".into(), Format::Rle),
            (format!("{RLE_HEADER}bo$ # row\n2o!\n"), Format::Rle),
            (
                format!("#CXRLE Gen=7 by Ana\n{RLE_HEADER}bo$2o!\n"),
                Format::Rle,
            ),
            (
                String::from("x = 1, y = 1, rule = B3/S23 by Ana\no!"),
                Format::Rle,
            ),
        ] {
            assert_eq!(saved_back(&file, format), None, "{file}");
        }
        assert_eq!(
            saved_back(b"# gera\xE7\xE3o\n1 2\n0 1\n", Format::Board),
            None
        );
    }

    #[test]
    fn no_comment_is_lost_or_doubled_in_any_place_or_format() {
        let mut random = fastrand::Rng::with_seed(1);
        let formats = [Format::Board, Format::Rle, Format::Cells];
        let marks = ["#", "# ", "#C ", "#N ", "!", "// ", "", "  # ", "#r "];
        let mut kept = 0;
        for seed in 0..2000 {
            let mut board = Board::new(Size::new(random.usize(..6), random.usize(..6)).unwrap());
            board.randomize(0.5, seed);
            let plain = String::from_utf8(encode(&board, formats[random.usize(..3)])).unwrap();
            let mut lines: Vec<String> = plain.lines().map(String::from).collect();
            let texts = ["first remark", "second! 3o$ remark"];
            for text in texts {
                let comment = format!("{}{text}", marks[random.usize(..marks.len())]);
                let index = random.usize(..=lines.len());
                match lines.get_mut(index).filter(|_| random.bool()) {
                    Some(line) => *line += &format!(" {comment}"),
                    None => lines.insert(index, comment),
                }
            }
            let file = lines.join(["\n", "\r\n", "\r"][random.usize(..3)]);
            if open::text(file.as_bytes(), Hints::default()).is_ok()
                && let Some(saved) = saved_back(&file, formats[random.usize(..3)])
            {
                kept += 1;
                for text in texts {
                    assert_eq!(saved.matches(text).count(), 1, "{file:?} became {saved:?}");
                }
            }
        }
        assert!(kept > 50, "only {kept} files kept their comments");
    }
}
