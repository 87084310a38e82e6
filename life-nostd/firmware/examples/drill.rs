//! Goes wrong on request, with the firmware's own layout and handlers:
//! `p` panics, and any other key overflows the stack.

#![no_std]
#![no_main]

use core::hint::black_box;

use embedded_io::{Read, Write};

#[cortex_m_rt::entry]
fn main() -> ! {
    let (mut serial, _) = life_firmware::start();
    let mut key = [0];
    loop {
        let _ = serial.write_all(b"ready\r\n");
        let _ = serial.read(&mut key);
        assert!(key != *b"p");
        descend(&key);
    }
}

fn descend(above: &[u8]) {
    let here = black_box([above[0]; 64]);
    if black_box(true) {
        descend(&here);
    }
    black_box(&here);
}
