//! `life serial`, with a chip behind a pseudo-terminal.

use std::fs::{self, File};
use std::io::Write;
use std::process::Command;
use std::thread;

use life_nostd::{Board, Language, Options};

use crate::support::cable::{Accident, Cable, Chip};
use crate::support::pty::Pty;
use crate::support::qemu::{image, turn};
use crate::support::{EXAMPLE, EXAMPLE_STEPPED, Finished, Folder, chips, finish, repository};

const SOUP: &str = "--random 0.4 --seed 5";
const GLIDER: &str = "--pattern glider --size 5x5";

fn model() -> Cable {
    chips::model(Options::serial(Language::English), |_| {})
}

/// A dialogue that reads and writes only board files.
fn plain_model() -> Cable {
    let mut options = Options::new(Language::Portuguese);
    options.echo = true;
    options.crlf = true;
    chips::model(options, |_| {})
}

fn serial(folder: &Folder, cable: &Cable, arguments: &str, script: &str) -> Finished {
    folder.life(&format!("serial {arguments} --port {}", cable.port), script)
}

#[track_caller]
fn succeed(folder: &Folder, cable: &Cable, arguments: &str, script: &str) -> Finished {
    let finished = serial(folder, cable, arguments, script);
    assert_eq!(finished.status, Some(0), "{}", finished.stderr);
    finished
}

/// As a board file, after this many generations.
fn after(folder: &Folder, source: &str, generations: u64) -> String {
    folder.output(&format!("run {source} -g {generations} --format board"))
}

/// The earlier games that a message names, as board files.
fn kept(folder: &Folder, message: &str) -> Vec<String> {
    let paths = message.split("kept in ").skip(1);
    let paths = paths.map(|rest| {
        rest.split_whitespace()
            .next()
            .unwrap()
            .trim_end_matches('.')
    });
    paths.map(|path| after(folder, path, 0)).collect()
}

fn on_terminal(folder: &Folder, cable: &Cable, arguments: &str) -> Pty {
    let mut terminal = Pty::life(folder, &format!("serial {arguments} --port {}", cable.port));
    terminal.wait_for("Ctrl-X leaves");
    terminal
}

#[test]
fn a_game_comes_home_with_its_rule_edges_and_generation() {
    let folder = Folder::new();
    let source = format!("{SOUP} --rule B36/S23 --edges wrap");
    let run = succeed(
        &folder,
        &model(),
        &format!("{source} -o out.rle"),
        "s 100\n",
    );
    let expected = folder.output(&format!("run {source} -g 100 --format rle"));
    assert_eq!(folder.read("out.rle"), expected);
    assert!(run.stdout.contains("Generation 100,"), "{}", run.stdout);
    assert_eq!(kept(&folder, &run.stderr), [after(&folder, GLIDER, 0)]);
}

#[test]
fn with_no_output_only_a_changed_game_is_kept() {
    let folder = Folder::new();
    let cable = model();
    let unchanged = succeed(&folder, &cable, "board.txt", "help\n");
    assert_eq!(
        kept(&folder, &unchanged.stderr),
        [after(&folder, GLIDER, 0)]
    );
    let changed = succeed(&folder, &cable, "board.txt", "s\n");
    assert_eq!(kept(&folder, &changed.stderr), [EXAMPLE, EXAMPLE_STEPPED]);
    let not_sent = succeed(&folder, &cable, "", "");
    assert_eq!(kept(&folder, &not_sent.stderr), [EXAMPLE_STEPPED]);
    assert_eq!(folder.names(), ["board.txt"]);
}

#[test]
fn a_game_that_cannot_be_saved_is_kept() {
    let folder = Folder::new();
    let run = serial(&folder, &model(), "board.txt -o no/out.txt", "s\n");
    assert_eq!(run.status, Some(1));
    assert_eq!(kept(&folder, &run.stderr)[1], EXAMPLE_STEPPED);
}

#[test]
fn a_script_can_paste_with_or_without_its_end() {
    let folder = Folder::new();
    for (script, expected) in [
        (format!("load\n{EXAMPLE}END\r\ns\n"), EXAMPLE_STEPPED),
        (format!("new 2x2\nload\n{EXAMPLE}"), EXAMPLE),
    ] {
        succeed(&folder, &model(), "-o out.txt", &script);
        assert_eq!(folder.read("out.txt"), expected);
    }
}

#[test]
fn a_script_stops_at_a_line_that_the_chip_does_not_carry_out() {
    for (script, error) in [
        (
            "\u{FEFF}S\t1\nstpe\ns\n",
            "to 'stpe' the chip says: Unknown command.",
        ),
        (
            "s\nload\n2 2\n1 x\nend\ns\n",
            "to 'load' the chip says: error: paste:2:",
        ),
    ] {
        let folder = Folder::new();
        let run = serial(&folder, &model(), "board.txt -o board.txt", script);
        assert_eq!(run.status, Some(1));
        assert!(run.stderr.contains(error), "{}", run.stderr);
        assert_eq!(kept(&folder, &run.stderr)[1], EXAMPLE_STEPPED);
        assert_eq!(folder.read("board.txt"), EXAMPLE);
    }
}

#[test]
fn a_reset_among_the_steps_of_a_script_is_an_error() {
    let folder = Folder::new();
    let clean = model();
    succeed(&folder, &clean, "board.txt", "s 5\ns 6\n");
    let sent = clean.traffic().to_chip.bytes.clone();
    let command = sent.windows(3).position(|it| it == b"s 6").unwrap();

    let cable = model();
    cable.traffic().to_chip.plan(command, Accident::Reset);
    let run = serial(&folder, &cable, "board.txt -o board.txt", "s 5\ns 6\n");
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains("the chip was reset"), "{}", run.stderr);
    assert_eq!(folder.read("board.txt"), EXAMPLE);
}

#[test]
fn ctrl_c_in_a_scripts_animation_gives_the_screen_back() {
    let folder = Folder::new();
    let cable = model();
    let script = format!("echo watch | $LIFE serial board.txt --port {}", cable.port);
    let mut terminal = Pty::shell(&folder, &script);
    terminal.wait_for("Any key stops.");
    terminal.press("\x03");
    terminal.finish();
}

#[test]
fn a_chip_without_rle_is_refused_a_game_that_it_would_change() {
    let folder = Folder::new();
    let cable = plain_model();
    for (flag, lost) in [("--rule B36/S23", "B36/S23"), ("--edges wrap", "wrap")] {
        let run = serial(&folder, &cable, &format!("board.txt {flag}"), "");
        assert_eq!(run.status, Some(1));
        assert!(run.stderr.contains(&format!("({lost})")), "{}", run.stderr);
    }
    succeed(&folder, &cable, "-o out.txt", "");
    assert_eq!(folder.read("out.txt"), after(&folder, GLIDER, 0));

    let run = succeed(&folder, &cable, "board.txt -o out.txt", "s\nedges wrap\n");
    assert_eq!(folder.read("out.txt"), EXAMPLE_STEPPED);
    assert!(run.stderr.contains("aviso: "), "{}", run.stderr);
}

#[test]
fn a_chip_that_steps_by_itself_gives_a_later_generation() {
    let folder = Folder::new();
    let cable = chips::model(Options::serial(Language::English), Board::step);
    cable.traffic().is_paced = true;
    let source = format!("{SOUP} --size 30x30");
    succeed(&folder, &cable, &format!("{source} -o out.rle"), "");
    let saved = folder.read("out.rle");
    let generation = saved.split(['=', '\n']).nth(2).unwrap();
    assert_ne!(generation, "0");
    let expected = folder.output(&format!("run {source} -g {generation} --format rle"));
    assert_eq!(saved, expected);
}

/// Whichever byte is lost, the result is right. Or else there is an error, and no file.
#[test]
fn no_lost_byte_gives_another_game() {
    let source = format!("{SOUP} --size 12x30");
    let arguments = format!("{source} -o out.txt");
    let play = |chip: fn() -> Cable, seed| {
        let folder = Folder::new();
        let expected = after(&folder, &source, 12);
        let clean = chip();
        let greeting = clean.traffic().from_chip.bytes.len();
        succeed(&folder, &clean, &arguments, "s 12\n");
        fs::remove_file(folder.path("out.txt")).unwrap();

        let cable = chip();
        let mut rng = fastrand::Rng::with_seed(seed);
        if seed % 2 == 0 {
            let place = rng.usize(..clean.traffic().to_chip.bytes.len());
            cable.traffic().to_chip.plan(place, Accident::Loss);
        } else {
            let place = rng.usize(..clean.traffic().from_chip.bytes.len() - greeting);
            cable.traffic().from_chip.plan(place, Accident::Loss);
        }
        let run = serial(&folder, &cable, &arguments, "s 12\n");
        match run.status {
            Some(0) => assert_eq!(folder.read("out.txt"), expected, "seed {seed}"),
            _ => assert_eq!(folder.names(), ["board.txt"], "seed {seed}"),
        }
        run.status == Some(0)
    };
    // They mostly wait, so they run side by side.
    let successes = thread::scope(|scope| {
        let chip = |seed| if seed % 4 < 2 { model } else { plain_model };
        let start = |seed| scope.spawn(move || play(chip(seed), seed));
        let games: Vec<_> = (0..40).map(start).collect();
        let results = games.into_iter().map(|game| game.join().unwrap());
        results.filter(|&worked| worked).count()
    });
    assert!(successes >= 38, "{successes}");
}

#[test]
fn a_command_that_lost_a_digit_is_not_run() {
    let folder = Folder::new();
    let clean = model();
    succeed(&folder, &clean, "board.txt", "s 100\n");
    let sent = clean.traffic().to_chip.bytes.clone();
    let command = sent.windows(5).position(|it| it == b"s 100").unwrap();

    let cable = model();
    cable.traffic().to_chip.plan(command + 3, Accident::Loss);
    succeed(&folder, &cable, "board.txt -o out.rle", "s 100\n");
    assert!(folder.read("out.rle").contains(" Gen=100\n"));
}

#[test]
fn a_port_that_is_not_life_gets_only_ctrl_c() {
    for (greeting, error) in [
        ("", "nothing answers"),
        ("\x1b[2JMicroPython\r\n", "found '\\u{1b}[2JMicroPython'"),
    ] {
        let cable = Cable::to(move || {
            Chip::running(move |mut uart| {
                uart.write_all(greeting.as_bytes()).unwrap();
                let _ = std::io::copy(&mut uart, &mut std::io::sink());
            })
        });
        let run = serial(&Folder::new(), &cable, "board.txt", "s\n");
        assert_eq!(run.status, Some(1));
        assert!(run.stderr.contains(error), "{}", run.stderr);
        let sent = &cable.traffic().to_chip.bytes;
        assert!(!sent.is_empty() && sent.iter().all(|&byte| byte == 0x03));
    }
}

#[test]
fn a_port_that_is_busy_or_missing_gets_its_remedy() {
    let folder = Folder::new();
    let cable = model();
    let mut other_program = on_terminal(&folder, &cable, "board.txt");
    let busy = serial(&folder, &cable, "", "");
    assert!(
        busy.stderr.contains("is busy; close the program"),
        "{busy:?}"
    );
    other_program.press("\x18");
    assert_eq!(other_program.finish(), 0);

    let missing = folder.life("serial --port nowhere --lang pt", "");
    assert!(missing.stderr.starts_with("nowhere: essa porta não existe"));
    File::create(folder.path("file")).unwrap();
    let file = folder.life("serial --port file", "");
    assert!(
        file.stderr
            .starts_with("file: cannot open it as a serial port")
    );
}

#[test]
fn every_key_goes_through_until_ctrl_x() {
    let folder = Folder::new();
    let cable = model();
    let mut terminal = on_terminal(&folder, &cable, "--pattern blinker --size 5x5 -o out.txt");
    terminal.press("s 1000000000000\r");
    terminal.wait_for("s 1000000000000");
    terminal.press("\x03");
    terminal.wait_for("Stopped.");
    terminal.press(&format!("load\r{}end\r", EXAMPLE.replace('\n', "\r")));
    terminal.press("s\rflip 1 1\x7f\x7f\x7f\x7f\x7f\x7f\x7f\x7fn\x18");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(folder.read("out.txt"), EXAMPLE_STEPPED);
}

#[test]
fn leaving_in_the_chips_animation_gives_the_terminal_back() {
    let folder = Folder::new();
    let cable = model();
    let mut terminal = on_terminal(&folder, &cable, "--pattern block --size 4x4 -o out.txt");
    terminal.press("watch\r");
    terminal.wait_for("Generation 2. Any key stops.");
    terminal.press("\x18");
    assert_eq!(terminal.finish(), 0);
    let block = "4 4\n0 0 0 0\n0 1 1 0\n0 1 1 0\n0 0 0 0\n";
    assert_eq!(folder.read("out.txt"), block);
}

#[test]
fn a_closed_terminal_or_a_signal_still_brings_the_game_home() {
    for end in [Pty::hang_up, |terminal: &mut Pty| terminal.signal("TERM")] {
        let folder = Folder::new();
        let cable = model();
        let mut terminal = on_terminal(&folder, &cable, "board.txt -o out.txt");
        terminal.press("s\r");
        terminal.wait_for("Generation 1,");
        end(&mut terminal);
        terminal.status();
        assert_eq!(folder.read("out.txt"), EXAMPLE_STEPPED);
    }
}

#[test]
fn a_pulled_cable_gives_an_error_and_the_terminal_back() {
    let folder = Folder::new();
    let mut cable = model();
    let mut terminal = on_terminal(&folder, &cable, "board.txt -o out.txt");
    terminal.press("watch\r");
    terminal.wait_for("Any key stops.");
    cable.pull();
    assert_eq!(terminal.finish(), 1);
    assert!(
        terminal
            .screen()
            .contains("the connection to the chip was lost")
    );
    assert_eq!(folder.names(), ["board.txt"]);
}

#[test]
fn half_an_export_is_not_saved() {
    let folder = Folder::new();
    let cable = model();
    let mut terminal = on_terminal(&folder, &cable, &format!("{SOUP} -o out.rle"));
    cable.traffic().from_chip.plan(3000, Accident::Pull);
    terminal.press("\x18");
    assert_eq!(terminal.finish(), 1);
    assert_eq!(folder.names(), ["board.txt"]);
}

/// Plays a full board, which on its way there meets a reset and then a lost byte.
fn play_full_board(cable: &Cable, steps: u64) {
    let folder = Folder::new();
    cable.traffic().to_chip.plan(500, Accident::Reset);
    cable.traffic().to_chip.plan(12_000, Accident::Loss);
    let arguments = format!("{SOUP} -o out.txt");
    succeed(&folder, cable, &arguments, &format!("s {steps}\n"));
    assert_eq!(folder.read("out.txt"), after(&folder, SOUP, steps));

    let lane = &cable.traffic().to_chip;
    assert_eq!(lane.accidents, []);
    assert!(!lane.bytes.contains(&b'd'), "that can erase an Uno");
}

#[test]
fn a_full_board_arrives_despite_a_reset_and_a_lost_byte() {
    play_full_board(&model(), 100);
    play_full_board(&plain_model(), 100);
}

#[test]
#[ignore = "needs gcc-avr and Node.js"]
fn the_uno_plays_a_full_board_and_gives_it_up_for_the_next() {
    let cable = chips::uno(&image("uno pt"));
    play_full_board(&cable, 2);

    // The soup is too full for the EEPROM, so the Uno asks before it takes another.
    let folder = Folder::new();
    let run = succeed(&folder, &cable, "-o out.txt", "n\n");
    assert!(run.stderr.contains("EEPROM"), "{}", run.stderr);
    assert_eq!(folder.read("out.txt"), after(&folder, SOUP, 2));
    let run = succeed(&folder, &cable, "board.txt -o out.txt", "sim\n");
    assert_eq!(kept(&folder, &run.stderr), [after(&folder, SOUP, 2)]);
    assert_eq!(folder.read("out.txt"), EXAMPLE_STEPPED);
}

#[test]
#[ignore = "needs QEMU"]
fn a_scripts_load_keeps_a_game_that_the_chip_has_no_room_for() {
    let folder = Folder::new();
    let cable = chips::microbit(&image("tiny"));
    let script = "s\nload\n1 2\n1 1\nend\n";
    let run = succeed(&folder, &cable, "board.txt -o out.txt", script);
    assert_eq!(kept(&folder, &run.stderr)[1], EXAMPLE_STEPPED);
    assert_eq!(folder.read("out.txt"), "1 2\n1 1\n");
}

#[test]
#[ignore = "needs Node.js"]
fn the_pico_plays_a_full_board() {
    play_full_board(&chips::pico(&image("pico")), 100);
}

#[test]
#[ignore = "needs QEMU"]
fn the_microbit_plays_a_full_board_in_each_image() {
    for (arguments, steps) in [("en", 100), ("pt", 100), ("tiny", 3)] {
        play_full_board(&chips::microbit(&image(arguments)), steps);
    }
}

#[test]
#[ignore = "needs QEMU"]
fn a_chip_with_a_lower_limit_refuses_a_larger_game_and_keeps_its_own() {
    for program in ["life-firmware", "life-tiny"] {
        let folder = Folder::new();
        {
            // `build.sh` would put it where other tests look for the usual image.
            let _turn = turn();
            let mut build = Command::new(repository().join("life-nostd/firmware/elf.sh"));
            build
                .args(["microbit", "--bin", program])
                .env("LIFE_MAX_SIDE", "40");
            let built = finish(&mut build, "");
            fs::copy(built.stdout.trim(), folder.path("image")).expect(&built.stderr);
        }
        let cable = chips::microbit(&folder.path("image"));
        succeed(&folder, &cable, "board.txt", "");
        let run = serial(&folder, &cable, &format!("{SOUP} --size 41x20"), "");
        assert_eq!(run.status, Some(1));
        assert!(run.stderr.contains("refuses this 41x20 game"), "{run:?}");
        succeed(&folder, &cable, "-o out.txt", "");
        assert_eq!(folder.read("out.txt"), EXAMPLE);
    }
}
