//! The rule as logic gates. Each bit of a word is a different cell, so one
//! pass through the gates decides a whole word of cells.
//!
//! A 3×3 block is counted by adding down its columns, then across:
//!
//! ```text
//!      0   1   1
//!      0  [1]  0       [the cell itself is counted too]
//!    + 1   1   0
//!    -----------
//!      1   1   1   ones    L = how many are set = 3
//!      0   1   0   twos    H = how many are set = 1     total = L + 2H = 5
//! ```
//!
//! Each column's sum is worked out once, and serves three cells.

use crate::game::Rule;

/// A two-bit number, 0 to 3, for each bit of a word.
#[derive(Clone, Copy)]
pub(super) struct Sum {
    pub ones: u32,
    pub twos: u32,
}

/// A full adder. If `a` and `b` agree they are the carry, and otherwise `c` is.
#[inline(always)]
pub(super) fn add(a: u32, b: u32, c: u32) -> Sum {
    let differ = a ^ b;
    Sum {
        ones: differ ^ c,
        twos: choose(differ, c, a),
    }
}

/// Decides cells from the sums of their three columns, given in any order.
pub(super) trait Circuit {
    /// Gates that see only `a` and `b` are shared by two cells side by side:
    /// the step passes both the same pair, and the compiler keeps one copy.
    fn next(&self, alive: u32, a: Sum, b: Sum, c: Sum) -> u32;
}

/// B3/S23 in 10 gates, and 4 shared ones.
///
/// Counting the cell itself, it lives if the total is 3, or 4 when it is
/// already alive. There are four ways to make those totals:
///
/// ```text
///            H = 0   1   2   3
///    L = 0       .       4
///        1           3       .
///        2           4       .
///        3       3       .
/// ```
///
/// `candidate` is true at the eight marked places, and `in_range` drops the dots.
pub(super) struct Conway;

impl Circuit for Conway {
    #[inline(always)]
    fn next(&self, alive: u32, a: Sum, b: Sum, c: Sum) -> u32 {
        let ones_differ = a.ones ^ b.ones;
        let twos_differ = a.twos ^ b.twos;
        let l_odd = ones_differ ^ c.ones;
        let l_is_1_or_2 = ones_differ | (b.ones ^ c.ones);
        let h_odd = twos_differ ^ c.twos;
        let candidate = !(l_is_1_or_2 ^ h_odd);

        // With H odd, this is "not both twos", which drops H = 3.
        // With H even, L is 0 or 3 and any one of the ones tells which. It is
        // flipped when H is 2, which shows as differing twos or as both set.
        let in_range = (a.twos & b.twos) ^ ((a.ones ^ twos_differ) | h_odd);

        // Of 3 and 4, 3 is the odd one.
        (l_odd | alive) & in_range & candidate
    }
}

/// Any rule, as a table that every bit looks itself up in.
///
/// Each entry is all ones or all zeros. The first ten give a dead cell's future
/// for totals 0 to 9, and the rest a live cell's. To save a gate, the entry for
/// an odd total only says whether it differs from the one before.
// The alignment makes the compiler align the vectors that it spills beside it.
#[cfg_attr(target_pointer_width = "64", repr(align(64)))]
pub(super) struct Table([u32; 20]);

impl Table {
    #[inline(always)]
    pub fn new(rule: Rule) -> Self {
        const EVEN_BITS: u32 = 0x5555_5555;
        let dead = u32::from(rule.birth());
        // A live cell adds one to its own total.
        let live = u32::from(rule.survival()) << 1;
        let mut bits = dead | live << 10;
        bits ^= (bits & EVEN_BITS) << 1;
        let mut table = Self([0; 20]);
        for (index, entry) in table.0.iter_mut().enumerate() {
            *entry = all_if(bits & 1 << index != 0);
        }
        // If the compiler sees where the masks came from, it uses branches.
        core::hint::black_box(&mut table);
        table
    }

    /// The future of cells whose total is `even`, or one more where `odd`.
    #[inline(always)]
    fn pair(&self, even: usize, odd: u32, alive: u32) -> u32 {
        let look_up = |index: usize| self.0[index] ^ (odd & self.0[index + 1]);
        choose(alive, look_up(even + 10), look_up(even))
    }
}

impl Circuit for Table {
    #[inline(always)]
    fn next(&self, alive: u32, a: Sum, b: Sum, c: Sum) -> u32 {
        let l = add(a.ones, b.ones, c.ones);
        let h = add(a.twos, b.twos, c.twos);
        let twos = l.twos ^ h.ones;
        let carry = l.twos & h.ones;
        let fours = carry ^ h.twos;
        let eights = carry & h.twos;

        let odd = l.ones;
        let from_0 = choose(twos, self.pair(2, odd, alive), self.pair(0, odd, alive));
        let from_4 = choose(twos, self.pair(6, odd, alive), self.pair(4, odd, alive));
        let below_8 = choose(fours, from_4, from_0);
        choose(eights, self.pair(8, odd, alive), below_8)
    }
}

/// All ones, or all zeros.
#[inline(always)]
pub(super) fn all_if(condition: bool) -> u32 {
    if condition { !0 } else { 0 }
}

/// An `if` for each bit.
#[inline(always)]
pub(super) fn choose(condition: u32, yes: u32, no: u32) -> u32 {
    no ^ (condition & (yes ^ no))
}
