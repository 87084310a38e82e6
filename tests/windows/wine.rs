//! Runs `life.exe` under Wine, on a Windows of the tests' own.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::support::pty::Pty;
use crate::support::release::released;
use crate::support::{Finished, Folder, PATIENCE, finish, repository};

static PREFIX: LazyLock<PathBuf> = LazyLock::new(|| {
    let prefix = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine");
    let run = |program: &str, argument: &str| {
        let mut command = Command::new(program);
        command.arg(argument).envs(variables(&prefix));
        // What it starts lives on, and would hold a pipe open.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command.status().expect("Wine is installed").success()
    };
    fs::create_dir_all(&prefix).unwrap();
    run("wineserver", "-k");
    fs::remove_dir_all(&prefix).unwrap();
    fs::create_dir(&prefix).unwrap();
    assert!(run("wineserver", "-p120") && run("wineboot", "--init"));

    let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !library.exists() {
        compile("random.c", "-shared", &library);
    }
    prefix
});

fn variables(prefix: &Path) -> [(&'static str, String); 4] {
    [
        ("WINEPREFIX", prefix.to_str().unwrap().into()),
        ("WINEDEBUG", "-all".into()),
        // These would add to the user's menus, and offer downloads.
        (
            "WINEDLLOVERRIDES",
            "winemenubuilder.exe,mscoree,mshtml=d".into(),
        ),
        ("LC_ALL", "C.UTF-8".into()),
    ]
}

/// Builds a C file of this folder for Windows.
pub fn compile(source: &str, flags: &str, output: &Path) {
    let mut gcc = Command::new("x86_64-w64-mingw32-gcc");
    gcc.args(["-Wall", "-Wextra", "-Werror"])
        .args(flags.split_whitespace());
    gcc.arg(repository().join("tests/windows").join(source));
    let compiled = finish(gcc.arg("-o").arg(output), "");
    assert_eq!(compiled.status, Some(0), "{compiled:?}");
}

pub fn life(folder: &Folder, arguments: &[&str], input: &str) -> Finished {
    let mut wine = folder.command("wine", "");
    wine.envs(variables(&PREFIX)).env_remove("TMPDIR");
    finish(wine.arg(released("life.exe")).args(arguments), input)
}

/// With a window of its own, as after a double click. `arguments` is for a shell.
pub fn life_in_window(folder: &Folder, arguments: &str) -> Pty {
    let variables = variables(&PREFIX).map(|(name, value)| format!("{name}='{value}'"));
    let program = released("life.exe");
    let command = format!("wine '{}' {arguments}", program.display());
    let window = Pty::shell(
        folder,
        &format!("unset TMPDIR; {} exec {command}", variables.join(" ")),
    );
    // Wine takes the terminal over when the program first reads. A key before that is garbled.
    let start = Instant::now();
    while window.has_first_settings() {
        assert!(start.elapsed() < PATIENCE, "the program never reads");
        thread::sleep(Duration::from_millis(10));
    }
    window
}
