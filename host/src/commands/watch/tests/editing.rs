//! Stamps, the selection, the rule and the size.

use crossterm::event::MouseButton;

use super::*;
use crate::commands::watch::identify::identify;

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
    let opened = crate::files::open::text(text.as_bytes(), Default::default()).unwrap();
    editor.hold_opened("paste".into(), &opened.board, String::new());
}

#[test]
fn a_selection_is_copied_cut_cleared_or_moved() {
    for (keys, expected) in [
        ("c", "..O.. ..... ....."),
        ("X↓→→V\n", "..O.. ..OO. ..O.."),
        ("C↓→→V\n", "OOO.. O.OO. ..O.."),
        ("m↓\n", "..O.. OO... O...."),
        ("\n→→r\n", "..OOO ....O ....."),
        ("→m→\n", ".OOO. .O... ....."),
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
    assert!(screen(&mut editor).contains("no live cells"));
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
fn a_bad_rule_size_or_generation_is_explained_and_changes_nothing() {
    for (keys, expected) in [
        ("LB03/S23\n", "B0 rules"),
        ("g-1\n", "expected a generation"),
        ("g1000000000000000001\n", "expected a generation"),
        ("D101x5\n", "expected ROWSxCOLS"),
    ] {
        let mut editor = playing("block");
        press(&mut editor, keys);
        assert!(screen(&mut editor).contains(expected));
        assert!(!editor.game.has_unsaved_work());
    }
}

#[test]
fn in_portuguese_the_step_key_is_not_a_yes() {
    crate::report::in_portuguese(|| {
        let mut editor = playing("block");
        press(&mut editor, "\nq");
        assert!(screen(&mut editor).contains("(y = sim, n = não)"));
        assert_eq!(press(&mut editor, "s"), None);
        assert!(screen(&mut editor).contains("só y quer dizer sim"));
        assert_eq!(press(&mut editor, "qy"), Some(Request::Quit));
        let glider = playing("glider").game.board().clone();
        assert!(identify(&glider).starts_with("planador, uma nave"));
    });
}

#[test]
fn a_selection_that_is_dragged_past_the_edge_stops_at_it() {
    for (to, expected) in [((79, 23), "OOOO O... O..."), ((0, 0), "..OO ..OO OOOO")] {
        let mut editor = drawn("OOOO OOOO OOOO");
        press(&mut editor, "v");
        let Rect { x, y, .. } = editor.view.window();
        let left = MouseButton::Left;
        mouse(&mut editor, MouseEventKind::Down(left), x + 2, y + 1);
        mouse(&mut editor, MouseEventKind::Drag(left), to.0, to.1);
        press(&mut editor, "c");
        assert_eq!(picture(&editor), expected);
    }
}

#[test]
fn a_random_fill_stays_inside_the_selection() {
    let mut editor = empty(40, 40, 80, 24);
    press(&mut editor, &format!("↑\n↓v{}R", "→↓".repeat(9)));
    let cells = editor.game.board().live_cells();
    let (inside, outside): (Vec<_>, Vec<_>) =
        cells.partition(|(row, col)| (20..30).contains(row) && (20..30).contains(col));
    assert!(!inside.is_empty());
    assert_eq!(outside, [(19, 20)]);
}

#[test]
fn clearing_the_whole_board_starts_again_from_generation_0() {
    for (keys, generation) in [("c", 0), ("R", 0), ("cb", 3), ("v→↓c", 3), ("v→↓R", 3)] {
        let mut editor = playing("glider");
        press(&mut editor, &format!("sss{keys}"));
        assert_eq!(editor.game.board().generation(), generation, "{keys}");
    }
}

#[test]
fn i_says_what_the_selection_is_or_else_the_board() {
    let glider = "glider, a spaceship of period 4, c/4 diagonal. Apgcode: xq4_153";
    let blocks = "It settles after 1 generation, with period 1, and leaves 2 block.";
    for (picture, keys, expected) in [
        (".O...O ..O..O OOO..O", "v→→↓↓i", glider),
        (
            ".O...O ..O..O OOO..O",
            "v→↓i",
            "It dies out after 1 generation.",
        ),
        ("OO...OO OO...O.", "i", blocks),
        (".O", "vi", "There are no live cells in that."),
    ] {
        let Some(Request::Identify(cells)) = press(&mut drawn(picture), keys) else {
            panic!("{keys}");
        };
        assert_eq!(identify(&cells), expected);
    }
}

#[test]
fn the_picker_takes_what_the_flag_takes() {
    for (name, expected) in [
        ("planador", ".O. ..O OOO"),
        ("xp2_7", ".O. .O. .O."),
        ("Tub", ".O. O.O .O."),
        ("banh", ".O. O.O .O."),
    ] {
        let mut editor = empty(3, 3, 80, 24);
        press(&mut editor, &format!("/{name}\n\n"));
        assert_eq!(picture(&editor), expected);
    }
    for (keys, expected) in [
        ("/eater-1\n", "eater-1: Enter stamps"),
        ("/glidr", "Did you mean 'glider'?"),
        ("/xs4_3", "not an apgcode"),
        ("/xp2_1yzyzyz1", "100x100"),
    ] {
        let mut editor = empty(9, 9, 80, 24);
        press(&mut editor, keys);
        assert!(screen(&mut editor).contains(expected), "{keys}");
    }
}
