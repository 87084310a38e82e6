//! The s/n game, through pipes.

use std::fs::File;
use std::time::{Duration, SystemTime};

use crate::support::*;

#[test]
fn a_game_is_saved_and_resumed_and_saves_back() {
    let folder = Folder::new();
    let first = folder.life("board.txt", "s\nn\n");
    assert_eq!((first.status, first.stderr.as_str()), (Some(0), ""));
    assert!(
        first
            .stdout
            .starts_with("________\n|      |\n|      |\n| *    |\n| **   |\n| **   |\n|   *  |\n")
    );
    assert!(
        first
            .stdout
            .ends_with("\nSaved to board.saved.txt. Resume with: life board.saved.txt\n")
    );
    assert_eq!(folder.read("board.saved.txt"), EXAMPLE_STEPPED);

    folder.life("board.saved.txt", "s\nn\n");
    assert_eq!(folder.names(), ["board.saved.txt", "board.txt"]);
    assert_eq!(
        folder.read("board.saved.txt"),
        folder.output("run board.txt -g 2")
    );
    assert_eq!(folder.read("board.txt"), EXAMPLE);
}

#[test]
fn with_no_source_it_plays_the_gun_and_the_end_of_input_saves() {
    let folder = Folder::new();
    assert!(
        folder
            .life("", "s 30")
            .stdout
            .contains("Generation 30, population 41\n")
    );
    assert!(
        folder
            .read("gosper-glider-gun.saved.txt")
            .starts_with("19 38\n")
    );
}

#[test]
fn a_name_that_is_taken_is_never_replaced() {
    let folder = Folder::new();
    folder.write("board.saved.txt", "mine");
    folder.output("board.txt");
    folder.output("board.txt");
    folder.life("board.saved-2.txt", "s\n");
    assert_eq!(folder.read("board.saved.txt"), "mine");
    assert_eq!(folder.read("board.saved-2.txt"), EXAMPLE_STEPPED);
    assert_eq!(folder.read("board.saved-3.txt"), EXAMPLE);
}

#[test]
fn a_game_with_a_rule_or_wrapped_edges_is_saved_as_rle() {
    let folder = Folder::new();
    folder.output("board.txt");
    folder.life("board.saved.txt --rule B36/S23 --edges wrap", "s 5\n");
    assert_eq!(folder.read("board.saved.txt"), EXAMPLE);
    let info = folder.output("info board.saved.rle");
    assert!(
        info.starts_with("size: 7x6\nrule: B36/S23\nedges: wrap\ngeneration: 5\n"),
        "{info}"
    );
}

#[test]
fn a_lossy_save_warns_and_its_resume_command_makes_up_for_it() {
    let game = Folder::new().life("board.txt --edges wrap -o out.CELLS", "n\n");
    assert!(
        game.stderr
            .contains("loses the size (7x6) and the edges (wrap)")
    );
    assert!(
        game.stdout
            .ends_with("life out.CELLS --size 7x6 --edges wrap\n")
    );
}

#[test]
fn a_failed_save_in_a_script_prints_the_game_and_takes_no_line_for_a_name() {
    for input in ["s\n", "s\nn\n", "s\nn\nn\n", "s\nn\nother.txt\n"] {
        let folder = Folder::new();
        let game = folder.life("board.txt -o missing/out.txt", input);
        assert_eq!((game.status, folder.names().len()), (Some(1), 1));
        assert!(game.stderr.starts_with("missing/out.txt: cannot save: "));
        assert!(
            game.stdout.ends_with(&format!("\n{EXAMPLE_STEPPED}")),
            "{game:?}"
        );
        assert_eq!(folder.earlier(), [EXAMPLE_STEPPED]);
        let entry = folder.earlier_paths().remove(0);
        assert!(game.stderr.contains(entry.to_str().unwrap()), "{game:?}");
    }
    let game = Folder::new().life("board.txt --edges wrap -o missing/out.rle", "n\n");
    assert!(game.stdout.contains("rule = B3/S23:T6,7\n"), "{game:?}");
}

/// Plays with nobody reading stdout, and returns the status.
fn play_unread(folder: &Folder, arguments: &str, input: &str) -> Option<i32> {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    folder.write("input", input);
    let mut command = folder.command(LIFE, arguments);
    command.stdin(File::open(folder.path("input")).unwrap());
    command.stdout(writer).output().unwrap().status.code()
}

#[test]
fn with_stdout_closed_the_save_happens_or_the_status_is_not_0() {
    let folder = Folder::new();
    assert_eq!(
        play_unread(&folder, "board.txt -o out.txt", "s 5\nn\n"),
        Some(0)
    );
    assert_eq!(folder.read("out.txt"), folder.output("run board.txt -g 5"));

    assert_eq!(
        play_unread(&folder, "board.txt -o no/out.txt", "s\nn\n"),
        Some(1)
    );
    assert_eq!(folder.earlier(), [EXAMPLE_STEPPED]);

    let endless = "s\n".repeat(100_000);
    assert_eq!(play_unread(&folder, "--pattern blinker", &endless), Some(1));
    assert_eq!(folder.earlier().len(), 2);
    assert_eq!(folder.names(), ["board.txt", "input", "out.txt"]);
}

#[test]
fn a_line_with_something_unknown_in_it_is_not_run() {
    let folder = Folder::new();
    let game = folder.life("board.txt", "nº\nn§\n\x1bn\ns 1³\nsim\nnão\ns\n");
    assert_eq!(game.stdout.matches("Unknown command.").count(), 3);
    assert!(game.stdout.contains("error: expected a number"));
    assert_eq!(folder.read("board.saved.txt"), EXAMPLE_STEPPED);
}

#[test]
fn the_help_points_to_life_watch() {
    for (language, hint) in [("en", "life watch FILE\n"), ("pt", "life watch ARQUIVO\n")] {
        let game = Folder::new().life(&format!("board.txt --lang {language}"), "help\nquit\n");
        assert!(game.stdout.contains(hint), "{game:?}");
    }
}

#[test]
fn quit_leaves_without_saving() {
    for word in ["quit", "q", "EXIT", "sair"] {
        let folder = Folder::new();
        let game = folder.life("board.txt", format!("s\n{word}\nn\n"));
        assert_eq!((game.status, folder.names().len()), (Some(0), 1));
    }
}

#[test]
fn a_game_made_with_commands_is_the_one_that_the_flags_make() {
    let folder = Folder::new();
    let script =
        "new 20x30\nrandom 30 7\nrule HighLife\nedges wrap\nflip 2 2\nflip 2 2\ns 9\ndump rle\n?\n";
    let game = folder.life("-o made.rle", script);
    let flags =
        "run --size 20x30 --random 30% --seed 7 --rule B36/S23 --edges wrap -g 9 --format rle";
    assert_eq!(folder.read("made.rle"), folder.output(flags));
    assert!(game.stdout.contains(&folder.read("made.rle")) && game.stdout.contains("\nopen FILE"));
}

#[test]
fn after_open_the_game_is_saved_beside_the_new_file() {
    let folder = Folder::new();
    let deep = format!("{0}/{0}/Minha  Lição", "x".repeat(200));
    std::fs::create_dir_all(folder.path(&deep)).unwrap();
    folder.write(&format!("{deep}/Ação 1.txt"), EXAMPLE);
    folder.write("old.saved.txt", "1 1\n1\n");

    for (arguments, quote, name) in [
        ("old.saved.txt", "", "saved"),
        ("-o old.saved.txt", "'", "saved-2"),
    ] {
        let game = folder.life(
            arguments,
            format!("open {quote}{deep}/Ação 1.txt{quote}\ns\nn\n"),
        );
        assert_eq!(game.status, Some(0), "{game:?}");
        assert_eq!(
            folder.read(&format!("{deep}/Ação 1.{name}.txt")),
            EXAMPLE_STEPPED
        );
        assert_eq!(folder.read("old.saved.txt"), "1 1\n1\n");
    }
}

#[test]
fn a_failed_open_leaves_the_game_and_its_save_as_they_were() {
    let folder = Folder::new();
    folder.write("bad.txt", "1 2\n0 7\n");
    folder.write("a b.txt", "1 1\n1\n");
    assert!(
        folder
            .life("", "open a\\ b.txt\nq\n")
            .stdout
            .contains("\n|*|\n")
    );
    let game = folder.life(
        "board.txt -o out.txt",
        "s\nopen bad.txt\nopen nothing\nopen -\nopen\nbad.txt\nn\n",
    );
    for text in [
        "error: bad.txt:2:3: ",
        "error: nothing: ",
        "error: ./-: ",
        "as in: open",
        "this?\nopen FILE",
    ] {
        assert!(game.stdout.contains(text), "{text}: {game:?}");
    }
    assert_eq!(folder.read("out.txt"), EXAMPLE_STEPPED);
}

#[test]
fn lang_pt_changes_the_words_and_not_the_files_or_info() {
    let folder = Folder::new();
    let game = folder.life("--lang pt board.txt", "abrir nada\nsim\nnão\n");
    for text in [
        "Geração 1, população 6",
        "não existe",
        "Jogo salvo em board.saved.txt",
    ] {
        assert!(game.stdout.contains(text), "{text}: {game:?}");
    }
    assert_eq!(folder.read("board.saved.txt"), EXAMPLE_STEPPED);
    for arguments in [
        "--lang pt info board.txt",
        "--lang=pt info board.txt",
        "info board.txt --lang pt",
    ] {
        assert_eq!(folder.output(arguments), folder.output("info board.txt"));
    }
    assert!(folder.output("--lang pt patterns").contains("planador"));
}

#[test]
fn piped_output_is_english_whatever_the_locale() {
    let folder = Folder::new();
    let game = finish(
        folder
            .command(LIFE, "board.txt")
            .env("LC_ALL", "pt_BR.UTF-8"),
        "q\n",
    );
    assert!(game.stdout.contains("Generation 0"));
}

#[test]
fn a_huge_step_jumps_over_the_cycle() {
    let game = Folder::new().life("--pattern blinker", "s 1000000000000000001\n");
    assert!(
        game.stdout
            .contains("|  *  |\n|     |\n_______\nGeneration 1000000000000000001,")
    );
}

/// Makes an earlier game of this file, by saving over it, and sets its age.
fn make_earlier(folder: &Folder, file: &str, minutes: u64) -> String {
    let before = folder.earlier_paths();
    folder.write("out.txt", file);
    folder.output("board.txt -o out.txt");
    let mut paths = folder.earlier_paths().into_iter();
    let path = paths.find(|path| !before.contains(path)).unwrap();
    let time = SystemTime::now() - Duration::from_secs(60 * minutes);
    let entry = File::options().write(true).open(&path).unwrap();
    entry.set_modified(time).unwrap();
    path.file_name().unwrap().to_str().unwrap().into()
}

fn list_earlier(folder: &Folder, arguments: &str, locale: &str) -> String {
    let mut command = folder.command(LIFE, &format!("earlier {arguments}"));
    let list = finish(command.env("LC_ALL", locale), "");
    assert_eq!(list.status, Some(0), "{list:?}");
    // Only the name of each entry is left.
    let name = |line: &str| line.rsplit(['/', '\\']).next().unwrap().replace('"', "") + "\n";
    list.stdout.lines().map(name).collect()
}

#[test]
fn life_earlier_lists_the_newest_with_their_ages_and_pictures() {
    let folder = Folder::new();
    assert!(list_earlier(&folder, "", "C").starts_with("There are no earlier games yet."));
    let letter = make_earlier(&folder, "Dear Ana,", 3 * 24 * 60);
    let glider = make_earlier(&folder, "3 4\n0 0 1 0\n0 0 0 1\n0 1 1 1\n", 1);
    let cell = make_earlier(&folder, "1 2\n0 1\n", 150);
    let expected = format!(
        "\
{glider}
  1 minute ago: 3x4, generation 0, 5 live cells
    ██
      ██
  ██████

{cell}
  2 hours ago: 1x2, generation 0, 1 live cell
  ██

The newest is at the top. To open one: life watch FILE
To list them all: life earlier 3
"
    );
    assert_eq!(list_earlier(&folder, "2", "C.UTF-8"), expected);
    assert_eq!(list_earlier(&folder, "2", "C"), expected.replace('█', "#"));
    let all = list_earlier(&folder, "--lang pt", "C.UTF-8");
    assert!(
        all.contains(&format!("{letter}\n  há 3 dias; não abre")),
        "{all}"
    );
}

#[test]
fn the_picture_of_the_largest_board_is_small() {
    let folder = Folder::new();
    make_earlier(&folder, &folder.output("run --random 0.5 --seed 1"), 0);
    let list = list_earlier(&folder, "", "C.UTF-8");
    assert_eq!(list.lines().count(), 2 + 13 + 2, "{list}");
}

#[test]
fn an_earlier_game_is_saved_in_the_players_folder() {
    let folder = Folder::new();
    make_earlier(&folder, "1 2\n0 1\n", 0);
    let entry = folder.earlier_paths().remove(0);
    folder.life("", format!("open {}\nn\n", entry.display()));
    assert_eq!(folder.read("board.saved.txt"), "1 2\n0 1\n");
    assert_eq!(folder.earlier_paths(), [entry]);
}

#[cfg(unix)]
#[test]
fn only_the_player_can_look_at_the_earlier_games() {
    use std::os::unix::fs::MetadataExt;
    let folder = Folder::new();
    make_earlier(&folder, EXAMPLE, 0);
    let earlier = folder.data_folder().join("life/earlier");
    assert_eq!(earlier.metadata().unwrap().mode() & 0o777, 0o700);
}

#[test]
fn a_rescue_file_of_an_older_release_opens_whole() {
    let folder = Folder::new();
    let file = "#CXRLE Pos=-2,-1 Gen=7\nx = 4, y = 3, rule = B36/S23:T4,3\n$2bo!\n";
    folder.write("board.rescued-2.rle", file);
    let info = folder.output("info board.rescued-2.rle");
    let start = "size: 3x4\nrule: B36/S23\nedges: wrap\ngeneration: 7\n";
    assert!(info.starts_with(start), "{info}");
    let board = folder.output("run board.rescued-2.rle -g 0 --format board");
    assert_eq!(board, "3 4\n0 0 0 0\n0 0 1 0\n0 0 0 0\n");
}
