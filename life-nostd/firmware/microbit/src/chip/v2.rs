//! micro:bit v2: nRF52833. A pin's number is 32 × port + pin.

pub use nrf52833_pac as pac;
pub use pac::Interrupt::UARTE0_UART0 as UART_INTERRUPT;

/// The bytes in one erase page.
pub const FLASH_PAGE: usize = 4096;

/// The pins of buttons A and B.
pub const BUTTONS: [usize; 2] = [14, 23];

/// The pins that drive the LEDs' rows.
pub const LED_ROWS: [usize; 5] = [21, 22, 15, 24, 19];

/// The pins that drive the LEDs' columns.
pub const LED_COLUMNS: [usize; 5] = [28, 11, 31, 32 + 5, 30];

/// Each LED's wired row and column. This board is wired as it looks.
pub const LED_WIRING: [[(u8, u8); 5]; 5] = [
    [(0, 0), (0, 1), (0, 2), (0, 3), (0, 4)],
    [(1, 0), (1, 1), (1, 2), (1, 3), (1, 4)],
    [(2, 0), (2, 1), (2, 2), (2, 3), (2, 4)],
    [(3, 0), (3, 1), (3, 2), (3, 3), (3, 4)],
    [(4, 0), (4, 1), (4, 2), (4, 3), (4, 4)],
];

/// The registers of the port that has this pin.
pub fn port(pin: usize) -> &'static pac::p0::RegisterBlock {
    let port = if pin < 32 {
        pac::P0::ptr()
    } else {
        pac::P1::ptr()
    };
    // SAFETY: the block is always mapped, and its users write only their own pins.
    unsafe { &*port }
}

/// Connects the UART to the USB serial port: TX on P0.06, RX on P1.08.
pub fn connect_uart(chip: &pac::Peripherals) {
    chip.P0.outset.write(|w| w.pin6().set());
    chip.P0.pin_cnf[6].write(|w| w.dir().output());
    chip.P1.pin_cnf[8].write(|w| w.input().connect());
    // SAFETY: these registers take a pin number, and nothing else uses the pins.
    unsafe {
        chip.UART0.psel.txd.write(|w| w.bits(6));
        chip.UART0.psel.rxd.write(|w| w.bits(32 + 8));
    }
}

/// From build code B, the chip locks its debug port at each reset unless both
/// its settings page (UICR) and the program say not to. A debugger could then
/// only get in by erasing the chip, and the saves with it.
pub(crate) fn open_debug_port(chip: &pac::Peripherals) {
    const OPEN: u32 = 0x5A;
    /// APPROTECT.DISABLE, which the PAC lacks.
    const DISABLE: *mut u32 = 0x4000_0558 as *mut u32;

    // An older chip is open already, and would read `OPEN` as an order to lock.
    let [_, build_code, ..] = chip.FICR.info.variant.read().bits().to_le_bytes();
    if !(b'B'..=b'Z').contains(&build_code) {
        return;
    }
    let is_blank = || chip.UICR.approtect.read().bits() == u32::MAX;
    if is_blank() {
        chip.NVMC.config.write(|w| w.wen().wen());
        // SAFETY: this is the value that the register documents.
        chip.UICR.approtect.write(|w| unsafe { w.bits(OPEN) });
        cortex_m::asm::dmb();
        while chip.NVMC.ready.read().ready().is_busy() {}
        chip.NVMC.config.write(|w| w.wen().ren());
        if !is_blank() {
            // The chip reads its settings only at a reset.
            cortex_m::peripheral::SCB::sys_reset();
        }
    }
    // SAFETY: chips with this build code have the register.
    unsafe { DISABLE.write_volatile(OPEN) };
}
