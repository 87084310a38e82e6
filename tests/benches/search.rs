//! Reproduces the figures for `life search`, and fails if it misses its target.

#[allow(dead_code)]
#[path = "../../host/src/analysis/cpu.rs"]
mod cpu;
#[path = "../support/mod.rs"]
mod support;

use std::hint::black_box;
use std::num::NonZero;
use std::time::Instant;

use life_nostd::{Board, Size};
use rustix::time::{ClockId, clock_gettime};
use support::Folder;

const SOUPS: u64 = 20_000;
const MEAN_LIFESPAN: u64 = 487;
const TARGET: f64 = 2.0;
const RUNS: usize = 3;

fn main() {
    let ratios = against_stepping();
    scaling();
    assert!(
        ratios.iter().all(|&ratio| ratio <= TARGET),
        "over the target of {TARGET}×"
    );
}

fn against_stepping() -> Vec<f64> {
    println!("\nCPU time on one thread, µs a soup:\n");
    println!(
        "| Path | Stepping {MEAN_LIFESPAN} generations | `life search` | Ratio | Soups a second |"
    );
    println!("| --- | ---: | ---: | ---: | ---: |");
    let row = |(path, step): (&str, cpu::Step)| {
        // Taken in turn, so that a slow spell on the machine hits them both.
        let (mut stepped, mut searched) = (f64::MAX, f64::MAX);
        for _ in 0..RUNS {
            stepped = stepped.min(stepping(step));
            searched = searched.min(search(path, SOUPS, 1).cpu);
        }
        let (ratio, rate) = (searched / stepped, SOUPS as f64 / searched);
        let [stepped, searched] = [stepped, searched].map(|time| time * 1e6 / SOUPS as f64);
        println!("| {path} | {stepped:.1} | {searched:.1} | {ratio:.2}× | {rate:.0} |");
        ratio
    };
    cpu::paths().into_iter().map(row).collect()
}

fn scaling() {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let counts = (1..=cores).filter(|count| count.is_power_of_two() || *count == cores);
    let (path, _) = cpu::paths()[0];
    println!("\nMore threads, on the {path} path:\n");
    println!("| Threads | Soups a second, by the clock | Speed-up | CPU µs a soup |");
    println!("| ---: | ---: | ---: | ---: |");
    let mut single = None;
    for threads in counts {
        let soups = SOUPS * threads as u64;
        let (mut wall, mut cpu) = (f64::MAX, f64::MAX);
        for _ in 0..2 * RUNS {
            let took = search(path, soups, threads);
            (wall, cpu) = (wall.min(took.wall), cpu.min(took.cpu));
        }
        let (rate, cpu) = (soups as f64 / wall, cpu * 1e6 / soups as f64);
        let speed_up = rate / *single.get_or_insert(rate);
        println!("| {threads} | {rate:.0} | {speed_up:.2}× | {cpu:.1} |");
    }
}

/// The CPU seconds of the steps alone. A step takes as long whatever the cells are,
/// so one soup stands for them all, and making the soups is not counted.
fn stepping(step: cpu::Step) -> f64 {
    let mut board = Board::new(Size::MAX);
    board.randomize(0.5, 1);
    let now = || {
        let time = clock_gettime(ClockId::ThreadCPUTime);
        time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
    };
    let start = now();
    (0..SOUPS * MEAN_LIFESPAN).for_each(|_| step(black_box(&mut board)));
    now() - start
}

struct Seconds {
    cpu: f64,
    wall: f64,
}

/// Times the whole process, from its start to the end of its report.
fn search(path: &str, soups: u64, threads: usize) -> Seconds {
    let command = format!("life search --soups {soups} --threads {threads} --json");
    let script = format!("export LIFE_CPU={path} LC_ALL=C; TIMEFORMAT='%U %S'; time {command}");
    let folder = Folder::new();
    let start = Instant::now();
    let finished = folder.shell(&script);
    let wall = start.elapsed().as_secs_f64();
    assert_eq!(finished.status, Some(0), "{finished:?}");
    let report: serde_json::Value = serde_json::from_str(&finished.stdout).unwrap();
    assert_eq!(report["soups"], soups);
    let times = finished.stderr.split_whitespace();
    let cpu = times.map(|time| time.parse::<f64>().unwrap()).sum();
    Seconds { cpu, wall }
}
