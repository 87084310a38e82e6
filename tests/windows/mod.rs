//! The folder's `life.exe`, under Wine.

mod wine;

use serde_json::{Value, json};

use crate::support::{EXAMPLE, EXAMPLE_STEPPED, Folder};
use wine::{compile, life, life_in_window};

const CLOSING: &str = "Press Enter to close this window.";

#[track_caller]
fn output(folder: &Folder, arguments: &[&str], input: &str) -> String {
    let finished = life(folder, arguments, input);
    assert_eq!(finished.status, Some(0), "{finished:?}");
    finished.stdout
}

/// Every earlier game as a board file. The tests share one user, so others' are there too.
fn earlier_games(folder: &Folder) -> Vec<String> {
    let list = output(folder, &["earlier", "100"], "");
    let paths = list
        .lines()
        .filter_map(|line| line.find("C:\\").map(|at| &line[at..]));
    let open = |path: &str| output(folder, &["run", path.trim_matches('"'), "-g", "0"], "");
    paths.map(open).collect()
}

#[test]
#[ignore = "needs MinGW and Wine"]
fn the_assignment_is_played_saved_and_resumed_under_a_name_with_accents() {
    let folder = Folder::new();
    folder.write("lição de João.txt", EXAMPLE.replace('\n', "\r\n"));
    let game = output(&folder, &["lição de João.txt"], "s\r\nn\r\n");
    let on_linux = folder.life("board.txt -o /dev/null", "s\nn\n").stdout;
    assert_eq!(game.split("Saved").next(), on_linux.split("Saved").next());
    assert!(game.contains("life \"lição de João.saved.txt\""), "{game}");
    assert_eq!(folder.read("lição de João.saved.txt"), EXAMPLE_STEPPED);

    output(&folder, &["lição de João.saved.txt"], "s\r\nn\r\n");
    let expected = folder.output("run board.txt -g 2");
    assert_eq!(folder.read("lição de João.saved.txt"), expected);
    assert_eq!(folder.names().len(), 3);
    assert!(earlier_games(&folder).contains(&EXAMPLE_STEPPED.into()));
}

#[test]
#[ignore = "needs MinGW and Wine"]
fn results_are_those_of_linux() {
    let folder = Folder::new();
    for command in [
        "run --random 0.4 --seed 3 -g 1000 --edges wrap --format rle",
        "info --random 0.4 --seed 3 --rule B36/S23",
        "info board.txt --json",
    ] {
        let arguments = Vec::from_iter(command.split(' '));
        assert_eq!(output(&folder, &arguments, ""), folder.output(command));
    }

    std::fs::create_dir(folder.path("Área de Trabalho")).unwrap();
    output(
        &folder,
        &[
            "run",
            "board.txt",
            "-g",
            "70",
            "-o",
            "Área de Trabalho\\é.gif",
        ],
        "",
    );
    folder.output("run board.txt -g 70 -o linux.gif");
    let bytes = |name| std::fs::read(folder.path(name)).unwrap();
    assert!(bytes("Área de Trabalho/é.gif") == bytes("linux.gif"));
}

#[test]
#[ignore = "needs MinGW and Wine"]
fn no_habit_of_c_on_windows_changes_a_verdict() {
    let folder = Folder::new();
    let check = |flags: &str| {
        compile("student.c", flags, &folder.path("meu código.exe"));
        let run = life(
            &folder,
            &["check", "--json", "--", ".\\meu código.exe", "{}"],
            "",
        );
        serde_json::from_str::<Value>(&run.stdout).expect(&run.stderr)
    };
    for habits in ["-DCLS", "-DPAUSE", "-DFFLUSH", "-DCLS -DPAUSE -DFFLUSH"] {
        let verdict = check(habits);
        let all_right = json!({ "steps": true, "drawing": true, "save": true, "resume": true });
        assert_eq!(verdict["parts"], all_right, "{habits}: {verdict}");
    }
    let verdict = check("-DCLS -DPAUSE -DFFLUSH -DBUG");
    assert_eq!(verdict["parts"]["steps"], false, "{verdict}");
}

#[test]
#[ignore = "needs MinGW and Wine"]
fn a_double_click_gives_a_game_whose_last_message_stays() {
    let folder = Folder::new();
    let mut window = life_in_window(&folder, "");
    window.wait_for("Generation 0, population 36");
    window.press("n\r");
    window.wait_for(CLOSING);
    assert!(
        window
            .screen()
            .contains("Saved to gosper-glider-gun.saved.txt")
    );
    window.press("\r");
    assert_eq!(window.status(), 0);
}

#[test]
#[ignore = "needs MinGW and Wine"]
fn a_dropped_file_is_saved_beside_itself_and_a_bad_one_can_be_read_about() {
    let elsewhere = Folder::new();
    let folder = Folder::new();
    let dropped = |name| format!("'Z:{}'", folder.path(name).display()).replace('/', "\\");
    let mut window = life_in_window(&elsewhere, &dropped("board.txt"));
    window.wait_for("Generation 0,");
    window.press("s\r");
    window.wait_for("Generation 1,");
    window.press("n\r");
    window.wait_for(CLOSING);
    assert_eq!(folder.read("board.saved.txt"), EXAMPLE_STEPPED);

    folder.write("bad.txt", "2 2\n0 1\n1 2\n");
    let mut window = life_in_window(&elsewhere, &dropped("bad.txt"));
    window.wait_for(CLOSING);
    assert!(
        window.screen().contains("bad.txt:3:3:"),
        "{}",
        window.screen()
    );
    window.press("\r");
    assert_eq!(window.status(), 1);
}

#[test]
#[ignore = "needs MinGW and Wine"]
fn after_a_failed_save_another_path_can_be_typed() {
    let folder = Folder::new();
    let mut window = life_in_window(&folder, "board.txt -o gone/out.txt");
    window.press("n\r");
    window.wait_for("Type another path");
    window.press("out.txt\r");
    window.wait_for(CLOSING);
    assert_eq!(folder.read("out.txt"), EXAMPLE);
}

#[test]
#[ignore = "needs MinGW and Wine"]
fn after_ctrl_c_the_window_stays_until_another() {
    let folder = Folder::new();
    let mut window = life_in_window(&folder, "board.txt");
    window.press("flip 1 1\r");
    window.wait_for("population 7");
    window.press("\x03");
    window.wait_for("You can close this window.");
    assert!(
        window.screen().contains("is kept in"),
        "{}",
        window.screen()
    );
    window.press("\x03");
    window.status();
}

/// Wine 8's console prints escape sequences as text, so this cannot look at the picture.
#[test]
#[ignore = "needs MinGW and Wine"]
fn what_is_drawn_in_watch_is_among_the_earlier_games() {
    let folder = Folder::new();
    let mut window = life_in_window(&folder, "watch --size 1x3");
    window.press("\rq");
    window.read_until(0, "anyway");
    window.press("y");
    window.read_until(0, "close");
    // No player is quicker than this.
    std::thread::sleep(std::time::Duration::from_secs(1));
    window.press("\r");
    assert_eq!(window.status(), 0);
    assert!(earlier_games(&folder).contains(&"1 3\n0 1 0\n".into()));
}
