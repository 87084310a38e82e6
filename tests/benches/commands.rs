//! Times each command as a whole, on a small board and a full one, under two rules.

#[path = "../support/mod.rs"]
mod support;

use std::time::Instant;

use support::Folder;

const SIZES: [&str; 2] = ["12x17", "100x100"];
const RULES: [&str; 2] = ["B3/S23", "B36/S23"];

/// In a shell, with the soup in `b.rle` and its first frames in `frames`.
const JOBS: [(&str, &str); 9] = [
    ("open and print", "life run b.rle -g 0"),
    (
        "a million generations",
        "life run b.rle -g 1000000 --no-skip",
    ),
    ("2,000 frames as text", "life run b.rle -g 1999 --every 1"),
    (
        "the s/n game, 2,000 steps",
        "yes s | head -2000 | life b.rle -o /dev/null",
    ),
    ("a PNG", "life run b.rle -g 5 --explain -o a.png"),
    ("a GIF of 200 frames", "life run b.rle -g 199 -o a.gif"),
    ("`info`", "life info b.rle"),
    (
        "`search`, 1,000 soups",
        "life search --soups 1000 --seed 77 --soup-size 12x12 $FLAGS",
    ),
    ("`check`, 200 frames", "life check b.rle frames"),
];

fn main() {
    let games = SIZES.iter().flat_map(|size| RULES.map(|rule| (size, rule)));
    let games = Vec::from_iter(games);
    let names = games
        .iter()
        .map(|(size, rule)| format!(" {size}, {rule} |"));
    println!("\n| Job |{}", names.collect::<String>());
    println!("| --- |{}", " ---: |".repeat(games.len()));
    for (name, job) in JOBS {
        print!("| {name} |");
        for (size, rule) in &games {
            let flags = format!("--size {size} --rule {rule}");
            print!(" {:.0} |", milliseconds(job, &flags));
        }
        println!();
    }
}

/// The best of three, by the clock.
fn milliseconds(job: &str, flags: &str) -> f64 {
    let folder = Folder::new();
    folder.output(&format!(
        "run --random 0.37 --seed 991 {flags} -g 0 -o b.rle"
    ));
    folder.write("frames", folder.output("run b.rle -g 199 --every 1"));
    let script = job.replace("$FLAGS", flags) + " >/dev/null";
    let run = |_| {
        let start = Instant::now();
        let finished = folder.shell(&script);
        assert_eq!(finished.status, Some(0), "{finished:?}");
        start.elapsed().as_secs_f64() * 1000.0
    };
    (0..3).map(run).fold(f64::INFINITY, f64::min)
}
