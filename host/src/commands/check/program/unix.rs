//! Starts, watches and kills a program on Unix.

use std::io::{self, PipeReader, PipeWriter};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use rustix::process::{self, Pid, Signal};
use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP};

use super::Ending;
pub use members::is_at_rest;

/// The signals that a program brings on itself. Any other may have come from outside.
const CRASHES: [i32; 6] = [SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP];

/// The program and whatever it starts. All are killed when this is dropped.
pub struct Family {
    pub program: Child,
}

impl Family {
    pub fn start(mut command: Command) -> io::Result<Self> {
        // SAFETY: these are plain system calls, which are allowed between fork and exec.
        unsafe {
            command.pre_exec(|| {
                // Even `kill -9`, which we cannot catch, then ends the program.
                #[cfg(target_os = "linux")]
                process::set_parent_process_death_signal(Some(Signal::KILL))?;
                // A session of its own is a process group too, and has no way to our terminal.
                process::setsid()?;
                Ok(())
            });
        }
        command.spawn().map(|program| Self { program })
    }

    /// That of the members which are still there.
    pub fn cpu_time(&self) -> Option<Duration> {
        members::cpu_time(self.program.id())
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let _ = process::kill_process_group(Pid::from_child(&self.program), Signal::KILL);
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}

pub fn is_all_read(stdin: &PipeReader, _keys: &PipeWriter) -> bool {
    !matches!(rustix::io::ioctl_fionread(stdin), Ok(1..))
}

pub fn ending(status: ExitStatus) -> Ending {
    let Some(signal) = status.signal() else {
        return Ending::Exited(status.code().unwrap_or_default());
    };
    let name = signal_hook::low_level::signal_name(signal);
    let name = name.map_or(status.to_string(), String::from);
    match CRASHES.contains(&signal) {
        true => Ending::Crashed(name),
        false => Ending::Killed(name),
    }
}

/// The shell has no `pause` to write into the program's output.
pub fn own_output(output: Vec<u8>) -> Vec<u8> {
    output
}

/// Linux describes each process and each thread in `/proc`.
#[cfg(target_os = "linux")]
mod members {
    use std::fs;
    use std::path::{Path, PathBuf};
    use std::time::Duration;

    /// The times in `/proc` are in these.
    const TICK: Duration = Duration::from_millis(10);

    /// Whether no thread runs, or waits for a core or a disk.
    pub fn is_at_rest(program: u32) -> Option<bool> {
        let threads = family(program).into_iter().flat_map(threads);
        let states = threads.filter_map(|thread| stat(&thread).into_iter().next());
        states.map(|state| state != "R" && state != "D").min()
    }

    pub fn cpu_time(program: u32) -> Option<Duration> {
        // As user and as system, for a process and for the children that it has waited for.
        let times = |process| stat(&folder(process)).into_iter().skip(11).take(4);
        let ticks = family(program).into_iter().flat_map(times);
        ticks.map(|ticks| Some(TICK * ticks.parse().ok()?)).sum()
    }

    fn family(process: u32) -> Vec<u32> {
        let mut members = vec![process];
        for thread in threads(process) {
            let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
            let children = children.split_whitespace().flat_map(str::parse);
            members.extend(children.flat_map(family));
        }
        members
    }

    fn threads(process: u32) -> impl Iterator<Item = PathBuf> {
        let entries = fs::read_dir(folder(process).join("task")).into_iter();
        entries.flatten().flatten().map(|entry| entry.path())
    }

    fn folder(process: u32) -> PathBuf {
        format!("/proc/{process}").into()
    }

    /// The fields after the name, which is in brackets. The first is the state.
    fn stat(folder: &Path) -> Vec<String> {
        let stat = fs::read(folder.join("stat")).unwrap_or_default();
        let stat = String::from_utf8_lossy(&stat);
        let fields = stat.rsplit(')').next().unwrap_or_default();
        fields.split_whitespace().map(String::from).collect()
    }
}

/// Other systems have only `ps`, which is too slow to ask between two keys.
#[cfg(not(target_os = "linux"))]
mod members {
    use std::process::Command;
    use std::time::Duration;

    pub fn is_at_rest(_program: u32) -> Option<bool> {
        None
    }

    pub fn cpu_time(program: u32) -> Option<Duration> {
        let mut ps = Command::new("ps");
        let table = ps
            .args(["-A", "-o", "pgid=", "-o", "time="])
            .output()
            .ok()?;
        let table = String::from_utf8_lossy(&table.stdout);
        let group = format!("{program} ");
        let times = table
            .lines()
            .filter_map(|line| line.trim().strip_prefix(&group));
        times.map(duration).sum()
    }

    /// From `1:02.50` or `00:01:02`.
    fn duration(time: &str) -> Option<Duration> {
        let mut seconds = 0.0;
        for part in time.trim().split(':') {
            seconds = 60.0 * seconds + part.parse::<f64>().ok()?;
        }
        Duration::try_from_secs_f64(seconds).ok()
    }
}

#[cfg(test)]
mod tests {
    use std::thread;
    use std::time::Instant;

    use super::*;

    fn shell(script: &str) -> Family {
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        Family::start(command).unwrap()
    }

    fn wait_until(is_so: impl Fn() -> bool) {
        let started = Instant::now();
        while !is_so() {
            assert!(started.elapsed() < Duration::from_secs(60));
            thread::sleep(Duration::from_millis(10));
        }
    }

    #[test]
    fn a_child_that_computes_counts_and_one_that_sleeps_does_not() {
        let some = Duration::from_millis(200);
        let asleep = shell("sleep 600 & wait");
        let busy = shell("while :; do :; done & wait");
        wait_until(|| busy.cpu_time() > Some(some));
        assert!(asleep.cpu_time().unwrap() < some);
        assert_ne!(is_at_rest(busy.program.id()), Some(true));
        wait_until(|| is_at_rest(asleep.program.id()) != Some(false));
    }
}
