//! The Raspberry Pi Pico, in an emulator.
