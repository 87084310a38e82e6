//! Reproduces the figures for `life search` and the census, and fails if one misses its target.

#[allow(dead_code)]
#[path = "../../host/src/analysis/cpu.rs"]
mod cpu;
#[path = "../support/mod.rs"]
mod support;

use std::hint::black_box;
use std::num::NonZero;
use std::time::Instant;

use life_nostd::{Board, Rule, Size};
use support::{Folder, thread_cpu_time};

const SOUPS: u64 = 20_000;
const MEAN_LIFESPAN: u64 = 487;
const TARGET: f64 = 2.0;
const LONG_PERIOD_TARGET: f64 = 50.0;
const RUNS: usize = 3;

fn main() {
    let ratios = against_stepping();
    scaling();
    let long_periods = long_periods();
    assert!(ratios.iter().all(|&ratio| ratio <= TARGET));
    assert!(
        long_periods
            .iter()
            .all(|&ratio| ratio <= LONG_PERIOD_TARGET)
    );
}

/// All of `life info`, against one turn of the board's cycle.
fn long_periods() -> [f64; 2] {
    println!("\nLong periods, CPU ms:\n");
    println!("| Rule | Period | Stepping once round | `life info` | Ratio |");
    println!("| --- | ---: | ---: | ---: | ---: |");
    ["Coral", "LongLife"].map(|rule| {
        let mut period = 0;
        let mut stepped = f64::MAX;
        let mut told = f64::MAX;
        for _ in 0..RUNS {
            let command = format!("life info --json --random 0.5 --seed 1 --rule {rule}");
            let (facts, seconds) = Folder::new().cpu_time(&command);
            let facts: serde_json::Value = serde_json::from_str(&facts).unwrap();
            period = facts["period"].as_u64().unwrap();
            told = told.min(seconds * 1e3);
            stepped = stepped.min(stepping(cpu::step(), rule.parse().unwrap(), period) * 1e3);
        }
        let ratio = told / stepped;
        println!("| {rule} | {period} | {stepped:.1} | {told:.0} | {ratio:.0}× |");
        ratio
    })
}

fn against_stepping() -> Vec<f64> {
    println!("\nCPU time on one thread, µs a soup:\n");
    println!(
        "| Path | Stepping {MEAN_LIFESPAN} generations | `life search` | Ratio | Soups a second |"
    );
    println!("| --- | ---: | ---: | ---: | ---: |");
    let row = |(path, step): (&str, cpu::Step)| {
        // Taken in turn, so that a slow spell on the machine hits them both.
        let mut stepped = f64::MAX;
        let mut searched = f64::MAX;
        for _ in 0..RUNS {
            stepped = stepped.min(stepping(step, Rule::CONWAY, SOUPS * MEAN_LIFESPAN));
            searched = searched.min(search(path, SOUPS, 1).cpu);
        }
        let ratio = searched / stepped;
        let rate = SOUPS as f64 / searched;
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
        let mut wall = f64::MAX;
        let mut cpu = f64::MAX;
        for _ in 0..2 * RUNS {
            let took = search(path, soups, threads);
            wall = wall.min(took.wall);
            cpu = cpu.min(took.cpu);
        }
        let rate = soups as f64 / wall;
        let cpu = cpu * 1e6 / soups as f64;
        let speed_up = rate / *single.get_or_insert(rate);
        println!("| {threads} | {rate:.0} | {speed_up:.2}× | {cpu:.1} |");
    }
}

/// The CPU seconds of the steps alone. A step takes as long whatever the cells are,
/// so one soup stands for them all, and making the soups is not counted.
fn stepping(step: cpu::Step, rule: Rule, generations: u64) -> f64 {
    let mut board = Board::new(Size::MAX);
    board.randomize(0.5, 1);
    board.set_rule(rule);
    let start = thread_cpu_time();
    (0..generations).for_each(|_| step(black_box(&mut board)));
    thread_cpu_time() - start
}

struct Seconds {
    cpu: f64,
    wall: f64,
}

/// Times the whole process, from its start to the end of its report.
fn search(path: &str, soups: u64, threads: usize) -> Seconds {
    let command = format!("LIFE_CPU={path} life search --soups {soups} --threads {threads} --json");
    let folder = Folder::new();
    let start = Instant::now();
    let (report, cpu) = folder.cpu_time(&command);
    let wall = start.elapsed().as_secs_f64();
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["soups"], soups);
    Seconds { cpu, wall }
}
