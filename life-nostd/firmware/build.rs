//! Gives the linker the chip's memory map.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    // The saves must stay where they are, or an upgrade would not find them.
    let saves = if cfg!(feature = "v2") {
        0x7_E000
    } else {
        0x3_F000
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let layout = fs::read_to_string("layout.x")?;
    fs::write(
        out.join("memory.x"),
        format!("_saves = {saves:#x};\n{layout}"),
    )?;
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=layout.x");
    Ok(())
}
