//! Measures RAM.

use core::hint::black_box;

use crate::output::{STUDENT_PRINTS, exit};

const PAINT: u32 = 0xC5C5_C5C5;

unsafe extern "C" {
    // The linker puts these at the start and the end of the statics.
    static __sdata: u32;
    static __sheap: u32;
}

/// Ends the check of a right program, which keeps its board in a `T`. The checker's
/// own statics, in bytes, are not counted.
pub fn judge<T>(stack: usize, budget: usize, own_statics: usize) -> ! {
    if STUDENT_PRINTS {
        say!("Once more with no printing, to measure the RAM.");
        exit(true);
    }
    let statics = (&raw const __sheap).addr() - (&raw const __sdata).addr();
    let kept = size_of::<T>() + statics - own_statics;
    let total = kept + stack;
    say!("The program is right.");
    say!("RAM: {kept} kept + {stack} of stack = {total} bytes.");
    let verdict = if total <= budget { "Passed" } else { "Not yet" };
    say!("{verdict}: the budget is {budget}.");
    exit(total <= budget)
}

/// Paints the free RAM below the stack, makes the call, and finds the lowest word that changed.
///
/// The loops call nothing, since a call would itself use the RAM that they paint.
#[inline(never)]
pub fn stack_used_by(call: &mut dyn FnMut()) -> usize {
    let top: usize;
    let bottom = (&raw const __sheap).addr();
    // SAFETY: it only reads the stack pointer.
    unsafe { core::arch::asm!("mov {}, sp", out(reg) top) };

    let mut address = top;
    while address > bottom {
        address -= 4;
        // SAFETY: this is RAM above the statics and below the stack, which nothing owns.
        unsafe { (address as *mut u32).write_volatile(PAINT) };
    }
    black_box(call)();
    // SAFETY: as above.
    while address < top && unsafe { (address as *const u32).read_volatile() } == PAINT {
        address += 4;
    }
    top - address
}
