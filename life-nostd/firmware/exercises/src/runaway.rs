//! Stops a program that will give no answer, and says why.

use cortex_m::peripheral::SYST;
use cortex_m_rt::exception;

use crate::output::{exit, renew_room};
use crate::texts::show_line_being_read;

/// `check.sh` has QEMU count an instruction as a nanosecond, and the timer runs at 16 MHz.
const TICKS_IN_A_MILLION: u32 = 16_000;

/// Gives the student's next call this many million instructions, up to 1,000, and room to
/// print. So the limit is the same on a slow computer as on a fast one.
pub fn allow(millions: u32) {
    renew_room();
    const RUN_AND_INTERRUPT: u32 = 0b111;
    // SAFETY: these are the registers of the CPU's own timer, which nothing else uses.
    unsafe {
        let timer = &*SYST::PTR;
        timer.rvr.write(millions * TICKS_IN_A_MILLION);
        timer.cvr.write(0);
        timer.csr.write(RUN_AND_INTERRUPT);
    }
}

#[exception]
fn SysTick() {
    let millions = SYST::get_reload() / TICKS_IN_A_MILLION;
    say!("Stopped: no answer after {millions} million instructions.");
    say!("Look for a loop that never ends, or one that is far too slow.");
    show_line_being_read();
    exit(false)
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    say!("Wrong: {info}");
    show_line_being_read();
    exit(false)
}

extern "C" fn report_fault() -> ! {
    say!(
        "Stopped: the stack overflowed, or an address was bad. Look for a function that calls itself."
    );
    exit(false)
}

/// After an overflow the stack pointer is outside RAM, so this starts with a fresh stack.
// SAFETY: cortex-m-rt leaves this name for the program to define. The handler
// never returns, so nothing on the old stack is needed.
#[unsafe(naked)]
#[unsafe(export_name = "HardFault")]
extern "C" fn hard_fault() -> ! {
    core::arch::naked_asm!("ldr r0, =_stack_start", "mov sp, r0", "bl {}", sym report_fault)
}
