//! Picks the widest instruction set that this CPU has, at run time.
//!
//! Each path is the core's one step, compiled again for that instruction set.

use life_nostd::Board;

pub type Step = fn(&mut Board);

/// The fastest step, or the one named in `LIFE_CPU` if this CPU can run it.
pub fn step() -> Step {
    let paths = paths();
    let wanted = std::env::var("LIFE_CPU").unwrap_or_default();
    let named = paths.iter().find(|(name, _)| *name == wanted);
    named.unwrap_or(&paths[0]).1
}

/// Every step that this CPU can run, fastest first.
pub fn paths() -> Vec<(&'static str, Step)> {
    let portable: (&str, Step) = ("portable", Board::step);
    wider_paths().into_iter().chain([portable]).collect()
}

#[cfg(not(target_arch = "x86_64"))]
fn wider_paths() -> Vec<(&'static str, Step)> {
    Vec::new()
}

#[cfg(target_arch = "x86_64")]
fn wider_paths() -> Vec<(&'static str, Step)> {
    #[target_feature(enable = "avx512f")]
    fn avx512(board: &mut Board) {
        board.step_inline();
    }

    #[target_feature(enable = "avx2")]
    fn avx2(board: &mut Board) {
        board.step_inline();
    }

    let mut paths: Vec<(&str, Step)> = Vec::new();
    if is_x86_feature_detected!("avx512f") {
        // SAFETY: the CPU has just been seen to have AVX-512F.
        paths.push(("avx512", |board| unsafe { avx512(board) }));
    }
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the CPU has just been seen to have AVX2.
        paths.push(("avx2", |board| unsafe { avx2(board) }));
    }
    paths
}
