//! What is in the folder that is handed out. `windows` runs its `life.exe`, and
//! `.ci/run` has the page's own tests open its `life.html`.

use std::fs;
use std::process::Command;

use crate::support::cable::Cable;
use crate::support::release::released;
use crate::support::{EXAMPLE_STEPPED, Finished, Folder, chips, finish};

/// With no variables but those that keep it away from the real earlier games.
#[track_caller]
fn life(folder: &Folder, arguments: &str, input: &str) -> Finished {
    let mut life = folder.command(released("life").to_str().unwrap(), arguments);
    let finished = finish(life.env_clear().envs(folder.variables()), input);
    assert_eq!(finished.status, Some(0), "{finished:?}");
    finished
}

fn first_word(line: &str) -> Option<&str> {
    line.trim_start().split([' ', '/']).next()
}

/// The names of the libraries that a program loads, in lower case.
fn libraries(program: &str) -> Vec<String> {
    let headers = finish(Command::new("objdump").arg("-p").arg(released(program)), "").stdout;
    let lines = headers
        .lines()
        .filter(|it| it.contains("NEEDED") || it.contains("DLL Name"));
    Vec::from_iter(lines.map(|line| line.split(' ').next_back().unwrap().to_lowercase()))
}

#[test]
#[ignore = "needs the tools of .ci/release"]
fn every_file_has_its_checksum_and_its_line_in_the_first_page() {
    let mut sha = Command::new("sha256sum");
    let checked = finish(sha.args(["-c", "SHA256SUMS"]).current_dir(released("")), "");
    assert_eq!(checked.status, Some(0), "{checked:?}");
    let all = walkdir::WalkDir::new(released(""))
        .into_iter()
        .map(Result::unwrap);
    let files = all.filter(|entry| entry.file_type().is_file()).count();
    assert_eq!(checked.stdout.lines().count(), files - 1);

    let page = fs::read_to_string(released("README.txt")).unwrap();
    assert!(!page.contains('@') && page.contains("glibc 2."), "{page}");
    for entry in fs::read_dir(released("")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let has_name = |line: &&str| line.starts_with("  ") && first_word(line) == Some(&name);
        let languages = page.lines().filter(has_name).count();
        assert!(languages == 2 || name == "README.txt", "{name}");
    }
    assert!(released("manual/docs/inicio-rapido.md").is_file());
}

#[test]
#[ignore = "needs the tools of .ci/release"]
fn the_notices_cover_each_kind_of_program_and_no_tool_of_the_tests() {
    let notices = fs::read_to_string(released("notices/libraries.txt")).unwrap();
    for name in [
        "anyhow",
        "windows-sys",
        "rp2040-boot2",
        "stm32f4xx-hal",
        "heapless",
    ] {
        assert!(notices.contains(&format!("\n{name} v")), "{name}");
    }
    assert!(notices.contains("Mozilla Public License") && !notices.contains("\nvt100 v"));
}

#[test]
#[ignore = "needs the tools of .ci/release"]
fn the_programs_load_only_what_their_systems_come_with() {
    let linux = "libc.so.6 libm.so.6 libgcc_s.so.1 libdl.so.2 libpthread.so.0 ld-linux-x86-64.so.2";
    let windows = "advapi32.dll api-ms-win-core-synch-l1-2-0.dll bcryptprimitives.dll \
                   cfgmgr32.dll combase.dll kernel32.dll msvcrt.dll ntdll.dll ole32.dll \
                   setupapi.dll shell32.dll user32.dll userenv.dll ws2_32.dll";
    for (program, system) in [("life", linux), ("life.exe", windows)] {
        let libraries = libraries(program);
        assert!(!libraries.is_empty());
        for library in libraries {
            assert!(system.split(' ').any(|it| it == library), "{library}");
        }
    }
}

#[test]
#[ignore = "needs the tools of .ci/release"]
fn the_linux_program_plays_saves_and_resumes() {
    let folder = Folder::new();
    life(&folder, "board.txt", "s\nn\n");
    assert_eq!(folder.read("board.saved.txt"), EXAMPLE_STEPPED);
    let resumed = life(&folder, "board.saved.txt", "q\n").stdout;
    assert!(resumed.starts_with("________\n|      |\n|      |\n| **   |\n|*     |\n"));
}

/// Plays the image in each language, with the folder's own `life serial`.
fn play(name: &str, boot: fn(&std::path::Path) -> Cable) {
    for (language, prompt) in [("", "Type s for"), ("-pt", "Digite s para")] {
        let folder = Folder::new();
        let cable = boot(&released("boards").join(name.replace('*', language)));
        let arguments = format!("serial board.txt -o out.txt --port {}", cable.port);
        let game = life(&folder, &arguments, "s\n").stdout;
        assert!(game.contains(prompt), "{name}: {game}");
        assert_eq!(folder.read("out.txt"), EXAMPLE_STEPPED, "{name}");
    }
}

#[test]
#[ignore = "needs the tools of .ci/release, QEMU and Node.js"]
fn each_image_that_has_an_emulator_plays() {
    play("life-uno*.hex", chips::uno);
    play("life-pico*.uf2", chips::pico);
    play("life-stm32*.elf", chips::stm32);
    play("life-microbit-v1*.hex", chips::microbit);
    play("life-microbit-v1-tiny*.hex", chips::microbit);
}

/// It steps by itself, so the game that it is given is one that stays as it is.
#[test]
#[ignore = "needs the tools of .ci/release, and Node.js"]
fn the_picos_display_plays() {
    for name in ["life-pico-display.uf2", "life-pico-display-pt.uf2"] {
        let folder = Folder::new();
        let cable = chips::pico(&released("boards").join(name));
        let source = "--pattern block --size 2x3";
        let arguments = format!("serial {source} -o out.txt --port {}", cable.port);
        life(&folder, &arguments, "s\n");
        assert_eq!(
            folder.read("out.txt"),
            folder.output(&format!("run {source} -g 0"))
        );
    }
}
