//! Still lifes, oscillators and spaceships: shapes that come back to themselves.

use std::iter;

use life_nostd::Rule;

use super::apgcode;
use super::plane::Plane;

/// A shape that grows to more rows or columns than this is taken to be flying apart.
const MAX_SPREAD: usize = 400;

/// A shape that comes back to itself on the open plane.
#[derive(Debug)]
pub struct Periodic {
    start: Plane,
    rule: Rule,
    pub period: u64,
    /// The rows and columns that it moves in one period.
    pub shift: (isize, isize),
}

impl Periodic {
    /// Follows the shape for up to `limit` generations. Each step is shown to
    /// `accept`, as the plane before and after it, which can call the search off.
    pub(super) fn find(
        start: Plane,
        rule: Rule,
        limit: u64,
        mut accept: impl FnMut(&Plane, &Plane) -> bool,
    ) -> Option<Self> {
        let mut phase = start.clone();
        let mut checkpoint = Plane::default();
        for period in 1..=limit {
            phase = phase.next(rule).filter(|next| accept(&phase, next))?;
            if phase.same_shape(&start) {
                let (from, to) = (start.corner, phase.corner);
                return Some(Self {
                    start,
                    rule,
                    period,
                    shift: (to.0 - from.0, to.1 - from.1),
                });
            }
            // To meet the checkpoint again is to be in a cycle that the shape is not part of.
            if phase.same_shape(&checkpoint) || phase.rows.max(phase.cols) > MAX_SPREAD {
                return None;
            }
            if period.is_power_of_two() {
                checkpoint = phase.clone();
            }
        }
        None
    }

    pub fn moves(&self) -> bool {
        self.shift != (0, 0)
    }

    /// The code is the same from any phase, position and orientation.
    pub fn apgcode(&self) -> String {
        // Playing the shape on its side is quicker than turning each phase.
        let cells = self.start.cells();
        let on_its_side = Vec::from_iter(cells.iter().map(|&(row, col)| (col, row)));
        let phases = [self.start.clone(), Plane::new(&on_its_side)].map(|start| {
            iter::successors(Some(start), |phase| phase.next(self.rule)).take(self.period as usize)
        });
        let spelling = apgcode::canonical(phases.into_iter().flatten());
        match self.period {
            period if self.moves() => format!("xq{period}_{spelling}"),
            1 => format!("xs{}_{spelling}", cells.len()),
            period => format!("xp{period}_{spelling}"),
        }
    }

    /// Such as `c/4 diagonal`, `2c/7 orthogonal` or `(2,1)c/6`. Only that
    /// one word differs between languages, so the caller gives it.
    pub fn speed(&self, orthogonal: &str) -> Option<String> {
        let (down, across) = (self.shift.0.unsigned_abs(), self.shift.1.unsigned_abs());
        speed(
            down.max(across) as u64,
            down.min(across) as u64,
            self.period,
            orthogonal,
        )
    }
}

fn speed(far: u64, near: u64, period: u64, orthogonal: &str) -> Option<String> {
    let direction = match near {
        _ if far == 0 => return None,
        0 => orthogonal,
        _ if near == far => "diagonal",
        _ => return Some(format!("({far},{near})c/{period}")),
    };
    let divides_both = |n: &u64| far.is_multiple_of(*n) && period.is_multiple_of(*n);
    let common = (1..=far).rfind(divides_both)?;
    Some(match (far / common, period / common) {
        (1, 1) => format!("c {direction}"),
        (1, period) => format!("c/{period} {direction}"),
        (far, period) => format!("{far}c/{period} {direction}"),
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_straight_or_diagonal_speed_is_put_in_lowest_terms() {
        for ((far, near, period), expected) in [
            ((1, 1, 4), "c/4 diagonal"),
            ((8, 8, 96), "c/12 diagonal"),
            ((4, 0, 14), "2c/7 orthogonal"),
            ((2, 0, 2), "c orthogonal"),
            ((2, 1, 6), "(2,1)c/6"),
            ((4, 2, 12), "(4,2)c/12"),
        ] {
            assert_eq!(
                super::speed(far, near, period, "orthogonal").unwrap(),
                expected
            );
        }
    }
}
