//! What a file says besides its cells: the rule, the grid and the position.

use super::Note;
use super::canvas::{Canvas, Point};
use super::fault::{Expected, Fault, LONGEST_RULE, RuleName, Unsupported};
use super::line::{Kind, classify, has_any, has_only_runs};
use super::scanner::{Parsed, Scanner, is_blank};
use crate::formats::RuleError;
use crate::formats::notation::{States, split_at_mark, split_states};
use crate::game::{Edges, Rule, Size};

/// The file's own board, which may be larger than ours can be.
#[derive(Clone, Copy)]
struct Grid {
    rows: usize,
    cols: usize,
    edges: Edges,
}

#[derive(Default)]
pub(super) struct Settings {
    /// The size that the caller asked for, which beats the file's.
    pub size: Option<Size>,
    /// The caller's board for a pattern that has none of its own, if it fits there.
    pub home: Option<(Size, Edges)>,
    /// What to do with a rule or a grid that is not supported, instead of failing.
    /// It is a pointer, so that a chip's image does not hold the function.
    pub on_other_rule: Option<fn(&mut Self, &[u8])>,
    rule: Option<Rule>,
    pub states: States,
    /// From the rule, as in `B3/S23:T30,20`.
    grid: Option<Grid>,
    /// From `Grid=`, in which a side of 0 means no cells.
    empty_grid: Option<Grid>,
    /// The rows and columns that the pattern claims.
    pub extent: Option<Point>,
    position: Option<Point>,
    generation: u64,
    /// Text that was passed over, and may have mattered.
    pub doubt: Option<Note>,
}

impl Settings {
    pub fn new(size: Option<Size>) -> Self {
        Self {
            size,
            ..Self::default()
        }
    }

    /// A board file has a size of its own, and nothing else counts.
    pub fn use_board_file(&mut self, own: Size) {
        let (rows, cols) = (own.rows(), own.cols());
        let edges = Edges::Dead;
        self.rule = None;
        self.position = None;
        self.generation = 0;
        self.grid = Some(Grid { rows, cols, edges });
        self.extent = Some([rows as i64, cols as i64]);
    }

    pub fn use_conways_rule(&mut self) {
        self.rule = None;
        self.grid = None;
    }

    /// Reads what follows `#CXRLE`, up to a header on the same line. Unknown keys are passed over.
    pub fn read_extension(&mut self, text: &mut Scanner<'_>) -> Parsed {
        while !text.ahead().is_empty() && classify(text.ahead()) != Kind::RleHeader {
            let start = text.place;
            let mut word = RuleName::new();
            if text.eat(b"Pos=") {
                let x = text.coordinate()?;
                text.symbol(b',')?;
                self.position = Some([text.coordinate()?, x]);
            } else if text.eat(b"Gen=") {
                self.generation = text.number(Expected::Generation)?;
            } else if text.eat(b"Grid=") {
                read_word(text, &mut word);
                let grid =
                    parse_grid(&word).map_err(|why| text.fail(start, Fault::Rule(word, why)))?;
                self.empty_grid = Some(grid);
            } else {
                read_word(text, &mut word);
            }
        }
        Ok(())
    }

    /// Reads the rule, if this line that starts with `#` gives one.
    pub fn read_comment(&mut self, text: &mut Scanner<'_>) -> Parsed {
        if eat_rule_mark(text) {
            self.read_rule(text)?;
        }
        Ok(())
    }

    /// Reads the rest of the line as a rule, without its blanks. If that is no
    /// rule, the first word is tried alone, which is all that Golly reads.
    pub fn read_rule(&mut self, text: &mut Scanner<'_>) -> Parsed {
        text.skip_blanks();
        let start = text.place;
        let mut name = RuleName::new();
        read_word(text, &mut name);
        let first_length = name.len();
        let goes_on = name.ends_with(b"/") || matches!(text.peek(), Some(b'/' | b':'));
        let has_more = !is_header_over(text);
        while has_more && !text.ahead().is_empty() {
            read_word(text, &mut name);
        }
        let first_word = name.get(..first_length).unwrap_or_default();
        match self.set_rule(&name) {
            Err(why) if goes_on || self.set_rule(first_word).is_err() => {
                if let Some(pass_over) = self.on_other_rule
                    && why != Unsupported::LargeGrid
                {
                    pass_over(self, &name);
                    return Ok(());
                }
                Err(text.fail(start, Fault::Rule(name, why)))
            }
            _ => Ok(()),
        }
    }

    /// Keeps what it can: the meaning of the cells' letters, and the grid.
    pub fn pass_over_rule(&mut self, name: &[u8]) {
        let (rule, grid) = split_at_mark(name.strip_suffix(b",").unwrap_or(name), b':');
        self.states = split_states(rule).1;
        let _ = self.set_grid(grid);
    }

    fn set_rule(&mut self, name: &[u8]) -> Result<(), Unsupported> {
        let (rule, grid) = split_at_mark(name.strip_suffix(b",").unwrap_or(name), b':');
        self.rule = Some(Rule::parse(rule).map_err(Unsupported::Rule)?);
        // A name that fills its buffer may have been cut short.
        if name.len() == LONGEST_RULE {
            return Err(Unsupported::Rule(RuleError::Unknown));
        }
        self.states = split_states(rule).1;
        self.set_grid(grid)
    }

    #[inline(always)] // A chip has only one caller.
    fn set_grid(&mut self, grid: Option<&[u8]>) -> Result<(), Unsupported> {
        let grid = grid.filter(|grid| !grid.is_empty());
        let grid = grid.map(parse_grid).transpose()?;
        // To Golly a side of 0 is endless, so with two there is no grid.
        let grid = grid.filter(|grid| grid.rows > 0 || grid.cols > 0);
        if let Some(Grid { rows, cols, edges }) = grid {
            match (rows.min(cols), edges, self.size.or(Size::new(rows, cols))) {
                (0, Edges::Dead, _) => return Err(Unsupported::EndlessPlane),
                (0, Edges::Wrap, _) => return Err(Unsupported::EndlessTorus),
                (.., None) => return Err(Unsupported::LargeGrid),
                _ => {}
            }
            // Golly does not centre a pattern on a grid that comes after its header.
            self.extent = self.grid.and(self.extent);
        }
        self.grid = grid;
        Ok(())
    }

    /// Makes the canvas into the finished board.
    pub fn apply(&self, canvas: &mut Canvas<'_>) -> Result<(), Fault> {
        let grid = self.grid.or(self.empty_grid);
        let own = grid.and_then(|grid| Size::new(grid.rows, grid.cols));
        let home = self.home.filter(|&(size, _)| canvas.fits(size));
        let (usual_size, usual_edges) = home.unwrap_or((Size::MAX, Edges::Dead));
        let size = self.size.or(own).unwrap_or(usual_size);
        let as_asked = canvas.place(size, self.position.or(self.origin(own)))?;
        if !as_asked && self.position.is_some() && own.is_some() && self.size.is_none() {
            return Err(Fault::OutsideGrid);
        }
        let board = &mut *canvas.board;
        board.set_rule(self.rule.unwrap_or(Rule::CONWAY));
        board.set_edges(grid.map_or(usual_edges, |grid| grid.edges));
        board.set_generation(self.generation);
        Ok(())
    }

    /// Where Golly puts the corner of a pattern that has no position, counted from the middle.
    ///
    /// It centres the size that the file claims, and where there is none, the live cells. But on
    /// the file's own grid, a pattern with no header, or with its grid below the header, keeps
    /// its coordinates. So does Life 1.05.
    fn origin(&self, own: Option<Size>) -> Option<Point> {
        let centred = |[rows, cols]: Point| [-(rows / 2), -(cols / 2)];
        let Some(own) = own else {
            return self.extent.filter(|sides| !sides.contains(&0)).map(centred);
        };
        // On its own grid, a pattern of no usable size starts in the corner.
        let room = [own.rows() as i64, own.cols() as i64];
        let fits = |sides: Point| (0..2).all(|axis| (1..=room[axis]).contains(&sides[axis]));
        let corner = |sides| centred(if fits(sides) { sides } else { room });
        Some(self.extent.map_or([0, 0], corner))
    }
}

/// Whether the line has ended, or goes on with cells, as when a chat has joined the lines.
pub(super) fn is_header_over(text: &mut Scanner<'_>) -> bool {
    let rest = text.ahead();
    rest.is_empty() || (has_only_runs(rest) && (rest.len() >= 32 || has_any(rest, b"$!")))
}

/// Moves past the `#r` or `#R` of a rule line. `#Remark` is a comment.
pub(super) fn eat_rule_mark(text: &mut Scanner<'_>) -> bool {
    let rest = text.ahead().get(2..).unwrap_or_default();
    let is_word = matches!(rest, [b'A'..=b'z', b'A'..=b'z', ..]) && Rule::parse(rest).is_err();
    !is_word && text.eat(b"#r")
}

/// Adds a word to `name`, as far as it fits, and moves past the blanks after it.
fn read_word(text: &mut Scanner<'_>, name: &mut RuleName) {
    while let Some(byte) = text.peek().filter(|&byte| byte != b'\n' && !is_blank(byte)) {
        let _ = name.push(byte);
        text.bump();
    }
    text.skip_blanks();
}

/// Parses `P30,20`, width first, or `T30` for a square.
fn parse_grid(text: &[u8]) -> Result<Grid, Unsupported> {
    let (letter, sides) = text.split_first().ok_or(Unsupported::UnknownGrid)?;
    let edges = match letter.to_ascii_uppercase() {
        b'P' => Edges::Dead,
        b'T' => Edges::Wrap,
        b'K' => return Err(Unsupported::KleinBottle),
        b'C' => return Err(Unsupported::CrossSurface),
        b'S' => return Err(Unsupported::Sphere),
        _ => return Err(Unsupported::UnknownGrid),
    };
    let (cols, rows) = split_at_mark(sides, b',');
    let (rows, cols) = (parse_side(rows.unwrap_or(cols))?, parse_side(cols)?);
    Ok(Grid { rows, cols, edges })
}

fn parse_side(text: &[u8]) -> Result<usize, Unsupported> {
    let mut side: usize = 0;
    for &byte in text.strip_suffix(b"+0").unwrap_or(text) {
        match byte {
            // How far a side is above 100 does not matter.
            b'0'..=b'9' => side = side.min(1000) * 10 + usize::from(byte - b'0'),
            b'+' | b'-' => return Err(Unsupported::ShiftedTorus),
            _ => return Err(Unsupported::UnknownGrid),
        }
    }
    Ok(side)
}
