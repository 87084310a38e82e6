//! Opening the files that people have. The samples are in `tests/boards`.

use std::fs;

use crate::support::*;

/// Runs `life` on a copy of each sample in a folder, named in place of `FILE`.
fn on_each(kind: &str, arguments: &str, input: &str) -> Vec<(String, Finished)> {
    let folder = Folder::new();
    let samples = fs::read_dir(repository().join("tests/boards").join(kind)).unwrap();
    let run = |sample: fs::DirEntry| {
        let name = sample.file_name().into_string().unwrap();
        folder.write(&name, fs::read(sample.path()).unwrap());
        let finished = folder.life(&arguments.replace("FILE", &name), input);
        (name, finished)
    };
    let runs: Vec<_> = samples.map(Result::unwrap).map(run).collect();
    assert!(runs.len() >= 3, "the samples in {kind} are missing");
    runs
}

#[test]
fn every_way_to_save_a_board_gives_the_same_board() {
    for (name, run) in on_each("same", "run FILE -g 0", "") {
        assert_eq!(
            run.stdout, "4 4\n0 1 0 0\n0 0 1 0\n1 1 1 0\n0 0 0 1\n",
            "{name}"
        );
    }
}

#[test]
fn every_glider_opens_as_the_glider_and_plays() {
    let each = |kind| on_each(kind, "run FILE -g 0 --size 3x3", "");
    for (name, run) in each("glider").into_iter().chain(each("people")) {
        assert_eq!(run.stdout, "3 3\n0 1 0\n0 0 1\n1 1 1\n", "{name}");
    }
    for (name, run) in on_each("glider", "FILE", "s\nn\n") {
        assert!(
            run.status == Some(0) && run.stdout.contains("Saved"),
            "{name}: {run:?}"
        );
    }
}

#[test]
fn a_bad_board_is_refused_with_its_place_in_each_language() {
    for (language, words) in [
        ("en", ["expected ", ", found "]),
        ("pt", ["esperava ", ", mas encontrei "]),
    ] {
        for (name, run) in on_each("refused", &format!("run FILE --lang {language}"), "") {
            let line = run
                .stderr
                .strip_prefix(&name)
                .and_then(|rest| rest.split(':').nth(1));
            assert!(
                line.is_some_and(|line| line.parse::<u32>().is_ok()),
                "{run:?}"
            );
            assert!(
                run.status == Some(1) && words.iter().all(|word| run.stderr.contains(word)),
                "{run:?}"
            );
        }
    }
}

#[test]
fn a_file_that_looks_like_another_is_not_misread() {
    for (name, run) in on_each("misread", "run FILE -g 0 --size 2x3 --format rle", "") {
        let ending = match &*name {
            "rule-then-normal.lif" => "B3/S23:P3,2\n$3o!\n",
            "title-like-rle.txt" | "rows-like-comments.txt" => "B3/S23:P3,2\n2o$2o!\n",
            _ if name.starts_with("rule-") => "B36/S23:P3,2\n$3o!\n",
            _ => {
                assert!(
                    run.status == Some(1) && !run.stderr.contains("fit"),
                    "{run:?}"
                );
                continue;
            }
        };
        assert!(run.stdout.ends_with(ending), "{name}: {run:?}");
    }
}

#[test]
fn an_unsupported_file_is_named_with_what_to_do() {
    for (name, run) in on_each("unsupported", "run FILE -g 0 --size 3x3", "") {
        let [kind, advice] = match &*name {
            "compressed.rle.gz" => ["gzip", "unpack it"],
            "macrocell.mc" => ["macrocell", "save it as RLE"],
            "several-boards.txt" => ["several boards", "a file of its own"],
            "size-and-generations.txt" => ["generations", "'4 4'"],
            _ => panic!("{name} has no expected result"),
        };
        let message = run.stderr.strip_prefix(&name).unwrap();
        assert!(
            run.status == Some(1) && message.contains(kind) && message.contains(advice),
            "{run:?}"
        );
    }
}

#[test]
fn the_rule_option_overrides_a_rule_that_is_not_supported() {
    let folder = Folder::new();
    for (file, grid) in [
        ("x = 3, y = 1, rule = B2-a/S12:T5,4\n3o!", "T5,4"),
        ("x = 3, y = 1, rule = B03/S23History\nACE!", "P100,100"),
        ("x = 3, y = 1, rule = B3/S23:K5*,4\n3o!", "P100,100"),
        (
            "#r 345/2/4\nx = 3, y = 1, rule = Star Wars\n3A!",
            "P100,100",
        ),
        ("#Life 1.05\n#R B2/S34H\n***", "P100,100"),
    ] {
        let run = folder.life("run - -g 0 --format rle --rule highlife", file);
        assert!(
            run.stdout.contains(&format!("B36/S23:{grid}\n")) && run.stdout.ends_with("3o!\n"),
            "{run:?}"
        );
        assert!(
            run.stderr
                .starts_with("stdin: note: the rule that you gave replaces"),
            "{run:?}"
        );
        assert!(
            folder
                .life("run -", file)
                .stderr
                .ends_with("give --rule 'B3/S23'\n"),
            "{file}"
        );
    }
    let run = folder.life("run - --rule Life", "x = 2, y = 1, rule = WireWorld\nAC!");
    assert_eq!(
        run.stderr,
        "stdin:2:2: expected 'b', 'o', '$' or '!', found 'C'\n"
    );
}

#[test]
fn notes_and_failures_are_worded_in_portuguese() {
    let folder = Folder::new();
    assert_eq!(
        folder.life("run - --lang pt", ".X\nXX\n").stderr,
        "stdin: nota: o arquivo não dá o tamanho, e o desenho ficou em um tabuleiro 100x100; \
         se o desenho é o tabuleiro inteiro, de 2x2, use --size fit\n"
    );
    let missing = folder.life("run gone.txt --lang pt", "").stderr;
    assert!(
        missing.starts_with("gone.txt: não foi possível abrir: o arquivo"),
        "{missing}"
    );
}

#[test]
#[cfg(unix)]
fn an_endless_picture_is_refused() {
    let run = Folder::new().shell("yes .X. | life run -");
    assert!(
        run.stderr
            .contains("stdin: the file is larger than 16 MiB\n"),
        "{run:?}"
    );
}

#[test]
fn every_frame_and_size_line_gives_the_same_board() {
    for (name, run) in on_each("three-by-four", "run FILE -g 0", "") {
        assert_eq!(run.stdout, "3 4\n0 1 0 0\n0 0 1 0\n1 1 1 0\n", "{name}");
    }
}

#[test]
fn listed_cells_are_where_the_list_says() {
    for (name, run) in on_each("cells-listed", "run FILE -g 0", "") {
        let size = if name.starts_with("size") {
            "8 9"
        } else {
            "100 100"
        };
        let corner = run.stdout.lines().skip(1).take(3).map(|row| &row[..7]);
        assert!(run.stdout.starts_with(&format!("{size}\n")), "{name}");
        assert_eq!(
            Vec::from_iter(corner),
            ["0 1 0 0", "0 0 1 0", "1 1 1 0"],
            "{name}"
        );
    }
}

#[test]
fn a_doubtful_file_is_read_rightly_or_says_why_not() {
    for (name, run) in on_each("doubtful", "run FILE -g 0 --size fit --format cells", "") {
        let (cells, said) = match &*name {
            "zero-and-hash.txt" | "zero-and-x.txt" => ("OOO\nO..\n.O.\n", ""),
            "row-of-hashes.txt" => ("...\nOOO\n...\n", ""),
            "rule-above-header.rle" | "rule-above-board.txt" => {
                (".O.\n..O\nOOO\n", "--rule 'B36/S23'")
            }
            "two-patterns.cells" => (".O.\n..O\nOOO\nOO.\nOO.\n", "below line 5"),
            "two-generations.txt" => ("", ":5:1: text among the rows"),
            "whole-board-picture.txt" => ("O....O\nOO..OO\n......\n..OO..\nO.....\nO...OO\n", ""),
            "third-symbol.txt" => ("", ":3:2: expected '.' or 'X', found 'Y'"),
            "o-and-x.txt" => ("", "--alive 'X'"),
            "letter-q.rle" => ("OOO\n", ""),
            _ => panic!("{name} has no expected result"),
        };
        assert!(
            run.stdout == cells && run.stderr.contains(said),
            "{name}: {run:?}"
        );
    }
}

#[test]
fn any_picture_with_no_size_gets_a_note_unless_it_is_known_as_plaintext() {
    let folder = Folder::new();
    for (name, text, has_note) in [
        ("a.txt", "#.\n##\n", true),
        ("b.txt", "*.\n**\n", true),
        ("c.txt", "!Name: c\n*.\n**\n", false),
        ("d.cells", "O.\nOO\n", false),
    ] {
        folder.write(name, text);
        let note = folder.life(&format!("run {name}"), "").stderr;
        let is_whole = ["100x100", "2x2", "--size fit"].map(|part| note.contains(part));
        assert_eq!(is_whole, [has_note; 3], "{name}: {note}");
    }
}

/// Does what each piece of a refusal's advice says. Returns each board, made to fit, as
/// rows of plaintext with spaces between.
fn follow_advice(kind: &str, name: &str, message: &str) -> Vec<String> {
    let text = fs::read_to_string(repository().join("tests/boards").join(kind).join(name)).unwrap();
    let follow = |advice: &str| {
        let mut lines = Vec::from_iter(text.lines());
        let mut flag = String::new();
        let quoted = advice.split('\'').nth(1).unwrap_or_default();
        match advice.split_once(", give ") {
            Some((_, given)) => flag = given.replace('\'', ""),
            None if advice.ends_with("above the rows") => lines.insert(0, quoted),
            None if advice.ends_with("below it") => lines.insert(1, quoted),
            None => {
                assert!(advice.ends_with("remove it"), "{advice}");
                let line: usize = message.split(':').nth(1).unwrap().parse().unwrap();
                lines.remove(line - 1);
            }
        }
        let arguments = format!("run - -g 0 --size fit --format cells {flag}");
        let followed = Folder::new().life(&arguments, lines.join("\n"));
        assert_eq!(
            followed.status,
            Some(0),
            "{name}, if {advice}: {followed:?}"
        );
        followed.stdout.trim_end().replace('\n', " ")
    };
    message
        .trim_end()
        .split("; if ")
        .skip(1)
        .map(follow)
        .collect()
}

const GLIDER: &str = ".O. ..O OOO";

#[test]
fn a_file_with_two_readings_is_refused_and_each_piece_of_advice_gives_its_board() {
    for (name, run) in on_each("never-another", "run FILE", "") {
        assert!(
            run.status == Some(1) && run.stderr.contains("; "),
            "{run:?}"
        );
        let boards: &[&str] = match &*name {
            "closing-bar.txt" => &[
                ".O........ ..O....... OOO....... .......... OOOOOOOOOO",
                GLIDER,
            ],
            "gaps-or-cells.txt" => &["O...O ..O.. O...O", "O.O .O. O.O"],
            "rows-or-cells.json" => &[".O O. OO", ".O OO", ".O OO"],
            "size-or-cell.txt" => &["OO. OO. ..O", "OO. OO. ..O", "... .OO .OO"],
            "size-then-cells.txt" => &[
                ".O........ ..O....... OOO....... .......... .......... \
                 .......... .......... .......... .........O",
                "..O...... O.O...... .OO...... ......... ......... \
                 ......... ......... ......... ......... ........O",
                ".O....... ..O...... OOO...... ......... ......... ......... ......... .........",
            ],
            "spaced-frame.txt" => &["...O.O. ...O.O. .......", ".OO .OO ..."],
            "two-boards.txt" => &["... OOO ... .O. .O. .O."],
            // Their advice is to write the file in another way.
            "decimal-comma.csv" | "flat.json" | "matlab.txt" | "settings.json" => &[],
            _ => panic!("{name} has no expected result"),
        };
        assert_eq!(
            follow_advice("never-another", &name, &run.stderr),
            boards,
            "{name}"
        );
    }
}

#[test]
fn settings_above_a_game_are_quoted_with_the_flag_that_skips_them() {
    for (name, run) in on_each("settings", "run FILE", "") {
        let ending = match &*name {
            "line-above-rows.txt" => {
                r#""20|500|500"; if the first line is only settings, give --skip 1"#
            }
            "numbers-above-pairs.txt" => {
                r#""40", "5"; if the first 2 lines are only settings, give --skip 2"#
            }
            "size-and-rule.txt" => {
                r#""3x3 23/3"; if the first line is only settings, give --skip 1"#
            }
            _ => panic!("{name} has no expected result"),
        };
        assert!(run.stderr.trim_end().ends_with(ending), "{run:?}");
        assert_eq!(follow_advice("settings", &name, &run.stderr), [GLIDER]);
    }
    for (_, run) in on_each("settings", "run FILE --lang pt", "") {
        let parts = ["; o arquivo abre sem \"", "configurações, use --skip "];
        assert!(
            parts.iter().all(|part| run.stderr.contains(part)),
            "{run:?}"
        );
    }
}

#[test]
fn a_layout_that_is_not_read_gets_a_true_cause_and_no_advice_that_shrinks_it() {
    for (name, run) in on_each("not-read", "run FILE", "") {
        let cause = match &*name {
            "short-rows.txt" => "found 2x4; write out every row",
            _ => "the layout of this file is not known",
        };
        assert!(
            run.stderr.contains(cause) && !run.stderr.contains("; if "),
            "{run:?}"
        );
    }
}

#[test]
fn the_file_that_an_unknown_layout_is_shown_opens() {
    let folder = Folder::new();
    for language in ["en", "pt"] {
        let message = folder
            .life(&format!("run - --lang {language}"), "12,5,7\n3,44,9\n")
            .stderr;
        let lines = Vec::from_iter(message.split('\'').skip(1).step_by(2));
        let file = lines.join("\n") + "\n";
        assert_eq!(folder.life("run - -g 0", &file).stdout, file);
    }
}

#[test]
fn a_damaged_board_file_is_never_told_to_skip_its_rows() {
    for (name, run) in on_each("refused", "run FILE", "") {
        // The one line that is neither a size nor a row.
        assert_eq!(
            run.stderr.contains("--skip"),
            name == "negative-size.txt",
            "{run:?}"
        );
    }
}

#[test]
fn every_example_in_the_manual_is_the_glider() {
    let manual = fs::read_to_string(repository().join("docs/formats.md")).unwrap();
    let (_, examples) = manual
        .split_once("Each example below is a glider.")
        .unwrap();
    let examples = Vec::from_iter(examples.split("```text\n").skip(1));
    assert!(examples.len() >= 10);
    for example in examples {
        let end = example.find("\n````\n").or(example.find("\n```\n"));
        let run = Folder::new().life("run - -g 0 --size 3x3", &example[..end.unwrap()]);
        assert_eq!(
            run.stdout, "3 3\n0 1 0\n0 0 1\n1 1 1\n",
            "{example}: {run:?}"
        );
    }
}

#[test]
#[cfg(unix)]
fn the_manual_shows_what_its_commands_print() {
    let manual = fs::read_to_string(repository().join("docs/formats.md")).unwrap();
    let folder = Folder::new();
    let sessions = Vec::from_iter(manual.split("```console\n$ ").skip(1));
    assert!(sessions.len() >= 2);
    for session in sessions {
        let (session, _) = session.split_once("```").unwrap();
        for step in session.split("\n$ ") {
            let (command, shown) = step.split_once('\n').unwrap();
            match command.strip_prefix("cat ") {
                Some(name) => folder.write(name, shown),
                None => assert_eq!(folder.shell(&format!("{command} 2>&1")).stdout, shown),
            }
        }
    }
}

#[test]
fn flags_settle_what_a_file_cannot() {
    let folder = Folder::new();
    for (flags, file) in [
        ("- --alive X", "OXO\nOOX\nXXX\n"),
        ("- --coordinates x,y", "1 0\n2 1\n0 2\n1 2\n2 2\n"),
        ("- --skip 2", "40\n5\n2 3\n3 4\n4 2\n4 3\n4 4\n"),
        ("--pattern xq4_153", ""),
    ] {
        let run = folder.life(&format!("run {flags} -g 0 --size fit"), file);
        assert!(
            run.stdout.starts_with("3 3\n") && run.stdout.matches('1').count() == 5,
            "{run:?}"
        );
    }
    for flags in [
        "- --alive XY",
        "- --alive X --coordinates x,y",
        "--pattern glider --alive X",
        "--pattern glider --skip 1",
        "- --skip one",
    ] {
        assert_eq!(
            folder.life(&format!("run {flags}"), "").status,
            Some(2),
            "{flags}"
        );
    }
}
