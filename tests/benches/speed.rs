//! Reproduces the figures in `docs/performance.md`.
//!
//! With `--firmware` it only counts instructions, which do not depend on the
//! machine, and fails if one is over its budget.

#[allow(dead_code)]
#[path = "../../host/src/analysis/cpu.rs"]
mod cpu;
#[path = "../support/mod.rs"]
mod support;

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use life_nostd::{Board, Edges, Size};
use support::qemu::{PROMPT, Qemu};
use support::{Folder, LIFE, PATIENCE, finish};

const SEEDS: [u64; 5] = [1, 2, 3, 4, 5];

fn main() {
    if !std::env::args().any(|argument| argument == "--firmware") {
        against_golly();
        variations();
    }
    firmware();
}

/// Nanoseconds a generation, for the best of several runs.
fn best_of(runs: usize, mut run: impl FnMut() -> u64) -> f64 {
    let once = |_| {
        let start = Instant::now();
        let generations = run();
        start.elapsed().as_nanos() as f64 / generations as f64
    };
    (0..runs).map(once).fold(f64::MAX, f64::min)
}

fn against_golly() {
    const GENERATIONS: u64 = 2_000_000;
    let time = |runs, command: &mut Command| {
        best_of(runs, || {
            assert_eq!(finish(command, "").status, Some(0));
            GENERATIONS
        })
    };
    let folder = Folder::new();
    let paths = cpu::paths();
    let names: String = paths.iter().map(|(name, _)| format!(" {name} |")).collect();
    println!("\nWhole process, ns a generation:\n\n| Seed | bgolly |{names}");
    println!("| --- | ---: |{}", " ---: |".repeat(paths.len()));
    for seed in SEEDS {
        folder.output(&format!("run --random 0.5 --seed {seed} -g 0 -o soup.rle"));
        // Taken in turn, so that a slow spell on the machine hits them all.
        let mut golly = f64::MAX;
        let mut ours = vec![f64::MAX; paths.len()];
        for _ in 0..3 {
            let arguments = format!("-q -q -m {GENERATIONS} soup.rle");
            golly = golly.min(time(1, &mut folder.command("bgolly", &arguments)));
            for ((name, _), best) in paths.iter().zip(&mut ours) {
                let arguments = format!("run soup.rle --no-skip -g {GENERATIONS}");
                *best = best.min(time(
                    3,
                    folder.command(LIFE, &arguments).env("LIFE_CPU", name),
                ));
            }
        }
        print!("| {seed} | {golly:.0} |");
        for time in ours {
            print!(" {time:.0} ({:.1}×) |", golly / time);
        }
        println!();
    }
}

fn variations() {
    let mut soup = Board::new(Size::MAX);
    soup.randomize(0.5, SEEDS[0]);
    let mut wrapped = soup.clone();
    let mut high_life = soup.clone();
    wrapped.set_edges(Edges::Wrap);
    high_life.set_rule("B36/S23".parse().unwrap());
    let spare = &mut [soup.clone(), soup.clone()];

    println!("\nIn process, ns a generation:\n");
    println!(
        "| Path | Default game | Wrapped edges | B36/S23 | `info` |\n| --- | ---: | ---: | ---: | ---: |"
    );
    for (name, step) in cpu::paths() {
        let stepping = |start: &Board| {
            let mut board = start.clone();
            (0..10_000).for_each(|_| step(black_box(&mut board)));
            10_000
        };
        // Taken in turn, so that a slow spell on the machine hits them all.
        let mut best = [f64::MAX; 4];
        for _ in 0..200 {
            let searching = best_of(1, || {
                let mut steps = 0;
                black_box(life_nostd::fate(&soup, u64::MAX, spare, |board| {
                    steps += 1;
                    step(board);
                }));
                steps
            });
            let [a, b, c] =
                [&soup, &wrapped, &high_life].map(|board| best_of(1, || stepping(board)));
            (best.iter_mut().zip([a, b, c, searching]))
                .for_each(|(best, time)| *best = best.min(time));
        }
        let others: String = best[1..]
            .iter()
            .map(|time| format!(" {time:.0} ({:.2}×) |", time / best[0]))
            .collect();
        println!("| {name} | {:.0} |{others}", best[0]);
    }
    let plain = best_of(200, || {
        black_box(&soup).step_plain(&mut spare[0]);
        1
    });
    println!("| the plain step | {plain:.0} | | | |");
}

fn firmware() {
    let folder = Folder::new();
    let mut qemu = Qemu::firmware();
    let soup = |options: &str| folder.output(&format!("run --random 0.5 --seed 1 -g 0 {options}"));

    println!("\n| Board | Cortex-M0 instructions a generation |\n| --- | ---: |");
    for (name, options) in [
        ("100×100", ""),
        ("100×100, wrapped", "--edges wrap"),
        ("100×100, B36/S23", "--rule B36/S23"),
        ("19×38", "--size 19x38"),
        ("7×6", "--size 7x6"),
    ] {
        qemu.paste(&soup(&format!("{options} --format rle")));
        // Printing costs a little more for a live cell, so let the soup thin out first.
        qemu.ask("s 1000");
        // Each command prints one frame, so the difference is stepping alone.
        let [short, long] = ["s 00001", "s 10001"].map(|command| {
            // The LEDs' window may move after a command, which is no part of a step.
            let tries = (0..3).map(|_| {
                let before = qemu.instructions();
                qemu.ask(command);
                qemu.instructions() - before
            });
            tries.min().unwrap()
        });
        let each = (long - short).div_ceil(10_000);
        println!("| {name} | {each} |");
        assert!(
            !options.is_empty() || each <= 17_375,
            "over the budget of 17,375"
        );
    }

    println!("\n| Paste | Bytes | Cortex-M0 instructions a byte |\n| --- | ---: | ---: |");
    let full =
        |format: &str| folder.output(&format!("run --random 1 --seed 1 -g 0 --format {format}"));
    let line = |cell: usize| format!("{} {}\n", cell % 100, cell / 100);
    for (name, file) in [
        ("board file, a soup", soup("")),
        (
            "board file, all alive, no spaces",
            full("board").replace("1 ", "1"),
        ),
        ("RLE, a soup", soup("--format rle")),
        ("plaintext, all alive", full("cells")),
        (
            "plaintext, every other cell",
            full("cells").replace("OO", "O."),
        ),
        (
            "Life 1.06",
            "#Life 1.06\n".to_owned() + &(0..1000).map(line).collect::<String>(),
        ),
    ] {
        qemu.send("load\r");
        qemu.read_until("Ctrl-D.\r\n");
        let each = instructions_a_byte(&mut qemu, &file);
        qemu.send("end\r");
        assert!(!qemu.read_until(PROMPT).contains("error"));
        println!("| {name} | {} | {each} |", file.len());
        assert!(
            each <= 1388 / 2,
            "at two cycles an instruction, the reader falls behind"
        );
    }

    qemu.ask("pattern gosper-glider-gun");
    qemu.send("watch\r");
    qemu.read_until("Generation 30.");
    let bytes = qemu.read_until("Generation 90.").len().div_ceil(60);
    println!("\n`watch` sends {bytes} bytes a generation for the glider gun.");
}

/// Gives the sleeping chip what a line at 115200 baud would: each byte alone, and a tick of
/// the LEDs' timer after every 23. The timer itself is stopped, so no clock has a say.
fn instructions_a_byte(qemu: &mut Qemu, file: &str) -> u64 {
    const STOP_TIMER: &str = "writel 0x40008004 1";
    const START_TIMER: &str = "writel 0x40008000 1";
    const RAISE_TIMER_INTERRUPT: &str = "writel 0xE000E200 0x100";

    qemu.qtest(STOP_TIMER);
    let start = qemu.instructions_when_idle();
    let mut count = start;
    for (index, byte) in file.bytes().enumerate() {
        qemu.send([byte]);
        count = next_sleep(qemu, count);
        if index % 23 == 0 {
            qemu.qtest(RAISE_TIMER_INTERRUPT);
            count = next_sleep(qemu, count);
        }
    }
    qemu.qtest(START_TIMER);
    (count - start).div_ceil(file.len() as u64)
}

/// The count of instructions, once it has moved on from `before` and come to rest.
fn next_sleep(qemu: &mut Qemu, before: u64) -> u64 {
    let start = Instant::now();
    let mut last = before;
    loop {
        let count = qemu.instructions();
        if count > before && count == last {
            return count;
        }
        last = count;
        assert!(
            start.elapsed() < PATIENCE,
            "the chip does not wake and sleep"
        );
    }
}
