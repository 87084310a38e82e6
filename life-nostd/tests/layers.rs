//! The shape of the source: each layer uses only those before it.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 5] = ["game", "formats", "storage", "console", "open"];

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

/// Each path in this code that leaves its layer for anything but an earlier one.
/// `depth` is how many `super`s lead from the file to the crate's root.
fn trespasses(code: &str, layer: usize, depth: usize) -> Vec<&str> {
    // A module of tests at the end of a file is one level deeper.
    let code = code.split("#[cfg(test)]\nmod tests").next().unwrap();
    let to_root = "super::".repeat(depth);
    let lines = code.lines().filter(|line| !line.trim().starts_with("//"));
    let is_allowed = |path: &str| LAYERS[..=layer].iter().any(|name| path.starts_with(name));
    let is_trespass = |line: &&str| {
        let mut paths = line
            .split("crate::")
            .skip(1)
            .chain(line.split(&to_root).skip(1));
        !paths.all(is_allowed)
    };
    lines.filter(is_trespass).collect()
}

fn check(folder: &Path, layer: usize, depth: usize) {
    for path in entries(folder) {
        if path.is_dir() {
            check(&path, layer, depth + 1);
            continue;
        }
        let depth = depth + usize::from(!path.ends_with("mod.rs"));
        let code = fs::read_to_string(&path).unwrap();
        assert_eq!(
            trespasses(&code, layer, depth),
            [""; 0],
            "{}",
            path.display()
        );
    }
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(
        entries(&source).len(),
        LAYERS.len() + 1,
        "only lib.rs is outside a layer"
    );
    for (layer, name) in LAYERS.iter().enumerate() {
        check(&source.join(name), layer, 1);
    }
}

#[test]
fn the_check_finds_each_way_of_reaching_a_later_layer() {
    for line in [
        "use crate::console::play;",
        "use crate::{Format, Board};",
        "super::super::play()",
    ] {
        assert_eq!(trespasses(line, 1, 2), [line]);
    }
    assert!(trespasses("use crate::game::Board;\nuse super::write;", 1, 2).is_empty());
}
