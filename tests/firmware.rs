//! The micro:bit v1 image, in QEMU.

use crate::support::qemu::{PORTUGUESE_PROMPT, PROMPT, Qemu, image, script};
use crate::support::*;

#[track_caller]
pub fn assert_shows(reply: &str, folder: &Folder, arguments: &str) {
    let frame = folder.output(&format!("run {arguments} --format frame"));
    assert!(
        reply.contains(&frame),
        "expected:\n{frame}\nfound:\n{reply}"
    );
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn a_game_is_pasted_stepped_saved_and_resumed_with_the_hosts_frames() {
    let folder = Folder::new();
    let mut board = Qemu::firmware();
    assert_shows(&board.reset(), &folder, "--pattern gosper-glider-gun -g 0");
    assert!(image("").is_absolute());

    folder.output("run --random 0.4 --seed 3 -g 0 -o soup.txt");
    assert_shows(
        &board.paste(&folder.read("soup.txt")),
        &folder,
        "soup.txt -g 0",
    );
    assert_shows(&board.ask("s"), &folder, "soup.txt");
    assert_shows(&board.ask("s 99"), &folder, "soup.txt -g 100");
    assert!(
        board
            .paste("2 2\r0 7\rs\rpattern block")
            .contains("\nerror: paste:2:3: ")
    );
    assert!(
        board
            .ask("dump")
            .contains(&folder.output("run soup.txt -g 100"))
    );

    // Three saves, so that each slot is used and one is used again.
    for generation in 101..104 {
        board.ask("s");
        assert!(board.ask("n").contains("\nSaved to flash"));
        assert!(board.ask("n").contains("\nSaved in flash already"));
        board.ask("pattern block");
        let resumed = board.reset();
        assert_shows(&resumed, &folder, &format!("soup.txt -g {generation}"));
        assert!(resumed.contains(&format!("Generation {generation},")));
    }
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn pattern_files_rules_and_edges_work_and_survive_a_reset() {
    let folder = Folder::new();
    let mut board = Qemu::firmware();
    for file in [
        &folder.output(
            "run --random 0.4 --seed 4 --size 37x99 --rule B36/S23 --edges wrap --format rle",
        ),
        "!Name: R\n.OO\nOO\n.O",
        "#Life 1.05\n#R 23/36\n#P 500 -7\n.**\n**\n#P 501 -5\n*",
        "#Life 1.06\n-9000000000 1\n-9000000001 1\n-9000000002 1\n-9000000000 0",
    ] {
        folder.write("file", file);
        board.paste(file);
        board.ask("n");
        board.reset();
        assert_shows(&board.ask("s 40"), &folder, "file -g 40");
    }
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn a_file_that_a_serial_monitor_made_one_line_is_the_same_game() {
    let folder = Folder::new();
    let mut board = Qemu::firmware();
    for options in [
        "--size 3x3 --format board",
        "--format board",
        "--size 3x3 --format rle",
        "--size 37x99 --rule B36/S23 --edges wrap --format rle",
    ] {
        let file = folder.output(&format!("run --random 0.6 --seed 4 {options}"));
        let expected = board.paste(&file) + &board.ask("export rle");
        board.ask("pattern block");
        let reply = board.ask(&format!("load\r{} end", file.replace('\n', " ")));
        assert_eq!(reply + &board.ask("export rle"), expected);
        assert!(!expected.contains("error"), "{expected}");
    }
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn ctrl_c_stops_a_long_run_and_a_key_stops_watch_and_then_it_sleeps() {
    let mut board = Qemu::firmware();
    for backlog in [0, 2000] {
        board.send(format!("s 1000000000000\r{}\x03", "x".repeat(backlog)));
        let reply = board.read_until(PROMPT);
        assert!(reply.contains("\nStopped.\n"));
        assert_eq!(reply.contains("ahead was dropped"), backlog > 0);
    }
    board.ask("pattern glider");
    let start = std::time::Instant::now();
    board.send("watch\r\n");
    board.read_until("Generation 5. Any key stops.");
    // Only a lower bound, which a slow machine cannot break.
    assert!(start.elapsed().as_millis() >= 400, "too fast to follow");
    board.send(" ");
    assert!(board.read_until(PROMPT).contains("population 5\n"));

    // Only the timer wakes it. A CPU that never slept would run a hundred times this.
    let start = std::time::Instant::now();
    let before = board.instructions();
    std::thread::sleep(std::time::Duration::from_millis(200));
    let awake = board.instructions() - before;
    assert!(
        u128::from(awake) < start.elapsed().as_micros() * 2,
        "{awake}"
    );
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn a_panic_or_a_stack_overflow_prints_a_line_and_resets() {
    let mut board = Qemu::ready(&image("drill"), "ready");
    for (key, line) in [
        ("p", "error: panic"),
        ("o", "error: hard fault or stack overflow"),
    ] {
        board.send(key);
        assert!(board.read_until("ready").contains(line));
    }
}

#[test]
#[ignore = "needs a Cortex-M build"]
fn the_core_links_with_no_panic_path_until_one_is_planted() {
    image("no_panic");
    let arguments = "microbit build --release --example no_panic --features planted-panic";
    let planted = script("cross.sh", arguments, &[]);
    assert!(
        planted
            .stderr
            .contains("undefined symbol: a_panic_is_reachable"),
        "{planted:?}"
    );
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn a_game_made_on_the_chip_goes_home_whole_and_comes_back() {
    let folder = Folder::new();
    let mut board = Qemu::firmware();
    for line in [
        "new 37x99",
        "random 30 7",
        "rule B36/S23",
        "edges wrap",
        "flip 1 1",
        "flip 1 1",
        "s 25",
    ] {
        assert!(board.ask(line).contains("\nGeneration "), "{line}");
    }
    let dump = |board: &mut Qemu| {
        let reply = board.ask("dump rle");
        reply[reply.find('#').unwrap()..reply.find("Type s").unwrap()].to_owned()
    };
    folder.write("chip.rle", dump(&mut board));
    let soup = "--size 37x99 --random 30% --seed 7 --rule B36/S23 --edges wrap";
    assert_eq!(
        folder.output("run chip.rle -g 0 --format rle"),
        folder.output(&format!("run {soup} -g 25 --format rle"))
    );

    board.ask("pattern block");
    board.paste(&folder.output("run chip.rle -g 10 --format rle"));
    board.ask("s 5");
    assert_eq!(
        dump(&mut board),
        folder.output(&format!("run {soup} -g 40 --format rle"))
    );
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn what_was_not_meant_as_a_command_does_nothing_on_the_wire() {
    let mut board = Qemu::firmware();
    for line in ["nº", "n§", "\x1bn", "hlep", "save", "board.txt"] {
        assert!(board.ask(line).contains("Unknown command."), "{line}");
    }
    assert!(board.ask("?").contains("\nwatch "));
    assert!(board.ask("quit").contains("does not have"));
    assert!(board.ask("open a.txt").contains("Type load"));

    board.send("watch\r");
    board.read_until("Generation 1.");
    assert!(!board.ask("on").contains("Saved"));
    assert!(board.ask("n").contains("Saved to flash"));
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn a_board_typed_by_hand_is_echoed_and_can_be_corrected() {
    let mut board = Qemu::firmware();
    board.send("load\r\0");
    board.read_until("Ctrl-D.\r\n");
    for (key, echo) in [("1", "1"), (" 3\x7F2\r\0", " 3\x08 \x082\r\n")] {
        board.send(key);
        board.read_until(echo);
    }
    assert!(board.ask("0 1\r\0end").contains("| *|\n"));
}

#[test]
#[ignore = "needs qemu-system-arm and a Cortex-M build"]
fn the_portuguese_image_plays_a_whole_game_and_each_image_has_one_language() {
    let holds = |arguments: &str, text: &str| {
        let bytes = std::fs::read(image(arguments)).unwrap();
        bytes
            .windows(text.len())
            .any(|part| part == text.as_bytes())
    };
    for (english, portuguese) in [
        ("Unknown command", "Comando desconhecido"),
        ("the end of the line", "o fim da linha"),
    ] {
        assert!(
            holds("en", english) && !holds("en", portuguese),
            "{english}"
        );
        assert!(
            holds("pt", portuguese) && !holds("pt", english),
            "{portuguese}"
        );
    }

    let mut board = Qemu::ready(&image("pt"), PORTUGUESE_PROMPT);
    board.ask("novo 5x5");
    (2..=4).for_each(|col| _ = board.ask(&format!("inverter 3 {col}")));
    assert!(
        board
            .ask("explicar")
            .contains("morre de solidão (2 células)")
    );
    assert!(board.ask("sim").contains("Geração 1, população 3"));
    assert!(board.paste("1 1\r7\r").contains("erro: texto colado:2:1: "));
    assert!(board.ask("né\x7Fão").contains("Jogo salvo"));
    assert!(
        board
            .reset()
            .contains("|  *  |\n|     |\n_______\nGeração 1,")
    );
}

#[test]
fn each_listing_in_the_porting_guide_is_from_the_program_that_it_links() {
    let read = |path: &str| std::fs::read_to_string(repository().join("docs").join(path)).unwrap();
    let guide = read("porting.md");
    let parts: Vec<_> = guide.split("```").collect();
    let mut count = 0;
    for pair in parts.chunks_exact(2) {
        let (language, listing) = pair[1].split_once('\n').unwrap();
        if language == "sh" {
            continue;
        }
        let (_, link) = pair[0].rsplit_once("](").unwrap();
        let source = read(link.split(')').next().unwrap());
        // A listing may leave lines out.
        let mut lines = source.lines().map(str::trim);
        for line in listing.lines().map(str::trim) {
            assert!(lines.any(|other| other == line), "{line}");
        }
        count += 1;
    }
    assert_eq!(count, 3);
}
