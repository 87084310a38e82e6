//! Reproduces the figures for the earlier games, and fails if one misses its target.
//! It needs `strace`, which stands in for a slow disk.

#[path = "../support/mod.rs"]
mod support;

#[cfg(unix)]
fn main() {
    unix::drag();
    unix::start();
}

#[cfg(not(unix))]
fn main() {
    panic!("this benchmark needs a Unix terminal");
}

#[cfg(unix)]
mod unix {
    use std::fs;
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use crate::support::Folder;
    use crate::support::pty::Pty;

    const WATCH: &str = "watch --random 0.3 --seed 1";

    /// Each disk, with the system calls that take 20 ms on it, and the longest fair lag.
    const DISKS: [(&str, &str, u64); 3] = [
        ("as it is", "", 50),
        ("20 ms to write a file", "fsync", 100),
        (
            "20 ms for each call that changes it",
            "fsync,linkat,renameat2,unlink",
            250,
        ),
    ];

    const STROKES: usize = 15;

    /// A common mouse reports this often.
    const REPORT: Duration = Duration::from_millis(8);

    /// Runs the game under `strace`, on a terminal that shows the whole board.
    fn traced(folder: &Folder, options: &str) -> Pty {
        let strace = format!("strace -f --seccomp-bpf -o trace {options}");
        let mut pty = Pty::shell(folder, &format!(r#"read; exec {strace} "$LIFE" {WATCH}"#));
        pty.resize(55, 102);
        pty.press("\r");
        pty.wait_for("population");
        pty
    }

    fn median(mut times: Vec<Duration>) -> Duration {
        times.sort();
        times[times.len() / 2]
    }

    /// Erases a line across the board. Returns how long the screen takes to catch up.
    fn stroke(pty: &mut Pty, line: usize) -> Duration {
        let y = line + 2;
        pty.press(&format!("\x1b[<2;2;{y}M"));
        for x in 3..=101 {
            sleep(REPORT);
            pty.press(&format!("\x1b[<34;{x};{y}M"));
        }
        let stopped = Instant::now();
        pty.wait_for(&format!(" {},100 ", 2 * line + 1));
        let lag = stopped.elapsed();
        pty.press(&format!("\x1b[<2;101;{y}m"));
        lag
    }

    pub fn drag() {
        println!("\n| Disk | Writes a second | Median lag | Worst lag |");
        println!("| --- | ---: | ---: | ---: |");
        let mut is_on_target = true;
        for (disk, slow, target) in DISKS {
            let folder = Folder::new();
            let mut pty = match slow {
                "" => traced(&folder, "-e fsync"),
                _ => traced(
                    &folder,
                    &format!("-e {slow} --inject={slow}:delay_enter=20ms"),
                ),
            };
            let start = Instant::now();
            let lags = Vec::from_iter((0..STROKES).map(|line| stroke(&mut pty, line)));
            let seconds = start.elapsed().as_secs_f64();
            pty.press("qy");
            pty.finish();
            let rate = folder.read("trace").matches("fsync(").count() as f64 / seconds;
            let worst = *lags.iter().max().unwrap();
            let usual = median(lags);
            println!("| {disk} | {rate:.0} | {usual:.0?} | {worst:.0?} |");
            is_on_target &= usual <= Duration::from_millis(target);
        }
        assert!(is_on_target);
    }

    fn with_entries(count: usize) -> Folder {
        let folder = Folder::new();
        let earlier = folder.data_folder().join("life/earlier");
        fs::create_dir_all(&earlier).unwrap();
        for number in 0..count {
            let rle = format!("#CXRLE Gen={number}\nx = 3, y = 3\nbo$2bo$3o!\n");
            fs::write(earlier.join(format!("{number:08x}.rle")), rle).unwrap();
        }
        folder
    }

    fn time_to_first_screen(folder: &Folder) -> Duration {
        let start = Instant::now();
        let mut pty = Pty::life(folder, WATCH);
        pty.wait_for("population");
        start.elapsed()
    }

    /// Those that name a file or read a folder, in a game with one edit.
    fn file_calls(folder: &Folder) -> usize {
        let mut pty = traced(folder, "-e %file,getdents64 -e signal=none -qq");
        pty.press("\r");
        pty.press("\x03");
        pty.finish();
        let trace = folder.read("trace");
        trace
            .lines()
            .filter(|line| !line.contains("resumed"))
            .count()
    }

    pub fn start() {
        println!("\n| Entries | First screen | File calls | CPU of `life earlier` |");
        println!("| ---: | ---: | ---: | ---: |");
        let [few, many] = [0, 10_000].map(|count| {
            let folder = with_entries(count);
            let time = median((0..21).map(|_| time_to_first_screen(&folder)).collect());
            let listing = folder.cpu_time("life earlier").1 * 1000.0;
            let calls = file_calls(&folder);
            println!("| {count} | {time:.0?} | {calls} | {listing:.0}ms |");
            calls
        });
        assert_eq!(few, many);
    }
}
