//! Measures RAM.

use core::hint::black_box;

const PAINT: u32 = 0xC5C5_C5C5;

unsafe extern "C" {
    // The linker puts these at the start and the end of the statics.
    static __sdata: u32;
    static __sheap: u32;
}

pub fn statics() -> usize {
    (&raw const __sheap).addr() - (&raw const __sdata).addr()
}

/// Paints the free RAM below the stack, takes a step, and finds the lowest word that changed.
///
/// The loops call nothing, since a call would itself use the RAM that they paint.
#[inline(never)]
pub fn stack_used_by<G>(step: fn(&mut G), game: &mut G) -> usize {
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
    black_box(step)(game);
    // SAFETY: as above.
    while address < top && unsafe { (address as *const u32).read_volatile() } == PAINT {
        address += 4;
    }
    top - address
}
