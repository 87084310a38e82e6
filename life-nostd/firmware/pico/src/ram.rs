//! Measures RAM use, for `mem`. The statics come first, and the stack has the rest.

use cortex_m_rt::STACK_PAINT_VALUE;
use life_nostd::Memory;

// The linker defines these. Only their addresses mean anything.
unsafe extern "C" {
    static _ram_start: u32;
    static _stack_end: u32;
    static _stack_start: u32;
}

/// The stack is painted at reset, so the lowest changed word marks its peak.
pub fn measure() -> Memory {
    let bottom = &raw const _stack_end;
    let top = &raw const _stack_start;
    // SAFETY: each address is aligned and inside the stack, and the scan stops at the
    // first word that has been used.
    let is_used = |at: &usize| unsafe { (*at as *const u32).read_volatile() } != STACK_PAINT_VALUE;
    let lowest = (bottom.addr()..top.addr()).step_by(4).find(is_used);

    let mut memory = Memory::default();
    memory.statics = bottom.addr() - (&raw const _ram_start).addr();
    memory.stack_peak = lowest.map_or(0, |lowest| top.addr() - lowest);
    memory.stack_size = top.addr() - bottom.addr();
    memory
}
