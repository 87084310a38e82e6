//! What `docs/lesson.md` and its answers claim.

use std::path::PathBuf;
use std::process::Command;

use crate::support::avr::Uno;
use crate::support::qemu::{Qemu, image, script};
use crate::support::*;

fn lesson() -> &'static str {
    include_str!("../docs/lesson.md")
}

#[test]
fn the_loop_that_the_lesson_shows_is_the_chips() {
    let (_, listing) = lesson().split_once("```rust\n").unwrap();
    let (listing, _) = listing.split_once("```").unwrap();
    let mut source = include_str!("../life-nostd/firmware/tiny/src/lib.rs").lines();
    for line in listing
        .lines()
        .filter(|line| !matches!(line.trim(), "" | "// ..."))
    {
        assert!(source.any(|it| it.trim() == line.trim()), "{line}");
    }
}

/// Builds `examples/assignment.rs`, and returns the program.
fn assignment() -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args("build -p life-nostd --example assignment --message-format json".split(' '));
    let built = finish(cargo.current_dir(repository()), "");
    let program = built.stdout.lines().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).unwrap();
        Some(message["executable"].as_str()?.to_owned())
    });
    program.expect(&built.stderr)
}

#[test]
fn the_assignment_in_one_file_passes_life_check_with_no_remark() {
    let folder = Folder::new();
    let mut check = folder.command(LIFE, "check --json --");
    let checked = finish(check.args([&assignment(), "{}"]), "");
    let report: serde_json::Value = serde_json::from_str(&checked.stdout).unwrap();
    let cases = report["cases"].as_array().unwrap();
    let has_no_remark = |case: &serde_json::Value| case["remarks"] == serde_json::json!([]);
    assert!(report["agrees"] == true && cases.len() >= 6, "{checked:?}");
    assert!(cases.iter().all(has_no_remark), "{checked:?}");
}

#[test]
fn the_assignment_saves_beside_its_file_and_gives_the_place_of_a_fault() {
    let program = assignment();
    let folder = Folder::new();
    let play = |file, keys| finish(&mut folder.command(&program, file), keys);
    assert_eq!(play("board.txt", "n\n").status, Some(0));
    assert_eq!(play("board.saved.txt", "s\r\nn\r\n").status, Some(0));
    // A mistyped word is no command.
    assert!(!play("board.txt", "next\n").stdout.contains("Saved"));
    assert_eq!(folder.read("board.txt"), EXAMPLE);
    assert_eq!(folder.read("board.saved.txt"), EXAMPLE_STEPPED);

    folder.write("bad.txt", "2 2\n0 1\n1 7\n");
    let refused = play("bad.txt", "s\nn\n");
    assert_eq!((refused.status, &*refused.stdout), (Some(1), ""));
    assert!(
        refused
            .stderr
            .starts_with("bad.txt: line 3, column 3: expected only 0 and 1")
    );

    folder.write(
        "glider.txt",
        include_str!("../life-nostd/examples/glider.txt"),
    );
    assert_eq!(play("glider.txt", "").stdout.matches('*').count(), 5);
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn every_rung_plays_the_same_game_as_the_desktop() {
    let folder = Folder::new();
    folder.write("r.rle", "#CXRLE Pos=-40,44\nx = 3, y = 3\nb2o$2o$bo!");
    for name in ["rung1_bytes", "rung2_bits", "rung3_in_place", "rung6_words"] {
        let mut rung = Qemu::rung(&image(name));
        // Long enough to meet the bottom edge.
        rung.send("s".repeat(30));
        let last = (0..30)
            .map(|_| rung.read_until(rung.prompt))
            .last()
            .unwrap();
        crate::firmware::assert_shows(&last, &folder, "r.rle -g 30");
    }
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn load_goes_deeper_than_the_start_and_the_peak_never_falls() {
    let mut board = Qemu::firmware();
    let start = board.memory()[1];
    let load = board.ask("load\r1 3\r111\rend");
    let loaded = board.memory()[1];
    // With the three answers of `mem`, it all fits a small terminal.
    assert!((load + &board.ask("s")).lines().count() < 24);
    // The timer's interrupt may land on any frame, and adds less than this.
    let slack = 150;
    assert!(loaded > start + slack, "{start}, then {loaded}");
    assert!((loaded..loaded + slack).contains(&board.memory()[1]));
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn each_program_to_write_starts_right_but_too_large_and_has_an_answer() {
    for name in ["pack_bits", "in_place", "one_kib", "stream"] {
        for (ending, status, verdict) in [("", 1, "Not yet"), ("_answer", 0, "Passed")] {
            let checked = script("exercises/check.sh", &format!("{name}{ending}"), &[]);
            assert!(
                checked.status == Some(status) && checked.stdout.contains(verdict),
                "{checked:?}"
            );
        }
    }
}

fn copy_of_the_project() -> Folder {
    let copy = Folder::new();
    let mut tar = copy.command("bash", "-c");
    tar.arg("tar c -C \"$0\" --exclude=target --exclude=node_modules --exclude=.git . | tar x")
        .arg(repository());
    assert_eq!(finish(&mut tar, "").status, Some(0));
    copy
}

/// Makes an edit in a copy of the project, runs a command, and undoes the edit.
fn try_edit(copy: &Folder, file: &str, [old, new]: [&str; 2], command: &str) -> Finished {
    let file = format!("life-nostd/{file}");
    let original = copy.read(&file);
    assert_eq!(original.matches(old).count(), 1, "{old}");
    copy.write(&file, original.replace(old, new));
    let finished = copy.shell(command);
    copy.write(&file, original);
    finished
}

/// An edit that the lesson asks for in these words.
fn asked(edit: [&str; 2]) -> [&str; 2] {
    for code in edit {
        assert!(lesson().contains(&format!("`{code}`")), "{code}");
    }
    edit
}

fn assert_asks_before_it_replaces_a_larger_save(uno: &mut Uno) {
    let large = include_bytes!("../life-nostd/firmware/uno/eeprom/tests/fixtures/v1.eeprom");
    assert!(uno.boot(large).contains("\nThe saved game is too large"));
    let reply = uno.send("n\r\r");
    assert!(reply.contains("\nCancelled.") && uno.writes().is_empty());
    for line in ["n\ryes\r", "n\r"] {
        assert!(uno.send(line).contains("\nSaved to EEPROM."));
    }
}

#[test]
#[ignore = "needs qemu-system-arm, gcc-avr and Node.js, and builds a copy of the project"]
fn each_exercise_that_edits_the_code_ends_as_its_answer_says() {
    let copy = copy_of_the_project();
    let build = |what: &str| format!("life-nostd/firmware/build.sh {what}");
    let image_of =
        |built: Finished| PathBuf::from(built.stdout.lines().last().expect(&built.stderr));
    let image_with_edit =
        |file, edit, what| image_of(try_edit(&copy, file, asked(edit), &build(what)));

    let mut rung = Qemu::rung(&image_with_edit(
        "firmware/microbit/examples/rung3_in_place.rs",
        ["above = board[row];", "above = new;"],
        "rung3_in_place",
    ));
    rung.send("s");
    let frame = rung.read_until(rung.prompt);
    assert!(frame.contains("***") && frame.matches('*').count() == 3);

    let budgets = "firmware/microbit/build.rs";
    let cramped = image_with_edit(budgets, ["3 << 10, 1024", "3 << 10, 256"], "tiny");
    Qemu::ready(&cramped, "stack overflow");

    let image_with_limit = |side, what| {
        let command = format!("LIFE_MAX_SIDE={side} {}", build(what));
        image_of(copy.shell(&command))
    };
    assert!(lesson().contains(&format!("`LIFE_MAX_SIDE=80 {}`", build("uno"))));
    for (side, statics, fits) in [(64, 690, true), (80, 980, false)] {
        let mut uno = Uno::with(&image_with_limit(side, "uno"));
        uno.send("s\r");
        uno.paste("2 2\r0 7");
        uno.send("n\r");
        assert!(uno.figure("statics").abs_diff(statics) <= 10);
        assert_eq!(uno.figure("untouched") >= 1024, fits);
        assert_asks_before_it_replaces_a_larger_save(&mut uno);
    }
    let smaller = image_with_limit(80, "tiny");
    crate::tiny::assert_asks_before_it_replaces_a_larger_save(&smaller);

    for (file, edit, command, outcome) in [
        (
            budgets,
            asked(["3 << 10, 1024", "3 << 10, 2048"]),
            build("tiny"),
            "will not fit in region 'RAM'",
        ),
        (
            "src/game/rows/mod.rs",
            asked(["row < MAX_SIDE && row::get", "row::get"]),
            "life-nostd/firmware/uno/cargo.sh build --features no-panic".into(),
            "undefined reference to `a_panic_is_reachable'",
        ),
        (
            "firmware/uno/eeprom/src/lib.rs",
            asked(["(SLOT - old,", "(old,"]),
            "cargo test -q --manifest-path life-nostd/firmware/uno/eeprom/Cargo.toml power_cut"
                .into(),
            "a cut in write 0 loses the game",
        ),
    ] {
        let Finished { status, stdout, .. } =
            try_edit(&copy, file, edit, &format!("({command}) 2>&1"));
        assert!(status != Some(0) && !stdout.contains("-no-pie"), "{stdout}");
        // The outcome is still in view on a terminal of 102 columns and 40 lines.
        let (_, after) = stdout.split_once(outcome).expect(&stdout);
        let lines: usize = after.lines().map(|line| line.len() / 102 + 1).sum();
        assert!(lines < 38, "{stdout}");
    }
}

/// Checks an exercise's answer, with each of these pieces of it replaced.
fn check_with(copy: &Folder, name: &str, edits: &[[&str; 2]]) -> Finished {
    let file = format!("life-nostd/firmware/exercises/answers/{name}.rs");
    let original = copy.read(&file);
    let edited = edits.iter().fold(original.clone(), |code, [old, new]| {
        assert!(code.contains(old), "{old}");
        code.replace(old, new)
    });
    copy.write(&file, edited);
    let finished = copy.shell(&format!(
        "life-nostd/firmware/exercises/check.sh {name}_answer"
    ));
    copy.write(&file, original);
    finished
}

const STEP: &str = "fn step(&mut self) {";

/// An exercise, the edits that leave its answer just short of the task, and the verdict.
#[rustfmt::skip]
const JUST_SHORT: &[(&str, &[[&str; 2]], &str)] = &[
    // Rung 2's rows, of 48 bits.
    ("pack_bits", &[["ROWS * COLS", "ROWS * 48"], ["row * COLS", "row * 48"]], "Not yet"),
    ("pack_bits", &[["(ROWS * COLS).div_ceil(8)", "ROWS * COLS / 8 - 1"]], "out of bounds"),
    ("pack_bits", &[["for col in 0..COLS", "for col in 0..COLS - 1"]], "column 40 should be alive"),
    ("in_place", &[["&first", "&self.rows[0]"]], "Wrong: row 99, column"),
    ("in_place", &[["above = self.rows[ROWS - 1]", "above = DEAD"]], "Wrong: row 0, column"),
    ("in_place", &[["COLS - 1 { 0 }", "COLS - 1 { col }"]], "column 99 should be"),
    ("one_kib", &[["; 200]", "; 199]"]], "the len is 199 but the index is 199"),
    ("one_kib", &[["for row in 0..ROWS", "for row in 0..ROWS - 1"]], "Wrong: row 99, column"),
    // A line is written over the board before it is known to fit.
    ("stream", &[["col += 1;", "col += 1; if row < ROWS { self.rows[row] = new; }"]], "stays as it was"),
    ("stream", &[["col <= COLS", "col < COLS"]], "Wrong: row 0, column"),
    ("stream", &[["col < COLS && byte", "byte"]], "the len is 13 but the index is 13"),
    // The line of input is shown, whether a cell is wrong, the count is, or the program panics.
    ("stream", &[["col <= COLS", "col <= COLS + 1"]], "The line for row 1 has 101 cells:\n\""),
    ("stream", &[["refused += 1", "refused = 1"]], "should refuse 50 of these lines. The first is for row 1.\nThe line for row 1 has 101 cells:\n\""),
    ("stream", &[["row < ROWS &&", "row <= ROWS &&"]], "the index is 100\n`getchar` had given 101 bytes of the line for row 100."),
    // Programs that never answer.
    ("in_place", &[[STEP, "fn step(&mut self) { while self.get(0, 0) || !self.get(0, 0) {}"]], "a loop that never ends"),
    ("in_place", &[[STEP, "fn step(&mut self) { self.step();"]], "the stack overflowed"),
];

#[test]
#[ignore = "needs qemu-system-arm, and builds a copy of the project"]
fn the_checker_fails_a_program_just_short_of_its_task_but_not_one_that_prints_or_is_slow() {
    let copy = copy_of_the_project();
    for (name, edits, verdict) in JUST_SHORT {
        let checked = check_with(&copy, name, edits);
        assert!(
            checked.status == Some(1) && checked.stdout.contains(verdict),
            "{edits:?}: {checked:?}"
        );
    }

    // The way out of an emulator works here too, and is no pass.
    let stopped = try_edit(
        &copy,
        "firmware/exercises/examples/in_place.rs",
        [STEP, "fn step(&mut self) { loop {}"],
        r"printf '\001x' | life-nostd/firmware/exercises/check.sh in_place",
    );
    assert!(
        stopped.status == Some(1) && stopped.stdout.contains("QEMU: Terminated"),
        "{stopped:?}"
    );

    let print = "above = here; println!(\"row {row} was {:?}\", here); print!(\"{}\", 7);";
    let printing = check_with(&copy, "in_place", &[["above = here;", print]]);
    assert!(printing.stdout.contains("\n7row 99 was [255, 255, "));
    let silent = check_with(&copy, "in_place", &[]);
    assert!(printing.status == Some(0) && printing.stdout.ends_with(&silent.stdout));

    let flood = r#"fn step(&mut self) { loop { println!("here"); }"#;
    let flooded = check_with(&copy, "in_place", &[[STEP, flood]]).stdout;
    assert!(flooded.contains("left out") && flooded.contains("never ends"));
    assert!(flooded.lines().count() < 400);

    // Each look at a cell goes through the whole list.
    let search = [
        "live.binary_search(&(row as u8, col as u8)).is_ok()",
        "live.iter().filter(|&&cell| cell == (row as u8, col as u8)).count() > 0",
    ];
    let slow = check_with(&copy, "one_kib", &[search]);
    assert_eq!(slow.status, Some(0), "{slow:?}");
}
