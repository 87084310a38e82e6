//! A panic or a fault prints a line and resets.

use cortex_m::peripheral::SCB;

use crate::uart;

fn restart(message: &str) -> ! {
    cortex_m::interrupt::disable();
    if uart::is_started() {
        message.bytes().for_each(uart::send);
    }
    SCB::sys_reset()
}

/// The message and place are left out: they would put every source path and
/// format string of every possible panic into flash.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    restart("\r\nerror: panic; resetting\r\n")
}

extern "C" fn report_fault() -> ! {
    restart("\r\nerror: hard fault or stack overflow; resetting\r\n")
}

/// After an overflow the stack pointer is outside RAM, and compiled code would
/// fault again at its first push. So this starts with a fresh stack.
// SAFETY: cortex-m-rt leaves this name for the program to define. The handler
// never returns, so nothing on the old stack is needed.
#[unsafe(naked)]
#[unsafe(export_name = "HardFault")]
extern "C" fn hard_fault() -> ! {
    core::arch::naked_asm!("ldr r0, =_stack_start", "mov sp, r0", "bl {}", sym report_fault)
}
