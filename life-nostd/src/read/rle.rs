//! Reads run-length encoding, with Golly's extensions.

use super::canvas::{Canvas, Point, centred, extent};
use super::error::{Problem, SyntaxError};
use super::rule_field::{RuleField, Topology};
use super::scanner::{Scanner, TOO_LARGE, is_blank};

/// What the lines before the cells say about them.
#[derive(Default)]
pub(super) struct Settings {
    position: Option<Point>,
    generation: u64,
    declared: Option<Point>,
    topology: Option<Topology>,
    history: bool,
}

impl Settings {
    /// Reads what follows `#CXRLE`. Unknown keys are passed over.
    pub fn read_extension(&mut self, text: &mut Scanner<'_>) -> Result<(), SyntaxError> {
        loop {
            text.skip_blanks();
            if text.ahead().is_empty() {
                return Ok(());
            } else if text.eat(b"Pos=") {
                let x = text.coordinate()?;
                punctuation(text, b",", "','")?;
                self.position = Some([text.coordinate()?, x]);
            } else if text.eat(b"Gen=") {
                self.generation = text.number("a generation")?;
            } else if text.eat(b"Grid=") {
                self.topology = Some(RuleField::read(text).empty_grid()?);
            } else {
                text.skip_while(|byte| byte != b'\n' && !is_blank(byte));
            }
        }
    }

    /// Reads `x = 3, y = 3, rule = B3/S23`.
    pub fn read_header(
        &mut self,
        text: &mut Scanner<'_>,
        canvas: &mut Canvas<'_>,
    ) -> Result<(), SyntaxError> {
        let mut declared = [0, 0];
        for (side, key, what) in [(1, b"x", "'x'"), (0, b"y", "'y'")] {
            punctuation(text, key, what)?;
            punctuation(text, b"=", "'='")?;
            declared[side % 2] = text.number("a size")?.min(u32::MAX.into()) as i64;
            text.skip_while(|byte| byte == b',' || is_blank(byte));
        }
        self.declared = Some(declared);

        if text.eat(b"rule") {
            punctuation(text, b"=", "'='")?;
            let field = RuleField::read(text);
            canvas.board.set_rule(field.rule()?);
            self.history = field.has_history();
            if let Some(topology) = field.topology()? {
                if topology.size.is_none() && !canvas.has_size() {
                    return Err(field.refuse("the grid is larger than 100x100"));
                }
                self.topology = Some(topology);
            }
        }
        text.end_line("'rule' or the end of the line")
    }

    /// Where Golly would put the pattern's corner.
    fn origin(&self) -> Option<Point> {
        let Some(grid) = self.topology.and_then(|topology| topology.size) else {
            let declared = self.declared.filter(|sides| !sides.contains(&0));
            return self.position.or(declared.map(centred));
        };
        // On its own grid, a pattern of no usable size starts in the corner.
        let room = extent(grid);
        let fits = |sides: &Point| (0..2).all(|axis| (1..=room[axis]).contains(&sides[axis]));
        self.position
            .or(Some(centred(self.declared.filter(fits).unwrap_or(room))))
    }
}

fn punctuation(text: &mut Scanner<'_>, mark: &[u8], what: &'static str) -> Result<(), SyntaxError> {
    text.skip_blanks();
    if text.eat(mark) {
        Ok(())
    } else {
        Err(text.expected(what))
    }
}

/// Reads the cells, and returns whether they ended with `!`.
pub(super) fn read(
    text: &mut Scanner<'_>,
    canvas: &mut Canvas<'_>,
    settings: &Settings,
) -> Result<bool, SyntaxError> {
    const RUN: &str = "'b', 'o', '$' or '!'";
    let mut at = [0, 0];
    let mut count: Option<u32> = None;
    let mut started = false;
    let finished = loop {
        let run = count.unwrap_or(1);
        match text.peek() {
            Some(b'!') if count.is_none() => break true,
            None if count.is_none() && started => break false,
            Some(b'#') => text.skip_while(|byte| byte != b'\n'),
            // A line can break anywhere, even inside a count.
            Some(byte) if byte == b'\n' || is_blank(byte) => {}
            Some(digit @ b'0'..=b'9') => {
                let tens = count.unwrap_or(0).checked_mul(10);
                count = tens.and_then(|tens| tens.checked_add((digit - b'0').into()));
                if count.is_none() {
                    return Err(text.place.error(Problem::Other(TOO_LARGE)));
                }
            }
            _ if run == 0 => return Err(text.expected("a count above 0")),
            Some(b'$') => (at, count, started) = ([at[0] + i64::from(run), 0], None, true),
            letter => {
                let state = letter.and_then(|letter| is_alive(letter, settings.history));
                if state.ok_or_else(|| text.expected(RUN))? {
                    canvas.draw(at, run);
                }
                (at[1], count, started) = (at[1] + i64::from(run), None, true);
            }
        }
        text.bump();
    };

    let own = settings.topology.and_then(|topology| topology.size);
    let fixed = own.is_some() && settings.position.is_some() && !canvas.has_size();
    canvas.place(own, settings.origin(), fixed)?;
    canvas.board.set_generation(settings.generation);
    if let Some(topology) = settings.topology {
        canvas.board.set_edges(topology.edges);
    }
    Ok(finished)
}

fn is_alive(letter: u8, history: bool) -> Option<bool> {
    match letter {
        b'b' | b'.' => Some(false),
        b'o' | b'x' | b'y' | b'A' => Some(true),
        // States 2 to 6. The odd ones are alive.
        b'B'..=b'F' if history => Some(matches!(letter, b'C' | b'E')),
        _ => None,
    }
}
