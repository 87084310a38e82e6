//! Stamps, the selection, the rule and the size.

use crossterm::event::MouseButton;

use super::*;
use crate::commands::watch::message::Message;
use crate::commands::watch::stamp::Origin;

#[test]
fn a_stamp_is_rotated_and_flipped_and_never_clipped() {
    for (keys, expected) in [
        ("", ".O. ..O OOO"),
        ("r", "O.. O.O OO."),
        ("f", ".O. O.. OOO"),
        ("↑", "... ... ..."),
    ] {
        let mut editor = empty(3, 3, 80, 24);
        press(&mut editor, &format!("pp{keys}\n"));
        assert_eq!(picture(&editor), expected);
    }
}

#[test]
fn a_drag_draws_a_line_as_one_edit_and_the_right_button_erases() {
    let mut editor = empty(1, 5, 80, 24);
    let Rect { x, y, .. } = editor.view.window();
    mouse(
        &mut editor,
        MouseEventKind::Down(MouseButton::Left),
        x + 1,
        y,
    );
    mouse(
        &mut editor,
        MouseEventKind::Drag(MouseButton::Left),
        x + 6,
        y,
    );
    mouse(
        &mut editor,
        MouseEventKind::Down(MouseButton::Right),
        x + 2,
        y,
    );
    assert_eq!(picture(&editor), "O.OO.");
    press(&mut editor, "bb");
    assert_eq!(picture(&editor), ".....");
}

fn paste(editor: &mut Editor, text: &str) {
    let opened = crate::files::open::text(text.as_bytes(), None, None).unwrap();
    editor.hold_opened(Origin::Pasted, &opened.board, &[]);
}

#[test]
fn a_selection_is_copied_cut_cleared_or_moved() {
    for (keys, expected) in [
        ("c", "..O.. ..... ....."),
        ("X↓→→V\n", "..O.. ..OO. ..O.."),
        ("C↓→→V\n", "OOO.. O.OO. ..O.."),
        ("m↓\n", "..O.. OO... O...."),
        ("\n→→r\n", "..OOO ....O ....."),
        ("m↓⎋", "OOO.. O.... ....."),
        ("m\n", "OOO.. O.... ....."),
    ] {
        let mut editor = drawn("OOO.. O.... .....");
        press(&mut editor, &format!("v→↓{keys}"));
        assert_eq!(picture(&editor), expected, "{keys}");
    }
}

#[test]
fn a_move_is_one_edit_and_a_step_drops_what_was_lifted() {
    let mut editor = drawn("OO.. OO.. ....");
    press(&mut editor, "v→↓m→→\nb");
    assert_eq!(picture(&editor), "OO.. OO.. ....");
    press(&mut editor, "←←←←↑↑v→↓m→→s");
    assert!(editor.stamp().is_none());
    assert_eq!(picture(&editor), "OO.. OO.. ....");
}

#[test]
fn a_copy_is_offered_as_rle_with_no_grid() {
    let mut editor = drawn("..... ..O.. ...O. .OOO.");
    let rle = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
    assert_eq!(
        press(&mut editor, "v→→→→↓↓↓C"),
        Some(Request::Copy(rle.into()))
    );
}

#[test]
fn the_mouse_selects_whole_glyphs_in_either_direction() {
    for (from, to) in [(1, 2), (2, 1)] {
        let mut editor = drawn("OOOO OOOO OOOO");
        press(&mut editor, "xv");
        let Rect { x, y, .. } = editor.view.window();
        mouse(
            &mut editor,
            MouseEventKind::Down(MouseButton::Left),
            x + from,
            y,
        );
        mouse(
            &mut editor,
            MouseEventKind::Drag(MouseButton::Left),
            x + to,
            y,
        );
        press(&mut editor, "c");
        assert_eq!(picture(&editor), "O..O O..O OOOO");
    }
}

#[test]
fn a_stamp_says_if_it_is_too_large_or_has_another_rule() {
    let mut editor = empty(3, 5, 80, 24);
    press(&mut editor, "E");
    paste(&mut editor, "o$o$o$o!");
    assert!(screen(&mut editor).contains("This 4x1 pattern does not fit the 3x5 board"));
    press(&mut editor, "\n");
    assert_eq!(editor.game.board().population(), 0);
    press(&mut editor, "r\n");
    assert_eq!(editor.game.board().population(), 4);

    paste(&mut editor, "x = 1, y = 1, rule = B36/S23\no!");
    assert!(screen(&mut editor).contains("rule is B36/S23, but the board's is B3/S23"));
    press(&mut editor, "⎋");
    paste(&mut editor, "2 2\n0 0\n0 0\n");
    assert_eq!(editor.message, Some(Message::NoLiveCells));
}

#[test]
fn shrinking_asks_only_if_it_would_cut_live_cells() {
    let mut editor = drawn("..... .O... ..O.. ..... .....");
    press(&mut editor, "ED3x3\n");
    assert_eq!(picture(&editor), "O.. .O. ...");
    press(&mut editor, "D1x1\n");
    assert!(screen(&mut editor).contains("would cut 1 live cell."));
    press(&mut editor, "n");
    assert_eq!(picture(&editor), "O.. .O. ...");
    press(&mut editor, "D1x3\ny");
    assert_eq!(picture(&editor), ".O.");
    assert!(screen(&mut editor).contains("edges wrap"));
}

#[test]
fn a_bad_rule_or_size_is_explained_and_changes_nothing() {
    for (keys, expected) in [
        ("LB03/S23\n", "B0 rules"),
        ("D101x5\n", "expected ROWSxCOLS"),
    ] {
        let mut editor = playing("block");
        press(&mut editor, keys);
        assert!(screen(&mut editor).contains(expected));
        assert!(!editor.game.is_unsaved());
    }
}

#[test]
fn in_portuguese_the_step_key_is_not_a_yes() {
    crate::report::in_portuguese(|| {
        let mut editor = playing("block");
        press(&mut editor, "\nq");
        assert!(screen(&mut editor).contains("(y = sim, n = não)"));
        assert_eq!(press(&mut editor, "s"), None);
        assert_eq!(press(&mut editor, "qy"), Some(Request::Quit));
    });
}
