//! What `docs/lesson.md` and its answers claim.

use std::path::PathBuf;

use crate::support::avr::Uno;
use crate::support::qemu::{Qemu, image, script};
use crate::support::*;

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn every_rung_plays_the_same_game_as_the_desktop() {
    let folder = Folder::new();
    folder.write("r.rle", "#CXRLE Pos=-40,44\nx = 3, y = 3\nb2o$2o$bo!");
    for name in ["rung1_bytes", "rung2_bits", "rung3_in_place", "rung5_words"] {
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
    board.ask("load\rbo$2bo$3o!\rend");
    let loaded = board.memory()[1];
    board.ask("s");
    // The timer's interrupt may land on any frame, and adds less than this.
    let slack = 150;
    assert!(loaded > start + slack, "{start}, then {loaded}");
    assert!((loaded..loaded + slack).contains(&board.memory()[1]));
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn each_program_to_write_starts_right_but_too_large_and_has_an_answer() {
    for name in ["pack_bits", "in_place", "one_kib"] {
        for (ending, status, verdict) in [("", 1, "Not yet"), ("_answer", 0, "Passed")] {
            let checked = script("exercises/check.sh", &format!("{name}{ending}"), &[]);
            assert!(
                checked.status == Some(status) && checked.stdout.contains(verdict),
                "{checked:?}"
            );
        }
    }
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
    let lesson = std::fs::read_to_string(repository().join("docs/lesson.md")).unwrap();
    for code in edit {
        assert!(lesson.contains(&format!("`{}`", code.trim())), "{code}");
    }
    edit
}

#[test]
#[ignore = "needs qemu-system-arm, gcc-avr and Node.js, and builds a copy of the project"]
fn each_exercise_that_edits_the_code_ends_as_its_answer_says() {
    let copy = Folder::new();
    let mut tar = copy.command("bash", "-c");
    tar.arg("tar c -C \"$0\" --exclude=target --exclude=node_modules --exclude=.git . | tar x")
        .arg(repository());
    assert_eq!(finish(&mut tar, "").status, Some(0));
    let build = |what: &str| format!("life-nostd/firmware/build.sh {what}");
    let image_with_edit = |file, edit, what| {
        let built = try_edit(&copy, file, asked(edit), &build(what));
        PathBuf::from(built.stdout.lines().last().expect(&built.stderr))
    };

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

    for (side, statics, fits) in [("  72\n", 830, true), ("  80\n", 980, false)] {
        let mut uno = Uno::with(&image_with_edit(
            "src/game/size.rs",
            ["  100\n", side],
            "uno",
        ));
        uno.send("s\rn\r");
        assert!(uno.figure("statics").abs_diff(statics) <= 10);
        assert_eq!(uno.figure("untouched") >= 1024, fits);
    }

    let check = "life-nostd/firmware/exercises/check.sh in_place_answer";
    let answer = "firmware/exercises/answers/in_place.rs";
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
            build("uno"),
            "undefined reference to `a_panic_is_reachable'",
        ),
        (
            "firmware/uno/eeprom/src/lib.rs",
            asked(["(SLOT - old,", "(old,"]),
            "cd life-nostd/firmware/uno && cargo test -p life-eeprom power_cut".into(),
            "write 0",
        ),
        // The checker tells a student where a game goes wrong.
        (
            answer,
            ["&first", "&self.rows[0]"],
            check.into(),
            "Wrong: row 99, column",
        ),
        (
            answer,
            ["row + 1 < ROWS", "row < ROWS"],
            check.into(),
            "index out of bounds",
        ),
    ] {
        let Finished {
            status,
            stdout,
            stderr,
        } = try_edit(&copy, file, edit, &command);
        assert!(
            status != Some(0) && (stdout.contains(outcome) || stderr.contains(outcome)),
            "{stdout}{stderr}"
        );
    }
}
