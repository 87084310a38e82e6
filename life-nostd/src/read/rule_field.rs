//! Reads a rule as pattern files give it, with Golly's grid: `B3/S23:T30,20`.

use super::error::{Place, Problem, RuleName, SyntaxError};
use super::scanner::{Scanner, is_blank};
use crate::decimal::append_digit;
use crate::{Edges, Rule, RuleError, Size};

/// A bounded grid. Its size is `None` if it is larger than a board.
#[derive(Clone, Copy)]
pub(super) struct Topology {
    pub size: Option<Size>,
    pub edges: Edges,
}

pub(super) struct RuleField {
    start: Place,
    name: RuleName,
}

impl RuleField {
    /// Takes the rest of the line, without its blanks.
    pub fn read(text: &mut Scanner<'_>) -> Self {
        text.skip_blanks();
        let mut field = Self {
            start: text.place,
            name: RuleName::new(),
        };
        while let Some(byte) = text.peek().filter(|&byte| byte != b'\n') {
            if !is_blank(byte) {
                // No supported rule fills the name, so a full one is refused.
                let _ = field.name.push(byte);
            }
            text.bump();
        }
        field
    }

    pub fn refuse(&self, reason: &'static str) -> SyntaxError {
        self.start.error(Problem::Rule(self.name.clone(), reason))
    }

    /// The text before and after the colon.
    fn parts(&self) -> (&[u8], Option<&[u8]>) {
        let mut parts = self.name.splitn(2, |&byte| byte == b':');
        (parts.next().unwrap_or_default(), parts.next())
    }

    pub fn rule(&self) -> Result<Rule, SyntaxError> {
        match Rule::parse(self.parts().0) {
            Ok(_) if self.name.is_full() => Err(RuleError::Unknown),
            parsed => parsed,
        }
        .map_err(|error| self.refuse(error.reason()))
    }

    /// The rule, where the format has no place for a grid.
    pub fn rule_alone(&self) -> Result<Rule, SyntaxError> {
        match self.parts().1 {
            None => self.rule(),
            Some(_) => Err(self.refuse("a grid is supported only in an RLE header")),
        }
    }

    /// Whether cells have LifeHistory's extra states.
    pub fn has_history(&self) -> bool {
        self.parts().0.eq_ignore_ascii_case(b"LifeHistory")
    }

    /// The grid after the colon, if there is one.
    pub fn topology(&self) -> Result<Option<Topology>, SyntaxError> {
        let parse = |text| match grid(text)? {
            (Edges::Dead, 0, _) | (Edges::Dead, _, 0) => Err("an unbounded plane is not supported"),
            (_, 0, _) | (_, _, 0) => Err("an unbounded torus is not supported"),
            grid => Ok(topology(grid)),
        };
        let parsed = self.parts().1.map(parse).transpose();
        parsed.map_err(|reason| self.refuse(reason))
    }

    /// The whole field as a grid, in which a side of 0 means no cells.
    pub fn empty_grid(&self) -> Result<Topology, SyntaxError> {
        grid(&self.name)
            .map(topology)
            .map_err(|reason| self.refuse(reason))
    }
}

fn topology((edges, rows, cols): (Edges, u64, u64)) -> Topology {
    let side = |side| usize::try_from(side).unwrap_or(usize::MAX);
    let size = Size::new(side(rows), side(cols));
    Topology { size, edges }
}

/// Parses `P30,20`, width first, or `T30` for a square, into rows and columns.
fn grid(text: &[u8]) -> Result<(Edges, u64, u64), &'static str> {
    const UNKNOWN: &str = "only :Pwidth,height and :Twidth,height grids are supported";
    let (letter, sides) = text.split_first().ok_or(UNKNOWN)?;
    let edges = match letter.to_ascii_uppercase() {
        b'P' => Edges::Dead,
        b'T' if sides.iter().any(|byte| matches!(byte, b'+' | b'-')) => {
            return Err("a shifted torus is not supported");
        }
        b'T' => Edges::Wrap,
        b'K' => return Err("a Klein bottle is not supported"),
        b'C' => return Err("a cross-surface is not supported"),
        b'S' => return Err("a sphere is not supported"),
        _ => return Err(UNKNOWN),
    };
    let mut sides = sides
        .splitn(2, |&byte| byte == b',')
        .map(|digits| digits.iter().copied().try_fold(0, append_digit));
    let cols = sides.next().flatten().ok_or(UNKNOWN)?;
    let rows = sides.next().unwrap_or(Some(cols)).ok_or(UNKNOWN)?;
    Ok((edges, rows, cols))
}
