//! The Arduino Uno, in an emulator.

use life_nostd::{Board, Format, Size};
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
fn it_steps_as_the_plain_step_does_and_dumps_what_it_shows() {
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
        let dump = format!("dump\n{}Type", file(&board));
        assert!(uno.send("dump\r").starts_with(&dump));
    }
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn the_densest_pastes_lose_nothing_at_full_speed_in_either_language() {
    for (language, load, end) in [("en", "load", "end"), ("pt", "colar", "fim")] {
        let (mut uno, board) = (Uno::new(language), soup(100, 100, 0.97));
        let spaced = file(&board);
        let (size, rows) = spaced.split_once('\n').unwrap();
        let unspaced = format!("{size}\n{}", rows.replace(' ', ""));
        for text in [spaced.replace('\n', "\r\n"), unspaced] {
            uno.boot(&BLANK);
            // It does not even wait for the answer to `load`.
            assert_shows(&uno.send(&format!("{load}\r\n{text}{end}\r\n")), &board);
            assert_eq!(uno.figure("overruns"), 0);
        }
    }
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn the_serial_monitor_can_play_with_whole_lines_and_no_control_keys() {
    let (mut uno, board) = (Uno::new("en"), soup(4, 6, 0.5));
    for enter in ["\n", "\r", "\r\n"] {
        uno.boot(&BLANK);
        let mut reply = String::new();
        for line in format!("LOAD\n{}End ", file(&board)).lines() {
            reply = uno.send(&format!("{line}{enter}"));
        }
        assert_shows(&reply, &board);
        assert_eq!(reply.matches("Type s").count(), 1);

        // Its input box turns the line ends of a pasted file into spaces.
        uno.boot(&BLANK);
        let line = file(&board).replace('\n', " ");
        let reply = uno.send(&format!("load{enter}{line}{enter}end{enter}"));
        assert_shows(&reply, &board);
    }
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn a_paste_with_lost_or_garbled_bytes_is_refused() {
    let (mut uno, saved) = (Uno::new("en"), soup(6, 6, 0.5));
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
fn a_refused_paste_says_where_and_runs_no_command() {
    let (mut uno, saved, unsaved) = (Uno::new("en"), soup(6, 6, 0.5), soup(5, 8, 0.5));
    save(&mut uno, BLANK, &saved);
    let size = "expected ROWS COLS, each at most 100\n";
    for (text, place, cause, left) in [
        ("x = 3, y = 3\rbo$2bo$3o!\rend\r", "1:1", size, &unsaved),
        ("\r101 1\r\x04", "2:1", size, &unsaved),
        ("65538 2\r0 1\r1 0\rend\r", "1:1", size, &unsaved),
        ("0 1 0\r0 1 0\rend\r", "1:5", size, &unsaved),
        ("en\x04", "1:1", size, &unsaved),
        ("2 2\r0 7\rs\rn\rend\r", "2:3", "expected 0s", &saved),
        ("2 2\r0 1\rend\r", "3:1", "expected 0s", &saved),
        ("1 2\r0 1\r1 1\rend\r", "3:1", "expected 0s", &saved),
    ] {
        uno.paste(&file(&unsaved));
        let reply = uno.send(&format!("load\r{text}"));
        let error = format!("\nerror: paste:{place}: {cause}");
        assert!(reply.contains(&error) && uno.writes().is_empty(), "{reply}");
        assert_shows(&reply, left);
        assert_eq!(reply.matches("Type s").count(), 1);
    }

    // Someone who types a file hears of a mistake at once.
    let reply = uno.send("load\r1 1\r1\rs");
    assert!(reply.ends_with("says\nSkipping up to end.\n"), "{reply}");
    assert!(uno.send("\rend\r").starts_with("Back to the saved game."));

    for (text, left) in [("\x03", &unsaved), ("1 2\r0 1\r\x03", &saved)] {
        uno.paste(&file(&unsaved));
        let reply = uno.send(&format!("load\r{text}"));
        assert!(reply.contains("\nCancelled.\n") && !reply.contains("error"));
        assert_shows(&reply, left);
    }
    assert!(uno.send("\x04dump\r").starts_with("dump\n6 6\n"));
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
    let (mut uno, mut eeprom) = (Uno::new("en"), BLANK);
    let mut settled = soup(100, 100, 0.35);
    (0..1000).for_each(|_| settled.step());
    for board in [soup(60, 60, 0.5), settled] {
        eeprom = save(&mut uno, eeprom, &board);
        assert_shows(&uno.boot(&eeprom), &board);
    }
    uno.paste(&file(&soup(100, 100, 0.35)));
    let reply = uno.send("n\r");
    assert!(reply.contains("\nerror: not saved: ") && reply.contains("with dump\n"));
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
