//! How `cross.sh` finds a target's library, and what `cargo run` does in a board's folder,
//! among tools that only note how they were called.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::support::qemu::script;
use crate::support::{Folder, finish, repository};

const ARM: &str = "thumbv6m-none-eabi";

const RUSTC: &str = r#"[[ $1 == --print ]] && echo "$HOME/rust" || echo "rustc 1.95.0 (mock)""#;
const CARGO: &str =
    r#"echo "cargo $* ${RUSTC_BOOTSTRAP:+unstable}${__CARGO_TESTS_ONLY_SRC_ROOT:+ outside}" >&2"#;
const RUSTUP: &str = r#"echo "rustup $*"
[[ $1 == target ]] && folder=$3 || folder=src/rust/library/core
mkdir -p "$HOME/rust/lib/rustlib/$folder""#;
const OFFLINE: &str = r#"echo "rustup $*"; exit 1"#;
const MICROMAMBA: &str = r#"echo micromamba; mkdir -p "$4/lib/rustlib/src/rust/library/core""#;

fn install(folder: &Folder, name: &str, script: &str) {
    folder.write(name, format!("#!/usr/bin/env bash\n{script}\n"));
    fs::set_permissions(folder.path(name), fs::Permissions::from_mode(0o755)).unwrap();
}

/// What two runs print, with no other program on the `PATH`.
fn calls(target: &str, rustup: &str, micromamba: bool, auto_install: &str) -> [String; 2] {
    let home = Folder::new();
    let tools = [
        ("rustc", RUSTC),
        ("cargo", CARGO),
        ("rustup", rustup),
        ("micromamba", MICROMAMBA),
    ];
    for (name, script) in &tools[..3 + usize::from(micromamba)] {
        install(&home, name, script);
    }
    for name in ["bash", "cut", "dirname", "mkdir"] {
        let path = home.shell(&format!("command -v {name}")).stdout;
        symlink(path.trim(), home.path(name)).unwrap();
    }
    let mut command = home.command("./bash", "");
    command.arg(repository().join("life-nostd/firmware/cross.sh"));
    command.args([target, "build"]).env_clear();
    command.envs(["HOME", "PATH"].map(|name| (name, home.path(""))));
    command.env("RUSTUP_AUTO_INSTALL", auto_install);
    [(); 2].map(|()| finish(&mut command, "").stderr.trim().to_owned())
}

#[test]
#[ignore = "needs bash"]
fn rustup_comes_first_and_once_and_the_build_is_then_an_ordinary_one() {
    let cargo = format!("cargo build --locked --target {ARM}");
    let first = format!("rustup target add {ARM}\n{cargo}");
    assert_eq!(calls(ARM, RUSTUP, true, ""), [first, cargo]);
}

#[test]
#[ignore = "needs bash"]
fn the_avr_is_built_from_rustups_source() {
    let cargo = "cargo build --locked --target avr-none -Zbuild-std=core unstable";
    let first = format!("rustup component add rust-src\n{cargo}");
    assert_eq!(calls("avr-none", RUSTUP, true, ""), [&first, cargo]);
}

#[test]
#[ignore = "needs bash"]
fn conda_forge_stands_in_when_rustup_may_not_download_or_cannot() {
    let cargo = format!("cargo build --locked --target {ARM} -Zbuild-std=core unstable outside");
    let first = format!("micromamba\n{cargo}");
    assert!(calls(ARM, OFFLINE, true, "")[0].ends_with(&format!("rust-src\n{first}")));
    assert_eq!(calls(ARM, RUSTUP, true, "0"), [first, cargo]);
}

#[test]
#[ignore = "needs bash"]
fn with_no_way_to_the_library_it_says_what_to_run() {
    let error = format!("cross.sh: Rust has no library for {ARM}; run: rustup target add {ARM}");
    assert_eq!(calls(ARM, RUSTUP, false, "0")[0], error);
}

#[test]
#[ignore = "needs gcc-avr and a Cortex-M build"]
fn cargo_run_gives_each_boards_program_to_its_loader() {
    let tools = Folder::new();
    for name in ["probe-rs", "ravedude", "elf2uf2-rs"] {
        // The last argument is the program.
        let note = r#"echo "${0##*/}" "$@"; grep -q ELF "${!#}""#;
        install(&tools, name, note);
    }
    let usual = std::env::var("PATH").unwrap();
    let path = format!("{}:{usual}", tools.path("").display());
    let firmware = repository().join("life-nostd/firmware");
    for (folder, loader, program) in [
        (
            "microbit",
            "probe-rs run --chip nRF51822_xxAA",
            "thumbv6m-none-eabi/release/life-firmware",
        ),
        ("uno", "ravedude", "avr-none/release/life-uno.elf"),
        (
            "pico",
            "elf2uf2-rs --deploy",
            "thumbv6m-none-eabi/release/life-pico",
        ),
        (
            "stm32",
            "probe-rs run --chip STM32F405RG",
            "thumbv7em-none-eabihf/release/life-stm32",
        ),
    ] {
        let run = script(
            "cross.sh",
            &format!("{folder} run --release"),
            &[("PATH", &path)],
        );
        assert_eq!(run.status, Some(0), "{run:?}");
        let program = firmware.join("target").join(program);
        assert_eq!(run.stdout, format!("{loader} {}\n", program.display()));
    }
}
