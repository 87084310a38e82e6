//! The s/n game, with a person at a terminal.

use crate::support::pty::Pty;
use crate::support::*;

#[test]
fn a_failed_save_asks_for_another_path_and_takes_no_command_for_one() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "board.txt -o missing/out.txt");
    pty.press("n\rn\r");
    pty.wait_for("Type another path");
    pty.press("s\r");
    pty.wait_for("Generation 1");
    pty.press("n\rboard.txt\r");
    pty.wait_for("board.txt: cannot save: it already exists");
    pty.press("my game.txt\r");
    assert_eq!(pty.finish(), 0);
    assert_eq!(folder.names(), ["board.txt", "my game.txt"]);
    assert_eq!(folder.read("my game.txt"), EXAMPLE_STEPPED);
}

#[test]
fn one_ctrl_d_ends_a_paste_even_in_the_middle_of_a_line() {
    for (paste, saved) in [
        ("2 2\r0 7\r1 1", EXAMPLE),
        ("2 2\r0 7", EXAMPLE),
        ("1 2\r0 1", "1 2\n0 1\n"),
    ] {
        let folder = Folder::new();
        let mut pty = Pty::life(&folder, "board.txt");
        pty.press(&format!("load\r{paste}\x04n\r"));
        assert_eq!(pty.finish(), 0);
        assert_eq!(folder.read("board.saved.txt"), saved);
    }
}

#[test]
fn a_second_ctrl_d_there_does_not_end_the_game() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "board.txt");
    pty.press("load\r1 2\r1 1\x04\x04s\r\x04");
    assert_eq!(pty.finish(), 0);
    assert_eq!(folder.read("board.saved.txt"), "1 2\n0 0\n");
}

#[test]
fn on_a_terminal_the_first_language_of_the_locale_that_we_have_is_spoken() {
    let portuguese = "pt_BR.UTF-8";
    let english = "en_GB.UTF-8";
    for (arguments, [all, messages, lang], expected) in [
        ("board.txt", ["", "", portuguese], "Geração 0"),
        ("board.txt", ["", "pt", english], "Geração 0"),
        ("board.txt", ["C", portuguese, portuguese], "Generation 0"),
        ("board.txt", ["", "", "ptx_XX"], "Generation 0"),
        ("board.txt --lang en", [portuguese, "", ""], "Generation 0"),
    ] {
        let variables = [("LC_ALL", all), ("LC_MESSAGES", messages), ("LANG", lang)];
        Pty::with_env(&Folder::new(), arguments, &variables).wait_for(expected);
    }
    for (list, expected) in [("es:pt_BR", "Geração 0"), ("es:en:pt_BR", "Generation 0")] {
        Pty::with_env(&Folder::new(), "board.txt", &[("LANGUAGE", list)]).wait_for(expected);
    }
}

#[test]
fn each_run_of_flips_and_each_paste_is_an_earlier_game() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "board.txt");
    pty.press("pattern glider\rrandom 30\rs\ropen board.txt\r");
    pty.press("new 1x3\rflip 1 2\rhelp\rflip 1 3\rs\rflip 1 1\r");
    pty.press("load\r1 1\r1\rend\rflip 1 1\rquit\r");
    assert_eq!(pty.finish(), 0);
    assert_eq!(folder.names(), ["board.txt"]);
    assert_eq!(
        folder.earlier(),
        ["1 1\n1\n", "1 3\n0 1 1\n", "1 3\n1 0 0\n"]
    );
}

#[test]
fn a_new_rule_is_kept_as_a_cell_is() {
    let folder = Folder::new();
    let mut pty = Pty::life(&folder, "board.txt");
    pty.press("rule B36/S23\rs\r");
    pty.wait_for("Generation 1");
    pty.press("\x03");
    assert_eq!(pty.finish(), 130);
    assert_eq!(folder.names(), ["board.txt"]);
    let entry = std::fs::read_to_string(&folder.earlier_paths()[0]).unwrap();
    assert!(entry.contains("B36/S23"), "{entry}");
}

#[test]
fn a_drawing_that_no_folder_will_take_is_printed() {
    let folder = Folder::new();
    let mut pty = Pty::shell(&folder, r#"ulimit -f 0; exec "$LIFE" board.txt"#);
    pty.press("new 1x2\rflip 1 2\r");
    pty.wait_for("Your edits are in no file");
    pty.press("\x03");
    assert_eq!(pty.finish(), 130);
    assert!(pty.screen().ends_with("\nbo!"), "{}", pty.screen());
    assert_eq!(folder.names(), ["board.txt"]);
}
