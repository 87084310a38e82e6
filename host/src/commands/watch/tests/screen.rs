//! What is drawn.

use crossterm::event::MouseButton;
use ratatui::style::Color;

use super::*;
use crate::commands::watch::help;
use crate::commands::watch::view::Zoom;
use crate::report::{in_portuguese, tr};

fn in_each_language(check: impl Fn()) {
    check();
    in_portuguese(check);
}

#[test]
fn the_largest_cells_that_fit_are_chosen() {
    let zoom = |width, height| empty(100, 100, width, height).view.zoom();
    assert_eq!(
        [
            zoom(202, 105),
            zoom(201, 105),
            zoom(200, 60),
            zoom(120, 40),
            zoom(80, 24)
        ],
        [
            Zoom::Square,
            Zoom::HalfBlock,
            Zoom::HalfBlock,
            Zoom::Braille,
            Zoom::Braille
        ]
    );
    assert_eq!(playing("gosper-glider-gun").view.zoom(), Zoom::Square);
}

#[test]
fn each_zoom_draws_the_cells_in_its_own_glyphs() {
    let mut editor = empty(4, 4, 80, 24);
    press(&mut editor, "↑↑←←\n→↓\n↓↓→→\n");
    assert_eq!(picture(&editor), "O... .O.. .... ...O");
    for expected in ["│  ██    │", "│▀▄  │", "│⠑⢀│", "│⠑│"] {
        assert!(screen(&mut editor).contains(expected), "{expected}");
        press(&mut editor, "x");
    }
}

#[test]
fn panning_or_zooming_out_reaches_the_whole_board_at_80_by_24() {
    let mut editor = empty(100, 100, 80, 24);
    assert!(screen(&mut editor).contains("rows 13-88 of 100"));
    press(&mut editor, "⇟⇟");
    assert!(screen(&mut editor).contains("rows 25-100 of 100"));
    press(&mut editor, &"↑".repeat(200));
    assert!(screen(&mut editor).contains("rows 1-76 of 100"));
    press(&mut editor, "x");
    assert!(!screen(&mut editor).contains("of 100"));
}

#[test]
fn births_and_deaths_are_coloured_unless_colour_is_off() {
    let mut editor = playing("blinker");
    press(&mut editor, "s");
    let mut count = |colour, wanted| {
        let buffer = render(&mut editor, 80, 24, Look { colour, ..COLOUR });
        buffer
            .content
            .iter()
            .filter(|cell| cell.fg == wanted)
            .count()
    };
    assert_eq!((count(true, Color::Green), count(true, Color::Red)), (4, 4));
    assert_eq!(count(false, Color::Reset), 80 * 24);
}

#[test]
fn any_input_at_any_size_keeps_the_cursor_on_the_board() {
    let keys: Vec<char> = "sbB\n↑↓←→⇟⎋zxapPrfcR?wq +-0UvCXmV/ELD3xg".chars().collect();
    let kinds = [
        MouseEventKind::Down(MouseButton::Left),
        MouseEventKind::Drag(MouseButton::Left),
        MouseEventKind::ScrollDown,
    ];
    let mut rng = fastrand::Rng::with_seed(2);
    for (rows, cols) in [(0, 0), (0, 7), (1, 1), (9, 100), (100, 3), (33, 33)] {
        let mut editor = empty(rows, cols, 0, 0);
        for _ in 0..400 {
            let (width, height) = (
                rng.u16(..100) >> rng.u16(..5),
                rng.u16(..40) >> rng.u16(..4),
            );
            render(&mut editor, width, height, COLOUR);
            press(&mut editor, &rng.choice(&keys).unwrap().to_string());
            mouse(
                &mut editor,
                rng.choice(kinds).unwrap(),
                rng.u16(..=width),
                rng.u16(..=height),
            );
            let (row, col) = editor.view.cursor();
            assert!(row < rows.max(1) && col < cols.max(1));
        }
    }
}

#[test]
fn the_help_lists_every_key_and_fits_in_each_language() {
    in_each_language(|| {
        let mut editor = playing("glider");
        press(&mut editor, "?");
        let screen = screen(&mut editor);
        let help = help::columns().join("\n");
        assert!(help.lines().all(|line| screen.contains(line)), "{screen}");

        let does_something = |key: char| {
            ["", "p", "v→↓"].into_iter().any(|mode| {
                let mut editor = playing("glider");
                press(&mut editor, mode);
                editor.message = None;
                let before = super::screen(&mut editor);
                let request = press(&mut editor, &key.to_string());
                let after = super::screen(&mut editor);
                let is_refused = after.contains(&tr!("? shows the keys", "? mostra as teclas"));
                request.is_some() || (after != before && !is_refused)
            })
        };
        // Those two are other names for + and -.
        let keys = ('!'..='~').filter(|&key| !"=_".contains(key) && does_something(key));
        let keys = Vec::from_iter(keys);
        assert!(keys.len() > 25, "{keys:?}");
        for key in keys {
            assert!(
                help.split_whitespace().any(|word| word == key.to_string()),
                "{key}"
            );
        }
    });
}

/// Keys that lead to each mode, and to many messages.
const TOURS: [&str; 25] = [
    "",
    "?",
    "ss",
    " ",
    "++++++++++",
    "sx",
    "sxx",
    "sxxx",
    "v→→↓",
    "v→→↓↓m",
    "v→→↓↓C",
    "v→→↓↓CV",
    "p",
    "/",
    "/zzz",
    "w",
    "o",
    "L",
    "D",
    "g",
    "s\ng0\n",
    "\nbq",
    "D1x1\n",
    "\nq",
    "\n0",
];

#[test]
fn ascii_draws_nothing_else_in_any_mode_or_language() {
    let ascii = Look {
        ascii: true,
        ..COLOUR
    };
    in_each_language(|| {
        for keys in TOURS {
            let mut editor = playing("glider");
            press(&mut editor, keys);
            let plain = text(&render(&mut editor, 80, 24, ascii));
            let full = screen(&mut editor);
            assert!(plain.is_ascii(), "{plain}");
            // A question mark would be a character that has no stand-in.
            assert_eq!(plain.matches('?').count(), full.matches('?').count());
        }
    });
}

#[test]
fn every_screen_in_portuguese_is_free_of_english() {
    const ENGLISH: [&str; 16] = [
        "the",
        "of",
        "is",
        "to",
        "keys",
        "generation",
        "population",
        "edges",
        "paused",
        "playing",
        "cancels",
        "unsaved",
        "edit",
        "stamp",
        "rows",
        "period",
    ];
    in_portuguese(|| {
        for keys in TOURS {
            let mut editor = playing("acorn");
            press(&mut editor, keys);
            let screen = screen(&mut editor).to_lowercase();
            let mut words = screen.split(|c: char| !c.is_alphabetic());
            assert_eq!(words.find(|word| ENGLISH.contains(word)), None, "{screen}");
        }
    });
}

#[test]
fn the_status_line_always_shows_the_mode_and_unsaved_work() {
    let modes = [
        ("", "EDIT"),
        ("p", "STAMP"),
        ("v", "SELECT"),
        ("/", "FIND"),
        ("L", "TYPE"),
        ("q", "ANSWER"),
        ("?", "HELP"),
    ];
    for (keys, mode) in modes {
        let mut editor = playing("block");
        press(&mut editor, "LB12345678/S012345678\n");
        press(&mut editor, keys);
        let status: String = screen(&mut editor).chars().skip(22 * 80).take(80).collect();
        assert!(status.starts_with("Generation 0  population 4"), "{status}");
        assert!(status.ends_with(&format!(" unsaved  {mode} ")), "{status}");
    }
}

#[test]
fn the_picker_filters_as_one_types_and_shows_the_pattern() {
    let mut editor = empty(3, 3, 80, 24);
    press(&mut editor, "/");
    assert!(screen(&mut editor).contains("pulsar"));
    press(&mut editor, "GLI");
    let shown = screen(&mut editor);
    assert!(shown.contains("> glider ") && shown.contains("gosper") && shown.contains("██████"));
    assert!(!shown.contains("pulsar"));
    press(&mut editor, "↓↑\n\n");
    assert_eq!(picture(&editor), ".O. ..O OOO");

    press(&mut editor, "/nothing like it\n");
    assert!(screen(&mut editor).contains("No pattern matches"));
}

/// The screen without its spaces, so that it does not matter where lines break.
fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn a_long_message_is_shown_whole_below_the_status() {
    let error = format!(
        "{}a.txt: cannot save: it already exists",
        "pasta-ção/".repeat(12)
    );
    for (width, height) in [(80, 24), (40, 12)] {
        let mut editor = playing("glider");
        editor.say(error.clone());
        let screen = squeezed(&text(&render(&mut editor, width, height, COLOUR)));
        assert!(
            screen.ends_with(&squeezed(&format!("EDIT{error}"))),
            "{screen}"
        );
    }
}

#[test]
fn a_message_that_is_larger_than_the_screen_keeps_both_its_ends() {
    let mut editor = playing("glider");
    editor.say(format!("start{}: cannot open", "/x".repeat(2000)));
    let screen = screen(&mut editor);
    assert!(
        screen.contains("start/x") && screen.contains("cannot open"),
        "{screen}"
    );
}

#[test]
fn a_small_terminal_shows_every_key_a_page_at_a_time() {
    in_each_language(|| {
        for (width, height) in [(40, 12), (80, 12), (60, 24)] {
            let mut editor = playing("glider");
            let mut show = |keys| {
                press(&mut editor, keys);
                let screen = text(&render(&mut editor, width, height, COLOUR));
                screen.contains(&tr!("HELP", "AJUDA")).then_some(screen)
            };
            let first = show("?").unwrap();
            assert_ne!(show("↓").unwrap(), first);
            assert_eq!(show("↑").unwrap(), first);
            let pages = first + &String::from_iter(std::iter::from_fn(|| show(" ")));
            let pages = squeezed(&pages.replace('│', ""));
            for part in help::columns()
                .join("\n")
                .split('\n')
                .flat_map(|line| line.split("  "))
            {
                assert!(part.split(' ').all(|word| pages.contains(word)), "{part}");
            }
        }
    });
}

#[test]
fn a_small_terminal_shows_whole_numbers_and_whole_questions() {
    in_each_language(|| {
        let counts = tr!("Gen 0  pop 49 ", "Ger 0  pop 49 ");
        let mut editor = playing("pulsar");
        press(&mut editor, "\nq");
        let screen = text(&render(&mut editor, 40, 12, COLOUR));
        assert!(screen.contains(&counts), "{screen}");
        let question = tr!(
            "There are unsaved edits. Quit anyway? (y/n)",
            "Há edições não salvas. Sair mesmo assim? (y = sim, n = não)"
        );
        assert!(squeezed(&screen).ends_with(&squeezed(&question)));
    });
}

#[test]
fn only_a_board_that_had_life_has_died_out() {
    let mut editor = empty(5, 5, 80, 24);
    for (keys, has_died) in [
        ("", false),
        ("s", false),
        ("\nc", false),
        ("\ns", true),
        ("b", false),
    ] {
        press(&mut editor, keys);
        assert_eq!(screen(&mut editor).contains("died out"), has_died, "{keys}");
    }
    press(&mut editor, "c ");
    editor.tick();
    assert!(screen(&mut editor).contains("the board is empty"));
}
