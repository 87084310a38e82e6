//! What the checker and the student print, and how the check ends.

use core::fmt::{self, Arguments, Write};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cortex_m_semihosting::{hio, syscall};

/// `check.sh` first runs a build that prints, and then measures one that does not.
pub const STUDENT_PRINTS: bool = cfg!(feature = "print");

/// Prints while you debug, as in `print!("{col} ")`. It does not count against the budget.
#[macro_export]
macro_rules! print {
    ($($text:tt)*) => {
        $crate::print_for_student(format_args!($($text)*))
    };
}

/// Prints a line while you debug, as in `println!("row {row}: {:?}", self.rows[row])`.
/// It does not count against the budget.
#[macro_export]
macro_rules! println {
    () => {
        $crate::print_for_student(format_args!("\n"))
    };
    ($($text:tt)*) => {
        $crate::print_for_student(format_args!("{}\n", format_args!($($text)*)))
    };
}

/// What `print!` calls. In the build that is measured, nothing is left of it.
#[inline(always)]
pub fn print_for_student(text: Arguments<'_>) {
    if STUDENT_PRINTS {
        print_if_room(text);
    }
}

/// What one step may still print, in bytes. The end of a line counts as 100.
static ROOM: AtomicUsize = AtomicUsize::new(0);

/// Enough for a board, or for a line about each row, but not for a flood.
pub fn renew_room() {
    if STUDENT_PRINTS {
        ROOM.store(40_000, Relaxed);
    }
}

fn print_if_room(text: Arguments<'_>) {
    if ROOM.load(Relaxed) > 0 {
        let _ = Counted.write_fmt(text);
        if ROOM.load(Relaxed) == 0 {
            say(format_args!(
                "\n(The rest is left out. Print less, with an `if`.)"
            ));
        }
    }
}

struct Counted;

impl Write for Counted {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let cost = text.len() + 99 * text.matches('\n').count();
        ROOM.store(ROOM.load(Relaxed).saturating_sub(cost), Relaxed);
        cortex_m_semihosting::hprint!("{}", text);
        Ok(())
    }
}

macro_rules! say {
    ($($text:tt)*) => {
        $crate::output::say(format_args!($($text)*))
    };
}

/// Unlike the library's own `hprintln!`, it has no static to be counted as the student's.
pub fn say(line: Arguments<'_>) {
    if let Ok(mut out) = hio::hstdout() {
        let _ = writeln!(out, "{line}");
    }
}

/// Ends QEMU. A good status is 3, since QEMU itself gives 0 when the student stops it.
pub fn exit(is_good: bool) -> ! {
    const EXIT_WITH_STATUS: usize = 0x20;
    const PROGRAM_ENDED: usize = 0x2_0026;
    let status = if is_good { 3 } else { 1 };
    loop {
        // SAFETY: this request only reads its two words.
        unsafe { syscall(EXIT_WITH_STATUS, &[PROGRAM_ENDED, status]) };
    }
}

/// Names the first cell that differs, if one does, and returns its row.
pub fn first_wrong_row(
    (rows, cols): (usize, usize),
    found: impl Fn(usize, usize) -> bool,
    expected: impl Fn(usize, usize) -> bool,
) -> Option<usize> {
    for row in 0..rows {
        for col in 0..cols {
            if found(row, col) != expected(row, col) {
                let right = if expected(row, col) { "alive" } else { "dead" };
                say!("Wrong: row {row}, column {col} should be {right}.");
                return Some(row);
            }
        }
    }
    None
}
