//! The desktop program in a real pseudo-terminal.

use std::thread::sleep;
use std::time::Duration;

use signal_hook::consts::{SIGUSR1, SIGUSR2};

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
        pty.press(if arguments.starts_with("watch") {
            "s"
        } else {
            "s\r"
        });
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

/// Opens a save, so that `n` would write over it.
fn watch_a_save() -> (Folder, Pty) {
    let folder = Folder::new();
    folder.write("a.saved.txt", EXAMPLE);
    let mut pty = Pty::life(&folder, "watch a.saved.txt");
    pty.wait_for("population 6");
    (folder, pty)
}

/// Draws one cell on an empty board.
fn watch_a_drawing(folder: &Folder, options: &str) -> Pty {
    let mut pty = Pty::life(folder, format!("watch --size 3x4 {options}").trim());
    pty.wait_for("population 0");
    pty.press("\r");
    pty.wait_for("population 1");
    pty
}

const DRAWING: &str = "3 4\n0 0 0 0\n0 0 1 0\n0 0 0 0\n";

/// The arguments, and the keys that make that drawing.
const DRAWING_IN_EACH_GAME: [(&str, &str); 2] =
    [("watch --size 3x4", "\r"), ("", "new 3x4\rflip 2 3\r")];

/// The drawing is the one earlier game, and the player's folder has nothing new.
#[track_caller]
fn assert_kept(folder: &Folder) {
    assert_eq!(folder.earlier(), [DRAWING]);
    assert_eq!(folder.names(), ["board.txt"]);
}

#[track_caller]
fn assert_told(pty: &Pty, folder: &Folder) {
    let entry = folder.earlier_paths().remove(0);
    let line = format!("Your last unsaved work is kept in {} ", entry.display());
    assert!(pty.screen().contains(&line), "{}", pty.screen());
}

#[test]
fn pasted_text_is_never_keys_if_it_is_marked_or_has_several_lines() {
    let marked = ["#N Acorn", "Received: Rn", "cn", "c\x03n"].map(|text| (text, true));
    let unmarked = ["#N Acorn\rcn", "wait, is this\rthe right window?\r"];
    let unmarked = unmarked.map(|text| (text, false));
    for (text, is_marked) in marked.into_iter().chain(unmarked) {
        let (folder, mut pty) = watch_a_save();
        match is_marked {
            true => pty.paste(text),
            false => pty.press(text),
        }
        pty.wait_for("Not a pattern");
        pty.press("n");
        assert_eq!(pty.finish(), 0);
        assert_eq!(folder.read("a.saved.txt"), EXAMPLE);
    }
}

#[test]
fn a_burst_that_erases_and_saves_costs_no_game() {
    for keys in ["cn", "Rn", "RRn", "cwnew.txt\r", "Received: Rn", "cSq"] {
        let (folder, mut pty) = watch_a_save();
        pty.press(keys);
        assert_eq!(pty.finish(), 0);
        let is_in_place = folder.read("a.saved.txt") == EXAMPLE;
        assert!(
            is_in_place || folder.earlier().contains(&EXAMPLE.into()),
            "{keys}"
        );
    }
}

#[test]
fn a_drawing_that_was_run_cut_cleared_or_undone_survives_every_way_out() {
    for keys in [" ", "vX", "c", "bbb"] {
        for way_out in ["\x03", "n", "wnew.txt\r", "hang up", "q"] {
            let folder = Folder::new();
            let mut pty = watch_a_drawing(&folder, "");
            pty.press(keys);
            pty.wait_for("population 0");
            match way_out {
                "hang up" => pty.hang_up(),
                _ => pty.press(way_out),
            }
            if way_out == "q" {
                pty.wait_for("Quit anyway?");
                pty.signal("TERM");
            }
            pty.status();
            assert_eq!(folder.earlier(), [DRAWING], "{keys:?} {way_out:?}");
        }
    }
}

#[test]
fn a_drawing_outlives_the_saves_of_later_sittings() {
    let folder = Folder::new();
    let mut pty = watch_a_drawing(&folder, "");
    pty.press("n");
    assert_eq!(pty.finish(), 0);
    for (game, keys) in [("watch ", "sssn"), ("", "flip 1 1\rs\r\x04")] {
        let mut pty = Pty::life(&folder, &format!("{game}board.saved.txt"));
        pty.wait_for("Generation 0");
        pty.press(keys);
        assert_eq!(pty.finish(), 0);
    }
    assert_eq!(folder.names(), ["board.saved.txt", "board.txt"]);
    assert_eq!(
        folder.earlier(),
        [DRAWING, "3 4\n1 0 0 0\n0 0 0 0\n0 0 0 0\n"]
    );
}

#[test]
fn a_name_that_is_refused_stays_in_its_prompt() {
    let folder = Folder::new();
    let mut pty = watch_a_drawing(&folder, "");
    pty.press("wboard.txt\r");
    pty.wait_for("already exists");
    pty.press("\x7f\x7f\x7fcan\r");
    assert_eq!(pty.finish(), 0);
    assert_eq!(folder.read("board.can"), DRAWING);
}

#[test]
fn q_after_a_save_asks_nothing_and_says_nothing() {
    let folder = Folder::new();
    let mut pty = watch_a_drawing(&folder, "");
    pty.press("sSq");
    assert_eq!(pty.finish(), 0);
    assert_eq!(pty.screen(), "");
    assert_eq!(folder.earlier(), [DRAWING]);
}

#[test]
fn even_a_yes_leaves_the_drawing_among_the_earlier_games() {
    let folder = Folder::new();
    let mut pty = watch_a_drawing(&folder, "");
    for (keys, text) in [("b", "population 0"), ("q", "anyway?")] {
        pty.press(keys);
        pty.wait_for(text);
    }
    pty.press("y");
    assert_eq!(pty.finish(), 0);
    assert_kept(&folder);
    assert_told(&pty, &folder);
}

#[test]
fn a_terminal_that_claims_to_be_huge_is_played_on() {
    let folder = Folder::new();
    let script = r#"stty rows 9999 cols 9999; ulimit -d 1000000; exec "$LIFE" watch --size 3x4"#;
    let mut pty = Pty::shell(&folder, script);
    pty.wait_for("paused");
    pty.press("\r\x03");
    assert_eq!(pty.finish(), 130);
    assert_kept(&folder);
}

#[test]
fn the_keypads_enter_is_enter_but_a_scripts_line_feed_is_not() {
    for keys in ["\n", "\r\n", "\rS\n"] {
        let folder = Folder::new();
        let mut pty = Pty::life(&folder, "watch --size 3x4");
        pty.wait_for("population 0");
        pty.press(keys);
        pty.wait_for("population 1");
        pty.press("n");
        assert_eq!(pty.finish(), 0);
        assert_eq!(folder.read("board.saved.txt"), DRAWING, "{keys:?}");
    }
}

#[test]
fn a_person_can_save_under_any_name() {
    let folder = Folder::new();
    let mut pty = watch_a_drawing(&folder, "");
    pty.press("w");
    pty.wait_for("Save as");
    pty.press("my game\r");
    assert_eq!(pty.finish(), 0);
    assert_eq!(folder.read("my game"), DRAWING);
}

#[test]
fn a_person_can_clear_the_board_and_then_save_it() {
    let (folder, mut pty) = watch_a_save();
    pty.press("c");
    pty.wait_for("population 0");
    pty.press("n");
    assert_eq!(pty.finish(), 0);
    assert!(!folder.read("a.saved.txt").contains('1'));
}

#[test]
fn a_failed_save_keeps_its_game() {
    for (game, keys) in [("watch ", "sn"), ("", "s\rn\r")] {
        let folder = Folder::new();
        let mut pty = Pty::life(&folder, &format!("{game}board.txt -o missing/out.txt"));
        pty.wait_for("Generation 0");
        pty.press(keys);
        pty.wait_for("cannot save");
        assert_eq!(folder.earlier(), [EXAMPLE_STEPPED]);
        pty.press("\x03");
        assert_eq!(pty.finish(), 130);
        assert_told(&pty, &folder);
    }
}

#[test]
fn without_the_data_folder_the_temporary_one_serves_and_the_player_is_told() {
    for (game, keys) in DRAWING_IN_EACH_GAME {
        let folder = Folder::new();
        std::fs::write(folder.data_folder(), "in the way").unwrap();
        let mut pty = Pty::shell(&folder, &format!(r#"exec "$LIFE" {game}"#));
        pty.wait_for("Generation 0");
        pty.press(keys);
        pty.wait_for("Earlier games go to the temporary folder");
        pty.signal("KILL");
        pty.status();
        let list = folder.output("earlier");
        let entry = list.lines().next().unwrap();
        assert_eq!(folder.output(&format!("run {entry} -g 0")), DRAWING);
    }
}

#[test]
fn a_files_notes_are_on_the_screen() {
    let folder = Folder::new();
    folder.write("g.txt", format!("rule: B36/S23\n{EXAMPLE}"));
    let note = folder.life("run g.txt", "").stderr;
    assert!(note.contains("B36/S23"), "{note}");
    let mut pty = Pty::life(&folder, "watch g.txt");
    pty.wait_for("Generation 0");
    note.split_whitespace().for_each(|word| pty.wait_for(word));
}

#[test]
fn ctrl_c_or_a_signal_says_where_the_drawing_is() {
    for (signal, status) in [
        ("", 130),
        ("INT", 130),
        ("TERM", 143),
        ("HUP", 129),
        ("QUIT", 131),
        ("ALRM", 142),
        ("XCPU", 152),
        ("USR1", 128 + SIGUSR1 as u32),
        ("USR2", 128 + SIGUSR2 as u32),
    ] {
        let folder = Folder::new();
        let mut pty = watch_a_drawing(&folder, "");
        match signal {
            "" => pty.press("\x03"),
            _ => pty.signal(signal),
        }
        assert_eq!(pty.finish(), status);
        assert_kept(&folder);
        assert_told(&pty, &folder);
    }
}

#[test]
fn the_keys_just_before_ctrl_c_are_kept_and_the_same_drawing_only_once() {
    let folder = Folder::new();
    for _ in 0..2 {
        let mut pty = Pty::life(&folder, "watch --size 3x4");
        pty.wait_for("population 0");
        pty.press("\r\x03");
        assert_eq!(pty.finish(), 130);
    }
    assert_kept(&folder);
}

#[test]
fn a_closed_terminal_gives_129() {
    let folder = Folder::new();
    let mut pty = watch_a_drawing(&folder, "");
    pty.hang_up();
    assert_eq!(pty.status(), 129);
    assert_kept(&folder);
}

#[test]
fn a_game_ends_even_in_the_middle_of_a_sequence_or_a_paste() {
    for start in ["\x1b[1;", "\x1b[200~cn"] {
        for status in [129, 143] {
            let folder = Folder::new();
            let mut pty = watch_a_drawing(&folder, "");
            pty.press(start);
            match status {
                129 => pty.hang_up(),
                _ => pty.signal("TERM"),
            }
            assert_eq!(pty.status(), status);
            assert_kept(&folder);
        }
    }
}

#[test]
fn a_closed_terminal_ends_the_game_even_if_no_signal_comes() {
    for (game, keys) in DRAWING_IN_EACH_GAME {
        let folder = Folder::new();
        let script = format!(r#"trap '' HUP; "$LIFE" {game}; echo $? >status"#);
        let mut pty = Pty::shell(&folder, &script);
        pty.wait_for("Generation 0");
        pty.press(keys);
        pty.wait_for("population 1");
        pty.hang_up();
        pty.status();
        assert_eq!(folder.read("status"), "129\n");
        assert_eq!(folder.earlier(), [DRAWING]);
    }
}

#[test]
fn ctrl_c_does_not_wait_for_a_long_computation() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "watch --random 0.4 --seed 1 --rule B34/S34");
    pty.wait_for("paused");
    pty.press("g1000000000000\r");
    pty.wait_for("Still computing");
    pty.press("sss\x03");
    assert_eq!(pty.finish(), 130);
}

#[test]
fn a_terminal_that_has_stopped_reading_is_given_back() {
    for way_out in ["TERM", "\x03"] {
        let folder = Folder::new();
        let mut pty = watch_a_drawing(&folder, "");
        pty.stop_reading();
        // Each help screen is some kilobytes, and a terminal holds a few dozen.
        for _ in 0..100 {
            pty.press("?");
            sleep(Duration::from_millis(25));
        }
        match way_out {
            "TERM" => pty.signal(way_out),
            keys => pty.press(keys),
        }
        pty.status();
        assert!(pty.has_first_settings());
        assert_kept(&folder);
    }
}

#[test]
fn ctrl_z_suspends_and_fg_brings_the_game_back() {
    let folder = Folder::new();
    let mut pty = Pty::shell(
        &folder,
        r#""$LIFE" watch --size 3x4; echo asleep; read; fg"#,
    );
    pty.wait_for("population 0");
    pty.press("\r");
    pty.wait_for("population 1");
    pty.press("\x1a");
    pty.wait_for("asleep");
    pty.assert_restored();

    pty.press("\r");
    pty.wait_for("population 1");
    assert!(!pty.has_first_settings());
    pty.paste("cn");
    pty.wait_for("Not a pattern");
    pty.press("n");
    assert_eq!(pty.finish(), 0);
    assert_eq!(folder.read("board.saved.txt"), DRAWING);
}

#[test]
fn a_suspended_game_that_is_killed_ends() {
    for (game, keys) in DRAWING_IN_EACH_GAME {
        let folder = Folder::new();
        let mut pty = Pty::shell(&folder, &format!(r#""$LIFE" {game}; kill %1; read"#));
        pty.wait_for("Generation 0");
        pty.press(keys);
        pty.wait_for("population 1");
        pty.press("\x1a");
        pty.wait_for("is kept in");
        assert_kept(&folder);
    }
}

#[test]
fn ctrl_z_does_not_stop_a_game_that_no_shell_could_bring_back() {
    let (_folder, mut pty) = watch_a_save();
    pty.press("\x1as");
    pty.wait_for("Generation 1 ");
}
