//! The Raspberry Pi Pico, in an emulator.

use std::fs;
use std::process::Command;

use life_nostd::{Board, Edges, Format, Pattern, Size};
use serde_json::{Value, json};

use crate::support::pico::{DISPLAY, ENGLISH, PORTUGUESE, Pico};
use crate::support::{EXAMPLE, Folder, finish, repository};

const PROMPT: &str = "Type s for the next generation, n to save, or help.\n";
const DROPPED: &str = "\nWhat you typed ahead was dropped.\n";
const BLINKER: &str = "3 3\n0 0 0\n1 1 1\n0 0 0\n";
const SAVES: usize = 0x1F_E000;

fn text(board: &Board, format: Format) -> String {
    let mut bytes = Vec::new();
    life_nostd::write(&mut bytes, board, format).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// A board file of 100×100 cells.
fn soup() -> String {
    let mut board = Board::new(Size::MAX);
    board.randomize(0.4, 3);
    text(&board, Format::Board)
}

/// The frame and the start of the status line, by the cell-by-cell step.
fn oracle(file: &str, generations: u64) -> String {
    let [mut board, mut next] = [const { Board::new(Size::ZERO) }; 2];
    life_nostd::read(file.as_bytes(), &mut board, None).unwrap();
    for _ in 0..generations {
        board.step_plain(&mut next);
        board.clone_from(&next);
    }
    format!("{}Generation {generations},", text(&board, Format::Frame))
}

#[track_caller]
fn assert_shows(reply: &str, file: &str, generations: u64) {
    let expected = oracle(file, generations);
    assert!(
        reply.contains(&format!("\n{expected}")) && reply.ends_with(PROMPT),
        "expected:\n{expected}\nfound:\n{reply}"
    );
}

/// The first number after the last `label`.
#[track_caller]
fn number_after(label: &str, text: &str) -> u64 {
    let rest = text.rsplit_once(label).expect(text).1;
    let mut words = rest.split(|c: char| !c.is_ascii_digit());
    words.find_map(|word| word.parse().ok()).expect(text)
}

fn gun() -> String {
    let mut board = Board::new(Size::ZERO);
    Pattern::glider_gun().load(&mut board, None).unwrap();
    text(&board, Format::Rle)
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn a_pasted_full_board_agrees_with_the_oracle() {
    let soup = soup();
    let mut pico = Pico::playing(EXAMPLE);
    assert_shows(&pico.paste(&soup), &soup, 0);
    assert_shows(&pico.keys("s\r"), &soup, 1);
    assert_shows(&pico.keys("s 99\r"), &soup, 100);
    assert!(pico.paste("2 2\r0 7\rs\r").contains("\nerror: paste:2:3: "));
    assert_shows(&pico.keys("s 0\r"), &soup, 100);

    // The Arduino IDE's Serial Monitor makes a paste one line.
    for file in [BLINKER, &gun(), &soup] {
        let line = file.replace('\n', " ");
        assert_shows(&pico.paste(&format!("{line}\n")), file, 0);
        assert_shows(&pico.paste(&line), file, 0);
    }
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn each_terminal_is_greeted_however_late_it_opens() {
    let mut pico = Pico::plugged_in();
    assert_eq!(pico.last["identity"], "2e8a:000a Game of Life");
    assert_eq!(pico.last["hasForcedIdle"], true);
    assert_eq!(pico.keys_for("", 10_000), "");
    for generation in 0..3 {
        let greeting = pico.terminal("open");
        assert_shows(&greeting, &gun(), generation);
        assert_eq!(greeting.matches(PROMPT).count(), 1);
        assert!(!greeting.contains('\x1b'));
        // The half-typed line does not reach the next terminal.
        pico.keys("s\rnew 1x");
        pico.terminal("closed");
    }
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn a_terminal_without_dtr_gets_an_answer_to_its_first_key() {
    let mut pico = Pico::plugged_in();
    assert_eq!(pico.terminal("without-dtr"), "");
    assert!(pico.keys("s").ends_with(&format!("{PROMPT}s")));
    assert_shows(&pico.keys("\r"), &gun(), 1);

    // Nothing tells the board that this one has closed, so its output backs up.
    pico.keys_for("watch\r", 20);
    pico.terminal("closed");
    assert!(pico.terminal("open").ends_with(PROMPT));

    // It also stops a run that another terminal left behind.
    pico.keys_for("s 1000000000\r", 5);
    pico.request(json!({ "terminal": "without-dtr", "millis": 5 }));
    assert!(pico.keys("\r").ends_with(PROMPT));
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn closing_anywhere_in_a_paste_leaves_the_game_as_it_was() {
    let mut pico = Pico::playing(EXAMPLE);
    // Most of its beginnings are good files, and some of its lines are commands.
    let paste = "load\r3o$\r2o!\rs\rn\rend";
    for cut in 1..=paste.len() {
        pico.keys_for(&paste[..cut], 40);
        pico.request(json!({ "terminal": "closed", "millis": 2 + cut % 2 * 20 }));
        assert_shows(&pico.terminal("open"), EXAMPLE, 0);
    }
    pico.keys_for(&format!("load\r{}end\r", soup()), 5);
    assert_ne!(pico.last["unsent"], 0);
    pico.terminal("closed");
    assert_shows(&pico.terminal("open"), EXAMPLE, 0);
    assert_shows(&pico.keys("s\r"), EXAMPLE, 1);
    assert_shows(&pico.reboot(), &gun(), 0);
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn what_a_terminal_sent_before_it_closed_is_done_without_it() {
    let mut pico = Pico::playing(BLINKER);
    assert!(!pico.keys_for("s 5001\rn\r", 5).contains("Generation"));
    pico.terminal("closed");
    assert_shows(&pico.reboot(), BLINKER, 5001);

    // As `printf ... > /dev/ttyACM0` does: it closes before it is greeted.
    pico.terminal("closed");
    let script = format!("{}n\r", "s\r".repeat(50));
    pico.request(json!({ "terminal": "not-reading", "type": script, "millis": 10 }));
    pico.terminal("closed");
    assert_shows(&pico.reboot(), BLINKER, 5051);
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn the_next_terminal_stops_a_run_and_gets_none_of_its_backlog() {
    for backlog in [0, 10, 20_000] {
        let mut pico = Pico::playing(BLINKER);
        pico.keys_for(&format!("s 1000000000\r{}", "n\r".repeat(backlog)), 150);
        assert_eq!(pico.last["unsent"] != 0, backlog == 20_000);
        pico.request(json!({ "terminal": "closed", "millis": 10 }));
        let greeting = pico.terminal("open");
        assert_shows(&greeting, BLINKER, number_after("Generation", &greeting));
        assert_eq!(pico.last["flash"], json!([]));
        assert_eq!(greeting.contains(DROPPED), backlog > 0, "{greeting}");
    }
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn watch_runs_at_ten_frames_a_second_and_stops_when_its_terminal_closes() {
    let mut pico = Pico::playing(BLINKER);
    let shown = pico.keys_for("watch\r", 1060);
    assert_eq!(number_after("Generation", &shown), 10);
    pico.request(json!({ "terminal": "closed", "millis": 1000 }));
    let greeting = pico.terminal("open");
    assert_shows(&greeting, BLINKER, 10);

    // The new terminal may be in the old one's window.
    let mut window = vt100::Parser::default();
    window.process(shown.as_bytes());
    assert!(window.screen().hide_cursor());
    window.process(greeting.as_bytes());
    assert!(!window.screen().hide_cursor());
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn a_terminal_may_pause_or_close_in_the_middle_of_a_frame() {
    let soup = soup();
    let mut pico = Pico::playing(&soup);
    let start = pico.keys_for("s\r", 10);
    assert!(start.contains('|') && !start.contains("Generation"));
    pico.request(json!({ "terminal": "not-reading", "millis": 3000 }));
    assert_shows(&(start + &pico.terminal("open")), &soup, 1);

    pico.keys_for("s\r", 10);
    pico.terminal("closed");
    assert_shows(&pico.terminal("open"), &soup, 2);
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn nothing_is_lost_behind_a_long_run_and_ctrl_c_passes_a_whole_board() {
    let soup = soup();
    let mut pico = Pico::playing("1 1\n0\n");
    // This is more than the queue holds, so the computer is held back for most of the run.
    let paste = format!("load\r{soup}end\r");
    let replies = pico.keys(&format!("s 100000\r{paste}{paste}s\r"));
    assert!(replies.contains("Generation 100000,") && !replies.contains("error"));
    assert_eq!(replies.matches(&oracle(&soup, 0)).count(), 2);
    assert_shows(&replies, &soup, 1);

    pico.paste(BLINKER);
    let replies = pico.keys(&format!("s 1000000000\r{paste}\x03"));
    assert!(replies.contains("\nStopped.\n") && replies.contains(DROPPED));
    assert_shows(&replies, BLINKER, number_after("Generation", &replies));
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn a_save_erases_one_sector_and_programs_each_page_once() {
    let mut pico = Pico::playing(BLINKER);
    for slot in [SAVES, SAVES + 4096, SAVES] {
        assert!(pico.keys("s\rn\r").contains("\nSaved to flash"));
        let mut expected = vec![json!(["erase", slot, 4096])];
        expected.extend((0..5).map(|page| json!(["program", slot + 256 * page, 256])));
        assert_eq!(pico.last["flash"], json!(expected));
    }
    assert!(pico.keys("n\r").contains("already"));
    assert_eq!(pico.last["flash"], json!([]));
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn a_power_cut_in_any_flash_operation_leaves_the_old_game_or_the_new_one() {
    let soup = soup();
    let mut pico = Pico::playing(&soup);
    pico.keys("n\rs\rn\r");
    let mut saved = 1;
    // After the first byte of each operation, half of it, and all of it.
    let in_pages = (0..5).flat_map(|page| [1, 128, 256].map(|byte| 4096 + 256 * page + byte));
    for power in [1, 2048, 4096].into_iter().chain(in_pages) {
        pico.request(json!({ "type": "s\rn\r", "power": power }));
        assert_eq!(pico.last["hasPower"], false);
        saved += u64::from(power == 4096 + 1280);
        assert_shows(&pico.reboot(), &soup, saved);
    }
    pico.keys("s\rn\r");
    assert_shows(&pico.reboot(), &soup, 3);
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn the_game_survives_a_new_image_which_speaks_only_portuguese() {
    let mut pico = Pico::playing(EXAMPLE);
    pico.keys("s\rn\r");
    let greeting =
        pico.request(json!({ "install": *PORTUGUESE, "boot": true, "terminal": "open" }));
    let expected = oracle(EXAMPLE, 1).replace("Generation", "Geração");
    assert!(greeting.contains(&expected), "{greeting}");
    assert!(pico.keys("sim\rnão\r").contains("\nJogo salvo na flash."));
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn random_gives_another_board_after_each_boot_even_at_the_same_moment() {
    let mut pico = Pico::plugged_in();
    let seeds = [(); 3].map(|()| {
        pico.reboot();
        number_after("seed:", &pico.keys("random 30\r"))
    });
    assert_ne!(seeds, [seeds[0]; 3]);
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn the_guide_has_its_flash_and_ram() {
    let mut pico = Pico::playing(&soup());
    let memory = pico.keys("n\rdump rle\rexplain\rmem\r");
    let ram = number_after("static RAM:", &memory) + number_after("stack peak:", &memory);
    // Each block of 512 bytes in the file holds 256 of flash.
    let flash = fs::metadata(&*ENGLISH).unwrap().len() / 2;
    println!("flash {flash}, RAM {ram}");

    let guide = fs::read_to_string(repository().join("docs/porting.md")).unwrap();
    let row = guide.lines().find(|line| line.starts_with("| [Pico]"));
    let kibibytes = row.unwrap().split(' ').flat_map(str::parse::<u64>);
    let is_near = |(written, bytes): (u64, u64)| (written << 10).abs_diff(bytes) <= 1 << 10;
    let near = kibibytes.zip([flash, ram]).map(is_near);
    assert!(near.eq([true, true]), "{flash} and {ram} bytes");
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn the_emulator_plays_from_a_pipe_and_keeps_its_flash() {
    let folder = Folder::new();
    let play = |keys: &str| {
        let mut command = Command::new("node");
        command.arg(repository().join("life-nostd/firmware/emulators/pico-play.mjs"));
        let finished = finish(command.arg(&*ENGLISH).arg(folder.path("flash")), keys);
        assert_eq!(finished.status, Some(0), "{finished:?}");
        finished.stdout.replace("\r\n", "\n")
    };
    play(&format!("load\n{EXAMPLE}end\ns\nn\n"));
    assert_shows(&play("s\n"), EXAMPLE, 2);
}

/// Each generation as the display should show it, by the cell-by-cell step.
fn pictures(mut board: Board) -> impl Iterator<Item = Value> {
    std::iter::repeat_with(move || {
        let old = board.clone();
        old.step_plain(&mut board);
        let pixel = |x: usize, y: usize| if old.get(y / 2, x / 2) { '*' } else { ' ' };
        let line = |y| (0..128).map(|x| pixel(x, y)).collect::<String>();
        (0..64).map(line).collect()
    })
}

fn wrapped_board_of(picture: &Value) -> Board {
    let mut board = Board::new(Size::new(32, 64).unwrap());
    board.set_edges(Edges::Wrap);
    for (y, line) in picture.as_array().unwrap().iter().enumerate() {
        for (x, _) in line.as_str().unwrap().match_indices('*') {
            board.set(y / 2, x / 2, true);
        }
    }
    board
}

/// The pictures of the last request are generations in a row, from one of the first `slack`.
#[track_caller]
fn assert_runs(pico: &Pico, board: &Board, slack: usize) {
    let shown = pico.last["pictures"].as_array().unwrap();
    assert!(shown.len() >= 5, "{} pictures", shown.len());
    let expected: Vec<_> = pictures(board.clone())
        .take(shown.len() + slack - 1)
        .collect();
    assert!(expected.windows(shown.len()).any(|run| run == shown));
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn the_display_shows_each_generation_while_the_console_answers() {
    let mut pico = Pico::with_image(&DISPLAY);
    assert!(
        pico.keys_for("hel", 1000)
            .ends_with(&format!("{PROMPT}hel"))
    );
    // With no save, it starts with a soup that fills it.
    let mut board = wrapped_board_of(&pico.last["pictures"][0]);
    assert!((600..850).contains(&board.population()));
    assert_runs(&pico, &board, 1);
    let rate = pico.last["pictures"].as_array().unwrap().len();
    assert!(rate >= 30, "{rate} pictures in the chip's first second");
    assert!(pico.keys_for("p\r", 60).contains("\nwatch "));

    board.set_edges(Edges::Dead);
    board.randomize(0.4, 3);
    pico.keys_for("load\r", 60);
    let reply = pico.keys_for(&format!("{}end\r", text(&board, Format::Board)), 400);
    assert!(reply.starts_with("Generation 0,"), "{reply}");
    let reply = pico.keys_for("", 300);
    assert_eq!(reply, "");
    assert_runs(&pico, &board, 3);

    // A paste that does not wait overruns the UART while the picture of `s` is sent.
    let paste = format!("s\rload\r{}!\rend\r", "ooooooo$\r".repeat(60));
    assert!(pico.keys_for(&paste, 100).contains(" lost"));
    // The RP2040 reports the end of an overrun with the next byte, which is then dropped.
    for _ in 0..2 {
        pico.keys_for("\x03", 60);
    }
    assert!(pico.keys_for("n\r", 100).contains("\nSaved to flash"));

    let greeting = pico.request(json!({ "boot": true, "millis": 200 }));
    let saved = number_after("Generation", &greeting);
    assert_runs(&pico, &board, saved as usize + 1);
    assert!(saved > 10);
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn a_pasted_glider_stays_on_the_displays_wrapped_board() {
    let mut pico = Pico::with_image(&DISPLAY);
    pico.keys_for("load\r", 100);
    pico.keys_for("x = 3, y = 3 bo$2bo$3o! end\r", 100);
    let exported = pico.keys_for("export rle\r", 100);
    assert!(exported.contains("B3/S23:T64,32\n"), "{exported}");
    let picture = pico.last["pictures"].as_array().unwrap().last().unwrap();
    assert_eq!(wrapped_board_of(picture).population(), 5);
}

#[test]
#[ignore = "needs Node.js and a Cortex-M build"]
fn the_display_finds_the_life_on_a_board_that_is_larger() {
    let mut board = Board::new(Size::MAX);
    // Three blocks. Only the first two fit on the display together.
    for (top, left) in [(90, 90), (90, 94), (40, 2)] {
        for cell in 0..4 {
            board.set(top + cell / 2, left + cell % 2, true);
        }
    }
    let mut pico = Pico::with_image(&DISPLAY);
    pico.keys_for("load\r", 100);
    pico.keys_for(&format!("{}end\r", text(&board, Format::Rle)), 100);
    let picture = pico.last["pictures"].as_array().unwrap().last().unwrap();
    assert_eq!(picture.to_string().matches("****").count(), 8);
}
