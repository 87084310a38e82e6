//! Help, usage errors, and the hints for a word that is not what it should be.

use crate::support::Folder;

const COMMANDS: [&str; 8] = [
    "", "run", "info", "search", "watch", "earlier", "check", "patterns",
];

#[test]
fn a_word_that_is_no_file_gets_a_hint() {
    let folder = Folder::new();
    for (arguments, hint) in [
        ("acorn", "; for the pattern, use --pattern acorn\n"),
        ("info glidre", "; for the pattern, use --pattern glider\n"),
        ("ajuda --lang pt", "; `life --help` lista os comandos\n"),
    ] {
        let finished = folder.life(arguments, "");
        assert_eq!(finished.status, Some(1));
        assert!(finished.stderr.ends_with(hint), "{finished:?}");
    }
    folder.write("acorn", "2 2\n0 7\n");
    for name in ["acorn", "acorn.txt"] {
        assert!(!folder.life(name, "").stderr.contains("--pattern"));
    }
}

#[test]
fn a_usage_error_shows_the_usage_of_its_own_command() {
    let folder = Folder::new();
    for (language, heading) in [("en", "\nUsage: life "), ("pt", "\nUso: life ")] {
        let wrong = COMMANDS.map(|command| (command, "--no-such-flag"));
        for (command, arguments) in [&wrong[..], &[("info", ""), ("run", "")]].concat() {
            let finished = folder.life(&format!("{command} {arguments} --lang {language}"), "");
            assert_eq!(finished.status, Some(2));
            assert!(
                finished.stderr.contains(&format!("{heading}{command}")),
                "{finished:?}"
            );
        }
    }
}

#[test]
fn a_negative_number_is_a_bad_value() {
    let said = Folder::new().life("run board.txt -g -5", "").stderr;
    assert!(
        said.contains("expected a whole number, 0 or more"),
        "{said}"
    );
}

#[test]
fn no_line_of_help_is_left_in_english() {
    let folder = Folder::new();
    for command in COMMANDS {
        let help = |language| folder.output(&format!("{command} --help --lang {language}"));
        let english = help("en");
        let portuguese = help("pt");
        assert_eq!(english.lines().count(), portuguese.lines().count());
        for (english, portuguese) in english.lines().zip(portuguese.lines()) {
            let description = |line| str::rsplit(line, "  ").next().unwrap().to_owned();
            assert!(
                english.is_empty() || description(english) != description(portuguese),
                "{english}"
            );
        }
    }
}

#[test]
fn an_argument_never_reaches_the_terminal_as_control_codes() {
    let folder = Folder::new();
    let nasty = "a\x1b[2J\u{202E}b";
    for start in [
        "",
        "--",
        "run --size=",
        "run --rule=",
        "run --pattern=",
        "--lang=",
        "help ",
        "patterns ",
        "run board.txt -o no/",
        "check -- ./",
        "check --cases board.txt/",
    ] {
        let said = folder.life(&format!("{start}{nasty}"), "").stderr;
        assert!(said.contains("a\\u{1b}[2J\\u{202e}b"), "{start}: {said:?}");
        assert!(!said.contains(['\x1b', '\u{202E}']), "{start}: {said:?}");
    }
}
