//! Tells the program which board it is for, as `cfg(v1)` or `cfg(v2)`.
//! Gives the linker each program's budget, and the chip's memory map.

use std::{env, fs, io, path::PathBuf};

/// The programs, then their flash, their RAM, and the stack's share of that, in bytes.
const BUDGETS: [(&str, usize, usize, usize); 3] = [
    // Its budget of flash is 48 KiB, which the memory benchmark checks. The rest is for
    // rustup's `core`, which is built for speed, and for other compilers.
    ("bin=life-firmware", 56 << 10, 6 << 10, 2240),
    ("bin=life-tiny", 12 << 10, 3 << 10, 1024),
    // The lesson's first rung needs the nRF51822 that has 32 KiB of RAM.
    ("examples", 128 << 10, 32 << 10, 4096),
];

fn main() -> io::Result<()> {
    // The saves must stay where they are, or an upgrade would not find them.
    let (board, saves) = match env::var("TARGET").as_deref() {
        Ok("thumbv6m-none-eabi") => ("v1", 0x3_F000),
        Ok("thumbv7em-none-eabihf") => ("v2", 0x7_E000),
        _ => {
            println!("cargo::error=no micro:bit has this target; run cargo in the folder microbit");
            return Ok(());
        }
    };
    println!("cargo::rustc-check-cfg=cfg(v1, v2)");
    println!("cargo::rustc-cfg={board}");
    if env::var("PROFILE").as_deref() == Ok("debug") {
        println!("cargo::warning=the program fits only when it is built with --release");
    }

    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let layout = fs::read_to_string("layout.x")?;
    for (programs, flash, ram, stack) in BUDGETS {
        let folder = out.join(programs.replace('=', "-"));
        let budget = format!("_saves = {saves}; _flash = {flash}; _ram = {ram}; _stack = {stack};");
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("memory.x"), format!("{budget}\n{layout}"))?;
        println!("cargo::rustc-link-arg-{programs}=-L{}", folder.display());
    }
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=layout.x");
    Ok(())
}
