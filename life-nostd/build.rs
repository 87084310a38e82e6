//! Takes the largest side of a board from `LIFE_MAX_SIDE`, for `src/game/size.rs`.

use std::{env, fs, io, path::PathBuf};

/// One byte of cells.
const LOWEST: usize = 8;
/// A save in flash has room for no more.
const HIGHEST: usize = 100;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=LIFE_MAX_SIDE");
    let asked = env::var("LIFE_MAX_SIDE").unwrap_or(HIGHEST.to_string());
    let Ok(side @ LOWEST..=HIGHEST) = asked.trim().parse() else {
        println!("cargo::error=LIFE_MAX_SIDE: expected {LOWEST} to {HIGHEST}, found {asked:?}");
        return Ok(());
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("max_side.rs"), side.to_string())
}
