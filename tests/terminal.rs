//! The desktop program in a real pseudo-terminal.

use crate::support::pty::Pty;
use crate::support::*;

#[test]
fn watch_steps_edits_goes_back_and_saves() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "watch board.txt");
    pty.wait_for("Generation 0  population 6  B3/S23  edges dead");
    pty.wait_for("│  ████[]    │");
    pty.press("sss");
    pty.wait_for("Generation 3 ");
    pty.press("bb\x1b[A\x1b[A\x1b[A\r");
    pty.wait_for("Generation 1  population 7");
    pty.press("q");
    pty.wait_for("unsaved edits");
    pty.press("n");
    pty.wait_for("paused");
    pty.press("n");
    assert_eq!(pty.finish(), 0);
    assert!(pty.screen().starts_with("Saved to board.saved.txt."));
    assert_eq!(
        folder.read("board.saved.txt"),
        EXAMPLE_STEPPED.replacen("0 0 0 0", "0 0 0 1", 1)
    );
}

#[test]
fn watch_follows_a_resize_and_answers_keys_flat_out() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "watch --random 0.4 --seed 1");
    pty.wait_for("of 100");
    pty.resize(1, 1);
    pty.press("++++++++++ ");
    pty.resize(60, 200);
    pty.wait_for("playing, flat out");
    pty.wait_for("▀");
    pty.wait_for("period");
    pty.press("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn watch_reads_every_key_of_a_burst_that_comes_with_a_resize() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "watch board.txt");
    pty.wait_for("Generation 0 ");
    pty.resize(30, 90);
    pty.press(&"s".repeat(3000));
    pty.wait_for("Generation 3000 ");
}

#[test]
fn watch_stays_open_after_a_failed_save() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "watch --size 3x4 -o missing/out.txt");
    pty.wait_for("population 0");
    pty.press("\rn");
    pty.wait_for("cannot save");
    pty.press("wother.txt\r");
    assert_eq!(pty.finish(), 0);
    assert_eq!(folder.read("other.txt"), "3 4\n0 0 0 0\n0 0 1 0\n0 0 0 0\n");
}

#[test]
fn watch_restores_the_terminal_after_a_signal_and_touches_no_file() {
    for (signal, status) in [("TERM", 143), ("HUP", 129), ("INT", 130)] {
        let folder = Folder::new();
        let mut pty = Pty::life(&folder, "watch board.txt");
        pty.wait_for("paused");
        pty.signal(signal);
        assert_eq!(pty.finish(), status);
        assert_eq!(folder.names(), ["board.txt"]);
    }
}

#[test]
fn ctrl_c_leaves_either_game_without_touching_a_file() {
    for arguments in ["board.txt -o board.txt", "watch board.txt -o board.txt"] {
        let folder = Folder::new();
        let mut pty = Pty::life(&folder, arguments);
        pty.wait_for("Generation 0");
        pty.press("s\r");
        pty.wait_for("Generation 1");
        pty.press("\x03");
        assert_ne!(pty.finish(), 0);
        assert_eq!(
            (folder.names().len(), folder.read("board.txt")),
            (1, EXAMPLE.into())
        );
    }
}

#[test]
fn ctrl_d_ends_a_paste_and_then_the_game() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "board.txt");
    pty.press("load\r1 2\r1 1\r\x04");
    pty.wait_for("|**|");
    pty.press("s\r\x04");
    assert_eq!(pty.finish(), 0);
    assert_eq!(folder.read("board.saved.txt"), "1 2\n0 0\n");
}

#[test]
fn a_long_run_shows_progress() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "run board.txt --no-skip -g 1000000000000");
    pty.wait_for(" of 1000000000000 generations computed");
}
