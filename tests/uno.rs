//! The Arduino Uno, in an emulator.
