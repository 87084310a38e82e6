//! From bytes to keys.

use std::time::{Duration, Instant};

use crossterm::event::MouseButton;

use super::*;
use crate::commands::watch::editor::KEYS;
use crate::commands::watch::input::{Decoder, Input, Queue, from_console};

/// Sequences that are no key here, and have letters that are.
pub const UNKNOWN: [&[u8]; 15] = [
    b"\x1b[?1;2c",
    b"\x1b[0n",
    b"\x1b[12;40R",
    b"\x1b[?2004;1$y",
    b"\x1b[99;5u",
    b"\x1b[[B",
    b"\x1bOR",
    b"\x1bO2S",
    b"\x1b(B",
    b"\x1b]11;rgb:cccc/0000/bbbb\x07",
    b"\x1b]0;cn\x1b\\",
    b"\x1bP1$rcnq\x1b\\",
    b"\x1b_Gc=1;Rn\x1b\\",
    b"\x1b^cn\x1b\\",
    b"\x9b1;2R",
];

/// Each piece is followed by a pause of so many milliseconds.
fn decode(pieces: &[(&[u8], u64)]) -> Vec<Input> {
    let mut now = Instant::now();
    let (mut decoder, mut inputs) = (Decoder::new(now), Vec::new());
    for &(bytes, pause) in pieces {
        inputs.extend(decoder.feed(bytes, now));
        now += Duration::from_millis(pause);
        inputs.extend(decoder.feed(&[], now));
    }
    inputs
}

fn key(code: KeyCode) -> Input {
    Input::Event(Event::Key(code.into()))
}

fn pasted(text: &str) -> Input {
    Input::Event(Event::Paste(text.into()))
}

const S: KeyCode = KeyCode::Char('s');

#[test]
fn no_sequence_becomes_a_key_wherever_it_is_split() {
    for sequence in UNKNOWN {
        for cut in 0..sequence.len() {
            for pause in [0, 30, 100, 350] {
                let (start, end) = sequence.split_at(cut);
                let mut inputs = decode(&[(start, pause), (end, 0), (b"s", 0)]);
                inputs.retain(|input| *input != key(KeyCode::Esc));
                assert_eq!(inputs, [key(S)], "{} at {cut}", sequence.escape_ascii());
            }
        }
    }
}

#[test]
fn an_arrow_is_an_arrow_after_esc_and_after_a_pause() {
    let (esc, down) = (key(KeyCode::Esc), key(KeyCode::Down));
    assert_eq!(decode(&[(b"\x1b\x1b[B", 0)]), [esc.clone(), down.clone()]);
    assert_eq!(decode(&[(b"\x1b", 350), (b"OB", 0)]), [esc, down.clone()]);
    assert_eq!(decode(&[(b"\x1b[", 350), (b"B", 0)]), [down]);
}

#[test]
fn alt_and_a_key_is_nothing_but_esc_and_then_a_key_is_both() {
    assert_eq!(
        decode(&[("\x1bc\x1bn\x1bç\x1b\rs".as_bytes(), 0)]),
        [key(S)]
    );
    assert_eq!(
        decode(&[(b"\x1b", 50), (b"s", 0)]),
        [key(KeyCode::Esc), key(S)]
    );
}

#[test]
fn no_sequence_holds_the_keyboard_for_longer_than_a_moment() {
    for sequence in UNKNOWN.into_iter().chain([&b"\x1b[M cn"[..]]) {
        for cut in 2..sequence.len() {
            let inputs = decode(&[(&sequence[..cut], 400), (b"s", 0)]);
            assert_eq!(inputs.last(), Some(&key(S)), "{}", sequence.escape_ascii());
        }
    }
    let typing: [(&[u8], _); 4] = [(b"\x1b]", 150), (b"s", 150), (b"s", 150), (b"s", 0)];
    assert_eq!(decode(&typing), [key(S)]);
}

#[test]
fn rxvts_keys_end_where_they_should_and_the_keypad_has_enter() {
    assert_eq!(
        decode(&[(b"\x1b[3$\x1b[23$s\x1b[3^s", 0)]),
        [key(S), key(S)]
    );
    assert_eq!(decode(&[(b"\x1bOM", 0)]), [key(KeyCode::Enter)]);
}

#[test]
fn the_windows_console_hears_ctrl_c_in_either_case_and_alt_gr_types_no_command() {
    let press = |character, modifiers| {
        let event = Event::Key(KeyEvent::new(KeyCode::Char(character), modifiers));
        from_console(event)
    };
    let (control, alt) = (KeyModifiers::CONTROL, KeyModifiers::ALT);
    assert_eq!(press('c', control), Some(Input::Interrupt));
    assert_eq!(press('C', control), Some(Input::Interrupt));
    assert_eq!(press('c', alt), None);
    assert_eq!(press('c', control | alt), None);
    assert!(matches!(press('/', control | alt), Some(Input::Event(_))));
}

#[test]
fn the_mouse_is_read_in_each_of_its_encodings() {
    let click = Input::Event(Event::Mouse(MouseEvent {
        kind: MouseEventKind::Down(MouseButton::Left),
        column: 66,
        row: 77,
        modifiers: KeyModifiers::NONE,
    }));
    for bytes in [&b"\x1b[<0;67;78M"[..], b"\x1b[32;67;78M", b"\x1b[M cn"] {
        assert_eq!(decode(&[(bytes, 0)]), std::slice::from_ref(&click));
    }
}

#[test]
fn a_character_may_come_a_byte_at_a_time() {
    let expected = [key(KeyCode::Char('ç')), key(KeyCode::Char('é')), key(S)];
    assert_eq!(decode(&[(b"\xc3", 100), (b"\xa7\xe9s", 0)]), expected);
}

#[test]
fn a_paste_is_whole_wherever_it_is_split_and_whatever_is_in_it() {
    let paste = b"\x1b[200~c\x1b[20n\x1b\x1b[201~s";
    for cut in 0..paste.len() {
        let (start, end) = paste.split_at(cut);
        let pause = if cut < "\x1b[200~".len() { 350 } else { 60_000 };
        let mut inputs = decode(&[(start, pause), (end, 0)]);
        inputs.retain(|input| ![key(KeyCode::Esc), Input::PasteStalled].contains(input));
        assert_eq!(inputs, [pasted("c\x1b[20n\x1b"), key(S)], "{cut}");
    }
    assert_eq!(decode(&[(b"\x1b[200~\x03c\x1b[201~", 1000)]), [pasted("c")]);
}

#[test]
fn an_unfinished_paste_hears_ctrl_c_and_esc() {
    let start = (&b"\x1b[200~cn"[..], 1000);
    assert_eq!(
        decode(&[start, (b"\x03", 250)]),
        [Input::PasteStalled, Input::Interrupt]
    );
    let flood = [
        (&b"\x1b[200~\x03"[..], 200),
        (b"c", 49),
        (b"c", 1),
        (b"c", 0),
    ];
    assert_eq!(decode(&flood), [Input::Interrupt]);
    assert_eq!(
        decode(&[start, (b"\x1b", 50), (b"s", 0)]),
        [Input::PasteStalled, key(KeyCode::Esc), key(S)]
    );
}

#[test]
fn ctrl_c_is_heard_inside_any_sequence() {
    for start in [
        &b"\x1b"[..],
        b"\x1b[1;",
        b"\x1b]0;",
        b"\x1bP",
        b"\x1b[M ",
        b"\xe2\x82",
    ] {
        let inputs = decode(&[(start, 0), (b"\x03", 0)]);
        assert_eq!(inputs.last(), Some(&Input::Interrupt));
    }
}

#[test]
fn a_burst_is_keys_only_if_all_of_it_is() {
    let keys = [
        "sss",
        "\rn",
        "wa$b.txt\r",
        "LB36/S23\rs",
        "oglider.rle\r\r",
        "wsub/NEW.RLE\r\n",
        "D20x40\r",
        "/gli\r\r",
        "wunfinished",
        "qy",
        "cn",
        "bbbq",
        "g100\rvi",
        "/planador\r\r",
        "#",
    ];
    let texts = [
        "#N Acorn",
        "Received: Rn",
        "cannot be",
        "bo$2bo$3o!",
        "obo$3o!",
        "no",
        "Rain",
        "glider",
        "cqy",
        "s\x04",
        "bbbqy",
        ".O.\rOOO",
        "word\rcheck",
        "www.conwaylife.com\r",
        "www.conwaylife.com\n",
        "wait, is this the right window?\r",
        "we need notes.txt\r",
        "what is it",
        "w\r",
        "ok\r\r",
        "o$3o!",
        "Life\r\r",
        "Done\rn",
        "/home\r\r",
        "/\r\r",
    ];
    for burst_text in keys.into_iter().chain(texts) {
        let now = Instant::now();
        let mut queue = Queue::default();
        for input in decode(&[(burst_text.as_bytes(), 0)]) {
            let Input::Event(event) = input else { panic!() };
            queue.push(event, now);
        }
        assert_eq!(queue.pop(now, false), None);
        let first = queue.pop(queue.due().unwrap(), false);
        let is_paste = first == Some(Event::Paste(burst_text.into()));
        assert_eq!(is_paste, texts.contains(&burst_text), "{burst_text}");
    }
}

#[test]
fn a_key_that_is_held_down_acts_before_it_is_let_go() {
    let start = Instant::now();
    let mut queue = Queue::default();
    let times = (0..=10).map(|count| start + Duration::from_millis(10 * count));
    times.for_each(|now| queue.push(Event::Key(S.into()), now));
    let run = std::iter::from_fn(|| queue.pop(start + Duration::from_millis(100), false));
    assert_eq!(run.count(), 11);
}

#[test]
fn a_character_that_is_no_key_does_nothing_in_any_mode() {
    for mode in ["", "p", "v→↓", "\nq"] {
        let mut editor = playing("glider");
        press(&mut editor, mode);
        editor.message = None;
        let before = screen(&mut editor);
        for key in (' '..='~').filter(|&key| !KEYS.contains(key)) {
            assert_eq!(press(&mut editor, &key.to_string()), None, "{key}");
            if mode.ends_with('q') {
                press(&mut editor, "q");
            }
            assert_eq!(screen(&mut editor), before, "{key}");
        }
    }
}
