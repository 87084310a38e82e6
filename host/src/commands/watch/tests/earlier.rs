//! Which boards go to the earlier games, and when `q` asks.

use super::*;
use crate::files::save::earlier::tests::{boards, remove_all};

/// The entries, as `picture` draws them, in alphabetical order.
fn entries() -> Vec<String> {
    let mut pictures = Vec::from_iter(boards().iter().map(picture_of));
    pictures.sort();
    pictures
}

/// Presses the keys one at a time, as a person does, after drawing `O.O.O`.
fn entries_after(keys: &str) -> Vec<String> {
    remove_all();
    let mut session = session_of(drawn("....."));
    for key in format!("\n→→\n→→\n{keys}").chars() {
        send(&mut session, &key.to_string());
    }
    entries()
}

#[test]
fn a_run_of_edits_with_the_pen_rewrites_one_entry() {
    for (keys, expected) in [
        ("", "O.O.O"),
        ("\n", "O.O.."),
        ("←\n", "O.OOO"),
        ("vm←\n", "O.OO."),
        ("E←\n", "O.OOO"),
        ("zx?⎋←\n", "O.OOO"),
    ] {
        assert_eq!(entries_after(keys), [expected], "{keys}");
    }
}

#[test]
fn after_anything_else_the_drawing_stays_as_the_pen_left_it() {
    for (keys, expected) in [
        ("s", &["O.O.O"][..]),
        ("g900\n", &["O.O.O"]),
        ("c", &["O.O.O"]),
        ("bbbbb", &["O.O.O"]),
        ("bbbUUU", &["O.O.O"]),
        ("s\n", &["....O", "O.O.O"]),
        ("c\ns", &["....O", "O.O.O"]),
        ("vX", &["O.O..", "O.O.O"]),
        ("D1x1\ny", &["O", "O.O.O"]),
        ("b←\n", &["O.O.O", "O.OO."]),
        ("bbb←\n", &["...O.", "O.O.O"]),
        ("ss0←\n", &["O.O.O", "O.OOO"]),
        ("cb←\n", &["O.O.O", "O.OOO"]),
    ] {
        assert_eq!(entries_after(keys), expected, "{keys}");
    }
}

#[test]
fn a_drawing_that_an_undo_brings_back_is_written_again() {
    assert_eq!(entries_after("←\n←←\nbb"), ["O.O.O", "OOOOO"]);
    assert_eq!(entries_after("\n←←\n←←\nbbb"), ["O.O.O"]);
}

#[test]
fn steps_alone_write_nothing() {
    let mut session = session_of(playing("glider"));
    for keys in ["sss", "b", "g40\r", "0", "U"] {
        send(&mut session, keys);
    }
    assert_eq!(entries(), [""; 0]);
    assert!(!session.editor.game.has_unsaved_work());
}

#[test]
fn a_random_fill_is_kept_since_nothing_could_make_it_again() {
    let mut session = session_of(empty(20, 20, 80, 24));
    send(&mut session, "R");
    let filled = picture(&session.editor);
    send(&mut session, "\r");
    assert!(entries().contains(&filled));
}

#[test]
fn q_asks_if_the_game_has_been_edited_since_it_was_saved() {
    for (keys, asks) in [
        ("", false),
        ("ssb", false),
        ("g9\n0", false),
        ("\n", true),
        ("c", true),
        ("E", true),
        ("b", true),
    ] {
        let mut editor = drawn(".....");
        press(&mut editor, "\n");
        save(&mut editor, "game");
        press(&mut editor, keys);
        assert_eq!(press(&mut editor, "q").is_none(), asks, "{keys}");
    }
}
