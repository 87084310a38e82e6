//! Measures RAM use, for `mem`.

use cortex_m_rt::STACK_PAINT_VALUE;
use life_nostd::Memory;

// The linker defines these. Only their addresses mean anything.
unsafe extern "C" {
    static _stack_end: u32;
    static _stack_start: u32;
    /// The end of the statics, which begin where the stack does.
    static __sheap: u32;
}

/// The stack is painted at reset, so the lowest changed word marks its peak.
pub fn measure() -> Memory {
    let bottom = &raw const _stack_end;
    let top = &raw const _stack_start;
    let mut lowest = bottom;
    // SAFETY: the address is aligned and inside the stack, and the scan stops
    // at the first word that has been used.
    while lowest < top && unsafe { lowest.read_volatile() } == STACK_PAINT_VALUE {
        lowest = lowest.wrapping_add(1);
    }
    let mut memory = Memory::default();
    memory.statics = (&raw const __sheap).addr() - top.addr();
    memory.stack_peak = top.addr() - lowest.addr();
    memory.stack_size = top.addr() - bottom.addr();
    memory
}
