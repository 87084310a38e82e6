//! The bit-parallel step: sweeps a circuit down the grid, in place.
//!
//! A row's future needs the old rows above and below it. The one below is
//! still in the grid, so the only copy kept is of the row above.
//!
//! Rows are cut into bands that lie side by side in memory, so that one vector
//! instruction serves a row of every band. A microcontroller has one band of
//! 100 rows, and a desktop has 16 bands of 7. The first and last lines are a
//! halo, where the step puts the rows that border each band.
//!
//! ```text
//!            band 0   1   2  ...  14   15
//!   line 0       (g) (6) (13)                  halo
//!   line 1        0   7  14       98    -
//!   line 2        1   8  15       99    -
//!   ...
//!   line 7        6  13  20        -    -
//!   line 8       (7) (14)                      halo
//! ```
//!
//! Everything here is `inline(always)`, so that it is compiled with the
//! caller's instruction set. The loops over bands are the ones that the
//! compiler vectorises; with one band they vanish.

use super::circuit::{Circuit, Conway, Sum, Table, add, all_if, choose};
use super::grid::{Grid, Line, STRIPS, strip_and_bit};
use crate::game::{Board, Edges, Rule, Size};

#[inline(always)]
pub fn step(board: &mut Board) {
    board.grid.step(board.size, board.rule, board.edges);
}

impl<const BANDS: usize, const LINES: usize> Grid<BANDS, LINES> {
    #[inline(always)]
    fn step(&mut self, size: Size, rule: Rule, edges: Edges) {
        if size.is_empty() {
            return;
        }
        // Wrapping copies each edge to the ghost cells beyond the opposite one.
        // The sweep knows nothing of it, so dead edges pay nothing for it.
        let wrap = edges == Edges::Wrap;
        let top_ghost = (0, 0);
        let bottom_ghost = Self::line_and_band(size.rows());
        if wrap {
            self.wrap_columns(size);
            self.put_row(bottom_ghost, self.row(0));
        }
        self.fill_halo();
        if wrap {
            self.put_row(top_ghost, self.row(size.rows() - 1));
        }

        if rule == Rule::CONWAY {
            self.sweep(size, &Conway);
        } else {
            self.sweep(size, &Table::new(rule));
        }

        // The sweep has cleared the ghost columns. With several bands it also
        // runs past the last row, where cells may have been born.
        self.put_row(bottom_ghost, [0; STRIPS]);
        if wrap {
            self.put_row(top_ghost, [0; STRIPS]);
            self.put_row(Self::line_and_band(size.rows() + 1), [0; STRIPS]);
        }
    }

    #[inline(always)]
    fn sweep(&mut self, size: Size, circuit: &impl Circuit) {
        let masks = Self::column_masks(size);
        let height = if BANDS == 1 {
            size.rows().min(Self::HEIGHT)
        } else {
            Self::HEIGHT
        };
        let mut above = self.lines[0];
        for row in 0..height {
            for band in 0..BANDS {
                let sums = [
                    self.add_column(&mut above, row, 0, band),
                    self.add_column(&mut above, row, 1, band),
                    self.add_column(&mut above, row, 2, band),
                    self.add_column(&mut above, row, 3, band),
                ];
                // Left of strip 0 is strip 3, one bit earlier, and the reverse.
                let left = Sum {
                    ones: sums[3].ones << 1,
                    twos: sums[3].twos << 1,
                };
                let right = Sum {
                    ones: sums[0].ones >> 1,
                    twos: sums[0].twos >> 1,
                };
                let [w0, w1, w2, w3] = &mut self.lines[row + 1];
                w0[band] = circuit.next(w0[band], sums[0], sums[1], left) & masks[0];
                w1[band] = circuit.next(w1[band], sums[0], sums[1], sums[2]) & masks[1];
                w2[band] = circuit.next(w2[band], sums[2], sums[3], sums[1]) & masks[2];
                w3[band] = circuit.next(w3[band], sums[2], sums[3], right) & masks[3];
            }
        }
    }

    /// Adds a word to those above and below it, and keeps it as the next row's `above`.
    #[inline(always)]
    fn add_column(&self, above: &mut Line<BANDS>, row: usize, strip: usize, band: usize) -> Sum {
        let here = self.lines[row + 1][strip][band];
        let sum = add(above[strip][band], self.lines[row + 2][strip][band], here);
        above[strip][band] = here;
        sum
    }

    /// For each strip, the bits that are columns of the board.
    #[inline(always)]
    fn column_masks(size: Size) -> [u32; STRIPS] {
        let up_to_last =
            |strip: usize| (1_u32 << ((size.cols() + STRIPS - strip) / STRIPS % 32)) - 1;
        let ghost = 1;
        [
            up_to_last(0) & !ghost,
            up_to_last(1),
            up_to_last(2),
            up_to_last(3),
        ]
    }

    /// Gives each band the rows that border it. The first band is given the
    /// last one's, which are off the board and so dead.
    #[inline(always)]
    fn fill_halo(&mut self) {
        if BANDS == 1 {
            return;
        }
        for strip in 0..STRIPS {
            let (first, last) = (self.lines[1][strip], self.lines[Self::HEIGHT][strip]);
            for band in 0..BANDS {
                self.lines[0][strip][band] = last[(band + BANDS - 1) % BANDS];
                self.lines[LINES - 1][strip][band] =
                    first[(band + 1) % BANDS] & all_if(band + 1 < BANDS);
            }
        }
    }

    #[inline(always)]
    fn wrap_columns(&mut self, size: Size) {
        let (last_strip, last_bit) = strip_and_bit(size.cols());
        let (ghost_strip, ghost_bit) = strip_and_bit(size.cols() + 1);
        for line in &mut self.lines[1..=Self::HEIGHT.min(size.rows())] {
            let (first, last) = (line[1], line[last_strip]);
            for (word, last) in line[0].iter_mut().zip(last) {
                *word |= last >> last_bit & 1;
            }
            for (word, first) in line[ghost_strip].iter_mut().zip(first) {
                *word |= (first & 1) << ghost_bit;
            }
        }
    }

    #[inline(always)]
    fn row(&self, row: usize) -> [u32; STRIPS] {
        let (line, band) = Self::line_and_band(row);
        let [w0, w1, w2, w3] = &self.lines[line];
        [w0[band], w1[band], w2[band], w3[band]]
    }

    /// The whole line is rewritten, because a CPU stalls when it loads a vector
    /// just after a store to a part of it.
    #[inline(always)]
    fn put_row(&mut self, (line, band): (usize, usize), row: [u32; STRIPS]) {
        for (words, new) in self.lines[line].iter_mut().zip(row) {
            for (index, word) in words.iter_mut().enumerate() {
                *word = choose(all_if(index as u32 == band as u32), new, *word);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::grid::lines;
    use super::*;
    use crate::game::MAX_SIDE;

    /// Goes through the grid and not the board, to reach the layout that this
    /// machine does not use.
    fn agrees_with_the_plain_step<const B: usize, const L: usize>(empty: &Grid<B, L>) {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut next = Board::new(Size::ZERO);
        let sides = || 0..=MAX_SIDE;
        for (rows, cols) in sides().flat_map(|rows| sides().map(move |cols| (rows, cols))) {
            let size = Size::new(rows, cols).unwrap();
            let cells = || (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
            let mut board = Board::new(size);
            board.randomize(0.2 + 0.6 * rng.f64(), rng.u64(..));
            let mut grid = empty.clone();
            cells().for_each(|(row, col)| grid.set(row, col, board.get(row, col)));

            // One after another, so that a ghost left behind is found out.
            let other = Rule::new(rng.u16(..256) << 1, rng.u16(..512)).unwrap();
            let (first, second) = if rng.bool() {
                (Edges::Wrap, Edges::Dead)
            } else {
                (Edges::Dead, Edges::Wrap)
            };
            for (rule, edges) in [
                (Rule::CONWAY, first),
                (Rule::CONWAY, second),
                (other, first),
            ] {
                board.set_rule(rule);
                board.set_edges(edges);
                board.step_plain(&mut next);
                board.clone_from(&next);
                grid.step(size, rule, edges);

                let mut expected = empty.clone();
                cells().for_each(|(row, col)| expected.set(row, col, board.get(row, col)));
                assert!(grid == expected, "{size} {rule} {edges}");
                assert!(grid.live_cells().all(|(row, col)| board.get(row, col)));
                assert_eq!(grid.live_cells().count(), board.population());
            }
        }
    }

    #[test]
    fn the_microcontroller_layout_agrees_with_the_plain_step_at_every_size() {
        agrees_with_the_plain_step(&Grid::<1, { lines(1) }>::EMPTY);
    }

    #[test]
    fn the_desktop_layout_agrees_with_the_plain_step_at_every_size() {
        agrees_with_the_plain_step(&Grid::<16, { lines(16) }>::EMPTY);
    }

    #[test]
    fn both_circuits_decide_all_512_blocks_as_the_rule_does() {
        fn decide(circuit: &impl Circuit, block: u32) -> bool {
            let column =
                |first: u32| add(block >> first, block >> (first + 1), block >> (first + 2));
            circuit.next(block >> 4, column(0), column(3), column(6)) & 1 == 1
        }
        let mut rng = fastrand::Rng::with_seed(2);
        for block in 0..512_u32 {
            let alive = block & 1 << 4 != 0;
            let neighbours = block.count_ones() as u8 - u8::from(alive);
            assert_eq!(decide(&Conway, block), Rule::CONWAY.next(alive, neighbours));
            for _ in 0..50 {
                let rule = Rule::new(rng.u16(..256) << 1, rng.u16(..512)).unwrap();
                assert_eq!(
                    decide(&Table::new(rule), block),
                    rule.next(alive, neighbours)
                );
            }
        }
    }
}
