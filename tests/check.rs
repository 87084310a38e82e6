//! `life check`, on outputs, on shell scripts, and on the programs in `students`.

use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::{Value, json};

use crate::support::{EXAMPLE_STEPPED, Finished, Folder, LIFE, PATIENCE, finish, repository};

const BLINKER: &str = "3 5\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 0 0\n";
const LYING: &str = "_______\n|     |\n| *** |\n|     |\n_______\n";
const STANDING: &str = "_______\n|  *  |\n|  *  |\n|  *  |\n_______\n";

fn compare(flags: &str, output: &str) -> Finished {
    let folder = Folder::new();
    folder.write("blinker.txt", BLINKER);
    folder.life(&format!("check blinker.txt - {flags}"), output)
}

/// The JSON, after a check that the status agrees with it.
fn verdict(finished: Finished) -> Value {
    let verdict: Value = serde_json::from_str(&finished.stdout).expect(&finished.stderr);
    let status = verdict["agrees"]
        .as_bool()
        .map_or(4, |agrees| if agrees { 0 } else { 3 });
    assert_eq!(finished.status, Some(status), "{finished:?}");
    verdict
}

/// A folder with that student's program in it, as `program`.
fn built(source: &str, flags: &str) -> Folder {
    let folder = Folder::new();
    let mut cc = folder.command("cc", &format!("-Wall -Wextra -Werror -o program {flags}"));
    let compiled = finish(cc.arg(repository().join("tests/students").join(source)), "");
    assert_eq!(compiled.status, Some(0), "{compiled:?}");
    folder
}

/// Checks a program that is this script, with `$1` the board and `$LIFE` our own game.
fn script(flags: &str, script: &str) -> Finished {
    let folder = Folder::new();
    folder.write("program.sh", script);
    let mut check = folder.command(LIFE, &format!("check {flags} -- sh program.sh {{}}"));
    finish(check.env("LIFE", LIFE), "")
}

/// Checks `habits.py` with one of its habits.
fn python(flags: &str, habit: &str) -> Finished {
    let folder = Folder::new();
    folder.write("blinker.txt", BLINKER);
    let mut check = folder.command(LIFE, &format!("check {flags} -- python3"));
    check.arg(repository().join("tests/students/habits.py"));
    // As on a system whose encoding is not UTF-8.
    check.env("PYTHONIOENCODING", "ascii");
    finish(check.args([habit, "{}"]), "")
}

/// The steps, the drawing, the save and the resumed game, as in `yn-y`.
fn parts(verdict: &Value) -> String {
    let mark = |part| match verdict["parts"].get(part).unwrap().as_bool() {
        Some(true) => 'y',
        Some(false) => 'n',
        None => '-',
    };
    String::from_iter(["steps", "drawing", "save", "resume"].map(mark))
}

#[test]
fn our_own_transcripts_and_frames_pass() {
    let folder = Folder::new();
    for language in ["en", "pt"] {
        let game = folder.life(
            &format!("board.txt --lang {language}"),
            "s\nhelp\ns 3\ns\nq\n",
        );
        let every = |k| folder.output(&format!("run board.txt -g 6 --every {k} --lang {language}"));
        for (output, said) in [
            (game.stdout, "all 4 frames agree, up to generation 5"),
            (every(1), "all 7 frames agree, up to generation 6"),
            (every(3), "all 3 frames agree, up to generation 6"),
        ] {
            let checked = folder.life("check board.txt -", output);
            assert_eq!(checked.stdout, format!("Right: {said}.\n"));
            assert_eq!(checked.status, Some(0));
        }
    }
}

#[test]
fn an_empty_board_is_given_as_the_reason_and_not_the_program() {
    let folder = Folder::new();
    folder.write("empty.txt", "2 3\n0 0 0\n0 0 0\n");
    let frames = folder.output("run empty.txt -g 2 --every 1");
    for checked in [
        folder.life("check empty.txt -", frames),
        folder.life(&format!("check --board empty.txt -- {LIFE} {{}}"), ""),
    ] {
        assert_eq!(checked.status, Some(4));
        assert!(checked.stdout.contains("with no live cell"), "{checked:?}");
    }
}

#[test]
fn frames_are_found_among_prompts_colours_and_screen_clearing() {
    let coloured = STANDING
        .replace('*', "\x1b[32m*\x1b[0m")
        .replace('\n', "\r\n");
    let output = format!("\x1bcFile? {LYING}More? \x1b[H\x1b[2J{coloured}More? {LYING}Bye");
    let checked = compare("", &output);
    assert_eq!(
        checked.stdout,
        "Right: all 3 frames agree, up to generation 2.\n"
    );
}

#[test]
fn frames_are_found_far_apart() {
    let chatter = "the cell has 2 neighbours\n".repeat(1000);
    let output = [LYING, STANDING, LYING].join(&chatter);
    for output in [output.replace(['|', '_'], "*"), output] {
        let checked = compare("", &output);
        assert!(checked.stdout.starts_with("Right: all 3"), "{checked:?}");
    }
}

#[test]
fn a_right_frame_in_another_drawing_gets_only_a_remark() {
    for frames in [
        ["|     |\n| *** |\n|     |\n", "|  *  |\n|  *  |\n|  *  |\n"],
        [".....\n.OOO.\n.....\n", "..O..\n..O..\n..O..\n"],
    ] {
        let report = compare("", &frames.join("s/n? ")).stdout;
        assert!(
            report.starts_with("Right: all 2 frames") && report.contains("Remark:"),
            "{report}"
        );
    }
}

#[test]
fn a_board_that_never_changes_is_not_said_to_follow_another_rule() {
    let verdict = verdict(compare("--json", &LYING.repeat(3)));
    assert_eq!(
        (&verdict["generation"], &verdict["mistake"]),
        (&json!(1), &Value::Null)
    );
}

#[test]
fn the_first_wrong_cell_is_shown_and_explained() {
    let wrong = "_______\n|  *  |\n|  *  |\n|     |\n_______\n";
    let output = format!("{LYING}{STANDING}{LYING}{wrong}");
    let report = "\
Wrong: generation 3 differs at row 3, column 3.

Expected   Found
_______    _______
|  *  |    |  *  |
|  *  |    |  *  |
|  *  |<   |     |<
_______    _______
   ^          ^

That cell and its neighbours, in generation 2:
 * * *
 .[.].
 . . .
";
    let checked = compare("", &output);
    assert!(checked.stdout.starts_with(report), "{}", checked.stdout);
    assert!(checked.stdout.ends_with("The program shows it dead.\n"));
    let expected = json!({
        "agrees": false, "case": null, "fault": "wrong-frame",
        "generation": 3, "row": 3, "col": 3, "mistake": null,
        "parts": { "steps": false, "drawing": true, "save": null, "resume": null },
    });
    assert_eq!(verdict(compare("--json", &output)), expected);
    let portuguese = compare("--lang pt", &output).stdout;
    assert!(portuguese.starts_with("Errado: a geração 3 difere na linha 3, coluna 3.\n"));
}

#[test]
fn frames_that_never_change_are_wrong_even_if_the_last_is_due() {
    let verdict = verdict(compare("--json -g 2", &LYING.repeat(3)));
    assert_eq!(verdict["generation"], 1);
}

#[test]
fn a_program_may_end_by_itself_once_nothing_changes() {
    let folder = Folder::new();
    folder.write("dies.txt", "2 3\n0 1 0\n0 0 0\n");
    folder.write(
        "program.sh",
        "printf 's\\nn\\n' | \"$LIFE\" \"$1\" -o out.txt",
    );
    let mut check = folder.command(LIFE, "check --json --board dies.txt -- sh program.sh {}");
    assert_eq!(verdict(finish(check.env("LIFE", LIFE), ""))["agrees"], true);
}

#[test]
fn a_board_with_no_cells_need_not_be_drawn() {
    let program = "\"$LIFE\" run \"$1\" -g 2 --every 1 | grep '|'; true";
    assert_eq!(
        verdict(script("--json --type go -g 2", program))["agrees"],
        true
    );
}

#[test]
fn a_program_that_refuses_a_board_with_no_cells_is_not_judged() {
    let program = "grep -q 1 \"$1\" || { echo Too small; exit 1; }; exec \"$LIFE\" \"$1\"";
    let checked = script("", program);
    assert_eq!(checked.status, Some(4));
    let doubt = "on no-cells: it ended before it was told to save.";
    assert!(checked.stdout.contains(doubt), "{checked:?}");
    assert!(checked.stdout.ends_with("  Too small\n"), "{checked:?}");
}

#[test]
fn a_wrong_first_frame_is_not_taken_for_a_late_start() {
    let first = LYING.replace("***", "** ");
    let verdict = verdict(compare("--json", &format!("{first}{STANDING}{LYING}")));
    assert_eq!(
        (&verdict["generation"], &verdict["col"]),
        (&json!(0), &json!(4))
    );
}

#[test]
fn a_skipped_generation_is_wrong_unless_only_the_ends_are_shown() {
    let folder = Folder::new();
    let check = |generations: &[u8], flags: &str| {
        let frame = |g| folder.output(&format!("run board.txt -g {g} --format frame"));
        let frames = String::from_iter(generations.iter().map(frame));
        verdict(folder.life(&format!("check board.txt - --json {flags}"), frames))
    };
    assert_eq!(check(&[0, 1, 3, 4], "")["generation"], 2);
    assert_eq!(check(&[0, 3], "")["agrees"], Value::Null);
    assert_eq!(check(&[0, 3], "-g 3")["agrees"], true);
    assert_eq!(check(&[0, 4], "-g 3")["generation"], 3);
    assert_eq!(check(&[0, 1, 2], "-g 3")["fault"], "frame-count");
}

#[test]
fn output_that_cannot_be_read_or_has_no_step_is_not_judged() {
    let folder = Folder::new();
    folder.write("none.txt", "0 0\n");
    folder.write("dead.txt", "2 2\n0 0\n0 0\n");
    folder.write("block.txt", "3 3\n1 1 0\n1 1 0\n0 0 0\n");
    for board in ["board.txt", "none.txt", "dead.txt"] {
        for output in ["", "\n\n\n", "Segmentation fault\n", "\x1b[2J"] {
            for flags in ["", "-g 1"] {
                let verdict =
                    verdict(folder.life(&format!("check {board} - --json {flags}"), output));
                assert_eq!(verdict["agrees"], Value::Null, "{board} {output:?}");
            }
        }
    }
    for board in ["board.txt", "block.txt"] {
        let checked = folder.life(&format!("check {board} {board}"), "");
        assert_eq!(checked.status, Some(4));
        assert!(checked.stdout.contains("no step") && checked.stdout.contains("Looked for"));
    }
}

#[test]
fn a_doubt_comes_with_its_own_reason_and_the_lines_that_were_not_read() {
    let report = "\
Not judged: line 5 of the output has cells that cannot be placed in the game.

Looked for the next generations, drawn as the first one is.

The output, from line 5:
  ..O..
  ..O..
  Bye
";
    let dots = ".....\n.OOO.\n.....\nNext\n..O..\n..O..\nBye\n";
    assert_eq!(compare("", dots).stdout, report);
    let spaces = compare("", "\n ***\n\nNext\n  *\n  **\n  *\n").stdout;
    assert!(spaces.contains("With spaces for dead cells"), "{spaces}");

    let lost = script("", "echo No such file").stdout;
    assert!(lost.contains("line 1:\n  No such file\n"), "{lost}");
    assert!(lost.contains("Was the program started"), "{lost}");
    let idle = script("", "\"$LIFE\" run \"$1\" -g 0 --format frame").stdout;
    assert!(
        idle.contains("no step") && !idle.contains("started"),
        "{idle}"
    );
}

#[test]
fn a_row_or_a_column_too_many_is_wrong_and_a_margin_is_not() {
    let game = |frames: [&str; 2]| frames.join("Next\n");
    let edited = |from, to| game([&LYING.replace(from, to), &STANDING.replace(from, to)]);
    let dots = |before: &str, right: &str, after: &str| {
        let frame =
            |rows: &str| [before, &rows.replace('\n', &format!("{right}\n")), after].concat();
        game([
            &frame(".....\n.OOO.\n.....\n"),
            &frame("..O..\n..O..\n..O..\n"),
        ])
    };
    for (output, said) in [
        (edited("|\n", " |\n"), "Wrong: generation 0 is 3x6"),
        (
            edited("|\n_", "|\n|     |\n_"),
            "Wrong: generation 0 is 4x5",
        ),
        (
            edited("|\n_", "|\n| * * |\n_"),
            "Wrong: generation 0 is 4x5",
        ),
        (
            edited("_\n|", "_\n|     |\n|"),
            "Wrong: generation 0 is 4x5",
        ),
        (dots("", ".", ""), "Wrong: generation 0 is 3x6"),
        (
            dots("=====\n", "", ".....\n=====\n"),
            "Wrong: generation 0 is 4x5",
        ),
        (edited("|", " | "), "Right"),
        (dots(".....\n", "", ".....\n"), "Right"),
        (edited("\n|", "\n| "), "Not judged: the frame has a margin"),
        (
            dots("", "", ".....\n"),
            "Not judged: the frame has a margin",
        ),
    ] {
        let report = compare("", &output).stdout;
        assert!(report.starts_with(said), "{output}{report}");
    }
}

#[test]
fn a_frame_that_changes_its_size_is_shown_as_it_was_printed() {
    let report = "\
Wrong: generation 2 is 2x5 (rows x columns), and should be 3x5.

The output, from line 11:
  _______
  | *** |
  |     |
  _______

Each frame must have the board's size. A margin is the same on both sides, or it looks like more cells.
";
    let output = format!("{LYING}{STANDING}_______\n| *** |\n|     |\n_______\n");
    assert_eq!(compare("", &output).stdout, report);
}

#[test]
fn many_frames_of_a_dead_board_are_all_read() {
    let folder = Folder::new();
    folder.write("dies.txt", "3 3\n1 0 0\n0 0 0\n0 0 0\n");
    let first = "_____\n|*  |\n|   |\n|   |\n_____\n";
    let output = [first, &first.replace('*', " ").repeat(16_000)].concat();
    let check = |last: &str| {
        folder
            .life("check dies.txt -", [&output, last].concat())
            .stdout
    };
    assert!(check("").starts_with("Right: all 16001 frames"));
    assert!(check(first).starts_with("Wrong: generation 16001 differs"));
}

#[test]
fn a_picture_is_the_whole_board() {
    let folder = Folder::new();
    folder.write("row.txt", "XXX\n...\n");
    let check = |output| verdict(folder.life("check row.txt - -g 1 --json", output));
    assert_eq!(check(".X.\n.X.\n")["agrees"], true);
    let wrong = check(".X.\n.XX\n");
    assert_eq!((&wrong["row"], &wrong["col"]), (&json!(2), &json!(3)));
}

#[test]
fn a_board_file_is_compared_with_the_generation_given() {
    let folder = Folder::new();
    folder.write("saved.txt", EXAMPLE_STEPPED);
    let check = |g| verdict(folder.life(&format!("check board.txt saved.txt --json -g {g}"), ""));
    assert_eq!(check(1)["agrees"], true);
    assert_eq!(check(2)["generation"], 2);
    assert_eq!(
        verdict(compare("--json -g 1000000000000", BLINKER))["agrees"],
        true
    );
}

#[test]
fn bad_usage_and_a_missing_file_are_not_the_program_s_fault() {
    let folder = Folder::new();
    for (arguments, status) in [
        ("", 2),
        ("board.txt", 2),
        ("- -", 2),
        ("./program {}", 2),
        ("board.txt board.txt -- true", 2),
        ("--input ../up.txt -- true", 2),
        ("--alive X -- true", 2),
        ("-g 101 -- true", 2),
        ("--timeout 0 -- true", 2),
        ("--timeout soon -- true", 2),
        ("--timeout 5 board.txt board.txt", 2),
        ("--board missing.txt -- true", 1),
        ("board.txt missing.txt", 1),
        ("-- ./missing {}", 1),
    ] {
        let checked = folder.life(&format!("check {arguments}"), "");
        assert_eq!(
            (checked.status, &*checked.stdout),
            (Some(status), ""),
            "{arguments}"
        );
    }
}

#[test]
fn our_own_game_passes_on_every_board() {
    let checked = script("", "exec \"$LIFE\" \"$1\"");
    let report = "\
glider         7x7  ok
corners       6x10  ok
tall          12x7  ok
one-row       1x13  ok
one-column    21x1  ok
largest    100x100  ok
no-cells       0x0  ok

Steps: right. Drawing: right. Save: right. Resumed game: right.
";
    assert_eq!((checked.status, &*checked.stdout), (Some(0), report));
}

#[test]
fn each_fault_is_told_apart() {
    for (program, fault, marks) in [
        ("kill -SEGV $$", "crash", "----"),
        (
            "head -2 | \"$LIFE\" \"$1\" -o /dev/null; echo NameError >&2; exit 1",
            "crash",
            "-y--",
        ),
        (
            "\"$LIFE\" run \"$1\" -g 1000000000 --every 1",
            "endless-output",
            "yy--",
        ),
        ("\"$LIFE\" \"$1\" -o /dev/null", "no-save", "yyn-"),
        ("\"$LIFE\" \"$1\" -o game.rle", "wrong-save", "yyn-"),
        (
            "\"$LIFE\" \"$1\" -o /dev/null; cp \"$1\" copy$$",
            "wrong-save",
            "yyn-",
        ),
    ] {
        let verdict = verdict(script("--json", program));
        assert_eq!(verdict["agrees"], false, "{program}");
        assert_eq!(verdict["fault"], fault, "{program}");
        assert_eq!(parts(&verdict), marks, "{program}");
    }
}

#[test]
fn whatever_has_no_witness_is_not_judged() {
    let game = |rest| format!("{KEYS} | \"$LIFE\" \"$1\" -o /dev/null; {rest}");
    for (program, doubt) in [
        ("true", "no-board"),
        ("yes", "output-limit"),
        ("yes > file", "output-limit"),
        ("kill -KILL $$", "killed"),
        ("printf 's\\nn\\n' | \"$LIFE\" \"$1\"", "frame-count"),
        ("sed /s/p | \"$LIFE\" \"$1\"", "frame-count"),
        ("yes s | head -4 | \"$LIFE\" \"$1\"", "ignores-keys"),
        (&game("read password; echo declined >log"), "question"),
        (&game("cat >/dev/null; kill -SEGV $$"), "question"),
        (&game("stty raw"), "no-terminal"),
    ] {
        let verdict = verdict(script("--json", program));
        assert_eq!(verdict["agrees"], Value::Null, "{program}");
        assert_eq!(verdict["fault"], doubt, "{program}");
    }
}

#[test]
fn a_save_counts_only_after_a_step() {
    let quits = "echo n | \"$LIFE\" \"$1\" -o out.txt";
    assert_eq!(parts(&verdict(script("--json", quits))), "-y--");
}

#[test]
fn the_clock_alone_makes_no_program_wrong() {
    let asleep = verdict(script(
        "--json --timeout 0,2 --board board.txt",
        "sleep 600",
    ));
    assert_eq!(asleep["agrees"], Value::Null);
    assert_eq!(asleep["fault"], "timeout");
    assert_eq!(parts(&asleep), "----");
}

#[test]
fn no_more_boards_run_at_once_than_there_are_cores() {
    let log = Folder::new();
    let path = log.path("log").display().to_string();
    script("", &format!("echo + >>{path}; sleep 0.1; echo - >>{path}"));
    let mut running = 0;
    let mut most = 0;
    for line in log.read("log").lines() {
        running += if line == "+" { 1 } else { -1 };
        most = most.max(running);
    }
    let cores = thread::available_parallelism().unwrap().get();
    assert!((1..=cores as isize).contains(&most), "{most}");
}

#[test]
fn with_typed_lines_a_program_is_judged_by_its_frames() {
    let frames = |last| format!("\"$LIFE\" run \"$1\" -g {last} --every 1 | tr ' *' '.#'");
    for program in [frames(9), frames(1_000_000_000), frames(9) + "; sleep 600"] {
        let checked = script("--type go -g 5 --timeout 60 --board board.txt", &program);
        let report = "board.txt     7x6  ok\n\nSteps: right. With --type, no save was checked.\n";
        assert_eq!(checked.stdout, report, "{program}");
    }
    let check = |program: &str| verdict(script("--json --type go -g 5", program));
    assert_eq!(parts(&check(&frames(5))), "y---");
    assert_eq!(check(&frames(2))["fault"], "frame-count");

    let breaks = "echo ValueError >&2; exit 1";
    let crashes = format!("read line; {}; {breaks}", frames(2));
    assert_eq!(check(&crashes)["fault"], "crash");
    let asks_more = format!("read line; {}; read more; {breaks}", frames(2));
    assert_eq!(check(&asks_more)["agrees"], Value::Null);
}

#[test]
fn a_program_with_right_frames_and_a_right_save_did_not_crash() {
    let program = "\"$LIFE\" \"$1\"; echo 'cls: not found' >&2; exit 127";
    assert_eq!(verdict(script("--json", program))["agrees"], true);
}

/// Passes on `s` and `n`, and reads no further.
const KEYS: &str = "while read key; do echo $key; [ $key = n ] && break; done";

#[test]
fn a_program_that_asks_what_to_call_its_save_is_given_a_name() {
    let program =
        format!("{KEYS} | \"$LIFE\" \"$1\" -o new; read name && mv new \"$name\"  || rm new");
    assert_eq!(verdict(script("--json", &program))["agrees"], true);
}

#[test]
fn a_board_that_is_shown_after_the_game_does_not_make_its_save_wrong() {
    let recalls = "\"$LIFE\" \"$1\" -o out.txt; \"$LIFE\" run \"$1\" -g 0 --format frame";
    let verdict = verdict(script("--json", recalls));
    assert_eq!(verdict["agrees"], true);
    assert_eq!(parts(&verdict), "yyyy");
}

#[test]
fn a_save_must_resume() {
    let appends = "\"$LIFE\" \"$1\" -o new; cat new >>saved.txt; rm new";
    let report = script("", appends);
    assert!(
        report
            .stdout
            .contains("resumed from its save, the save, saved.txt, is not"),
        "{report:?}"
    );
    assert_eq!(report.status, Some(3));
    assert!(
        report
            .stdout
            .contains("in the file: 16. There should be 8.")
    );
    assert!(report.stdout.contains("Save: right. Resumed game: wrong."));
}

#[test]
fn the_json_has_a_result_for_each_board() {
    let program = "grep -q 1 \"$1\" || kill -SEGV $$; \"$LIFE\" \"$1\" | tr '*' '#'";
    let verdict = verdict(script("--json", program));
    let cases = verdict["cases"].as_array().unwrap();
    let agreed = Vec::from_iter(cases.iter().map(|case| case["agrees"] == true));
    assert_eq!(agreed, [true, true, true, true, true, true, false]);
    assert_eq!(
        (&cases[0]["name"], &cases[0]["message"]),
        (&json!("glider"), &json!("ok"))
    );
    assert!(cases[0]["remarks"][0].as_str().unwrap().contains("with *"));
    assert_eq!(cases[6]["message"], "it crashed, with SIGSEGV");
    assert_eq!(verdict["case"], "no-cells");
    assert_eq!(parts(&cases[0]), "ynyy");
    assert_eq!(parts(&verdict), "yn--");
}

#[test]
fn a_teacher_describes_another_assignment() {
    let folder = Folder::new();
    folder.write(
        "mine.cells",
        "!Kept\r\n.O...\r\n..O..\r\nOOO..\r\n.....\r\n",
    );
    let program = "read n; grep -q Kept mine.cells && \"$1\" run mine.cells --size fit --edges wrap \
                   -g $n --format cells >last.txt";
    folder.write("program.sh", program);
    let check = |flags: &str| {
        let flags = format!("--json --board mine.cells --size fit --output last.txt {flags}");
        let mut check = folder.command(LIFE, &format!("check {flags} -- sh program.sh"));
        verdict(finish(check.args([LIFE, "{}"]), ""))
    };
    assert_eq!(
        check("--type 7 -g 7 --edges wrap")["cases"][0]["name"],
        "mine.cells"
    );
    assert_eq!(check("--type 7 -g 7 --edges wrap")["agrees"], true);
    assert_eq!(check("--type 7 -g 7")["fault"], "wrong-frame");
    assert_eq!(check("--type 6 -g 7 --edges wrap")["fault"], "wrong-frame");

    let high_life = "exec \"$LIFE\" \"$1\" --rule B36/S23 -o saved.txt";
    assert_eq!(
        verdict(script("--json --rule B36/S23 -g 2", high_life))["agrees"],
        true
    );
    assert_eq!(
        verdict(script("--json -g 2", high_life))["mistake"],
        "other-rule"
    );
}

#[test]
fn the_program_s_text_is_never_printed_as_control_codes() {
    let noise = "\"$(printf '\\033]0;x\\007')\"";
    let program = format!("\"$LIFE\" \"$1\" -o /dev/null; echo {noise} >{noise}; echo {noise} >&2");
    let report = script("", &program).stdout;
    assert_eq!(report.lines().last(), Some("  \\u{1b}]0;x\\u{7}"));
    assert!(
        !report.replace('\n', "").contains(char::is_control),
        "{report:?}"
    );
}

/// Checks a program that starts a sleeping child and then does `ending`. Returns the
/// status, once every such child and every scratch folder is gone.
fn leaves_no_process(flags: &str, ending: &str, signal: Option<Signal>) -> Option<i32> {
    let folder = Folder::new();
    folder.write("pids", "");
    let pids = folder.path("pids").display().to_string();
    folder.write(
        "program.sh",
        format!("sleep 600 & echo $! >>{pids}; {ending}"),
    );
    let mut check = folder.command(LIFE, &format!("check {flags} -- sh program.sh"));
    let scratch = tempfile::tempdir().unwrap();
    let check = check.env("TMPDIR", scratch.path());
    let mut check = check.stdout(Stdio::null()).spawn().unwrap();
    let wait_until = |is_so: &dyn Fn() -> bool| {
        let started = Instant::now();
        while !is_so() {
            assert!(started.elapsed() < PATIENCE);
            thread::sleep(Duration::from_millis(20));
        }
    };
    wait_until(&|| !folder.read("pids").is_empty());
    if let Some(signal) = signal {
        kill_process(Pid::from_child(&check), signal).unwrap();
    }
    let status = check.wait().unwrap();
    for pid in folder.read("pids").lines() {
        let is_zombie = || {
            fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z"))
        };
        let pid = Pid::from_raw(pid.parse().unwrap()).unwrap();
        wait_until(&|| test_kill_process(pid).is_err() || is_zombie());
    }
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
    status.code()
}

#[test]
fn nothing_is_left_after_an_exit_or_a_signal() {
    assert_eq!(leaves_no_process("", "exit", None), Some(4));
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT] {
        let status = 128 + signal.as_raw();
        assert_eq!(leaves_no_process("", "wait", Some(signal)), Some(status));
    }
}

#[test]
fn nothing_is_left_after_the_time_limit() {
    assert_eq!(leaves_no_process("--timeout 0.5", "wait", None), Some(4));
}

#[test]
fn the_cases_are_written_with_their_answers_and_replace_nothing() {
    let folder = Folder::new();
    folder.output("check --cases key");
    assert_eq!(
        folder.read("key/one-row.txt"),
        "1 13\n1 1 1 1 1 1 1 1 1 1 1 0 1\n"
    );
    assert_eq!(
        folder.read("key/one-row.saved.txt"),
        "1 13\n0 0 0 0 1 1 1 0 0 0 0 0 0\n"
    );
    for case in [
        "glider",
        "corners",
        "tall",
        "one-row",
        "one-column",
        "largest",
        "no-cells",
    ] {
        let report = folder
            .life(&format!("check key/{case}.txt key/{case}.frames.txt"), "")
            .stdout;
        assert_eq!(
            report.contains("all 5 frames agree"),
            case != "no-cells",
            "{report}"
        );
        folder.output(&format!("check key/{case}.txt key/{case}.saved.txt -g 4"));
    }
    folder.output("check --cases key");
    folder.write("key/tall.txt", "mine");
    assert_eq!(folder.life("check --cases key", "").status, Some(1));
    assert_eq!(folder.read("key/tall.txt"), "mine");
}

#[test]
#[ignore = "needs a C compiler"]
fn right_programs_pass_in_each_style() {
    for (source, arguments, has_remark) in [
        ("argument.c", "-- ./program {}", false),
        ("prompt.c", "-- ./program", false),
        ("fixed.c", "--input input.txt -- ./program", true),
    ] {
        let folder = built(source, "");
        let report = folder.output(&format!("check {arguments}"));
        assert_eq!(report.contains("Remark:"), has_remark, "{source}: {report}");
        assert_eq!(folder.names(), ["board.txt", "program"]);
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn wrong_programs_are_diagnosed() {
    for (bug, fault, mistake) in [
        ("IN_PLACE", "wrong-frame", Some("in-place")),
        ("WRAPS", "wrong-frame", Some("wraps")),
        ("COUNTS_ITSELF", "wrong-frame", Some("counts-itself")),
        ("KEEPS_BORDER", "wrong-frame", Some("skips-border")),
        ("KILLS_BORDER", "wrong-frame", Some("skips-border")),
        ("PRINTS_COLUMNS", "wrong-frame", Some("transposed")),
        ("READS_WIDTH_FIRST", "wrong-frame", Some("transposed")),
        ("SURVIVES_WITH_EIGHT", "wrong-frame", Some("other-rule")),
        ("MISSES_A_NEIGHBOUR", "wrong-frame", None),
        ("WRAPS -DIN_PLACE", "wrong-frame", None),
        ("STEPS_BEFORE_SAVING", "wrong-save", None),
        ("SAVES_NO_SIZE", "wrong-save", None),
        ("CRASHES_WITH_NO_CELLS", "crash", None),
    ] {
        let folder = built("argument.c", &format!("-D{bug}"));
        let verdict = verdict(folder.life("check --json -- ./program {}", ""));
        let found = (verdict["fault"].as_str(), verdict["mistake"].as_str());
        assert_eq!(found, (Some(fault), mistake), "{bug}");
        if bug.starts_with("WRAPS") {
            assert_eq!(parts(&verdict), "nyyy", "{bug}");
        }
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn a_c_program_that_cannot_take_the_keys_is_not_judged() {
    for (habit, doubt) in [
        ("TAKES_ENTER_FOR_A_KEY", "frame-count"),
        ("NEEDS_A_TERMINAL", "no-terminal"),
    ] {
        let folder = built("argument.c", &format!("-D{habit}"));
        let check = "check --json --timeout 2 --board board.txt -- ./program {}";
        let verdict = verdict(folder.life(check, ""));
        assert_eq!(verdict["agrees"], Value::Null, "{habit}");
        assert_eq!(verdict["fault"], doubt, "{habit}");
    }
}

#[test]
#[ignore = "needs Python"]
fn each_habit_of_a_python_program_gets_its_verdict() {
    let blinker = "--board blinker.txt";
    let own = "--board board.txt";
    for (flags, habit, fault, marks) in [
        ("", "none", None, "yyyy"),
        ("", "greets", None, "yyyy"),
        ("", "pauses", None, "yyyy"),
        ("", "confirms", None, "yyyy"),
        ("", "asks-to-resume", None, "yyyy"),
        ("", "draws-blocks", None, "ynyy"),
        ("-g 6", "stops-on-a-cycle", None, "yyyy"),
        (blinker, "dawdles", None, "yyyy"),
        (blinker, "stops-on-a-cycle", None, "yy--"),
        (
            "--board blinker.txt --type go -g 9",
            "animates",
            None,
            "y---",
        ),
        (own, "asks-how-many", Some("frame-count"), "-y--"),
        (own, "takes-numbers", Some("ignores-keys"), "yy--"),
        ("", "greets-and-swaps", Some("wrong-save"), "yyn-"),
        ("", "extra-row", Some("wrong-frame"), "ynyy"),
        ("", "extra-column", Some("wrong-frame"), "ynyy"),
        ("", "raises", Some("crash"), "-y--"),
        (blinker, "floods", Some("endless-output"), "yy--"),
    ] {
        let verdict = verdict(python(&format!("--json {flags}"), habit));
        assert_eq!(verdict["fault"].as_str(), fault, "{habit}");
        assert_eq!(parts(&verdict), marks, "{habit}");
    }
    let hurried = python("--json --board blinker.txt --timeout 0.9", "dawdles");
    assert_eq!(verdict(hurried)["fault"], "timeout");
    let too_wide = python("", "extra-column").stdout;
    assert!(
        too_wide.contains("is 1x14") && !too_wide.contains("Remark"),
        "{too_wide}"
    );
}

/// Wrong, unless the machine is so busy that it gets less than half a core.
#[test]
#[ignore = "needs Python"]
fn a_program_that_computes_for_ever_is_wrong_or_not_judged() {
    let verdict = verdict(python("--json --board blinker.txt --timeout 3", "spins"));
    let found = (verdict["agrees"].as_bool(), verdict["fault"].as_str());
    let due = [(Some(false), Some("hang")), (None, Some("timeout"))];
    assert!(due.contains(&found), "{verdict}");
}

#[test]
#[ignore = "needs Java"]
fn a_new_scanner_for_each_key_loses_no_line_with_four_graders_at_once() {
    let folder = Folder::new();
    let mut javac = folder.command("javac", "-Xlint:all -Werror -d classes");
    let source = repository().join("tests/students/Scanners.java");
    let compiled = finish(javac.arg(source), "");
    assert_eq!(compiled.status, Some(0), "{compiled:?}");
    thread::scope(|graders| {
        for _ in 0..4 {
            graders.spawn(|| folder.output("check --timeout 60 -- java -cp ./classes Scanners"));
        }
    });
}
