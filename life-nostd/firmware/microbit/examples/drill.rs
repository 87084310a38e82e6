//! Goes wrong on request, with the firmware's own layout and handlers:
//! `p` panics, and any other key overflows the stack.

#![no_std]
#![no_main]

use core::hint::black_box;

use life_firmware::polled::{getchar, puts};

#[cortex_m_rt::entry]
fn main() -> ! {
    life_firmware::start();
    loop {
        puts("ready");
        let key = getchar();
        assert!(key != b'p');
        descend(&[key]);
    }
}

fn descend(above: &[u8]) {
    let here = black_box([above[0]; 64]);
    if black_box(true) {
        descend(&here);
    }
    black_box(&here);
}
