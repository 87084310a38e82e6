//! Times `life serial` against the time that its bytes need on the line. It needs QEMU.

#[path = "../support/mod.rs"]
mod support;

use std::time::Instant;

use support::cable::BYTE_TIME;
use support::qemu::image;
use support::{Folder, chips};

const TARGET: f64 = 1.5;

fn main() {
    println!("\n| Image | Bytes sent | Bytes received | Seconds on the line | Seconds in all |");
    println!("| --- | ---: | ---: | ---: | ---: |");
    for name in ["en", "tiny"] {
        let folder = Folder::new();
        let cable = chips::microbit(&image(name));
        let greeting = cable.traffic().from_chip.bytes.len();
        cable.traffic().is_paced = true;

        let start = Instant::now();
        folder.output(&format!(
            "serial --random 0.5 --seed 1 --port {}",
            cable.port
        ));
        let seconds = start.elapsed().as_secs_f64();

        let sent = cable.traffic().to_chip.bytes.len();
        let received = cable.traffic().from_chip.bytes.len() - greeting;
        let least = BYTE_TIME.as_secs_f64() * (sent + received) as f64;
        let ratio = seconds / least;
        println!("| {name} | {sent} | {received} | {least:.2} | {seconds:.2} ({ratio:.2}×) |");
        assert!(ratio <= TARGET);
    }
}
