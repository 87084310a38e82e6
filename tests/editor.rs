//! `life watch` as an editor, in a real pseudo-terminal.

use std::thread::sleep;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::pty::Pty;
use crate::support::*;

const GLIDER: &str = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

/// Presses each group of keys, and waits for its text.
#[track_caller]
fn walk(pty: &mut Pty, steps: &[(&str, &str)]) {
    for (keys, text) in steps {
        pty.press(keys);
        pty.wait_for(text);
    }
}

/// The walk in the manual.
#[test]
fn two_gliders_are_pasted_collided_rewound_adjusted_and_saved() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "watch --size 18x30");
    pty.wait_for("population 0");

    pty.paste(GLIDER);
    pty.wait_for("STAMP");
    let up_and_left = UP.repeat(5) + &LEFT.repeat(5);
    walk(
        &mut pty,
        &[(&up_and_left, " 5,11 "), ("\r", "population 5 ")],
    );
    pty.paste(GLIDER);
    pty.wait_for("STAMP");
    let down_and_right = DOWN.repeat(9) + &RIGHT.repeat(8);
    walk(
        &mut pty,
        &[
            (&down_and_right, " 14,19 "),
            ("rr\r", "population 10 "),
            ("+++ ", "every cell has died"),
            ("", "Generation 14 "),
            ("0", "Generation 0  population 10 "),
            (&[UP, LEFT, "v", DOWN, DOWN, RIGHT, RIGHT].concat(), "3x3: "),
            ("m", "STAMP"),
            (&[LEFT, "\r"].concat(), "EDIT"),
            (" ", "has stopped changing"),
            ("", "Generation 16  population 4 "),
            ("0", "Generation 0  population 10 "),
            ("S", "Saved to board.saved.txt"),
        ],
    );
    assert!(!pty.screen().contains("unsaved"));
    let cells = folder.output("run board.saved.txt -g 0 --format rle");
    assert!(
        cells.ends_with("3$10bo$11bo$9b3o7$16b3o$16bo$17bo!\n"),
        "{cells}"
    );
    pty.press("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn a_pattern_is_picked_run_to_a_generation_and_identified() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "watch --size 20x20 --edges wrap");
    walk(
        &mut pty,
        &[
            ("", "population 0"),
            ("/planador\r\r", "population 5 "),
            ("g8000000\r", "Generation 8000000 "),
            ("i", "glider, a spaceship of period 4, c/4 diagonal"),
            ("g2\r", "Generation 2 "),
            ("c", "Generation 0  population 0 "),
        ],
    );
}

#[test]
fn esc_stops_a_journey_to_a_far_generation() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "watch --random 0.4 --seed 1 --rule B34/S34");
    walk(
        &mut pty,
        &[
            ("", "paused"),
            ("g1000000000000\r", "Still computing"),
            ("\x1b", "paused"),
            ("s", "Generation 1 "),
        ],
    );
}

#[test]
fn saving_twice_goes_to_the_same_file() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "watch board.txt");
    pty.wait_for("population 6");
    walk(
        &mut pty,
        &[("S", "Saved to board.saved.txt."), ("s", "Generation 1 ")],
    );
    pty.press("SSq");
    assert_eq!(pty.finish(), 0);
    assert_eq!(folder.names(), ["board.saved.txt", "board.txt"]);
    assert_eq!(folder.read("board.saved.txt"), EXAMPLE_STEPPED);
}

#[test]
fn saving_and_carrying_on_keeps_a_change_made_outside() {
    let folder = Folder::new();
    folder.write("g.saved.txt", EXAMPLE);
    let mut pty = Pty::life(&folder, "watch g.saved.txt");
    pty.wait_for("population 6");
    folder.write("g.saved.txt", "1 1\n1\n");
    walk(&mut pty, &[("sS", "Saved to g.saved-2.txt")]);
    assert_eq!(folder.read("g.saved.txt"), "1 1\n1\n");
    assert_eq!(folder.read("g.saved-2.txt"), EXAMPLE_STEPPED);
}

#[test]
fn a_conflict_is_told_whole_and_again_on_leaving() {
    for key in ["q", "n", "\x03"] {
        let folder = Folder::new();
        let long = "a-long-name-".repeat(6);
        let name = format!("{long}.saved.txt");
        folder.write(&name, EXAMPLE);
        let mut pty = Pty::life(&folder, &format!("watch {name}"));
        pty.wait_for("population 6");
        folder.write(&name, "1 1\n1\n");
        walk(&mut pty, &[("S", "it is.")]);
        pty.press(key);
        pty.finish();
        let screen = pty.screen();
        assert!(screen.contains("was changed outside this game"), "{screen}");
    }
}

#[test]
fn the_error_of_a_paste_is_shown_whole() {
    let rows = format!("{}\n", ".O".repeat(80)).repeat(3);
    let prose = "Dear all, the glider is in the attachment.";
    for text in [prose, "x = 300, y = 200, rule = B3/S23\n300o199$o!", &rows] {
        let folder = Folder::new();
        folder.write("paste", text);
        let error = folder.life("run paste", "").stderr;
        let mut pty = Pty::life(&folder, "watch board.txt");
        pty.wait_for("population 6");
        pty.paste(text);
        pty.wait_for("Not a pattern");
        error.split_whitespace().for_each(|word| pty.wait_for(word));
    }
}

#[test]
fn a_paste_in_any_format_becomes_a_stamp_even_unmarked() {
    let texts = [
        GLIDER,
        "bo$2bo$3o!",
        "!Name: Glider\n.O.\n..O\nOOO\n",
        "3 3\n0 1 0\n0 0 1\n1 1 1\n",
        "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n",
    ];
    for text in texts {
        for send in [Pty::paste, Pty::press] {
            let folder = Folder::new();
            let mut pty = Pty::life(&folder, "watch --size 3x3");
            pty.wait_for("population 0");
            send(&mut pty, text);
            pty.wait_for("STAMP");
            pty.press("\rn");
            assert_eq!(pty.finish(), 0);
            assert_eq!(folder.read("board.saved.txt"), texts[3], "{text}");
        }
    }
}

#[test]
fn what_is_said_of_a_paste_suits_a_stamp() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "watch --size 9x9");
    pty.wait_for("population 0");
    pty.paste(".#.\n..#\n###\n");
    pty.wait_for("Enter stamps");
    assert!(!pty.screen().contains("size") && !pty.screen().contains("100x100"));
    pty.paste("oxo\noox\nxxx\n");
    pty.wait_for("FILE`)");
}

#[test]
fn o_stamps_a_file_and_explains_one_that_cannot_be_read() {
    let folder = Folder::new();
    folder.write("my glider.rle", GLIDER);
    let mut pty = Pty::life(&folder, "watch --size 9x9");
    pty.wait_for("population 0");
    walk(
        &mut pty,
        &[
            ("onothing.rle\r", "nothing.rle: cannot open"),
            ("o", "File to stamp"),
            ("-\r", "./-: cannot open"),
            ("o", "File to stamp"),
            ("/dev/stdin\r", "not a file"),
            ("o", "File to stamp"),
        ],
    );
    pty.paste("my glider.rle\n");
    walk(
        &mut pty,
        &[
            ("", "my glider.rle_"),
            ("\r", "STAMP"),
            ("\r", "population 5 "),
        ],
    );
}

#[test]
fn o_takes_a_path_as_a_terminal_drops_it() {
    let folder = Folder::new();
    folder.write("Ana's (1).rle", GLIDER);
    for dropped in [
        r"'Ana'\''s (1).rle' ",
        r"Ana\'s\ \(1\).rle ",
        "\"Ana's (1).rle\"",
    ] {
        let mut pty = Pty::life(&folder, "watch --size 9x9");
        walk(&mut pty, &[("", "population 0"), ("o", "File to stamp")]);
        pty.paste(dropped);
        walk(&mut pty, &[("\r", "STAMP")]);
    }
}

/// Sends the text in two pieces, with a pause after its ESC.
fn tear(pty: &mut Pty, sequence: &str) {
    pty.press(&sequence[..1]);
    sleep(Duration::from_millis(100));
    pty.press(&sequence[1..]);
}

#[test]
fn a_sequence_that_a_slow_line_tears_is_not_run_as_keys() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "watch --size 9x9");
    walk(
        &mut pty,
        &[("", " 5,5 "), ("ss\r", "Generation 2  population 1")],
    );
    tear(&mut pty, DOWN);
    pty.wait_for(" 6,5 ");
    tear(&mut pty, "\x1b[200~bo$2bo$3o!\x1b[201~");
    walk(
        &mut pty,
        &[("", "STAMP"), ("", "Generation 2  population 1")],
    );
}

#[test]
fn a_sequence_with_no_end_stops_neither_play_nor_the_keys() {
    for start in ["\x1b[E", "\x1b[", "\x1b[200~cn"] {
        let folder = Folder::new();
        let mut pty = Pty::life(&folder, "watch --pattern blinker");
        walk(&mut pty, &[("", "paused"), (" ", "playing")]);
        pty.press(start);
        sleep(Duration::from_secs(3));
        walk(&mut pty, &[("v", "SELECT")]);
        let screen = pty.screen();
        let mut words = screen
            .split_whitespace()
            .skip_while(|&it| it != "Generation");
        assert!(
            words.nth(1).unwrap().parse::<u32>().unwrap() >= 5,
            "{screen}"
        );
        pty.press(start);
        pty.press("\x03");
        assert_eq!(pty.finish(), 130);
    }
}

#[test]
fn a_paste_that_stalls_says_so_and_is_finished_or_dropped() {
    for (rest, expected) in [("$3o!\x1b[201~", "STAMP"), ("\x1b", "paused")] {
        let folder = Folder::new();
        let mut pty = Pty::life(&folder, "watch --size 9x9");
        walk(
            &mut pty,
            &[("", "paused"), ("\x1b[200~bo$2bo", "Esc drops it")],
        );
        walk(&mut pty, &[(rest, expected)]);
    }
}

#[test]
fn a_selection_by_mouse_is_offered_to_the_clipboard() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "watch --pattern glider");
    pty.wait_for("population 5");
    let drag = "\x1b[<0;27;4M\x1b[<32;52;16M\x1b[<0;52;16m";
    walk(
        &mut pty,
        &[("v", "SELECT"), (drag, "13x13: "), ("C", "Copied 5")],
    );
    let offer = format!("\x1b]52;c;{}\x1b\\", BASE64_STANDARD.encode(GLIDER));
    assert!(String::from_utf8_lossy(&pty.received).contains(&offer));
}

#[test]
fn ascii_is_chosen_by_the_flag_or_by_a_locale_that_is_not_utf8() {
    let cases: [(_, &[_], _); 6] = [
        (" --ascii", &[("LANG", "en_US.UTF-8")], true),
        ("", &[("LANG", "C")], true),
        (
            "",
            &[("LC_ALL", "en_US.ISO-8859-1"), ("LANG", "C.UTF-8")],
            true,
        ),
        ("", &[("LC_CTYPE", "C.utf8"), ("LANG", "C")], false),
        ("", &[("LANG", "")], false),
        ("", &[], false),
    ];
    for (flag, variables, is_ascii) in cases {
        let folder = Folder::new();
        let mut pty = Pty::with_env(&folder, &format!("watch board.txt{flag}"), variables);
        pty.wait_for("paused");
        assert_eq!(pty.received.is_ascii(), is_ascii, "{flag} {variables:?}");
    }
}

#[test]
fn portuguese_in_ascii_is_ascii_to_the_last_line() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "watch board.txt --ascii --lang pt -o no/x.txt");
    pty.wait_for("Geracao 0  populacao 6");
    walk(
        &mut pty,
        &[
            ("?", "avancar uma geracao"),
            ("?\r", "nao salvo"),
            ("S", "a pasta nao existe"),
        ],
    );
    pty.press("\x03");
    assert_eq!(pty.finish(), 130);
    assert!(pty.screen().contains("trabalho nao salvo esta guardado"));
    assert!(pty.received.is_ascii());
}

#[test]
fn ascii_does_not_spoil_the_name_in_the_command_that_resumes() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "watch board.txt --ascii -o pão.txt");
    walk(&mut pty, &[("", "paused"), ("n", "life pão.txt")]);
}
