//! The commands, as a desktop sees them.

mod common;

use common::*;
use embedded_io::ErrorKind;
use life_nostd::{Board, Format, Pattern, PlayError, PortError};

const PROMPT: &str = "Type s for the next generation, n to save and quit, or help.\n";

/// The replies after the first prompt, and the game that was saved.
fn play(mut board: Board, input: impl AsRef<[u8]>) -> (String, Board) {
    let (output, mut saves) = Trickle::<false>::new(input).play(&mut board);
    assert_eq!(saves.len(), 1);
    (output.split_once(PROMPT).unwrap().1.into(), saves.remove(0))
}

fn example() -> Board {
    read(EXAMPLE).unwrap()
}

#[test]
fn a_whole_game_reads_as_designed() {
    let (output, _) = Trickle::<false>::new("s\nn\nnever read\n").play(&mut drawn("... *** ..."));
    assert_eq!(
        output,
        format!(
            "_____\n|   |\n|***|\n|   |\n_____\nGeneration 0, population 3\n{PROMPT}\
             _____\n| * |\n| * |\n| * |\n_____\nGeneration 1, population 3\n{PROMPT}\
             Saved for the test.\n"
        )
    );
}

#[test]
fn every_way_to_say_s_steps_with_any_line_end() {
    let (output, saved) = play(example(), "s\nS\rsim\r\n Y \nYes\ns\t10\ns 0\ns");
    assert_eq!(
        (saved.generation(), output.matches(PROMPT).count()),
        (16, 8)
    );
}

#[test]
fn every_way_to_say_n_saves_at_once() {
    let spellings = ["n", "N", "no", "nao", "não", "NÃO"].map(str::as_bytes);
    for no in spellings
        .into_iter()
        .chain([b"n\xE3o".as_slice(), b"N\xC3O"])
    {
        assert_eq!(
            play(example(), [no, b"\ns\n"].concat()).1,
            example(),
            "{}",
            no.escape_ascii()
        );
    }
}

#[test]
fn an_unknown_or_empty_line_changes_nothing_and_asks_again() {
    let long = format!("s {}1", "0".repeat(100));
    let lines = [
        "",
        "x",
        "ss",
        "né",
        "nº",
        "n§",
        "nó",
        "\x1bn",
        "n\x1b[A",
        "n\0",
        "s 1³",
        "s -1",
        "s 1 2",
        "s 18446744073709551616",
        "n now",
        "pattern x",
        &long,
    ];
    for line in lines {
        let (output, saved) = play(example(), format!("{line}\n"));
        assert_eq!(
            (saved, output.matches(PROMPT).count()),
            (example(), 1),
            "{line}"
        );
    }
}

#[test]
fn the_status_says_when_the_board_is_dead_or_still() {
    assert!(
        play(drawn("** *."), "s\n")
            .0
            .contains("Generation 1, population 4: still life\n")
    );
    assert!(
        play(drawn("** .."), "s\n")
            .0
            .contains("Generation 1, population 0: died out\n")
    );
}

#[test]
fn load_takes_a_paste_up_to_end_or_ctrl_d() {
    for ending in ["end\n", " END \t \r\n", "\x04"] {
        let paste = format!("load\r\ne\nen\nending\nend of title\n{EXAMPLE}{ending}dump\n");
        let (output, saved) = play(drawn("*"), paste);
        assert!(
            output.contains(&format!("{PROMPT}{EXAMPLE}{PROMPT}")),
            "{output}"
        );
        assert_eq!(saved, example());
    }
}

#[test]
fn end_may_follow_a_paste_that_has_no_last_line_end() {
    let long = format!("1 60\n{}1", "0 ".repeat(59));
    for file in [
        "x = 3, y = 1\n3o!",
        "1 2\n0 1",
        ".O\nO.",
        "#Life 1.06\n0 -7",
        &long,
        // A serial monitor joins the lines.
        "3 3 0 0 0 1 1 1 0 0 0",
        "x = 3, y = 1 3o!",
        "#CXRLE Pos=-1,0 Gen=7 x = 3, y = 1, rule = B36/S23:T9,9 3o!",
        &long.replace('\n', " "),
    ] {
        for word in ["end", "FIM ", " end", " \t fim "] {
            assert_eq!(
                Ok(play(example(), format!("load\n{file}{word}\nn\n")).1),
                read(file)
            );
        }
    }
    let titled = format!(
        "load\nbend\nDay 2 end\n90 degree bend\n#C 2 end\n! end\n#C part 1end\n#C Hello! end\n{EXAMPLE}end\n"
    );
    assert_eq!(play(drawn("*"), titled).1, example());
}

#[test]
fn a_mistyped_cell_does_not_hide_the_end_on_its_line() {
    for file in ["1 3 1 x 1 ", "1 3 1 1 l ", "2 2\n1 1\n1 x ", "2,2,1,7,1,1,"] {
        let (output, saved) = play(example(), format!("load\n{file}end\ns\n"));
        assert!(output.contains("error: paste:"), "{output}");
        assert_eq!(saved.generation(), 1, "{output}");
    }
}

#[test]
fn a_bad_paste_keeps_the_board_and_none_of_it_is_run() {
    let (output, saved) = play(example(), "load\r\n2 2\r\n0 2\r\ns\r\nn\r\nend\r\ndump\r\n");
    assert!(
        output.contains("\nerror: paste:2:3: expected 0 or 1, found '2'\n"),
        "{output}"
    );
    assert!(output.contains(EXAMPLE));
    assert_eq!(saved, example());
}

#[test]
fn text_after_a_pasted_pattern_is_not_run() {
    assert_eq!(
        play(example(), "load\n3o!\ns\nend\n").1,
        read("3o!").unwrap()
    );
}

#[test]
fn dump_warns_of_what_a_board_file_loses() {
    let warning = "warning: a board file loses the rule (B36/S23) and the edges (wrap)\n";
    assert!(play(high_life_glider(), "dump\n").0.contains(warning));
}

#[test]
fn pattern_lists_and_loads() {
    let (output, saved) = play(example(), "pattern\nPATTERN Blinker\n");
    assert!(
        Pattern::all()
            .iter()
            .all(|pattern| output.contains(pattern.name()))
    );
    assert_eq!(saved, drawn("..... ..... .***. ..... ....."));
}

#[test]
fn the_glider_gun_and_the_help_each_fit_80_by_24() {
    let mut gun = blank();
    Pattern::glider_gun().load(&mut gun, None).unwrap();
    let (output, _) = Trickle::<true>::new("help\r").play(&mut gun);
    for page in output.split("help\r\n") {
        let lines: Vec<_> = page
            .lines()
            .filter(|line| !line.starts_with("Saved"))
            .collect();
        assert!(
            lines.len() < 24 && lines.iter().all(|line| line.len() < 80),
            "{page}"
        );
    }
}

#[test]
fn explain_numbers_each_cell_and_does_not_advance() {
    let (output, saved) = play(example(), "explain\n");
    let expected = "________\n|      |\n|      |\n| 43   |\n|322   |\n| 423  |\n|  31  |\n|      |\n________\n\
        1: a live cell with fewer than two live neighbours dies (1 cell)\n\
        2: a live cell with more than three live neighbours dies (3 cells)\n\
        3: a dead cell with exactly three live neighbours is born (4 cells)\n\
        4: a live cell with two or three live neighbours lives on (2 cells)\n";
    assert!(output.starts_with(expected), "{output}");
    assert_eq!(saved, example());
}

#[test]
fn explain_shows_one_cell() {
    let (output, _) = play(
        example(),
        "explain 4 2\nexplain 1 1\nexplain 0 1\nexplain 8 1\nexplain 3\n",
    );
    let expected = " . * .\n .[*]*\n . * *\nRow 4, column 2 is alive, with 4 live neighbours.\n\
        Rule 2: a live cell with more than three live neighbours dies.\n";
    assert!(output.starts_with(expected), "{output}");
    assert!(
        output.contains(
            "with 0 live neighbours.\nIt stays dead: only a dead cell with exactly three"
        )
    );
    assert_eq!(output.matches("\nerror: ").count(), 3);
}

#[test]
fn explain_speaks_in_the_terms_of_another_rule() {
    let mut board = example();
    board.set_rule("B36/S135".parse().unwrap());
    let (output, _) = play(board.clone(), "explain\n");
    assert!(
        output.contains("1: a live cell with 0 live neighbours dies under B36/S135"),
        "{output}"
    );
    assert!(output.contains("2: a live cell with 2, 4, 6, 7 or 8 live neighbours dies"));
    assert!(output.contains("3: a dead cell with 3 or 6 live neighbours is born"));
    board.set_rule("B2/S".parse().unwrap());
    assert!(
        play(board, "explain\n")
            .0
            .contains("4: under B2/S, no cell lives on (0 cells)")
    );
}

#[test]
fn explain_marks_3_or_4_just_where_the_next_generation_is_alive() {
    let mut rng = fastrand::Rng::with_seed(8);
    for _ in 0..30 {
        let mut board = any_game(&mut rng);
        let (output, _) = play(board.clone(), "explain\n");
        board.step();
        let predicted = output.replace(['3', '4'], "*").replace(['1', '2'], " ");
        assert!(predicted.starts_with(&written(&board, Format::Frame)));
    }
}

#[test]
fn a_port_error_at_any_point_is_passed_on() {
    let script = "s\nload\n1 1\n1\nend\nload\nx\n2\nend\nn\n";
    let outcome = |budget| {
        let mut port = Trickle::<false> {
            budget,
            ..Trickle::new(script)
        };
        let result = life_nostd::play(
            &mut port,
            &mut Saves::default(),
            &mut drawn("*"),
            &mut blank(),
        );
        (result, port.budget)
    };
    for budget in 0..usize::MAX - outcome(usize::MAX).1 {
        assert_eq!(
            outcome(budget).0,
            Err(PlayError::Port(PortError::Failed(ErrorKind::TimedOut)))
        );
    }
}

#[test]
fn a_game_is_made_with_commands_in_either_language() {
    let mut expected = drawn("..... ..*.. ..... ....*");
    expected.set_rule("B36/S23".parse().unwrap());
    expected.set_edges(life_nostd::Edges::Wrap);
    for script in [
        "s\nnew 4x5\nflip 2 3\nflip 4,5\nflip 1 1\nflip 1 1\nrule b36/s23\nedges wrap\n",
        "REGRA 23/36\nBordas Ligadas\nsim\nnovo 4 × 5\ninverter 2 3\ninverter 4 5\n",
    ] {
        let (output, saved) = play(example(), script);
        assert_eq!(saved, expected, "{output}");
        assert!(output.contains("Rule B36/S23, edges wrap\n"));
        assert_eq!(
            output.matches("\nGeneration ").count(),
            script.lines().count()
        );
    }
}

#[test]
fn random_makes_the_soup_of_that_density_and_names_its_seed() {
    for percent in 0..=100 {
        let mut expected = Board::new(size(30, 40));
        expected.randomize(f64::from(percent) / 100.0, 7);
        assert_eq!(
            play(expected.clone(), format!("s\nrandom {percent} 7\n")).1,
            expected
        );
    }
    let (output, saved) = play(soup(size(9, 9), 1), "random 40%\nrandom 40\n");
    let seeds: Vec<u64> = output
        .lines()
        .flat_map(|line| line.strip_prefix("seed: ")?.parse().ok())
        .collect();
    assert_ne!(seeds[0], seeds[1]);
    assert_eq!(saved, soup(size(9, 9), seeds[1]));
}

#[test]
fn dump_rle_comes_back_whole_through_load() {
    let mut rng = fastrand::Rng::with_seed(12);
    for _ in 0..50 {
        let board = any_game(&mut rng);
        let (output, _) = play(board.clone(), "dump RLE\n");
        let dump = output.split_once(PROMPT).unwrap().0;
        assert_eq!(play(example(), format!("load\n{dump}fim\n")).1, board);
    }
}

#[test]
fn a_bad_argument_gets_the_right_form_and_changes_nothing() {
    for (lines, form) in [
        (
            "new|new 5|new 101x5|new 5x|new x5|new 5x5x5|new -1x5",
            "new 20x40",
        ),
        ("flip|flip 1|flip a b|flip 1 2 3", "flip 3 2"),
        ("flip 0 1|flip 8 1|flip 1 7", "this 7x6 board; count from 1"),
        (
            "random|random 101|random 0.3|random 30 x|random 30 1 2|random 356",
            "random 30 7",
        ),
        ("rule|rule B03/S23|rule what", "rule B36/S23"),
        ("edges|edges round", "edges wrap"),
        ("dump cells", "export rle"),
    ] {
        for line in lines.split('|') {
            let (output, saved) = play(example(), format!("{line}\n"));
            assert!(
                output.starts_with("error: ") && output.contains(form),
                "{line}: {output}"
            );
            assert_eq!(saved, example());
        }
    }
}

#[test]
fn a_near_miss_gets_a_hint_and_is_not_run() {
    for (line, hint) in [
        ("hlep", "help "),
        ("HELO", "help "),
        ("ajdua", "help "),
        ("save", "n "),
        ("salvar", "n "),
        ("save game.txt", "n "),
        ("next", "s "),
        ("s10", "s "),
        ("randm 30", "random "),
        ("patterns", "pattern "),
        ("my game.txt", "load "),
    ] {
        let (output, saved) = play(example(), format!("{line}\n"));
        let expected = format!("Unknown command. Did you mean this?\n{hint}");
        assert!(output.starts_with(&expected), "{line}: {output}");
        assert_eq!(saved, example());
    }
    assert!(
        play(example(), "xyzzy\n")
            .0
            .starts_with("Unknown command.\n")
    );
}

#[test]
fn play_ends_only_with_a_save_so_it_has_no_quit() {
    let (output, saved) = play(example(), "quit\ns\n?\n");
    assert!(output.starts_with("This console does not have that command."));
    assert!(output.contains("\nflip ROW COL") && !output.contains("\nquit"));
    assert_eq!(saved.generation(), 1);
}
