//! What `docs/lesson.md` and its answers claim.

use crate::support::qemu::{Qemu, image};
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

/// Makes an exercise's edit in a copy of the project, runs its command, and undoes it.
fn try_edit(copy: &Folder, file: &str, [old, new]: [&str; 2], command: &str) -> Finished {
    let lesson = std::fs::read_to_string(repository().join("docs/lesson.md")).unwrap();
    assert!(
        lesson.contains(&format!("`{old}`")) && lesson.contains(&format!("`{new}`")),
        "{old}"
    );
    let file = format!("life-nostd/{file}");
    let original = copy.read(&file);
    assert_eq!(original.matches(old).count(), 1, "{old}");
    copy.write(&file, original.replace(old, new));
    let finished = copy.shell(command);
    copy.write(&file, original);
    finished
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build, and builds a copy of the project"]
fn each_exercise_that_edits_the_code_ends_as_its_answer_says() {
    let copy = Folder::new();
    let mut tar = copy.command("bash", "-c");
    tar.arg("tar c -C \"$0\" --exclude=target --exclude=.git . | tar x")
        .arg(repository());
    assert_eq!(finish(&mut tar, "").status, Some(0));
    let build = |what: &str| format!("life-nostd/firmware/build.sh {what}");
    let test = |name: &str| format!("cargo test -p life-nostd --test {name}");

    let cramped = try_edit(
        &copy,
        "firmware/microbit/build.rs",
        ["3 << 10, 1024", "3 << 10, 256"],
        &build("tiny"),
    );
    Qemu::ready(
        cramped.stdout.lines().last().unwrap().as_ref(),
        "stack overflow",
    );

    for (file, edit, command, outcome) in [
        (
            "firmware/microbit/build.rs",
            ["3 << 10, 1024", "3 << 10, 2048"],
            build("tiny"),
            "will not fit in region 'RAM'",
        ),
        (
            "src/game/strips/grid.rs",
            ["row.min(Self::HEIGHT) + 1", "row + 1"],
            build("no_panic"),
            "undefined symbol: a_panic_is_reachable",
        ),
        (
            "src/game/strips/small.rs",
            ["above = here;", "above = copy_row(board, row);"],
            test("steps"),
            "the_small_step_agrees_with_the_plain_one_at_every_width ... FAILED",
        ),
        (
            "src/storage/flash/slots.rs",
            ["(1 - old.slot,", "(old.slot,"],
            test("flash"),
            "cut after 0 bytes",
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
