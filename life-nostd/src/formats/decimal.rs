//! Decimal numbers, in and out.

use core::fmt::{self, Write};

/// Adds an ASCII digit to the right of a number, unless it is no digit or the
/// number would overflow.
pub(crate) fn append_digit(number: u64, digit: u8) -> Option<u64> {
    let digit = char::from(digit).to_digit(10)?;
    match u16::try_from(number) {
        // A Cortex-M0 multiplies 64 bits slowly, and nearly every number is small.
        Ok(small) => Some((u32::from(small) * 10 + digit).into()),
        Err(_) => number.checked_mul(10)?.checked_add(digit.into()),
    }
}

/// Displays an unsigned number of any type.
///
/// `core`'s own formatting has a copy for each type, and a panic path that the
/// optimiser cannot rule out.
pub(crate) fn decimal(number: impl TryInto<u64>) -> impl fmt::Display {
    Decimal(number.try_into().unwrap_or(0))
}

struct Decimal(u64);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = heapless::Vec::<u8, 20>::new();
        let mut rest = self.0.to_be_bytes();
        while digits.push(b'0' + divide_by_ten(&mut rest)).is_ok() && u64::from_be_bytes(rest) > 0 {
        }
        (digits.iter().rev()).try_for_each(|&digit| f.write_char(digit.into()))
    }
}

/// Long division, a byte at a time. It returns the remainder, and spares a Cortex-M0
/// half a KiB of code for dividing 64 bits.
fn divide_by_ten(number: &mut [u8; 8]) -> u8 {
    let mut remainder = 0;
    for byte in number {
        let part = u16::from_be_bytes([remainder, *byte]);
        *byte = (part / 10) as u8;
        remainder = (part % 10) as u8;
    }
    remainder
}

#[cfg(test)]
mod tests {
    extern crate std;
    use std::string::ToString;

    #[test]
    fn numbers_of_every_length_are_written_as_core_writes_them() {
        let powers = (0..20).map(|power| 10_u64.pow(power));
        let edges = powers.chain((0..64).map(|bit| 1 << bit));
        for number in edges.flat_map(|edge| [edge - 1, edge, u64::MAX / edge]) {
            assert_eq!(super::decimal(number).to_string(), number.to_string());
        }
    }
}
