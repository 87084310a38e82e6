//! From the keyboard's events to keys and pastes.

use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use super::*;
use crate::commands::watch::input::Queue;

#[test]
fn ctrl_c_is_heard_in_either_case_and_no_other_chord_types_a_command() {
    let press = |code, modifiers| {
        let mut inputs = Vec::new();
        gather(&mut inputs, Event::Key(KeyEvent::new(code, modifiers)));
        inputs.pop()
    };
    let control = KeyModifiers::CONTROL;
    let alt = KeyModifiers::ALT;
    let key = KeyCode::Char;
    assert_eq!(press(key('c'), control), Some(Input::Interrupt));
    assert_eq!(press(key('C'), control), Some(Input::Interrupt));
    for (code, modifiers) in [(key('n'), control), (key('c'), alt), (KeyCode::Enter, alt)] {
        let mut session = session_of(drawn("OO"));
        session.receive(press(code, modifiers).unwrap());
        session.work_for(Duration::MAX);
        assert!(screen(&mut session.editor).contains("does nothing"));
        assert_eq!(picture(&session.editor), "OO");
    }
    // This is AltGr, on Windows.
    assert_eq!(press(key('c'), control | alt), None);
    assert_eq!(
        press(key('/'), control | alt),
        Some(Input::Burst("/".into()))
    );
}

fn is_paste(text: &str, in_prompt: bool) -> bool {
    let mut queue = Queue::default();
    queue.push(Input::Burst(text.into()));
    queue.pop(in_prompt) == Some(Event::Paste(text.into()))
}

#[test]
fn a_burst_is_a_paste_if_it_is_a_board_or_has_several_lines() {
    for text in ["bo$2bo$3o!", "o$3o!", ".O.\rOOO", "word\rcheck", "s\ns"] {
        assert!(is_paste(text, false), "{text}");
    }
    for keys in [
        "\rn",
        "wnew.txt\r",
        "wmy game\r\n",
        "LB36/S23\r",
        "oglider.rle\r\r",
        "D20x40\r",
        "/gli\r\r",
        "g100\r",
        "+++ ",
        "+-+",
        "x x ",
        "Sq",
        "qy",
        "what is it",
    ] {
        assert!(!is_paste(keys, false), "{keys}");
    }
    assert!(!is_paste("bo$2bo$3o!", true));
}

#[test]
fn no_key_is_a_paste_when_it_is_held_down() {
    for key in (' '..='~').chain(['\r']) {
        for count in 1..8 {
            assert!(!is_paste(&key.to_string().repeat(count), false), "{key}");
        }
    }
}

#[test]
fn esc_stops_a_long_g_or_i_and_drops_the_keys_that_waited() {
    for keys in ["g1000000000000\rs", "is"] {
        let mut board = Board::new(Size::MAX);
        board.randomize(0.4, 1);
        board.set_rule("B34/S34".parse().unwrap());
        let mut session = session_of(editor_of(board, Rect::ZERO));
        for key in keys.chars() {
            session.receive(Input::Burst(key.into()));
        }
        while !session.editor.is_computing {
            session.work_for(Duration::ZERO);
        }
        assert!(screen(&mut session.editor).contains("Esc stops waiting"));
        send(&mut session, "⎋");
        assert!(screen(&mut session.editor).contains("paused"));
        assert_eq!(session.editor.game.board().generation(), 0);
    }
}

#[test]
fn a_key_that_does_nothing_says_where_the_keys_are() {
    for (keys, is_told) in [
        ("Q", true),
        ("r", true),
        ("pk", true),
        ("pr", false),
        ("Q→", false),
    ] {
        let mut editor = playing("glider");
        press(&mut editor, keys);
        let screen = screen(&mut editor);
        assert_eq!(screen.contains("? shows the keys"), is_told, "{keys}");
    }
}

#[test]
fn a_prompt_is_corrected_with_the_arrows() {
    for keys in ["LB3/S23←←←←6\n", "LB376/S23⇱→→⌦\n"] {
        let mut editor = playing("glider");
        press(&mut editor, keys);
        assert_eq!(editor.game.board().rule().to_string(), "B36/S23");
    }
    let mut editor = empty(3, 3, 80, 24);
    press(&mut editor, "/tb←u\n\n");
    assert_eq!(picture(&editor), ".O. O.O .O.");
}

#[test]
fn a_prompts_cursor_is_on_its_character() {
    for keys in ["Lab/c←←", "/ab/c←←"] {
        let mut editor = playing("glider");
        press(&mut editor, keys);
        let buffer = render(&mut editor, 80, 24, COLOUR);
        assert!(text(&buffer).contains(": ab/c "));
        let is_reversed = |cell: &&Cell| cell.modifier.contains(Modifier::REVERSED);
        let mut reversed = buffer.content.iter().filter(is_reversed);
        assert!(reversed.any(|cell| cell.symbol() == "/"), "{keys}");
    }
}
