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

#[cfg(test)]
mod tests {
    #[test]
    fn every_path_that_this_cpu_has_agrees_with_the_plain_step() {
        use life_nostd::{Board, Edges, Size};

        let mut rng = fastrand::Rng::with_seed(1);
        let mut expected = Board::new(Size::ZERO);
        for case in 0..1010 {
            let mut board = Board::new(Size::new(case % 101, case * 7 / 10 % 101).unwrap());
            board.randomize(rng.f64(), rng.u64(..));
            if rng.bool() {
                board.set_edges(Edges::Wrap);
            }
            if rng.bool() {
                let mut counts = |from| (from..='8').filter(|_| rng.bool()).collect::<String>();
                board.set_rule(
                    format!("B{}/S{}", counts('1'), counts('0'))
                        .parse()
                        .unwrap(),
                );
            }
            board.step_plain(&mut expected);
            expected.clone().step_plain(&mut expected);
            for (name, step) in super::paths() {
                let mut stepped = board.clone();
                step(&mut stepped);
                step(&mut stepped);
                assert_eq!(stepped, expected, "{name}");
            }
        }
    }
}
