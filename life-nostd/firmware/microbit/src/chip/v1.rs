//! micro:bit v1: nRF51822.

pub use nrf51_pac as pac;
pub use pac::Interrupt::UART0 as UART_INTERRUPT;

/// The bytes in one erase page.
pub const FLASH_PAGE: usize = 1024;

/// The pins of buttons A and B.
pub const BUTTONS: [usize; 2] = [17, 26];

/// The pins that drive the LEDs' rows.
pub const LED_ROWS: [usize; 3] = [13, 14, 15];

/// The pins that drive the LEDs' columns.
pub const LED_COLUMNS: [usize; 9] = [4, 5, 6, 7, 8, 9, 10, 11, 12];

/// The 5×5 LEDs are wired as 3 rows of 9. This is each one's wired row and column.
pub const LED_WIRING: [[(u8, u8); 5]; 5] = [
    [(0, 0), (1, 3), (0, 1), (1, 4), (0, 2)],
    [(2, 3), (2, 4), (2, 5), (2, 6), (2, 7)],
    [(1, 1), (0, 8), (1, 2), (2, 8), (1, 0)],
    [(0, 7), (0, 6), (0, 5), (0, 4), (0, 3)],
    [(2, 2), (1, 6), (2, 0), (1, 5), (2, 1)],
];

/// The registers of the port that has this pin.
pub fn port(_pin: usize) -> &'static pac::gpio::RegisterBlock {
    // SAFETY: the block is always mapped, and its users write only their own pins.
    unsafe { &*pac::GPIO::ptr() }
}

/// Connects the UART to the USB serial port: TX on P0.24, RX on P0.25.
pub fn connect_uart(chip: &pac::Peripherals) {
    chip.GPIO.outset.write(|w| w.pin24().set());
    chip.GPIO.pin_cnf[24].write(|w| w.dir().output());
    chip.GPIO.pin_cnf[25].write(|w| w.input().connect());
    // SAFETY: these registers take a pin number, and nothing else uses the pins.
    unsafe {
        chip.UART0.pseltxd.write(|w| w.bits(24));
        chip.UART0.pselrxd.write(|w| w.bits(25));
    }
}
