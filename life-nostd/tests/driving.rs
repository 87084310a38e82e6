//! The `Dialogue`, in a loop that belongs to the caller.

mod common;

use common::*;
use life_nostd::{Board, Dialogue, Edges, Input, Language, Need, Options, Pattern};

type Driven<'a, 'b> = Dialogue<'a, &'b mut Trickle<true>>;

const SERIAL: Options = Options::serial(Language::English);

/// Lets `drive` have a dialogue on a blinker, and returns all that was printed.
fn output(options: Options, paste: &str, drive: impl FnOnce(&mut Driven<'_, '_>)) -> String {
    let mut port = Trickle::<true>::new(paste);
    let board = &mut drawn("... *** ...");
    let spare = &mut blank();
    drive(&mut Dialogue::new(&mut port, &options, board, spare));
    String::from_utf8(port.output).unwrap()
}

fn type_in(dialogue: &mut Driven<'_, '_>, text: &str) {
    for byte in text.bytes() {
        dialogue.feed(Input::Byte(byte)).unwrap();
        while dialogue.need() == Need::Work {
            dialogue.tick(0).unwrap();
        }
    }
}

#[test]
fn a_long_run_gives_the_loop_a_turn_after_each_slice() {
    output(SERIAL, "", |dialogue| {
        dialogue.obey("s 40").unwrap();
        let mut generations = Vec::new();
        while dialogue.need() == Need::Work {
            dialogue.tick(0).unwrap();
            assert!(dialogue.take_change() && !dialogue.take_change());
            generations.push(dialogue.board().generation());
        }
        assert_eq!(generations, [16, 32, 40]);
    });
}

#[test]
fn the_animation_steps_only_when_its_time_has_passed() {
    output(SERIAL, "", |dialogue| {
        type_in(dialogue, "watch\r");
        dialogue.tick(60).unwrap();
        assert_eq!(
            (dialogue.need(), dialogue.board().generation()),
            (Need::Time(40), 0)
        );
        dialogue.tick(5000).unwrap();
        assert_eq!(
            (dialogue.need(), dialogue.board().generation()),
            (Need::Time(100), 1)
        );
    });
}

#[test]
fn a_half_typed_line_survives_a_command_from_a_button() {
    let printed = output(SERIAL, "", |dialogue| {
        type_in(dialogue, "padrã");
        dialogue.obey("n").unwrap();
        assert_eq!(dialogue.need(), Need::Save);
        dialogue.save(&mut Saves::default()).unwrap();
        type_in(dialogue, "o block\r");
        assert_eq!(dialogue.board().population(), 4);
    });
    assert!(
        printed.starts_with("padrã\r\nn\r\nSaved") && printed.contains("help.\r\npadrão block\r\n")
    );
}

#[test]
fn a_command_from_a_button_stops_a_run_or_the_animation() {
    for busy in ["s 1000000", "watch"] {
        let printed = output(SERIAL, "", |dialogue| {
            dialogue.obey(busy).unwrap();
            dialogue.obey("new 1x1").unwrap();
            assert_eq!(
                (dialogue.need(), dialogue.board().size()),
                (Need::Input, size(1, 1))
            );
        });
        assert!(printed.contains("Stopped.") || printed.contains("\x1b[?25h"));
    }
}

#[test]
fn echo_line_ends_and_commands_are_separate_choices() {
    for choices in 0..8 {
        let echo = choices & 1 != 0;
        let crlf = choices & 2 != 0;
        let explains = choices & 4 != 0;
        let mut options = Options::new(Language::English);
        options.echo = echo;
        options.crlf = crlf;
        if explains {
            options = options.with_explain();
        }
        let printed = output(options, "", |dialogue| type_in(dialogue, "explain\r"));
        assert_eq!(printed.starts_with("explain"), echo);
        assert_eq!(printed.contains("\r\n"), crlf);
        assert_eq!(printed.contains("is born"), explains);
    }
}

#[test]
fn without_the_other_formats_load_takes_only_a_plain_board_file() {
    let printed = output(
        Options::new(Language::English),
        "3o!\nend\n1 2\n0 1\nend\n",
        |dialogue| {
            for expected in ["... *** ...", ".*"] {
                type_in(dialogue, "load\n");
                assert_eq!(dialogue.need(), Need::Paste);
                dialogue.paste().unwrap();
                assert_eq!(dialogue.board(), &drawn(expected));
            }
        },
    );
    assert!(
        printed.contains("error: paste:1:2: expected the size"),
        "{printed}"
    );
}

#[test]
fn open_hands_back_the_rest_of_the_line_as_it_was_typed() {
    let mut options = Options::terminal(Language::English);
    options.open_and_quit = true;
    output(options, "", |dialogue| {
        type_in(dialogue, " Abrir  Meu  Jogo/ação 盤.txt \n");
        assert_eq!(
            (dialogue.need(), dialogue.file_name()),
            (Need::Open, "Meu  Jogo/ação 盤.txt")
        );
        dialogue.opened(Some(&drawn("*"))).unwrap();
        type_in(dialogue, "sair\n");
        assert_eq!(
            (dialogue.need(), dialogue.board()),
            (Need::End, &drawn("*"))
        );
    });
}

#[test]
fn portuguese_has_no_english_in_it_and_fits_80_by_24() {
    let lines = "ajuda|s|s x|xyzzy|hlep|n x|novo|novo 3x3|inverter|inverter 9 9|inverter 2 2|sortear|\
        sortear 50 1|regra|regra x|regra B0/S|bordas|bordas ligadas|explicar|explicar 1 1|explicar x|\
        regra B1/S|novo 1x1|inverter 1 1|explicar|exportar|exportar x|padrão|padrão x|abrir x|sair|memória|animar x|colar|colar|colar";
    let pastes = "2 2\n0 7\nfim\n1 0 1\nfim\n\x03";
    let printed = output(Options::serial(Language::Portuguese), pastes, |dialogue| {
        for line in lines.split('|') {
            let before = dialogue.platform().output.len();
            type_in(dialogue, &format!("{line}\r"));
            if dialogue.need() == Need::Paste {
                dialogue.paste().unwrap();
            }
            let page = str::from_utf8(&dialogue.platform().output[before..]).unwrap();
            assert!(page.lines().count() < 24, "{page}");
            assert!(line != "ajuda" || page.lines().all(|line| line.chars().count() < 80));
        }
    });
    let english = "the an of to is with error note warning cell cells live dead wrap board \
        generation expected found rule edges seed unknown type paste";
    for word in printed.to_lowercase().split(|c: char| !c.is_alphabetic()) {
        assert!(
            !english.split(' ').any(|other| other == word),
            "'{word}' in {printed}"
        );
    }
    for phrase in [
        "morre de solidão",
        "morre de superpopulação",
        "(1 célula)",
        "com 1 vizinha viva nasce",
    ] {
        assert!(printed.contains(phrase), "{phrase} in {printed}");
    }
    assert!(
        Pattern::all()
            .iter()
            .all(|pattern| !printed.contains(&pattern.to_string()))
    );
}

#[test]
fn a_language_words_the_status_and_the_explanations_as_the_dialogue_does() {
    let board = drawn("... *** ...");
    for language in [Language::English, Language::Portuguese] {
        let printed = output(Options::terminal(language), "", |dialogue| {
            type_in(dialogue, "s 0\nexplain\nexplain 2 1\n");
        });
        for (text, lines) in [
            (format!("{}\n", language.status(&board, false)), 1),
            (language.explain(&board, 1, 0).to_string(), 5),
            (language.why(&board, 1, 0).to_string(), 2),
            (language.legend(&board).to_string(), 4),
        ] {
            assert!(printed.contains(&text), "{text} in {printed}");
            assert_eq!(text.lines().count(), lines);
        }
    }
}

#[test]
fn a_paste_that_the_console_broke_off_can_be_read_again() {
    output(SERIAL, "1 2\n1 1\n", |dialogue| {
        type_in(dialogue, "load\r");
        dialogue.platform().budget = 65;
        assert!(dialogue.paste().is_err());
        assert!((1..8).contains(&dialogue.platform().input.len()));
        assert_eq!(dialogue.need(), Need::Paste);
        assert_eq!(dialogue.board(), &drawn("... *** ..."));

        **dialogue.platform() = Trickle::new("1 2\n1 1\nend\n");
        dialogue.paste().unwrap();
        assert_eq!(dialogue.board(), &drawn("**"));
    });
}

/// Saves when it feels like it.
struct Flaky(fastrand::Rng, Vec<Board>);

impl life_nostd::Store for Flaky {
    type Error = &'static str;

    fn save(&mut self, board: &Board) -> Result<impl std::fmt::Display, &'static str> {
        self.1.push(board.clone());
        if self.0.bool() {
            Ok("here.")
        } else {
            Err("no room")
        }
    }
}

/// The rule: the game changes, is saved or ends only when the player plainly asks.
#[test]
fn nothing_but_a_plain_command_changes_saves_or_ends_the_game() {
    let commands = [
        "n",
        "não",
        "s",
        "s 1",
        "new 2x2",
        "random 50 1",
        "pattern block",
        "quit",
    ];
    let junk: [&[u8]; _] = [
        "º".as_bytes(),
        "§".as_bytes(),
        "³".as_bytes(),
        "盤".as_bytes(),
        b"\xBA",
        b"\xC2",
        b"\xFF",
        b"\x1bn",
        b"\x1b\x1bs",
        b"\x01",
        b"\x9B",
        b"\x1bq",
    ];
    let mut rng = fastrand::Rng::with_seed(23);
    for round in 0..40 {
        let mut options = SERIAL;
        options.echo = round % 2 == 0;
        options.open_and_quit = true;
        let mut store = Flaky(rng.fork(), Vec::new());
        output(options, "", |dialogue| {
            let mut game = dialogue.board().clone();
            let mut saves = Vec::new();
            for _ in 0..100 {
                let command = rng.choice(commands).unwrap();
                let cut = command.floor_char_boundary(rng.usize(..=command.len()));
                let (start, end) = command.as_bytes().split_at(cut);
                let noise = rng.choice(junk).unwrap();
                let port = &mut dialogue.platform().input;
                let mut lost_after = None;
                match rng.u8(..9) {
                    0 => port.extend([start, noise, end, b"\r\n"].concat()),
                    1 => port.extend(format!("{command}\x03").bytes()),
                    2 => port.extend(format!("load\r2 2\r0 7\r{command}\rend\r").bytes()),
                    3 => port.extend(format!("load\r1 1\r1\r{command}\r{command}\x04").bytes()),
                    4 => port.extend(format!("watch\ro{command}\r").bytes()),
                    5 => {
                        port.extend(format!("x{command}\r{command}\r").bytes());
                        lost_after = Some(1);
                    }
                    6 => {
                        port.extend(
                            b"s\x1b\r"
                                .iter()
                                .filter(|&&byte| options.echo || byte != 0x1b),
                        );
                        game.step();
                    }
                    7 => port.extend(format!("\x1b{command}\r").bytes()),
                    _ => {
                        port.extend(b"n\r");
                        saves.push(game.clone());
                    }
                }
                for count in 0.. {
                    if lost_after == Some(count) {
                        dialogue.feed(Input::Lost).unwrap();
                    }
                    let has_input = !dialogue.platform().input.is_empty();
                    match dialogue.need() {
                        Need::Input | Need::Time(_) if has_input => dialogue.read().unwrap(),
                        Need::Input => break,
                        Need::Time(millis) => dialogue.tick(millis).unwrap(),
                        Need::Work => dialogue.tick(0).unwrap(),
                        Need::Paste => dialogue.paste().unwrap(),
                        Need::Save => dialogue.save(&mut store).unwrap(),
                        need => panic!("nobody asked for {need:?}"),
                    }
                }
                assert_eq!((dialogue.board(), &store.1), (&game, &saves));
            }
        });
    }
}

#[test]
fn a_known_command_with_a_bad_argument_gets_an_error_about_the_argument() {
    let overlong = format!("s {}", "1".repeat(60));
    for (language, line, error) in [
        (Language::English, "n 3", "error: expected n with nothing"),
        (Language::English, "s 1³", "error: expected a number"),
        (Language::English, &overlong, "error: expected a number"),
        (Language::Portuguese, "n 3", "erro: digite n sem nada"),
        (Language::Portuguese, "padrão avião", "erro: esse padrão"),
    ] {
        let printed = output(Options::terminal(language), "", |dialogue| {
            type_in(dialogue, &format!("{line}\n"));
            assert_eq!(dialogue.need(), Need::Input);
        });
        assert!(printed.starts_with(error), "{printed}");
    }
}

#[test]
fn a_new_empty_board_has_not_died_out() {
    for (language, status) in [
        (Language::English, "\nGeneration 0, population 0\n"),
        (Language::Portuguese, "\nGeração 0, população 0\n"),
    ] {
        let printed = output(Options::terminal(language), "", |dialogue| {
            type_in(dialogue, "s\nnew 2x2\n");
        });
        assert!(printed.contains(status), "{printed}");
    }
}

#[test]
fn the_help_on_a_board_does_not_point_to_the_desktop() {
    let printed = output(SERIAL, "", |dialogue| type_in(dialogue, "help\r"));
    assert!(printed.contains("\nwatch ") && !printed.contains("life watch"));
}

#[test]
fn the_loop_can_step_the_game_while_a_console_without_frames_answers() {
    let mut options = SERIAL;
    options.frames = false;
    let printed = output(options, "", |dialogue| {
        type_in(dialogue, "s ");
        dialogue.board_mut().step();
        assert!(dialogue.take_change());
        type_in(dialogue, "2\r");
    });
    assert!(printed.starts_with("s 2\r\nGeneration 3, population 3\r\nType s"));
}

#[test]
fn without_frames_watch_keeps_to_one_line() {
    let mut options = SERIAL;
    options.frames = false;
    let printed = output(options, "", |dialogue| {
        type_in(dialogue, "watch\r");
        dialogue.tick(100).unwrap();
    });
    let mut terminal = vt100::Parser::default();
    terminal.process(printed.as_bytes());
    let screen = terminal.screen().contents();
    assert_eq!(screen, "watch\nGeneration 1. Any key stops.");
}

#[test]
fn the_animation_shows_what_the_loop_did_to_the_board() {
    let printed = output(SERIAL, "", |dialogue| {
        type_in(dialogue, "watch\r");
        dialogue.board_mut().clone_from(&drawn("**. **. ..."));
        dialogue.tick(100).unwrap();
    });
    let mut terminal = vt100::Parser::default();
    terminal.process(printed.as_bytes());
    let screen = terminal.screen().contents();
    assert!(screen.contains("|** |\n|** |\n|   |"), "{screen}");
}

#[test]
fn a_run_jumps_over_the_cycles_that_it_is_told_of() {
    output(SERIAL, "", |dialogue| {
        dialogue.obey("s 1000000000001").unwrap();
        dialogue.tick(0).unwrap();
        dialogue.skip_cycles(2);
        dialogue.tick(0).unwrap();
        assert_eq!(dialogue.need(), Need::Input);
        assert_eq!(dialogue.board().generation(), 1_000_000_000_001);
        assert!(dialogue.board().same_cells(&drawn(".*. .*. .*.")));
    });
}

#[test]
fn a_program_can_word_its_own_answer_to_a_command_that_it_lacks() {
    let mut options = SERIAL;
    options.not_here = "Use the menu.\n";
    let printed = output(options, "", |dialogue| type_in(dialogue, "quit\r"));
    assert!(printed.starts_with("quit\r\nUse the menu.\r\nType s"));
}

#[test]
fn help_lists_export_and_dump_is_another_word_for_it() {
    for (line, text) in [
        ("help\r", "\nexport [rle] "),
        ("export\r", "\n1 1 1\r\n"),
        ("export rle\r", "3o!"),
        ("dump rle\r", "3o!"),
    ] {
        assert!(output(SERIAL, "", |dialogue| type_in(dialogue, line)).contains(text));
    }
}

/// The game after this command and paste, on a wrapped board of 5×7.
fn after(options: Options, command: &str, paste: &str) -> Board {
    let mut board = blank();
    output(options, &format!("{paste}\x04"), |dialogue| {
        type_in(dialogue, &format!("new 5x7\redges wrap\r{command}\r"));
        if dialogue.need() == Need::Paste {
            dialogue.paste().unwrap();
        }
        board.clone_from(dialogue.board());
    });
    board
}

const KEEPING: Options = {
    let mut options = SERIAL;
    options.keeps_size = true;
    options
};

#[test]
fn keeps_size_puts_a_pattern_on_the_present_board_with_its_edges() {
    let glider = "....... ...*... ....*.. ..***.. .......";
    for (command, paste, picture) in [
        ("load", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!", glider),
        ("load", ".O\n..O\nOOO", glider),
        ("load", "#CXRLE Pos=40,40\nx = 3, y = 3\nbo$2bo$3o!", glider),
        (
            "pattern acorn",
            "",
            "....... .*..... ...*... **..*** .......",
        ),
    ] {
        let mut expected = drawn(picture);
        expected.set_edges(Edges::Wrap);
        assert_eq!(after(KEEPING, command, paste), expected, "{paste}");
        let usual = after(SERIAL, command, paste);
        assert_eq!((usual.size(), usual.edges()), (size(100, 100), Edges::Dead));
    }
}

#[test]
fn keeps_size_leaves_alone_a_file_that_has_a_size_or_does_not_fit() {
    for file in [
        "2 2\n1 1\n1 1",
        "x = 1, y = 1, rule = B3/S23:P100,100\no!",
        "x = 1, y = 1, rule = B3/S23:T4,4\no!",
        "8o!",
        "o5$o!",
    ] {
        assert_eq!(Ok(after(KEEPING, "load", file)), read(file), "{file}");
    }
}
