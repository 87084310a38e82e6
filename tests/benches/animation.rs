//! Reproduces the figures for a GIF, and fails if it misses a target. It needs Python's Pillow.

#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::time::Instant;

use support::{Folder, finish};

const RUN: &str = "run --pattern r-pentomino -g 1103 -o life.gif";
const SIZE_TARGET: f64 = 1.25;
const TIME_TARGET: f64 = 0.5;

/// Starts from whole pictures with a palette, and prints the best time of the writing alone.
const PILLOW: &str = "
import timeit
from PIL import GifImagePlugin as gif, Image, ImageSequence
gif.LOADING_STRATEGY = gif.LoadingStrategy.RGB_AFTER_DIFFERENT_PALETTE_ONLY
first, *rest = [frame.copy() for frame in ImageSequence.Iterator(Image.open('life.gif'))]
save = lambda: first.save('pillow.gif', save_all=True, append_images=rest, optimize=True)
print(min(timeit.repeat(save, number=1, repeat=3)))
";

fn main() {
    let folder = Folder::new();
    let run = |_| {
        let start = Instant::now();
        folder.output(RUN);
        start.elapsed().as_secs_f64()
    };
    let ours = (0..3).map(run).fold(f64::INFINITY, f64::min);
    let pillow = finish(folder.command("python3", "-c").arg(PILLOW), "");
    assert_eq!(pillow.status, Some(0), "{pillow:?}");
    let theirs: f64 = pillow.stdout.trim().parse().unwrap();

    let bytes = |name| fs::metadata(folder.path(name)).unwrap().len();
    println!("\n| Written by | Bytes | Seconds |\n| --- | ---: | ---: |");
    println!("| `life` | {} | {ours:.2} |", bytes("life.gif"));
    println!("| Pillow | {} | {theirs:.2} |", bytes("pillow.gif"));
    assert!(bytes("life.gif") as f64 <= SIZE_TARGET * bytes("pillow.gif") as f64);
    assert!(ours <= TIME_TARGET * theirs);
}
