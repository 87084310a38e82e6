//! The micro:bit v1 image, in QEMU.

use crate::support::qemu::{PROMPT, Qemu, build_example, image};
use crate::support::*;

#[track_caller]
fn assert_shows(reply: &str, folder: &Folder, arguments: &str) {
    let frame = folder.output(&format!("run {arguments} --format frame"));
    assert!(
        reply.contains(&frame),
        "expected:\n{frame}\nfound:\n{reply}"
    );
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn a_game_is_pasted_stepped_saved_and_resumed_with_the_hosts_frames() {
    let (folder, mut board) = (Folder::new(), Qemu::firmware());
    assert_shows(&board.reset(), &folder, "--pattern gosper-glider-gun -g 0");
    assert!(image().is_absolute());

    folder.output("run --random 0.4 --seed 3 -g 0 -o soup.txt");
    assert_shows(
        &board.paste(&folder.read("soup.txt")),
        &folder,
        "soup.txt -g 0",
    );
    assert_shows(&board.ask("s"), &folder, "soup.txt");
    assert_shows(&board.ask("s 99"), &folder, "soup.txt -g 100");
    assert!(
        board
            .paste("2 2\r0 7\rs\rpattern block")
            .contains("\nerror: paste:2:3: ")
    );
    assert!(
        board
            .ask("dump")
            .contains(&folder.output("run soup.txt -g 100"))
    );

    // Three saves, so that each slot is used and one is used again.
    for generation in 101..104 {
        board.ask("s");
        assert!(board.ask("n").contains("\nSaved to flash"));
        assert!(board.ask("n").contains("\nSaved in flash already"));
        board.ask("pattern block");
        let resumed = board.reset();
        assert_shows(&resumed, &folder, &format!("soup.txt -g {generation}"));
        assert!(resumed.contains(&format!("Generation {generation},")));
    }
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn pattern_files_rules_and_edges_work_and_survive_a_reset() {
    let (folder, mut board) = (Folder::new(), Qemu::firmware());
    for file in [
        &folder.output(
            "run --random 0.4 --seed 4 --size 37x99 --rule B36/S23 --edges wrap --format rle",
        ),
        "!Name: R\n.OO\nOO\n.O",
        "#Life 1.05\n#R 23/36\n#P 500 -7\n.**\n**\n#P 501 -5\n*",
        "#Life 1.06\n-9000000000 1\n-9000000001 1\n-9000000002 1\n-9000000000 0",
    ] {
        folder.write("file", file);
        board.paste(file);
        board.ask("n");
        board.reset();
        assert_shows(&board.ask("s 40"), &folder, "file -g 40");
    }
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn ctrl_c_stops_a_long_run_and_a_key_stops_watch_and_then_it_sleeps() {
    let mut board = Qemu::firmware();
    for backlog in [0, 2000] {
        board.send(format!("s 1000000000000\r{}\x03", "x".repeat(backlog)));
        assert!(board.read_until(PROMPT).contains("\nStopped.\n"));
    }
    board.ask("pattern glider");
    let start = std::time::Instant::now();
    board.send("watch\r\n");
    board.read_until("Generation 5. Any key stops.");
    // Only a lower bound, which a slow machine cannot break.
    assert!(start.elapsed().as_millis() >= 400, "too fast to follow");
    board.send(" ");
    assert!(board.read_until(PROMPT).contains("population 5\n"));
    assert_eq!(
        board.instructions_when_idle(),
        board.instructions_when_idle()
    );
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn a_panic_or_a_stack_overflow_prints_a_line_and_resets() {
    let (built, drill) = build_example("drill", "");
    assert_eq!(built.status, Some(0), "{}", built.stderr);
    let mut board = Qemu::boot(&drill);
    board.read_until("ready");
    for (key, line) in [
        ("p", "error: panic"),
        ("o", "error: hard fault or stack overflow"),
    ] {
        board.send(key);
        assert!(board.read_until("ready").contains(line));
    }
}

#[test]
#[ignore = "needs a Cortex-M build"]
fn the_core_links_with_no_panic_path_until_one_is_planted() {
    let (clean, _) = build_example("no_panic", "");
    assert_eq!(clean.status, Some(0), "{}", clean.stderr);
    let (planted, _) = build_example("no_panic", "planted-panic");
    assert!(
        planted
            .stderr
            .contains("undefined symbol: a_panic_is_reachable"),
        "{planted:?}"
    );
}
