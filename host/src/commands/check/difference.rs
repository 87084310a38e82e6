//! Shows how a board differs from the right one, and why the right one is right.

use life_nostd::{Board, Format, Size};

use super::frames::{later, next};
use crate::analysis::mistake::{differing, look_alike};
use crate::files::save::encode;
use crate::report::{language, tr};

/// The boards are shown only if both fit in a small terminal.
const SCREEN_WIDTH: usize = 80;
const SCREEN_HEIGHT: usize = 40;

/// How far to look for the generation that a wrong board really is.
const GENERATIONS_TRIED: usize = 100;

/// Two boards that differ. They are the witness for a wrong frame, or a wrong save.
pub struct Difference {
    /// The right board one generation earlier, if it is the step that is in question.
    before: Option<Board>,
    expected: Board,
    found: Board,
    /// The generation that `found` is right for, if there is one.
    other_generation: Option<u64>,
}

impl Difference {
    /// From the right game. `found` has the number of the generation that it should be.
    pub fn in_game(start: &Board, found: &Board) -> Option<Box<Self>> {
        let steps = found.generation().saturating_sub(start.generation());
        let mut difference = Self::between(start, &later(start, steps), found)?;
        difference.before = steps.checked_sub(1).map(|steps| later(start, steps));
        Some(difference)
    }

    pub fn between(start: &Board, expected: &Board, found: &Board) -> Option<Box<Self>> {
        if look_alike(expected, found) {
            return None;
        }
        let all = std::iter::successors(Some(start.clone()), |board| Some(next(board)));
        let other = all
            .take(GENERATIONS_TRIED)
            .find(|board| look_alike(board, found) && found.population() > 0);
        Some(Box::new(Self {
            before: None,
            expected: expected.clone(),
            found: found.clone(),
            other_generation: other.map(|board| board.generation()),
        }))
    }

    pub fn generation(&self) -> u64 {
        self.expected.generation()
    }

    pub fn found(&self) -> &Board {
        &self.found
    }

    pub fn other_generation(&self) -> Option<u64> {
        self.other_generation
    }

    /// There is none if it is the size that differs.
    pub fn first_cell(&self) -> Option<(usize, usize)> {
        differing(&self.expected, &self.found)
            .next()
            .filter(|_| self.expected.size() == self.found.size())
    }

    pub fn is_no_generation(&self) -> bool {
        self.other_generation.is_none()
            && self.found.population() > 0
            && self.first_cell().is_some()
    }
}

pub fn place(difference: &Difference) -> String {
    let generation = difference.generation();
    let Some((row, col)) = difference.first_cell() else {
        let found = difference.found.size();
        return other_size(
            generation,
            [found.rows(), found.cols()],
            difference.expected.size(),
        );
    };
    let (row, col) = (row + 1, col + 1);
    tr!(
        "generation {generation} differs at row {row}, column {col}",
        "a geração {generation} difere na linha {row}, coluna {col}"
    )
}

pub fn other_size(generation: u64, [rows, cols]: [usize; 2], expected: Size) -> String {
    tr!(
        "generation {generation} is {rows}x{cols} (rows x columns), and should be {expected}",
        "a geração {generation} mede {rows}x{cols} (linhas x colunas), e deveria medir {expected}"
    )
}

pub fn paragraphs(difference: &Difference) -> Vec<String> {
    let really = difference.other_generation.map(|generation| {
        tr!(
            "What was found is generation {generation}.",
            "O que foi encontrado é a geração {generation}."
        )
    });
    [side_by_side(difference), why(difference), really]
        .into_iter()
        .flatten()
        .collect()
}

/// The first cell that differs has a mark beside its row, and one under its column.
fn side_by_side(difference: &Difference) -> Option<String> {
    let lines = |title: String, board: &Board| -> Vec<String> {
        let frame = String::from_utf8_lossy(&encode(board, Format::Frame)).into_owned();
        let mut lines = vec![title];
        lines.extend(frame.lines().map(String::from));
        if let Some((row, col)) = difference.first_cell() {
            lines[row + 2] += "<";
            lines.push(" ".repeat(col + 1) + "^");
        }
        lines
    };
    let left = lines(tr!("Expected", "Esperado"), &difference.expected);
    let right = lines(tr!("Found", "Encontrado"), &difference.found);
    let width_of = |lines: &[String]| lines.iter().map(String::len).max().unwrap_or(0);
    let width = width_of(&left) + 3;
    let height = left.len().max(right.len());
    let line = |index| {
        let [left, right] = [&left, &right].map(|side| side.get(index).map_or("", String::as_str));
        format!("{left:width$}{right}").trim_end().to_owned() + "\n"
    };
    let fits = width + width_of(&right) <= SCREEN_WIDTH && height <= SCREEN_HEIGHT;
    fits.then(|| (0..height).map(line).collect())
}

fn why(difference: &Difference) -> Option<String> {
    let before = difference.before.as_ref()?;
    let (row, col) = difference.first_cell()?;
    let generation = before.generation();
    let explanation = language().explain(before, row, col);
    let outcome = match difference.found.get(row, col) {
        true => tr!("The program shows it alive.", "O programa a mostra viva."),
        false => tr!("The program shows it dead.", "O programa a mostra morta."),
    };
    Some(tr!(
        "That cell and its neighbours, in generation {generation}:\n{explanation}{outcome}",
        "Essa célula e as vizinhas, na geração {generation}:\n{explanation}{outcome}"
    ))
}
