//! The Arduino Uno, in an emulator.

use life_nostd::{Board, Edges, Format, Size};
use serde_json::json;

use crate::support::avr::{Eeprom, Uno};
use crate::support::*;

const BLANK: Eeprom = [0xFF; 1024];
const GLIDER: &str = "_______\n| *   |\n|  *  |\n|***  |\n|     |\n|     |\n_______\n";

fn soup(rows: usize, cols: usize, density: f64) -> Board {
    let mut board = Board::new(Size::new(rows, cols).unwrap());
    board.randomize(density, 23);
    board
}

fn written(board: &Board, format: Format) -> String {
    let mut bytes = Vec::new();
    life_nostd::write(&mut bytes, board, format).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn file(board: &Board) -> String {
    written(board, Format::Board)
}

#[track_caller]
fn assert_shows(reply: &str, board: &Board) {
    let frame = written(board, Format::Frame);
    assert!(
        reply.contains(&frame),
        "expected:\n{frame}\nfound:\n{reply}"
    );
}

/// Saves the board, and returns `eeprom` as it is afterwards.
fn save(uno: &mut Uno, mut eeprom: Eeprom, board: &Board) -> Eeprom {
    uno.paste(&file(board));
    assert!(uno.send("n\r").contains("\nSaved to EEPROM."));
    for (address, byte) in uno.writes() {
        eeprom[address] = byte;
    }
    eeprom
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn it_steps_as_the_plain_step_does_and_exports_what_it_shows() {
    let mut uno = Uno::new("en");
    assert!(uno.boot(&BLANK).starts_with(GLIDER));
    assert_eq!(uno.figure("baud"), 117_647);
    for (rows, cols) in [(100, 100), (0, 0), (1, 9), (9, 1), (7, 8), (5, 96), (6, 97)] {
        let mut board = soup(rows, cols, 0.4);
        assert_shows(&uno.paste(&file(&board)), &board);
        for _ in 0..3 {
            board.clone().step_plain(&mut board);
            assert_shows(&uno.send("s\r"), &board);
        }
        for word in ["export", "dump"] {
            let exported = format!("{word}\n{}Type", file(&board));
            assert!(uno.send(&format!("{word}\r")).starts_with(&exported));
        }
    }
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn the_densest_pastes_lose_nothing_at_full_speed_in_either_language() {
    for (language, load, end) in [("en", "load", "end"), ("pt", "colar", "fim")] {
        let mut uno = Uno::new(language);
        let board = soup(100, 100, 0.97);
        let spaced = file(&board);
        let (size, rows) = spaced.split_once('\n').unwrap();
        let unspaced = format!("{size}\n{}", rows.replace(' ', ""));
        for text in [spaced.replace('\n', "\r\n"), unspaced] {
            uno.boot(&BLANK);
            // Nothing is set aside, so it need not even wait for the answer to `load`.
            assert_shows(&uno.send(&format!("{load}\r\n{text}{end}\r\n")), &board);
            assert_eq!(uno.figure("overruns"), 0);
        }
    }
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn the_serial_monitor_can_play_with_whole_lines_and_no_control_keys() {
    let mut uno = Uno::new("en");
    let board = soup(4, 6, 0.5);
    for enter in ["\n", "\r", "\r\n"] {
        uno.boot(&BLANK);
        let mut reply = String::new();
        for line in format!("LOAD\n{}End ", file(&board)).lines() {
            reply = uno.send(&format!("{line}{enter}"));
        }
        assert_shows(&reply, &board);
        assert_eq!(reply.matches("Type s").count(), 1);

        // Its input box turns the line ends of a pasted file into spaces.
        let line = file(&board).replace('\n', " ");
        for gap in [enter, ""] {
            uno.boot(&BLANK);
            let reply = uno.send(&format!("load{enter}{line}{gap}end{enter}"));
            assert_shows(&reply, &board);
        }
    }
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn a_paste_with_lost_or_garbled_bytes_is_refused() {
    let mut uno = Uno::new("en");
    let saved = soup(6, 6, 0.5);
    save(&mut uno, BLANK, &saved);
    // Only blanks go missing, so nothing but the report of the loss can refuse it.
    let blanks = [b' '; 600].as_slice();
    for (faulty, overruns_the_chip) in [
        (json!({ "bytes": b" ", "garbled": true }), false),
        (json!({ "bytes": blanks, "baud": 1_000_000 }), false),
        (json!({ "bytes": &blanks[..10], "baud": 8_000_000 }), true),
    ] {
        uno.send("load\r1 2\r1");
        let reply = uno.request(json!({ "type": [faulty] })) + &uno.send("1\rend\r");
        assert!(reply.starts_with("error: bytes were lost\n"), "{reply}");
        assert_shows(&reply, &saved);
        assert_eq!(uno.figure("overruns") > 0, overruns_the_chip);
    }

    // The queue fills while a frame prints, and the gap spoils the line that it is in.
    uno.paste(&file(&soup(30, 30, 0.5)));
    let reply = uno.send(&format!("\r{}", "\x04".repeat(300))) + &uno.send("n\r");
    assert!(reply.contains("?n\nUnknown command.") && uno.writes().is_empty());
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn a_refused_paste_says_where_runs_no_command_and_costs_no_game() {
    let mut uno = Uno::new("en");
    let saved = soup(6, 6, 0.5);
    let unsaved = soup(5, 8, 0.5);
    let eeprom = save(&mut uno, BLANK, &saved);
    let size = |place| format!("error: paste:{place}: expected ROWS COLS, each at most 100\n");
    let rows = |place| format!("error: paste:{place}: expected 0s");
    for (text, answer) in [
        ("x = 3, y = 3\rbo$2bo$3o!\rend\r", size("1:1")),
        ("\r101 1\r\x04", size("2:1")),
        ("65538 2\r0 1\r1 0\rend\r", size("1:1")),
        ("0 1 0\r0 1 0\rend\r", size("1:5")),
        ("en\x04", size("1:1")),
        ("2 2\r0 7\rs\rn\rend\r", rows("2:3")),
        ("2 2\r0 1\rend\r", rows("3:1")),
        ("1 2\r0 1\r1 1\rend\r", rows("3:1")),
        ("1 2\r0 1\redn\rend\r", rows("3:1")),
        ("\x03", "Cancelled.\n".into()),
        ("1 2\r0 1\r\x03", "Cancelled.\n".into()),
    ] {
        uno.boot(&eeprom);
        for (game, is_saved) in [(&saved, true), (&unsaved, false)] {
            assert!(uno.send("load\r").starts_with("load\nPaste"));
            assert_eq!(uno.writes().is_empty(), is_saved);
            let reply = uno.send(text);
            assert!(reply.starts_with(&answer), "{reply}");
            assert_eq!((reply.matches("Type s").count(), uno.writes()), (1, vec![]));
            assert_shows(&reply, game);
            uno.paste(&file(&unsaved));
        }
    }

    // Someone who types a file hears of a mistake at once.
    uno.send("load\r");
    let reply = uno.send("1 1\r1\rs");
    assert!(reply.ends_with("you type end or Ctrl-C.\n"), "{reply}");
    assert_shows(&uno.send("\rend\r"), &unsaved);
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn a_power_cut_while_a_game_is_set_aside_leaves_the_save() {
    let mut uno = Uno::new("en");
    let mut eeprom = BLANK;
    let mut saved = GLIDER.to_owned();
    // With no save, with one, and with one in each slot.
    for (side, density) in [(9, 0.3), (12, 0.5), (3, 0.7)] {
        uno.paste(&file(&soup(20, 20, density)));
        uno.send("load\r");
        let writes = uno.writes();
        assert!(writes.len() > 30);
        for (address, byte) in writes {
            eeprom[address] = byte;
            assert!(uno.boot(&eeprom).starts_with(&saved));
        }
        let next = soup(side, side, 0.5);
        eeprom = save(&mut uno, eeprom, &next);
        saved = written(&next, Format::Frame);
    }
    assert!(uno.boot(&eeprom).starts_with(&saved));
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn a_paste_that_does_not_wait_for_the_prompt_is_refused_and_costs_no_game() {
    let mut uno = Uno::new("en");
    let mut game = soup(60, 60, 0.4);
    save(&mut uno, BLANK, &game);
    uno.send("s\r");
    game.step();
    let reply = uno.send(&format!("load\r{}end\r", file(&soup(30, 30, 0.5))));
    assert!(reply.contains("\nerror: bytes were lost\n"), "{reply}");
    assert_shows(&uno.send("end\r"), &game);
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn it_asks_before_a_load_over_a_game_too_full_to_set_aside() {
    for (language, yes, question) in [("en", "Yes", "Type yes"), ("pt", "sim", "Digite sim")] {
        let mut uno = Uno::new(language);
        let full = soup(70, 70, 0.5);
        uno.paste(&file(&full));
        // A save that fails changes nothing.
        uno.send("n\r");
        for no in ["\r", "n\r", "s\r", "\x03", "1 1\r"] {
            assert!(uno.send("load\r").contains(question) && uno.writes().is_empty());
            assert_shows(&uno.send(no), &full);
        }
        uno.send("load\r");
        assert!(uno.send(&format!("{yes}\r1 1\r7\rend\r")).contains(GLIDER));
    }
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn an_arrow_key_or_ctrl_c_does_not_spoil_the_next_command() {
    let mut uno = Uno::new("en");
    for keys in ["\x1b[A", "\x1bOD", "\x1b[1;5C\x1b[3~", "\x1b", "\x04"] {
        let reply = uno.send(&format!("{keys}ex{keys}port{keys}\r"));
        assert!(reply.starts_with("export\n5 5\n"), "{keys:?}: {reply}");
    }
    assert!(uno.send("n\x03").starts_with("n^C\nType s") && uno.writes().is_empty());
    assert!(uno.send("export\r").starts_with("export\n5 5\n"));
    assert!(uno.paste("1 2\r1\x1b[D 1").starts_with("____\n|**|\n"));
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn a_power_cut_after_any_byte_of_a_save_leaves_the_old_game_or_the_new() {
    let mut uno = Uno::new("en");
    let games = [soup(9, 9, 0.5), soup(12, 20, 0.5), soup(20, 12, 0.3)];
    let mut eeprom = save(&mut uno, BLANK, &games[0]);
    // Into the empty slot, and then over the first game.
    for [old, new] in [[&games[0], &games[1]], [&games[1], &games[2]]] {
        save(&mut uno, eeprom, new);
        let writes = uno.writes();
        assert!(writes.len() > 30);
        for (address, byte) in writes {
            assert_shows(&uno.boot(&eeprom), old);
            eeprom[address] = byte;
        }
        assert_shows(&uno.boot(&eeprom), new);
    }
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn large_boards_are_saved_and_one_too_full_leaves_the_old_save() {
    let mut uno = Uno::new("en");
    let mut eeprom = BLANK;
    let mut settled = soup(100, 100, 0.35);
    (0..1000).for_each(|_| settled.step());
    for board in [soup(60, 60, 0.5), settled] {
        eeprom = save(&mut uno, eeprom, &board);
        assert_shows(&uno.boot(&eeprom), &board);
    }
    uno.paste(&file(&soup(100, 100, 0.35)));
    let reply = uno.send("n\r");
    assert!(reply.contains("\nerror: not saved: ") && reply.contains("with export\n"));
    assert_eq!(uno.writes(), []);
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn the_version_1_fixture_opens() {
    let fixture = include_bytes!("../life-nostd/firmware/uno/eeprom/tests/fixtures/v1.eeprom");
    let mut board = Board::new(Size::MAX);
    for (row, col) in [(0, 1), (1, 2), (2, 0), (2, 1), (2, 2), (99, 99)] {
        board.set(row, col, true);
    }
    assert_shows(&Uno::new("en").boot(fixture), &board);
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn one_command_plays_it_and_the_save_outlives_the_emulator() {
    let folder = Folder::new();
    let play = |input: &str| {
        let script = repository().join("life-nostd/firmware/uno/play.sh");
        let mut command = folder.command(script.to_str().unwrap(), "pt");
        let _turn = qemu::turn();
        finish(command.env("LIFE_EEPROM", "eeprom"), input).stdout
    };
    let first = play(&format!("colar\n{EXAMPLE}fim\ns\nn\n"));
    assert!(first.contains("Salvo na EEPROM."), "{first}");
    let second = play("exportar\n").replace("\r\n", "\n");
    assert!(second.contains(EXAMPLE_STEPPED), "{second}");
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn the_general_reader_counts_past_what_a_16_bit_usize_holds() {
    // That reader needs more flash and RAM than an Uno has.
    let build = "rustc --example wide_row -- \
                 -Clink-arg=-Wl,--defsym=__TEXT_REGION_LENGTH__=65536,--defsym=__stack=0x10FF";
    let built = qemu::script("uno/cargo.sh", build, &[]);
    assert_eq!(built.status, Some(0), "{}", built.stderr);
    let examples = repository().join("life-nostd/firmware/target/avr-none/release/examples");
    let folder = Folder::new();
    let mut objcopy = folder.command("avr-objcopy", "-O ihex -j .text -j .data");
    finish(objcopy.arg(examples.join("wide_row.elf")).arg("a.hex"), "");
    let mut uno = Uno::with_ram(&folder.path("a.elf"), 4096);
    assert_eq!(uno.boot(&BLANK), "yn");
    assert!(uno.figure("untouched") > 256);
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn the_guides_display_starts_a_new_soup_soon_after_each_one_settles() {
    let mut uno = Uno::with(&qemu::image_with("uno display", &[("LIFE_MAX_SIDE", "8")]));
    let shown = uno.boot(&BLANK) + &uno.send(&" ".repeat(100)) + &uno.send(&" ".repeat(100));
    let mut pictures = shown.split_terminator("\n\n").peekable();
    let picture = |board: &Board| {
        let cell = |row, col| if board.get(row, col) { '*' } else { '.' };
        let line = |row| (0..8).map(|col| cell(row, col)).collect::<String>();
        (0..8).map(line).collect::<Vec<_>>().join("\n")
    };

    let mut seed = 0;
    while pictures.peek().is_some() {
        seed += 1;
        let mut board = Board::new(Size::new(8, 8).unwrap());
        board.set_edges(Edges::Wrap);
        board.randomize(0.35, seed);
        let mut seen = Vec::new();
        while let Some(shown) = pictures.next_if_eq(&picture(&board)) {
            seen.push(shown);
            board.clone().step_plain(&mut board);
        }
        let has_come_round = seen.contains(&picture(&board).as_str());
        assert!(has_come_round || pictures.peek().is_none(), "soup {seed}");
    }
    assert!(seed > 3, "only {seed} soups");
    let ram = uno.figure("statics") + uno.figure("stack");
    println!(
        "RAM {ram}, statics {}, flash {}",
        uno.figure("statics"),
        uno.figure("flash")
    );
    assert!(ram < 512, "{ram} bytes");
}
